"""Drink: a roll to hold each one, and another to stop."""

from greenhack_tui.events.companion import Drank
from greenhack_tui.model.creatures import Character
from greenhack_tui.model.items import COPPER_A_SILVER
from greenhack_tui.model.terms import DAY_SECONDS, HOUR_SECONDS, Attribute, CreatureId
from greenhack_tui.rules.conditions import afflict_until, lift
from greenhack_tui.rules.inventory import money
from greenhack_tui.table.checks import Check, passes, test
from greenhack_tui.table.table import Table

PRICE, A_DRINK, STOPPING_DC, KEEPING_IT_DOWN_DC = 1, 5, 10, 15
MERRY, DRUNK, REELING, HUNGOVER = "merry", "drunk", "blind-drunk", "hungover"
_NOON = 6 * HOUR_SECONDS


def drinks_in(table: Table, hero: Character) -> int:
    """How many drinks a hero has in them. One wears off each hour."""
    return max(0, hero.drinks - (table.state.clock - hero.drank_at) // HOUR_SECONDS)


def holding(table: Table, hero: Character, drinks: int) -> Check:
    return test(table, hero.id, Attribute.STRENGTH, A_DRINK * drinks, "drink", tags=["physique"])


def stopping(table: Table, who: CreatureId) -> Check:
    return test(table, who, Attribute.SOUL, STOPPING_DC, "enough")


def drink(table: Table, who: CreatureId) -> bool:
    """Has a hero take one drink, and as many more as they cannot refuse. Returns whether it went to their head."""
    while True:
        hero = table.character(who)
        drinks = drinks_in(table, hero) + 1
        money.pay(table, PRICE * COPPER_A_SILVER)
        table.emit(Drank(who, drinks))
        if not passes(table, holding(table, hero, drinks)):
            sober_at = table.state.clock + drinks * HOUR_SECONDS
            if hero.condition(DRUNK):
                lift(table, who, DRUNK)
                afflict_until(table, who, REELING, sober_at)
                if not passes(table, test(table, who, Attribute.STRENGTH, KEEPING_IT_DOWN_DC, "vomit")):
                    afflict_until(table, who, HUNGOVER, table.state.day * DAY_SECONDS + _NOON)
                return True
            afflict_until(table, who, DRUNK, sober_at)
        if not money.can_pay(table, PRICE) or passes(table, stopping(table, who)):
            break
    if not table.character(who).condition(DRUNK):
        afflict_until(table, who, MERRY, (table.state.day + 1) * DAY_SECONDS)
    return table.character(who).condition(DRUNK) is not None
