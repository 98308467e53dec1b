"""SQLite connections to a save, and the files that SQLite keeps beside one."""

import os
import shutil
import sqlite3
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager
from pathlib import Path, PurePath
from tempfile import TemporaryDirectory
from time import sleep
from urllib.parse import quote

from greenhack_tui.model.errors import SaveError

_TRIES, _PAUSE_SECONDS = 4, 0.02
_JOURNAL_HEADER_BYTES = 32


def journal_of(save: Path) -> Path:
    return Path(f"{os.path.realpath(save)}-wal")


def index_of(save: Path) -> Path:
    """The journal's index, which SQLite can make again."""
    return Path(f"{os.path.realpath(save)}-shm")


def _journal_bytes(save: Path) -> int | None:
    try:
        return journal_of(save).stat().st_size
    except FileNotFoundError:
        return None


def has_journal(save: Path) -> bool:
    """Whether the save has a journal that is not empty."""
    return bool(_journal_bytes(save))


def uri(path: PurePath, options: str) -> str:
    """Returns a path as an SQLite URI. `Path.as_uri` would make a Windows share's server the host, which fails."""
    return f"file:{quote(os.fsencode(path), safe='')}?{options}"


def _connect(path: Path, options: str) -> sqlite3.Connection:
    return sqlite3.connect(uri(path.resolve(), options), uri=True, isolation_level=None)


def to_write(path: Path) -> sqlite3.Connection:
    """Opens a file that exists. A commit has reached the disk when it returns."""
    db = sqlite3.connect(uri(path.resolve(), "mode=rw"), uri=True, check_same_thread=False)
    db.execute("PRAGMA synchronous = FULL")
    # On macOS a plain fsync leaves the data in the drive's cache.
    db.execute("PRAGMA fullfsync = ON")
    return db


def without_journal(path: Path) -> sqlite3.Connection:
    """Opens the one file to read, with no locks."""
    return _connect(path, "mode=ro&immutable=1")


@contextmanager
def _unchanged(path: Path) -> Iterator[None]:
    """Turns an error into "try again" if the file changed during the block, as it can when read with no locks."""
    before = path.stat().st_mtime_ns
    try:
        yield
    except (sqlite3.Error, SaveError) as error:
        if path.stat().st_mtime_ns != before:
            raise SaveError(f"{path} changed while it was being read. Try again.") from error
        raise


@contextmanager
def _begun(path: Path) -> Iterator[sqlite3.Connection]:
    with ExitStack() as stack:
        # A kill can leave a journal of only its header, which SQLite fails to read with a read-only index.
        if _journal_bytes(path) not in (None, _JOURNAL_HEADER_BYTES) and index_of(path).exists():
            db = _connect(path, "mode=ro&readonly_shm=1")
        elif has_journal(path):
            # SQLite cannot read a journal without making an index beside it.
            copy = Path(stack.enter_context(TemporaryDirectory()), "copy")
            shutil.copyfile(path, copy)
            shutil.copyfile(journal_of(path), journal_of(copy))
            db = _connect(copy, "mode=ro")
        else:
            stack.enter_context(_unchanged(path))
            db = without_journal(path)
        stack.enter_context(closing(db))
        db.execute("PRAGMA temp_store = MEMORY")
        db.execute("BEGIN")
        db.execute("PRAGMA user_version").fetchone()
        yield db


@contextmanager
def to_read(path: Path) -> Iterator[sqlite3.Connection]:
    """Opens one moment of a save and its journal. Makes and changes no file in its folder."""
    with ExitStack() as stack:
        for tries_left in reversed(range(_TRIES)):
            try:
                db = stack.enter_context(_begun(path))
                break
            except (sqlite3.OperationalError, FileNotFoundError):
                # The journal and its index come and go as a player opens and closes the game.
                if not tries_left:
                    raise
                sleep(_PAUSE_SECONDS)
        yield db
