"""A walk back to the surface, which rests and meetings interrupt, and which need only be agreed to once."""

from greenhack_tui.actions.offer import Offer
from greenhack_tui.game import Game

_CHANGES_OF_MIND = (
    "explore",
    "down",
    "enter",
    "return",
    "approach",
    "search",
    "pick",
    "force",
    "travel",
    "bivouac",
    "undo",
)


class Homeward:
    """Remembers the warning that the player agreed to on starting home, so that it is not asked again."""

    def __init__(self) -> None:
        self._warning: str | None = None
        """What was agreed to, while the party is on its way."""

    def note(self, game: Game, kind: str, warning: str) -> None:
        """Starts or ends the agreement, after an action of this kind has been taken."""
        if kind in _CHANGES_OF_MIND or not game.view.on_map:
            self._warning = None
        elif kind == "home":
            self._warning = warning

    def is_agreed(self, offer: Offer) -> bool:
        return offer.kind == "home" and offer.warning == self._warning
