"""Writes a new save from the sound part of a damaged one."""

import sqlite3
from collections.abc import Callable
from contextlib import closing, suppress
from itertools import count
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from greenhack_tui.model.errors import SaveError
from greenhack_tui.store import save_file
from greenhack_tui.store.connecting import has_journal, journal_of
from greenhack_tui.store.log import Head, Log, MemoryLog, Summary
from greenhack_tui.store.reading import Reader, cannot, check_is_file
from greenhack_tui.store.schema import PAGE_BYTES, TABLES, event_checksum

Row = tuple[Any, ...]
_PAGE_COUNT, _FORMAT = slice(28, 32), slice(60, 64)
"""Places in SQLite's header."""
_UNREADABLE = (sqlite3.Error, TypeError, ValueError)


def recover(path: Path, new: Path, summarise: Callable[[Log], Summary]) -> Head:
    """Copies the sound actions of `path` to a new save, and returns its head. `path` is not changed."""
    try:
        check_is_file(path)
        data = path.read_bytes()
        rows, stored_format = _salvage(data, b"")
        if has_journal(path):
            later, later_format = _salvage(data, journal_of(path).read_bytes())
            # The journal may be the damaged part, or another game's.
            if later[: len(rows)] == rows:
                rows, stored_format = later, later_format
    except OSError as error:
        raise cannot("read", path, error) from error
    if not rows:
        raise SaveError(f"Nothing can be recovered from {path}: it holds no sound action of a Greenhack game.")
    with closing(sqlite3.connect(":memory:")) as db:
        db.executescript(f"{TABLES} PRAGMA user_version = {stored_format};")
        db.executemany("INSERT INTO events VALUES (?, ?, ?, ?, ?, ?)", rows)
        reader, log = Reader(path, db), MemoryLog()
        reader.check_format()
        head = reader.head_at()
        log.extend(reader.records())
        save_file.write_new(new, list(reader.rows()), summarise(log))
    return head


def _salvage(data: bytes, journal: bytes) -> tuple[list[Row], int]:
    """The events of the whole actions before the first fault, and their format."""
    with TemporaryDirectory() as folder:
        copy = Path(folder, "copy")
        copy.write_bytes(_with_a_sound_first_page(data, Path(folder, "blank")))
        journal_of(copy).write_bytes(journal)
        with closing(sqlite3.connect(copy)) as db:
            try:
                (stored_format,) = db.execute("PRAGMA user_version").fetchone()
            except sqlite3.Error:
                return [], 0
            rows = _sound_rows(db)
            if rows and not _ends_an_action(db, rows[-1]):
                rows = [row for row in rows if row[1] != rows[-1][1]]
            return rows, stored_format


def _with_a_sound_first_page(data: bytes, blank: Path) -> bytes:
    """Replaces the first page with a blank save's. Only its format and its optional count of pages differ."""
    with closing(sqlite3.connect(blank)) as db:
        db.executescript(TABLES)
    page = bytearray(blank.read_bytes()[:PAGE_BYTES])
    page[_PAGE_COUNT], page[_FORMAT] = bytes(4), data[_FORMAT].ljust(4, b"\0")
    return bytes(page) + data[PAGE_BYTES:]


def _sound_rows(db: sqlite3.Connection) -> list[Row]:
    """Returns the event rows up to the last whose checksum is right, which vouches for all before it."""
    rows, running, sound = list[Row](), 0, 0
    with suppress(*_UNREADABLE):
        for seq in count(1):
            # One at a time, since a cursor reads ahead, and would lose the last row before a bad page.
            *row, stored = db.execute("SELECT * FROM events WHERE seq = ?", (seq,)).fetchone()
            running = event_checksum(running, *row)
            rows.append((*row, running))
            if stored == running:
                sound = seq
    return rows[:sound]


def _ends_an_action(db: sqlite3.Connection, last: Row) -> bool:
    """Whether this event is known to be its action's last. Part of an action is not a state to play on from."""
    seq, action, *_, running = last
    snapshots: list[int] = []
    with suppress(*_UNREADABLE):
        snapshots = [taken for (taken,) in db.execute("SELECT DISTINCT seq FROM snapshots WHERE seq >= ?", (seq,))]
    if seq in snapshots:
        return True
    with suppress(*_UNREADABLE):
        query = "SELECT action, seen, CAST(ifnull(type || data, '') AS BLOB), checksum FROM events WHERE seq = ?"
        if following := db.execute(query, (seq + 1,)).fetchone():
            its_action, seen, text, stored = following
            # The number of its action may be the very thing that was changed.
            misnumbered = event_checksum(running, seq + 1, action, seen, "", text.decode(errors="replace")) == stored
            return its_action == action + 1 and not misnumbered
        (events,), (verdict,) = (
            db.execute(each).fetchone() for each in ("SELECT count(*) FROM events", "PRAGMA quick_check(events)")
        )
        return events == seq and verdict == "ok" and not snapshots
    return False
