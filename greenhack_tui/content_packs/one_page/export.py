"""The JSON that the One Page Dungeon generator exports, and its limits."""

from collections.abc import Iterator
from enum import IntEnum
from math import floor
from typing import Any

import msgspec

from greenhack_tui.content_packs.faults import Place
from greenhack_tui.content_packs.merging import Tables
from greenhack_tui.model.drawing import LARGEST_MAP, LARGEST_ROOM
from greenhack_tui.model.grid import Square
from greenhack_tui.model.values import Value

_MOST_ROOMS, _MOST_OF_ANYTHING = 99, 1000


class DoorType(IntEnum):
    """Any other is an open way."""

    DOOR = 1
    WAY_OUT = 3
    PORTCULLIS = 4
    GATE = 5
    SECRET = 6
    STEEL = 7
    STAIRS_DOWN = 8
    STEPS = 9


class _Part(Value, forbid_unknown_fields=False):
    """The generator writes more than is read."""


class Point(_Part):
    x: float
    y: float

    @property
    def square(self) -> Square:
        return floor(self.x), floor(self.y)


class Rect(_Part):
    x: int
    y: int
    w: int
    h: int
    rotunda: bool | None = False
    ending: bool | None = False

    @property
    def is_room(self) -> bool:
        return min(self.w, self.h) > 1

    @property
    def squares(self) -> Iterator[Square]:
        return ((x, y) for x in range(self.x, self.x + self.w) for y in range(self.y, self.y + self.h))

    def away(self, at: Point) -> float:
        return max(self.x - at.x, at.x - self.x - self.w, self.y - at.y, at.y - self.y - self.h)


class Door(_Part):
    x: int
    y: int
    type: int = 0
    dir: Point = Point(0, 0)
    """The way that it leads, away from the entrance."""


class Note(_Part):
    text: str
    pos: Point


class Export(_Part):
    rects: tuple[Rect, ...]
    doors: tuple[Door, ...]
    title: str = "A dungeon"
    story: str = ""
    notes: tuple[Note, ...] = ()
    columns: tuple[Point, ...] = ()
    water: tuple[Point, ...] = ()


def _with_text(data: Any) -> Any:
    """Returns the data with a string wherever text belongs, since an edited file may have a number or null there."""
    if not isinstance(data, dict):
        return data
    texts = {name: "" if data[name] is None else str(data[name]) for name in ("title", "story", "text") if name in data}
    notes = {"notes": list(map(_with_text, data["notes"]))} if isinstance(data.get("notes"), list) else {}
    return {**data, **texts, **notes}


def read_export(data: Tables, place: Place) -> Export | None:
    """Returns the export; or records a fault and returns None."""
    try:
        export = msgspec.convert(_with_text(data), Export, strict=False)
        for point in (
            *export.columns,
            *export.water,
            *(note.pos for note in export.notes),
            *(door.dir for door in export.doors),
        ):
            _ = floor(2 * point.x), floor(2 * point.y)
    except (msgspec.ValidationError, ValueError, OverflowError) as error:
        cause = error if isinstance(error, msgspec.ValidationError) else "a position is not a number"
        place.fault(f"This is not an export of the One Page Dungeon generator: {cause}.")
        return None
    return export if _check_limits(export, place) else None


def _check_limits(export: Export, place: Place) -> bool:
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
