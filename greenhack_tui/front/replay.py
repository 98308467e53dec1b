"""A saved game, played back."""

from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path

from greenhack_tui.events.meta import TakenBy
from greenhack_tui.events.play import Record
from greenhack_tui.front.choice import Choice
from greenhack_tui.game import Game
from greenhack_tui.model.errors import Refusal, SaveError
from greenhack_tui.store.read_only import Follower
from greenhack_tui.store.reading import reading

_LANDMARKS = {
    "fight": ("FightBegan", "BattleJoined"),
    "Boast": ("BoastMade", "BoastKept", "BoastLost"),
    "death": ("Died",),
}
_MOST_TOLD = 300
"""The most events that are told after a step or a jump."""
_PACES = (12, 6, 3, 1)
"""Polls to an action, slowest first."""


class Replay:
    def __init__(self, path: Path) -> None:
        self.path, self.live = path, False
        self._pace, self._ticks = 1, 0
        with reading(path) as reader:
            reader.check_log()
            summary, self._last = reader.summary(), reader.last_seq()
            self._first = reader.action_around(1)[1]
            self._is_shared = reader.nearest([TakenBy.__name__], 0, forward=True) is not None
        if not summary:
            raise SaveError(f"Nothing has happened in {path} yet.")
        self.finished = summary.outcome is not None
        self._log = Follower(path, self._first)
        self.game = Game(self._log)

    @property
    def caption(self) -> str:
        done = (self.game.seq - self._first) * 100 // max(1, self._last - self._first)
        taker = f", {self.game.taken_by.name}" if self._is_shared and self.game.taken_by else ""
        return f"{'Playing' if self.live else 'Paused'}, {done}%{taker}"

    @property
    def is_hurried(self) -> bool:
        """Whether it is playing at its fastest, which leaves no time to play Rounds out."""
        return self.live and self._pace == len(_PACES) - 1

    @property
    def why_no_branch(self) -> str | None:
        if not self.finished:
            return "Only a finished game can be branched."
        return "This is its end. Step back first." if self.game.view.ending else None

    def seek(self, seq: int) -> None:
        """Moves to the end of the action that holds this event."""
        with reading(self.path) as reader:
            self._log.seek(reader.action_around(min(max(seq, 1), self._last))[1])

    def _start_of_action(self) -> int:
        with reading(self.path) as reader:
            return reader.action_around(self._log.head().seq)[0]

    def step(self, *, forward: bool) -> None:
        at = self._log.head().seq
        if at == (self._last if forward else self._first):
            self.live = False
            raise Refusal(f"That is the {'end' if forward else 'start'}.")
        self.seek(at + 1 if forward else self._start_of_action())

    def jump(self, landmark: str, *, forward: bool) -> None:
        with reading(self.path) as reader:
            seq = reader.nearest(
                _LANDMARKS[landmark], self._log.head().seq if forward else self._start_of_action(), forward=forward
            )
        if seq is None:
            raise Refusal(f"There is no {'later' if forward else 'earlier'} {landmark}.")
        self.seek(seq)

    def poll(self) -> list[Record]:
        """Plays on if it is time to, and returns what the party saw since it was last asked."""
        if self.live:
            self._ticks += 1
        if self.live and self._ticks >= _PACES[self._pace]:
            self._ticks = 0
            self.seek(self._log.head().seq + 1)
            self.live = self._log.head().seq < self._last
            return self.game.follow()
        # What a jump has passed over is not told, so it need not be read.
        return self.game.follow(_MOST_TOLD)

    def _play_or_pause(self) -> None:
        self.live, self._ticks = not self.live, _PACES[0]

    def _change_pace(self, by: int) -> None:
        self._pace = min(max(self._pace + by, 0), len(_PACES) - 1)

    def _skip(self, tenths: int) -> None:
        self.seek(self._log.head().seq + tenths * (self._last // 10 + 1))

    def controls(self) -> Iterator[Choice]:
        def pausing(label: str, move: Callable[[], None], key: str) -> Choice:
            def run() -> None:
                self.live = False
                move()

            return Choice(label, run, key=key)

        yield pausing("Step on", partial(self.step, forward=True), "right")
        yield pausing("Step back", partial(self.step, forward=False), "left")
        yield Choice("Pause" if self.live else "Play", self._play_or_pause, key="space")
        for landmark, (on, back) in zip(_LANDMARKS, (("f", "F"), ("v", "V"), ("d", "X")), strict=True):
            yield pausing(f"The next {landmark}", partial(self.jump, landmark, forward=True), on)
            yield pausing(f"The {landmark} before", partial(self.jump, landmark, forward=False), back)
        yield pausing("A tenth on", partial(self._skip, 1), "down")
        yield pausing("A tenth back", partial(self._skip, -1), "up")
        yield pausing("The start", partial(self.seek, 1), "home")
        yield pausing("The end", partial(self.seek, self._last), "end")
        yield Choice("Faster", partial(self._change_pace, 1), key="+")
        yield Choice("Slower", partial(self._change_pace, -1), key="-")
