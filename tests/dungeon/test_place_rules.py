"""Squeezes, wells and hatches, and how they are told."""

from itertools import count

import pytest

from greenhack_tui.actions.advice import short_cuts
from greenhack_tui.events.dungeon import Described
from greenhack_tui.front import goals
from greenhack_tui.game import Game
from greenhack_tui.model.grid import is_beside
from greenhack_tui.model.values import evolve
from greenhack_tui.referee.generation.level_contents import delve_site
from tests.scenario import Scene, foe, hero
from tests.underground import CONTENT, turns

BULKY = next(key for key, each in CONTENT.treasures.items() if "bulky" in each.tags)
WELL = """
    #########
    #.....<.#
    #A:.....#
    #.....>.#
    #########
"""


def set_in(scene, theme):
    return scene.change(site=evolve(scene.state.site, theme=theme))


@pytest.mark.parametrize(("theme", "stowed", "spent"), [("caves", [BULKY], 1), ("caves", [], 0), ("mine", [BULKY], 0)])
def test_a_squeeze_takes_a_turn_only_in_caves_and_with_bulky_treasure(theme, stowed, spent):
    scene = set_in(Scene("#####\n#A,.#\n#####", A=hero("Ada", stowed=stowed)), theme)
    scene.do("step east")
    assert turns(scene) == spent


def test_a_lair_is_heard_at_a_caves_mouth():
    drawing = "###########\n#####....##\n#.A.....g##\n#####....##\n###########"
    scene = Scene(drawing, rooms=[((5, 1), (4, 3))], lair=0, mapped=False, A=hero("Ada"), g=foe("deserter"))
    scene.start(scene.state.with_level(layout=evolve(scene.state.level.layout, mouths=((4, 2),))))
    scene.do("step east")
    assert scene.state.level.bands["band"].heard and not scene.state.meeting


def at_the_well(*stowed, **level):
    """Ada is beside a well on level 1. Level 2 is the same room again, with the given changes."""
    scene = set_in(Scene(WELL, rooms=[((1, 1), (7, 3))], A=hero("Ada", hp=20, stowed=stowed)), "tower")
    upper = evolve(scene.state.level, layout=evolve(scene.state.level.layout, shafts=((2, 2),)))
    return scene.change(levels={"level-1": upper, "level-2": evolve(upper, id="level-2", depth=2, **level)})


def test_a_rope_takes_a_turn_and_no_one_falls():
    scene = at_the_well("rope-hemp")
    scene.do("climb down 1 rope")
    assert (scene.state.level.depth, turns(scene), scene["ada"].hp) == (2, 1, 20)
    assert is_beside(scene["ada"].at, (2, 2))
    scene.do("climb up 1 rope")
    assert scene.state.level.depth == 1


@pytest.mark.parametrize(("face", "hp"), [(20, 20), (2, 13)])
def test_a_free_climb_takes_no_time_and_a_failed_save_is_a_fall(face, hp):
    scene = at_the_well()
    assert [offer.id for offer in scene.game.legal("climb")] == ["climb down 1"]
    scene.do("climb down 1", climb=[face], damage=[3, 4] if hp < 20 else [])
    assert (scene.state.level.depth, turns(scene), scene["ada"].hp) == (2, 0, hp)


def test_only_a_roped_climb_to_a_mapped_room_is_advised():
    assert [offer.id for offer in short_cuts.by_rope(at_the_well("rope-hemp").table, "down")] == ["climb down 1 rope"]
    assert not short_cuts.by_rope(at_the_well().table, "down")
    assert not short_cuts.by_rope(at_the_well("rope-hemp", explored=frozenset()).table, "down")


@pytest.mark.parametrize("theme", ["caves", "tower", "wreck"])
def test_the_rules_of_the_place_are_told_on_arrival_and_in_the_help(theme):
    seed = next(seed for seed in map(str, count()) if delve_site(CONTENT, seed).theme == theme)
    game, told = Game.open(None, seed, quick=True), CONTENT.themes[theme].rules.told
    assert told and all(text in goals.with_place_rules("", game.view) for text in told)
    said = [record.event.text for record in game.opening if isinstance(record.event, Described)]
    assert set(told) <= set(said)
