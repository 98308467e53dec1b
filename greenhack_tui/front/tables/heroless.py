"""What a player who has no hero is told: what they can do meanwhile, and when they will have one."""

from greenhack_tui.front.tables import words
from greenhack_tui.game import Game
from greenhack_tui.seating import loans
from greenhack_tui.seating.seats import Seats


def next_hero(game: Game) -> str:
    """Returns when a recruit can be had, in a few words."""
    view = game.view
    if game.legal("recruit"):
        return "A recruit waits here"
    if not view.is_short_handed:
        return "No room for a recruit"
    if view.coast:
        return "New hero in a town"
    return "New hero at the camp" if view.day < view.debt.last_day else "No recruit on the last day"


def _meanwhile(seats: Seats, game: Game, me: str) -> str:
    view = game.view
    if borrowed := words.borrowed(seats, view, me):
        return f"Meanwhile you {borrowed}."
    if seats.card.lead_goes_round:
        return "Meanwhile the lead is yours between fights, and in them you can point and propose."
    return "Meanwhile you can point and propose, or be passed the lead."


def told(seats: Seats, game: Game, me: str) -> str:
    """Returns what to tell a player who owns no living hero. For any other it is empty."""
    if me not in loans.heroless(seats, game.view):
        return ""
    if game.legal("recruit"):
        return "You have no hero. A recruit waits here, and is first in the table's menu."
    return f"You have no hero. {next_hero(game)}. {_meanwhile(seats, game, me)}"
