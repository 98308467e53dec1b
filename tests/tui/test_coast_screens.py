"""Keys and clicks on a campaign's screens."""

import pytest

from greenhack_tui.model.campaign import HOLD, Journey, Stranger
from greenhack_tui.model.terms import Mood, Situation
from greenhack_tui.model.values import evolve
from greenhack_tui.tui.widgets.hexmap import corner_of, hex_at
from tests.campaign.coast import PROVISIONS, Trip, dungeon, town, traveller, vessel
from tests.tui.player import Player

SHORE = ["n...~~", "n...~~", "n...~~"]


def in_town(silver=0, stowed=(), **more):
    ada = traveller(silver=silver, stowed=[*stowed, *PROVISIONS])
    return Trip(SHORE, (3, 1), party=[ada], places=[town((3, 1)), dungeon((1, 1))], **more)


def test_every_cell_of_a_hex_is_clicked_as_that_hex():
    for at in ((0, 0), (1, 0), (4, 3), (7, 2)):
        x, y = corner_of(at)
        assert {hex_at(x + across, y + down) for across in range(4) for down in range(2)} == {at}


def test_the_top_offer_again_and_again_sells_resupplies_pays_and_sets_out(home):
    trip = in_town(stowed=["torc"] * 6)
    trip.change(clock=10 * 86400, debt=evolve(trip.state.debt, nights=10))
    player = Player(home, trip.game).press("enter", "enter", "enter")
    assert trip.state.debt.paid == 400 and trip.game.view.clocks.spare_lights >= 5
    player.press("enter", "enter")
    assert trip.coast.stored("baggage"), "the mule takes what the pack had no room for"
    player.press("enter")
    assert trip.coast.mounts == ("mule",) and trip.coast.at == (1, 1) and "Go down into the Pit" in player.text


@pytest.mark.parametrize(("silver", "first"), [(900, ["repay due", "outfit"]), (400, ["outfit", "repay due"])])
def test_an_instalment_comes_before_shopping_only_if_there_is_silver_for_both(silver, first):
    trip = in_town(silver)
    trip.change(clock=10 * 86400, debt=evolve(trip.state.debt, nights=10))
    assert [offer.id for offer in trip.game.suggestions()][:2] == first


def test_the_cursor_shows_a_way_before_it_is_taken(home):
    trip = in_town()
    player = Player(home, trip.game).press("M", "left", "left", "left")
    assert "tomorrow" in player.text and "Hexes: 3 on foot" in player.text and trip.game.seq == 0
    player.press("enter")
    assert trip.coast.at == (0, 1)


def test_the_map_is_hidden_from_a_party_that_is_lost(home):
    trip = Trip(["....."] * 5, (2, 2), places=[town((4, 4))], journey=Journey(astray=0, bearings=1))
    player = Player(home, trip.game).press("right")
    assert "L O S T" in player.text and "Counting" not in player.text and "chart is no use" in player.text
    assert "hexes" not in player.press("J").text


def test_a_menu_in_town_stays_open_for_the_next_purchase(home):
    trip = in_town(silver=60)
    Player(home, trip.game).press("a", "enter", "enter")
    assert trip.coast.mounts == ("riding-horse", "riding-horse")


def test_things_go_into_the_hold_and_come_out_again(home):
    trip = in_town(stowed=["crowbar"], ship=vessel("boat", (3, 1)))
    player = Player(home, trip.game).press("S", "down", "enter", "enter")
    assert [item.kind for item in trip.coast.stored(HOLD)] == ["crowbar"]
    player.press("right", "enter", "enter")
    assert "crowbar" in trip.stowed()


def test_a_question_off_the_map_stays_until_it_is_answered(home):
    trip = in_town(silver=3)
    trip.change(clock=20 * 86400, debt=evolve(trip.state.debt, nights=20, hunted=True))
    trip.do("order ada command on")
    player = Player(home, trip.game)
    player.flow.click(player.canvas, 0, 0)
    assert "Collectors want 400 s" in player.press("escape", "escape").text


def test_a_held_key_settles_no_sighting(home):
    stranger = Stranger("merchants", vessel("knarr"), Mood.WARM)
    trip = Trip(SHORE, (4, 1), ship=vessel("boat", (4, 1)), stranger=stranger).change(phase=Situation.SIGHTING)
    player = Player(home, trip.game).press(*["space"] * 50)
    assert trip.game.seq == 0
    assert "Sail on" not in player.press("enter").text and trip.state.situation is Situation.WILDS
