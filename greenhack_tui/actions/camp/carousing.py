"""Offers to have a drink."""

from functools import partial

from greenhack_tui.actions.boasts.boasts_and_pacts import boast_drunk
from greenhack_tui.actions.cost import Cost
from greenhack_tui.actions.offer import Offer, Offers, first_true, percent
from greenhack_tui.rules.inventory import money
from greenhack_tui.rules.party import drinking
from greenhack_tui.table.table import Table


def drink(table: Table) -> Offers:
    def run(who: str) -> None:
        if drinking.drink(table, who):
            boast_drunk(table, table.character(who))

    for hero in table.heroes:
        check = drinking.holding(table, hero, drinking.drinks_in(table, hero) + 1)
        refusals = {
            f"{hero.name} is under the table.": hero.condition(drinking.REELING),
            "There is no silver for it.": not money.can_pay(table, drinking.PRICE),
        }
        yield Offer(
            f"drink {hero.id}",
            f"{hero.name} has a drink",
            partial(run, hero.id),
            Cost(silver=drinking.PRICE),
            check.chance,
            "Held, it gives Advantage at the next Death's Door. "
            f"Stopping is {percent(drinking.stopping(table, hero.id).chance)}. "
            "A drunk hero makes a Boast, and does not choose it.",
            first_true(refusals),
            who=hero.id,
        )
