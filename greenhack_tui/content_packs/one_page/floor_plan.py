"""Lays an export's cells out as squares, with its water, doors, steps and columns."""

from collections.abc import Collection, Iterator
from itertools import product

from greenhack_tui.content_packs.one_page.export import Door, DoorType, Export, Point, Rect
from greenhack_tui.model.drawing import LARGEST_MAP, LARGEST_ROOM
from greenhack_tui.model.grid import Square, around, distance
from greenhack_tui.model.places import SOLID, Tile
from greenhack_tui.model.values import evolve

SECRET_MARK = "S"
_MARKS: dict[int, str] = {DoorType.DOOR: "+", DoorType.GATE: "+", DoorType.PORTCULLIS: "=", DoorType.STEEL: "="}
_ROUND = 0.26
"""The square of a rotunda's radius, as a share of its width, with a little to spare."""


class _Axis:
    """The squares along one axis: one for each cell, and one for each widened line between two cells."""

    def __init__(self, spans: list[range], lines: Collection[int]) -> None:
        low, high = min(each.start for each in spans), max(each.stop for each in spans)
        self.halves = [half for half in range(2 * low + 1, 2 * high) if half % 2 or half // 2 in lines]
        """Where each square's middle is, in half cells."""

    def square(self, position: float) -> int:
        """Returns the square nearest to a position in cells. The map's wall is square 0."""
        return 1 + min(range(len(self.halves)), key=lambda index: abs(self.halves[index] - 2 * position))

    def span(self, start: int, cells: int) -> tuple[int, int]:
        """Returns the first square of a run of cells, and how many squares it has."""
        first = self.square(start + 0.5)
        return first, self.square(start + cells - 0.5) - first + 1

    def cells(self, square: int) -> set[int]:
        """Returns the cell that a square is, or the two that it lies between."""
        half = self.halves[square - 1]
        return {half // 2, (half - 1) // 2}


def _axis(spans: list[range], pillared: list[range]) -> _Axis:
    """Widens the lines that cross rooms with columns, unless that would make the map or a room too large."""
    wide = _Axis(spans, {line for each in pillared for line in each[1:]})
    longest = max(wide.span(each.start, len(each))[1] for each in spans if len(each) <= LARGEST_ROOM)
    return wide if len(wide.halves) <= LARGEST_MAP - 2 and longest <= LARGEST_ROOM else _Axis(spans, ())


def _across(rects: list[Rect]) -> list[range]:
    return [range(each.x, each.x + each.w) for each in rects]


def _down(rects: list[Rect]) -> list[range]:
    return [range(each.y, each.y + each.h) for each in rects]


class FloorPlan:
    """An export's map. `marks` has each square that is not rock, and `rooms` are measured in squares."""

    def __init__(self, export: Export) -> None:
        rects = list(export.rects)
        self._rooms = [rect for rect in rects if rect.is_room]
        pillared = [room for room in self._rooms if any(room.away(each) < 0 for each in export.columns)]
        self._x, self._y = _axis(_across(rects), _across(pillared)), _axis(_down(rects), _down(pillared))
        self.rooms = [self._in_squares(room) for room in self._rooms]
        self._inside = {square for room in self.rooms for square in room.squares}
        floor = {cell for rect in rects for cell in rect.squares}
        self.marks = dict(self._ground(floor, {point.square for point in export.water}))
        self._round_off_rotundas()
        self.gates: list[Square] = []
        self.exits: dict[Square, DoorType] = {}
        """The ways out besides the way in."""
        doors = {(door.x, door.y): door for door in export.doors if (door.x, door.y) in floor}
        self.way_in = self._way_in(list(doors.values()))
        for door in doors.values():
            self._hang(door)
        self.marks[self.way_in] = Tile.STAIRS_UP
        self._raise_columns(export.columns)

    def square(self, point: Point) -> Square:
        return self._x.square(point.x), self._y.square(point.y)

    def room_at(self, point: Point) -> int:
        """Returns the index of the room nearest to a point of the export."""
        return min(range(len(self._rooms)), key=lambda index: self._rooms[index].away(point))

    def text(self) -> str:
        columns, rows = range(len(self._x.halves) + 2), range(len(self._y.halves) + 2)
        return "\n".join("".join(self.marks.get((x, y), Tile.WALL) for x in columns) for y in rows)

    def reached(self, shut: Collection[Square]) -> list[int]:
        """Lists the rooms that can be reached without passing those squares, by index, nearest first."""
        found, seen = [self.way_in], {self.way_in, *shut}
        for at in found:
            near = [each for each in around(at) if each not in seen and self.marks.get(each, Tile.WALL) not in SOLID]
            seen.update(near)
            found += near
        owners = {square: index for index, room in enumerate(self.rooms) for square in room.squares}
        return list(dict.fromkeys(owners[at] for at in found if at in owners))

    def free_square(self, room: int, near: Square) -> Square | None:
        """Returns the nearest square of a room that has nothing on it. It prefers dry floor clear of the doorways."""
        free = [at for at in self.rooms[room].squares if self.marks.get(at) in (Tile.FLOOR, Tile.WATER)]
        if len(free) <= 2:
            return None
        return min(free, key=lambda at: (self._is_by_a_way(at), self.marks[at] != Tile.FLOOR, distance(at, near)))

    def _in_squares(self, rect: Rect) -> Rect:
        (x, w), (y, h) = self._x.span(rect.x, rect.w), self._y.span(rect.y, rect.h)
        return evolve(rect, x=x, y=y, w=w, h=h)

    def _ground(self, floor: set[Square], water: set[Square]) -> Iterator[tuple[Square, str]]:
        for x, y in product(range(1, len(self._x.halves) + 1), range(1, len(self._y.halves) + 1)):
            cells = set(product(self._x.cells(x), self._y.cells(y)))
            if cells <= floor:
                yield (x, y), Tile.WATER if cells <= water else Tile.FLOOR

    def _is_by_a_way(self, square: Square) -> bool:
        return any(near in self.marks and near not in self._inside for near in around(square))

    def _round_off_rotundas(self) -> None:
        """Removes the corners of round rooms, except beside a passage."""
        for room in (each for each in self.rooms if each.rotunda):
            across, down = room.x + (room.w - 1) / 2, room.y + (room.h - 1) / 2
            for x, y in room.squares:
                outside = ((x - across) / room.w) ** 2 + ((y - down) / room.h) ** 2 > _ROUND
                if outside and not self._is_by_a_way((x, y)):
                    self.marks.pop((x, y), None)

    def _middle(self, door: Door) -> Square:
        return self.square(Point(door.x + 0.5, door.y + 0.5))

    def _way_in(self, doors: list[Door]) -> Square:
        """Returns the way out that is nearest to the origin, where the generator begins; or else a square of floor."""
        ways = [self._middle(door) for door in doors if door.type == DoorType.WAY_OUT]
        origin = self.square(Point(0.5, 0.5))
        return min(ways or self._inside & self.marks.keys(), key=lambda at: (distance(at, origin), at))

    def _doorway(self, door: Door) -> list[Square]:
        """Lists a door's square and the widened lines beside it, from its near side to its far side."""
        x, y = middle = self._middle(door)
        beside = [
            at
            for at in ((x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1))
            if at in self.marks and at not in self._inside and len(self._x.cells(at[0])) + len(self._y.cells(at[1])) > 2
        ]
        return sorted([middle, *beside], key=lambda at: (at[0] - x) * door.dir.x + (at[1] - y) * door.dir.y)

    def _hang(self, door: Door) -> None:
        squares = self._doorway(door)
        if self._middle(door) == self.way_in or self._middle(door) not in self.marks:
            return
        # A door in a room's own wall can be listened at.
        in_a_wall = [at for at in squares if not self._inside.isdisjoint(around(at))]
        at = (in_a_wall or squares)[-1]
        if door.type == DoorType.SECRET:
            self.marks |= dict.fromkeys((squares[0], squares[-1]), SECRET_MARK)
        elif door.type == DoorType.STEPS:
            self.marks |= dict.fromkeys(squares, Tile.STEPS)
        elif door.type in _MARKS:
            self.marks[at] = _MARKS[door.type]
        if at not in self._inside and door.type == DoorType.GATE:
            self.gates.append(at)
        elif at not in self._inside and door.type in (DoorType.WAY_OUT, DoorType.STAIRS_DOWN):
            # With floor on both sides it leads nowhere else, and would block the passage.
            if self._is_spare(self._middle(door)):
                self.exits[self._middle(door)] = DoorType(door.type)
            else:
                self.marks |= dict.fromkeys(squares, Tile.STEPS)

    def _is_spare(self, square: Square) -> bool:
        """Whether the floor around a square stays connected without it."""
        near = {at for at in around(square) if self.marks.get(at, Tile.PILLAR) != Tile.PILLAR}
        joined = set(sorted(near)[:1])
        for _ in near:
            joined |= {at for each in joined for at in around(each) if at in near}
        return joined == near

    def _can_take_a_column(self, at: Square) -> bool:
        x, y = at
        straight = ((x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1))
        before_a_doorway = any(near in self.marks and near not in self._inside for near in straight)
        return self.marks.get(at) in (Tile.FLOOR, Tile.WATER) and not before_a_doorway and self._is_spare(at)

    def _raise_columns(self, columns: tuple[Point, ...]) -> None:
        """Puts each column on its square, or on the nearest in its room that can take it. Half a room stays floor."""
        allowed = [sum(at in self.marks for at in room.squares) // 2 for room in self.rooms]
        for column in columns:
            room, (x, y) = self.room_at(column), self.square(column)
            if not allowed[room] or self._rooms[room].away(column) > 0:
                continue
            nearest = sorted(self.rooms[room].squares, key=lambda at: (at[0] - x) ** 2 + (at[1] - y) ** 2)
            if at := next(filter(self._can_take_a_column, nearest), None):
                self.marks[at] = Tile.PILLAR
                allowed[room] -= 1
