"""Nights, food, water and wages."""

import pytest

from greenhack_tui.events.camp import Slept
from greenhack_tui.events.characters import WagesPaid
from greenhack_tui.model.campaign import Weather, Wind
from greenhack_tui.model.items import Item
from greenhack_tui.model.terms import DAY_SECONDS, HOUR_SECONDS, WATCH_SECONDS, Attribute, Outcome, Situation
from tests.campaign.coast import PROVISIONS, Trip, dungeon, town, traveller, vessel
from tests.scenario import hireling

FOOD, WATER, TENT = PROVISIONS


def hurt(stowed=PROVISIONS, marks="n", silver=0, **more):
    ada = traveller(stowed=stowed, hp=1, max_hp=12, strength_lost=2, silver=silver)
    return Trip(list(marks), party=[ada], **more)


def night(trip, **faces):
    trip.do("camp", **faces)
    return trip.happened(Slept)[0].why, trip["ada"].hp, trip["ada"].strength_lost


def test_a_whole_night_fed_and_under_cover_mends_everything():
    trip = hurt()
    assert night(trip) == ("camp", 12, 0)
    assert trip.state.clock == DAY_SECONDS
    assert [len(trip.happened(why)) for why in ("food", "water")] == [1, 1]


def test_with_no_cover_it_mends_d6_and_1_strength():
    assert night(hurt([FOOD, WATER]), recovery=3) == ("rough", 4, 1)


@pytest.mark.parametrize("stowed, why", [([WATER, TENT], "hungry"), ([FOOD, TENT], "thirsty")])
def test_without_food_or_water_it_mends_nothing(stowed, why):
    assert night(hurt(stowed)) == (why, 1, 2)


def test_fresh_water_needs_no_skin():
    assert night(hurt([FOOD, TENT], ",")) == ("camp", 12, 0)


def test_food_and_water_run_out_on_a_1_and_a_river_fills_the_skin():
    trip = hurt(marks="nn~", rivers=[((0, 1), (0, 2))])
    night(trip, food=1, water=1)
    assert [(item.kind, item.empty) for item in trip["ada"].pack.stowed] == [(WATER, True), (TENT, False)]
    trip.do("march south")
    assert not trip["ada"].pack.find("ada-waterskin").empty


def test_hunger_takes_strength_from_the_third_day_and_kills_below_minus_5():
    trip, strength = Trip(["n"], party=[traveller(stowed=[WATER], STR=-3)]), []
    while not trip.state.ending:
        trip.do("camp")
        strength.append(trip["ada"].attribute(Attribute.STRENGTH))
    assert (strength, trip.state.ending.outcome) == ([-3, -3, -4, -5, -6], Outcome.FALLEN)


def test_a_meal_ends_the_count():
    trip = hurt().with_journey(hungry=2)
    night(trip)
    assert trip.coast.journey.hungry == 0


def test_a_hungry_night_stops_a_journey():
    trip = hurt([WATER], "n" * 9)
    trip.do("trek land", {"to": [0, 8]})
    assert (trip.coast.at, str(trip.offer("journey on").cost)) == ((0, 2), "in 2 days")


def test_an_inn_costs_a_silver_a_head_and_those_without_one_camp():
    trip = hurt([], silver=1, places=[town((0, 0))])
    assert (night(trip), trip["ada"].pack.coins.count) == (("inn", 12, 0), 0)
    assert night(trip)[0] == "hungry" and not trip.happened("night-encounter")


def test_there_is_a_roll_every_twelve_hours():
    trip = hurt()
    assert trip.offer("camp").chance == pytest.approx(1 - 11 / 36, abs=1e-6)
    night(trip)
    assert trip.rolled("travel-encounter") + trip.rolled("night-encounter") == [2, 2]


def test_a_day_of_scrounging_has_its_roll_too():
    trip, rolls = hurt(), 0
    for action, faces in (("scrounge", {"scrounge": 2}), ("scrounge", {"scrounge": 2}), ("camp", {})):
        trip.do(action, **faces)
        rolls += len(trip.happened("travel-encounter") + trip.happened("night-encounter"))
    assert (rolls, trip.state.day) == (2, 2)


def test_fishing_does_not_see_a_ship_safely_through_a_storm():
    trip = Trip(["~", "."], ship=vessel("boat"), weather=Weather(Wind.STORM, 0, 6, Wind.CALM))
    trip.do("scrounge", capsize=10, fish=2)
    assert len(trip.happened("capsize")) == 1


def test_scrounging_takes_half_a_days_march_and_finds_a_ration():
    trip = hurt([], "nnn")
    trip.do("scrounge", scrounge=12)
    assert (len(trip.stowed()), trip.state.clock) == (1, WATCH_SECONDS // 2)
    assert [str(trip.game.offers("trek")[0].fitted(to=(0, y)).cost) for y in (1, 2)] == ["today", "tomorrow"]


def test_a_fight_in_the_night_breaks_it_and_the_night_is_not_rolled_for_again():
    camped = WATCH_SECONDS
    trip = hurt().with_journey(camped=camped, watch=1).change(clock=camped + 5 * HOUR_SECONDS, danger=camped + 99)
    assert "broken" in trip.offer("camp").detail
    assert night(trip, recovery=2) == ("broken", 3, 1)
    assert (trip.state.clock, trip.happened("night-encounter")) == (DAY_SECONDS + HOUR_SECONDS, [])


def test_a_fight_that_is_over_before_camp_is_made_does_not():
    assert night(hurt().change(clock=WATCH_SECONDS, danger=WATCH_SECONDS + 1)) == ("camp", 12, 0)


def test_a_halt_mends_d6_in_ten_minutes():
    trip = hurt()
    trip.do("rest", recovery=4)
    assert (trip["ada"].hp, trip.state.clock) == (5, 600)
    assert hurt([FOOD]).offer("rest").refusal == "That takes food and water."


def test_what_the_mule_carries_feeds_and_shelters_those_whose_packs_are_full():
    baggage = tuple(Item(kind, kind) for kind in PROVISIONS)
    trip = hurt(["torch"] * 12, mounts=("mule",), stores={"baggage": baggage})
    assert night(trip) == ("camp", 12, 0)
    assert sorted(item.kind for item in trip.coast.stored("baggage")) == [TENT, "torch", "torch"]
    assert trip["ada"].pack.free_slots == 0


def employer(**more):
    return Trip(["n"], party=[traveller(silver=100), hireling("Bo", "archer")], **more)


def wages(trip):
    trip.do("camp")
    return trip.happened(WagesPaid)[0].silver // trip.game.content.hirelings["archer"].wage


def test_hirelings_are_paid_double_for_a_day_with_a_fight_in_it():
    trip = employer().change(danger=100)
    assert [wages(trip), wages(trip)] == [2, 1]


def test_and_for_each_day_that_they_spend_any_of_underground():
    trip = employer(places=[dungeon((0, 0))])
    trip.do("visit")
    assert trip.state.situation is Situation.EXPLORING
    trip.do("bivouac")
    assert trip.happened(WagesPaid)[0].silver == 2 * trip.game.content.hirelings["archer"].wage
    trip.do("home")
    assert [wages(trip), wages(trip)] == [2, 1]
