"""A save, open for play: one SQLite file, held by one player."""

import os
import shutil
import sqlite3
import zlib
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import closing, contextmanager, suppress
from functools import partial
from pathlib import Path
from typing import Any

from filelock import FileLock, Timeout

from greenhack_tui.events.play import Record
from greenhack_tui.model.errors import OverQuota, SaveError
from greenhack_tui.model.state import State
from greenhack_tui.model.values import evolve
from greenhack_tui.store import codec
from greenhack_tui.store.checkpoints import Checkpoints
from greenhack_tui.store.connecting import has_journal, index_of, journal_of, to_write, without_journal
from greenhack_tui.store.library import files_of, is_there
from greenhack_tui.store.log import END, Head, Summary
from greenhack_tui.store.migrations import latest_format
from greenhack_tui.store.reading import Reader, cannot, reading, shape_part
from greenhack_tui.store.schema import CONTENTS, CORE, SITE, SNAPSHOTS, TABLES, event_checksum, snapshot_row

NO_ROOM = "There is no room left to save in. Delete a game, from the title screen."
DISK_FULL = "That was not done: the disk is full. Make some room, and try again."
SERVER_FULL = "That was not done: the server's disk is full. Tell the host."
_NEARLY_FULL = 1_000_000
"""Bytes. With fewer free, it was the disk that refused a write, and not a server's quota."""
Rows = Sequence[tuple[Any, ...]]


class SaveFile:
    """Opens the save at `path`. If nothing is there, the first action makes one. Nothing is ever overwritten."""

    def __init__(self, path: Path, room: int | None = None) -> None:
        """Locks and opens the save. `room` is the most bytes that it may grow to."""
        self.path, self._room = path, room
        self._summary: Summary | None = None
        self._head, self._checksum, self._connected = Head(), 0, False
        self._parts: dict[str, object] = {}
        self._written: dict[str, int] = {}
        self._spoilt_after: int | None = None
        try:
            # Before the lock, so that no lock file is left beside something that is not a save.
            if is_there(path):
                with reading(path):
                    pass
                if not os.access(path, os.W_OK):
                    raise SaveError(f"{path} is read-only. To play on, make it writable or copy it.")
            else:
                _check_vacant(path)
            self._lock = FileLock(f"{path.resolve()}.lock", timeout=0)
            self._lock.acquire()
            try:
                if path.exists():
                    self._resume()
            except BaseException:
                self._lock.release()
                raise
        except Timeout as error:
            raise SaveError(f"{path} is being played in another terminal.") from error
        except (OSError, sqlite3.Error) as error:
            raise cannot("opened", path, error) from error

    def _resume(self) -> None:
        with reading(self.path) as reader:
            _check_journal_belongs(reader)
            self._checksum = reader.check_log()
            base = reader.base()
            self._spoilt_after = base.seq if reader.snapshots()[:1] != [base.seq] else None
            self._head = reader.folded(base)
            self._parts, self._written = _parts(base.state), reader.contents(base.seq) if base.seq else {}
            upgrade = (list(reader.rows()), reader.summary()) if reader.format != latest_format() else None
        _drop_read_only_leftovers(self.path)
        # Only now that the whole of it has been seen to fold.
        if upgrade:
            self._checksum = _upgrade(self.path, *upgrade)
        self._connect()

    def _connect(self) -> None:
        self._db = to_write(self.path)
        self._db.execute(f"CREATE TABLE IF NOT EXISTS {SNAPSHOTS}")
        if self._room is not None:
            (page,) = self._db.execute("PRAGMA page_size").fetchone()
            self._db.execute(f"PRAGMA max_page_count = {max(1, self._room // page)}")
        self._checkpoints, self._connected = Checkpoints(self._db), True
        if has_journal(self.path):
            with self._checkpoints.lock:
                self._checkpoints.schedule()

    @contextmanager
    def _transaction(self) -> Iterator[sqlite3.Connection]:
        try:
            with self._checkpoints.lock, self._db:
                yield self._db
                self._checkpoints.schedule()
        except sqlite3.Error as error:
            name = getattr(error, "sqlite_errorname", "")
            if name == "SQLITE_FULL":
                raise self._why_full() from error
            # A quota or a limit on file size comes as an I/O error. With a path, this would not fit the bottom row.
            cause = "Is the disk full?" if name.startswith("SQLITE_IOERR") else f"SQLite says: {error}."
            raise SaveError(f"That was not done: the save cannot be written. {cause}") from error

    def _why_full(self) -> SaveError:
        """SQLite reports a full disk and a spent quota alike. Only the second is a reason to delete a game."""
        if self._room is None:
            return SaveError(DISK_FULL)
        return SaveError(SERVER_FULL) if shutil.disk_usage(self.path).free < _NEARLY_FULL else OverQuota(NO_ROOM)

    def head(self) -> Head:
        return self._head

    def append(self, records: Sequence[Record], summary: Summary) -> None:
        rows = _rows(records, self._checksum)
        if self._connected:
            with self._transaction() as db:
                _insert(db, rows, summary if summary != self._summary else None)
        else:
            try:
                _create(self.path, partial(_insert, rows=rows, summary=summary))
                self._connect()
            except (OSError, sqlite3.Error) as error:
                raise cannot("written", self.path, error) from error
        self._checksum, self._summary = rows[-1][-1], summary

    def records(self, after: int = 0, until: int = END) -> Iterable[Record]:
        if not self._connected:
            return []
        with self._checkpoints.lock:
            return list(Reader(self.path, self._db).records(after, until))

    def head_at(self, seq: int) -> Head:
        if not self._connected:
            return Head()
        with self._checkpoints.lock:
            return Reader(self.path, self._db).head_at(seq)

    def snapshot(self, head: Head) -> None:
        """Stores the state, rewriting only the places that changed. Earlier snapshots stay, for a replay to seek by."""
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
        if self._connected:
            self._checkpoints.finish()
            self._db.close()
        self._lock.release()


def delete(path: Path) -> None:
    """Deletes a save and its journal. Refuses one that is being played."""
    try:
        with FileLock(f"{path.resolve()}.lock", timeout=0):
            for each in files_of(path):
                each.unlink()
    except Timeout as error:
        raise SaveError(f"{path} is being played in another terminal.") from error
    except OSError as error:
        raise SaveError(f"{path} cannot be deleted: {error.strerror}.") from error


def _check_vacant(path: Path) -> None:
    """Refuses a place where a new save cannot go."""
    if str(path) == ":memory:":
        raise SaveError("A save is a file, and :memory: is SQLite's word for none. Give another name.")
    if not path.parent.is_dir():
        raise SaveError(f"The folder {path.parent} does not exist.")
    if path.exists() or path.is_symlink():
        raise SaveError(f"{path} already exists. Give another name.")
    if has_journal(path):
        raise SaveError(
            f"{path}-wal holds actions of a save that has been moved or deleted. Put it beside that save, under the "
            "save's name and -wal; or delete it."
        )


def _check_journal_belongs(reader: Reader) -> None:
    """Refuses a journal that was left by another save of this name, since SQLite would write it over this one."""
    if not has_journal(reader.path):
        return
    query = "SELECT seq, checksum FROM events ORDER BY seq DESC LIMIT 1"
    # A kill during a checkpoint leaves a file that cannot be read alone.
    with suppress(sqlite3.Error), closing(without_journal(reader.path)) as alone:
        last = alone.execute(query).fetchone()
        upgraded = alone.execute("PRAGMA user_version").fetchone() != (reader.format,)
        if not last or upgraded or alone.execute("PRAGMA quick_check(1)").fetchone() != ("ok",):
            return
        if not reader.db.execute("SELECT 1 FROM events WHERE seq = ? AND checksum = ?", last).fetchone():
            raise SaveError(f"{reader.path}-wal is not this save's journal. Move it away, to play on.")


def _drop_read_only_leftovers(path: Path) -> None:
    """Deletes an empty read-only journal and index, which a reader of a read-only save leaves, and which bar play."""
    if not has_journal(path):
        for each in (journal_of(path), index_of(path)):
            if each.exists() and not os.access(each, os.W_OK):
                each.unlink()


def _rows(records: Sequence[Record], running: int) -> Rows:
    """Returns the records as rows, with checksums that run on from `running`."""
    rows = []
    for record in records:
        row = (record.seq, record.action, int(record.seen), type(record.event).__name__, codec.dumps(record.event))
        running = event_checksum(running, *row)
        rows.append((*row, running))
    return rows


def _insert(db: sqlite3.Connection, rows: Rows, summary: Summary | None) -> None:
    db.executemany("INSERT INTO events VALUES (?, ?, ?, ?, ?, ?)", rows)
    if summary:
        db.execute("REPLACE INTO summary VALUES (1, ?)", (codec.dumps(summary),))


def _upgrade(path: Path, rows: Rows, summary: Summary | None) -> int:
    """Rewrites a save in the latest format, in one transaction, and returns the last event's checksum."""
    with closing(to_write(path)) as db, db:
        db.execute("DELETE FROM events")
        _insert(db, rows, summary)
        db.execute(f"PRAGMA user_version = {latest_format()}")
    return int(rows[-1][-1])


def branch(source: Path, path: Path, mark: Record, summary: Summary) -> None:
    """Writes a new save of the source's events before `mark`, followed by `mark`."""
    with reading(source) as reader:
        rows = list(reader.rows(0, mark.seq - 1))
        snapshots = reader.db.execute("SELECT * FROM snapshots WHERE seq < ?", (mark.seq,)).fetchall()
    write_new(path, [*rows, *_rows([mark], rows[-1][-1])], summary, snapshots)


def write_new(path: Path, rows: Rows, summary: Summary, snapshots: Rows = ()) -> None:
    """Writes a whole save where there is none."""

    def fill(db: sqlite3.Connection) -> None:
        _insert(db, rows, summary)
        db.executemany("INSERT INTO snapshots VALUES (?, ?, ?, ?)", snapshots)

    try:
        _create(path, fill)
    except (OSError, sqlite3.Error) as error:
        raise cannot("written", path, error) from error


def _create(path: Path, fill: Callable[[sqlite3.Connection], None]) -> None:
    """Builds a save under another name and renames it, so that a kill leaves either no save or a whole one."""
    _check_vacant(path)
    # The save's own name may be too long to add to.
    draft = path.with_name(f".{zlib.crc32(os.fsencode(path.name)):08x}.new")
    for stale in (draft, journal_of(draft), index_of(draft), Path(f"{draft}-journal")):
        stale.unlink(missing_ok=True)
    draft.touch(mode=0o644)
    try:
        with closing(to_write(draft)) as db:
            # A draft that is cut short is thrown away, so it needs no journal on disk, which costs several syncs.
            db.executescript(f"PRAGMA journal_mode = MEMORY; BEGIN; {TABLES} PRAGMA user_version = {latest_format()};")
            fill(db)
            db.executescript("PRAGMA journal_mode = WAL;")
        _check_vacant(path)
        _drop_read_only_leftovers(path)
        draft.rename(path)
    finally:
        draft.unlink(missing_ok=True)


def _parts(state: State) -> dict[str, object]:
    return {**state.levels, **{SITE + site: shelved for site, shelved in state.shelf.items()}}
