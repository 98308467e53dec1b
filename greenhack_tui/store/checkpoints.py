"""Moves each action from SQLite's journal into the save soon after its commit, so that the one file is the game."""

import sqlite3
from threading import Event, Lock, Thread

DELAY_SECONDS = 0.5


class Checkpoints:
    """Runs checkpoints on a thread, so that no key waits for them and an idle player is covered.

    The thread lasts until `finish`, since starting one waits until it has been given a core.
    """

    def __init__(self, db: sqlite3.Connection) -> None:
        self.lock = Lock()
        """Held by whoever is using the connection."""
        self._db = db
        self._due, self._finished = Event(), Event()
        Thread(target=self._run, daemon=True).start()

    def schedule(self) -> None:
        """Has a checkpoint run after the delay, unless one is due already. The caller must hold the lock."""
        self._due.set()

    def _run(self) -> None:
        while not self._finished.is_set():
            self._due.wait()
            self._finished.wait(DELAY_SECONDS)
            with self.lock:
                if not self._finished.is_set() and self._checkpoint(wait_ms=0):
                    self._due.clear()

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
        """Ends the thread and runs a last checkpoint, before the connection is closed."""
        with self.lock:
            self._finished.set()
            self._due.set()
            self._checkpoint(wait_ms=1000)
