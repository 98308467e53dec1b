"""Natural 20s and 1s in a naval battle, and the one try at saving a ship."""

import pytest

from greenhack_tui.model.campaign import Range
from greenhack_tui.model.items import Wear
from greenhack_tui.model.terms import Side
from tests.campaign.coast import CONTENT, traveller
from tests.campaign.test_naval import WE_LEAD, alone, battle, theirs


def shooting(weapon, **more):
    return battle("sea-monster", party=[traveller(hands=[weapon], stowed=[CONTENT.items[weapon].weapon.ammo], **more)])


def test_a_crit_in_a_volley_rolls_twice_the_dice():
    trip = shooting("shortbow")
    trip.do("loose volley", volley=20, hull_damage=[3, 4], **WE_LEAD)
    assert theirs(trip).hp == 13


@pytest.mark.parametrize(("weapon", "faces", "hp"), [("shortbow", {}, 8), ("arquibus", {"burst": 3, "resist": 15}, 5)])
def test_a_natural_1_in_a_volley_breaks_the_weapon_and_a_gun_bursts(weapon, faces, hp):
    trip = shooting(weapon)
    trip.do("loose volley", volley=1, **faces, **WE_LEAD)
    assert (trip["ada"].pack.hands[0].wear, trip["ada"].hp) == (Wear.BROKEN, hp)


def test_one_who_is_felled_by_a_burst_comes_round():
    trip = shooting("arquibus", hp=2)
    trip.do("loose volley", volley=1, burst=3, deaths_door=2, **WE_LEAD)
    assert (trip["ada"].up, trip["ada"].strength_lost > 0) == (True, True)


def test_artillery_crits_and_breaks():
    trip = battle(own="small-galley")
    trip.do("loose artillery", artillery=20, hull_damage=[2, 3], **WE_LEAD)
    assert theirs(trip).hp == 15
    trip = battle(own="small-galley")
    trip.do("loose artillery", artillery=1, **WE_LEAD)
    assert trip.coast.battle.broken_engines == (Side.PARTY,)
    assert trip.offer("loose artillery").refusal


@pytest.mark.parametrize(
    ("faces", "fire", "oil"),
    [
        ({"fire_pot": 20, "usage": 2, "fire": [2, 2]}, 2, True),
        ({"fire_pot": 9, "usage": 1}, 0, False),
        ({"fire_pot": 1}, 0, False),
    ],
)
def test_a_fire_pot_crits_rolls_the_usage_die_or_breaks(faces, fire, oil):
    trip = battle(range=Range.ALONGSIDE, party=[traveller(stowed=["lantern-oil", "tinderbox"])])
    trip.do("loose fire-pot", **faces, **WE_LEAD)
    assert (theirs(trip).fire, "lantern-oil" in trip.stowed()) == (fire, oil)


def test_a_ship_goes_down_if_the_one_try_at_saving_her_fails():
    trip = alone(ours={"sinking": 12})
    trip.do("save", saving_rounds=1, saving=3, drowning=15)
    assert trip.coast.ship is None
