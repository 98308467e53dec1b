"""What a server allows."""

from greenhack_tui.model.values import Value

LOGIN_SECONDS = 120
"""Time to log in, as OpenSSH allows: a person may be checking a fingerprint or typing a passphrase."""
ASKING_SECONDS = 20
"""Time to ask for a game after logging in."""
SILENT_SECONDS = 60
"""Time before a connection that has stopped answering or reading is dropped."""
BYTES_A_SECOND, BURST = 2000, 8000
LARGEST = 400, 150
"""Columns and rows. A larger window is played at this size."""


class Limits(Value):
    connections: int
    players: int
    signups: int
    """New players in an hour."""
    idle_minutes: float
    disk_mb: float
    tables: int
    """Seats at shared tables, for each player."""

    @property
    def quota(self) -> int:
        """The bytes that one player, or one table, may store."""
        return int(self.disk_mb * 1e6)
