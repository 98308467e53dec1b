"""Allowances: free things that the party can claim only once in so many days."""

from greenhack_tui.events.companion import Worked
from greenhack_tui.table.table import Table

IN_A_CAMPAIGN = 7
"""Days. In a delve it is one."""


def _clock(what: str) -> str:
    return f"allowance/{what}"


def days_until(table: Table, what: str) -> int:
    return max(0, table.state.works.get(_clock(what), 0) - table.state.day)


def claim(table: Table, what: str, *, daily: bool = False) -> bool:
    """Takes the allowance if it is due, and returns whether it was. Its clock holds the day when it is next due."""
    if days_until(table, what):
        return False
    day = table.state.day + (IN_A_CAMPAIGN if table.state.campaign and not daily else 1)
    table.emit(Worked(_clock(what), day, day, "allowance"), seen=False)
    return True
