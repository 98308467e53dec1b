"""Whatever is given is either refused in words or can be played."""

import json
from copy import deepcopy
from random import Random

import pytest
import tomli
from hypothesis import given, settings
from hypothesis import strategies as st

from greenhack_tui.bots.sim import BOTS
from greenhack_tui.game import Game
from greenhack_tui.model.dice import Dice
from greenhack_tui.model.drawing import read_drawing
from greenhack_tui.model.errors import ContentError
from greenhack_tui.model.places import Tile
from greenhack_tui.model.setup import Setup
from tests.content_packs.brought import EXPORT, ROOT, TWO_ROOMS, adventure, dungeon, levels, pack

ODD = [0, 1, -1, 2, 12, 10**9, 0.5, True, "", " ", "{0} [/b]", "d6", "ghoul", [], [[]], [""], {}, [{}]]
PACKS = [tomli.loads(path.read_text("utf-8")) for path in sorted((ROOT / "docs" / "example-pack").glob("*.toml"))]
EXAMPLE = {kind: entries for tables in PACKS for kind, entries in tables.items()}


def slots(value):
    for key in value if isinstance(value, dict) else range(len(value)) if isinstance(value, list) else ():
        yield value, key
        yield from slots(value[key])


def mutated(tables, random):
    holder, key = random.choice(list(slots(tables := deepcopy(tables))))
    if random.random() < 0.2:
        del holder[key]
    else:
        holder[key] = random.choice(ODD)
    return tables


def check_refused_or_played(read, folder, *args):
    try:
        brought = read(folder, *args)
    except ContentError as error:
        told = str(error)
    else:
        assert all(Tile.STAIRS_UP in level.plan.landmarks for level in levels(brought))
        game, bot = Game.open(None, "1", quick=True, setup=Setup(brought)), BOTS["reckless"]("1")
        for _ in range(8):
            if not game.view.ending:
                game.tell(game.do(bot.choose(game).id))
        return
    assert str(folder) in told


@given(
    st.text("0123456789dDk!+- \u2212\u0663", max_size=9)
    | st.from_regex(r"[1-4]?[dD][2-9] ?[+-] ?[0-9]", fullmatch=True)
)
def test_dice_are_refused_or_read_back_the_same(text):
    try:
        dice = Dice.parse(text)
    except ValueError:
        return
    assert Dice.parse(str(dice)) == dice
    assert len(dice.throw(lambda sides: 1)[0]) == dice.count + bool(dice.less)


@given(st.text(".#+S=<>~12ag \t\r\n\xa0\u0663", max_size=60))
def test_any_text_is_read_as_a_rectangle_of_tiles(text):
    drawing = read_drawing(text, "g", border=1)
    assert len(set(map(len, drawing.rows))) == 1
    assert set("".join(drawing.rows)) <= set(Tile)
    assert (len(drawing.letters), len(drawing.doors)) == (text.count("g"), sum(map(text.count, "+S=")))


@settings(max_examples=40)
@given(marks=st.dictionaries(st.integers(2, len(TWO_ROOMS) - 1), st.sampled_from("#+S='~,}:I|n&{. \n"), max_size=5))
def test_redrawn_maps(tmp_path_factory, marks):
    drawing = "".join(marks.get(at, mark) for at, mark in enumerate(TWO_ROOMS))
    check_refused_or_played(adventure, tmp_path_factory.mktemp("map"), dungeon(drawing, second={"foes": ["ghoul"]}))


@pytest.mark.parametrize("sort", ["pack", "adventure", "export"])
@settings(max_examples=30)
@given(seed=st.integers(0, 10**6))
def test_mutated_files(tmp_path_factory, sort, seed):
    folder, random = tmp_path_factory.mktemp(sort), Random(seed)
    if sort == "export":
        check_refused_or_played(adventure, folder, json.dumps(mutated(EXPORT, random)), "a.json")
    elif sort == "pack":
        check_refused_or_played(pack, folder, mutated(EXAMPLE, random))
    else:
        check_refused_or_played(adventure, folder, mutated(dungeon(second={"foes": ["ghoul"]}, stock=True), random))
