"""Stock and a usage die, as the `stock-dice` rule and a borrowed lifestyle use them."""

from greenhack_tui.model.dice import Dice
from greenhack_tui.model.terms import CreatureId
from greenhack_tui.table.table import Table

HOLDS_ON = 3


def depletion(table: Table, sides: int, stock: int, who: CreatureId | None, *, heavy: int = 0, tries: int = 1) -> int:
    """The stock that one use takes. `heavy` is 1 for heavy use and 2 for very heavy; the last stock allows neither."""
    if stock <= 1:
        heavy = 0
    rolls = [
        any(table.roll_for(Dice(1, sides), HOLDS_ON, "stock", who) for _ in range(tries))
        for _ in range(1 + bool(heavy))
    ]
    return min(stock, (heavy == 2) + (not all(rolls)))
