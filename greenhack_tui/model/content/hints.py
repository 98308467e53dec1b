"""A word of help for a new player."""

from greenhack_tui.model.terms import Situation
from greenhack_tui.model.values import frozen


@frozen
class Hint:
    during: tuple[Situation, ...]
    text: str
    """Each key is in braces."""
    plain: str
    """For line mode."""
