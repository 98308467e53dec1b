"""Finds the action that an undo would take back, and the head that it began from."""

from collections import deque

from greenhack_tui.events.meta import Undone
from greenhack_tui.events.play import Record
from greenhack_tui.store.log import Head, Log

_REMEMBERED = 8
"""Actions, so that offering to undo seldom reads the log."""
_LONGEST = 500
"""Events. A longer action stands."""


class Trail:
    def __init__(self, log: Log) -> None:
        self._log = log
        self._latest: deque[tuple[Head, list[Record]]] = deque(maxlen=_REMEMBERED)

    def add(self, before: Head, action: list[Record]) -> None:
        self._latest.append((before, action))

    def last_standing(self, seq: int) -> list[Record]:
        """The events of the last action, up to that event, that has not been undone."""
        while True:
            records = self._action_ending(seq)
            if not (records and isinstance(last := records[-1].event, Undone)):
                return records if len(records) < _LONGEST else []
            seq = last.back_to

    def head_before(self, action: list[Record]) -> Head:
        seq = action[0].seq - 1
        return next((head for head, _ in self._latest if head.seq == seq), None) or self._log.head_at(seq)

    def _action_ending(self, seq: int) -> list[Record]:
        for _, records in self._latest:
            if records[-1].seq == seq:
                return records
        tail = list(self._log.records(max(0, seq - _LONGEST), seq))
        return [record for record in tail if record.action == tail[-1].action]
