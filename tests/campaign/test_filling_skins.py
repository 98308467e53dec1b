"""Water reaches the skins in the baggage and the hold, as well as those in packs."""

import pytest

from greenhack_tui.model.campaign import BAGGAGE, HOLD
from greenhack_tui.model.items import Item
from greenhack_tui.model.steps import Cast
from greenhack_tui.referee.campaign import towns
from greenhack_tui.referee.magic import world_effects
from greenhack_tui.referee.magic.creature_effects import Casting
from tests.campaign.coast import CONTENT, Trip
from tests.campaign.test_naval import play, sighted
from tests.campaign.test_ships import in_port

FULL = Item("skin", "waterskin")
EMPTY = Item("skin", "waterskin", empty=True)
PARTLY_DRUNK = Item("skin", "waterskin", used=1)


@pytest.mark.parametrize("skin", [EMPTY, PARTLY_DRUNK])
def test_a_ship_that_is_met_fills_the_skins_in_the_hold(skin):
    trip = sighted("merchants", stores={HOLD: (skin,)})
    trip.do("deal water")
    assert (trip.coast.stored(HOLD), trip.notes) == ([FULL], ["watered"])


def test_water_is_refused_when_every_skin_is_full():
    assert sighted("merchants", stores={HOLD: (FULL,)}).offer("deal water").refusal == "They are full."


def test_reaching_a_town_fills_the_skins_in_the_baggage():
    trip = in_port(mounts=("mule",), stores={BAGGAGE: (EMPTY,)})
    assert play(trip, towns.arrive).coast.stored(BAGGAGE) == [FULL]


def test_windfall_fills_the_skins_in_the_baggage_in_the_open():
    trip, spell = Trip(["..."], mounts=("mule",), stores={BAGGAGE: (EMPTY,)}), CONTENT.spells["windfall"]
    casting = Casting(Cast("ada", "windfall"), spell, spell.works[0], ("ada",))
    play(trip, lambda table: world_effects.ONCE[casting.working.does](table, casting), conjure=1)
    assert trip.coast.stored(BAGGAGE) == [FULL]
