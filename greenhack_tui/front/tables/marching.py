"""A player's place in the marching order."""

from greenhack_tui.actions.offer import Offer
from greenhack_tui.game import Game
from greenhack_tui.model.terms import CreatureId


def move_up(game: Game, hero: CreatureId | None) -> Offer | None:
    """Returns the offer that moves a hero one place up, if there is one. From second place that is to go first."""
    offers = [*(each for each in game.legal("order") if each.content == "marching"), *game.legal("lead")]
    return next((each for each in offers if each.who == hero), None)
