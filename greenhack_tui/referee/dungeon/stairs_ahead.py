"""The rooms that a walk to the stairs or the surface would cross, without a search at every step.

Distances from the stairs are cached for each state of the map. Going down them by the first neighbour that is nearer
gives the very path that `auto_explore.stairs_route` finds.
"""

from collections.abc import Iterator
from functools import lru_cache

from greenhack_tui.events.play import Change
from greenhack_tui.model.content.hooks import Perk
from greenhack_tui.model.grid import Path, Square
from greenhack_tui.model.identity import Same
from greenhack_tui.model.places import Level, Plan, Tile
from greenhack_tui.model.terms import Pace
from greenhack_tui.referee.dungeon import lairs, walking
from greenhack_tui.rules.dungeon.time import ROOMS_IN_HASTE
from greenhack_tui.rules.sight import known
from greenhack_tui.table.caching import cached_despite
from greenhack_tui.table.hooks import anyone_has
from greenhack_tui.table.table import Table

Crossings = tuple[int, ...]
"""The quarters of a Turn that each room on the way takes."""


class _Distances:
    """The squares at each distance from a goal, found only as far out as they are asked for."""

    def __init__(self, plan: Plan, goal: Square, passable: frozenset[Square]) -> None:
        self._neighbours = plan.neighbours
        self._rings = [{goal}]
        self._unreached = set(passable)
        self._unreached.discard(goal)

    def _ring(self, steps: int) -> set[Square]:
        if steps == len(self._rings):
            ring = {near for square in self._rings[-1] for near in self._neighbours[square]} & self._unreached
            self._unreached -= ring
            self._rings.append(ring)
        return self._rings[steps]

    def path_from(self, square: Square) -> Path | None:
        if square in self._rings[0]:
            return ()
        steps, beside = 0, self._neighbours[square]
        while self._ring(steps).isdisjoint(beside):
            if not self._rings[steps]:
                return None
            steps += 1
        path = []
        for ring in self._rings[steps::-1]:
            square = next(filter(ring.__contains__, self._neighbours[square]))
            path.append(square)
        return tuple(path)


@lru_cache(maxsize=24)
def _distances(plan: Same[Plan], goal: Square, charted: frozenset[Square], shunned: frozenset[Square]) -> _Distances:
    return _Distances(plan.value, goal, charted - shunned)


def _path(level: Level, charted: frozenset[Square], start: Square, tile: Tile, *, gifted: bool) -> Path | None:
    """The way to the stairs. The `gifted` know the way up whether it is mapped or not."""
    plan, stairs = Same(level.plan), level.plan.landmarks.get(tile)
    if stairs is None:
        return None
    for shunned in lairs.detours(level) if stairs in charted else ():
        if start == stairs or stairs not in shunned:
            path = _distances(plan, stairs, charted, shunned).path_from(start)
            if path is not None:
                return path
    if gifted and tile is Tile.STAIRS_UP:
        shunned = lairs.shunned(level, wary=False)
        return _distances(plan, stairs, frozenset(level.plan.neighbours), shunned).path_from(start)
    return None


def path_to(table: Table, tile: Tile) -> Path | None:
    return _path(table.level, known(table), table.leader.at, tile, gifted=anyone_has(table, Perk.WAY_OUT))


def _crossings(level: Level, path: Path, last_room: int | None, pace: Pace, quarters: int) -> Iterator[int]:
    explored = set(level.explored)
    for room in filter(None, map(level.plan.room_at.get, path)):
        if pace is Pace.CAUTIOUS and room.id not in explored:
            explored.add(room.id)
            yield ROOMS_IN_HASTE
        elif room.id != last_room:
            yield quarters
        last_room = room.id


@lru_cache(maxsize=16)
def _through(level: Same[Level], pace: Pace, quarters: int, gifted: bool) -> Crossings | None:
    """The crossings of a level above the party's, from its stairs down to its stairs up."""
    above = level.value
    start = above.plan.landmarks[Tile.STAIRS_DOWN]
    room = above.plan.room_at.get(start)
    charted = above.mapped | room.squares if room else above.mapped
    path = _path(above, charted, start, Tile.STAIRS_UP, gifted=gifted) if start in above.mapped else None
    return None if path is None else tuple(_crossings(above, (start, *path), None, pace, quarters))


@cached_despite(Change.HP)
def to_stairs(table: Table, tile: Tile) -> Crossings | None:
    """The crossings on the way to these stairs, or None if the party knows no way."""
    path, march = path_to(table, tile), table.state.march
    if path is None:
        return None
    return tuple(_crossings(table.level, path, march.room, march.pace, walking.quarters_a_room(table)))


@cached_despite(Change.HP)
def to_surface(table: Table) -> Crossings | None:
    """The crossings of this level and of each above it, or None if any part of the way is unknown."""
    crossings = to_stairs(table, Tile.STAIRS_UP)
    levels = {level.depth: level for level in table.state.levels.values()}
    terms = table.state.march.pace, walking.quarters_a_room(table), anyone_has(table, Perk.WAY_OUT)
    for depth in range(table.level.depth - 1, 0, -1):
        onward = _through(Same(levels[depth]), *terms) if depth in levels else None
        if crossings is None or onward is None:
            return None
        crossings += onward
    return crossings
