"""Reads a save without changing a byte of it, and says what is wrong with one that cannot be read."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from attrs import evolve
from cattrs import ForbiddenExtraKeysError

from greenhack_tui.events import EVENTS
from greenhack_tui.events.play import Record
from greenhack_tui.model.errors import SaveError
from greenhack_tui.model.places import Level
from greenhack_tui.model.state import State
from greenhack_tui.store import codec
from greenhack_tui.store.log import Head, Summary, fold
from greenhack_tui.store.schema import (
    APPLICATION_ID,
    CONTENTS,
    CORE,
    FORMAT,
    RUN_OF_EVENTS,
    SITE,
    checksum,
    event_checksum,
    run_on,
)

_MISSHAPEN = (KeyError, IndexError, TypeError, ValueError, AssertionError, ForbiddenExtraKeysError)
_AT_ONCE = 4000
"""Events."""


class Reader:
    def __init__(self, path: Path, db: sqlite3.Connection) -> None:
        self.path, self.db = path, db

    def damaged(self, cause: str) -> SaveError:
        return SaveError(f"{self.path} is damaged: {cause}.")

    def check_format(self) -> None:
        (application,), (version,) = (
            self.db.execute(f"PRAGMA {name}").fetchone() for name in ("application_id", "user_version")
        )
        if application != APPLICATION_ID:
            raise SaveError(f"{self.path} is not a Greenhack save: it is some other program's database.")
        if version > FORMAT:
            raise SaveError(f"{self.path} is from a newer Greenhack (save format {version}; this one reads {FORMAT}).")
        if version != FORMAT:
            raise self.damaged(f"there is no save format {version}")

    def check_log(self) -> int:
        """Returns the last event's checksum."""
        count, last = self.db.execute("SELECT seq, checksum FROM events ORDER BY seq DESC").fetchone() or (0, 0)
        running = 0
        for after in range(0, count, _AT_ONCE):
            running = run_on(running, *self.db.execute(RUN_OF_EVENTS, (after, after + _AT_ONCE)).fetchone())
        if running != last:
            raise self.damaged(f"event {self._first_unsound()} is missing or has been changed")
        (snapshot,) = self.db.execute("SELECT coalesce(max(seq), 0) FROM snapshots").fetchone()
        if snapshot > count:
            raise self.damaged(f"its log stops at event {count}, and once went to {snapshot}")
        return running

    def _first_unsound(self) -> int:
        running = count = 0
        for count, (*row, stored) in enumerate(self.db.execute("SELECT * FROM events ORDER BY seq"), 1):
            running = event_checksum(running, *row)
            if row[0] != count or stored != running:
                break
        return count

    def check_pages(self) -> None:
        (verdict,) = self.db.execute("PRAGMA quick_check(1)").fetchone()
        if verdict != "ok":
            raise self.damaged(verdict.splitlines()[-1])

    def records(self, after: int = 0, until: int = 2**62) -> Iterator[Record]:
        rows = self.db.execute("SELECT * FROM events WHERE seq > ? AND seq <= ? ORDER BY seq", (after, until))
        for seq, action, seen, name, data, _ in rows:
            if name not in EVENTS:
                raise SaveError(f"{self.path} is from a newer Greenhack: it has an event called {name!r}.")
            try:
                event = codec.load_event(name, data)
            except _MISSHAPEN as error:
                raise self.damaged(f"event {seq} is not a well-formed {name}") from error
            yield Record(seq, action, bool(seen), event)

    def snapshot(self) -> Head | None:
        """None if there is none, or it cannot be used: a snapshot is only a cache."""
        rows = {part: (seq, data, stored) for part, seq, data, stored in self.db.execute("SELECT * FROM snapshots")}
        if any(checksum(part, seq, data) != stored for part, (seq, data, stored) in rows.items()):
            return None
        try:
            seq, core, _ = rows[CORE]
            parts = {part: rows[part][1] for part in codec.loads(rows[CONTENTS][1], list[str])}
            state = evolve(
                codec.loads(core, State),
                levels={part: codec.loads(data, Level) for part, data in parts.items() if not part.startswith(SITE)},
                shelf={part[len(SITE) :]: codec.shelved(data) for part, data in parts.items() if part.startswith(SITE)},
            )
        except _MISSHAPEN:
            return None
        (action,) = self.db.execute("SELECT action FROM events WHERE seq = ?", (seq,)).fetchone()
        return Head(state, seq, action)

    def folded(self, head: Head, until: int = 2**62) -> Head:
        try:
            return fold(self.records(head.seq, until), head)
        except _MISSHAPEN as error:
            raise self.damaged("its events do not follow from one another") from error

    def summary(self) -> Summary | None:
        row = self.db.execute("SELECT data FROM summary").fetchone()
        try:
            return codec.loads(row[0], Summary) if row else None
        except _MISSHAPEN as error:
            raise self.damaged("its summary cannot be read") from error


@contextmanager
def reading(path: Path) -> Iterator[Reader]:
    """Takes no lock, and sees one moment of a game that is being played."""
    if not path.is_file():
        raise SaveError(f"{path} is a folder, not a save." if path.is_dir() else f"{path} does not exist.")
    try:
        with closing(sqlite3.connect(f"{path.resolve().as_uri()}?mode=ro", uri=True, isolation_level=None)) as db:
            reader = Reader(path, db)
            if not path.stat().st_size:
                raise SaveError(f"{path} is not a Greenhack save: it is empty.")
            db.execute("BEGIN")
            reader.check_format()
            yield reader
    except (sqlite3.Error, UnicodeDecodeError) as error:
        name = getattr(error, "sqlite_errorname", "")
        if name == "SQLITE_NOTADB":
            raise SaveError(f"{path} is not a Greenhack save.") from error
        unreachable = name.startswith(("SQLITE_CANTOPEN", "SQLITE_READONLY", "SQLITE_BUSY", "SQLITE_IOERR"))
        raise SaveError(f"{path} {'cannot be read' if unreachable else 'is damaged'}: {error}.") from error


def verify(path: Path) -> Head:
    """Folds the whole log, and checks it against the snapshot on the way."""
    with reading(path) as reader:
        reader.check_pages()
        reader.check_log()
        snapshot, head = reader.snapshot(), Head()
        if snapshot:
            head = reader.folded(head, until=snapshot.seq)
        (parts,) = reader.db.execute("SELECT count(*) FROM snapshots").fetchone()
        if parts and head != snapshot:
            raise reader.damaged("its snapshot does not match its log")
        return reader.folded(head)
