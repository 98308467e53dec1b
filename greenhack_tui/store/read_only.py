"""A save that is only looked at: someone else's, or one that is being replayed."""

from collections.abc import Iterable, Sequence
from contextlib import suppress
from pathlib import Path

from greenhack_tui.events.play import Record
from greenhack_tui.model.errors import Refusal, SaveError
from greenhack_tui.store.log import END, Head, Summary
from greenhack_tui.store.reading import reading

_NEAR = 400
"""Events that are quicker to fold than a snapshot is to read."""
ONLY_WATCHING = "You are only watching."


class Follower:
    """A read-only log over a save. It sees new events only after `catch_up` or `seek`."""

    def __init__(self, path: Path, seq: int = END) -> None:
        self._path = path
        with reading(path) as reader:
            self._head = reader.head_at(seq)

    def catch_up(self) -> None:
        with reading(self._path) as reader:
            self._head = reader.folded(self._head)

    def head(self) -> Head:
        return self._head

    def append(self, records: Sequence[Record], summary: Summary) -> None:
        raise Refusal(ONLY_WATCHING)

    def records(self, after: int = 0, until: int = END) -> Iterable[Record]:
        """Returns the records up to the head, or none if the save has been deleted."""
        with suppress(SaveError), reading(self._path) as reader:
            return list(reader.records(after, min(until, self._head.seq)))
        return []

    def head_at(self, seq: int) -> Head:
        with reading(self._path) as reader:
            return reader.head_at(seq)

    def seek(self, seq: int) -> None:
        with reading(self._path) as reader:
            near = 0 <= seq - self._head.seq <= _NEAR
            self._head = reader.folded(self._head, seq) if near else reader.head_at(seq)

    def snapshot(self, head: Head) -> None:
        """Does nothing: only the save's player writes snapshots."""

    def close(self) -> None:
        """Does nothing: the file is not held open between reads."""
