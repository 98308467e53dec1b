"""Finding room for people to stand."""

from collections.abc import Iterable, Iterator

from greenhack_tui.events.dungeon import DoorOpened, DoorsShut, PartyGathered
from greenhack_tui.events.encounters import BandPlaced
from greenhack_tui.model.grid import Square, distance
from greenhack_tui.model.places import DoorState, Room
from greenhack_tui.model.terms import BandId, CreatureId
from greenhack_tui.rules.sight import survey
from greenhack_tui.rules.whereabouts import occupied
from greenhack_tui.table.table import Table

_CHOICE_OF_SQUARES = 16
"""How many of the nearest are looked at for one who must move aside."""


def _empty_squares(table: Table, near: Square, shunned: frozenset[Square] = frozenset()) -> Iterator[Square]:
    """Yields empty squares, nearest first: those that need no door opened and are not `shunned`, and then any."""
    level = table.level
    taken = {monster.at for monster in level.monsters.values() if monster.up} | {trap.at for trap in level.traps}
    open_ways = level.layout.clear - shunned
    costs = (
        lambda at: 1 if at in open_ways else None,
        lambda at: None if at in shunned else level.layout.step_cost(at),
        None,
    )
    for cost in costs:
        for square, _ in level.layout.flood(near, cost):
            if square not in taken:
                taken.add(square)
                yield square


def _open_under(table: Table, squares: Iterable[Square]) -> None:
    for square in squares:
        if square not in table.level.layout.clear:
            table.emit(DoorOpened(square), seen=False)


def _stand(table: Table, squares: list[Square]) -> None:
    _open_under(table, squares)
    table.emit(PartyGathered(tuple(squares)))


def gather(table: Table, near: Square) -> None:
    _stand(table, [square for square, _ in zip(_empty_squares(table, near), table.party, strict=False)])
    survey(table)


def make_room(table: Table) -> None:
    """Moves only those who share a square: to the nearest empty one, no nearer a foe than the leader if it can be."""
    squares = [each.at for each in table.party]
    taken = {foe.at for foe in table.foes}

    def gap(square: Square) -> int:
        return min((distance(square, foe.at) for foe in table.foes), default=0)

    for index, at in enumerate(squares):
        if at in taken:
            empty = [each for each in _empty_squares(table, at) if each not in squares][:_CHOICE_OF_SQUARES]
            behind = [each for each in empty if gap(each) >= gap(table.leader.at)]
            squares[index] = next(iter(behind or empty), at)
        taken.add(squares[index])
    _stand(table, squares)
    survey(table)


def _outside(table: Table, room: Room, near: Square) -> Iterator[Square]:
    return (square for square, _ in table.level.layout.flood(near) if square not in room.squares)


def leave_by(table: Table, room: Room, start: Square) -> None:
    """Puts the party outside the room from `start` onward, and shuts the room's doors."""
    squares = [square for square, _ in zip(_empty_squares(table, start, room.squares), table.party, strict=False)]
    # In a passage too short for everyone, the last stand together.
    _stand(table, [start if square in room.squares else square for square in squares])
    table.emit(DoorsShut(table.level.layout.doors_of(room, DoorState.OPEN)), seen=False)
    survey(table)


def withdraw_from(table: Table, room: Room, near: Square) -> None:
    """Moves the party out of the room by the nearest way that it knows."""
    outside = list(_outside(table, room, near))
    if outside:
        leave_by(table, room, next((square for square in outside if square in table.level.mapped), outside[0]))
    else:
        gather(table, near)


def far_side(table: Table, room: Room) -> Square | None:
    """A square just beyond another of the room's doors, on unmapped ground if there is one."""
    layout, here = table.level.layout, table.leader.at
    ways = [*layout.doors_of(room, DoorState.OPEN, DoorState.SHUT), *(at for at in layout.mouths if at in room.squares)]
    doors = [at for at in ways if distance(at, here) > 1]
    beyond = [near for at in doors for near in layout.plan.neighbours[at] if near not in room.squares | layout.barred]
    return min(beyond, key=lambda square: square in table.level.mapped, default=None)


def bring_on(table: Table, members: list[CreatureId], squares_away: int) -> bool:
    """Puts monsters about that far off along the passages, opening doors on the way. False if there is no room."""
    level, taken = table.level, occupied(table)
    engaged = {table.monster(who).band for who in members} | {foe.band for foe in table.foes}
    lairs = [
        level.room(band.lair) for band in level.bands.values() if band.id not in engaged and level.holds_out(band.id)
    ]
    shunned = level.layout.barred.union(*(room.squares for room in lairs if room))
    traps = {trap.at for trap in level.traps}

    def cost(square: Square) -> int | None:
        return None if square in shunned else 1

    flood = level.layout.flood(next((each.at for each in table.standing), table.leader.at), cost)
    reached = {square: away for square, away in flood if square not in traps and taken.get(square) in (None, *members)}
    if len(reached) < len(members):
        return False
    nearest = min(abs(away - squares_away) for away in reached.values())
    spot = table.pick([square for square, away in reached.items() if abs(away - squares_away) == nearest], "bearing")
    behind = [square for square, _ in level.layout.flood(spot, cost) if square in reached]
    behind = sorted(behind[: 3 * len(members)], key=lambda square: reached[square] < reached[spot])[: len(members)]
    _open_under(table, dict.fromkeys([*flood.path(spot), *behind]))
    table.emit(BandPlaced(tuple(zip(members, behind, strict=True))), seen=False)
    survey(table)
    return True


def at_large(table: Table, band: BandId) -> list[CreatureId]:
    return [monster.id for monster in table.level.members(band) if monster.at_large]


def place_in(table: Table, members: list[CreatureId], room: Room, near: Square) -> None:
    taken = {square for square, who in occupied(table).items() if who not in members}
    floor = (at for at in room.inside if at in table.level.layout.clear and at not in taken)
    squares = sorted(floor, key=lambda at: distance(at, near))
    table.emit(BandPlaced(tuple(zip(members, squares, strict=False))), seen=False)
