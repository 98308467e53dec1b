"""The tactician uses what a fight offers, each habit can be taken from it, and the arena replays real fights."""

import pytest

from greenhack_tui.bots.habits import Habit
from greenhack_tui.bots.sim import simulate
from greenhack_tui.bots.tactician.bot import TacticianBot
from greenhack_tui.model.errors import GreenhackError
from tests.benchmarks import arenabench
from tests.scenario import arena, foe, hero

PLAIN = {"attack", "shoot", "reload", "close", "end", "wait", "flee", "carry", "revive", "stand", "struggle", "cure"}
REARMING = {"draw", "take", "search-pack", "light"}


def choice(scene, *without):
    return TacticianBot("seed", without).choose(scene.game)


def test_it_digs_for_a_bane_unless_it_has_no_gear():
    scene = arena("A..g", A=hero("Ada", hands=["mace"], stowed=["silver-filings"]), g=foe("barrow-wight", 11))
    assert choice(scene).content == "silver-filings"
    assert choice(scene, Habit.GEAR).kind not in REARMING


def test_it_trips_a_foe_into_a_pit_unless_it_has_no_maneuvers():
    scene = arena("Ag:", A=hero("Ada", hands=["mace"], STR=3, MIND=-3), g=foe("ogre", 14))
    scene.do("examine ada g", examine=20)
    assert (choice(scene).kind, choice(scene).about) == ("maneuver", ":")
    assert choice(scene, Habit.MANEUVERS).kind == "attack"


def test_it_casts_at_a_strong_foe_unless_it_has_no_spells():
    scene = arena("A....g", A=hero("Ada", hands=["tome-of-final-notice"], hp=14, MIND=3), g=foe("troll", 16))
    assert choice(scene).kind == "cast"
    assert choice(scene, Habit.SPELLS).kind != "cast"


def test_without_tactics_it_only_rearms_revives_closes_strikes_and_runs():
    thinking, plain = (simulate("tactician", 2, "plain", without=each) for each in ([], [Habit.TACTICS]))
    assert thinking.faults == plain.faults == []
    assert {"examine", "command", "sidestep", "maneuver"} <= set(thinking.fight_actions)
    assert "attack" in plain.fight_actions and set(plain.fight_actions) <= PLAIN | REARMING


def test_the_tacticians_habits_cannot_be_taken_from_another_bot():
    with pytest.raises(GreenhackError, match="Only the tactician"):
        simulate("careful", 1, "seed", without=[Habit.GROUND])


def test_the_arena_replays_each_fight_to_its_end_the_same_way_twice():
    fights = arenabench.draw("arena-1")[:2]
    for player in ("tactician", "tactician-ordering", "obedient"):
        first, second = ([arenabench.replay(player, *fight) for fight in fights] for _ in range(2))
        assert first == second and [(each["fights"], each["unfinished"]) for each in first] == [(1, 0)] * 2
