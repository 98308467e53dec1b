"""Text maps, as adventures and the test scenarios draw them."""

import re
from collections import deque
from collections.abc import Container, Iterator, Mapping
from itertools import islice
from textwrap import dedent

from greenhack_tui.model.content.adventure import Floor, room_kind
from greenhack_tui.model.grid import Square, around
from greenhack_tui.model.places import Door, DoorState, Layout, Plan, Room, Tile
from greenhack_tui.model.values import Value, evolve

DOORS = {"+": DoorState.SHUT, "=": DoorState.LOCKED, "S": DoorState.SECRET, "'": DoorState.OPEN}
LARGEST_MAP, LARGEST_ROOM = 160, 30
"""Squares, each way."""
_TILES = frozenset(Tile)


class Drawing(Value):
    rows: tuple[str, ...]
    doors: tuple[Door, ...]
    letters: Mapping[Square, str]
    numbers: Mapping[Square, str]
    strays: Mapping[Square, str]
    """Marks that mean nothing."""


def lines_of(text: str) -> list[str]:
    return [line.rstrip() for line in dedent("\n".join(text.replace("\xa0", " ").splitlines())).strip("\n").split("\n")]


def read_drawing(text: str, letters: Container[str], border: int = 0) -> Drawing:
    """Parses a text map. Blank is rock. Doors, `letters` and numbers stand on floor."""
    lines = [""] * border + [" " * border + line for line in lines_of(text)] + [""] * border
    width = max(map(len, lines)) + border
    rows, doors, placed, numbers, strays = [], list[Door](), {}, dict[Square, str](), {}
    for y, line in enumerate(lines):
        numbers |= {(each.start(), y): each[0] for each in re.finditer("[0-9]+", line)}
        row = ""
        for x, mark in enumerate(line.ljust(width).replace(" ", Tile.WALL)):
            if mark in letters:
                placed[x, y] = mark
            elif mark in DOORS:
                doors.append(Door((x, y), DOORS[mark], len(doors)))
            elif mark not in _TILES and mark not in "0123456789":
                strays[x, y] = mark
            row += mark if mark in _TILES and mark not in letters else Tile.FLOOR
        rows.append(row)
    return Drawing(tuple(rows), tuple(doors), placed, numbers, strays)


def _chamber(drawing: Drawing, start: Square) -> Iterator[Square]:
    """The squares around one, as far as a door or a gap that is one square wide."""
    doors, rows = {door.at for door in drawing.doors}, drawing.rows

    def is_open(at: Square) -> bool:
        return rows[at[1]][at[0]] != Tile.WALL and at not in doors

    def is_wide(x: int, y: int) -> bool:
        return is_open((x, y)) and any(
            all(map(is_open, ((x + dx, y), (x, y + dy), (x + dx, y + dy)))) for dx in (-1, 1) for dy in (-1, 1)
        )

    found, todo = {start}, [start]
    while todo:
        yield (at := todo.pop())
        near = [
            each
            for each in around(at)
            if each not in found and (each[0] == at[0] or each[1] == at[1]) and is_wide(*each)
        ]
        found.update(near)
        todo += near


def drawing_of(floor: Floor) -> Drawing:
    """Parses a floor's map within a border of rock, so that the map's own corner is (1, 1)."""
    return read_drawing(floor.map, floor.key, border=1)


def rooms_in(drawing: Drawing, floor: Floor, depth: int) -> Iterator[Room]:
    """Yields the floor's keyed rooms, each with its number for an id."""
    marked = {number: at for at, number in drawing.numbers.items()}
    for number, keyed in floor.rooms.items():
        if keyed.corner and keyed.size:
            corner, size = keyed.corner, keyed.size
        elif number in marked:
            # One square more shows that it is too big.
            xs, ys = zip(*islice(_chamber(drawing, marked[number]), LARGEST_ROOM**2 + 1), strict=True)
            corner, size = (min(xs), min(ys)), (max(xs) - min(xs) + 1, max(ys) - min(ys) + 1)
        else:
            continue
        yield Room(int(number), room_kind(depth, number), corner, size)


def drawn(floor: Floor, depth: int) -> tuple[Drawing, Layout]:
    drawing = drawing_of(floor)
    plan = Plan(drawing.rows, tuple(rooms_in(drawing, floor, depth)))
    return drawing, Layout(plan, _paired(plan, drawing.doors))


def corridors_in(floor: Floor, depth: int) -> dict[Square, str]:
    """Maps each square of a keyed corridor to its number. One ends at a room, at a door, or where another is nearer."""
    drawing, layout = drawn(floor, depth)
    plan = layout.plan
    found = {at: number for at, number in drawing.numbers.items() if number in floor.corridors}
    todo = deque(found)
    while todo:
        at = todo.popleft()
        for near in plan.neighbours.get(at, ()):
            in_a_room = near in plan.room_at and plan.room_at[near].holds(near)
            if not (near in found or near in layout.door_at or in_a_room):
                found[near] = found[at]
                todo.append(near)
    return found


def _paired(plan: Plan, doors: tuple[Door, ...]) -> tuple[Door, ...]:
    """Gives secret doors on one passage the same `passage`, since none can be found from the passage's side."""
    passages: dict[Square, int] = {}
    doorless = Layout(plan)
    for door in (each for each in doors if each.state is DoorState.SECRET and each.at not in passages):
        flood = doorless.flood(door.at, lambda at: None if at in plan.room_at and plan.room_at[at].holds(at) else 1)
        passages |= {at: door.passage for at, _ in flood}
    return tuple(evolve(each, passage=passages.get(each.at, each.passage)) for each in doors)


def reachable(layout: Layout) -> set[Square]:
    """The squares reachable from the stairs up. Locks can be forced, and secret doors found."""
    plan = layout.plan
    reached = {plan.landmarks[Tile.STAIRS_UP]}
    todo = list(reached)
    while todo:
        at = todo.pop()
        for near in plan.neighbours[at]:
            if near not in reached:
                reached.add(near)
                todo.append(near)
    return reached
