"""Offers to shrug off a Stun."""

from functools import partial

from greenhack_tui.actions.combat.paying import actor, cost, why_spent
from greenhack_tui.actions.cost import FREE
from greenhack_tui.actions.offer import Offer, Offers
from greenhack_tui.model.terms import Attribute
from greenhack_tui.rules.combat import turns
from greenhack_tui.rules.house import wounds
from greenhack_tui.table.checks import Check
from greenhack_tui.table.table import Table


def shrug_off(table: Table) -> Offers:
    fighting = table.state.fight is not None

    def run(check: Check) -> None:
        if fighting:
            turns.spend(table, Attribute.SOUL)
        wounds.shrug_off(table, check)

    for hero in [actor(table)] if fighting else table.heroes:
        if check := wounds.heroic_healing(table, hero):
            yield Offer(
                f"shrug-off {hero.id}",
                f"{hero.name} shrugs off a Stun",
                partial(run, check),
                cost(table, Attribute.SOUL) if fighting else FREE,
                check.chance,
                f"SOUL {check}. Once a day.",
                why_spent(table, Attribute.SOUL) if fighting else None,
                who=hero.id,
            )
