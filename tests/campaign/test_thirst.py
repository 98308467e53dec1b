"""A party that has run out of water: its warning, its way out, and the advice."""

import pytest

from greenhack_tui.actions.campaign.route_notes import Caution
from greenhack_tui.bots.sim import BOTS
from greenhack_tui.model.items import Item
from greenhack_tui.model.terms import WATCH_SECONDS
from tests.campaign.coast import PROVISIONS, Trip, town, traveller, vessel

FOOD, WATER, TENT = PROVISIONS
WIDTH = 30
PORT, FEN = (WIDTH - 1, 0), (4, 0)


def voyage(at, *, stowed=(FOOD, TENT), skin=True, fen=True, hungry=1):
    """The party and its boat are bound for a port at the far end of a long dry shore."""
    shore = "".join("," if fen and column == FEN[0] else "." for column in range(WIDTH))
    ada = traveller(stowed=[*stowed, *([Item("skin", WATER, empty=True)] if skin else [])], silver=50)
    trip = Trip([shore, "~" * WIDTH], at, party=[ada], places=[town(PORT)], ship=vessel("boat", at, crew=2))
    return trip.with_journey(bound=PORT, by_sea=True, hungry=hungry)


def advice(trip):
    return next(trip.game.suggestions()).id


def test_a_route_says_how_many_nights_there_will_be_nothing_to_drink():
    on = voyage((6, 1)).offer("journey on")
    assert on.cautions == (Caution.NO_WATER,) and on.route.nights >= 3
    assert f"will find none for {on.route.nights} nights" in on.warning


def test_with_water_there_is_no_warning_and_no_detour():
    trip = voyage((6, 1), stowed=PROVISIONS, hungry=0)
    assert not trip.offer("journey on").warning and not trip.offer("journey water")


def test_at_sea_the_advice_is_to_make_for_water_and_that_fills_the_skins():
    trip = voyage((6, 1))
    assert advice(trip) == "journey water"
    trip.do("journey water", travel_encounter=6)
    assert trip.coast.at == FEN and not any(item.empty for item in trip["ada"].pack)


@pytest.mark.parametrize("stowed", [(FOOD, TENT), (TENT,)])
def test_fishing_is_never_advised_for_thirst(stowed):
    trip = voyage((PORT[0] - 2, 1), stowed=stowed)
    assert "scrounge" not in [each.id for each in trip.game.suggestions()]
    assert advice(trip) == "journey on" and "no water" in trip.offer("scrounge").detail


def test_fishing_is_advised_for_hunger():
    assert advice(voyage((6, 1), stowed=(WATER, TENT))) == "scrounge"


def test_skins_are_filled_before_a_long_voyage_but_not_for_a_short_one():
    assert advice(voyage((6, 0), fen=False, hungry=0)) == "scrounge"
    assert advice(voyage((PORT[0] - 2, 0), fen=False, hungry=0)) == "journey on"


def test_with_nothing_to_carry_water_in_the_advice_is_a_town():
    trip = voyage((6, 0), skin=False)
    assert next(trip.game.suggestions()).target == "counting-town"
    assert "no water" in trip.offer("scrounge").detail


@pytest.mark.parametrize("bot", ["careful", "tactician"])
def test_a_bot_makes_for_water_and_does_not_sail_dry(bot):
    assert BOTS[bot]("thirst").choose(voyage((6, 1)).game).id == "journey water"
    ashore = voyage((6, 0), fen=False, hungry=0).change(clock=WATCH_SECONDS)
    assert BOTS[bot]("thirst").choose(ashore.game).id == "camp"
