"""Maneuvers: what an attacker may do in place of damage."""

from collections.abc import Mapping

from greenhack_tui.events.combat import Disarmed, Displaced, Maneuvered, ShieldStripped
from greenhack_tui.model.grid import Square, heading, shifted
from greenhack_tui.model.items import Item
from greenhack_tui.model.terms import CreatureId, Maneuver
from greenhack_tui.rules import inventory
from greenhack_tui.rules.combat import arms
from greenhack_tui.rules.conditions import BLINDED, GRAPPLED, PRONE, afflict, let_go
from greenhack_tui.rules.harm import occupied
from greenhack_tui.rules.sight import survey
from greenhack_tui.table.table import Table

OUTCOMES: Mapping[Maneuver, tuple[str, str]] = {
    Maneuver.TRIP: ("tripped", "Prone: easier to hit, and standing up takes a move."),
    Maneuver.SHOVE: ("shoved", "Pushed back five feet."),
    Maneuver.DISARM: ("disarmed", "The weapon falls to the floor."),
    Maneuver.BLIND: ("blinded", "For a Round every target is unseen, and dodges have Disadvantage."),
    Maneuver.GRAPPLE: ("grappled", "Neither moves, and only daggers and fists can be used."),
}
_CONDITIONS = {Maneuver.TRIP: PRONE, Maneuver.BLIND: BLINDED, Maneuver.GRAPPLE: GRAPPLED}


def _held_arm(table: Table, who: CreatureId) -> Item | None:
    return next((item for item in table.character(who).pack.hands if inventory.is_arm(table, item)), None)


def _listed_attacks(table: Table, who: CreatureId) -> list[int]:
    """Those it still has, hardest first."""
    attacks = table.species(who).attacks
    left = [index for index in arms.attacks_left(table, who) if index != arms.BARE_HANDS]
    return sorted(left, key=lambda index: -(dice.mean if (dice := attacks[index].damage) else 0))


def in_grip(table: Table, who: CreatureId) -> str | None:
    """The name of what could be ripped from a monster's hands."""
    species = table.species(who)
    wielded = [species.attacks[index].name for index in _listed_attacks(table, who) if species.attacks[index].wielded]
    return wielded[0] if wielded else "shield" if species.shield and not table.monster(who).shieldless else None


def strip(table: Table, who: CreatureId) -> None:
    attacks = table.species(who).attacks
    wielded = next((index for index in _listed_attacks(table, who) if attacks[index].wielded), None)
    table.emit(ShieldStripped(who) if wielded is None else Disarmed(who, wielded, attacks[wielded].name))


def _landing(table: Table, who: CreatureId, target: CreatureId, squares: int) -> Square:
    at, taken = table.creature(target).at, occupied(table)
    away = heading(table.creature(who).at, at)
    for _ in range(squares):
        if (onward := shifted(at, away)) not in table.level.layout.clear or onward in taken:
            break
        at = onward
    return at


def throw_back(table: Table, who: CreatureId, target: CreatureId, squares: int) -> None:
    """Straight away from `who`, stopping at the first obstacle."""
    if (to := _landing(table, who, target, squares)) != table.creature(target).at:
        let_go(table, target)
        table.emit(Displaced(target, to, "thrown-back"))
        survey(table)


def would_work(table: Table, who: CreatureId, target: CreatureId, maneuver: Maneuver) -> bool:
    if maneuver is Maneuver.SHOVE:
        return _landing(table, who, target, 1) != table.creature(target).at
    if maneuver is Maneuver.DISARM:
        return bool(_held_arm(table, target) if table.is_character(target) else _listed_attacks(table, target))
    if maneuver is Maneuver.GRAPPLE and table.creature(who).condition(GRAPPLED):
        return False
    return not table.creature(target).condition(_CONDITIONS[maneuver])


def perform(table: Table, who: CreatureId, target: CreatureId, maneuver: Maneuver) -> None:
    table.emit(Maneuvered(who, target, maneuver))
    if maneuver is Maneuver.SHOVE:
        throw_back(table, who, target, 1)
    elif maneuver is Maneuver.DISARM:
        _disarm(table, target)
    elif maneuver is Maneuver.GRAPPLE:
        afflict(table, target, GRAPPLED, source=who)
        afflict(table, who, GRAPPLED, source=target)
    else:
        afflict(table, target, _CONDITIONS[maneuver], 1 if maneuver is Maneuver.BLIND else None)


def _disarm(table: Table, who: CreatureId) -> None:
    if not table.is_character(who):
        hardest = _listed_attacks(table, who)[0]
        table.emit(Disarmed(who, hardest, table.species(who).attacks[hardest].name))
    elif item := _held_arm(table, who):
        inventory.drop(table, who, item, "let-go")
