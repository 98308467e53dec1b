"""What a shared table allows."""

from collections.abc import Callable
from time import monotonic

MOST_PLAYERS = 4
LONGEST_CHAT = 120
"""Characters."""
CHAT_KEPT = 100
"""Lines."""
CHAT_BURST, CHAT_A_SECOND = 5, 0.5
"""Lines of chat and notes, for each player."""
SIGNAL_BURST, SIGNALS_A_SECOND = 12, 2
"""Proposals, votes, pointing and changes to the table, for each player."""
CODE_BURST, CODES_AN_HOUR = 10, 10
"""Codes that one player may try."""
CLOCKS = (0, 30, 60, 120)
"""The seconds that a table may allow for a move."""
HURRIED_SECONDS = 10
"""With so few left, the mover is warned."""


class Allowance:
    """A rate limit: a budget that starts at `most`, and refills steadily up to it."""

    def __init__(self, most: float, a_second: float, now: Callable[[], float] = monotonic) -> None:
        self._most, self._a_second, self._now = most, a_second, now
        self._left, self._at = most, now()

    def spend(self, amount: float) -> bool:
        now = self._now()
        self._left, self._at = min(self._most, self._left + (now - self._at) * self._a_second), now
        if amount > self._left:
            return False
        self._left -= amount
        return True
