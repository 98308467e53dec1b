"""Traps: spotting them and setting them off."""

from greenhack_tui.events.dungeon import TrapFound, TrapSprung
from greenhack_tui.model.grid import distance
from greenhack_tui.model.places import Trap
from greenhack_tui.model.terms import CreatureId, Pace, Save
from greenhack_tui.rules.dungeon.time import roll_encounter
from greenhack_tui.rules.harm import armor_worn, hurt
from greenhack_tui.rules.sight import flames, in_darkness
from greenhack_tui.rules.supplies import put_out
from greenhack_tui.table.checks import best, passes, save
from greenhack_tui.table.table import Table


def approach(table: Table) -> None:
    """The party comes up to a trap it has not found. Only care and a light give it a chance to."""
    for trap in table.level.traps:
        if trap.found or not table.party or distance(trap.at, table.leader.at) > 1:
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


def spring(table: Table, trap: Trap, victim: CreatureId) -> None:
    kind = table.content.traps[trap.kind]
    table.emit(TrapSprung(victim, trap.at, trap.kind))
    if passes(table, save(table, victim, kind.save, "trap")):
        return
    if kind.douses:
        for who, item, at in list(flames(table)):
            if distance(at, trap.at) <= 1:
                put_out(table, who, item)
    if kind.noisy:
        roll_encounter(table)
    if kind.harms:
        damage = table.roll(table.content.delve.levels[table.level.depth - 1].trap_damage, "damage")
        armor = armor_worn(table, victim) if kind.physical and table.is_character(victim) else 0
        hurt(table, victim, damage, f"a {kind.name}", protection=armor)
