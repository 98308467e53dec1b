"""Exact odds at sea, found by putting every fall of the dice through the rules."""

from collections import Counter
from fractions import Fraction

import pytest

from greenhack_tui.events.sea import Capsized
from greenhack_tui.model.campaign import Weather, Wind
from greenhack_tui.model.content.travel import Water
from greenhack_tui.model.creatures import Fluency
from greenhack_tui.model.terms import Mood, Side
from greenhack_tui.referee.campaign import sightings
from greenhack_tui.referee.encounters import meetings
from greenhack_tui.rules.campaign import bearings, drowning, hulls, sea
from greenhack_tui.table.table import Table
from tests.campaign.coast import CONTENT, traveller
from tests.campaign.test_naval import afloat, alone, battle, sighted


def odds(state, rule, **faces):
    """The chance of each thing that `rule` returns. For a `why`, `faces` may weigh a few faces that stand for all."""
    found, falls = Counter(), [((), Fraction(1))]
    while falls:
        fall, chance = falls.pop()
        thrown = []

        def dice(seed, number, why, fall=fall, thrown=thrown):
            def die(sides):
                nonlocal chance
                if len(thrown) < len(fall):
                    thrown.append(fall[len(thrown)])
                    return thrown[-1]
                weights = faces.get(why.replace("-", "_")) or dict.fromkeys(range(1, sides + 1), 1)
                first, *others = ((face, chance * weight / sum(weights.values())) for face, weight in weights.items())
                falls.extend(((*thrown, face), share) for face, share in others)
                face, chance = first
                thrown.append(face)
                return face

            return die

        result = rule(Table(state, CONTENT, dice))
        found[result] += chance
    return found


def after(rule, ask):
    def run(table):
        rule(table)
        return ask(table)

    return run


def is_sinking(table, side=Side.PARTY):
    return hulls.ship_of(table, side).sinking is not None


def new_wind(ask, **faces):
    return odds(
        afloat(weather=Weather(days=1)).state, after(sea.shift_wind, lambda t: ask(t.state.coast.weather)), **faces
    )


ONE = {1: 1}


def test_wind():
    strengths = new_wind(lambda weather: weather.coming, wind_days=ONE, wind_direction=ONE)
    assert [strengths[wind] * 36 for wind in Wind] == [3, 23, 9, 1]
    assert new_wind(lambda weather: weather.toward, wind=ONE) == dict.fromkeys((5, 0, 1), Fraction(1, 3))


def test_a_storm_by_the_day_and_in_all():
    def capsized(table):
        return any(isinstance(event, Capsized) for event, _ in table.events)

    assert odds(afloat().state, after(hulls.ride_out, capsized))[True] == Fraction(3, 10)
    sinks = odds(afloat().state, hulls.ride_out)[True]
    assert sinks == Fraction(12, 100)
    lengths = new_wind(lambda weather: weather.days, wind=ONE)
    assert round(float(sum(chance * (1 - (1 - sinks) ** days) for days, chance in lengths.items())), 6) == 0.345383


def holed(table):
    hulls.damage(table, Side.PARTY, 6, holed=True)


def goes_down(table):
    """After one try at saving her."""
    if is_sinking(table):
        hulls.begin_saving(table, Side.PARTY)
    while hulls.ship_of(table, Side.PARTY).saving:
        if hulls.settle(table, Side.PARTY):
            break
    return is_sinking(table)


def test_sinking_and_saving():
    state = alone().state
    assert odds(state, after(holed, is_sinking), sinking_rounds=ONE)[True] == Fraction(1, 2)
    assert odds(state, after(holed, goes_down), sinking_rounds={6: 1})[True] == Fraction(15, 100)
    assert odds(state, after(holed, goes_down), afloat=ONE, saving={10: 1})[False] == Fraction(427, 432)


@pytest.mark.parametrize("left", [1, 3, 6, 7])
def test_the_shown_chance_of_saving_her(left):
    trip = alone(ours={"sinking": left})
    assert trip.offer("save").chance == pytest.approx(odds(trip.state, goes_down)[False], abs=1e-6)


@pytest.mark.parametrize(
    ("own", "chance"), [("raft", 0.1667), ("boat", 0.3056), ("karvi", 0.5177), ("snekkja", 0.6651), ("skeid", 0.8062)]
)
def test_a_ram_holes_on_any_6(own, chance):
    """Past two dice, a 5 stands for every face but the 6."""
    trip = battle(own=own, theirs={"hp": 99})
    ram = after(lambda table: hulls.ram(table, Side.PARTY, Side.FOES), lambda table: is_sinking(table, Side.FOES))
    faces = None if CONTENT.ships[own].hd <= 2 else {5: 5, 6: 1}
    assert round(float(odds(trip.state, ram, ram=faces, rammer=ONE, afloat=ONE, sinking_rounds=ONE)[True]), 4) == chance
    assert f"{chance:.0%} of one on them" in trip.offer("helm ram").detail


@pytest.mark.parametrize(("fluency", "falls"), [(Fluency.HALF, [1, 9, 16, 9, 1]), (Fluency.SPOKEN, [0, 6, 15, 12, 3])])
def test_reactions(fluency, falls):
    state = afloat(party=[traveller(languages={"trade": fluency})]).state
    moods = odds(state, lambda table: meetings.reaction(table, CONTENT.monsters["shipmaster"], 0))
    assert [moods[mood] * sum(falls) for mood in Mood] == falls


@pytest.mark.parametrize(("wind", "chance"), [(Wind.CALM, Fraction(2, 6)), (Wind.STORM, Fraction(4, 6))])
def test_getting_lost(wind, chance):
    state = afloat(water=Water.OCEAN, weather=Weather(wind, 0, 6)).state
    assert odds(state, after(bearings.take_bearings, lambda table: table.state.coast.journey.lost))[True] == chance


@pytest.mark.parametrize(
    ("own", "other"), [("raft", "skeid"), ("boat", "karvi"), ("karvi", "karvi"), ("skeid", "raft")]
)
def test_the_shown_chance_of_slipping_away(own, other):
    trip = sighted("pirates", other, own=own)
    away = odds(trip.state, after(sightings.evade, lambda table: table.state.coast.stranger is None))[True]
    assert trip.offer("evade").chance == pytest.approx(away, abs=1e-6)


def test_the_shown_chance_of_going_under():
    """A minute is the same each time, so the odds of one, given that it settles the matter, are those of all."""
    trip = afloat(party=[traveller(armor="medium-armor", SOUL=2)])

    def minute(table):
        dice, saves = table.dice, []

        def one_save(seed, number, why):
            if why == "drowning":
                saves.append(why)
            return (lambda sides: 20) if len(saves) > 1 else dice(seed, number, why)

        table.dice = one_save
        drowning.swim(table, ["ada"])
        return "again" if len(saves) > 1 else "afloat" if table.party else "under"

    found = odds(trip.state, minute)
    shown = drowning.going_under_chance(trip.table, "ada")
    assert shown == pytest.approx(found["under"] / (1 - found["again"]), abs=1e-6)
