"""Breakage and mending."""

from greenhack_tui.events.inventory import ItemBroke, ItemMended, ItemRuined
from greenhack_tui.model.content.gear import ItemKind
from greenhack_tui.model.content.hooks import Perk
from greenhack_tui.model.items import Item, Wear
from greenhack_tui.model.terms import Attribute, CreatureId
from greenhack_tui.rules.inventory import supplies
from greenhack_tui.table.checks import DEFAULT_DC, Check, best, passes, test
from greenhack_tui.table.entry_points import entry_point
from greenhack_tui.table.hooks import anyone_has
from greenhack_tui.table.table import Table

JARRING_WOUND = 3
FRAGILE, PADDING = "fragile", "padding"


def jar(table: Table, who: CreatureId) -> None:
    """A hard knock breaks each fragile thing in an unpadded pack on 2 in 6."""
    pack = table.character(who).pack
    if not any(PADDING in table.kind(item).tags for item in pack):
        for item in pack:
            if FRAGILE in table.kind(item).tags and item.sound and not supplies.lasts(table, who, "fragile", 2):
                table.emit(ItemBroke(who, item))


def break_item(table: Table, item: Item) -> None:
    if item.sound and not table.kind(item).is_quest_item and (holder := table.state.holder(item.id)):
        table.emit(ItemBroke(holder.id, item))


@entry_point
def mistreat(table: Table, item: Item) -> None:
    """What a natural 1 does to a weapon."""
    break_item(table, item)


@entry_point
def state_of(table: Table, item: Item) -> str:
    """What a house rule has to say about it."""
    return ""


@entry_point
def text_of(table: Table, item: Item) -> str:
    return table.kind(item).text


def as_a_tool(kind: ItemKind) -> int:
    """A weapon's bonus: the mean of its two qualities, rounded down."""
    return sum(kind.quality) // 2


def broken(table: Table) -> list[tuple[CreatureId, Item]]:
    """The broken items that a repair can be tried on. A tinker never gives up on anything."""
    mendable = (Wear.BROKEN, Wear.RUINED) if anyone_has(table, Perk.TINKER) else (Wear.BROKEN,)
    return [(hero.id, item) for hero in table.party for item in hero.pack if item.wear in mendable]


@entry_point
def to_hone(table: Table) -> list[tuple[CreatureId, Item]]:
    """What is worn but not broken, under a house rule that tells the two apart."""
    return []


def mending(table: Table, item: Item) -> Check:
    tags = [f"mend-{tag}" for tag in table.kind(item).tags]
    return best(test(table, hero.id, Attribute.MIND, DEFAULT_DC, "mend", tags=tags) for hero in table.party)


@entry_point
def mend(table: Table, who: CreatureId, item: Item) -> None:
    """Makes the one try that a break allows."""
    table.emit(ItemMended(who, item) if passes(table, mending(table, item)) else ItemRuined(who, item))
