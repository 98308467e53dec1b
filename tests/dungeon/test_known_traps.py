"""Getting past a trap that the party knows of."""

import pytest

from greenhack_tui.model.errors import Refusal
from greenhack_tui.model.places import Trap
from tests.scenario import Scene, hero
from tests.underground import chamber, edit, turns

PIT = (6, 2)
DRAWING = """
    ##############
    #..########..#
    #<..BA.......#
    #..########..#
    ##############
"""


def passage(mapped=True):
    """Ada and Bo stand before a pit, between the stairs and a room that they have not entered."""
    rooms = [((1, 1), (2, 3)), ((11, 1), (2, 3))]
    scene = Scene(DRAWING, rooms=rooms, A=hero("Ada"), B=hero("Bo", hands=[]))
    seen = frozenset(at for at in scene.state.level.mapped if mapped or at[0] <= 8)
    been = frozenset({0})
    return edit(scene, traps=(Trap(PIT, "pit", found=True),), mapped=seen, entered=been, explored=been)


def is_set(scene):
    return bool(scene.state.level.traps)


def test_every_way_past_is_offered_with_its_odds():
    odds = {each.id: each.chance for each in passage().game.legal("trap")}
    assert odds == {"trap spring 6,2": 0.45, "trap disarm 6,2": 0.45, "trap jump 6,2": 0.2025, "trap walk 6,2": 0.45}


@pytest.mark.parametrize("mapped", [True, False])
def test_exploring_says_that_the_trap_bars_the_way_and_the_top_offer_leads_on(mapped):
    scene = passage(mapped)
    assert scene.offer("explore").refusal.startswith("The pit bars the way.")
    top = next(scene.game.suggestions())
    assert top.id == "trap spring 6,2"
    scene.do(top.id, trigger=12)
    assert next(scene.game.suggestions()).id == "explore"
    scene.do("explore")
    assert scene.state.level.entered == {0, 1}


def test_exploring_walks_up_to_the_trap_and_no_farther():
    scene = passage()
    scene.do("travel", {"to": [2, 2]})
    scene.do("explore")
    assert (scene["ada"].at, scene.notes, is_set(scene)) == ((5, 2), ["stop-trap-bars"], True)


@pytest.mark.parametrize(("face", "left", "time", "noise"), [(12, False, 1, 2), (11, True, 1, 1), (20, False, 0, 1)])
def test_springing_it_from_afar_hurts_no_one_and_is_loud(face, left, time, noise):
    scene = passage()
    scene.do("travel", {"to": [3, 2]})
    assert [each.id for each in scene.game.legal("trap")] == ["trap spring 6,2"]
    scene.do("trap spring 6,2", trigger=face)
    assert (is_set(scene), turns(scene), len(scene.happened("encounter")), scene["ada"].hp) == (left, time, noise, 8)


@pytest.mark.parametrize(("faces", "hp"), [({"disarm_trap": 12}, 8), ({"disarm_trap": 11, "trap": 5, "damage": 3}, 5)])
def test_a_failure_to_disarm_it_sets_it_off(faces, hp):
    scene = passage()
    scene.do("trap disarm 6,2", **faces)
    assert (is_set(scene), turns(scene), scene["ada"].hp) == (False, 1, hp)


def test_a_jumped_trap_stays_set_and_bars_the_way_home():
    scene = passage()
    scene.do("trap jump 6,2", jump_trap=[12, 12])
    assert (scene["ada"].at, is_set(scene), scene["bo"].at != PIT) == ((7, 2), True, True)
    assert scene.offer("home").refusal.startswith("The pit bars the way.")
    with pytest.raises(Refusal, match="bars the way"):
        scene.do("travel", {"to": [2, 2]})
    scene.do("step east")
    scene.do("home")
    assert (scene["ada"].at, scene.notes) == ((7, 2), ["stop-trap-bars"])


def test_whoever_fails_the_jump_sets_it_off():
    scene = passage()
    scene.do("trap jump 6,2", jump_trap=[12, 11], trap=5, damage=3)
    assert (scene["ada"].hp, scene["bo"].hp, is_set(scene)) == (8, 5, False)


def test_the_leader_may_walk_into_it():
    scene = passage()
    scene.do("trap walk 6,2", trap=5, damage=3)
    assert (scene["ada"].at, scene["ada"].hp, is_set(scene), turns(scene)) == (PIT, 5, False, 0)


def test_a_trap_that_can_be_gone_round_is_offered_but_not_first():
    scene = chamber(traps=(Trap((8, 2), "pit", found=True),))
    assert len(scene.game.legal("trap")) == 4
    assert next(scene.game.suggestions()).kind != "trap"
