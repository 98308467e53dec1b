"""Offers to hood and unhood a lantern."""

from functools import partial

from greenhack_tui.actions.combat.paying import actor
from greenhack_tui.actions.offer import Offer, Offers
from greenhack_tui.events.companion import HoodMoved
from greenhack_tui.model.items import Item
from greenhack_tui.rules.sight import survey
from greenhack_tui.table.table import Table


def hood(table: Table) -> Offers:
    def run(item: Item) -> None:
        table.emit(HoodMoved(item, "up" if item.hooded else "down"))
        survey(table)

    for each in [actor(table)] if table.state.fight else table.party:
        for item in each.pack.hands:
            if item.lit and (light := table.kind(item).light) and light.hood:
                detail = "Hooded, it lights 5 feet and does not give you away; hidden things are found at Disadvantage."
                variant = "unhood" if item.hooded else "hood"
                label = f"{variant.capitalize()} the lantern"
                yield Offer(
                    f"hood {item.id}",
                    label,
                    partial(run, item),
                    detail=detail,
                    who=each.id,
                    item=item.id,
                    variant=variant,
                )
