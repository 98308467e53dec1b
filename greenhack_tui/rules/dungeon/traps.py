"""Traps: spotting them, getting past them and setting them off."""

from greenhack_tui.events.combat import HeldInReach
from greenhack_tui.events.dungeon import OmenSeen, TrapCleared, TrapFound, TrapSprung
from greenhack_tui.events.play import Rolled
from greenhack_tui.model.grid import Square, distance, heading, shifted
from greenhack_tui.model.places import Room, Trap
from greenhack_tui.model.terms import Attribute, CreatureId, Pace, Save
from greenhack_tui.model.words import one
from greenhack_tui.rules.conditions import afflict
from greenhack_tui.rules.dungeon.time import make_noise, pass_turn, roll_encounter
from greenhack_tui.rules.harm import armor_worn, hurt
from greenhack_tui.rules.inventory import supplies
from greenhack_tui.rules.inventory.supplies import put_out
from greenhack_tui.rules.sight import flames, in_darkness, is_visible
from greenhack_tui.table.checks import CRIT, CRIT_FAIL, DEFAULT_DC, Check, attempt, best, passes, save, test
from greenhack_tui.table.table import Table

THROW = 6
"""Squares from which a trap can be sprung."""


def approach(table: Table) -> None:
    """Springs each unfound trap beside the leader, unless a cautious party with a light spots it."""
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
    """Tells the signs of a room's traps.

    Every trap gives a sign to a party that comes in with care, though not of where it is.
    """
    for trap in table.level.traps:
        if not trap.found and trap.at in room.squares:
            table.emit(OmenSeen(trap.kind))


def spring(table: Table, trap: Trap, victim: CreatureId) -> None:
    """Sets a trap off on its victim. A natural 1 on the Save doubles the harm."""
    kind = table.content.traps[trap.kind]
    table.emit(TrapSprung(victim, trap.at, trap.kind))
    rolled = attempt(table, enduring(table, trap, victim))
    if rolled.success:
        return
    if kind.douses and not supplies.stock(table, "dry"):
        for who, item, at in list(flames(table)):
            if distance(at, trap.at) <= 1:
                put_out(table, who, item)
    if kind.noisy:
        make_noise(table)
    if kind.stops and table.state.fight and table.fight.turn and table.turn.who == victim:
        table.emit(HeldInReach(victim))
    if kind.condition:
        afflict(table, victim, kind.condition)
    if kind.harms:
        dice = kind.damage or table.content.delve.levels[table.state.site.tiers[table.level.depth - 1] - 1].trap_damage
        damage = table.roll(dice, "damage") * (2 if rolled.natural == CRIT_FAIL else 1)
        armor = armor_worn(table, victim) if kind.physical and table.is_character(victim) else 0
        hurt(table, victim, damage, one(kind.name), protection=armor)


def known_at(table: Table, at: Square) -> Trap | None:
    return next((trap for trap in table.level.traps if trap.found and trap.at == at), None)


def at_hand(table: Table) -> list[Trap]:
    """The known traps beside the leader, or in sight and within a throw. Nearest first."""
    away = {trap: distance(trap.at, table.leader.at) for trap in table.level.traps if trap.found}
    near = [trap for trap, far in away.items() if far <= 1 or (far <= THROW and is_visible(table, trap.at))]
    return sorted(near, key=away.__getitem__)


def triggering(table: Table) -> Check:
    """The check to spring a trap from afar. What helps to find a trap, such as a pole, helps to set it off."""
    return best(
        test(table, each.id, Attribute.STRENGTH, DEFAULT_DC, "trigger", tags=["spot-trap"]) for each in table.party
    )


def disarming(table: Table) -> Check:
    return best(
        test(table, each.id, Attribute.AGILITY, DEFAULT_DC, "disarm-trap", tags=["pick-lock"]) for each in table.party
    )


def jumping(table: Table) -> list[Check]:
    return [save(table, each.id, Save.DODGING, "jump-trap") for each in table.party]


def enduring(table: Table, trap: Trap, victim: CreatureId) -> Check:
    return save(table, victim, table.content.traps[trap.kind].save, "trap")


def landing(table: Table, trap: Trap) -> Square | None:
    """Where a jump over it would end: straight across if that is clear, or else round a corner."""
    here, layout = table.leader.at, table.level.layout
    beyond = [
        at
        for at in layout.plan.neighbours.get(trap.at, ())
        if distance(at, here) > 1 and at not in layout.barred and not known_at(table, at)
    ]
    across = shifted(trap.at, heading(here, trap.at))
    return across if across in beyond else next(iter(beyond), None)


def trigger(table: Table, trap: Trap) -> None:
    """Tries to spring it from afar. That harms no one, but is loud."""
    check = triggering(table)
    rolled = attempt(table, check)
    if rolled.success:
        table.emit(TrapCleared(check.who, trap.at, trap.kind, "sprung"))
        make_noise(table)
    _take_time(table, rolled)


def disarm(table: Table, trap: Trap) -> None:
    """Tries to disarm it. A failure springs it on whoever tried."""
    check = disarming(table)
    rolled = attempt(table, check)
    if rolled.success:
        table.emit(TrapCleared(check.who, trap.at, trap.kind, "disarmed"))
    else:
        spring(table, trap, check.who)
    if table.heroes:
        _take_time(table, rolled)


def jump(table: Table, trap: Trap) -> None:
    """Everyone jumps, until one who fails springs it."""
    if clumsy := next((check.who for check in jumping(table) if not passes(table, check)), None):
        spring(table, trap, clumsy)


def _take_time(table: Table, rolled: Rolled) -> None:
    """Passes a Turn, or none on a natural 20. A natural 1 makes a noise."""
    if rolled.natural == CRIT_FAIL:
        roll_encounter(table)
    if rolled.natural != CRIT:
        pass_turn(table, "work")
