"""Conditions: what they stop a creature doing, and how they begin and end."""

from greenhack_tui.events.harm import ConditionBegan, ConditionEnded
from greenhack_tui.model.content import ConditionKind
from greenhack_tui.model.creatures import Condition
from greenhack_tui.model.terms import CreatureId
from greenhack_tui.table.table import Table

PRONE, BLINDED, GRAPPLED, STUNNED, FLEEING = "prone", "blinded", "grappled", "stunned", "fleeing"


def _kinds(table: Table, who: CreatureId) -> list[ConditionKind]:
    return [table.content.conditions[each.kind] for each in table.creature(who).conditions]


def is_blind(table: Table, who: CreatureId) -> bool:
    return any(kind.blind for kind in _kinds(table, who))


def is_helpless(table: Table, who: CreatureId) -> bool:
    return any(kind.helpless for kind in _kinds(table, who))


def hold_on(table: Table, who: CreatureId) -> Condition | None:
    """What keeps them from moving until they struggle free."""
    return next((each for each in table.creature(who).conditions if table.content.conditions[each.kind].held), None)


def afflict(
    table: Table, who: CreatureId, kind: str, turns: int | None = None, source: CreatureId | None = None
) -> None:
    if table.state.fight and table.creature(who).up:
        # The end of the turn in which it began must not count as one of them.
        if turns and table.fight.turn and table.fight.turn.who == who:
            turns += 1
        table.emit(ConditionBegan(who, Condition(kind, turns, source)))


def let_go(table: Table, who: CreatureId) -> None:
    """Ends the grapple they are in, for both sides."""
    if (grapple := table.creature(who).condition(GRAPPLED)) is None:
        return
    table.emit(ConditionEnded(who, GRAPPLED))
    if grapple.source and (other := table.creature(grapple.source).condition(GRAPPLED)) and other.source == who:
        table.emit(ConditionEnded(grapple.source, GRAPPLED), seen=False)


def wear_off(table: Table, who: CreatureId) -> None:
    for condition in table.creature(who).conditions:
        if condition.turns == 0:
            table.emit(ConditionEnded(who, condition.kind))
