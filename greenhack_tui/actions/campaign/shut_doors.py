"""Refuses the offers that a changed town does not make to the party."""

from greenhack_tui.actions.offer import Offers, Source
from greenhack_tui.model.content.threads import Service
from greenhack_tui.model.terms import Situation
from greenhack_tui.model.values import evolve
from greenhack_tui.table.table import Table


def shuttable(source: Source, situation: Situation, kind: str) -> Source:
    if situation is not Situation.TOWN or kind not in list(Service):
        return source

    def offers(table: Table) -> Offers:
        from greenhack_tui.rules.campaign import town_changes

        refusal = town_changes.why_refused(table, kind)
        for offer in source(table):
            yield evolve(offer, refusal=refusal) if refusal else offer

    return offers
