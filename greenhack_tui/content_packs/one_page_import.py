"""Turns an export of the One Page Dungeon generator into an adventure that the referee stocks."""

import re
from collections.abc import Iterator
from math import floor
from typing import Any

from cattrs import BaseValidationError, Converter, transform_error

from greenhack_tui.content_packs.faults import Place
from greenhack_tui.content_packs.merging import Tables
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
    def is_room(self) -> bool:
        return min(self.w, self.h) > 1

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
    return export if _check_limits(export, place) else None


def _check_limits(export: _Export, place: Place) -> bool:
    """Reports an export that has no room or is too large, and returns whether it can be used."""
    rects = export.rects
    rooms = [each for each in rects if each.is_room]
    spans = [
        (min(x for x, _ in each), max(x + size for x, size in each))
        for each in ([(r.x, r.w) for r in rects], [(r.y, r.h) for r in rects])
        if each
    ]
    if not rooms or any(min(each.w, each.h) < 1 for each in rects):
        (place / "rects").fault("It needs a room, and every rect a w and an h of 1 or more.")
    elif (
        any(high - low > LARGEST_MAP - 2 for low, high in spans)
        or sum(each.w * each.h for each in rects) > LARGEST_MAP**2
    ):
        (place / "rects").fault(f"The map may be up to {LARGEST_MAP} squares each way.")
    elif any(max(each.w, each.h) > LARGEST_ROOM for each in rooms):
        (place / "rects").fault(f"A room may be up to {LARGEST_ROOM} squares each way.")
    elif len(rooms) > _MOST_ROOMS or max(map(len, (export.doors, export.notes, export.columns))) > _MOST_OF_ANYTHING:
        place.fault(f"It may have up to {_MOST_ROOMS} rooms, and {_MOST_OF_ANYTHING} doors, notes or columns.")
    else:
        return True
    return False


def _round_off_rotundas(cells: dict[Square, str], rooms: list[_Rect], inside: set[Square]) -> None:
    """Removes the corners of round rooms, except beside a passage."""
    by_a_way = {near for square in cells.keys() - inside for near in around(square)}
    for room in (each for each in rooms if each.rotunda):
        across, down = room.x + (room.w - 1) / 2, room.y + (room.h - 1) / 2
        for x, y in set(room.squares) - by_a_way:
            if ((x - across) / room.w) ** 2 + ((y - down) / room.h) ** 2 > 0.26:
                cells.pop((x, y), None)


def _cells(export: _Export, rooms: list[_Rect]) -> dict[Square, str]:
    """Returns the tile of each square. Ways out other than the first, and stairs to nowhere, become rubble."""
    cells: dict[Square, str] = {square: Tile.FLOOR for rect in export.rects for square in rect.squares}
    cells |= {point.square: Tile.WATER for point in export.water if point.square in cells}
    doors = {(door.x, door.y): door.type for door in export.doors if (door.x, door.y) in cells}
    inside = {square for room in rooms for square in room.squares}
    _round_off_rotundas(cells, rooms, inside)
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
    """Whether the floor around a square stays connected without it."""
    near = {at for at in around(square) if cells.get(at, Tile.PILLAR) != Tile.PILLAR}
    joined = set(sorted(near)[:1])
    for _ in near:
        joined |= {at for each in joined for at in around(each) if at in near}
    return joined == near


def _room_name(rect: _Rect, cells: dict[Square, str]) -> str:
    area = rect.w * rect.h
    words = ["The last" if rect.ending else "A"]
    if sum(cells.get(at) == Tile.WATER for at in rect.squares) * 2 > area:
        words.append("flooded")
    elif any(cells.get(at) == Tile.PILLAR for at in rect.squares):
        words.append("pillared")
    if rect.rotunda:
        words.append("rotunda")
    elif max(rect.w, rect.h) >= 2 * min(rect.w, rect.h):
        words.append("gallery")
    elif area >= 30:
        words.append("hall")
    else:
        words.append("chamber" if area >= 12 else "cell")
    return " ".join(words)


def _room(rect: _Rect, notes: str, cells: dict[Square, str], content: Content) -> dict[str, Any]:
    named = [
        key for key, kind in content.wares.items() if re.search(rf"\b{re.escape(kind.name)}s?\b", notes, re.IGNORECASE)
    ]
    fallen = " That way has fallen in." if "rear entrance" in notes else ""
    return {
        "name": _room_name(rect, cells),
        "text": (notes + fallen)[:LONGEST_TEXT],
        "stronghold": rect.ending,
        "treasure": _NOTED_SILVER if _RICHES.search(notes) else 0,
        "items": named[:3],
    }


def _text(cells: dict[Square, str], left: int, top: int) -> str:
    right, bottom = (max(square[axis] for square in cells) + 2 for axis in (0, 1))
    return "\n".join("".join(cells.get((x, y), Tile.WALL) for x in range(left, right)) for y in range(top, bottom))


def _reveal_unfindable_doors(cells: dict[Square, str], keys: Tables, left: int, top: int) -> None:
    """Makes a plain door of each secret one that could never be found from its near side."""
    outline = Floor(
        "",
        rooms={number: KeyedRoom(corner=key["corner"], size=key["size"]) for number, key in keys.items()},
    )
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


def _theme(export: _Export) -> str:
    said = (export.title.lower(), export.story.lower())
    return next((key for text in said for key, words in _THEMES.items() if re.search(rf"\b({words})", text)), "keep")


def adventure_from(data: Tables, content: Content, place: Place) -> Tables | None:
    """Converts an export to an adventure's tables; or records a fault and returns None."""
    if not (export := _read(data, place)):
        return None
    rooms = [rect for rect in export.rects if rect.is_room]
    cells, keys = _cells(export, rooms), {}
    left, top = min(rect.x for rect in export.rects) - 1, min(rect.y for rect in export.rects) - 1
    noted = [(min(rooms, key=lambda room: room.away(note.pos)), note.text) for note in export.notes]
    for number, rect in enumerate(rooms, 1):
        notes = " ".join(text for room, text in noted if room is rect)[:LONGEST_TEXT]
        where: Tables = {"corner": (rect.x - left + 1, rect.y - top + 1), "size": (rect.w, rect.h)}
        keys[str(number)] = _room(rect, notes, cells, content) | where
    _reveal_unfindable_doors(cells, keys, left, top)
    for rect, key in zip(rooms, keys.values(), strict=True):
        if any(cells.get(near) == "S" for at in rect.squares for near in around(at)):
            key["text"] = f"{key['text'][: LONGEST_TEXT - len(_DRAUGHT) - 1]} {_DRAUGHT}".strip()
    level = {"map": _text(cells, left, top), "rooms": keys, "stock": True, "danger": 2 if len(rooms) < 22 else 3}
    return {
        "adventure": {
            "title": export.title.strip()[:80] or "A dungeon",
            "story": export.story[:LONGEST_TEXT],
            "theme": _theme(export),
            "days": 3 + len(rooms) // 30,
        },
        "levels": [level],
    }
