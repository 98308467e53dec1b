"""`sim` tells a game that has stopped getting anywhere, and plays the same on any number of cores."""

from dataclasses import replace
from itertools import cycle

import pytest

from greenhack_tui.bots import stalling
from greenhack_tui.bots.careful import CarefulBot
from greenhack_tui.bots.report import Report
from greenhack_tui.bots.sim import play_out, simulate
from greenhack_tui.game import Game
from greenhack_tui.model.terms import Mood
from greenhack_tui.model.values import evolve
from tests.dungeon.test_dungeon import suite
from tests.playing import played_until
from tests.underground import lair


class Repeater:
    def __init__(self, *kinds):
        self.kinds = cycle(kinds)

    def choose(self, game):
        return game.legal(next(self.kinds))[0]


def test_going_in_and_backing_off_for_ever_is_stuck():
    report = Report("repeater")
    stuck = play_out(lair(mood=Mood.WARM).game, Repeater("enter", "back-off"), report)
    assert "circle" in stuck and "enter band" in stuck and report.actions < 3 * stalling.LAPS


@pytest.mark.parametrize(
    ("steps", "length"), [("x" + "ab" * 12, 2), ("a" * 12, 1), ("a" * 11, 0), ("ab" * 6 + "c" + "ab" * 11, 0)]
)
def test_a_cycle_must_come_twelve_times_running(steps, length):
    assert stalling.repeated_cycle(steps) == length


def test_an_action_that_never_returns_is_given_up(monkeypatch):
    def spin(*_):
        while True:
            pass

    monkeypatch.setattr(stalling, "LONGEST_ACTION", 0.2)
    game = Game.open(None, "1", quick=True)
    monkeypatch.setattr(game, "do", spin)
    assert "'explore', or the choice after it, did not return" in play_out(
        game, Repeater("explore"), Report("repeater")
    )


def test_one_core_gives_the_same_report_as_several(monkeypatch):
    reports = []
    for cores in (1, 2):
        monkeypatch.setattr("os.cpu_count", lambda cores=cores: cores)
        reports.append(replace(simulate("obedient", 3, "cores"), seconds=0))
    assert reports[0] == reports[1] and reports[0].games == 3


def test_careful_gives_up_on_stairs_that_it_never_reaches():
    game = played_until(lambda view: view.depth == 2)
    game.do("up")
    bot = CarefulBot("stairs")
    tries = [any(offer.kind == "down" for offer in bot._explorer._press_on(game)) for _ in range(stalling.LAPS)]
    assert tries[0] and not tries[-1]


def test_careful_stops_going_back_to_an_obstacle_that_it_always_leaves():
    def is_barred(game):
        return any(offer.variant == "barred" for offer in game.legal("explore"))

    game, bot = Game.open(None, "bar-10"), CarefulBot("bar")
    while not is_barred(game):
        offer = bot.choose(game)
        game.do(offer.id, {name: each.default for name, each in offer.params.items()})
    tries = [bool(list(bot._explorer._explore_on(game))) for _ in range(stalling.LAPS)]
    assert tries[0] and not tries[-1]


@pytest.mark.parametrize(("chance", "tries"), [(0.3, True), (0.0025, False)])
def test_careful_does_not_batter_at_a_door_that_it_has_no_hope_of_forcing(chance, tries):
    game = suite("..A=...").game
    offers = game.offers("force")
    offers[:] = [evolve(offers[0], chance=chance)]
    assert any(each.kind == "force" for each in CarefulBot("door")._explorer._open_a_way(game)) == tries
