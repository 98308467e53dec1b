"""Tells when a bot's game has stopped getting anywhere: it goes round in a circle, or an action never returns."""

import signal
import threading
from collections.abc import Hashable, Sequence
from time import monotonic
from types import FrameType
from typing import Self

from greenhack_tui.actions.offer import Offer
from greenhack_tui.events.camp import DebtPaid
from greenhack_tui.events.companion import ItemChipped
from greenhack_tui.events.dungeon import RoomEntered
from greenhack_tui.events.play import Record
from greenhack_tui.events.scenes import ChoiceMade
from greenhack_tui.model.terms import Situation
from greenhack_tui.views.view import View

STUCK_AFTER = 1000
"""How many actions may pass without the game's clock moving."""
LAPS = 12
"""How many times running a cycle of actions must come, with nothing gained, to count as a circle."""
LONGEST_CYCLE = 40
LONGEST_ACTION = 30.0
"""The seconds after which an action counts as hung."""
_INTERRUPTIONS = (Situation.MEETING, Situation.FIGHT, Situation.QUESTION, Situation.SIGHTING, Situation.NAVAL)
_CHORES = ("rest", "light", "loot", "mend", "tidy")


def repeated_cycle(steps: Sequence[Hashable]) -> int:
    """Returns the length of the cycle that `steps` ends with `LAPS` times running, or 0 if there is none."""
    for length in range(1, min(LONGEST_CYCLE, len(steps) // LAPS) + 1):
        if all(steps[-back] == steps[-back - length] for back in range(1, length * (LAPS - 1) + 1)):
            return length
    return 0


class Progress:
    """Follows a game's actions since it last gained something: a new room or choice, wealth, a payment or an edge."""

    def __init__(self, view: View) -> None:
        self._clock, self._timeless = view.clock, 0
        self._wealth = view.wealth
        self._choices = set[str]()
        self._actions: list[tuple[str, Hashable]] = []
        """Each action with the position it was taken in, so that a fight in which anyone is hurt is no cycle."""
        self._errands: list[tuple[str, Hashable]] = []
        """The same without chores and interruptions, which come at random and would hide a cycle."""

    def stalled(self, before: View, offer: Offer, records: list[Record], after: View) -> str | None:
        """Takes note of an action, and says how the game is stuck, if it is."""
        self._timeless = self._timeless + 1 if after.clock == self._clock else 0
        self._clock = after.clock
        if self._timeless >= STUCK_AFTER:
            return f"the clock has not moved in {STUCK_AFTER} actions, the last of them {offer.id!r}"
        choices = {each.event.key for each in records if isinstance(each.event, ChoiceMade)} - self._choices
        self._choices |= choices
        if choices or after.wealth > self._wealth or any(map(_is_a_gain, records)):
            self._wealth, self._actions, self._errands = after.wealth, [], []
            return None
        step = offer.id, _position(before)
        self._actions.append(step)
        if before.situation not in _INTERRUPTIONS and offer.kind not in _CHORES:
            self._errands.append(step)
        for steps in (self._actions, self._errands):
            if length := repeated_cycle(steps):
                cycle = ", ".join(action for action, _ in steps[-length:])
                return f"it has gone {LAPS} times round a circle with nothing gained: {cycle}"
        return None


def _is_a_gain(record: Record) -> bool:
    event = record.event
    if isinstance(event, ItemChipped):
        return event.why == "honed"
    return isinstance(event, DebtPaid) or (isinstance(event, RoomEntered) and event.why == "explored")


def _position(view: View) -> Hashable:
    if view.situation is Situation.FIGHT:
        return tuple((each.at, each.hp) for each in view.party), tuple((foe.at, foe.bloodied) for foe in view.foes)
    if view.on_map or not view.coast:
        return view.depth, view.funds
    return view.coast.at, view.funds


class ActionHung(BaseException):
    """An action ran for too long. It is not an `Exception`, so that no handler for bugs can swallow it."""


class Watchdog:
    """Raises `ActionHung` in the main thread when `feed` has not been called for `LONGEST_ACTION` seconds."""

    def __enter__(self) -> Self:
        self._done, self._overdue = threading.Event(), False
        self.feed()
        # SIGINT is the one signal that Python can raise and catch on every platform.
        self._previous = signal.signal(signal.SIGINT, self._interrupt)
        self._thread = threading.Thread(target=self._watch, daemon=True)
        self._thread.start()
        return self

    def __exit__(self, *_: object) -> None:
        self._done.set()
        self._thread.join()
        signal.signal(signal.SIGINT, self._previous)

    def feed(self) -> None:
        self._deadline = monotonic() + LONGEST_ACTION

    def _watch(self) -> None:
        while not self._done.wait(max(0, self._deadline - monotonic())):
            if monotonic() >= self._deadline:
                self._overdue = True
                signal.raise_signal(signal.SIGINT)
                return

    def _interrupt(self, number: int, frame: FrameType | None) -> None:
        raise ActionHung if self._overdue else KeyboardInterrupt
