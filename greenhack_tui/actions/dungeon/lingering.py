"""Marks the offers whose Turn would set off a twist that counts idle Turns."""

from greenhack_tui.actions.offer import Offer, Offers, Source
from greenhack_tui.model.content.masters import Tick
from greenhack_tui.model.values import evolve
from greenhack_tui.rules import masters
from greenhack_tui.rules.scenes.needs import flag_count
from greenhack_tui.table.table import Table

_WALKS = ("explore", "step", "travel", "enter", "return", "down", "up", "home")


def _marked(table: Table, offer: Offer) -> Offer:
    if not offer.cost.turns or offer.kind in _WALKS:
        return offer
    twist = masters.twist(table)
    if not (twist and Tick.LINGER in twist.counts and flag_count(table, masters.TWIST_CLOCK) == twist.every - 1):
        return offer
    detail = f"{twist.name}: one more Turn here sets it off. {offer.detail}".strip()
    return evolve(offer, label=f"{offer.label} ({twist.name.lower()}!)", detail=detail)


def lingering(source: Source) -> Source:
    def offers(table: Table) -> Offers:
        is_below = table.state.site.twist and not table.level.ground
        return (_marked(table, offer) for offer in source(table)) if is_below else source(table)

    return offers
