"""`stock-dice`: a supply has stock, and loses one on a 1 or 2 of its usage die. With none left, a use is its last."""

from collections.abc import Callable

from attrs import evolve

from greenhack_tui.events.companion import StockSpent
from greenhack_tui.events.inventory import ItemUsedUp, SkinEmptied
from greenhack_tui.model.content.gear import ItemKind, Light
from greenhack_tui.model.items import Item
from greenhack_tui.model.terms import CreatureId
from greenhack_tui.rules import gear, supplies, usage
from greenhack_tui.rules.dungeon import light as lights
from greenhack_tui.table.table import Table

RULE, STOCK = "stock-dice", 2
_HEAVY, _VERY_HEAVY = 5, 8
"""Mouths."""


def sides(kind: ItemKind) -> int:
    """What is well made runs down more slowly."""
    if kind.light:
        return 4 if kind.light.fails_on > 1 else 8 if kind.light.fuel else 6
    return 8 if kind.heals or kind.price >= 10 else 6


def _is_supply(table: Table, item: Item) -> bool:
    kind = table.kind(item)
    if kind.light:
        return not kind.light.turns
    return kind.usage or supplies.FOOD in kind.tags or supplies.WATER in kind.tags


def _survives(table: Table, who: CreatureId | None, item: Item, heavy: int = 0) -> bool:
    if (left := STOCK - item.used) <= 0:
        return False
    for gone in range(usage.depletion(table, sides(table.kind(item)), left, who, heavy=heavy)):
        table.emit(StockSpent(evolve(item, used=item.used + gone), left - gone - 1))
    return True


@supplies.use.under(RULE)
def _use(otherwise: Callable[..., None], table: Table, who: CreatureId, item: Item, why: str) -> None:
    mouths = len(table.party) * (why in (supplies.FOOD, supplies.WATER))
    item = table.character(who).pack.find(item.id) or item
    if not _survives(table, who, item, (mouths >= _HEAVY) + (mouths >= _VERY_HEAVY)):
        table.emit(SkinEmptied(who, item) if supplies.WATER in table.kind(item).tags else ItemUsedUp(who, item, why))


@lights.holds.under(RULE)
def _holds(otherwise: Callable[..., bool], table: Table, who: CreatureId | None, item: Item, light: Light) -> bool:
    """A lantern's stock is its oil's."""
    if light.fuel and (oil := supplies.stock(table, light.fuel)):
        return _survives(table, *oil[0])
    return _survives(table, who, item)


@gear.state_of.under(RULE)
def _state(otherwise: Callable[..., str], table: Table, item: Item) -> str:
    kind = table.kind(item)
    if (
        item.empty
        or not (item.used or _is_supply(table, item))
        or (kind.light and (kind.light.fuel or kind.light.turns))
    ):
        return otherwise(table, item)
    return f"stock {STOCK - item.used}, d{sides(kind)}" if item.used < STOCK else "last use"
