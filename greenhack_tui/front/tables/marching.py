"""A player's place in the marching order, which is also their place in each Round of a fight."""

from greenhack_tui.actions.offer import Offer
from greenhack_tui.game import Game
from greenhack_tui.model.terms import CreatureId


def move_up(game: Game, hero: CreatureId | None) -> Offer | None:
    """Returns the offer that moves a hero one place up, if there is one. From second place that is to go first."""
    offers = [*(each for each in game.legal("order") if each.content == "marching"), *game.legal("lead")]
    return next((each for each in offers if each.who == hero), None)


def told(game: Game, hero: CreatureId | None) -> str:
    """Returns what to tell the player of the hero who marches last. For any other it is empty."""
    heroes = game.view.heroes
    if not (heroes and heroes[-1].id == hero and move_up(game, hero)):
        return ""
    return f"{heroes[-1].name} marches last, and so acts last in a fight. You can move up in the table's menu."
