"""Making plain gear out of crafting materials, and writing a spell into a vessel."""

from greenhack_tui.events.inventory import ItemUsedUp
from greenhack_tui.events.magic import SpentForTheDay, TomeSpent
from greenhack_tui.model.items import Item
from greenhack_tui.model.terms import Attribute
from greenhack_tui.rules import long_jobs
from greenhack_tui.rules.inventory import hands_and_pack, supplies
from greenhack_tui.table.checks import DEFAULT_DC, Check
from greenhack_tui.table.table import Table

MATERIALS, RITUAL_KIT, TOOLS = "materials", "ritual", "tools"
MAKES = ("torch", "club", "javelin", "spear", "shield", "arrows", "pole")
TURNS = 3


def means(table: Table) -> tuple[Check, Item | None] | None:
    """The Test, and the weapon that stands in for tools, if one must."""
    tooled = bool(supplies.stock(table, TOOLS))
    weapon = None if tooled else long_jobs.makeshift(table)
    return (
        (long_jobs.job(table, Attribute.MIND, DEFAULT_DC, "craft", "build", weapon), weapon)
        if tooled or weapon
        else None
    )


def slots(table: Table, kind: str) -> int:
    """The slots of material that an item takes: half its price's worth, so that nothing is made only to be sold."""
    cheapest = min(each.price for each in table.content.items.values() if MATERIALS in each.tags)
    return max(1, -(-table.content.items[kind].price // (2 * max(1, cheapest))))


def craft(table: Table, kind: str, check: Check, weapon: Item | None) -> None:
    """Tries to make an item. The materials are used up even if it fails."""
    for who, item in supplies.stock(table, MATERIALS)[: slots(table, kind)]:
        table.emit(ItemUsedUp(who, item, "spent"))
    if long_jobs.successes(table, check, weapon):
        hands_and_pack.gain(table, hands_and_pack.make(table, kind), "crafted")


def _written(table: Table, tome: Item) -> str:
    return f"written/{table.kind(tome).spell}"


def why_not_inscribe(table: Table, tome: Item) -> str | None:
    """Why a tome's spell cannot be inscribed, if it cannot.

    It goes by the spell, since a spent tome can be sold and a fresh one bought for little more.
    """
    if any(_written(table, tome) in hero.spent for hero in table.heroes):
        return "That spell has been written once today."
    return None if supplies.stock(table, RITUAL_KIT) else "That needs a ritual kit."


def inscribed_kind(table: Table, tome: Item, blank: Item) -> str:
    """The kind of item that the blank becomes, with the tome's spell on it."""
    return f"{blank.kind}-of-{table.kind(tome).spell}"


def inscribe(table: Table, tome: Item, blank: supplies.Carried) -> None:
    """Copies a tome's spell onto a blank. It takes the tome's casting for the day."""
    table.emit(TomeSpent(tome), seen=False)
    for hero in table.heroes:
        table.emit(SpentForTheDay(hero.id, _written(table, tome)), seen=False)
    table.emit(ItemUsedUp(*blank, "filled"))
    vessel = hands_and_pack.make(table, inscribed_kind(table, tome, blank[1]))
    if not hands_and_pack.gain(table, vessel, "inscribed", table.heroes):
        hands_and_pack.gain(table, vessel, "inscribed")
    supplies.use(table, *supplies.stock(table, RITUAL_KIT)[0], "usage")
