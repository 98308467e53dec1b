"""The usage die."""

from greenhack_tui.events.inventory import ItemUsedUp, SkinEmptied
from greenhack_tui.model.dice import D6
from greenhack_tui.model.items import Item
from greenhack_tui.model.terms import CreatureId
from greenhack_tui.table.entry_points import entry_point
from greenhack_tui.table.table import Table

WATER = "water"


def lasts(table: Table, who: CreatureId | None, why: str, fails_on: int = 1) -> bool:
    return table.roll_for(D6, fails_on + 1, why, who)


@entry_point
def use(table: Table, who: CreatureId, item: Item, why: str) -> None:
    """Rolls an item's usage die after a use, and uses the item up if it fails."""
    if not lasts(table, who, why):
        table.emit(SkinEmptied(who, item) if WATER in table.kind(item).tags else ItemUsedUp(who, item, why))
