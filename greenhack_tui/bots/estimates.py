"""How bots pick out offers and size things up."""

from greenhack_tui.actions.offer import Offer
from greenhack_tui.game import Game
from greenhack_tui.model.creatures import Standing
from greenhack_tui.views.view import View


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


def means(view: View) -> int:
    """Returns the silver that the party could put toward the debt. Gear is sold for it only in a delve."""
    return view.wealth if view.coast else view.means


def is_short(game: Game) -> bool:
    """Whether the party has yet to get what it came for."""
    return not game.content.has_debt or means(game.view) < game.view.payoff


def health(view: View) -> float:
    return sum(hero.hp for hero in view.heroes) / sum(hero.max_hp for hero in view.heroes)


def odds_against(view: View) -> float:
    """Returns the foes' HD squared, halved for the bloodied, for each HP that the heroes have standing."""
    standing = sum(hero.hp for hero in view.heroes if hero.standing is Standing.UP)
    return sum(foe.hd**2 / (1 + foe.bloodied) for foe in view.foes if not foe.fleeing) / max(1, standing)
