"""Watching another player's game, for as long as they allow it."""

from greenhack_tui.events.play import Record
from greenhack_tui.game import Game
from greenhack_tui.model.errors import Refusal, SaveError
from greenhack_tui.store.hall import SHOWING, Hall, Showing
from greenhack_tui.store.read_only import Follower

POLL_SECONDS = 0.15


class Spectating:
    """Another player's game, followed read-only."""

    def __init__(self, hall: Hall, player: str, showing: Showing) -> None:
        self._hall, self._player, self._save = hall, player, showing.save
        self.name = hall.known_as(player, showing.name)
        self.live = True
        if not self._is_allowed():
            raise Refusal(self.caption)
        try:
            self._log = Follower(hall.players / player / showing.save)
        except SaveError as error:
            raise Refusal("That game cannot be watched.") from error
        self.game = Game(self._log)

    @property
    def caption(self) -> str:
        return f"Watching {self.name}." if self.live else f"{self.name} is no longer showing this game."

    def _is_allowed(self) -> bool:
        showing = self._hall.read(self._player, SHOWING, Showing)
        self.live &= showing is not None and showing.save == self._save
        return self.live

    def poll(self) -> list[Record]:
        """Returns what the party has seen since the last call."""
        try:
            if self._is_allowed():
                self._log.catch_up()
            return self.game.follow()
        except SaveError:
            self.live = False
            return []
