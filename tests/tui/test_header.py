"""The top row says what is so."""

import pytest

from greenhack_tui.model.terms import DAY_SECONDS, HOUR_SECONDS
from greenhack_tui.plain.scene import standing
from tests.campaign.coast import Trip, traveller
from tests.scenarios.test_means import with_tomes
from tests.tui.player import Player


def top_row(home, scene):
    return Player(home, scene.game).lines[0].replace("\xa0", " ")


def test_what_the_party_has_and_owes_do_not_read_as_one_number(home):
    trip = Trip(["..", ".."], party=[traveller(hands=[], stowed=[], silver=1)])
    assert "Have 1, owe 400 s by day 15" in top_row(home, trip)


@pytest.mark.parametrize(("hours", "told"), [(11, "Day 2 17:00"), (13, "Night 2 19:00"), (18, "Night 2 00:00")])
def test_a_night_keeps_its_number_past_midnight(home, hours, told):
    trip = Trip(["..", ".."]).change(clock=DAY_SECONDS + hours * HOUR_SECONDS)
    assert told in top_row(home, trip) and standing(trip.game.view)["debt"].startswith(told[:-6])


def test_tomes_count_toward_the_debt(home):
    scene = with_tomes(50)
    assert "Have 725, owe 1200 s" in top_row(home, scene)
    assert "50 silver, and gear that would fetch 675" in standing(scene.game.view)["debt"]
