"""The ways on from explored ground, each with its clue, and whether there is a real choice between them."""

from collections.abc import Mapping
from functools import lru_cache
from string import ascii_uppercase

from greenhack_tui.model.grid import Flood, Path, Square, distance
from greenhack_tui.model.identity import Same
from greenhack_tui.model.places import DoorState, Layout, Room
from greenhack_tui.model.terms import Pace, Situation
from greenhack_tui.model.values import Value
from greenhack_tui.model.wayfinding import FOES, Sign
from greenhack_tui.referee.dungeon.lairs import shunned
from greenhack_tui.rules.dungeon import clues
from greenhack_tui.rules.dungeon.clues import Ahead, Clue
from greenhack_tui.rules.sight import in_darkness, known, room_here
from greenhack_tui.rules.whereabouts import is_drawn
from greenhack_tui.table.caching import until_next_event
from greenhack_tui.table.table import Table

_APPEAL: Mapping[Sign, float] = {
    Sign.RICHES: 3,
    Sign.TREASURE: 2,
    Sign.CURIOSITY: 1,
    Sign.SPRING: 1,
    Sign.PERSON: -1,
    Sign.BEAST: -1,
    Sign.HORROR: -1.5,
    Sign.STRONGHOLD: -3,
    Sign.STRONGHOLD_BEYOND: -0.5,
    Sign.SCRAPES: -0.5,
    Sign.TRAP: -1,
    Sign.OBSTACLE: -0.25,
}
_A_ROOM_BACK = 0.75
"""The appeal that a way loses for each room that must be crossed to reach it."""


class _Opening(Value):
    at: Square
    """Where it leaves explored ground."""
    rooms_back: int
    """How many other explored rooms are crossed to reach it."""
    ahead: Ahead


class Way(Value):
    letter: str
    at: Square
    rooms_back: int
    room: Room
    """The room that it comes to first."""
    clue: Clue


def _flood(layout: Layout, start: Square, avoided: frozenset[Square]) -> Flood:
    return layout.flood_over(start, layout.plan.floor - avoided)


def _rooms_on(layout: Layout, path: Path) -> list[Room]:
    room_at = layout.plan.room_at
    return list({room_at[square].id: room_at[square] for square in path if square in room_at}.values())


def _exit(layout: Layout, path: Path, entered: frozenset[int]) -> Square:
    """The last square of a path that is in an entered room; or its first, if none is."""
    room_at = layout.plan.room_at
    inside = [number for number, at in enumerate(path) if at in room_at and room_at[at].id in entered]
    if not inside:
        return path[0]
    # A doorway that two rooms share is in neither.
    return path[inside[-1] + 1] if room_at[path[inside[-1]]].holds(path[inside[-1]]) else path[inside[-1]]


def _paths_to_unentered(
    layout: Layout, start: Square, entered: frozenset[int], avoided: frozenset[Square]
) -> dict[int, Path]:
    """Maps the id of each unentered room that can be reached to the shortest path into it."""
    flood, paths = _flood(layout, start, avoided), dict[int, Path]()
    room_at = layout.plan.room_at
    for square, _ in flood:
        if (room := room_at.get(square)) and room.id not in entered and room.id not in paths:
            paths[room.id] = flood.path(square)
    return paths


@lru_cache(maxsize=8)
def _openings(
    same: Same[Layout], start: Square, entered: frozenset[int], avoided: frozenset[Square]
) -> tuple[_Opening, ...]:
    """Finds the way to each unentered room that no other stands before. Ways that meet in one room count as one."""
    layout, room_at = same.value, same.value.plan.room_at
    paths = _paths_to_unentered(layout, start, entered, avoided)
    new = {key: [room for room in _rooms_on(layout, path) if room.id not in entered] for key, path in paths.items()}
    obstacles = {door.at for door in layout.doors if door.state is DoorState.BLOCKED}
    found: dict[Square, _Opening] = {}
    for key in (key for key, rooms in new.items() if len(rooms) == 1):
        beyond = tuple(rooms[1] for rooms in new.values() if len(rooms) == 2 and rooms[0].id == key)
        obstructed = any(not obstacles.isdisjoint(paths[room.id]) for room in (*new[key], *beyond))
        back = [room for room in _rooms_on(layout, paths[key]) if room.id in entered and room is not room_at.get(start)]
        at = _exit(layout, paths[key], entered)
        found.setdefault(at, _Opening(at, len(back), Ahead(new[key][0], beyond, obstructed)))
    return tuple(found[at] for at in sorted(found))


def _avoided(table: Table) -> frozenset[Square]:
    """What the party knows to keep out of, secret doors, and rooms that it has been through without mapping."""
    level, charted = table.level, known(table)
    unseen = {door.at for door in level.layout.doors if door.state is not DoorState.SECRET and door.at not in charted}
    unmapped = (room.squares - charted for room in level.plan.rooms if room.id in level.entered - level.explored)
    return (shunned(level, wary=True) - unseen).union(*unmapped)


def _start(table: Table) -> Square:
    """Where ways are measured from. It is one square for a whole room, so that a step within it costs no search."""
    room = room_here(table)
    return _centre(Same(table.level.layout), room) if room else table.leader.at


@lru_cache(maxsize=8)
def _centre(layout: Same[Layout], room: Room) -> Square:
    floor = [square for square in room.inside if square in layout.value.plan.neighbours]
    return min(floor, key=lambda square: distance(square, room.middle), default=room.middle)


def has_clues(table: Table) -> bool:
    """Whether this is a generated dungeon. An adventure gives only the signs that its author wrote."""
    return not (is_drawn(table) or table.level.ground)


def _appeal(table: Table, way: Way) -> float:
    """How good a way looks. Foes count double against a party that has lost half its HP."""
    hurt = 2 * sum(hero.hp for hero in table.party) <= sum(hero.max_hp for hero in table.party)
    signs = sum(_APPEAL.get(sign, 0) * (2 if hurt and sign in FOES else 1) for sign in way.clue.signs)
    return signs - _A_ROOM_BACK * way.rooms_back


@until_next_event
def ways(table: Table) -> list[Way]:
    """Lists the ways on, best first. None can be read in haste or in the dark."""
    state, level = table.state, table.level
    if state.situation is not Situation.EXPLORING or state.march.pace is Pace.HASTY:
        return []
    if not has_clues(table) or in_darkness(table):
        return []
    openings = _openings(Same(level.layout), _start(table), level.entered, _avoided(table))
    found = [
        Way(letter, each.at, each.rooms_back, each.ahead.room, clues.read(table, each.ahead))
        for letter, each in zip(ascii_uppercase, openings, strict=False)
    ]
    return sorted(found, key=lambda way: (-_appeal(table, way), way.rooms_back))


def _at_hand(table: Table) -> list[Way]:
    """The ways that lead straight on from here; or at a dead end, all of them."""
    return [way for way in ways(table) if not way.rooms_back] or ways(table)


def fork(table: Table) -> list[Way]:
    """Lists every way on, best first, if the clues give a real choice here; and otherwise none."""
    # The master's name makes no fork of ways that are otherwise alike.
    return ways(table) if len({(way.clue.signs, way.clue.tracked) for way in _at_hand(table)}) > 1 else []


def advised(table: Table) -> Way | None:
    """The way that exploring takes."""
    return next(iter(fork(table) or _at_hand(table)), None)


def path_of(table: Table, way: Way) -> Path:
    """The walk from the leader into the way's room, by no other unentered room. It may meet an unseen barrier."""
    level, room_at = table.level, table.level.plan.room_at
    passable = {*level.entered, way.room.id}
    avoided = _avoided(table).union(square for square, room in room_at.items() if room.id not in passable)
    return _flood(level.layout, table.leader.at, avoided).route(lambda at: room_at.get(at) is way.room) or ()
