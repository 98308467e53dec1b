"""What a fight reuses or skips, for speed, is what working it all out would give."""

from itertools import product

import pytest

from greenhack_tui.model.grid import around
from greenhack_tui.model.ground import Fire
from greenhack_tui.model.places import Tile
from greenhack_tui.model.values import evolve
from greenhack_tui.referee.combat import monster_paths
from greenhack_tui.rules.combat import hazards
from greenhack_tui.rules.combat.maneuver_offers import GRAVE_HAZARDS, is_near_grave_ground
from greenhack_tui.table.table import Table
from tests.scenario import Scene, foe, hero


def fight(*rows):
    wall = "#" * (len(rows[0]) + 2)
    drawing = "\n".join([wall, *(f"#{row}#" for row in rows), wall])
    return Scene(drawing, A=hero("Ada"), g=foe("grave-robber")).fight()


@pytest.mark.parametrize(("tile", "fires"), [*((tile.value, ()) for tile in Tile), (".", (Fire((3, 3), 3),))])
def test_no_shove_or_trip_into_a_grave_hazard_is_passed_over(tile, fires):
    scene = fight("A....", ".....", f"..{tile}..", ".....", "....g")
    start = Table(scene.state.with_fight(fires=fires), scene.game.content)
    floor = start.level.plan.floor
    for at, side in product(sorted(floor), range(8)):
        if (attacker := around(at)[side]) in floor:
            table = start.if_moved("g", at).if_moved("ada", attacker)
            if {hazards.of_shove(table, "ada", "g"), hazards.of_trip(table, "g")}.intersection(GRAVE_HAZARDS):
                assert is_near_grave_ground(table, at)
    assert not is_near_grave_ground(start, (1, 1))


def test_a_foes_stops_follow_each_change_in_what_bars_its_way():
    scene = fight("A....g")
    content, state = scene.game.content, scene.state

    def farthest(state):
        return min(monster_paths.stops(Table(state, content), "g"))

    plan = state.level.plan
    pillared = evolve(plan, rows=(plan.rows[0], "#...I..#", plan.rows[2]))
    assert farthest(state) == (2, 1)
    assert farthest(state.with_creature("ada", at=(3, 1))) == (4, 1)
    assert farthest(state.with_level(layout=evolve(state.level.layout, plan=pillared))) == (5, 1)
    assert farthest(state) == (2, 1)
