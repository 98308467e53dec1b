"""`stock-dice`: a supply has stock, and loses one on a 1 or 2 of its usage die. With none left, a use is its last."""

import re
from collections.abc import Callable

from greenhack_tui.events.companion import StockSpent
from greenhack_tui.events.inventory import ItemUsedUp, SkinEmptied
from greenhack_tui.model.content.gear import Light
from greenhack_tui.model.items import Item
from greenhack_tui.model.terms import CreatureId
from greenhack_tui.model.values import evolve
from greenhack_tui.rules.dungeon import light as lights
from greenhack_tui.rules.inventory import gear, stock_die, supplies
from greenhack_tui.table.table import Table

RULE, STOCK = "stock-dice", 2
_HEAVY, _VERY_HEAVY = 5, 8
"""Mouths."""
_PRINTED_ODDS = re.compile(r"\b(burns out|burns its oil|fails|gone|empty|lost|runs out) on [12] in 6", re.IGNORECASE)


def sides(table: Table, item: Item) -> int:
    """What is well made runs down more slowly."""
    kind = table.kind(item)
    if kind.light:
        return 4 if kind.light.fails_on > 1 else 6
    return 8 if kind.heals or kind.price >= 10 or supplies.is_fuel(table, item) else 6


def _survives(table: Table, who: CreatureId | None, item: Item, heavy: int = 0, tries: int = 1) -> bool:
    if (left := STOCK - item.used) <= 0:
        return False
    for gone in range(stock_die.depletion(table, sides(table, item), left, who, heavy=heavy, tries=tries)):
        table.emit(StockSpent(evolve(item, used=item.used + gone), left - gone - 1))
    return True


@supplies.use.under(RULE)
def _use(otherwise: Callable[..., None], table: Table, who: CreatureId, item: Item, why: str) -> None:
    mouths = len(table.party) if why in (supplies.FOOD, supplies.WATER) else 0
    item = table.character(who).pack.find(item.id) or item
    if not _survives(table, who, item, (mouths >= _HEAVY) + (mouths >= _VERY_HEAVY)):
        table.emit(SkinEmptied(who, item) if supplies.WATER in table.kind(item).tags else ItemUsedUp(who, item, why))


@lights.holds.under(RULE)
def _holds(otherwise: Callable[..., bool], table: Table, who: CreatureId | None, item: Item, light: Light) -> bool:
    """Whether a light lasts another Turn. A lantern's stock is its oil's."""
    tries = lights.tries(table, who)
    if light.fuel and (oil := supplies.stock(table, light.fuel)):
        return _survives(table, *oil[0], tries=tries)
    return _survives(table, who, item, tries=tries)


@lights.rolled_stages.under(RULE)
def _stages(
    otherwise: Callable[..., lights.Stages], table: Table, who: CreatureId, item: Item, light: Light
) -> lights.Stages:
    """A stage for each stock, and then the last use."""
    burned = supplies.stock(table, light.fuel)[0][1] if light.fuel else item
    loses = ((stock_die.HOLDS_ON - 1) / sides(table, burned)) ** lights.tries(table, who)
    return (*[loses] * (STOCK - burned.used), 1.0)


@gear.state_of.under(RULE)
def _state(otherwise: Callable[..., str], table: Table, item: Item) -> str:
    if item.empty or not supplies.rolls_usage(table, item):
        return otherwise(table, item)
    stock = f"stock {STOCK - item.used}, d{sides(table, item)}" if item.used < STOCK else "last use"
    return ", ".join(filter(None, (stock, otherwise(table, item))))


@supplies.use_terms.under(RULE)
def _use_terms(otherwise: Callable[..., str], table: Table, item: Item | None) -> str:
    if not item:
        return "loses a stock on a 1 or 2"
    return f"loses a stock on 2 in {sides(table, item)}" if item.used < STOCK else "is on its last use"


@supplies.light_terms.under(RULE)
def _light_terms(otherwise: Callable[..., str], table: Table) -> str:
    return "a light loses a stock on a 1 or 2"


@gear.text_of.under(RULE)
def _text(otherwise: Callable[..., str], table: Table, item: Item) -> str:
    """An item's description under this rule. A thing's own text gives the printed odds."""
    light = table.kind(item).light
    if not (supplies.rolls_usage(table, item) or (light and light.fuel)):
        return otherwise(table, item)

    def reworded(found: re.Match[str]) -> str:
        words = "burns a stock of oil" if light and light.fuel else "loses a stock"
        return f"{words.capitalize() if found[0][0].isupper() else words} on a 1 or 2"

    return _PRINTED_ODDS.sub(reworded, otherwise(table, item))
