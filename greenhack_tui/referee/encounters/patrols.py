"""The patrol that the alarm sends through the mapped rooms of the party's level, a room a Turn."""

from greenhack_tui.events.alarm import PatrolMoved, ResponseFaced
from greenhack_tui.events.encounters import BandAlerted, BandHeard
from greenhack_tui.model.alarm import Patrol, Response
from greenhack_tui.model.grid import distance
from greenhack_tui.model.places import Level, Room
from greenhack_tui.model.terms import TURN_SECONDS
from greenhack_tui.referee.dungeon import placing
from greenhack_tui.referee.encounters import meetings, wanderers
from greenhack_tui.rules.dungeon import alarm
from greenhack_tui.rules.sight import room_here
from greenhack_tui.table.table import Table

_LEAST_ROOMS = 4
"""With fewer on the map, there would be no keeping out of its way."""
_ROOMS_REMEMBERED = 4
_MET_AT = 5
"""Squares."""


def room_of(table: Table) -> Room | None:
    """Returns the room that the patrol is in, if there is one on this level."""
    found = alarm.here(table)
    patrol = found.patrol if found else None
    if patrol and patrol.place == table.state.place and alarm.is_in_force(table, Response.PATROL):
        return table.level.room(patrol.trail[-1])
    return None


def _beat(level: Level) -> list[Room]:
    """Lists the mapped rooms that are no one's lair."""
    lairs = {band.lair for band in level.bands.values() if level.holds_out(band.id)}
    return [room for room in level.plan.rooms if room.id in level.explored and room.id not in lairs]


def _onward(level: Level, room: Room, trail: tuple[int, ...]) -> Room:
    """Returns the nearest room of its beat that it has not lately been in, or else the one that it left longest ago."""
    fresh = {each.id for each in _beat(level)} - set(trail)
    start = next(at for at in room.inside if at in level.plan.neighbours)
    for square, _ in level.layout.flood(start):
        if (near := level.plan.room_at.get(square)) and near.id in fresh:
            return near
    return level.room(trail[0]) or room


def _move(table: Table, room: Room, trail: tuple[int, ...]) -> None:
    patrol = Patrol(table.state.place, (*trail, room.id)[-_ROOMS_REMEMBERED:], table.state.clock)
    table.emit(PatrolMoved(patrol, room.kind), seen=not trail)


def _meet(table: Table) -> bool:
    """Brings the patrol on. Each side has heard the other, so neither is surprised."""
    band = wanderers.on_duty(table)
    members = placing.at_large(table, band.id)
    if not placing.bring_on(table, members, _MET_AT):
        return False
    table.emit(ResponseFaced(Response.PATROL))
    table.emit(BandHeard(table.leader.id, band.id, table.monster(members[0]).kind), seen=False)
    table.emit(BandAlerted(band.id), seen=False)
    meetings.meet(table, band.id, ())
    return True


def walk(table: Table) -> bool:
    """Sets the patrol out, or moves it on if a Turn has passed. Returns whether it has met the party."""
    found = alarm.here(table)
    if not (found and alarm.is_in_force(table, Response.PATROL)):
        return False
    room, level = room_of(table), table.level
    if not (room and found.patrol):
        if len(level.explored) >= _LEAST_ROOMS and len(beat := _beat(level)) >= _LEAST_ROOMS:
            _move(table, max(beat, key=lambda each: distance(each.middle, table.leader.at)), ())
        return False
    if room != room_here(table) and table.state.clock // TURN_SECONDS > found.patrol.moved // TURN_SECONDS:
        room = _onward(level, room, found.patrol.trail)
        _move(table, room, found.patrol.trail)
    return room == room_here(table) and _meet(table)
