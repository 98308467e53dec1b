"""Directions: the way to one thing on this level, put on the map."""

from collections.abc import Mapping
from itertools import takewhile

from greenhack_tui.events.dungeon import CacheFound, Described, DirectionsGiven, Mapped, SecretDoorFound
from greenhack_tui.events.encounters import BandHeard
from greenhack_tui.model.grid import Path, Square, around, is_beside
from greenhack_tui.model.places import Band, Directions, DoorState, Room, Tile
from greenhack_tui.model.wayfinding import Topic
from greenhack_tui.model.words import the
from greenhack_tui.rules import masters
from greenhack_tui.rules.dungeon import secrets
from greenhack_tui.rules.dungeon.clues import silver_in
from greenhack_tui.table.table import Table

NEARBY_SQUARES = 12


_NAMES: Mapping[Topic, str] = {
    Topic.STAIRS: "the stairs down",
    Topic.HOARD: "a hoard",
    Topic.DANGER: "the worst of the neighbours",
    Topic.MASTER: "the master of this place",
    Topic.SPRING: "the spring",
}


def _unknown_band(table: Table, topic: Topic) -> Band | None:
    """The master's band, or the strongest other, if it has a lair that the party knows nothing of."""
    level = table.level
    bands = [
        band
        for band in level.bands.values()
        if band.lair is not None and level.holds_out(band.id) and not (band.heard or band.mood)
        if masters.leads(table, band.id) == (topic is Topic.MASTER)
    ]
    return max(bands, key=lambda band: sum(table.hit_dice(each.id) for each in level.members(band.id)), default=None)


def _hoard(table: Table, *, caches: bool) -> Square | None:
    """A cache, if those are told; or else the best treasure in the richest room that is not on the map."""
    level = table.level
    if caches and (hidden := [each for each in level.floor if each.hidden]):
        return max(hidden, key=lambda each: each.item.worth).at
    worth = {each.at: each.item.worth for each in level.floor if each.item.worth and not each.hidden}
    rooms = level.plan.room_at
    unseen = [at for at in worth if at not in level.mapped and at in rooms]
    return max(unseen, key=lambda at: (silver_in(level, rooms[at]), worth[at]), default=None)


def _goal(table: Table, topic: Topic, *, caches: bool) -> Square | None:
    level = table.level
    if topic is Topic.NEARBY:
        return min(secrets.unmapped_near(table, NEARBY_SQUARES), default=None)
    if topic is Topic.HOARD:
        return _hoard(table, caches=caches)
    if topic in (Topic.DANGER, Topic.MASTER):
        band = _unknown_band(table, topic)
        return next(each.at for each in level.members(band.id) if each.up) if band else None
    at = level.plan.landmarks.get(Tile.STAIRS_DOWN if topic is Topic.STAIRS else Tile.SPRING)
    return None if at in level.mapped else at


def topics(table: Table, *, caches: bool = False) -> list[Topic]:
    """Lists what the party could be told the way to, and does not know already."""
    return [topic for topic in Topic if _goal(table, topic, caches=caches)]


def _path(table: Table, goal: Square) -> Path:
    """The way to beside a square, through locks and obstacles, and by a secret door only if there is no other."""
    layout = table.level.layout
    secret = {door.at for door in layout.doors if door.state is DoorState.SECRET}
    flood = layout.flood(table.leader.at, lambda square: 1000 if square in secret else 1)
    return flood.route(lambda square: is_beside(square, goal)) or ()


def tell(table: Table, topic: Topic, *, caches: bool = False) -> None:
    """Maps a strip from the party to the thing, if there is one to tell of. With `caches`, a hoard may be hidden."""
    level, who = table.level, table.leader.id
    if not (goal := _goal(table, topic, caches=caches)):
        return
    if topic is Topic.NEARBY:
        secrets.reveal_near(table, who, NEARBY_SQUARES)
        return
    path = _path(table, goal)
    strip = {near for square in (*path, goal) for near in (square, *around(square))} & level.plan.tiles.keys()
    table.emit(Mapped(tuple(sorted(strip - level.mapped))), seen=False)
    if secret := tuple(door.at for door in level.layout.doors if door.state is DoorState.SECRET and door.at in path):
        table.emit(SecretDoorFound(who, secret), seen=False)
    master = masters.in_person(table) if topic is Topic.MASTER else None
    name, room_at = master.name if master else _NAMES[topic], level.plan.room_at
    rooms = dict.fromkeys(room_at[square].id for square in (*path, goal) if square in room_at)
    table.emit(DirectionsGiven(Directions(name, tuple(rooms))), seen=False)
    table.emit(Described(name, "directions"))
    if topic in (Topic.DANGER, Topic.MASTER) and (band := _unknown_band(table, topic)):
        chief = level.members(band.id)[0].kind
        table.emit(BandHeard(who, band.id, chief), seen=False)
        if not master:
            table.emit(Described(the(table.content.monsters[chief].name), "look-out"))
    for lying in level.floor:
        if topic is Topic.HOARD and lying.hidden and lying.at == goal:
            table.emit(CacheFound(who, lying.item), seen=False)


def reached_by(table: Table, room: Room) -> list[str]:
    """Names what the party has directions to, where this room is on the part of the way that is still to go."""
    level = table.level
    return [
        each.to
        for each in level.directions
        if room.id in takewhile(lambda number: number not in level.entered, reversed(each.rooms))
    ]
