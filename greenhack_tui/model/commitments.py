"""Telegraphs that monsters have begun, and those that they cannot yet begin again."""

from greenhack_tui.model.grid import Square
from greenhack_tui.model.terms import CreatureId
from greenhack_tui.model.values import Value


class Commitment(Value):
    who: CreatureId
    telegraph: int
    """Which of the monster's telegraphs."""
    origin: Square
    """Where the monster stood."""
    squares: tuple[Square, ...]
    """Those that it marked. A charge's are in the order that it crosses them."""
    round: int
    owed: tuple[CreatureId, ...] = ()
    """The heroes who had already acted in that Round. It cannot land until they have acted in the next."""


class Cooldown(Value):
    who: CreatureId
    telegraph: int
    until: int
    """The last Round in which it cannot be begun."""
