"""Picks a kind of action, then an offer of that kind."""

from random import Random

from greenhack_tui.actions.offer import Offer
from greenhack_tui.bots.picking import with_options
from greenhack_tui.game import Game


class RandomBot:
    def __init__(self, seed: str) -> None:
        self._random = Random(f"{seed}/bot")

    def choose(self, game: Game) -> Offer | None:
        kinds = [*game.kinds, *game.asides]
        self._random.shuffle(kinds)
        offers = next((offers for kind in kinds if (offers := game.legal(kind))), None)
        offer = self._random.choice(offers) if offers else None
        return with_options(offer, self._random, "bonus", "god") if offer and offer.kind == "boast" else offer
