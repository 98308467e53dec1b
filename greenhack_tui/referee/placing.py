"""Finding room for people to stand."""

from collections.abc import Callable

from greenhack_tui.events.dungeon import DoorOpened, DoorsShut, PartyGathered
from greenhack_tui.events.encounters import BandPlaced
from greenhack_tui.model.grid import Square, distance
from greenhack_tui.model.places import DoorState, Room
from greenhack_tui.model.terms import BandId
from greenhack_tui.rules.harm import occupied
from greenhack_tui.rules.sight import survey
from greenhack_tui.table.table import Table


def _free_squares(table: Table, near: Square, count: int, fit: Callable[[Square], bool]) -> list[Square]:
    """The nearest that are `fit`, or failing that the nearest that are empty. No door is opened to get to them."""
    level = table.level
    shunned = {monster.at for monster in level.monsters.values() if monster.up} | {trap.at for trap in level.traps}
    flood = level.layout.flood(near, lambda square: 1 if square in level.layout.clear else None)
    empty = [square for square, _ in flood if square not in shunned]
    if len(empty) < count:
        empty = [square for square, _ in level.layout.flood(near) if square not in shunned]
    return sorted(empty, key=lambda square: not fit(square))[:count]


def gather(table: Table, near: Square, fit: Callable[[Square], bool] = lambda square: True) -> None:
    squares = _free_squares(table, near, len(table.party), fit)
    _open_under(table, squares)
    table.emit(PartyGathered(tuple(squares)))
    survey(table)


def _open_under(table: Table, squares: list[Square]) -> None:
    for square in squares:
        if square not in table.level.layout.clear:
            table.emit(DoorOpened(square), seen=False)


def withdraw_from(table: Table, room: Room, near: Square) -> None:
    """The party leaves a room by the nearest way it knows, and pulls the doors to."""
    level = table.level
    outside = [square for square, _ in level.layout.flood(near) if square not in room.squares]
    if not outside:
        gather(table, near)
        return
    start = next((square for square in outside if square in level.mapped), outside[0])
    side = level.layout.flood(start, lambda square: None if square in room.squares else level.layout.step_cost(square))
    beyond = [square for square, _ in side]
    shunned = {each.at for each in level.monsters.values() if each.up} | {trap.at for trap in level.traps}
    squares = sorted(
        (square for square in beyond if square not in shunned), key=lambda square: square not in level.mapped
    )
    squares = (squares + [squares[-1]] * len(table.party))[: len(table.party)]
    _open_under(table, squares)
    table.emit(PartyGathered(tuple(squares)))
    doors = tuple(door.at for door in level.layout.doors if door.at in room.squares and door.state is DoorState.OPEN)
    table.emit(DoorsShut(doors), seen=False)
    survey(table)


def bring_on(table: Table, band: BandId, squares_away: int) -> None:
    """Puts a band about that far from the party along the passages, opening the doors it has come through."""
    level, taken = table.level, occupied(table)
    lairs = {
        each.lair for each in level.bands.values() if each.id != band and any(m.up for m in level.members(each.id))
    }
    shunned = {square for room in level.plan.rooms if room.id in lairs for square in room.squares}
    shunned |= {trap.at for trap in level.traps}
    flood = level.layout.flood(
        table.leader.at, lambda square: None if square in shunned or square in level.layout.barred else 1
    )
    reached = {square: away for square, away in flood if square not in taken}
    nearest = min(abs(away - squares_away) for away in reached.values())
    spot = table.pick([square for square, away in reached.items() if abs(away - squares_away) == nearest], "approach")
    path = flood.path(spot)
    behind = [square for square, _ in level.layout.flood(spot) if square not in taken and square not in shunned]
    behind.sort(key=lambda square: reached.get(square, 0) < reached[spot])
    members = [monster.id for monster in level.members(band) if monster.at_large]
    _open_under(table, [*path, *(square for square in behind[: len(members)] if square not in path)])
    table.emit(BandPlaced(tuple(zip(members, behind, strict=False))), seen=False)
    survey(table)


def send_home(table: Table, band: BandId, room: Room) -> None:
    level = table.level
    squares = sorted((at for at in room.inside if at in level.layout.clear), key=lambda at: distance(at, room.middle))
    members = [monster.id for monster in level.members(band) if monster.up]
    table.emit(BandPlaced(tuple(zip(members, squares, strict=False))), seen=False)
