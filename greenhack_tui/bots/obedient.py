"""Always takes the top offer, as a player does who never reads past it."""

from greenhack_tui.actions.offer import Offer
from greenhack_tui.game import Game


class ObedientBot:
    def __init__(self, seed: str) -> None:
        pass

    def choose(self, game: Game) -> Offer | None:
        return next(game.suggestions(), None)
