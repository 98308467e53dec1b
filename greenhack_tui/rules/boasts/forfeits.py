"""What pending Boasts would cost if they were judged now."""

from greenhack_tui.model.creatures import Boast, Character
from greenhack_tui.table.table import Table


def penalty(boast: Boast) -> int:
    """The silver, or the points, that it would cost if judged now: one stake for failing, two for shirking."""
    return boast.stake * (1 if boast.attempted else 2)


def pending(table: Table) -> list[Character]:
    """The characters with a Boast not yet judged, the dead included."""
    return [each for each in table.state.characters.values() if each.boast]


def forfeits(table: Table) -> int:
    """What all pending Boasts would cost if they were judged now."""
    return sum(penalty(each.boast) for each in pending(table) if each.boast)


def payoff(table: Table) -> int:
    """What it would take to be free now, since pending Boasts are judged first."""
    if not table.content.has_debt:
        return 0
    return table.state.debt.owed + forfeits(table)
