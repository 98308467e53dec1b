"""Offers to go back to a scene, a person or a lock that the party knows of, on any level of this dungeon."""

from collections.abc import Iterator
from functools import partial

from greenhack_tui.actions.offer import Offer, Offers
from greenhack_tui.model.grid import Path, Square, is_beside
from greenhack_tui.model.places import Feature, Level, Room, Tile
from greenhack_tui.model.values import Value
from greenhack_tui.model.words import the
from greenhack_tui.referee.dungeon import auto_explore
from greenhack_tui.referee.dungeon.lairs import known_lairs
from greenhack_tui.rules.dungeon import features
from greenhack_tui.rules.sight import known, room_here
from greenhack_tui.rules.whereabouts import is_drawn
from greenhack_tui.table.table import Table


class Destination(Value):
    id: str
    """Of the feature, or of the person as a creature."""
    name: str
    depth: int
    at: Square
    feature: Feature | None = None
    lair: Room | None = None
    """For a person who was met with their band."""
    visited: bool = True
    """False if the party may only have seen it from afar."""


def _is_visited(table: Table, level: Level, feature: Feature) -> bool:
    room = level.plan.room_at.get(feature.at)
    in_an_entered_room = room is not None and room.holds(feature.at) and room.id in level.entered
    return in_an_entered_room or bool(feature.tried) or feature.id in table.state.story.begun


def _on_level(table: Table, level: Level) -> Iterator[Destination]:
    content = table.content
    for feature in level.features:
        kind = content.features[feature.kind]
        # A generated dungeon's obstacles have no keys, and exploring leads back to them.
        is_lock = kind.blocks and is_drawn(table)
        if (kind.scene or is_lock) and feature.at in (known(table) if level.id == table.level.id else level.mapped):
            name = kind.name if kind.person else the(kind.name)
            yield Destination(
                feature.id, name, level.depth, feature.at, feature, visited=_is_visited(table, level, feature)
            )
    for each in level.monsters.values():
        if each.person and each.up and each.person not in table.state.story.fates:
            person, band = content.people[each.person], level.bands[each.band]
            if person.scene and band.mood and (lair := level.room(band.lair)):
                yield Destination(each.id, person.name, level.depth, lair.middle, lair=lair)


def _is_here(table: Table, place: Destination) -> bool:
    if place.depth != table.level.depth:
        return False
    if place.lair:
        return room_here(table) == place.lair
    return place.feature in features.at_hand(table)


def destinations(table: Table) -> list[Destination]:
    """Lists the places to go back to, those on the nearest levels first."""
    levels = [level for level in table.state.levels.values() if not level.ground]
    levels.sort(key=lambda level: abs(level.depth - table.level.depth))
    return [place for level in levels for place in _on_level(table, level) if not _is_here(table, place)]


def _stairs_toward(table: Table, place: Destination) -> Tile:
    return Tile.STAIRS_UP if place.depth < table.level.depth else Tile.STAIRS_DOWN


def _way(table: Table, place: Destination) -> Path | None:
    """Returns the part of the way that lies on this level."""
    if place.depth != table.level.depth:
        return auto_explore.stairs_route(table, _stairs_toward(table, place))
    return auto_explore.route(table, place.lair.holds if place.lair else partial(is_beside, place.at))


def _walk(table: Table, place: Destination) -> None:
    while place.depth != table.level.depth:
        if not auto_explore.by_stairs(table, _stairs_toward(table, place)):
            return
    if path := _way(table, place):
        auto_explore.go_to(table, path)


def _passes_a_lair(table: Table, place: Destination, path: Path) -> bool:
    lairs = [room for _, room in known_lairs(table) if room not in (place.lair, room_here(table))]
    return any(room.holds(square) for room in lairs for square in path)


def go_back(table: Table) -> Offers:
    for place in destinations(table):
        path, refusal = _way(table, place), None
        if path is None:
            refusal = "No mapped way leads there."
        elif auto_explore.trap_ahead(table, path):
            refusal = "A trap bars the way."
        elsewhere = "" if place.depth == table.level.depth else f", on level {place.depth}"
        yield Offer(
            f"return {place.id}",
            f"{'Go back' if place.visited else 'Go'} to {place.name}{elsewhere}",
            partial(_walk, table, place),
            detail="Mapped rooms are crossed four to a Turn.",
            refusal=refusal,
            warning="The only known way leads through a lair." if path and _passes_a_lair(table, place, path) else "",
            target=place.id,
        )
