"""The `Log` protocol for storing a game's events, the folding of events into a state, and a log in memory."""

from collections.abc import Iterable, Sequence
from typing import Protocol

from greenhack_tui.events.meta import Undone
from greenhack_tui.events.play import Record
from greenhack_tui.model.state import State
from greenhack_tui.model.terms import Mode, Outcome
from greenhack_tui.model.values import Value

END = 2**62


class Grave(Value):
    name: str
    level: int
    fate: str


class Summary(Value):
    """What a list of saved games shows, kept beside the log so that listing folds nothing."""

    title: str
    mode: Mode
    seed: str
    party: tuple[str, ...]
    day: int
    where: str
    outcome: Outcome | None
    score: int
    scored: bool = True
    marks: tuple[str, ...] = ()
    """Such as `real dice`."""
    graves: tuple[Grave, ...] = ()
    ending: str = ""
    """The name of an ending that content gives."""


class Head(Value):
    """The state after the last stored event."""

    state: State = State()
    seq: int = 0
    action: int = 0


def standing(records: Iterable[Record]) -> list[Record]:
    """Returns the records that have not been undone."""
    kept: list[Record] = []
    for record in records:
        while isinstance(record.event, Undone) and kept and kept[-1].seq > record.event.back_to:
            kept.pop()
        kept.append(record)
    return kept


def undone_to(records: Iterable[Record], head: Head) -> int:
    """Returns the earliest event that an undo among the records goes back to, or `head.seq` if that is earlier."""
    return min([head.seq, *(record.event.back_to for record in records if isinstance(record.event, Undone))])


def fold(records: Iterable[Record], head: Head) -> Head:
    state, seq, action = head.state, head.seq, head.action
    for record in standing(records):
        state, seq, action = record.event.apply(state), record.seq, record.action
    return Head(state, seq, action)


class Log(Protocol):
    def head(self) -> Head: ...

    def append(self, records: Sequence[Record], summary: Summary) -> None:
        """Stores all of the records or none, durably by the time it returns."""

    def records(self, after: int = 0, until: int = END) -> Iterable[Record]: ...

    def head_at(self, seq: int) -> Head: ...

    def snapshot(self, head: Head) -> None: ...

    def close(self) -> None: ...


class MemoryLog:
    """A log for games that are not saved. It may start from any state."""

    def __init__(self, start: State = State()) -> None:  # noqa: B008
        self._start = Head(start)
        self._records: list[Record] = []

    def head(self) -> Head:
        return fold(self._records, self._start)

    def append(self, records: Sequence[Record], summary: Summary) -> None:
        self.extend(records)

    def extend(self, records: Iterable[Record]) -> None:
        self._records += records

    def records(self, after: int = 0, until: int = END) -> Iterable[Record]:
        return self._records[after:until]

    def head_at(self, seq: int) -> Head:
        return fold(self._records[:seq], self._start)

    def snapshot(self, head: Head) -> None:
        """Does nothing: a log in memory is never reopened."""

    def close(self) -> None:
        """Does nothing: there is nothing to release."""
