"""A save, open for play: one SQLite file, held by one player."""

import sqlite3
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import closing, contextmanager, suppress
from pathlib import Path

from filelock import FileLock, Timeout

from greenhack_tui.events.play import Record
from greenhack_tui.model.errors import SaveError
from greenhack_tui.model.state import State
from greenhack_tui.model.values import evolve
from greenhack_tui.store import codec
from greenhack_tui.store.library import files_of
from greenhack_tui.store.log import END, Head, Summary
from greenhack_tui.store.migrations import latest_format
from greenhack_tui.store.reading import Reader, reading, shape_part
from greenhack_tui.store.schema import CONTENTS, CORE, SITE, SNAPSHOTS, TABLES, event_checksum, snapshot_row

NO_ROOM = "There is no room left to save in. Delete a game, from the title screen."
DISK_FULL = "That was not done: the disk is full. Make some room, and try again."


class SaveFile:
    """Opens the save at `path`, or makes one if nothing is there. Nothing is ever overwritten."""

    def __init__(self, path: Path, room: int | None = None) -> None:
        """It may grow to `room` bytes."""
        self.path, self._room = path, room
        self._summary: Summary | None = None
        try:
            if not path.parent.is_dir():
                raise SaveError(f"The folder {path.parent} does not exist.")
            if path.exists():
                # Before the lock, so that no lock file is left beside something that is not a save.
                with reading(path):
                    pass
            self._lock = FileLock(f"{path.resolve()}.lock", timeout=0)
            self._lock.acquire()
            try:
                self._open()
            except BaseException:
                self._lock.release()
                raise
        except Timeout as error:
            raise SaveError(f"{path} is being played in another terminal.") from error
        except (OSError, sqlite3.Error) as error:
            raise SaveError(f"{path} cannot be opened: {getattr(error, 'strerror', None) or error}.") from error

    def _open(self) -> None:
        if not self.path.exists():
            _create(self.path)
        with reading(self.path) as reader:
            self._checksum = reader.check_log()
            base = reader.base()
            self._spoilt_after = base.seq if reader.snapshots()[:1] != [base.seq] else None
            self._head = reader.folded(base)
            self._parts, self._written = _parts(base.state), reader.contents(base.seq) if base.seq else {}
            # Only now that the whole of it has been seen to fold.
            if reader.format != latest_format():
                self._checksum = _upgrade(reader)
        self._db = sqlite3.connect(self.path)
        self._db.execute("PRAGMA synchronous = FULL")
        self._db.execute(f"CREATE TABLE IF NOT EXISTS {SNAPSHOTS}")
        if self._room is not None:
            (page,) = self._db.execute("PRAGMA page_size").fetchone()
            self._db.execute(f"PRAGMA max_page_count = {max(1, self._room // page)}")

    @contextmanager
    def _transaction(self) -> Iterator[sqlite3.Connection]:
        try:
            with self._db:
                yield self._db
        except sqlite3.Error as error:
            name = getattr(error, "sqlite_errorname", "")
            if name == "SQLITE_FULL":
                raise SaveError(DISK_FULL if self._room is None else NO_ROOM) from error
            # A quota or a limit on file size comes as an I/O error. With a path, this would not fit the bottom row.
            cause = "Is the disk full?" if name.startswith("SQLITE_IOERR") else f"SQLite says: {error}."
            raise SaveError(f"That was not done: the save cannot be written. {cause}") from error

    def head(self) -> Head:
        return self._head

    def append(self, records: Sequence[Record], summary: Summary) -> None:
        with self._transaction() as db:
            running = _insert(db, records, self._checksum, summary if summary != self._summary else None)
        self._checksum, self._summary = running, summary

    def records(self, after: int = 0, until: int = END) -> Iterable[Record]:
        return Reader(self.path, self._db).records(after, until)

    def head_at(self, seq: int) -> Head:
        return Reader(self.path, self._db).head_at(seq)

    def snapshot(self, head: Head) -> None:
        """Only the places that have changed are written again. Earlier snapshots stay, for a replay to seek by."""
        parts = _parts(head.state)
        changed = {part: value for part, value in parts.items() if self._parts.get(part) is not value}
        written = {part: head.seq if part in changed else self._written[part] for part in parts}
        changed |= {CORE: evolve(head.state, levels={}, shelf={}), CONTENTS: written, shape_part(): {}}
        rows = [snapshot_row(part, head.seq, codec.dumps(value)) for part, value in changed.items()]
        with self._transaction() as db:
            if self._spoilt_after is not None:
                db.execute("DELETE FROM snapshots WHERE seq > ?", (self._spoilt_after,))
            db.executemany("REPLACE INTO snapshots VALUES (?, ?, ?, ?)", rows)
        self._parts, self._written, self._spoilt_after = parts, written, None

    def close(self) -> None:
        # If this fails, the commits are safe in the -wal file, which the next opening reads.
        with suppress(sqlite3.Error):
            self._db.execute("PRAGMA wal_checkpoint(TRUNCATE)")
        self._db.close()
        self._lock.release()


def delete(path: Path) -> None:
    """Not while it is being played."""
    try:
        with FileLock(f"{path.resolve()}.lock", timeout=0):
            for each in files_of(path):
                each.unlink()
    except Timeout as error:
        raise SaveError(f"{path} is being played in another terminal.") from error
    except OSError as error:
        raise SaveError(f"{path} cannot be deleted: {error.strerror}.") from error


def _insert(db: sqlite3.Connection, records: Sequence[Record], running: int, summary: Summary | None) -> int:
    """Returns the last one's checksum."""
    rows = []
    for record in records:
        row = (record.seq, record.action, int(record.seen), type(record.event).__name__, codec.dumps(record.event))
        running = event_checksum(running, *row)
        rows.append((*row, running))
    db.executemany("INSERT INTO events VALUES (?, ?, ?, ?, ?, ?)", rows)
    if summary:
        db.execute("REPLACE INTO summary VALUES (1, ?)", (codec.dumps(summary),))
    return running


def _upgrade(reader: Reader) -> int:
    """In one transaction, so that a save never holds two formats. Returns the last event's checksum."""
    rows, summary = list(reader.rows()), reader.summary()
    with closing(sqlite3.connect(reader.path)) as db, db:
        db.execute("BEGIN")
        db.executemany("REPLACE INTO events VALUES (?, ?, ?, ?, ?, ?)", rows)
        _insert(db, [], 0, summary)
        db.execute(f"PRAGMA user_version = {latest_format()}")
    return rows[-1][-1] if rows else 0


def branch(source: Path, path: Path, mark: Record, summary: Summary) -> None:
    """A new save of all that comes before `mark`, and then of that."""

    def fill(db: sqlite3.Connection) -> None:
        with reading(source) as reader:
            db.executemany("INSERT INTO events VALUES (?, ?, ?, ?, ?, ?)", reader.rows(0, mark.seq - 1))
            snapshots = reader.db.execute("SELECT * FROM snapshots WHERE seq < ?", (mark.seq,))
            db.executemany("INSERT INTO snapshots VALUES (?, ?, ?, ?)", snapshots)
        (running,) = db.execute("SELECT checksum FROM events ORDER BY seq DESC LIMIT 1").fetchone()
        _insert(db, [mark], running, summary)

    try:
        _create(path, fill)
    except (OSError, sqlite3.Error) as error:
        raise SaveError(f"{path} cannot be written: {getattr(error, 'strerror', None) or error}.") from error


def _create(path: Path, fill: Callable[[sqlite3.Connection], None] = lambda db: None) -> None:
    """Built aside and moved into place, so that a kill leaves either no save or a whole one."""
    draft = path.with_name(f".{path.name}.new")
    for stale in (draft, *(Path(f"{each}-{side}") for each in (draft, path) for side in ("wal", "shm", "journal"))):
        stale.unlink(missing_ok=True)
    with closing(sqlite3.connect(draft)) as db:
        db.executescript(f"BEGIN; PRAGMA user_version = {latest_format()}; {TABLES}")
        fill(db)
        db.executescript("PRAGMA journal_mode = WAL;")
    draft.rename(path)


def _parts(state: State) -> dict[str, object]:
    return {**state.levels, **{SITE + site: shelved for site, shelved in state.shelf.items()}}
