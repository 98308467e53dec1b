"""What line mode tells of the choices of another player at a shared table, which the screens show to everyone."""

from collections.abc import Sequence
from itertools import islice

from greenhack_tui.actions.offer import Offer, kind_of
from greenhack_tui.front.choice import with_terms
from greenhack_tui.game import MOST_ADVISED, Game
from greenhack_tui.model.terms import Situation
from greenhack_tui.seating.messages import Action

_MOST_AT_A_MEETING = 4
_NOT_NARRATED = ("buy", "approach", "close")
"""Kinds of action whose messages do not say what was chosen."""


def _at_a_meeting(game: Game) -> list[Offer]:
    by_kind: dict[str, Offer] = {}
    for offer in (*game.suggestions(), *game.legal()):
        if offer.kind != "place":
            by_kind.setdefault(offer.kind, offer)
    return list(by_kind.values())[:_MOST_AT_A_MEETING]


def _when_exploring(game: Game) -> list[Offer]:
    """Returns the advised ways on, lairs and things in the room, after the top advice. With none, it is empty."""
    advised = list(islice(game.suggestions(), MOST_ADVISED))
    ways = [each for each in advised if each.variant == "way" or each.kind in ("enter", "approach")]
    return [advised[0], *(each for each in ways if each is not advised[0])] if ways else []


def worth_telling(game: Game) -> list[Offer]:
    """Returns the offers that the others may have a view on. In a fight, that is only a question to the whole party."""
    view = game.view
    if view.question:
        return [] if view.round and view.asked else game.legal("answer")
    if view.situation in (Situation.MEETING, Situation.SIGHTING):
        return _at_a_meeting(game)
    return _when_exploring(game) if view.situation is Situation.EXPLORING else []


def told(name: str, offers: Sequence[Offer]) -> str:
    choices = [with_terms(each.label.removesuffix("."), str(each.cost), each.chance) for each in offers]
    return f"{name} can choose: {'. '.join(choices)}."


def needs_naming(action: Action) -> bool:
    """Whether a player who did not see the action chosen would not know from its messages what it was."""
    return kind_of(action.id) in _NOT_NARRATED


def chosen(name: str, action: Action) -> str:
    return f"{name} chooses: {with_terms(action.label.removesuffix('.'), action.cost, None)}."
