"""The last Turns' dice and the light in hand: what is kept, and how it is drawn and told."""

import json
from itertools import islice

import pytest

from greenhack_tui.front import clocks
from greenhack_tui.game import Game
from greenhack_tui.model.items import Item
from greenhack_tui.model.places import Lying
from greenhack_tui.model.turn_dice import Die
from greenhack_tui.tui.canvas import width_of
from greenhack_tui.tui.widgets.clocks import clock_lines
from greenhack_tui.views.data import as_data
from tests.clocks.test_light_odds import HALL, options
from tests.playing import moves, played_until
from tests.scenario import Scene


def drawn(view, width, rows):
    return ["".join(text for text, _ in line) for line in clock_lines(view, width, rows)]


def three_turns():
    scene = Scene(HALL, **options(stowed=["torch", "torch"]))
    for torch, encounter in ((4, 2), (1, 5), (3, 6)):
        scene.do("rest", torch=torch, encounter=encounter)
    return scene.game.view


def test_the_dice_are_kept_with_those_that_bit_and_a_new_torch_starts_its_count():
    instruments = three_turns().instruments
    assert [turn.lights for turn in instruments.dice] == [(Die(4, False),), (Die(1, True),), (Die(3, False),)]
    assert [turn.company.face for turn in instruments.dice] == [2, 5, 6]
    assert [(flame.bearer, flame.turns_lit) for flame in instruments.flames] == [("Ada", 1)]


def test_a_torch_left_on_the_floor_shows_no_die():
    floor = (Lying(Item("far", "torch", lit=True), (19, 2)),)
    scene = Scene(HALL, **options(level={"floor": floor}))
    scene.do("rest", torch=5, dropped_torch=1)
    assert scene.game.view.instruments.dice[-1].lights == (Die(5, False),)


def test_the_dice_survive_saving_and_resuming(tmp_path):
    with played_until(lambda view: len(view.instruments.dice) > 2, path=tmp_path / "save") as game:
        before = drawn(game.view, 60, 8)
    with Game.open(tmp_path / "save") as game:
        assert drawn(game.view, 60, 8) == before


def test_the_clocks_as_drawn():
    assert drawn(three_turns(), 64, 8) == [
        "Light   Ada's torch, lit 1 Turn ago, 17% to fail, 1 spare",
        "Surface 1 Turn: light lasts 100%, 83% without spares",
        "Flame   ·  ·  ·  ·  ·  ·  ·  ·  ·  4  1! 3  next 17%",
        "Company ·  ·  ·  ·  ·  ·  ·  ·  ·  2  5  6  next 17%",
        "Rest    in 6, cautious",
        "Food    0  Water 0",
    ]


def test_narrow_clocks_give_the_odds_without_spares_a_row():
    assert drawn(three_turns(), 25, 6)[1:3] == ["Surface 1 Turn, 100% lit", "        83% no spares"]


def test_the_pipe_has_the_instruments():
    piped = json.loads(json.dumps(as_data(three_turns())))["instruments"]
    assert piped["dice"][1] == {
        "why": "rest",
        "lights": [{"face": 1, "bit": True}],
        "company": {"face": 5, "bit": False},
    }
    assert (piped["to_surface"]["turns"], piped["to_stairs"], piped["flames"][0]["turns_lit"]) == (1, None, 1)


def test_the_clocks_as_told():
    assert list(clocks.in_full(three_turns())) == [
        "Ada's torch: lit 1 Turn ago, 17% to fail.",
        "Lights: 1 spare.",
        "To the surface: 1 Turn; the light lasts 83%, or 100% with spares.",
        "Company next Turn: 17%. Rest in 6 Turns. The pace is cautious.",
        "Light dice, latest first: 3, 1 (failed), 4.",
        "Encounter dice, latest first: 6, 5, 2.",
    ]


@pytest.mark.parametrize("seed", ["a", "b"])
def test_the_clocks_fit_any_room_that_they_are_given(seed):
    game = Game.open(None, seed, quick=True)
    for _ in islice(moves(game, seed), 0, 200, 4):
        for width in (25, 28, 33, 45, 70, 84, 130):
            for rows in range(2, 9):
                lines = drawn(game.view, width, rows)
                assert 0 < len(lines) <= rows
                assert max(map(width_of, lines)) <= width, lines
