"""A walk back to the surface, which rests and meetings interrupt, and which need only be agreed to once."""

from collections.abc import Iterator
from itertools import chain, takewhile

from greenhack_tui.actions.offer import Offer
from greenhack_tui.game import Game
from greenhack_tui.model.terms import Situation

_ON_THE_WAY = ("light", "rest", "loot", "trap", "mend")
_CHANGES_OF_MIND = ("explore", "down", "enter", "approach", "search", "pick", "force", "travel", "bivouac", "undo")


class Homeward:
    def __init__(self) -> None:
        self._warning: str | None = None
        """What was agreed to, while the party is on its way."""

    def note(self, game: Game, action: str, warning: str = "") -> None:
        """An action that has been taken."""
        kind = action.partition(" ")[0]
        if kind in _CHANGES_OF_MIND or not game.view.on_map:
            self._warning = None
        elif kind == "home":
            self._warning = warning

    def is_agreed(self, offer: Offer) -> bool:
        return offer.kind == "home" and offer.warning == self._warning

    def first(self, game: Game, advice: Iterator[Offer]) -> Iterator[Offer]:
        """The advice, with going on home put before anything that can wait."""
        if self._warning is None or game.view.situation is not Situation.EXPLORING:
            return advice
        offers = list(advice)
        urgent = list(takewhile(lambda offer: offer.kind in _ON_THE_WAY, offers))
        return chain(urgent, sorted(offers[len(urgent) :], key=lambda offer: offer.kind != "home"))
