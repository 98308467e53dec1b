"""What line mode tells of the choices of another player at a shared table, which the screens show to everyone."""

from collections.abc import Sequence
from itertools import islice

from greenhack_tui.actions.offer import Offer
from greenhack_tui.front.tables.words import with_terms
from greenhack_tui.game import MOST_ADVISED, Game
from greenhack_tui.model.terms import Situation

_MOST_AT_A_MEETING = 4


def worth_telling(game: Game) -> list[Offer]:
    """Returns the offers that the others may have a view on: a question's answers, a meeting's best, or the ways on."""
    view = game.view
    if view.round:
        return []
    if view.question:
        return game.legal("answer")
    if view.situation in (Situation.MEETING, Situation.SIGHTING):
        by_kind: dict[str, Offer] = {}
        for offer in (*game.suggestions(), *game.legal()):
            by_kind.setdefault(offer.kind, offer)
        return list(by_kind.values())[:_MOST_AT_A_MEETING]
    if view.situation is Situation.EXPLORING:
        return [each for each in islice(game.suggestions(), MOST_ADVISED) if each.variant == "way"]
    return []


def told(name: str, offers: Sequence[Offer]) -> str:
    choices = [with_terms(each.label.removesuffix("."), str(each.cost), each.chance) for each in offers]
    return f"{name} can choose: {'. '.join(choices)}."
