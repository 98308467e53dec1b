"""Speeds, rough ground and horses."""

from itertools import product

import pytest

from greenhack_tui.events.travel import HexEntered, MountLost, Transported
from greenhack_tui.model.campaign import Gait
from greenhack_tui.model.items import Item
from greenhack_tui.model.terms import WATCH_SECONDS
from tests.campaign.coast import PROVISIONS, Trip, town, traveller, vessel
from tests.scenario import hireling

HORSE, WAGON = ("riding-horse",), ("mule", "wagon")


def strip(marks, **more):
    """The hexes run south."""
    return Trip(list(marks), **more)


def first_day(trip):
    """The hexes that it covers before its first night."""
    trip.do(
        "trek land",
        {"to": [0, len(trip.coast.world.rows) - 1]},
        ridden_to_death=[6] if trip.coast.journey.galloping else [],
    )
    names = [type(event).__name__ for event in trip.events]
    return names[: names.index("CampMade")].count("HexEntered")


@pytest.mark.parametrize(
    "mounts, galloping, easy, rough",
    [((), False, 2, 1), (WAGON, False, 3, 1), (HORSE, False, 4, 2), (HORSE, True, 6, 3)],
)
@pytest.mark.parametrize("mark", ".n:T,^*")
def test_rough_ground_halves_the_printed_speed_rounding_down_unless_there_is_a_road(
    mark, mounts, galloping, easy, rough
):
    for paved in (False, True):
        speed = easy if paved or mark in ".n:" else rough
        road = [tuple((0, y) for y in range(speed + 2))] if paved else []
        assert (
            first_day(strip(mark * (speed + 2), mounts=mounts, roads=road).with_journey(galloping=galloping)) == speed
        )


def test_what_is_left_of_a_day_is_lost_if_it_will_not_pay_for_a_hex():
    assert first_day(strip("..T")) == 1
    assert first_day(strip("..T.", mounts=WAGON)) == 2


def test_a_load_slows_the_party_to_a_hex_a_day_but_never_stops_it():
    for marks in ("...", "TTT"):
        assert first_day(strip(marks, party=[traveller(hands=[Item("load", "freight", 2)])])) == 1


def test_skis_for_each_hero_make_snow_easy():
    skier = traveller(stowed=[*PROVISIONS, "skiing-equipment"])
    assert first_day(strip("****", party=[skier])) == 2
    assert first_day(strip("****", party=[skier, traveller("Bo")])) == 1


def test_the_slowest_sets_the_pace():
    def gait(mounts, *others):
        return strip("..", party=[traveller(), *others], mounts=mounts).game.view.coast.gait

    assert gait(HORSE, traveller("Bo")) is Gait.FOOT
    assert gait(HORSE * 2, traveller("Bo")) is Gait.HORSEBACK
    assert gait(HORSE, hireling("Bo", "knight")) is Gait.HORSEBACK
    assert gait(HORSE + WAGON) is Gait.WAGON


@pytest.mark.parametrize("mounts, speed", [((), 2), (HORSE, 2), (("mule",), 3)])
def test_a_cart_goes_at_3_behind_an_animal_and_is_otherwise_pushed(mounts, speed):
    assert first_day(strip("." * (speed + 2), party=[traveller(hands=["cart"])], mounts=mounts)) == speed


def galloping(marks="." * 20, horses=1, **more):
    trip = strip(marks, mounts=HORSE * horses, **more)
    trip.do("gait death")
    return trip


def test_a_horse_ridden_to_death_lives_two_days_four_times_in_nine():
    alive = 0
    for faces in product(range(1, 7), repeat=2):
        trip = galloping("...")
        for face in faces:
            if trip.coast.mounts:
                trip.do("march south")
                trip.do("camp", ridden_to_death=face)
        alive += len(trip.coast.mounts)
    assert alive == 16


def test_each_horse_is_rolled_for_and_a_death_that_unhorses_someone_ends_the_ride():
    trip = galloping(horses=2, party=[traveller(), traveller("Bo")])
    trip.do("trek land", {"to": [0, 19]}, ridden_to_death=[3, 2])
    assert [each.why for each in trip.happened(MountLost)] == ["died", "spent"]
    assert (trip.coast.at, trip.game.view.coast.gait) == ((0, 6), Gait.FOOT)


def test_horses_are_useless_at_the_journeys_end():
    trip = galloping("....", places=[town((0, 3))])
    trip.do("journey counting-town land")
    assert [each.why for each in trip.happened(MountLost)] == ["spent"]
    assert trip.state.clock == WATCH_SECONDS // 2


def test_horses_that_have_not_been_spurred_a_hex_come_to_no_harm():
    trip = galloping()
    trip.do("camp")
    trip.do("gait easy")
    assert trip.coast.mounts == HORSE


def test_horses_are_not_killed_at_a_walk():
    trip = galloping(stores={"baggage": (Item("load", "freight", 2),)}, party=[traveller(hands=[])])
    trip.do("fetch ada load")
    trip.do("march south")
    trip.do("camp")
    assert trip.coast.mounts == HORSE


def test_a_boat_is_carried_a_hex_a_day():
    trip = strip("....", ship=vessel("boat"))
    trip.do("portage up")
    assert first_day(trip) == 1
    assert trip.coast.ship.at == trip.happened(HexEntered)[-1].at == (0, 3)


def test_a_boat_does_not_follow_those_who_take_passage():
    trip = strip("....", ship=vessel("boat")).with_journey(portage=True)
    trip.start(Transported((0, 2), 0, "passage").apply(trip.state))
    trip.do("march south")
    assert trip.coast.ship.at == (0, 0)
