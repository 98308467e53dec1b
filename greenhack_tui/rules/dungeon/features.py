"""Obstacles and the things in set-piece rooms: which are at hand, and what clearing one gives."""

from greenhack_tui.events.dungeon import FeatureCleared
from greenhack_tui.model.grid import distance
from greenhack_tui.model.places import Feature
from greenhack_tui.model.terms import CreatureId
from greenhack_tui.rules.conditions import afflict
from greenhack_tui.rules.dungeon import secrets
from greenhack_tui.rules.harm import heal
from greenhack_tui.rules.sight import known, room_here
from greenhack_tui.table.table import Table


def at_hand(table: Table) -> list[Feature]:
    room, here = room_here(table), table.leader.at
    near = (each for each in table.level.features if distance(each.at, here) <= 1 or (room and each.at in room.inside))
    return [each for each in near if each.at in known(table)]


def clear(table: Table, feature: Feature, who: CreatureId) -> None:
    """Takes a feature away, and gives what it has to give."""
    kind = table.content.features[feature.kind]
    table.emit(FeatureCleared(feature.id))
    if kind.reveals:
        secrets.reveal_level(table, who)
    if kind.surveys:
        secrets.reveal_near(table, who)
    for each in table.party:
        if kind.heals:
            heal(table, each.id, table.roll(kind.heals, "recovery", each.id))
        if kind.blessing:
            afflict(table, each.id, kind.blessing)
