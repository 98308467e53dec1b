"""A word of help for a new player."""

from greenhack_tui.model.terms import Situation
from greenhack_tui.model.values import Value


class Hint(Value):
    during: tuple[Situation, ...]
    text: str
    """Each key is in braces."""
    plain: str
    """For line mode."""
