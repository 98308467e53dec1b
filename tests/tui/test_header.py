"""The top and bottom rows say what is so, and say it once."""

import pytest

from greenhack_tui.game import Game
from greenhack_tui.model.terms import DAY_SECONDS, HOUR_SECONDS
from greenhack_tui.model.values import evolve
from greenhack_tui.plain.scene import standing
from tests.camp.test_means import with_tomes
from tests.campaign.coast import Trip, traveller
from tests.campaign.test_towns import in_town
from tests.scenario import hero
from tests.tui.player import Player
from tests.underground import chamber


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
    assert "Have 185+supplies, owe 1200 s" in top_row(home, scene)
    assert "50 silver, and gear that would fetch 135" in standing(scene.game.view)["debt"]


@pytest.mark.parametrize("where", [lambda: in_town(silver=20), lambda: Trip(["..", ".."])])
def test_a_missed_instalment_is_told_once(home, where):
    trip = where()
    trip.change(clock=14 * DAY_SECONDS, debt=evolve(trip.state.debt, nights=14))
    player = Player(home, Game(trip.log, dice=lambda *_: lambda sides: sides))
    player.flow.do("camp")
    player.paint()
    assert player.text.count("400 s behind") == 1


def test_the_shop_tells_that_armor_has_been_put_on(home):
    player = Player(home, chamber(hero("Ada", armor="light-armor", silver=290)).camp().game).press("s")
    player.flow.do("buy ada medium-armor")
    player.paint()
    assert "Ada puts on the medium armor." in player.text
