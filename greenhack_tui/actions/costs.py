"""How an offer states the time that it takes, or in a fight the actions."""

from greenhack_tui.model.creatures import Character
from greenhack_tui.model.terms import Attribute
from greenhack_tui.rules.combat import turns
from greenhack_tui.table.table import Table

A_TURN, HALF_A_DAY = "1 Turn", "half a day"


def actor(table: Table) -> Character:
    return table.character(table.turn.who)


def cost(table: Table, *wanted: Attribute) -> str:
    """`AGI+STR`; or `SOUL+MIND` for an action that those two are sacrificed for."""
    paid = turns.prices(table.turn, wanted) or [()] * len(wanted)
    return "+".join(each for attribute, price in zip(wanted, paid, strict=True) for each in price or [attribute])


def why_spent(table: Table, *wanted: Attribute) -> str | None:
    if turns.can_afford(table, *wanted):
        return None
    needed = " and ".join(wanted)
    return f"That takes {needed}, and {actor(table).name} has too few actions left to sacrifice."
