"""What the lobby's menus ask of a front end."""

from collections.abc import Callable, Iterable, Sequence
from typing import Protocol

from greenhack_tui.front.choice import Choice
from greenhack_tui.front.lobby import Lobby
from greenhack_tui.front.replay import Replay
from greenhack_tui.front.rows import Row
from greenhack_tui.front.spectating import Spectating
from greenhack_tui.game import Game
from greenhack_tui.model.errors import GreenhackError


class Front(Protocol):
    """A front end, as menus see it. No method waits for the player: what follows an answer is passed in."""

    lobby: Lobby
    notice: str
    quit: Callable[[], object]

    def menu(self, title: str, choices: Sequence[Choice], text: str = "", cursor: int = 0) -> None: ...

    def ask(
        self, title: str, longest: int, accept: Callable[[str], bool], after: Callable[[], object], present: str = ""
    ) -> None:
        """Asks for a line of text to replace `present`, until it is accepted or none is given."""

    def read(self, title: str, rows: Iterable[Row]) -> None: ...

    def open(self, game: Game | None) -> None:
        """Leaves the present game, and shows this one or the title."""

    def spectate(self, watched: Spectating | Replay) -> None: ...

    def restyle(self) -> None:
        """Applies settings that have changed."""


def attempt(front: Front, act: Callable[[], object]) -> bool:
    """Runs `act`, and returns whether it worked. If not, the player is told why."""
    try:
        act()
    except GreenhackError as error:
        front.notice = str(error)
        return False
    return True


def tell_news(front: Front) -> None:
    """Says which of the player's files have been set aside, if any."""
    if news := front.lobby.take_news():
        front.notice = f"{news} {front.notice}".strip()


def start(front: Front, opener: Callable[[], Game]) -> None:
    """Opens a game. The last is left first, since the next may need its disk space or its lock."""
    front.open(None)
    attempt(front, lambda: front.open(opener()))
    tell_news(front)


def confirm(front: Front, warning: str, label: str, go_on: Callable[[], object]) -> None:
    """Asks whether to go on despite a warning. No comes first, so that a held key confirms nothing."""
    front.menu("Are you sure?", [Choice("No, not yet", lambda: None), Choice(label, go_on)], warning)


def begin(front: Front, first: Game | Replay | None) -> None:
    """Shows what the command asked for: a game, a replay or the title."""
    if isinstance(first, Replay):
        front.spectate(first)
    else:
        front.lobby.cards.check()
        front.open(first)
        tell_news(front)
