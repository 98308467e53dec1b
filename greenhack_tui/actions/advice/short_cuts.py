"""Advice to take a well or a hatch in place of the stairs."""

from greenhack_tui.actions.advice.picking import legal
from greenhack_tui.actions.offer import Offer
from greenhack_tui.table.table import Table


def by_rope(table: Table, way: str) -> list[Offer]:
    """Returns a roped climb `up` or `down` whose other end is known to be safe, if there is one."""
    if not table.level.layout.shafts:
        return []
    return [offer for offer in legal(table, "climb") if offer.variant == f"rope-{way}" and not offer.warning][:1]
