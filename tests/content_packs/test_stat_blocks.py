"""`content import`: old-school stat blocks, as notes and as pasted text."""

import re
import tempfile
import tomllib
from pathlib import Path

import pytest
from click.testing import CliRunner
from hypothesis import given, settings
from hypothesis import strategies as st

from greenhack_tui.cli import main
from greenhack_tui.content_packs.stat_blocks.importing import Import
from greenhack_tui.events.combat import TurnLost
from greenhack_tui.model.setup import Setup
from greenhack_tui.model.values import evolve
from tests.content_packs.brought import ROOT, ending, pack, written
from tests.scenario import Scene, foe, hero

LINE = "Fen lurker: AC 5 [14], HD 2+1* (10hp), Att 2 × claw (1d4), 1 × bite (1d6 + paralysis), MV 90' (30'), ML 9\n"
COLUMN = """Fen Lurker
Armor Class:     14
Hit Dice:        2+1*
No. of Attacks:  2 claws/1 bite
Damage:          1d4 claw, 1d6 bite + paralysis
Movement:        30' Swim 40'
Morale:          9
"""
FIELDS = """name: Fen Lurker
ac: 5 [14]
hit_dice: 2+1*
attack: 2 claws / 1 bite
damage: 1d4/1d4/1d6
speed: 30'
moral: 9
xp: 35
traits:
  - name: Paralysing bite
    desc: Its spittle stiffens the limbs.
  - name: Reed cover
    desc: It is hard to see.
"""
NOTE = f"---\nstatblock: inline\n---\n\n```statblock\n{FIELDS}```\n"
STUN = {"does": "afflict", "condition": "stunned", "turns": 1, "save": "physique"}


def imported(text, lone_ac=None):
    result = Import(lone_ac)
    result.add_text(text, "a.txt")
    return tomllib.loads(result.toml).get("monsters", {}), "\n".join(result.report)


def newt(more="", lone_ac=None, **fields):
    lines = "".join(f"{label}: {value}\n" for label, value in {"HD": "1", **fields}.items())
    monsters, report = imported(f"Newt\n{lines}{more}", lone_ac)
    return monsters["newt"], report


def command(*args, **options):
    return CliRunner().invoke(main, ["content", "import", *map(str, args)], **options)


@pytest.mark.parametrize(
    "text",
    [
        LINE,
        COLUMN,
        NOTE,
        f"---\nstatblock: true\n{FIELDS}---\n",
        f"---\n{FIELDS}---\n",
        "".join(f"> {line}\n" for line in f"```statblock\n{FIELDS}```".splitlines()),
        NOTE.replace("\n", "\r\n"),
        LINE.replace("'", "\u2019").replace(" ", "\xa0"),
        LINE.replace("Att ", "Att\n").replace("MV", "\nMV"),
        LINE.replace(": ", "\n").replace(",", ";"),
        LINE.replace(": ", " (").replace("ML 9", "ML 9)."),
        re.sub(r"(AC|HD|Att|MV|ML|Fen lurker)", r"**\1**", LINE),
        'Fen lurker: AC 5; MV 9"; HD 2+1; hp 10; #AT 2 claws, 1 bite; D 1-4/1-4/1-6 + paralysis; ML 9',
        COLUMN.upper(),
        NOTE.replace(" ", "\xa0"),
        f"\x1b[1;31m{LINE}\x1b[0m",
        "Fen Lurker\nArmour Class 5 [14]\nHit Dice 2\nAttacks claw x2 (1d4), bite (1d6 + paralysis)\n"
        "Movement 90' (30')\nSaving Throws D12 W13\nAlignment Neutral\nMorale 9\n",
        f"Name: {COLUMN}",
        f"---\n{COLUMN}---\n",
        COLUMN.replace("\n", "\n\n"),
        COLUMN.replace("14\n", "14    No. Appearing: 1-6\n"),
        "## " + re.sub(r"(.*): +(.*)", r"| \1 | \2 |", COLUMN),
    ],
)
def test_every_shape_gives_the_same_monster(text):
    ((key, monster),) = imported(text)[0].items()
    assert (key, *(monster[each] for each in ("hd", "ac", "speed", "conviction"))) == ("fen-lurker", 2, 14, 6, 9)
    assert [(each["name"], each["damage"], each.get("tricks")) for each in monster["attacks"]] == [
        ("claw", "d4", None),
        ("claw", "d4", None),
        ("bite", "d6", [STUN]),
    ]


@pytest.mark.parametrize(
    ("text", "hd", "told"),
    [
        ("2*", 2, "asterisk"),
        ("4+1", 4, "give a fixed 15 HP"),
        ("1-1", 1, "give a fixed 2 HP"),
        ("9** (+8)", 9, '"(+8)" is left out'),
        ("½ (1d4 hit points)", 1, "the least"),
        ("1/2", 1, "the least"),
        ("4d4 hp", 2, "are hit points"),
        ("1d4 Hit Points*", 1, "are hit points"),
        ("3\u20137", 3, "a range"),
        ("5 to 12", 5, "a range"),
        ("20", 12, "HD 20 is outside 1 to 12"),
    ],
)
def test_hit_dice(text, hd, told):
    monster, report = newt(HD=text)
    assert monster["hd"] == hd
    assert told in report


@pytest.mark.parametrize(
    ("text", "option", "ac", "assumed"),
    [
        ("5 [14]", "descending", 14, []),
        ("\u22122 [21]", None, 21, []),
        ("10 [9]", None, 9, []),
        ("14 [5]", None, 14, []),
        ("5 (14)", None, 14, []),
        ("15 (13)", None, 15, ["ascending"]),
        ("7", None, 12, ["descending"]),
        ("-3", None, 22, ["descending"]),
        ("7", "ascending", 7, []),
        ("10", "descending", 9, []),
    ],
)
def test_armor_class(text, option, ac, assumed):
    monster, report = newt(AC=text, lone_ac=option)
    assert (monster["ac"], re.findall(r"assumed to be (\w+ending)", report)) == (ac, assumed)


@pytest.mark.parametrize(
    ("text", "speed", "flies"),
    [
        ("120' (40')", 8, False),
        ("40' (10')", 8, False),
        ("20' Unarmored 30'", 4, False),
        ("10' Fly 60' (15')", 12, True),
        ("30' (10') / 180' (60') flying", 12, True),
        ("Swim 30 ft.", 6, False),
        ("12", 8, False),
        ("9 m", 6, False),
        ("0'", 0, False),
        ("Fly 160'", 16, True),
    ],
)
def test_movement(text, speed, flies):
    monster, _ = newt(Movement=text)
    assert (monster["speed"], monster.get("flies", False)) == (speed, flies)


@pytest.mark.parametrize(
    ("attacks", "damage", "made", "told"),
    [
        ("3", "1-3/1-3/2-8", "blow d3, blow d3, blow 2d4", ""),
        ("2 claws, 1 bite", "2-7/3-18", "claw d6+1, claw d6+1, bite 3d6", ""),
        ("2 claws/1 bite", "1d8 bite, 1d3 claws", "claw d3, claw d3, bite d8", ""),
        ("2 claws/1 bite", "1d8 bite", "bite d8", '"claw" has no dice'),
        ("1", "by weapon", "blow d6", "deals d6"),
        ("1 weapon", "1d8+1 or by weapon", "weapon d8+1", ""),
        ("1 bite or breath/1 tail", "2d8 or breath/1d4", "bite 2d8, tail d4", 'alternative "breath"'),
        ("[2 × claw (1d4), 1 × bite (2d8)] or breath", "", "claw d4, claw d4, bite 2d8", 'alternative "breath"'),
        ("1 bite", "1d4 + 1d6/round acid", "bite d4", '"1d6/round acid" is left out'),
        ("1 bite", "1 point", "bite d2", "Fixed damage 1"),
        ("1 bite", "1d6/2d6", "bite d6", '"2d6" goes with no attack'),
        ("1 bite", "30d10", "bite 20d10", "outside the limits"),
        ("1 touch", "rot (2d4 turns)", "blow d2", "no attack that converts"),
        ("8 arms/1 beak", "1d2/1d8", ", ".join(["arm d2"] * 8), "Left out: beak"),
    ],
)
def test_attacks_and_damage(attacks, damage, made, told):
    monster, report = newt(Attacks=attacks, Damage=damage)
    assert ", ".join(f"{each['name']} {each['damage']}" for each in monster["attacks"]) == made
    assert told in report


@pytest.mark.parametrize("power", ["Poison immunity", "Paralysing gaze", "Cannot regenerate", "Poison gas"])
def test_a_power_that_only_mentions_a_trick_is_listed(power):
    monster, report = newt(f"{power}: Always.", Attacks="1 bite (1d4)")
    assert "tricks" not in {**monster, **monster["attacks"][0]}
    assert f'The power "{power}" is left out.' in report


def test_what_is_left_out_is_listed_by_file_and_monster():
    report = imported(NOTE)[1]
    assert report.startswith("a.txt:6: Fen Lurker\n")
    assert 'The power "Reed cover" is left out.' in report
    assert "Fields left out: xp" in report


def test_several_blocks_keep_their_own_text_and_never_overwrite():
    monsters, report = imported(f"{LINE}\n{COLUMN}\nIt regenerates 3 hp a round.\n\nGhoul\nAC: 6\nHD: 2\n{LINE}")
    assert list(monsters) == ["fen-lurker", "fen-lurker-2", "ghoul-2", "fen-lurker-3"]
    assert [key for key, each in monsters.items() if "tricks" in each] == ["fen-lurker-2"]
    assert "ghoul is taken by one of the game's own" in report
    assert "fen-lurker is taken by an earlier stat block" in report


@pytest.mark.parametrize(
    ("typed", "name"),
    [("No", "no"), ("007", "007"), ("Rat, Dire", "dire rat"), (r'"\e[2J{who} \"x\" \\"', '[2j{who} "x" \\')],
)
def test_a_name_stays_text(typed, name):
    monsters, report = imported(f"```statblock\nname: {typed}\nhd: 1\n```")
    assert [each["name"] for each in monsters.values()] == [name]
    assert "\x1b" not in report


@pytest.mark.parametrize(
    ("data", "told"),
    [
        (b"Buy milk.", "No stat block was found"),
        (b"Newt\nAC: 5", "no Hit Dice"),
        (b"Newt\nHD: varies", "do not begin with a number"),
        (LINE.encode("utf-16"), "not UTF-8"),
        (b"x" * 500_001, "over 500,000 bytes"),
        (b"\n" * 20_001, "over 20,000 lines"),
        (b"Newt: AC 5, HD " + b"1" * 5000, "over 400 characters"),
        (b"Newt: AC 5, HD 1, SA " + b"a," * 101, "over 100 powers"),
        (b"```statblock\na: &a [1]\nb: [*a, *a]\n```", "alias"),
        (b"```statblock\na: " + b"[" * 5000, "nested more than 10"),
        (b"```statblock\na: " + b"x" * 20_000, "over 20,000 characters"),
        (b"```statblock\nname: a\nhd: 1: 2\n```", "not well-formed at line 3"),
    ],
    ids=lambda each: each if isinstance(each, str) else "",
)
def test_a_bad_file_is_named_and_the_rest_are_written(tmp_path, data, told):
    result = command(written(tmp_path / "bad.md", data), "-", input=f"\ufeff{LINE}".encode())
    assert (result.exit_code, list(tomllib.loads(result.stdout)["monsters"])) == (1, ["fen-lurker"])
    assert re.search(f"bad.md.*Not converted.*{told}", result.stderr)


def test_more_than_a_pack_holds_writes_nothing():
    result = command("-", input="Newt: AC 5, HD 1\n" * 2001)
    assert (result.exit_code, result.stdout) == (1, "")
    assert "over 2000 stat blocks" in result.stderr


def test_the_manuals_example_is_what_the_command_prints():
    text, toml, report = re.findall(r"```(?:text|toml)\n(.*?)```", (ROOT / "docs/importing.md").read_text(), re.DOTALL)[
        :3
    ]
    result = command("-", input=text.encode())
    assert (result.exit_code, result.stdout, result.stderr) == (0, toml, report)


def facing(folder, fields, row="Ag", **monster):
    """Ada's turn against an imported newt."""
    brought = pack(folder, command("-", input=f"Newt: AC 7 [12], HD 2, {fields}".encode()).stdout)
    wall = "#" * (len(row) + 2)
    scene = Scene(f"{wall}\n#{row}#\n{wall}", A=hero("Ada"), g=evolve(foe("ghoul", **monster), kind="newt"))
    return scene.change(setup=Setup(brought)).fight()


def test_poison_hurts_and_sickens(tmp_path):
    scene = facing(tmp_path, "Att 1 × sting (poison)")
    scene.do("end ada", dodge=2, resist=2, damage=3)
    assert (scene["ada"].hp, scene.conditions()) == (5, ["sickened"])


def test_paralysis_costs_a_turn(tmp_path):
    scene = facing(tmp_path, "Att 1 × bite (1d4 + paralysis)")
    scene.do("end ada", dodge=[2, 19], damage=1, resist=2)
    assert scene.happened(TurnLost) == [TurnLost("ada", "stunned")]


def test_drain_heals_the_monster(tmp_path):
    scene = facing(tmp_path, "Att 1 × touch (energy drain)", hp=12, max_hp=20)
    scene.do("end ada", dodge=2, damage=4)
    assert (scene["ada"].hp, scene["g"].hp) == (4, 16)


def test_regeneration_heals_each_turn(tmp_path):
    scene = facing(tmp_path, "Att 1 × bite (1d4)\nRegeneration: 3 hp a round, but for fire.", hp=12, max_hp=20)
    scene.do("end ada", dodge=19, recovery=2)
    assert scene["g"].hp == 15


def test_flight_crosses_water_at_full_speed(tmp_path):
    ends = []
    for movement in ("20'", "Fly 20'"):
        scene = facing(tmp_path, f"MV {movement}", row=f"A{'~' * 5}g")
        scene.set("g", at=(7, 1)).do("end ada")
        ends.append(scene["g"].at[0])
    assert ends == [5, 3]


def test_a_bot_plays_a_delve_with_an_imported_pack(tmp_path):
    assert ending(pack(tmp_path, command("-", input=(LINE + COLUMN).encode()).stdout))


WORDS = """0 1 2 12 99999 ½ ٣ ² d d1 1d6 0d0 99d999 2-8 1-999 - + * / , ; ( ) [ ] ' " × or and hp claws bite
weapon by breath none poison paralysis drain regenerates fire fly swim m İ \x1b \u202e \\ { AC HD:"""
SCRAPS = st.lists(st.sampled_from([*WORDS.split(), " ", " ", " ", " "]) | st.text(max_size=3), max_size=12).map("".join)
LABELS = ("AC", "Attacks", "Damage", "Movement", "Morale", "Special", "Regeneration", "description")


@settings(max_examples=30, derandomize=True, deadline=None, database=None)
@given(SCRAPS, SCRAPS, st.fixed_dictionaries(dict.fromkeys(LABELS, SCRAPS)))
def test_whatever_is_written_passes_the_check(name, hd, fields):
    fields = {"HD": f"1{hd}", **fields}
    result = Import()
    result.add_text(f"N{name}\n" + "".join(f"{label}: {value}\n" for label, value in fields.items()), "a.txt")
    escaped = {label: "".join(f"\\U{ord(c):08x}" for c in v) for label, v in {"name": f"N{name}", **fields}.items()}
    result.add_text("```statblock\n" + "".join(f'{label}: "{value}"\n' for label, value in escaped.items()), "a.md")
    assert result.entries
    with tempfile.TemporaryDirectory() as folder:
        assert pack(Path(folder), result.toml)
