"""Fights in which no foe's telegraph is ready, for tests of what it does on its other turns."""

from greenhack_tui.model.commitments import Cooldown
from greenhack_tui.model.values import evolve
from tests import scenario

_FOR_GOOD = 100


def cooled(scene):
    cooldowns = tuple(
        Cooldown(each.id, index, _FOR_GOOD)
        for each in scene.table.foes
        for index in range(len(scene.table.species(each.id).telegraphs))
    )
    return scene.change(fight=evolve(scene.state.fight, cooldowns=cooldowns))


def arena(row, **cast):
    return cooled(scenario.arena(row, **cast))


def duel(*args, **more):
    return cooled(scenario.duel(*args, **more))
