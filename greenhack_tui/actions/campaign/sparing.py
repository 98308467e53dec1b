"""Warns of offers that could fail a job by killing a foe whom it says to spare."""

from greenhack_tui.actions.boasts.vows import may_hurt_its_target
from greenhack_tui.actions.offer import Offer, Offers, Source
from greenhack_tui.model.terms import Situation
from greenhack_tui.model.values import evolve
from greenhack_tui.rules.campaign.sparing import bloodless_jobs, must_be_spared
from greenhack_tui.table.table import Table

_STARTS_A_FIGHT = ("fight", "ambush")
_CANNOT_SUBDUE = ("shoot", "throw", "cast", "quaff", "use", "maneuver")
_KINDS = {Situation.MEETING: _STARTS_A_FIGHT, Situation.FIGHT: _CANNOT_SUBDUE}
_KILLING = "Killing one that speaks would fail the job."


def _marked(table: Table, offer: Offer) -> Offer:
    if not any(must_be_spared(table, foe.id) for foe in table.foes if offer.target in (None, foe.id)):
        return offer
    if offer.kind in _STARTS_A_FIGHT:
        return evolve(offer, detail=f"{_KILLING} Blows by hand will subdue. {offer.detail}")
    is_by_hand = offer.kind == "maneuver" and offer.variant == "offer"
    if is_by_hand or not may_hurt_its_target(table, offer):
        return offer
    return evolve(offer, warning=f"{offer.warning} {_KILLING}".strip())


def sparing(source: Source, situation: Situation, kind: str) -> Source:
    """Wraps the source of a kind of offer that may kill. Any other is returned as it is."""

    def offers(table: Table) -> Offers:
        return (_marked(table, offer) for offer in source(table)) if bloodless_jobs(table) else source(table)

    return offers if kind in _KINDS.get(situation, ()) else source
