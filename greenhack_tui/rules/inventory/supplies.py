"""Usage dice, ammo and Expedition Resources: the one way that supplies run out."""

from greenhack_tui.events.inventory import ItemUsed, ItemUsedUp, LightWentOut, SkinEmptied, SkinFilled
from greenhack_tui.events.play import Change
from greenhack_tui.model.creatures import Character
from greenhack_tui.model.items import Item
from greenhack_tui.model.terms import CreatureId
from greenhack_tui.table import usage
from greenhack_tui.table.caching import cached_despite
from greenhack_tui.table.entry_points import entry_point
from greenhack_tui.table.table import Table

FOOD, WATER = "food", usage.WATER
# The die itself is in the layer below, since any check may roll it for a tool.
lasts, use = usage.lasts, usage.use
Carried = tuple[CreatureId, Item]


@cached_despite(Change.SQUARES)
def stock(table: Table, tag: str) -> list[Carried]:
    """All that the party has of something, fit for use."""
    return [
        (hero.id, item)
        for hero in table.party
        for item in hero.pack
        if tag in table.kind(item).tags and item.sound and not item.empty
    ]


def spend(table: Table, who: CreatureId, item: Item) -> None:
    """Uses something up. An Expedition Resource, or a thing with a usage die, rolls that die instead."""
    kind = table.kind(item)
    if kind.expedition or kind.usage:
        use(table, who, item, "usage")
    else:
        table.emit(SkinEmptied(who, item) if WATER in kind.tags else ItemUsedUp(who, item, "spent"))


def wear(table: Table, who: CreatureId, item: Item) -> None:
    """Rolls the usage die of a tool or an Expedition Resource that has been put to use, if it has one."""
    if table.kind(item).expedition or table.kind(item).usage:
        use(table, who, item, "usage")


def throw_food(table: Table, rations: int) -> None:
    """Throws some of each of the cheapest rations as bait."""
    for who, item in sorted(stock(table, FOOD), key=lambda carried: table.kind(carried[1]).price)[:rations]:
        table.emit(ItemUsed(who, item, "thrown-food"))
        spend(table, who, item)


@entry_point
def use_ammo(table: Table, who: CreatureId, weapon: Item) -> None:
    if ammo := ammo_for(table, table.character(who), weapon):
        use(table, who, ammo, "ammo")


@entry_point
def ammo_terms(table: Table, weapon: Item) -> str:
    holder = table.state.holder(weapon.id)
    return f"The ammo {use_terms(table, ammo_for(table, holder, weapon) if holder else None)}."


@entry_point
def use_terms(table: Table, item: Item | None) -> str:
    """The risk of one use, to follow the thing's name."""
    return "runs out on 1 in 6"


@entry_point
def light_terms(table: Table) -> str:
    return "1 in 6 that the torch dies"


@entry_point
def rolls_usage(table: Table, item: Item) -> bool:
    """Whether it is a usage die that runs it down."""
    kind = table.kind(item)
    if kind.light:
        return not (kind.light.turns or kind.light.fuel)
    return kind.usage or FOOD in kind.tags or WATER in kind.tags or is_fuel(table, item) or is_ammo(table, item)


def is_fuel(table: Table, item: Item) -> bool:
    return any(each.light and each.light.fuel in table.kind(item).tags for each in table.content.items.values())


def is_ammo(table: Table, item: Item) -> bool:
    return any(each.weapon and each.weapon.ammo == item.kind for each in table.content.items.values())


def lights_itself(table: Table, item: Item) -> bool:
    return bool((light := table.kind(item).light) and light.turns)


def ammo_for(table: Table, hero: Character, weapon: Item) -> Item | None:
    """Ammunition for the weapon, from any slot of the shooter's own pack."""
    arm = table.kind(weapon).weapon
    return next((item for item in hero.pack if arm and item.kind == arm.ammo), None)


def can_burn(table: Table, item: Item) -> bool:
    light = table.kind(item).light
    return bool(light and item.sound and not item.lit and (not light.fuel or stock(table, light.fuel)))


def put_out(table: Table, who: CreatureId | None, item: Item, *, seen: bool = True) -> None:
    """Puts a light out. A light that was guttering is spent however it goes out, or else its fuel is."""
    light = table.kind(item).light
    fuel = light.fuel if light else ""
    if (item.guttering and not fuel) or lights_itself(table, item):
        table.emit(ItemUsedUp(who, item, "torch"), seen=seen)
        return
    table.emit(LightWentOut(who, item), seen=seen)
    if item.guttering and (left := stock(table, fuel)):
        table.emit(ItemUsedUp(*left[0], "fuel"), seen=seen)


def needs_filling(table: Table, item: Item) -> bool:
    """Whether the item is a skin that is empty or partly drunk."""
    return item.empty or (item.used > 0 and WATER in table.kind(item).tags)


def fill_skins(table: Table) -> None:
    """Fills the skins in the packs. On the coast, `stores.fill_skins` fills those of the baggage and hold too."""
    for hero in table.party:
        for item in hero.pack:
            if needs_filling(table, item):
                table.emit(SkinFilled(hero.id, item))
