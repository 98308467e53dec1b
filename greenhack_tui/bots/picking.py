"""Picks out the offers that a bot wants, and fills in their params."""

from random import Random

from greenhack_tui.actions.offer import Offer
from greenhack_tui.game import Game
from greenhack_tui.model.values import evolve


def likely(game: Game, least: float, *kinds: str) -> list[Offer]:
    """Lists the offers of these kinds with at least these odds, best first. One with no roll is certain."""
    offers = [offer for offer in game.legal(*kinds) if offer.likelihood >= least]
    return sorted(offers, key=lambda offer: -offer.likelihood)


def matching(
    game: Game, kind: str, variant: str = "", *, content: str = "", who: str = "", item: str = ""
) -> list[Offer]:
    """Lists the legal offers of a kind that have each of the given arguments."""
    return [
        offer
        for offer in game.legal(kind)
        if variant in ("", offer.variant)
        and content in ("", offer.content)
        and who in ("", offer.who)
        and item in ("", offer.item)
    ]


def one_at_random(offers: list[Offer], random: Random) -> list[Offer]:
    """Returns a list of one of the offers, or an empty list if there are none."""
    return random.sample(offers, min(1, len(offers)))


def with_options(offer: Offer, random: Random, *names: str) -> Offer:
    """Returns the offer with the defaults of these params picked afresh."""
    picked = {name: evolve(offer.params[name], default=random.choice(offer.params[name].options)) for name in names}
    return evolve(offer, params={**offer.params, **picked})
