"""What a server allows."""

from time import monotonic

from greenhack_tui.model.values import frozen

LOGIN_SECONDS = 120
"""As OpenSSH allows: a person may be checking a fingerprint or typing a passphrase."""
ASKING_SECONDS = 20
"""After logging in, to ask for a game."""
SILENT_SECONDS = 60
"""For a line that has stopped answering or reading."""
BYTES_A_SECOND, BURST = 2000, 8000
LARGEST = 400, 150
"""Columns and rows. A larger window is played at this size."""


@frozen
class Limits:
    connections: int
    players: int
    signups: int
    """In an hour."""
    idle_minutes: float
    disk_mb: float


class Allowance:
    """It refills steadily, up to the `most` that it starts with."""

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
