"""The square that an area spell or a grenade is first aimed at."""

import pytest

from tests.magic.tomes import mage
from tests.scenario import Scene, foe, hero

# A wall shields the party from the corner that is nearest to it.
BEHIND_A_WALL = """
    #########
    #DCB#g..#
    ####A.h.#
    #########
"""
IN_A_HALL = """
    ############
    #BC........#
    #A..gh.....#
    #D.........#
    ############
"""


def first_aim(drawing, thing):
    ada = hero("Ada", hands=[thing, "torch"]) if thing in ("grenade", "birdlime") else mage(thing)
    friends = {"B": hero("Bo"), "C": hero("Cy"), "D": hero("Di")}
    scene = Scene(drawing, A=ada, g=foe("ghoul"), h=foe("ghoul"), **friends).fight()
    (offer,) = scene.game.legal("cast", "quaff")
    area = offer.area(to=offer.params["to"].default)
    return [who for who in ("ada", "bo", "cy", "di", "g", "h") if scene[who].at in area]


@pytest.mark.parametrize("thing", ["scree", "bindweed", "wildfire", "dripping", "grenade", "birdlime"])
@pytest.mark.parametrize("drawing", [IN_A_HALL, BEHIND_A_WALL], ids=["hall", "wall"])
def test_the_first_aim_reaches_the_most_foes_that_it_can_and_no_friend(drawing, thing):
    assert first_aim(drawing, thing) == ["g", "h"]


def test_fewer_foes_are_preferred_to_more_with_a_friend_among_them():
    drawing = """
        ############
        #....gi....#
        #A...Bj...h#
        #....kl....#
        ############
    """
    foes = {mark: foe("ghoul") for mark in "ghijkl"}
    scene = Scene(drawing, A=mage("scree"), B=hero("Bo"), **foes).fight()
    (offer,) = scene.game.legal("cast")
    area = offer.area(to=offer.params["to"].default)
    assert scene["bo"].at not in area
    assert [mark for mark in foes if scene[mark].at in area] == ["h", "i", "j", "l"]


def test_a_healing_spell_is_first_aimed_at_the_worst_hurt():
    cast = {"B": hero("Bo", hp=7, max_hp=8), "C": hero("Cy", hp=2, max_hp=8)}
    scene = Scene("#######\n#CBA.g#\n#######", A=mage("greenwort"), g=foe("ghoul"), **cast).fight()
    assert [offer.target for offer in scene.game.legal("cast")] == ["cy", "bo"]
