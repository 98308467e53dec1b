"""Traps: spotting them and setting them off."""

from greenhack_tui.events.combat import HeldInReach
from greenhack_tui.events.dungeon import OmenSeen, TrapFound, TrapSprung
from greenhack_tui.model.grid import distance
from greenhack_tui.model.places import Room, Trap
from greenhack_tui.model.terms import CreatureId, Pace, Save
from greenhack_tui.rules import supplies
from greenhack_tui.rules.conditions import afflict
from greenhack_tui.rules.dungeon.time import roll_encounter
from greenhack_tui.rules.harm import armor_worn, hurt
from greenhack_tui.rules.sight import flames, in_darkness
from greenhack_tui.rules.supplies import put_out
from greenhack_tui.table.checks import CRIT_FAIL, attempt, best, passes, save
from greenhack_tui.table.table import Table


def approach(table: Table) -> None:
    """The party comes up to a trap it has not found. Only care and a light give it a chance to."""
    for trap in table.level.traps:
        if trap.found or not table.heroes or distance(trap.at, table.leader.at) > 1:
            continue
        spotting = best(save(table, hero.id, Save.PRESENCE, "spot-trap") for hero in table.party)
        careful = table.state.march.pace is Pace.CAUTIOUS and not in_darkness(table)
        if careful and passes(table, spotting, seen=False):
            table.emit(TrapFound(spotting.who, trap.at, trap.kind))
        else:
            spring(table, trap, table.leader.id)


def tread(table: Table, who: CreatureId) -> None:
    for trap in table.level.traps:
        if trap.at == table.creature(who).at:
            spring(table, trap, who)


def omens(table: Table, room: Room) -> None:
    """Every trap gives a sign to a party that comes in with care, though not of where it is."""
    for trap in table.level.traps:
        if not trap.found and trap.at in room.squares:
            table.emit(OmenSeen(trap.kind))


def spring(table: Table, trap: Trap, victim: CreatureId) -> None:
    """A natural 1 on the Save doubles the harm."""
    kind = table.content.traps[trap.kind]
    table.emit(TrapSprung(victim, trap.at, trap.kind))
    rolled = attempt(table, save(table, victim, kind.save, "trap"))
    if rolled.success:
        return
    if kind.douses and not supplies.stock(table, "dry"):
        for who, item, at in list(flames(table)):
            if distance(at, trap.at) <= 1:
                put_out(table, who, item)
    if kind.noisy:
        roll_encounter(table)
    if kind.stops and table.state.fight and table.fight.turn and table.turn.who == victim:
        table.emit(HeldInReach(victim))
    if kind.condition:
        afflict(table, victim, kind.condition)
    if kind.harms:
        dice = kind.damage or table.content.delve.levels[table.state.site.tiers[table.level.depth - 1] - 1].trap_damage
        damage = table.roll(dice, "damage") * (2 if rolled.natural == CRIT_FAIL else 1)
        armor = armor_worn(table, victim) if kind.physical and table.is_character(victim) else 0
        hurt(table, victim, damage, f"a {kind.name}", protection=armor)
