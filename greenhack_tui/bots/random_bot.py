"""Picks a kind of action, then an offer of that kind."""

from random import Random

from greenhack_tui.actions.offer import Offer
from greenhack_tui.game import Game
from greenhack_tui.model.values import evolve


def with_options(offer: Offer, random: Random, *names: str) -> Offer:
    """Returns the offer with the defaults of these params picked afresh."""
    picked = {name: evolve(offer.params[name], default=random.choice(offer.params[name].options)) for name in names}
    return evolve(offer, params={**offer.params, **picked})


class RandomBot:
    def __init__(self, seed: str) -> None:
        self._random = Random(f"{seed}/bot")

    def choose(self, game: Game) -> Offer | None:
        kinds = [*game.kinds, *game.asides]
        self._random.shuffle(kinds)
        offers = next((offers for kind in kinds if (offers := game.legal(kind))), None)
        offer = self._random.choice(offers) if offers else None
        return with_options(offer, self._random, "bonus", "god") if offer and offer.kind == "boast" else offer
