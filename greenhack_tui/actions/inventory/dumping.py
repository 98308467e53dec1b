"""Offers to empty a pack in a fight, to find something sooner."""

from collections.abc import Callable
from functools import partial

from greenhack_tui.actions.combat.paying import actor
from greenhack_tui.actions.inventory.packing import search_pack
from greenhack_tui.actions.offer import Offers
from greenhack_tui.model.terms import Attribute
from greenhack_tui.model.values import evolve
from greenhack_tui.rules.combat import turns
from greenhack_tui.rules.inventory import hands_and_pack
from greenhack_tui.rules.sight import survey
from greenhack_tui.table.table import Table


def dump(table: Table) -> Offers:
    hero = actor(table)

    def run(go: Callable[[], None]) -> None:
        turns.spend(table, Attribute.AGILITY, searching=True)
        go()
        survey(table)

    for offer in search_pack(table):
        item = hero.pack.find(offer.item)
        if item and (way := hands_and_pack.short_cut(table, hero, item)):
            detail = "It halves the rummage. All that is not readied goes on the floor, and is lost if you run."
            label = f"Empty the pack for {table.kind(item).name}"
            yield evolve(
                offer,
                id=f"dump {hero.id} {item.id}",
                label=label,
                run=partial(run, way[1]),
                chance=way[0],
                detail=detail,
            )
