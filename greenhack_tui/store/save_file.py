"""A save, open for play: one SQLite file, held by one player."""

import sqlite3
from collections.abc import Iterable, Iterator, Sequence
from contextlib import closing, contextmanager, suppress
from pathlib import Path

from attrs import evolve
from filelock import FileLock, Timeout

from greenhack_tui.events.play import Record
from greenhack_tui.model.errors import SaveError
from greenhack_tui.model.state import State
from greenhack_tui.store import codec
from greenhack_tui.store.library import files_of
from greenhack_tui.store.log import Head, Summary
from greenhack_tui.store.reading import Reader, reading
from greenhack_tui.store.schema import CONTENTS, CORE, SITE, TABLES, checksum, event_checksum

NO_ROOM = "There is no room left to save in. Delete a game, from the title screen."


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
            snapshot = reader.snapshot()
            self._head = reader.folded(snapshot or Head())
        self._parts = _parts(snapshot.state) if snapshot else {}
        self._db = sqlite3.connect(self.path)
        self._db.execute("PRAGMA synchronous = FULL")
        if self._room is not None:
            (page,) = self._db.execute("PRAGMA page_size").fetchone()
            self._db.execute(f"PRAGMA max_page_count = {max(1, self._room // page)}")

    @contextmanager
    def _transaction(self) -> Iterator[sqlite3.Connection]:
        try:
            with self._db:
                yield self._db
        except sqlite3.Error as error:
            if error.sqlite_errorname == "SQLITE_FULL":
                raise SaveError(NO_ROOM) from error
            raise SaveError(f"{self.path} cannot be written: {error}.") from error

    def head(self) -> Head:
        return self._head

    def append(self, records: Sequence[Record], summary: Summary) -> None:
        rows, running = [], self._checksum
        for record in records:
            row = (record.seq, record.action, int(record.seen), type(record.event).__name__, codec.dumps(record.event))
            running = event_checksum(running, *row)
            rows.append((*row, running))
        with self._transaction() as db:
            db.executemany("INSERT INTO events VALUES (?, ?, ?, ?, ?, ?)", rows)
            if summary != self._summary:
                db.execute("REPLACE INTO summary VALUES (1, ?)", (codec.dumps(summary),))
        self._checksum, self._summary = running, summary

    def records(self, after: int = 0) -> Iterable[Record]:
        return Reader(self.path, self._db).records(after)

    def snapshot(self, head: Head) -> None:
        """Only the places that have changed are written again."""
        parts = _parts(head.state)
        changed = {part: value for part, value in parts.items() if self._parts.get(part) is not value}
        changed |= {CORE: evolve(head.state, levels={}, shelf={}), CONTENTS: list(parts)}
        rows = [(part, head.seq, codec.dumps(value)) for part, value in changed.items()]
        with self._transaction() as db:
            stale = {part for (part,) in db.execute("SELECT part FROM snapshots")} - parts.keys()
            db.executemany("DELETE FROM snapshots WHERE part = ?", [(part,) for part in stale])
            db.executemany("REPLACE INTO snapshots VALUES (?, ?, ?, ?)", [(*row, checksum(*row)) for row in rows])
        self._parts = parts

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


def _create(path: Path) -> None:
    """Built aside and moved into place, so that a kill leaves either no save or a whole one."""
    draft = path.with_name(f".{path.name}.new")
    for stale in (draft, *(Path(f"{each}-{side}") for each in (draft, path) for side in ("wal", "shm", "journal"))):
        stale.unlink(missing_ok=True)
    with closing(sqlite3.connect(draft)) as db:
        db.executescript(f"BEGIN; {TABLES} COMMIT; PRAGMA journal_mode = WAL;")
    draft.rename(path)


def _parts(state: State) -> dict[str, object]:
    return {**state.levels, **{SITE + site: shelved for site, shelved in state.shelf.items()}}
