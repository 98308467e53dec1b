"""The offer to give a game up. No situation lists it: the players of a shared table ask for it by name."""

from functools import partial

from greenhack_tui.actions.offer import Offer, Offers
from greenhack_tui.model.terms import Situation
from greenhack_tui.referee.ending import give_up
from greenhack_tui.table.table import Table

CONCEDE = "concede"
_REFUSALS = {Situation.CREATION: "The game has not begun.", Situation.OVER: "The game is over."}


def concede(table: Table) -> Offers:
    yield Offer(
        CONCEDE,
        "Concede the game",
        partial(give_up, table),
        detail="If everyone agrees, it is scored as it stands, and you can start again together.",
        refusal=_REFUSALS.get(table.state.situation),
        warning="This ends the game for good.",
    )
