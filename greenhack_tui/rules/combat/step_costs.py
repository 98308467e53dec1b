"""What each square costs a creature to enter in a fight, and the routes that follow from that."""

from collections.abc import Mapping
from functools import cache, lru_cache
from typing import NamedTuple

from greenhack_tui.model.grid import Cost, Flood, Path, Square
from greenhack_tui.model.identity import Same
from greenhack_tui.model.places import DoorState, Layout

_OPENING, _UNSPIKING = 2, 4
"""Squares of movement."""


class Gait(NamedTuple):
    """All about a creature that bears on the cost of a square."""

    speed: int
    flies: bool
    opens_doors: bool
    unspikes_doors: bool


@lru_cache(maxsize=16)
def step_cost(same: Same[Layout], gait: Gait) -> Cost:
    """Returns the cost of entering each square, shut doors included. Flight ignores rough ground."""
    layout = same.value

    @cache
    def cost(square: Square) -> int | None:
        door = layout.door_at.get(square)
        if not door or door.state is not DoorState.SHUT:
            walking = layout.step_cost(square)
            return 1 if walking and gait.flies else walking
        if door.spikes:
            return min(gait.speed, _UNSPIKING) if gait.unspikes_doors else None
        return min(gait.speed, _OPENING) if gait.opens_doors else None

    return cost


@lru_cache(maxsize=16)
def _charted_cost(layout: Same[Layout], gait: Gait, charted: frozenset[Square]) -> Cost:
    cost = step_cost(layout, gait)
    return cache(lambda square: cost(square) if square in charted else None)


class Course(NamedTuple):
    """All that a creature's routes depend on."""

    layout: Same[Layout]
    gait: Gait
    start: Square
    charted: frozenset[Square]
    """The squares that it knows of."""
    shunned: frozenset[Square]
    """The squares that it will not enter."""
    avoided: frozenset[Square]
    """The squares that it keeps off if that costs nothing."""

    def flood(self) -> Flood:
        cost = _charted_cost(self.layout, self.gait, self.charted)
        return Flood(self.start, self.layout.value.fight_neighbours, cost, self.avoided, self.shunned)


@lru_cache(maxsize=32)
def paths(course: Course, most: int) -> Mapping[Square, Path]:
    """Maps each square that costs at most `most` to the way there, nearest first. Most actions change no course."""
    return course.flood().paths(most)
