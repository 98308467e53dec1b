"""A save that someone else is playing."""

from collections.abc import Iterable, Sequence
from contextlib import suppress
from pathlib import Path

from greenhack_tui.events.play import Record
from greenhack_tui.model.errors import Refusal, SaveError
from greenhack_tui.store.log import Head, Summary
from greenhack_tui.store.reading import reading

ONLY_WATCHING = "You are only watching."


class Follower:
    """It reads no further than it has been told to catch up."""

    def __init__(self, path: Path) -> None:
        self._path = path
        with reading(path) as reader:
            self._head = reader.folded(reader.snapshot() or Head())

    def catch_up(self) -> None:
        with reading(self._path) as reader:
            self._head = reader.folded(self._head)

    def head(self) -> Head:
        return self._head

    def append(self, records: Sequence[Record], summary: Summary) -> None:
        raise Refusal(ONLY_WATCHING)

    def records(self, after: int = 0) -> Iterable[Record]:
        """There are none once its player has deleted it."""
        with suppress(SaveError), reading(self._path) as reader:
            return list(reader.records(after, self._head.seq))
        return []

    def snapshot(self, head: Head) -> None:
        """That is for its player."""

    def close(self) -> None:
        """Nothing is held between readings."""
