"""Wind, storms, and getting lost at sea."""

import pytest

from greenhack_tui.events.sea import Capsized, WeatherTold
from greenhack_tui.model.campaign import HOLD, Weather, Wind
from greenhack_tui.model.items import Item
from greenhack_tui.rules.campaign import bearings, sea
from tests.campaign.coast import Trip, traveller, vessel

WATERS = [".~====="] * 5
BEACH, INSHORE, OFFSHORE = (0, 2), (1, 2), (4, 2)
STORM = Weather(Wind.STORM, 3, 6)


def sailing(at=OFFSHORE, navigator=False, **campaign):
    return Trip(WATERS, at, ship=vessel("karvi", at, navigator=navigator), **campaign)


def blow(rule, weather=STORM, **faces):
    """The weather after it, and what the party is told."""
    trip = sailing(weather=weather)
    trip.script.load(**faces)
    rule(table := trip.table)
    trip.script.check_spent()
    return table.state.coast.weather, [
        each.why for each, seen in table.events if isinstance(each, WeatherTold) and seen
    ]


@pytest.mark.parametrize(("face", "toward"), [(1, 5), (2, 5), (3, 0), (4, 0), (5, 1), (6, 1)])
def test_the_direction_shifts_each_day_while_the_strength_holds(face, toward):
    weather, told = blow(sea.shift_wind, Weather(Wind.STRONG, 0, 3), wind_direction=face)
    assert (weather, told) == (Weather(Wind.STRONG, toward, 2), [])


def test_the_next_strength_is_rolled_ahead_and_lasts_d6_days():
    weather, told = blow(sea.shift_wind, Weather(Wind.CALM, 0, 1, Wind.LIGHT), wind_days=4, wind=[5, 4])
    assert (weather, told) == (Weather(Wind.LIGHT, 0, 4, Wind.STRONG), ["light"])


@pytest.mark.parametrize(("days", "told"), [(3, []), (2, ["warning"])])
def test_a_storm_is_known_one_day_before(days, told):
    assert blow(sea.shift_wind, Weather(Wind.LIGHT, 0, days, Wind.STORM))[1] == told


def test_a_wind_of_one_day_still_gives_warning():
    assert blow(sea.shift_wind, Weather(days=1), wind_days=1, wind=[6, 6])[1] == ["warning"]


@pytest.mark.parametrize(("wind", "told"), [([3, 3, 6, 6], ["warning"]), ([6, 6, 1, 1], ["storm"]), ([3] * 4, [])])
def test_the_first_day_tells_of_a_storm(wind, told):
    assert blow(sea.first_wind, wind=wind, wind_days=1)[1] == told


def test_capsizing_is_rolled_once_a_day():
    trip = sailing(weather=STORM)
    trip.do("march north", capsize=4)
    trip.do("march north")
    assert (trip.coast.at, trip.happened("capsize")) == ((4, 0), [])


def test_a_beached_ship_is_safe():
    trip = sailing(BEACH, weather=STORM)
    trip.do("camp")
    assert (trip.state.day, trip.happened("capsize")) == (2, [])


def test_capsizing_loses_what_is_in_no_chest():
    chest = Item("chest", "chest-small-wooden", 2, holds=6)
    rich, poor = Item("rich", "throne", 6, value=600), Item("poor", "bronze-bell", 2, value=20)
    trip = sailing(weather=STORM, stores={HOLD: (poor, chest, rich)})
    trip.do("march north", capsize=3, righting=5)
    assert trip.happened(Capsized)
    assert (trip.coast.stores[HOLD], trip.coast.ship.sinking, len(trip.stowed())) == ((chest, rich), None, 3)


def test_a_ship_that_is_not_righted_sinks():
    trip = sailing(weather=STORM)
    trip.do("march north", capsize=3, righting=4, drowning=15)
    assert (trip.coast.ship, trip.coast.battle, trip.coast.at_sea) == (None, None, False)


@pytest.mark.parametrize(
    ("trip", "in_six"),
    [
        ({}, 2),
        ({"at": INSHORE}, 0),
        ({"navigator": True}, 0),
        ({"party": [traveller(skills=("navigation",))]}, 0),
        ({"weather": STORM}, 4),
        ({"weather": STORM, "at": INSHORE, "navigator": True}, 4),
    ],
)
def test_the_chance_of_getting_lost(trip, in_six):
    trip = sailing(**trip)
    assert bearings.lost_in_six(trip.table, trip.coast.at) == in_six


def test_a_lost_ship_goes_one_random_way_until_land_is_seen():
    trip = sailing((3, 2))
    trip.do("march southeast", lost=2, astray=6)
    assert (trip.coast.at, trip.coast.journey.lost, trip.offer("march north")) == ((3, 2), True, None)
    trip.do("wander")
    assert (trip.coast.ship.at, trip.coast.journey.lost) == ((1, 1), False)
