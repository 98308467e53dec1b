"""What a route is said to take, against what following it does."""

from math import prod
from random import Random

import pytest

from greenhack_tui.events.camp import Slept
from greenhack_tui.events.travel import HexEntered
from greenhack_tui.model.creatures import Pact
from greenhack_tui.model.errors import Refusal
from greenhack_tui.model.items import COPPER_A_SILVER, Item
from greenhack_tui.model.terms import HOUR_SECONDS
from greenhack_tui.model.values import evolve
from greenhack_tui.model.world import Place, Sort
from greenhack_tui.referee.campaign import routes
from greenhack_tui.rules.inventory import money
from tests.campaign.coast import CONTENT, PROVISIONS, Trip, dungeon, town, traveller, vessel


def check(trip, to, mode="land", **faces):
    route, day = routes.route(trip.table, to, by_sea=mode == "sea"), trip.state.day
    funds = money.funds(trip.table)
    offer = trip.offer(f"trek {mode}").fitted(to=to)
    trip.do(f"trek {mode}", {"to": list(to)}, **faces)
    events = list(trip.events)
    while trip.coast.at != to:
        events += trip.do("journey on")
    trip.events = events
    nights = trip.state.day - day
    assert str(offer.cost) == {0: "today", 1: "tomorrow"}.get(nights, f"in {nights} days")
    rolls = len(trip.happened("travel-encounter") + trip.happened("night-encounter"))
    assert offer.chance == pytest.approx((5 / 6) ** rolls, abs=1e-6)
    assert route.lost == pytest.approx(1 - prod(trip.rolled("lost", "chance")), abs=1e-5)
    assert (route.meals, sum(route.dry)) == (len(trip.happened("food")), len(trip.happened("water")))
    assert route.inn * COPPER_A_SILVER == funds - money.funds(trip.table)
    assert (f"Inn {route.inn} s." in offer.detail) == bool(route.inn)
    assert [each.at for each in trip.happened(HexEntered)] == [leg.to for leg in route.legs]
    return route


@pytest.mark.parametrize("seed", range(30))
def test_days_odds_and_supplies_are_as_stated(seed):
    chance = Random(seed)
    shrine = Place("shrine", Sort.SHRINE, "a shrine", (0, chance.choice([1, 2])), god="nature")
    trip = Trip(
        chance.choices("...TT,:*n", k=6),
        party=[traveller(silver=chance.choice([0, 50]), pact=chance.choice([None, Pact("nature")]))],
        mounts=chance.choice([(), (), ("mule", "wagon"), ("riding-horse",)]),
        places=[shrine, town((0, chance.choice([0, 3, 4, 5])))],
    )
    hour = chance.choice([0, 0, 1, 5, 11, 13, 22])
    trip.change(clock=hour * HOUR_SECONDS, languages_met=frozenset(trip.game.content.languages))
    check(trip.with_journey(watch=chance.choice([-1, 0])), (0, 5))


def test_a_late_night_makes_a_late_start():
    trip = Trip(list("TT")).change(clock=23 * HOUR_SECONDS)
    assert check(trip, (0, 1)).nights == 2


@pytest.mark.parametrize(("living", "silver"), [("meager", 1), ("modest", CONTENT.lifestyles["modest"].price)])
def test_setting_out_from_town_too_late_is_priced_with_the_bed(living, silver):
    trip = Trip(list("..."), party=[traveller(silver=50)], places=[town((0, 0))], living=living)
    assert check(trip.change(clock=13 * HOUR_SECONDS), (0, 1)).inn == silver


def test_a_boat_that_has_been_launched_no_longer_slows_the_march():
    trip = Trip(list("n~nnn"), ship=vessel("boat"))
    trip.do("portage up")
    assert check(trip, (0, 4), "sea").nights == 1


def test_a_three_day_march_in_figures():
    trip = Trip(list("." * 7), places=[dungeon((0, 6))])
    offer = trip.offer("journey pit land")
    assert (str(offer.cost), offer.chance) == ("in 2 days", round((5 / 6) ** 5, 6))
    assert offer.detail == "Hexes: 6 on foot. Lost 70%. Food lasts 83%, water 83%."


def test_water_is_reckoned_from_one_filling_to_the_next():
    dry = Item("skin", "waterskin", empty=True)
    trip = Trip(list("n,nnnnn"), party=[traveller(stowed=[PROVISIONS[0], dry])])
    route = routes.route(trip.table, (0, 6), by_sea=False)
    assert routes.water_lasts(trip.table, route) == pytest.approx(5 / 6)
    assert routes.food_lasts(trip.table, route) == pytest.approx((5 / 6) ** 2)


def test_nights_at_an_inn_need_no_food():
    trip = Trip(list("nnnn"), party=[traveller(stowed=[], silver=5)], places=[town((0, 2))])
    assert "Food lasts 100%, water 100%" in trip.offer("trek land").fitted(to=(0, 3)).detail


@pytest.mark.parametrize("stock, nights, chance", [(0, 0, 1), (0, 1, 0), (1, 1, 1), (1, 3, 25 / 36), (2, 3, 35 / 36)])
def test_the_chance_that_supplies_last(stock, nights, chance):
    assert routes.lasts(stock, nights) == pytest.approx(chance, abs=1e-6)


def test_a_route_takes_the_road_round_a_wood():
    trip = Trip(["TT"] * 4, roads=[((0, 0), (1, 0), (1, 1), (1, 2), (0, 3))])
    assert [leg.to for leg in check(trip, (0, 3)).legs] == [(1, 0), (1, 1), (1, 2), (0, 3)]


def test_a_route_keeps_to_the_chart():
    way = [(0, 0), (1, 0), (1, 1), (0, 2)]
    trip = Trip(["nn"] * 3, charted=frozenset(way))
    assert [leg.to for leg in routes.route(trip.table, (0, 2), by_sea=False).legs] == way[1:]


def test_a_place_with_no_charted_way_is_refused():
    trip = Trip(list("nnn"), places=[dungeon((0, 2))], charted=frozenset({(0, 0), (0, 2)}))
    assert trip.offer("journey pit").refusal == "No charted way leads there."


@pytest.mark.parametrize("to", [[0, 0], [0, 2], [9, 9], [-1, 0]])
def test_there_is_no_marching_to_here_the_sea_or_off_the_map(to):
    with pytest.raises(Refusal, match="no charted way"):
        Trip(list("nn~")).do("trek land", {"to": to})


def test_a_crew_left_on_a_beach_is_counted_in_the_wages():
    trip = Trip(list("~nnnn"), (0, 1), ship=vessel("karvi", (0, 1)), party=[traveller(silver=200)])
    detail = trip.offer("trek land").fitted(to=(0, 4)).detail
    trip.do("trek land", {"to": [0, 4]})
    assert len(trip.happened(Slept)) == 1
    assert f"Wages {200 - trip.game.view.wealth} s." in detail


def test_a_party_that_has_landed_carries_on_by_land_and_not_back_to_its_ship():
    trip = Trip(["~nnnnnn", "~nnnnnn"], ship=vessel("boat"), places=[dungeon((6, 0))])
    trip.change(clock=14 * 86400, debt=evolve(trip.state.debt, nights=14))
    trip.do("journey pit sea")
    assert trip.coast.at == (2, 0) and trip.coast.ship.at == (1, 0)
    assert "by water" not in trip.offer("journey on").detail
