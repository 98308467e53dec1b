"""What a server allows."""

from time import monotonic

from greenhack_tui.model.values import frozen

LOGIN_SECONDS = 120
"""Time to log in, as OpenSSH allows: a person may be checking a fingerprint or typing a passphrase."""
ASKING_SECONDS = 20
"""Time to ask for a game after logging in."""
SILENT_SECONDS = 60
"""Time before a connection that has stopped answering or reading is dropped."""
BYTES_A_SECOND, BURST = 2000, 8000
LARGEST = 400, 150
"""Columns and rows. A larger window is played at this size."""


@frozen
class Limits:
    connections: int
    players: int
    signups: int
    """New players in an hour."""
    idle_minutes: float
    disk_mb: float


class Allowance:
    """A rate limit: a budget that starts at `most`, and refills steadily up to it."""

    def __init__(self, most: float, a_second: float) -> None:
        self._most, self._a_second = most, a_second
        self._left, self._at = most, monotonic()

    def spend(self, amount: float) -> bool:
        now = monotonic()
        self._left, self._at = min(self._most, self._left + (now - self._at) * self._a_second), now
        if amount > self._left:
            return False
        self._left -= amount
        return True
