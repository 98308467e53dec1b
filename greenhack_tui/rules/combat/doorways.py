"""Doors in a fight: who can get through them, and shutting, spiking and breaking them."""

from collections.abc import Mapping
from itertools import takewhile

from greenhack_tui.events.doors import DoorBattered, DoorBroken, DoorSlammed
from greenhack_tui.model.content.bestiary import Manner, Nature
from greenhack_tui.model.grid import EvenFlood, Square
from greenhack_tui.model.items import Item
from greenhack_tui.model.places import DoorState
from greenhack_tui.model.steps import BatterDoor, ShutDoor
from greenhack_tui.model.terms import Attribute, CreatureId
from greenhack_tui.rules.combat import turns
from greenhack_tui.rules.conditions import is_helpless
from greenhack_tui.rules.inventory import supplies
from greenhack_tui.rules.sight import in_line, survey
from greenhack_tui.table.table import Table

SPIKES = 4
"""A foe's turn of battering takes out one for each of its HD, but never all of them."""
_SPIKE_TAGS = ("wedges", "nails")
_LONGEST_WAY_ROUND = 25


def opens_doors(table: Table, who: CreatureId) -> bool:
    return table.is_character(who) or table.species(who).nature is not Nature.BEAST


def breaks_doors(table: Table, who: CreatureId) -> bool:
    return opens_doors(table, who) and table.species(who).manner is not Manner.GUARD


def spikes_in_hand(table: Table, who: CreatureId) -> Item | None:
    held = (item for item in table.character(who).pack.hands if item.sound)
    return next((item for item in held if any(tag in table.kind(item).tags for tag in _SPIKE_TAGS)), None)


def _is_at_the_door(table: Table, who: CreatureId, at: Square) -> bool:
    creature, layout = table.creature(who), table.level.layout
    return creature.up and not is_helpless(table, who) and at in layout.door_at and layout.in_reach(creature.at, at)


def in_the_way(table: Table, at: Square) -> list[CreatureId]:
    """Those who keep a door from shutting: anyone standing in it, and any of the party lying there."""
    return [each.id for each in (*table.party, *table.foes) if each.at == at]


def shut(table: Table, step: ShutDoor) -> None:
    """Shuts a door, if its shutter has got to it. A character pays a Strength action, and a monster wedges it."""
    who, at = step.who, step.at
    if not _is_at_the_door(table, who, at) or in_the_way(table, at):
        return
    if not table.is_character(who):
        table.emit(DoorSlammed(who, at, "spiked", 1))
        return
    turns.spend(table, Attribute.STRENGTH)
    if step.spiked and (spikes := spikes_in_hand(table, who)):
        table.emit(DoorSlammed(who, at, "spiked", SPIKES))
        supplies.spend(table, who, spikes)
    else:
        table.emit(DoorSlammed(who, at, "shut"))


def battering(table: Table, who: CreatureId) -> int:
    """How many spikes a monster takes out in a turn."""
    return max(1, min(table.hit_dice(who), SPIKES - 1))


def batter(table: Table, step: BatterDoor) -> None:
    if not _is_at_the_door(table, step.who, step.at):
        return
    left = table.level.layout.door_at[step.at].spikes - battering(table, step.who)
    if left > 0:
        table.emit(DoorBattered(step.who, step.at, left))
    else:
        table.emit(DoorBroken(step.who, step.at))
        survey(table)


def steps_from(table: Table, start: Square, closed: frozenset[Square] = frozenset()) -> Mapping[Square, int]:
    """Maps the squares near `start` to the steps that it takes to get there, without entering any of `closed`."""
    layout = table.level.layout
    flood = EvenFlood(start, layout.fight_neighbours, layout.plan.floor - layout.barred - closed)
    return dict(takewhile(lambda reached: reached[1] <= _LONGEST_WAY_ROUND, flood))


def _closed_to(table: Table, who: CreatureId) -> frozenset[Square]:
    """The doors that a monster can neither open nor break."""
    if breaks_doors(table, who):
        return frozenset()
    shut_doors = (door for door in table.level.layout.doors if door.state is DoorState.SHUT)
    return frozenset(door.at for door in shut_doors if door.spikes or not opens_doors(table, who))


def foes_side(table: Table) -> set[Square]:
    """The squares nearby that any foe could get to, given time."""
    return {square for foe in table.foes for square in steps_from(table, foe.at, _closed_to(table, foe.id))}


def can_walk_to_foes(table: Table) -> bool:
    near = steps_from(table, next((each.at for each in table.standing), table.leader.at))
    return any(foe.at in near for foe in table.foes)


def is_shut_out(table: Table) -> bool:
    """Whether doors keep every foe from all of the party, none of whom is in the foes' lair."""
    if any(in_line(table, each.id, foe.id) for each in table.party for foe in table.foes):
        return False
    lair = table.level.room(table.level.bands[table.fight.band].lair)
    if lair and any(lair.holds(each.at) for each in table.party):
        return False
    if not all(_closed_to(table, foe.id) for foe in table.foes):
        return False
    return foes_side(table).isdisjoint(each.at for each in table.party) and can_walk_to_foes(table)
