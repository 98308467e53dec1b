"""Checks an adventure's maps against their keys."""

from collections import Counter
from collections.abc import Sequence

from greenhack_tui.content_packs.faults import Place, likely, shown
from greenhack_tui.content_packs.type_checks import Known
from greenhack_tui.model.content import Content
from greenhack_tui.model.content.adventure import Floor
from greenhack_tui.model.content.dungeons import FeatureKind
from greenhack_tui.model.drawing import (
    LARGEST_MAP,
    LARGEST_ROOM,
    Drawing,
    drawing_of,
    drawn,
    lines_of,
    reachable,
    rooms_in,
)
from greenhack_tui.model.foes import foes_among
from greenhack_tui.model.grid import Square
from greenhack_tui.model.places import Layout, Room, Tile
from greenhack_tui.referee.generation.adventure_levels import LARGEST_BAND

MOST_LEVELS = 9
_FEWEST_SQUARES = 12
"""For a party with hirelings to stand on."""
_MOST_STRAYS = 10
_STOOD_ON = (Tile.FLOOR, Tile.WATER, Tile.RUBBLE, Tile.STEPS)
_NUMBERS = frozenset(map(str, range(1, 100)))
_ON_A_SQUARE = ("monsters", "features", "items", "traps", "locks", "people", "scenes")


def _at(square: Square) -> str:
    return f"row {square[1]}, column {square[0]}"


def largest_band(foes: Sequence[str]) -> int:
    """Returns the size of the largest band that these entries can make. Each has been tidied to end in an id."""
    groups = (foes_among(text, {text.split()[-1]: ()}) for text in foes)
    return sum(group.most for group in groups if group)


def feature_on_a_square(kind: str, content: Content) -> FeatureKind | None:
    """Returns the feature that an id in a map's key stands for, if it stands for one."""
    return content.features.get(kind) if content.table_on_a_square(kind) in ("features", "people", "scenes") else None


def check_maps(levels: Sequence[Floor], content: Content, known: Known, place: Place) -> None:
    if not 0 < len(levels) <= MOST_LEVELS:
        (place / "levels").fault(f"There must be 1 to {MOST_LEVELS}, each headed [[levels]].")
        return
    for depth, floor in enumerate(levels, 1):
        here, lines = place / "levels" / depth, lines_of(floor.map)
        odd = [number for number in floor.rooms if number not in _NUMBERS]
        if max(len(lines), *map(len, lines)) > LARGEST_MAP:
            (here / "map").fault(f"It may be up to {LARGEST_MAP} squares each way.")
        elif odd or not floor.rooms:
            (here / "rooms").fault("A level needs rooms, numbered 1 to 99 and headed as in [levels.rooms.1].")
        else:
            drawing = drawing_of(floor)
            has_stairs = _check_marks(floor, drawing, here, deeper=depth < len(levels))
            rooms = _separate_rooms(floor, drawing, depth, here)
            _check_key(floor, drawing, rooms, content, known, here)
            _check_corridors(floor, drawing, rooms or [], here)
            if rooms is not None and _check_room_contents(floor, drawing, rooms, content, here) and has_stairs:
                _check_reachable(drawn(floor, depth)[1], here)


def _check_strays(drawing: Drawing, place: Place, *, key_is_sound: bool) -> None:
    """Reports characters that mean nothing on a map, each at its first square."""
    first_at = {mark: square for square, mark in reversed(list(drawing.strays.items()))}
    for mark, square in list(first_at.items())[:_MOST_STRAYS]:
        if mark == "\t":
            fix = "Use spaces."
        elif mark.isascii() and mark.islower():
            if not key_is_sound:
                continue
            fix = "Add it to [levels.key]."
        else:
            fix = "Floor is . and wall is #."
        place.fault(f"{_at(square)}: {shown(mark)} means nothing. {fix}")


def _check_room_numbers(floor: Floor, drawing: Drawing, place: Place) -> None:
    """Checks that each number on the map has a keyed room, and each keyed room is on the map."""
    at, numbers = place / "map", Counter(drawing.numbers.values())
    unkeyed = [number for number in numbers if number not in floor.rooms and number not in floor.corridors]
    for number, count in numbers.items():
        if number in unkeyed and _NUMBERS.issuperset(floor.corridors):
            at.fault(f"Room {number[:9]} has no key. Add [levels.rooms.{number[:9]}].")
        elif count > 1:
            at.fault(f"{count} rooms are numbered {number}. Give each its own.")
    for number, keyed in floor.rooms.items():
        if bool(keyed.corner) != bool(keyed.size):
            given, lacking = ("corner", "size") if keyed.corner else ("size", "corner")
            (place / "rooms" / number / given).fault(f"It needs {lacking} too.")
        elif number not in numbers and not (keyed.corner or unkeyed):
            (place / "rooms" / number).fault(f"It is not on the map. Write {number} on its floor.")


def _check_corridors(floor: Floor, drawing: Drawing, rooms: list[Room], place: Place) -> None:
    marked = {number: square for square, number in drawing.numbers.items()}
    for number in floor.corridors:
        at = place / "corridors" / number
        if number not in _NUMBERS or number in floor.rooms:
            at.fault("A corridor needs a number from 1 to 99 that no room has.")
        elif number not in marked:
            if not (place / "map").is_faulty:
                at.fault(f"It is not on the map. Write {number} in its passage.")
        elif room := next((each for each in rooms if each.holds(marked[number])), None):
            at.fault(f"Its number is in room {room.id}. Write it in a passage.")


def _check_marks(floor: Floor, drawing: Drawing, place: Place, *, deeper: bool) -> bool:
    """Checks a level's marks, shrine and wanderers, and returns whether it has exactly one way in."""
    at, marks = place / "map", Counter("".join(drawing.rows))
    key_is_lost = (place / "key").is_faulty or (place.is_faulty and not floor.key)
    _check_strays(drawing, at, key_is_sound=all(map(_is_key_letter, floor.key)) and not key_is_lost)
    _check_room_numbers(floor, drawing, place)
    if marks[Tile.STAIRS_UP] != 1:
        at.fault(f"It needs one < for the way in, and has {marks[Tile.STAIRS_UP]}.")
    if marks[Tile.STAIRS_DOWN] != deeper:
        at.fault("It needs one > for the stairs to the next level." if deeper else "The last level can have no >.")
    if marks[Tile.SPRING] > 1 or marks[Tile.BEYOND]:
        at.fault("A level can have one spring, {, and no `.")
    if sum(bool(keyed.shrine) for keyed in floor.rooms.values()) > 1:
        (place / "rooms").fault("A level can have one shrine.")
    if floor.wanderers and not floor.wandering:
        (place / "wanderers").fault("They never come, with `wandering = false`. Take out one or the other.")
    if not all(0 < largest_band(band) <= LARGEST_BAND for band in floor.wanderers):
        (place / "wanderers").fault(f"Each band is a list of 1 to {LARGEST_BAND} monsters.")
    return marks[Tile.STAIRS_UP] == 1


def _is_key_letter(letter: str) -> bool:
    return len(letter) == 1 and letter.isascii() and letter.islower() and letter != Tile.COVER


def _check_key(
    floor: Floor, drawing: Drawing, rooms: list[Room] | None, content: Content, known: Known, place: Place
) -> None:
    things = [*content.items, *(key for kind in _ON_A_SQUARE for key in known[kind])]
    inside = {square for room in rooms or () for square in room.inside}
    for letter, kind in floor.key.items():
        at = place / "key" / letter
        squares = [square for square, each in drawing.letters.items() if each == letter]
        if not _is_key_letter(letter):
            at.fault("A key is one letter from a to z, but not n, which is low cover.")
        elif kind not in things:
            at.fault(
                f"{shown(kind)} is no monster, feature, item or trap, and no lock, person or scene. "
                + likely(kind, things, "`greenhack content list` has their ids.")
            )
        elif not squares:
            # A letter that means nothing has been told of, and is probably this one.
            if not any(map(_is_key_letter, drawing.strays.values())):
                at.fault("It is not on the map.")
        elif rooms is not None:
            _check_squares(kind, squares, inside, content, at)


def _check_squares(kind: str, squares: list[Square], inside: set[Square], content: Content, place: Place) -> None:
    """Checks that what a letter stands for is in a room or in a passage, if it must be."""
    feature = feature_on_a_square(kind, content)
    outside = [square for square in squares if square not in inside]
    needs_a_room = content.table_on_a_square(kind) == "monsters" or (feature and not (feature.blocks or feature.scene))
    if outside and needs_a_room:
        place.fault(f"{_at(outside[0])}: it must be inside a numbered room.")
    elif feature and feature.blocks and len(outside) < len(squares):
        place.fault("An obstacle goes in a passage, not in a room.")


def _overlap(one: Room, other: Room) -> bool:
    return all(
        one.corner[axis] <= other.corner[axis] + other.size[axis]
        and other.corner[axis] <= one.corner[axis] + one.size[axis]
        for axis in (0, 1)
    )


def _separate_rooms(floor: Floor, drawing: Drawing, depth: int, place: Place) -> list[Room] | None:
    """Returns a level's rooms; or reports those that overlap or do not fit, and returns None."""
    rooms, before, ends = list[Room](), len(place.faults), (len(drawing.rows[0]), len(drawing.rows))
    for room in rooms_in(drawing, floor, depth):
        at = place / "rooms" / str(room.id)
        if other := next((each for each in rooms if _overlap(room, each)), None):
            at.fault(
                f"It runs into room {other.id}. A room is the rectangle round its floor, and ends at a door "
                "or a gap one square wide."
            )
        elif max(room.size) > LARGEST_ROOM or any(room.corner[axis] + room.size[axis] >= ends[axis] for axis in (0, 1)):
            at.fault(f"It must lie within the map, and be at most {LARGEST_ROOM} squares each way.")
        rooms.append(room)
    return rooms if len(place.faults) == before else None


def _check_room_contents(floor: Floor, drawing: Drawing, rooms: list[Room], content: Content, place: Place) -> bool:
    """Checks that each room suits what is keyed in it, and returns whether all do."""
    before = len(place.faults)
    for room in rooms:
        at, keyed = place / "rooms" / str(room.id), floor.rooms[str(room.id)]
        is_faulty = at.is_faulty or (place / "key").is_faulty
        squares = sum(drawing.rows[y][x] in _STOOD_ON for x, y in room.inside)
        lettered = (floor.key[drawing.letters[each]] for each in room.inside if each in drawing.letters)
        posted = sum(content.table_on_a_square(kind) == "monsters" for kind in lettered)
        if squares < 2:
            at.fault("It has no floor around its number. A room is 2 by 2 or more, drawn with dots: a blank is rock.")
        elif largest_band(keyed.foes) + posted > (most := min(LARGEST_BAND, squares // 2)):
            (at / "foes").fault(f"There is room for {most}, counting those on the map.")
        for field in ("mood",) if floor.stock else ("mood", "doing", "wants", "fears", "stronghold"):
            if getattr(keyed, field) and not (keyed.foes or posted or is_faulty):
                (at / field).fault("There is no one here to have it. Give the room foes, or take it out.")
        if keyed.feature in content.features and content.features[keyed.feature].blocks:
            (at / "feature").fault("An obstacle goes in a passage. Put it on the map with a letter.")
    return len(place.faults) == before


def _check_reachable(layout: Layout, place: Place) -> None:
    plan, reached = layout.plan, reachable(layout)
    hint = "Join it to the rest with a door or a passage."
    cut_off = [room for room in plan.rooms if not any(square in reached for square in room.inside)]
    told: set[Square] = set()
    for room in cut_off:
        # Rooms that are joined to each other lack only one way in.
        if told.isdisjoint(room.inside):
            (place / "rooms" / str(room.id)).fault(f"No way leads to it from the <. {hint}")
            start = next(square for square in room.inside if square in plan.neighbours)
            told |= {square for square, _ in Layout(plan).flood(start, lambda at: 1)}
    if not cut_off and (stray := min(plan.neighbours.keys() - reached, default=None)):
        (place / "map").fault(f"{_at(stray)}: no way leads here from the <. {hint}")
    if len(plan.neighbours) < _FEWEST_SQUARES:
        (place / "map").fault(f"It needs {_FEWEST_SQUARES} squares of floor or more.")
