"""A campaign in line mode."""

from tests.campaign.coast import Trip, dungeon
from tests.campaign.test_purchases import rich
from tests.plain.typist import listed, play, typing


def test_a_journey_under_way_is_listed_once(tmp_path):
    trip = Trip(["......"], places=[dungeon((5, 0))]).with_journey(bound=(5, 0))
    assert sum("the Pit" in offer.label for offer in trip.game.suggestions()) == 2
    assert sum("the Pit" in label for label in listed(play(tmp_path, trip.game, typing())).values()) == 1


def test_a_hall_is_bought_by_the_word_hall(tmp_path):
    trip = rich()
    play(tmp_path, trip.game, typing("hall", "=Build", "=Buy: A hall"))
    assert "hall" in trip.coast.holdings


def test_the_word_hall_says_where_halls_are(tmp_path):
    assert "Halls are in towns." in play(tmp_path, Trip(["..."]).game, typing("hall", "0"))
