"""Moves each action from SQLite's journal into the save soon after its commit, so that the one file is the game."""

import sqlite3
from threading import Lock, Timer

DELAY_SECONDS = 0.5


class Checkpoints:
    """Runs checkpoints on a timer's thread, so that no key waits for the disk twice and an idle player is covered."""

    def __init__(self, db: sqlite3.Connection) -> None:
        self.lock = Lock()
        """Held by whoever is using the connection."""
        self._db = db
        self._timer: Timer | None = None

    def schedule(self) -> None:
        """Starts the timer, unless it is running. The caller must hold the lock."""
        if self._timer is None:
            self._timer = Timer(DELAY_SECONDS, self._run)
            self._timer.daemon = True
            self._timer.start()

    def _run(self) -> None:
        with self.lock:
            if self._timer is not None:
                self._timer = None
                if not self._checkpoint(wait_ms=0):
                    self.schedule()

    def _checkpoint(self, wait_ms: int) -> bool:
        """Tries to empty the journal, and returns whether it did. A reader or a full disk can prevent it."""
        try:
            (usual,) = self._db.execute("PRAGMA busy_timeout").fetchone()
            self._db.execute(f"PRAGMA busy_timeout = {wait_ms}")
            try:
                busy, _, _ = self._db.execute("PRAGMA wal_checkpoint(TRUNCATE)").fetchone()
            finally:
                self._db.execute(f"PRAGMA busy_timeout = {usual}")
        except sqlite3.Error:
            return False
        return not busy

    def finish(self) -> None:
        """Cancels the timer and runs a last checkpoint, before the connection is closed."""
        with self.lock:
            if self._timer is not None:
                self._timer.cancel()
                self._timer = None
            self._checkpoint(wait_ms=1000)
