"""One mistake in a sound adventure gives one fault, with its place and a fix. What can be done gives none."""

import json
import re

import pytest
from click.testing import CliRunner

from greenhack_tui import cli
from greenhack_tui.content_packs import rule_checks, scene_checks, story_checks
from greenhack_tui.content_packs.faults import Place
from greenhack_tui.content_packs.known_ids import known_ids
from greenhack_tui.content_packs.loading import content_with, installed_content, installed_tables
from greenhack_tui.content_packs.showing import as_toml
from greenhack_tui.content_packs.type_checks import tidy
from greenhack_tui.model.content.dungeons import FeatureKind
from greenhack_tui.model.content.scenes import EndingKind, Person, Scene
from tests.content_packs.brought import ROOT, adventure, pack, refusal
from tests.content_packs.guide import CROWN

LEVER = """
[locks.grille]
name = "grille"

[scenes.lever]
name = "lever"
text = "It is stiff, says {scout}."
cast = { scout = "best:agi" }

[[scenes.lever.choices]]
label = "Haul on it"
by = "scout"
test = "STR"
failed = "It sticks."
then = { open = "grille", count = { hauls = 1 }, later = "echo", after_turns = 1 }

[scenes.echo]
name = "An echo"
text = "Chains rattle."
when = "flag:hauls >= 2"
then.silver = -5
"""
SOUND = (
    CROWN.replace("#..1...g...+..2..d...+", "#..1...g.7.+..2..d...p")
    .replace("#....t.#####.....#####.....#", "#....t.#####...l.#####.....#")
    .replace("[levels.rooms.1]", 'p = "grille"\nl = "lever"\n[levels.corridors.7]\ntext = "Damp."\n[levels.rooms.1]')
) + LEVER
TALK, ASK = "scenes.tom-talks", "scenes.tom-talks.choices[1]"
HAUL, GIVE = "scenes.lever.choices[1]", 'then = { give = "bone-key", set = "lent" }'
GOODBYE, THANKS = 'label = "Say goodbye"', '{ label = "Thank him", then.go = "start" }'

MISTAKES = [
    # Names.
    ("[scenes.echo]", "[scene.echo]", "scene", "Did you mean 'scenes'?"),
    ('scene = "tom-talks"', 'scene = "tom-talk"', "people.tom.scene", "Did you mean 'tom-talks'?"),
    ('name = "Old Tom"', 'nmae = "Old Tom"', "people.tom.nmae", "Did you mean 'name'?"),
    ('name = "Old Tom"', "", "people.tom.name", "Add a line"),
    ('name = "bone gate"', "", "locks.bone-gate.name", "Add a line"),
    ('name = "Bone key"', "name = 3", "keys.bone-key.name", "in quotes"),
    ('label = "Ask for the key"', 'lable = "Ask"', f"{ASK}.lable", "Did you mean 'label'?"),
    ('give = "bone-key"', 'give = "bone-kye"', f"{ASK}.then.give", "Did you mean 'bone-key'?"),
    ('set = "lent"', 'sett = "lent"', f"{ASK}.then.sett", "Did you mean 'set'?"),
    ('then.go = "door"', 'go = "door"', f"{TALK}.choices[2].go", "Write then.go"),
    ('then.go = "door"', 'then.go = "doro"', f"{TALK}.choices[2].then.go", "Did you mean 'door'?"),
    ("{leader}", "{leeder}", f"{TALK}.text", "Did you mean 'leader'?"),
    ("{ scout =", "{ scuot =", f"{HAUL}.by", "Did you mean 'scuot'?"),
    ("best:agi", "best:luck", "scenes.lever.cast.scout", "str, agi, mind, soul"),
    ("best:agi", "flag:lent", "scenes.lever.cast.scout", "picks no one"),
    ("best:agi", "person:tom", f"{HAUL}.by", "not a hero's role"),
    ('open = "grille"', 'open = "grile"', f"{HAUL}.then.open", "Did you mean 'grille'?"),
    ('open = "grille"', 'open = "echo"', f"{HAUL}.then.open", "bars no way"),
    ('t = "tom"', 't = "tomm"', "levels[1].key.t", "Did you mean 'tom'?"),
    ("#....t.#", "#....x.#", "levels[1].map", "Add it to [levels.key]"),
    ("..3..#", "..4..#", "levels[1].map", "Add [levels.rooms.4]"),
    ("g.7.+", "g...+", "levels[1].corridors.7", "Write 7 in its passage"),
    ("g.7.+", "g.7#+", "levels[1].rooms.2", "No way leads to it"),
    ("1d2 giant rats", "1d2 gaint rats", "levels[1].rooms.2.foes[1]", "Did you mean 'giant-rat'?"),
    ("1d2 giant rats", "3d6 giant rats", "levels[1].rooms.2.foes", "There is room for 7"),
    ("1d2 giant rats", "2 tom", "levels[1].rooms.2.foes[1]", "only one tom"),
    ("price = 200", 'price = "200"', "treasures.parish-crown.price", "without quotes"),
    ("[adventure]", "```toml\n[adventure]", "line 1", "lines of backticks"),
    ("[scenes.lever]", "[scnes.lever]", "scnes", "Did you mean 'scenes'?"),
    ("[levels.rooms.1]", "[level.rooms.1]", "level", "Did you mean 'levels'?"),
    ("[levels.key]", "[levels.keys]", "levels[1].keys", "Did you mean 'key'?"),
    ('l = "lever"', 'll = "lever"', "levels[1].key.ll", "one letter"),
    ("corridors.7]", "corridors.seven]", "levels[1].corridors.seven", "a number from 1 to 99"),
    # Conditions.
    ("not flag:lent", "not lent", f"{ASK}.when", "write flag:lent"),
    ("not flag:lent", "not flg:lent", f"{ASK}.when", "Did you mean 'flag'?"),
    ("not flag:lent", "rope or flag:lent", f"{ASK}.when", "a choice or an ending for each"),
    ("not flag:lent", "flag:lent, not flag:lent", f"{ASK}.when", "cannot both hold"),
    ("not flag:lent", "not flag:lent, skill:stealth > 1", f"{ASK}.when", "can never hold"),
    ("item:parish-crown", "parish-crown", "endings.crowned.when", "Write item:parish-crown"),
    ("at:surface", "at:surfce", "endings.crowned.when", "Did you mean 'surface'?"),
    ("item:parish-crown, ", "", "endings.crowned.when", "holds from the start"),
    ('test = "STR"', 'test = "STR"\ndc_plus = "flag:hauls > 1"', f"{HAUL}.dc_plus", "cannot be counted"),
    ('test = "STR"', 'roll = "STR"', f"{HAUL}.roll", 'write test = "STR"'),
    ("then.silver = -5", 'then.band = "40 ghouls"', "scenes.echo.then.band", "up to 12"),
    # Flags.
    ('set = "lent"', 'set = "lant"', f"{ASK}.when", "Did you mean 'lant'?"),
    (', set = "lent"', "", f"{ASK}.when", 'then.set = "lent"'),
    ('when = "not flag:lent"', "", f"{ASK}.then.set", "Nothing reads the flag lent"),
    # Steps and choices.
    ('then.go = "door"', "", f"{TALK}.steps.door", 'then.go = "door"'),
    ('then.go = "start"', 'then.go = "door"', f"{TALK}.steps.door.choices", "dead end"),
    (
        THANKS,
        '{ label = "A", then.go = "door" }, { label = "B", needs = "skill:stealth" }',
        f"{TALK}.steps.door.choices",
        "dead end",
    ),
    (f"choices = [{THANKS}]", 'then.go = "start"', f"{TALK}.steps.door.then.go", "Only a choice"),
    ('test = "STR"', "", f"{HAUL}.failed", "has no roll"),
    ('failed = "It sticks."', "", f"{HAUL}.failed", "It is missing"),
    (GOODBYE, f'{GOODBYE}\notherwise.hurt = "d4"', f"{TALK}.choices[3].otherwise", "cannot fail"),
    (GOODBYE, f'{GOODBYE}\nid = "1"', f"{TALK}.choices[3].id", "Give each its own"),
    ("then.silver = -5", 'then.later = "echo"', "scenes.echo.then", "without end"),
    # What never comes up.
    (', later = "echo", after_turns = 1', "", "scenes.echo", "never comes up"),
    ('scene = "tom-talks"', "", TALK, "never comes up"),
    ('t = "tom"', 't = "crowbar"', "people.tom", "never met"),
    ('g = "bone-gate"', 'g = "grille"', "locks.bone-gate", "on no map"),
    ('when = "item:parish-crown, at:surface"', "", "endings.crowned", "Give it a when"),
    ("[endings.crowned]", "[endings.crowned]\nwon = false", "adventure.goal", "Nothing wins"),
    ("[scenes.echo]", '[scenes.echo]\non = "town"', "scenes.echo.on", "Only a campaign"),
    # Effects in the wrong place.
    ("then.silver = -5", "then.finish = true", "scenes.echo.then.finish", "on no square"),
    ("then.silver = -5", "then.fight = true", "scenes.echo.then.fight", "no band"),
    ("then.silver = -5", "then.peace = true", "scenes.echo.then.peace", "no band"),
    ("then.silver = -5", 'then.mood = "warm"', "scenes.echo.then.mood", "no band"),
    ("then.silver = -5", "then.debt = -5", "scenes.echo.then.debt", "no debt"),
    ("then.silver = -5", 'then.condition = "prone"', "scenes.echo.then.condition", "only in a fight"),
    (GOODBYE, f'{GOODBYE}\ncondition = "prone"', f"{TALK}.choices[3].condition", "only in a fight"),
    # What cannot be reached.
    ('give = "bone-key", ', "", "locks.bone-gate.keys", "can never have bone-key"),
    ("#<.....#####.....#", "#<.....#####...t.#", "locks.bone-gate.keys", "only after this, so room 2"),
    ("#...l.#####.....#", "#.....#####..l..#", "locks.grille", "lies behind it, so room 3 of level 1"),
    ('open = "grille", ', "", "locks.grille", "Nothing opens it, so room 3"),
    (", then.finish = true", "", "scenes.brass-door", "then.finish = true"),
    ('items = ["parish-crown"]', "", "endings.crowned.when", "can never have parish-crown"),
    ("not flag:lent", "flag:lent", f"{ASK}.when", "only after this"),
    ("count = { hauls = 1 }", 'set = "hauls"', "scenes.echo.when", "flag:hauls >= 2 can never hold"),
    ("at:surface", "at:town", "endings.crowned.when", "at:town can never hold"),
    ("at:surface", "with:tom", "endings.crowned.when", "with:tom can never hold"),
]
STILL_SOUND = [
    ('keys = ["bone-key"]', "force = 14"),
    ('keys = ["bone-key"]', "open = true"),
    ('keys = ["bone-key"]', 'keys = ["crowbar"]'),
    ('items = ["parish-crown"]', 'hidden_items = ["parish-crown"]'),
    ('open = "grille", count = { hauls = 1 }', 'count = { hauls = 1 } }\notherwise = { open = "grille"'),
    ("then.finish = true", 'then.open = "brass-door"'),
    ("at:surface", "slain:tom, depth = 1, seen:echo, since:lent >= 1, not item:bone-key"),
    (THANKS, '{ label = "Again", hidden = true, then.go = "door" }'),
    (GOODBYE, f"{GOODBYE}\nthen.fight = true"),
    ("then.silver = -5", 'then.band = ["Old Tom", "1d4+1 giant rats"]'),
]
SAME_MEANING = [
    ("licence =", "license ="),
    ("story =", "Description ="),
    ("foes =", "monsters ="),
    ("1d2 giant rats", "1D2 Giant-Rat"),
    ('text = "The sexton', 'desc = "The sexton'),
    ("[people.tom]", "[NPCs.Tom]"),
    ('t = "tom"', 't = "Tom"'),
    ("[scenes.tom-talks.steps.door]", "[scenes.tom-talks.steps.Door]"),
    (GIVE, 'then = { give = ["Bone Key"], set = ["Lent"] }'),
    ('then.go = "door"', 'then.goto = "DOOR"'),
    ('label = "Haul', 'text = "Haul'),
    ('test = "STR"', 'test = "Strength"'),
    ('"item:parish-crown, at:surface"', '["Item:Parish_Crown", "at:surface"]'),
    ("crown, at:surface", "crown and at:surface"),
]


def changed(old, new):
    assert SOUND.count(old) == 1
    # A person who is drawn again has moved.
    return SOUND.replace(old, new).replace("#....t.#", "#......#" if "...t.#" in new else "#....t.#")


@pytest.mark.parametrize(("old", "new", "place", "fix"), MISTAKES)
def test_one_mistake_gives_one_fault(tmp_path, old, new, place, fix):
    _, *faults = refusal(adventure, tmp_path, changed(old, new)).splitlines()
    assert [fault.split(": ")[1] for fault in faults] == [place], faults
    assert fix in faults[0]


@pytest.mark.parametrize(("old", "new"), STILL_SOUND)
def test_what_can_be_done_is_no_fault(tmp_path, old, new):
    assert adventure(tmp_path, changed(old, new))


@pytest.mark.parametrize(("old", "new"), SAME_MEANING)
def test_other_ways_of_writing_mean_the_same(tmp_path, old, new):
    assert json.loads(adventure(tmp_path, changed(old, new))) == json.loads(adventure(tmp_path, SOUND))


def test_a_monster_may_be_written_in_the_hobbys_words(tmp_path):
    text = '[monsters.ogre-mage]\nname = "ogre mage"\n"Hit Dice" = 5\nmorale = 9\narmour = 2\ndescription = "Big."\n'
    monster = content_with(pack(tmp_path, text)).monsters["ogre-mage"]
    assert (monster.hd, monster.conviction, monster.armor, monster.text) == (5, 9, 2, "Big.")
    assert "move: There is no such field. Write speed, in squares" in refusal(pack, tmp_path, text + "move = 120")


def test_the_games_own_scenes_features_people_and_endings_pass_the_same_checks():
    content, known, faults = installed_content(), known_ids([]), []
    kinds = {"scenes": Scene, "features": FeatureKind, "people": Person, "endings": EndingKind}
    own = [(kind, key) for kind in kinds for key in getattr(content, kind)]
    for kind, key in own:
        tidy(installed_tables()[kind][key], kinds[kind], Place(faults, kind, key), known)
        found = [*rule_checks.faults_in(getattr(content, kind)[key], known)]
        faults += [(kind, key, *each) for each in (*found, *scene_checks.faults_in(kind, key, content, known))]
    assert faults == []
    # The referee begins some scenes, and sets and reads some flags, by name.
    paths = [path for part in ("rules", "referee", "actions") for path in (ROOT / "greenhack_tui" / part).rglob("*.py")]
    in_code = {word for path in paths for word in re.findall(r'"([a-z0-9-]+)"', path.read_text("utf-8"))}
    assert story_checks.faults_in(content, own, in_code) == []


def test_scenes_and_people_are_listed_and_shown(tmp_path):
    (path := tmp_path / "a.toml").write_text(SOUND)
    ids = json.loads(CliRunner().invoke(cli.main, ["content", "list", "--json", "--adventure", str(path)]).output)
    assert "lever" in ids["scenes"]
    assert "tom" in ids["people"]
    for kind in ("scenes", "people"):
        for key in list(installed_tables()[kind])[:2]:
            assert json.loads(pack(tmp_path, as_toml(kind, key)))[kind].keys() == {key}
