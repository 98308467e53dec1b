"""How the screens and line mode put a question."""

from collections.abc import Sequence

from greenhack_tui.actions.offer import Offer
from greenhack_tui.game import Game
from greenhack_tui.views.narration import Message


def answers(game: Game) -> list[Offer]:
    """Lists a question's answers: the advice, then those that hide their outcome, then the refused."""
    rest = sorted(game.offers("answer"), key=lambda offer: bool(offer.refusal))
    return list({offer.id: offer for offer in (*game.suggestions(), *rest) if offer.kind == "answer"}.values())


def way_out(game: Game) -> Offer | None:
    """Returns the answer that only walks away from a scene, if there is one."""
    return next((offer for offer in game.legal("answer") if offer.leaves), None)


def without_the_question(game: Game, messages: Sequence[Message]) -> list[Message]:
    """Leaves out any message that says what the waiting question does, so that it is not shown twice."""
    if not (question := game.view.question):
        return list(messages)
    words = question.split()
    return [each for each in messages if str(each).split() != words]
