"""Whose turn it is in a fight, and which of their actions an offer would spend."""

from greenhack_tui.actions.cost import Cost
from greenhack_tui.model.creatures import Character
from greenhack_tui.model.terms import Attribute
from greenhack_tui.rules.combat import turns
from greenhack_tui.table.caching import until_next_event
from greenhack_tui.table.table import Table


def actor(table: Table) -> Character:
    return table.character(table.turn.who)


def cost(table: Table, *wanted: Attribute, hp: str = "") -> Cost:
    """Returns the actions that the actor would spend: each that is wanted, or the two sacrificed for it."""
    return _cost(table, wanted, hp)


@until_next_event
def _cost(table: Table, wanted: tuple[Attribute, ...], hp: str) -> Cost:
    paid = turns.prices(table.turn, wanted) or [() for _ in wanted]
    spent = (each for attribute, price in zip(wanted, paid, strict=True) for each in price or [attribute])
    return Cost(actions=tuple(spent), hp=hp)


@until_next_event
def why_spent(table: Table, *wanted: Attribute) -> str | None:
    if turns.can_afford(table, *wanted):
        return None
    needed = " and ".join(wanted)
    return f"That takes {needed}, and {actor(table).name} has too few actions left to sacrifice."
