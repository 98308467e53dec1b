"""The one try at mending is the player's to spend."""

import pytest

from greenhack_tui.model.items import Wear
from tests.campaign.coast import PROVISIONS, Trip, town, traveller
from tests.scenario import hero
from tests.underground import chamber, turns, ware

SLING = ware("sling", wear=Wear.BROKEN)


def below():
    return chamber(hero("Ada", stowed=[SLING, *PROVISIONS]))


def on_the_coast(*places):
    return Trip(["..", ".."], places=places, party=[traveller(stowed=[SLING, *PROVISIONS], silver=10)])


def wear(scene):
    return scene["ada"].pack.find("sling").wear


@pytest.mark.parametrize(("start", "action"), [(below, "rest"), (below, "bivouac"), (on_the_coast, "camp")])
def test_resting_and_sleeping_do_not_spend_the_try(start, action):
    scene = start()
    scene.do(action)
    assert wear(scene) is Wear.BROKEN


@pytest.mark.parametrize(("face", "after"), [(12, Wear.SOUND), (11, Wear.RUINED)])
@pytest.mark.parametrize("start", [below, lambda: below().camp(), on_the_coast, lambda: on_the_coast(town((0, 0)))])
def test_one_try_is_offered_below_at_the_camp_in_the_wilds_and_in_town(start, face, after):
    scene = start()
    assert scene.offer("mend sling").chance == 0.45
    scene.do("mend sling", mend=face)
    assert (wear(scene), scene.offer("mend sling")) == (after, None)


@pytest.mark.parametrize("rests", [0, 1])
def test_underground_it_takes_a_turn_or_is_part_of_a_rest(rests):
    scene = below()
    for _ in range(rests):
        scene.do("rest")
    scene.do("mend sling", mend=12)
    assert turns(scene) == 1
