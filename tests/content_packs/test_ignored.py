"""Nothing that an author writes is skipped or changed without a word."""

import ast

import pytest

from greenhack_tui.content_packs import files
from greenhack_tui.content_packs.loading import installed_content
from greenhack_tui.content_packs.unused_checks import ROLLS, Vocabulary
from greenhack_tui.model.items import COPPER_A_SILVER
from tests.content_packs.brought import ROOT, adventure, dungeon, levels, pack, refusal, written
from tests.content_packs.tables import tables_of

WIGHT = '[monsters.wight]\nname = "wight"\nhd = 2\n'
SPELL = '[spells.zap]\nname = "Zap"\ntargets = "foe"\n'
TELEGRAPH = WIGHT + '[[monsters.wight.telegraphs]]\nname = "wail"\n'
WARNED = TELEGRAPH + 'warning = "draws breath"\n'
BLAST = WARNED + 'shape = "blast"\ndamage = "d6"\n'
IGNORED = {
    "telegraphs[1].warning: It cannot be empty": TELEGRAPH + 'warning = ""\nshape = "blast"\ndamage = "d6"',
    "telegraphs[1].damage: It is missing": WARNED + 'shape = "blast"',
    "telegraphs[1].size: A ring of size 0 marks no squares": WARNED + 'shape = "ring"\ndamage = "d6"\nsize = 0',
    "telegraphs[1].size: The shape cone makes no use of it": WARNED + 'shape = "cone"\ndamage = "d6"\nsize = 2',
    "telegraphs[1].damage: The shape alarm makes no use of it": WARNED + 'shape = "alarm"\ndamage = "d6"',
    "telegraphs[1].range: It must be a whole number from 1 to 16": BLAST + "range = 17",
    "telegraphs[1].deals: 'slashing' is no kind of damage": BLAST + 'deals = "slashing"',
    "stopped_by: 'slat' is no kind of damage, and no item has that tag. Did you mean 'salt'?": (
        BLAST + 'stopped_by = ["slat"]'
    ),
    "telegraphs[1].condition: 'pron' is not among the conditions": BLAST + 'condition = "pron"',
    "telegraphs[1].monster: 'ogr' is not among the monsters": BLAST + 'monster = "ogr"',
    "banes: 'silvr' is no kind of damage, and no item has that tag. Did you mean 'silver'?": (
        WIGHT + 'banes = ["silvr"]'
    ),
    "use.bane: It is missing": '[goods.x]\nname = "x"\nuse = {label = "x", aim = "bane"}',
    "use.bane.condition: 'stuned' is not among the conditions": (
        '[goods.x]\nname = "x"\nuse = {label = "x", aim = "bane", bane = {tag = "salt", condition = "stuned"}}'
    ),
    "resists: Nothing deals 'slashing'. Choose from: blade, point, blunt, fire": WIGHT + 'resists = ["slashing"]',
    "shrugs: Nothing deals 'fier'. Did you mean 'fire'?": WIGHT + 'shrugs = "fier"',
    "suffers: It also resists 'fire'": WIGHT + 'resists = "fire"\nsuffers = "fire"',
    "attacks[1].deals: 'slashing' is no kind": WIGHT + 'attacks = [{damage = "d6", deals = "slashing"}]',
    "tricks[1].tag: Nothing deals 'edge'": WIGHT + 'tricks = [{does = "split", tag = "edge"}]',
    "tricks[1].does: stun works only among the tricks of an attack": WIGHT + 'tricks = [{does = "stun"}]',
    "tricks[1].dice: What does leader makes no use": WIGHT + 'tricks = [{does = "leader", dice = "d6"}]',
    "rolls: There is no roll called 'atack'. Did you mean 'attack'?": WIGHT + 'modifiers = [{rolls = "atack"}]',
    "works[1].condition: What does harm makes no use": SPELL + 'works = [{does = "harm", condition = "prone"}]',
    "light.fuel: No item has the tag 'tallow-x'": '[goods.torch]\nlight.fuel = "tallow-x"',
    "use.routs: 'undead' is no nature": '[goods.x]\nname = "x"\nuse = {label = "x", aim = "around", routs = "undead"}',
    "prowlers: It may have up to 3": '[themes.barrow]\nprowlers = [["ogre"], ["ogre"], ["ogre"], ["ogre"]]',
    "blessing: prone holds only in a fight": '[features.sea-chest]\nblessing = "prone"',
    "weapon.loading: There is nothing to load": "[weapons.spear]\nweapon.loading = true",
    "use.condition: It is missing": '[goods.x]\nname = "x"\nuse = {label = "x", aim = "around", save = "dodging"}',
    "delve.debt: It must be a whole number from 1": "[delve]\ndebt = 0",
}


@pytest.mark.parametrize("told", IGNORED)
def test_a_value_that_would_do_nothing_is_a_fault(tmp_path, told):
    assert told in refusal(pack, tmp_path, IGNORED[told])


def test_a_pack_may_have_its_own_kind_of_damage(tmp_path):
    text = WIGHT + 'resists = "lightning"\nattacks = [{damage = "d6", deals = "lightning"}]'
    assert "lightning" in pack(tmp_path, text)


@pytest.mark.parametrize(
    ("told", "tables"),
    [
        ("adventure.debt: It must be a whole number from 1", {**dungeon(), "adventure": {"title": "T", "debt": 0}}),
        ("delve.debt: An adventure has its own", {**dungeon(), "delve": {"debt": 50}}),
        ("adventure.levels: Head each", {**dungeon(), "adventure": {"title": "T", "levels": []}}),
        ("rooms.2.wants: There is no one here", dungeon(second={"wants": "food"})),
        ("rooms.2.stronghold: There is no one here", dungeon(second={"stronghold": True})),
        ("rooms.2.size: It needs corner too", dungeon(second={"size": [2, 2]})),
    ],
)
def test_so_is_one_in_an_adventure(tmp_path, told, tables):
    assert told in refusal(adventure, tmp_path, tables)


@pytest.mark.parametrize("silver", [1, 3, 7, 12, 101])
def test_a_room_holds_exactly_its_treasure(tmp_path, silver):
    (level,) = levels(adventure(tmp_path, dungeon(second={"hidden": silver})))
    assert sum(each.item.worth for each in level.floor if each.hidden) == silver * COPPER_A_SILVER


def test_the_games_own_content_has_no_such_value():
    content = installed_content()
    vocabulary = Vocabulary(content, content)
    tables = [table for table in tables_of(content).values() if isinstance(table, dict)]
    found = {key: list(vocabulary.faults_in(entry)) for table in tables for key, entry in table.items()}
    assert {key: faults for key, faults in found.items() if faults} == {}


def test_every_roll_that_the_rules_name_can_be_modified():
    why_at, named = {"test": 4, "save": 3}, set()
    for path in (ROOT / "greenhack_tui").rglob("*.py"):
        for call in ast.walk(ast.parse(path.read_text("utf-8"))):
            if isinstance(call, ast.Call) and (at := why_at.get(getattr(call.func, "id", ""))):
                tags = [tag for each in call.keywords if each.arg == "tags" for tag in getattr(each.value, "elts", ())]
                named |= {each.value for each in (*call.args[at : at + 1], *tags) if isinstance(each, ast.Constant)}
    assert "deaths-door" in named
    assert {roll for roll in named - set(ROLLS) if not roll.startswith("mend-")} == set()


@pytest.mark.parametrize("name", ["one/two/b.toml", "one/X.TOML", "one/b.toml.txt"])
def test_toml_in_a_subfolder_is_named(tmp_path, name):
    (path := tmp_path / "pack" / name).parent.mkdir(parents=True)
    written(path, WIGHT)
    assert f"{path}: Folders within a pack are not read" in refusal(pack, tmp_path, "")


def test_toml_is_read_among_many_images_up_to_a_limit(tmp_path, monkeypatch):
    for name in (".DS_Store", *(f"{number}.png" for number in range(3000))):
        written(tmp_path / "pack" / name, b"")
    for number in range(20):
        written(tmp_path / "pack" / f"m{number}.TOML", WIGHT.replace("monsters.wight", f"monsters.wight-{number}"))
    assert pack(tmp_path, "").count('"wight-') == 20
    monkeypatch.setattr(files, "MOST_LOOKED_AT", 3000)
    assert "over 3,000 files and folders" in refusal(pack, tmp_path, "")


def test_a_sidearm_that_is_no_weapon_is_a_fault(tmp_path):
    assert "weapons.stick.weapon.damage: It is missing" in refusal(
        pack, tmp_path, WIGHT + 'sidearm = "stick"\n[weapons.stick]\nname = "Stick"'
    )
