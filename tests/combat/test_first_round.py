"""Where everyone stands as a fight begins."""

from tests.scenario import Scene, foe, hero, hireling

DOORWAY = """
    ###########
    #####.....#
    #.CBA...g.#
    #####.....#
    ###########
"""


def at_the_door():
    cast = {"A": hero("Ada"), "B": hero("Bo", hands=["mace"]), "C": hireling("Cy", "man-at-arms", hands=["mace"])}
    return Scene(DOORWAY, rooms=[((5, 1), (5, 3))], lair=0, g=foe("grave-robber"), **cast)


def squares(scene):
    return [each.at for each in scene.state.party]


def test_everyone_stands_where_they_stood():
    scene = at_the_door().meet()
    scene.do("fight")
    assert squares(scene) == [(4, 2), (3, 2), (2, 2)]


def test_one_who_shares_the_leaders_square_steps_back_and_not_forward():
    scene = at_the_door().set("bo", at=(4, 2)).set("cy", at=(3, 2)).meet()
    scene.do("fight")
    assert squares(scene) == [(4, 2), (2, 2), (3, 2)]
