"""Reads a save without changing a byte of it, and says what is wrong with one that cannot be read."""

import json
import os
import sqlite3
import zlib
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from functools import partial
from pathlib import Path
from typing import Any

from greenhack_tui.events import EVENTS
from greenhack_tui.events.play import Record
from greenhack_tui.model.errors import SaveError
from greenhack_tui.model.places import Level
from greenhack_tui.model.state import State
from greenhack_tui.model.values import evolve
from greenhack_tui.store import codec
from greenhack_tui.store.connecting import to_read
from greenhack_tui.store.log import END, Head, Summary, fold, undone_to
from greenhack_tui.store.migrations import latest_format, upgraded
from greenhack_tui.store.schema import (
    APPLICATION_ID,
    CONTENTS,
    CORE,
    RUN_OF_EVENTS,
    SHAPE,
    SITE,
    SNAPSHOTS,
    checksum,
    event_checksum,
    run_on,
)
from greenhack_tui.store.stored_types import fingerprint

_MISSHAPEN = (AttributeError, KeyError, IndexError, TypeError, ValueError, AssertionError)
_AT_ONCE = 4000
"""Events."""
_LONGEST_PATH = 200
"""Characters, in a message."""
_RECOVER = "`greenhack recover SAVE NEW` copies its sound part to a new save."


def cannot(done: str, path: Path, error: OSError | sqlite3.Error) -> SaveError:
    name = str(path) if len(str(path)) <= _LONGEST_PATH else f"{str(path)[:60]}..."
    return SaveError(f"{name} cannot be {done}: {getattr(error, 'strerror', None) or error}.")


def _damaged(path: Path, cause: object) -> SaveError:
    return SaveError(f"{path} is damaged: {cause}. {_RECOVER}")


def _inflated(data: bytes) -> str:
    return zlib.decompress(data).decode()


def shape_part() -> str:
    return f"{SHAPE}{latest_format()}/{fingerprint()}"


class Reader:
    def __init__(self, path: Path, db: sqlite3.Connection) -> None:
        self.path, self.db, self.format = path, db, latest_format()

    def damaged(self, cause: str) -> SaveError:
        return _damaged(self.path, cause)

    def check_format(self) -> None:
        (application,), (version,) = (
            self.db.execute(f"PRAGMA {name}").fetchone() for name in ("application_id", "user_version")
        )
        if application != APPLICATION_ID:
            raise SaveError(f"{self.path} is not a Greenhack save: it is some other program's database.")
        if version > (latest := latest_format()):
            raise SaveError(f"{self.path} is from a newer Greenhack (save format {version}; this one reads {latest}).")
        if version < 1:
            raise self.damaged(f"there is no save format {version}")
        self.format = version

    def check_log(self) -> int:
        """Checks every event against its checksum, and returns the last checksum."""
        count, last = self.db.execute("SELECT seq, checksum FROM events ORDER BY seq DESC").fetchone() or (0, 0)
        if self._checksum_in_bulk(count) != last:
            self._check_each_event(count)
        (snapshot,) = self.db.execute("SELECT max(seq) FROM snapshots WHERE typeof(seq) = 'integer'").fetchone()
        if snapshot and snapshot > count:
            raise self.damaged(f"its log stops at event {count}, and once went to {snapshot}")
        return int(last)

    def _checksum_in_bulk(self, count: int) -> int | None:
        running = 0
        for after in range(0, count, _AT_ONCE):
            text, numbers = self.db.execute(RUN_OF_EVENTS, (after, after + _AT_ONCE)).fetchone()
            if not text or not isinstance(numbers, int):
                return None
            running = run_on(running, text, numbers)
        return running

    def _check_each_event(self, count: int) -> None:
        running = sound = 0
        query = "SELECT seq, seq * (2 * action + seen + 1), CAST(type || data AS BLOB), checksum FROM events ORDER BY 1"
        with suppress(TypeError):
            for seq, numbers, text, stored in self.db.execute(query):
                running = run_on(running, text, numbers)
                if seq != sound + 1 or stored != running:
                    break
                sound = seq
        if sound != count:
            raise self.damaged(f"event {sound + 1} is missing or has been changed")

    def check_pages(self) -> None:
        (verdict,) = self.db.execute("PRAGMA quick_check(1)").fetchone()
        if verdict != "ok":
            raise self.damaged(verdict.splitlines()[-1])

    def rows(self, after: int = 0, until: int = END) -> Iterator[tuple[Any, ...]]:
        """Returns event rows, upgraded to the latest format. Upgraded rows' checksums start again at `after`."""
        rows = self.db.execute("SELECT * FROM events WHERE seq > ? AND seq <= ? ORDER BY seq", (after, until))
        return rows if self.format == latest_format() else self._upgraded(rows)

    def _upgraded(self, rows: sqlite3.Cursor) -> Iterator[tuple[Any, ...]]:
        running = 0
        for seq, action, seen, name, text, _ in rows:
            try:
                name, data = upgraded(self.format, name, json.loads(text))
            except _MISSHAPEN as error:
                raise self.damaged(f"event {seq} is not a well-formed {name}") from error
            row = seq, action, seen, name, codec.dumps(data)
            running = event_checksum(running, *row)
            yield *row, running

    def records(self, after: int = 0, until: int = END) -> Iterator[Record]:
        for seq, action, seen, name, data, _ in self.rows(after, until):
            if name not in EVENTS:
                raise SaveError(f"{self.path} is from a newer Greenhack: it has an event called {name!r}.")
            try:
                event = codec.load_event(name, data)
            except _MISSHAPEN as error:
                raise self.damaged(f"event {seq} is not a well-formed {name}") from error
            yield Record(seq, action, bool(seen), event)

    def _part(self, part: str, seq: int) -> bytes:
        data, stored = self.db.execute(
            "SELECT data, checksum FROM snapshots WHERE part = ? AND seq = ?", (part, seq)
        ).fetchone()
        if checksum(part, seq, data) != stored:
            raise ValueError(part)
        return bytes(data)

    def snapshots(self, until: int = END) -> list[int]:
        """Lists the events at which snapshots were taken, latest first, leaving out those of another shape."""
        if not self.db.execute("SELECT 1 FROM snapshots").fetchone():
            # A new game need not wait for the fingerprint.
            return []
        query = "SELECT seq FROM snapshots WHERE part = ? AND seq <= ? ORDER BY seq DESC"
        return [seq for (seq,) in self.db.execute(query, (shape_part(), until))]

    def contents(self, seq: int) -> dict[str, int]:
        return codec.loads(_inflated(self._part(CONTENTS, seq)), dict[str, int])

    def snapshot(self, seq: int) -> Head | None:
        """Loads the snapshot taken at an event, or returns None if it cannot be used."""
        try:
            parts = {part: self._part(part, written) for part, written in self.contents(seq).items()}
            state = evolve(
                codec.loads(_inflated(self._part(CORE, seq)), State),
                levels={
                    part: codec.loads(_inflated(data), Level)
                    for part, data in parts.items()
                    if not part.startswith(SITE)
                },
                shelf={
                    part[len(SITE) :]: codec.shelved(partial(_inflated, data))
                    for part, data in parts.items()
                    if part.startswith(SITE)
                },
            )
            (action,) = self.db.execute("SELECT action FROM events WHERE seq = ?", (seq,)).fetchone()
        except (*_MISSHAPEN, zlib.error):
            return None
        return Head(state, seq, action)

    def base(self, until: int = END) -> Head:
        """The latest snapshot that can be used; or else the start."""
        return next(filter(None, map(self.snapshot, self.snapshots(until))), Head())

    def head_at(self, seq: int = END) -> Head:
        return self.folded(self.base(seq), seq)

    def folded(self, head: Head, until: int = END) -> Head:
        records = list(self.records(head.seq, until))
        while (earlier := undone_to(records, head)) < head.seq:
            head = self.base(earlier)
            records = list(self.records(head.seq, until))
        try:
            return fold(records, head)
        except _MISSHAPEN as error:
            raise self.damaged("its events do not follow from one another") from error

    def action_around(self, seq: int) -> tuple[int, int]:
        """The last event before the action that this one is in, and the last of it."""
        edges = (
            (
                "SELECT seq FROM events WHERE seq < :seq AND action < (SELECT action FROM events WHERE seq = "
                ":seq) ORDER BY seq DESC"
            ),
            (
                "SELECT seq - 1 FROM events WHERE seq > :seq AND action > (SELECT action FROM events WHERE seq "
                "= :seq) ORDER BY seq"
            ),
        )
        before, last = (self.db.execute(f"{query} LIMIT 1", {"seq": seq}).fetchone() for query in edges)
        return before[0] if before else 0, last[0] if last else self.last_seq()

    def last_seq(self) -> int:
        return int(self.db.execute("SELECT coalesce(max(seq), 0) FROM events").fetchone()[0])

    def nearest(self, types: Sequence[str], seq: int, *, forward: bool) -> int | None:
        """The next event of these types after that one; or the last one up to it."""
        side, order = (">", "") if forward else ("<=", "DESC")
        row = self.db.execute(
            (
                f"SELECT seq FROM events WHERE seq {side} ? AND type IN ({', '.join('?' * len(types))}) ORDER "
                f"BY seq {order} LIMIT 1"
            ),
            (seq, *types),
        ).fetchone()
        return row[0] if row else None

    def summary(self) -> Summary | None:
        row = self.db.execute("SELECT data FROM summary").fetchone()
        try:
            return codec.load_card(json.loads(row[0]), Summary, self.format) if row else None
        except _MISSHAPEN as error:
            raise self.damaged("its summary cannot be read") from error


def check_is_file(path: Path) -> None:
    if not path.exists():
        raise SaveError(f"{path} does not exist.")
    if not path.is_file():
        raise SaveError(f"{path} is a folder, not a save." if path.is_dir() else f"{path} is not a Greenhack save.")
    if not os.access(path, os.R_OK):
        raise SaveError(f"{path} cannot be read: Permission denied.")
    if not path.stat().st_size:
        raise SaveError(f"{path} is not a Greenhack save: it is empty.")


def _explained(path: Path, error: Exception) -> SaveError:
    name = getattr(error, "sqlite_errorname", "")
    if name == "SQLITE_NOTADB":
        return SaveError(f"{path} is not a Greenhack save. If it was one, {_RECOVER}")
    if isinstance(error, sqlite3.Error) and name.startswith(
        ("SQLITE_CANTOPEN", "SQLITE_READONLY", "SQLITE_BUSY", "SQLITE_IOERR", "SQLITE_FULL")
    ):
        return cannot("read", path, error)
    # An error with no name is Python's, on decoding. It quotes the text, which the party may not have seen.
    return _damaged(path, error if name else "some of its text is not UTF-8")


@contextmanager
def reading(path: Path) -> Iterator[Reader]:
    """Opens a `Reader` on one moment of a save. It writes nothing, and does not block a player."""
    try:
        check_is_file(path)
        with to_read(path) as db:
            reader = Reader(path, db)
            reader.check_format()
            if not reader.last_seq():
                raise SaveError(
                    f"{path} holds no game. If it was copied or moved while open, its events are in the -wal file "
                    f"that was beside it: put that here, as {path.name}-wal."
                )
            if not db.execute("SELECT 1 FROM sqlite_master WHERE name = 'snapshots'").fetchone():
                # They are only a cache, so a save without them reads as one that has none yet.
                db.execute(f"CREATE TEMP TABLE {SNAPSHOTS}")
            yield reader
    except OSError as error:
        raise cannot("read", path, error) from error
    except (sqlite3.Error, UnicodeDecodeError) as error:
        raise _explained(path, error) from error


def verify(path: Path) -> Head:
    """Folds the whole log from its start, and checks it against each snapshot on the way."""
    with reading(path) as reader:
        reader.check_pages()
        reader.check_log()
        reader.summary()
        head, taken = Head(), reader.snapshots()
        # An undoing may go back to an earlier snapshot, which has been checked by then.
        for seq in reversed(taken):
            if (head := reader.folded(head, seq)) != reader.snapshot(seq):
                raise reader.damaged("its snapshot does not match its log")
        return reader.folded(head)
