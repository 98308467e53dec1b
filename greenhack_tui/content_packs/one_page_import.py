"""Turns an export of the One Page Dungeon generator into an adventure that the referee stocks."""

import re
from collections.abc import Iterator
from math import floor
from typing import Any

from cattrs import BaseValidationError, Converter, transform_error

from greenhack_tui.content_packs.faults import Place
from greenhack_tui.content_packs.loading import Tables
from greenhack_tui.content_packs.type_checks import LONGEST_TEXT
from greenhack_tui.model.content import Content
from greenhack_tui.model.content.adventure import Floor, KeyedRoom
from greenhack_tui.model.drawing import LARGEST_MAP, LARGEST_ROOM, drawn, reachable
from greenhack_tui.model.grid import Square, around, distance
from greenhack_tui.model.places import Tile
from greenhack_tui.model.values import evolve, frozen

_WAY_OUT, _STAIRS_DOWN = 3, 8
_MARKS = {1: "+", 4: "=", 5: "+", 6: "S", 7: "="}
"""By a door's type. Any other is an open way."""
_MOST_ROOMS, _MOST_OF_ANYTHING, _PASSES = 99, 1000, 3
_THEMES = {
    "barrow": "tomb|crypt|barrow|catacomb|sepulch|mausoleum|grave",
    "mine": "mine|cave|den|lair|warren|pit",
    "abbey": "temple|abbey|shrine|monastery|chapel|sanctum|library|archive|observatory|academy",
    "keep": "keep|castle|fort|prison|dungeon|citadel|stronghold|vault",
    "manor": "manor|mansion|palace|house|hall|asylum",
}
_RICHES = re.compile(
    r"\b(gold|gems?|jewel|chest|coffer|coins?|treasure|silver|statuette|idol|ring|crown)", re.IGNORECASE
)
_NOTED_SILVER = 60
_DRAUGHT = "The flame leans toward a blank wall."


@frozen
class _Point:
    x: float
    y: float

    @property
    def square(self) -> Square:
        return floor(self.x), floor(self.y)


@frozen
class _Rect:
    x: int
    y: int
    w: int
    h: int
    rotunda: bool = False
    ending: bool = False

    @property
    def squares(self) -> Iterator[Square]:
        return ((x, y) for x in range(self.x, self.x + self.w) for y in range(self.y, self.y + self.h))

    def away(self, at: _Point) -> float:
        return max(self.x - at.x, at.x - self.x - self.w, self.y - at.y, at.y - self.y - self.h)


@frozen
class _Door:
    x: int
    y: int
    type: int = 0


@frozen
class _Note:
    text: str
    pos: _Point


@frozen
class _Export:
    rects: tuple[_Rect, ...]
    doors: tuple[_Door, ...]
    title: str = "A dungeon"
    story: str = ""
    notes: tuple[_Note, ...] = ()
    columns: tuple[_Point, ...] = ()
    water: tuple[_Point, ...] = ()


def _read(data: Tables, place: Place) -> _Export | None:
    converter = Converter()
    converter.register_structure_hook(str, lambda text, _: "" if text is None else str(text))
    try:
        export = converter.structure(data, _Export)
        for point in (*export.columns, *export.water, *(note.pos for note in export.notes)):
            _ = point.square
    except (BaseValidationError, ValueError, OverflowError) as error:
        causes = transform_error(error) if isinstance(error, BaseValidationError) else ["a position is not a number"]
        place.fault(f"This is not an export of the One Page Dungeon generator: {'; '.join(causes[:5])}.")
        return None
    rects = export.rects
    spans = [
        (min(x for x, _ in each), max(x + size for x, size in each))
        for each in ([(r.x, r.w) for r in rects], [(r.y, r.h) for r in rects])
        if each
    ]
    if not any(min(each.w, each.h) > 1 for each in rects) or any(min(each.w, each.h) < 1 for each in rects):
        (place / "rects").fault("It needs a room, and every rect a w and an h of 1 or more.")
    elif (
        any(high - low > LARGEST_MAP - 2 for low, high in spans)
        or sum(each.w * each.h for each in rects) > LARGEST_MAP**2
    ):
        (place / "rects").fault(f"The map may be up to {LARGEST_MAP} squares each way.")
    elif any(min(each.w, each.h) > 1 and max(each.w, each.h) > LARGEST_ROOM for each in rects):
        (place / "rects").fault(f"A room may be up to {LARGEST_ROOM} squares each way.")
    elif (
        sum(min(each.w, each.h) > 1 for each in rects) > _MOST_ROOMS
        or max(map(len, (export.doors, export.notes, export.columns))) > _MOST_OF_ANYTHING
    ):
        place.fault(f"It may have up to {_MOST_ROOMS} rooms, and {_MOST_OF_ANYTHING} doors, notes or columns.")
    else:
        return export
    return None


def _cells(export: _Export, rooms: list[_Rect]) -> dict[Square, str]:
    """Ways out other than the first, and stairs to nowhere, have fallen in."""
    cells: dict[Square, str] = {square: Tile.FLOOR for rect in export.rects for square in rect.squares}
    cells |= {point.square: Tile.WATER for point in export.water if point.square in cells}
    doors = {(door.x, door.y): door.type for door in export.doors if (door.x, door.y) in cells}
    inside = {square for room in rooms for square in room.squares}
    by_a_way = {near for square in cells.keys() - inside for near in around(square)}
    for room in (each for each in rooms if each.rotunda):
        across, down = room.x + (room.w - 1) / 2, room.y + (room.h - 1) / 2
        for x, y in set(room.squares) - by_a_way:
            if ((x - across) / room.w) ** 2 + ((y - down) / room.h) ** 2 > 0.26:
                cells.pop((x, y), None)
    for square in (point.square for point in export.columns):
        if square in inside and square in cells and _is_spare(cells, square):
            cells[square] = Tile.PILLAR
    cells |= {
        at: Tile.RUBBLE if kind in (_WAY_OUT, _STAIRS_DOWN) else _MARKS.get(kind, cells[at])
        for at, kind in doors.items()
    }
    ways_in = [at for at, kind in doors.items() if kind == _WAY_OUT]
    cells[min(ways_in or inside & cells.keys(), key=lambda at: (distance(at, (0, 0)), at))] = Tile.STAIRS_UP
    return cells


def _is_spare(cells: dict[Square, str], square: Square) -> bool:
    """Whether all that touches it is still joined up without it."""
    near = {at for at in around(square) if cells.get(at, Tile.PILLAR) != Tile.PILLAR}
    joined = set(sorted(near)[:1])
    for _ in near:
        joined |= {at for each in joined for at in around(each) if at in near}
    return joined == near


def _room(rect: _Rect, notes: str, cells: dict[Square, str], content: Content) -> dict[str, Any]:
    area, long = rect.w * rect.h, max(rect.w, rect.h) >= 2 * min(rect.w, rect.h)
    flooded = sum(cells.get(at) == Tile.WATER for at in rect.squares) * 2 > area
    pillared = any(cells.get(at) == Tile.PILLAR for at in rect.squares)
    noun = (
        "rotunda"
        if rect.rotunda
        else "gallery"
        if long
        else "hall"
        if area >= 30
        else "chamber"
        if area >= 12
        else "cell"
    )
    named = [
        key for key, kind in content.wares.items() if re.search(rf"\b{re.escape(kind.name)}s?\b", notes, re.IGNORECASE)
    ]
    fallen = " That way has fallen in." * bool(re.search(r"rear entrance", notes))
    return {
        "name": f"{'The last' if rect.ending else 'A'} {'flooded ' if flooded else 'pillared ' * pillared}{noun}",
        "text": (notes + fallen)[:LONGEST_TEXT],
        "stronghold": rect.ending,
        "treasure": _NOTED_SILVER * bool(_RICHES.search(notes)),
        "items": named[:3],
    }


def _text(cells: dict[Square, str], left: int, top: int) -> str:
    right, bottom = (max(square[axis] for square in cells) + 2 for axis in (0, 1))
    return "\n".join("".join(cells.get((x, y), Tile.WALL) for x in range(left, right)) for y in range(top, bottom))


def adventure_from(data: Tables, content: Content, place: Place) -> Tables | None:
    if not (export := _read(data, place)):
        return None
    rooms = [rect for rect in export.rects if min(rect.w, rect.h) > 1]
    cells, keys = _cells(export, rooms), {}
    left, top = min(rect.x for rect in export.rects) - 1, min(rect.y for rect in export.rects) - 1
    noted = [(min(rooms, key=lambda room: room.away(note.pos)), note.text) for note in export.notes]
    for number, rect in enumerate(rooms, 1):
        notes = " ".join(text for room, text in noted if room is rect)[:LONGEST_TEXT]
        where: Tables = {"corner": (rect.x - left + 1, rect.y - top + 1), "size": (rect.w, rect.h)}
        keys[str(number)] = _room(rect, notes, cells, content) | where
    outline = Floor(
        "",
        rooms={number: KeyedRoom(corner=key["corner"], size=key["size"]) for number, key in keys.items()},
    )
    # A secret door that could never be found from its near side becomes a plain one.
    for passes_left in reversed(range(_PASSES)):
        reached = {
            (x + left - 1, y + top - 1) for x, y in reachable(drawn(evolve(outline, map=_text(cells, left, top)), 1)[1])
        }
        unfound = [
            at
            for at, mark in cells.items()
            if mark == "S" and at not in reached and not (passes_left and reached.isdisjoint(around(at)))
        ]
        if not unfound:
            break
        cells |= dict.fromkeys(unfound, "+")
    for rect, key in zip(rooms, keys.values(), strict=True):
        if any(cells.get(near) == "S" for at in rect.squares for near in around(at)):
            key["text"] = f"{key['text'][: LONGEST_TEXT - len(_DRAUGHT) - 1]} {_DRAUGHT}".strip()
    said = (export.title.lower(), export.story.lower())
    theme = next((key for text in said for key, words in _THEMES.items() if re.search(rf"\b({words})", text)), "keep")
    level = {"map": _text(cells, left, top), "rooms": keys, "stock": True, "danger": 2 if len(rooms) < 22 else 3}
    return {
        "adventure": {
            "title": export.title.strip()[:80] or "A dungeon",
            "story": export.story[:LONGEST_TEXT],
            "theme": theme,
            "days": 3 + len(rooms) // 30,
        },
        "levels": [level],
    }
