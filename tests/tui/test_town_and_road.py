"""What the town and the map tell a party that is deciding what to do next."""

import pytest

from tests.campaign.coast import PROVISIONS, Trip, dungeon, town, traveller
from tests.tui.player import Player

SHORE = ["n...~~", "n...~~", "n...~~"]
HOME, PIT = (3, 1), (1, 1)


def trip_at(at, stowed=(), craves=()):
    ada = traveller(stowed=[*stowed, *PROVISIONS])
    return Trip(SHORE, at, party=[ada], places=[town(HOME, craves=craves), dungeon(PIT)])


def test_what_a_town_pays_extra_for_treasure_is_not_counted_as_gear(home):
    plain, craved = trip_at(HOME).game.view, trip_at(HOME, ["torc"], craves=("torc",)).game
    gear = plain.means - plain.wealth
    assert craved.view.means - craved.view.wealth > gear
    assert f"Gear {gear} s if sold" in " ".join(Player(home, craved).text.split())


def test_a_journey_under_way_is_advised_once(home):
    trip = trip_at((2, 1))
    trip.with_journey(bound=PIT)
    text = Player(home, trip.game).text
    assert "Carry on to the Pit" in text and "March to the Pit" not in text


@pytest.mark.parametrize(("key", "kind"), [("H", "build"), ("F", "commission")])
def test_a_room_or_a_smiths_work_that_is_refused_says_in_full_what_it_does(home, key, kind):
    trip = trip_at(HOME)
    player = Player(home, trip.game).press("e", key)
    offers = trip.game.offers(kind)
    assert offers
    for offer in offers:
        shown = " ".join(player.text.replace("│", " ").split())
        assert offer.refusal and offer.detail
        assert all(word in shown for word in f"{offer.refusal} {offer.detail}".split()), player.text
        player.press("down")
