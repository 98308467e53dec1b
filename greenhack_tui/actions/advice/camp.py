"""Advice at the camp, and at the shop before the first descent."""

from collections.abc import Iterator

from greenhack_tui.actions.advice.outlook import is_rich
from greenhack_tui.actions.advice.picking import first, legal
from greenhack_tui.actions.offer import Offer
from greenhack_tui.model.terms import Situation
from greenhack_tui.referee.camp import lending
from greenhack_tui.rules.party import hirelings
from greenhack_tui.table.table import Table

_PORTER = "laborer"


def advice(table: Table) -> Iterator[Offer]:
    state = table.state
    if is_rich(table) or state.day >= state.debt.last_day:
        yield from legal(table, "repay", "descend", "recruit", "outfit")
        return
    if not lending.lent(table):
        yield from legal(table, "borrow")
    yield from legal(table, "recruit", "pact", "mend")
    if state.phase is Situation.CAMP and not hirelings.hired(table):
        yield from (offer for offer in legal(table, "hire") if offer.content == _PORTER)
    yield from legal(table, "outfit")
    payments = list(legal(table, "repay"))
    yield from (offer for offer in payments if offer.variant == "most")
    yield from legal(table, "descend", "begin")
    if lending.lent(table):
        yield from legal(table, "borrow")
    if state.phase is Situation.OUTFITTING and not hirelings.hired(table):
        yield from first(legal(table, "hire"))
    yield from (offer for offer in payments if offer.variant != "most")
