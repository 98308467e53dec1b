"""A save that is only looked at: someone else's, a shared table's, or one that is being replayed."""

from collections.abc import Iterable, Sequence
from contextlib import suppress
from pathlib import Path

from greenhack_tui.events.play import Record
from greenhack_tui.model.errors import Refusal, SaveError
from greenhack_tui.store.log import END, Head, Summary, fold, undone_to
from greenhack_tui.store.reading import reading

_NEAR = 400
"""Events that are quicker to fold than a snapshot is to read."""
_RELAYED = 1000
"""Events that are kept after they have been relayed."""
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


class Relayed(Follower):
    """A follower that is handed each new action by the save's writer, and reads the file only for older events."""

    def __init__(self, path: Path, seq: int) -> None:
        super().__init__(path, seq)
        self._latest: list[Record] = []

    def extend(self, records: list[Record]) -> None:
        """Moves on to the end of an action. After an undo, or if one before it was missed, the file is read."""
        if records[0].seq != self._head.seq + 1:
            self._latest = []
            self.seek(records[-1].seq)
        elif undone_to(records, self._head) < self._head.seq:
            self.seek(records[-1].seq)
        else:
            self._head = fold(records, self._head)
        self._latest = [*self._latest[-_RELAYED:], *records]

    def records(self, after: int = 0, until: int = END) -> Iterable[Record]:
        first = self._latest[0].seq if self._latest else END
        if after + 1 < first:
            return super().records(after, until)
        return self._latest[after + 1 - first : max(0, until + 1 - first)]
