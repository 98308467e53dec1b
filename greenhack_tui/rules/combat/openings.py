"""The opening that Examine finds in a foe: Advantage until its next turn ends, and more damage for one hit."""

from greenhack_tui.events.harm import ConditionBegan, ConditionEnded
from greenhack_tui.model.dice import D6
from greenhack_tui.model.steps import Blow
from greenhack_tui.model.terms import CreatureId
from greenhack_tui.model.values import evolve
from greenhack_tui.rules.conditions import afflict, lift
from greenhack_tui.table.table import Table

OPENING, EXPOSED = "opening", "exposed"
EXTRA_DAMAGE = D6


def has_opening(table: Table, who: CreatureId) -> bool:
    """Whether the next hit on it deals the extra damage."""
    return table.creature(who).condition(OPENING) is not None


def is_exposed(table: Table, who: CreatureId) -> bool:
    """Whether it has an opening, used or not."""
    return has_opening(table, who) or table.creature(who).condition(EXPOSED) is not None


def find(table: Table, who: CreatureId) -> None:
    lift(table, who, EXPOSED)
    afflict(table, who, OPENING, 1)


def use(table: Table, blow: Blow) -> int:
    """Rolls the extra damage of a hit on a foe with an opening, which leaves it exposed. Returns 0 if it has none."""
    if not (opening := table.creature(blow.target).condition(OPENING)):
        return 0
    table.emit(ConditionEnded(blow.target, OPENING), seen=False)
    table.emit(ConditionBegan(blow.target, evolve(opening, kind=EXPOSED)), seen=False)
    return table.roll(EXTRA_DAMAGE, "opening", blow.who)
