"""Names for whatever the map shows around the party, most dangerous first."""

import re
from collections import defaultdict
from collections.abc import Iterator, Mapping, Set
from enum import IntEnum, auto
from functools import lru_cache
from typing import NamedTuple

from greenhack_tui.front import tactics
from greenhack_tui.model.grid import Square, distance
from greenhack_tui.model.places import DoorState, Tile
from greenhack_tui.model.terms import CreatureId
from greenhack_tui.model.values import Value
from greenhack_tui.model.words import listed
from greenhack_tui.views.chart import DOORS, Mark
from greenhack_tui.views.foes import Foe
from greenhack_tui.views.view import View


class Rank(IntEnum):
    FOE = 0
    HAZARD = 1
    USABLE = 2
    GROUND = 3


class Drawn(IntEnum):
    """Which of the things on a square is meant."""

    TILE = auto()
    MARK = auto()
    """What lies there, in `Chart.marks`."""
    OIL = auto()
    SPIKES = auto()
    FIRE = auto()
    WAY = auto()
    """One of the ways that there is a choice between, in `Chart.ways`."""
    THREAT = auto()
    """The square is about to be struck."""


class Seen(Value):
    name: str
    note: str
    """What a thing does, in a few words. A foe has none."""
    squares: tuple[Square, ...]
    """Nearest first."""
    foe: CreatureId | None = None
    rank: Rank = Rank.FOE
    count: int = 1
    """How many there are. A stretch of ground, such as a pool or a fire, is one."""
    drawn: Drawn = Drawn.TILE

    @property
    def label(self) -> str:
        return f"{self.name} ×{self.count}" if self.count > 1 else self.name


class _Kind(NamedTuple):
    rank: Rank
    order: int
    """Its place within the rank."""
    name: str
    note: str
    drawn: Drawn = Drawn.TILE
    counted: bool = True


_FIRE = _Kind(Rank.HAZARD, 1, "fire", "burns all in it", Drawn.FIRE, counted=False)
_OIL = _Kind(Rank.HAZARD, 4, "oil", "a flame lights it", Drawn.OIL, counted=False)
_LAIR = _Kind(Rank.HAZARD, 2, "lair door", "foes behind it", Drawn.MARK)
_SPIKED = _Kind(Rank.USABLE, 6, "spiked door", "held shut", Drawn.SPIKES)
_REMAINS = _Kind(Rank.GROUND, 9, "remains", "a dead foe", Drawn.MARK)
_TILES: Mapping[str, _Kind] = {
    Tile.PIT: _Kind(Rank.HAZARD, 5, "pit", "shove a foe in", counted=False),
    Tile.DEEP: _Kind(Rank.HAZARD, 5, "deep water", "shove a foe in", counted=False),
    Tile.BRAZIER: _Kind(Rank.HAZARD, 6, "brazier", "burns; can be tipped"),
    Tile.STAIRS_DOWN: _Kind(Rank.USABLE, 5, "stairs down", "the way deeper"),
    Tile.STAIRS_UP: _Kind(Rank.USABLE, 5, "stairs up", "the way out"),
    DOORS[DoorState.LOCKED]: _Kind(Rank.USABLE, 6, "locked door", "force or pick it"),
    DOORS[DoorState.SHUT]: _Kind(Rank.USABLE, 7, "shut door", "walk in to open"),
    DOORS[DoorState.OPEN]: _Kind(Rank.USABLE, 8, "open door", "a way through"),
    Tile.SPRING: _Kind(Rank.USABLE, 9, "spring", "fills waterskins"),
    Tile.COVER: _Kind(Rank.GROUND, 0, "low cover", "hampers shots", counted=False),
    Tile.WATER: _Kind(Rank.GROUND, 1, "shallow water", "slow in a fight", counted=False),
    Tile.RUBBLE: _Kind(Rank.GROUND, 2, "rubble", "slow in a fight", counted=False),
    Tile.STEPS: _Kind(Rank.GROUND, 2, "steps", "slow in a fight", counted=False),
    Tile.PILLAR: _Kind(Rank.GROUND, 3, "pillar", "blocks sight"),
    Tile.TREE: _Kind(Rank.GROUND, 3, "tree", "blocks sight"),
}
_NOTABLE = re.compile(f"[{re.escape(''.join(_TILES))}]")
_IN_THE_OPEN: Mapping[str, _Kind] = {
    **_TILES,
    Tile.PIT: _Kind(Rank.HAZARD, 5, "sheer drop", "shove a foe over", counted=False),
    Tile.BRAZIER: _Kind(Rank.HAZARD, 6, "campfire", "shove a foe in"),
    Tile.RUBBLE: _Kind(Rank.GROUND, 2, "rough going", "slow in a fight", counted=False),
    Tile.PILLAR: _Kind(Rank.GROUND, 3, "obstacle", "blocks sight"),
}
_LOOT: Mapping[Mark, _Kind] = {
    Mark.TREASURE: _Kind(Rank.USABLE, 1, "treasure", "can be sold", Drawn.MARK),
    Mark.COINS: _Kind(Rank.USABLE, 2, "coins", "can be spent", Drawn.MARK, counted=False),
    Mark.FLAME: _Kind(Rank.USABLE, 3, "light", "burns on the floor", Drawn.MARK),
    Mark.GEAR: _Kind(Rank.USABLE, 4, "gear", "can be picked up", Drawn.MARK),
}
_LOOT_KINDS = frozenset(_LOOT.values())


def _danger(foe: Foe) -> tuple[bool, bool, float, str, int]:
    """Sorts foes that have committed first and those that flee last, and the rest by the harm that they can do."""
    return not foe.telegraph, foe.fleeing, -foe.harm, foe.kind, foe.number


def _marked(view: View, square: Square, mark: Mark) -> _Kind:
    chart = view.chart
    if mark is Mark.FEATURE:
        return _Kind(Rank.USABLE, 0, chart.names[square], chart.uses[square], Drawn.MARK)
    if mark is Mark.TRAP:
        return _Kind(Rank.HAZARD, 3, chart.traps[square], "a trap", Drawn.MARK)
    if mark is Mark.LAIR:
        return _LAIR
    return _REMAINS if mark is Mark.REMAINS else _LOOT[mark]


def _kinds_on(view: View, square: Square) -> Iterator[_Kind]:
    """Yields what is on a square, topmost first."""
    chart = view.chart
    if square in chart.fire:
        yield _FIRE
    if square in chart.ways:
        letter, clue = chart.ways[square]
        yield _Kind(Rank.USABLE, -1, f"way {letter}", clue.partition(";")[0], Drawn.WAY)
        return
    mark = chart.marks.get(square)
    if mark:
        yield _marked(view, square, mark)
    if square in chart.oil:
        yield _OIL
    if square in chart.spiked:
        yield _SPIKED
    elif mark not in (Mark.LAIR, Mark.FEATURE) and (
        kind := (_IN_THE_OPEN if view.ground else _TILES).get(chart.tile(square))
    ):
        yield kind


def _seen(view: View, kind: _Kind, squares: list[Square]) -> Seen:
    """Describes a group of like things. Loot is named and priced as far as the party has seen it."""
    here = view.mover.at
    at = tuple(sorted(squares, key=lambda square: (distance(here, square), square)))
    name, note, count = kind.name, kind.note, len(at) if kind.counted else 1
    if kind in _LOOT_KINDS:
        things = [each.thing for each in view.left_behind if each.depth == view.depth and each.at in at]
        if worth := sum(thing.value for thing in things):
            note = f"worth {worth} s"
        if kind.counted and len(things) >= count:
            names = {thing.name for thing in things}
            name, count = names.pop() if len(names) == 1 else name, len(things)
    return Seen(name, note, at, None, kind.rank, count, kind.drawn)


@lru_cache(maxsize=1)
def _notable_ground(rows: tuple[str, ...]) -> frozenset[Square]:
    return frozenset((found.start(), y) for y, row in enumerate(rows) for found in _NOTABLE.finditer(row))


def _things(view: View, squares: Set[Square]) -> list[Seen]:
    found: dict[_Kind, list[Square]] = defaultdict(list)
    chart = view.chart
    covered = {*chart.fire, *chart.ways, *chart.marks, *chart.oil, *chart.spiked}
    for square in squares & (covered | _notable_ground(chart.rows)):
        for kind in _kinds_on(view, square):
            found[kind].append(square)
    ranked = sorted(found, key=lambda kind: (kind.rank, kind.order, kind.name))
    return [_seen(view, kind, found[kind]) for kind in ranked]


def _marks(view: View) -> list[Seen]:
    marked = tactics.marks(view)
    if not marked:
        return []
    blows = dict.fromkeys(foe.telegraph.name for foes in marked.values() for foe in foes if foe.telegraph)
    return [Seen("marked", f"for {listed(list(blows))}", tuple(marked), None, Rank.HAZARD, drawn=Drawn.THREAT)]


@lru_cache(maxsize=1)
def _in_view(view: View) -> tuple[Seen, ...]:
    chart = view.chart
    foes = [Seen(foe.name, "", (foe.at,), foe.id) for foe in sorted(view.foes, key=_danger)]
    return *foes, *_marks(view), *_things(view, chart.near | chart.fire)


def in_view(view: View) -> list[Seen]:
    """Lists each foe, then hazards, what can be used and unusual ground: all in sight or in the party's room."""
    return list(_in_view(view)) if view.on_map and view.party else []


@lru_cache(maxsize=1)
def _elsewhere(view: View) -> tuple[Seen, ...]:
    chart = view.chart
    stairs = (Tile.STAIRS_UP, Tile.STAIRS_DOWN)
    squares = {(row.index(tile), y) for y, row in enumerate(chart.rows) for tile in stairs if tile in row}
    squares.update(square for square, mark in chart.marks.items() if mark is not Mark.REMAINS)
    squares.update(chart.ways)
    return tuple(each for each in _things(view, squares - chart.near) if each.rank is not Rank.GROUND)


def elsewhere(view: View) -> list[Seen]:
    """Lists the lairs, traps, features, loot and stairs that are on the map but out of view."""
    return list(_elsewhere(view)) if view.on_map and view.party else []
