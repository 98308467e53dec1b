"""Plays a Round out on the map screen, a frame at a time, after its action is stored."""

from collections.abc import Iterator

from greenhack_tui.events.play import Record
from greenhack_tui.tui.screens.base import Screen
from greenhack_tui.views.playback import Frame


class PlayingOut:
    def __init__(self) -> None:
        self.frame: Frame | None = None
        """The moment that is shown."""
        self.stage: Screen | None = None
        """The map screen that it is shown on. The fight may be over, and the screen gone from the stack."""
        self._frames: Iterator[Frame] = iter(())
        self._action: list[Record] = []
        self._played: list[Record] | None = None
        """The last action of which a frame was shown."""

    def begin(self, action: list[Record], frames: Iterator[Frame], stage: Screen | None) -> None:
        """Readies an action's frames. None is shown until `advance` is called."""
        self._action, self._frames, self.stage = action, frames, stage

    def advance(self) -> None:
        """Moves on to the next frame, or after the last to the game as it stands."""
        self.frame = None
        self.frame = next(self._frames, None)
        if self.frame:
            self._played = self._action
        else:
            self.stop()

    def stop(self) -> None:
        self.frame, self._frames, self.stage = None, iter(()), None

    def flashing(self, latest: list[Record]) -> list[Record]:
        """Returns the events whose figures flash on the map. Those that have been played out do not flash again."""
        if self.frame:
            return self.frame.records
        return [] if latest is self._played else latest
