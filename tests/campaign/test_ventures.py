"""The bargains of the first month, which compete with the first instalments."""

import pytest

from tests.campaign.test_purchases import rich
from tests.campaign.test_towns import on_day, silver
from tests.scenes.staging import begun, moved_on


@pytest.mark.parametrize(("coins", "advised"), [(400, "Keep your money"), (3000, "Buy the salt")])
def test_a_venture_is_advised_only_with_the_next_instalment_in_hand(coins, advised):
    trip = begun(on_day(rich(coins=coins), 5), "venture-herring")
    assert next(trip.game.suggestions()).label == advised


def test_a_venture_pays_when_its_day_has_come():
    trip = begun(on_day(rich(coins=400), 5), "venture-herring")
    before = silver(trip)
    trip.do("answer 1")
    moved_on(on_day(trip, 31))
    assert "venture-herring-home" in trip.state.story.begun
    trip.do("answer 1")
    assert silver(trip) == before - 180 + 280
