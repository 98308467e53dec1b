"""Sizes a level's rooms, places them on their plots and draws their floors, in the manner of each build."""

from collections.abc import Iterator, Mapping
from itertools import accumulate, product

from greenhack_tui.model.content.dungeons import Build, Masonry, RoomKind, RoomShape
from greenhack_tui.model.grid import Square, around, distance
from greenhack_tui.model.places import Room, Tile
from greenhack_tui.referee.generation.level_network import Plot, plots_of
from greenhack_tui.referee.generation.seeded_random import Chance

PLOT = 12, 9
_BETWEEN = 3
"""The fewest squares between two rooms: a door, a square of passage and a door."""
_WELL_ROOM, _CABIN = (7, 7), (11, 4)
Lines = tuple[list[int], list[int]]
"""The columns and the rows that divide the plots, with the map's edges."""


def size_of(chance: Chance, build: Build, kind: RoomKind, *, is_well: bool) -> Square:
    if kind.drawing:
        return len(kind.drawing[0]), len(kind.drawing)
    if is_well:
        return _WELL_ROOM
    if build is Build.SHIP:
        return _CABIN
    if build is Build.TOWER:
        return 7 if kind.shape is RoomShape.PILLARS else chance.between(5, 6), 5
    roomy = build is Build.CAVES or kind.shape in (RoomShape.PILLARS, RoomShape.ROUND)
    return chance.between(7 if roomy else 5, PLOT[0] - _BETWEEN), chance.between(5 if roomy else 4, PLOT[1] - _BETWEEN)


def _is_packed(masonry: Masonry) -> bool:
    return masonry.build in (Build.TOWER, Build.SHIP)


def lines_between(masonry: Masonry, sizes: Mapping[Plot, Square]) -> Lines:
    """Divides the map into plots. A tower's and a ship's are no bigger than their rooms need."""

    def span(axis: int, number: int) -> int:
        if not _is_packed(masonry):
            return PLOT[axis]
        return max((size[axis] for plot, size in sizes.items() if plot[axis] == number), default=0) + _BETWEEN

    columns, rows = ([0, *accumulate(span(axis, n) for n in range(plots_of(masonry)[axis]))] for axis in (0, 1))
    return columns, rows


def corner_of(chance: Chance, masonry: Masonry, lines: Lines, plot: Plot, size: Square) -> Square:
    """Places a room on its plot: anywhere, or in a tower or a ship, as near the middle of the map as it can be."""

    def start(axis: int) -> int:
        first, last = lines[axis][plot[axis]] + 2, lines[axis][plot[axis] + 1] - 1 - size[axis]
        if not _is_packed(masonry):
            return chance.between(first, last)
        return max(first, min(last, (lines[axis][-1] + 1 - size[axis]) // 2))

    return start(0), start(1)


def floor_of(chance: Chance, masonry: Masonry, room: Room, kind: RoomKind) -> dict[Square, str]:
    (left, top), (width, height) = room.corner, room.size
    if kind.drawing:
        return {(x, y): kind.drawing[y - top][x - left] for x, y in room.inside}
    right, bottom = left + width - 1, top + height - 1
    tiles: dict[Square, str] = dict.fromkeys(room.inside, Tile.FLOOR)
    if kind.shape is RoomShape.PILLARS:
        columns = [x for inset in range(1, width // 2, 2) for x in (left + inset, right - inset)]
        # A cabin is too narrow for two rows.
        rows = (top + 1,) if masonry.build is Build.SHIP else (top + 1, bottom - 1)
        return tiles | dict.fromkeys(product(columns, rows), Tile.PILLAR)
    if kind.shape in (RoomShape.POOL, RoomShape.RUBBLE):
        heart, tile = chance.pick(room.inside), Tile.WATER if kind.shape is RoomShape.POOL else Tile.RUBBLE
        tiles.update({at: tile for at in room.inside if distance(at, heart) + 2 * chance.fraction() < 3.2})
    if masonry.ragged or kind.shape is RoomShape.ROUND or masonry.build is Build.TOWER:
        tiles.update(dict.fromkeys(_cut_corners(chance, masonry, room), Tile.WALL))
    return tiles


def _cut_corners(chance: Chance, masonry: Masonry, room: Room) -> Iterator[Square]:
    (left, top), (width, height) = room.corner, room.size
    for x, y in product((left, left + width - 1), (top, top + height - 1)):
        bite = chance.between(1, (width - 1) // 2) if masonry.ragged else 1
        yield from ((x + (along if x == left else -along), y) for along in range(bite))
        if masonry.build is Build.CAVES and bite > 1:
            yield x, y + (1 if y == top else -1)


def well_floor(room: Room) -> dict[Square, str]:
    """Draws a round gallery with a well in its middle."""
    (left, top), (width, height) = room.corner, room.size
    corners = product((left, left + width - 1), (top, top + height - 1))
    well = dict.fromkeys([room.middle, *around(room.middle)], Tile.PIT)
    return {**dict.fromkeys(room.inside, Tile.FLOOR), **dict.fromkeys(corners, Tile.WALL), **well}
