"""What a pack can add and change, and what is refused."""

import pytest

from greenhack_tui.content_packs.checking import check_and_load
from greenhack_tui.content_packs.loading import content_with, installed_content, installed_tables, whole_content
from greenhack_tui.content_packs.showing import as_toml
from greenhack_tui.game import Game
from greenhack_tui.model.dice import Dice
from greenhack_tui.model.setup import Setup
from greenhack_tui.referee.generation.level_contents import delve_site
from tests.content_packs.brought import ROOT, ending, levels, pack, refusal, written
from tests.content_packs.tables import tables_of
from tests.playing import state_of

GAME, TABLES = installed_content(), installed_tables()
WIGHT = '[monsters.bog-wight]\nname = "bog wight"\nhd = 2\n'
ITEMS = ["weapons", "ammo", "goods", "treasures", "artifacts", "potions"]
OPEN = [*ITEMS, "monsters", "spells", "brews", "feats", "conditions", "rooms", "features", "traps", "themes"]
OPEN += ["factions", "languages", "hirelings"]


def monster(fields):
    return f'monsters.m = {{name = "m", hd = 1, {fields}}}'


def magic(working, kind="spells", more='targets = "self"'):
    return f'{kind}.s = {{name = "s", {more}, works = [{{{working}}}]}}'


@pytest.mark.parametrize("more", ["", 'allies = ["bog-wight"]'])
def test_a_name_and_hd_make_a_monster_that_is_met(tmp_path, more):
    brought = pack(tmp_path, WIGHT + more)
    wight = content_with(brought).monsters["bog-wight"]
    assert [wight.stat(each) for each in (wight.ac, wight.presence, wight.warding)] == [12, 12, 12]
    assert ([each.damage for each in wight.attacks], wight.conviction, wight.plural) == ([Dice(2, 6)], 7, "bog wights")
    met = [
        each.hp
        for seed in "123"
        for level in levels(brought, seed)
        for each in level.monsters.values()
        if each.kind == "bog-wight"
    ]
    assert met
    assert all(2 <= hp <= 12 for hp in met)


def test_each_kind_can_be_added_to_and_changed(tmp_path):
    firsts, tables = {kind: next(iter(TABLES[kind])) for kind in OPEN}, {}
    firsts["treasures"] = next(key for key, each in GAME.treasures.items() if each.price)
    for kind, key in firsts.items():
        change = {"stone": "plum"} if kind == "themes" else {"name": "Changed"}
        tables[kind] = {f"new-{kind}": TABLES[kind][key], key: change}
    content = content_with(pack(tmp_path, {**tables, "delve": {"debt": 77}}))
    for kind, key in firsts.items():
        entries = getattr(content, kind)
        added, original = entries[f"new-{kind}"], getattr(GAME, kind)[key]
        assert added.sites == original.sites if kind == "themes" else added == original
        assert entries[key].stone == "plum" if kind == "themes" else entries[key].name == "Changed"
    assert (content.delve.debt, content.delve.days) == (77, GAME.delve.days)


def test_the_later_pack_wins_field_by_field(tmp_path):
    one = written(tmp_path / "one" / "a.toml", WIGHT).parent
    two = written(tmp_path / "two" / "a.toml", "monsters.bog-wight.hd = 3").parent
    wight = content_with(check_and_load([one, two], None)).monsters["bog-wight"]
    assert (wight.name, wight.hd) == ("bog wight", 3)


def test_the_games_own_entries_make_a_sound_pack_that_changes_nothing(tmp_path):
    for kind in (*OPEN, "mishaps", "terrains", "waters", "delve"):
        keys = [""] if kind == "delve" else TABLES[kind]
        shown = [as_toml(kind, key) for key in keys]
        written(tmp_path / "pack" / f"{kind}.toml", "\n".join(shown).replace("\n[waters]\n", "\n"))
    packed = content_with(check_and_load([tmp_path / "pack"], None))
    whole = whole_content(TABLES)
    assert tables_of(packed) == tables_of(whole)


def test_every_fault_is_told_at_once(tmp_path):
    written(tmp_path / "pack" / "b.toml", "[weapons.spear]\nprise = 3\n[monster.x]\nhd = 1")
    told = refusal(pack, tmp_path, '[monsters.m]\nname = "m"\nallies = ["goul"]')
    assert told.replace(f"{tmp_path}/pack/", "").splitlines() == [
        "4 faults:",
        "a.toml: monsters.m.allies[1]: 'goul' is not among the monsters. Did you mean 'ghoul'?",
        "a.toml: monsters.m.hd: It is missing. Add a line: hd = 1",
        "b.toml: weapons.spear.prise: There is no such field. Did you mean 'price'?",
        "b.toml: monster: A pack cannot change that. Did you mean 'monsters'?",
    ]


UNPLAYABLE = {
    "Only a push may be negative": 'spells.sounding.works = [{does = "heal", amount = -3}]',
    "works only among a monster's attacks": 'weapons.spear.weapon.tricks = [{does = "steal"}]',
    "works only among a monster's own tricks": monster('attacks = [{tricks = [{does = "shriek"}]}]'),
    "tricks[1].tag: It is missing": monster('tricks = [{does = "split"}]'),
    "tricks[1].dice: It is missing": monster('tricks = [{does = "burst"}]'),
    "m spawns too": monster('tricks = [{does = "spawn", monster = "m"}]'),
    "Only the party can cast s": monster('spells = ["s"]') + "\n" + magic('does = "mend"'),
    "casts this spell": 'spells.hush.works = [{does = "mend"}]',
    'needs when = "meeting"': magic('does = "fetch"'),
    'needs when = "exploring"': magic('does = "home"'),
    "only in a fight": magic('does = "harm"', more='targets = "foe", when = "exploring"'),
    "It needs one or more of": magic('does = "heal"', more='targets = "self", when = []'),
    "Only a mishap can do one-of": magic('does = "one-of", things = ["s"]', "brews"),
    "Only a mishap can do stray": magic('does = "stray"'),
    "Only a spell can do blink": magic('does = "blink"', "brews"),
    "cast each other without end": magic('does = "wild"', more='targets = "foe"'),
    "weapon.ammo: A ranged weapon needs it": "weapons.spear.weapon.ranged = true",
    "among the weapons": 'goods.spear.name = "x"',
    "kept for a tome": 'goods.tome-of-hush.name = "x"',
    "something conjured": 'goods.fangs.name = "x"',
    "it is never found": 'treasures.t.name = "x"',
    "loops: It must be a whole number from 1": "themes.barrow.masonry.loops = 0",
    "none empty": "themes.barrow.encounters = [[], [], []]",
    "12 squares of floor": 'rooms.r = {name = "r", drawing = ["...", "...", "..."]}',
    "no ordinary room": {"rooms": {key: {"themes": ["mine"]} for key in GAME.rooms}},
    "No obstacle is left": {"features": {key: {"blocks": False} for key in GAME.features}},
    "over 500,000 bytes": "#" * 500_001,
    "up to 2000 entries": "".join(f"goods.g{n}.name = 'g'\n" for n in range(2001)),
    "Over 200 faults": "".join(f"goods.g{n}.nam = 'g'\n" for n in range(300)),
    "nested more than 10": "a = " + "[" * 11 + "]" * 11,
    "nested more than 10 deep": "a = " + "[" * 9000 + "]" * 9000,
    "a number is too long": "monsters.ghoul.hd = 0x" + "f" * 9000,
    "list of up to 100": monster(f"allies = {['ghoul'] * 101}"),
    "up to 40 characters": monster(f'plural = "{"m" * 41}"'),
    "up to 600 characters": monster(f'text = "{"m" * 601}"'),
    "control character": monster(r'text = "\u001b[2J"'),
    "Save it as UTF-8": WIGHT.encode("utf-16"),
    "no-break space": "monsters.ghoul.hd =\xa01",
    "straight quotes": "monsters.ghoul.name = \u201cm\u201d",
}


@pytest.mark.parametrize("cause", UNPLAYABLE)
def test_what_cannot_be_played_is_refused_with_its_cause(tmp_path, cause):
    assert cause in refusal(pack, tmp_path, UNPLAYABLE[cause])


@pytest.mark.parametrize(
    ("most", "over"), [("20d6", "21d6"), ("d100", "d101"), ("2d100", "2d100+1"), ("2d20!", "2d21!"), ("2d6!", "3d6!")]
)
def test_the_limits_on_dice(tmp_path, most, over):
    content = content_with(pack(tmp_path, f'weapons.spear.weapon.damage = "{most}"'))
    assert str(content.weapons["spear"].weapon.damage) == most
    assert "Dice may be up to" in refusal(pack, tmp_path, f'weapons.spear.weapon.damage = "{over}"')


def test_a_pack_may_have_forty_files(tmp_path):
    for number in range(39):
        written(tmp_path / "pack" / f"{number}.toml", "")
    assert "bog wight" in pack(tmp_path, WIGHT)
    written(tmp_path / "pack" / "39.toml", "")
    assert "too many files" in refusal(pack, tmp_path, WIGHT)


def test_links_are_not_followed(tmp_path):
    outside = written(tmp_path / "outside" / "b.toml", "monsters.ghoul.secret = 1")
    (tmp_path / "pack").mkdir()
    (tmp_path / "pack" / "folder").symlink_to(outside.parent)
    assert "folder: This is a link" in refusal(pack, tmp_path, WIGHT)
    (tmp_path / "pack" / "folder").unlink()
    (tmp_path / "pack" / "b.toml").symlink_to(outside)
    told = refusal(pack, tmp_path, WIGHT)
    assert "This is a link" in told
    assert "secret" not in told


def test_a_file_means_the_same_however_it_was_saved(tmp_path):
    clean = '[monsters.ogre]\nname = "g\xe9ant"\nhd = 2\nattacks = [{damage = "d6+1"}]\n'
    expected = pack(tmp_path, clean)
    for saved in (
        "\ufeff" + clean.replace("\n", "\r\n"),
        clean.replace("\n", "\r"),
        clean.replace("\xe9", "e\u0301"),
        clean.replace("d6+1", "1D6 + 1").replace("hd", "HD").replace("monsters.ogre", "Monsters.Ogre"),
    ):
        assert pack(tmp_path, saved) == expected


def test_a_theme_with_no_rooms_of_its_own_and_one_monster_is_played(tmp_path):
    rats = [["giant-rat"]] * 3
    bog = {**TABLES["themes"]["barrow"], "encounters": rats, "strongholds": rats, "factions": [], "sites": ["{0} [b]"]}
    brought = pack(tmp_path, {"themes": {"bog": bog}})
    seed = next(str(n) for n in range(99) if delve_site(content_with(brought), str(n)).theme == "bog")
    assert [len(level.plan.rooms) >= 7 for level in levels(brought, seed)] == [True] * 3
    assert ending(brought, seed)


def test_a_save_resumes_after_its_pack_is_deleted(tmp_path):
    setup = Setup(pack(tmp_path, WIGHT + "[delve]\ndebt = 77"))
    with Game.open(tmp_path / "save", "1", quick=True, setup=setup) as game:
        before = state_of(game)
    (tmp_path / "pack" / "a.toml").unlink()
    with Game.open(tmp_path / "save") as game:
        assert state_of(game) == before
        assert "bog-wight" in game.content.monsters


def test_a_bot_plays_the_example_pack_to_an_end():
    assert ending(check_and_load([ROOT / "docs" / "example-pack"], None))
