"""`readied`: the top of the pack is to hand, and the rest takes a d6 rummage."""

from collections.abc import Callable
from functools import partial

from greenhack_tui.events.companion import Rummaged
from greenhack_tui.model.content.hooks import Perk
from greenhack_tui.model.creatures import Character
from greenhack_tui.model.dice import D6
from greenhack_tui.model.items import Item
from greenhack_tui.model.terms import Attribute, CreatureId
from greenhack_tui.rules.inventory import hands_and_pack
from greenhack_tui.table.hooks import has
from greenhack_tui.table.table import Table

RULE = "readied"


def deftness(hero: Character) -> int:
    return max(hero.attributes[Attribute.AGILITY], hero.attributes[Attribute.MIND])


def readied(hero: Character) -> tuple[Item, ...]:
    """The items that a hero has readied. Half a score of 10 plus twice the attribute."""
    return hero.pack.stowed[: max(1, 5 + deftness(hero))]


def _left(table: Table, hero: Character, item: Item) -> int | None:
    """The actions left to reach an item, if they are already digging for it."""
    wanted, left = table.state.fight.rummages.get(hero.id, ("", 0)) if table.state.fight else ("", 0)
    return left if wanted == item.id else None


def _knack(table: Table, hero: Character) -> int:
    return deftness(hero) + (2 if has(table, hero.id, Perk.DEEP_SEARCH) else 0)


def chance(table: Table, hero: Character, item: Item, *, dumping: bool = False) -> float:
    if (left := _left(table, hero, item)) is not None:
        return float((left - 1) // (1 + dumping) == 0)
    if item in readied(hero):
        return 1
    return round(1 - D6.at_least(_knack(table, hero) + 1 + dumping), 6)


def rummage(table: Table, who: CreatureId, item: Item, *, dumping: bool = False) -> None:
    """Digs in the pack for an item. Emptying the pack on the floor halves what is left to do."""
    hero, left = table.character(who), _left(table, table.character(who), item)
    left = max(0, table.roll(D6, "rummage", who, bonus=-_knack(table, hero))) if left is None else left - 1
    left //= 1 + dumping
    table.emit(Rummaged(who, item.id, left, "digging" if left else "found"))
    for other in (
        each for each in hero.pack.stowed if dumping and each not in (*readied(hero), item) and not each.holds
    ):
        hands_and_pack.drop(table, who, other, "let-go")
    if not left:
        hands_and_pack.draw(table, who, item)


@hands_and_pack.is_reached.under(RULE)
def _is_reached(otherwise: Callable[..., bool], table: Table, hero: Character, item: Item) -> bool:
    return item in readied(hero) and _left(table, hero, item) is None


@hands_and_pack.search_chance.under(RULE)
def _chance(otherwise: Callable[..., float], table: Table, hero: Character, item: Item) -> float:
    return chance(table, hero, item)


@hands_and_pack.search_pack.under(RULE)
def _search(otherwise: Callable[..., None], table: Table, who: CreatureId, item: Item) -> None:
    rummage(table, who, item)


@hands_and_pack.search_terms.under(RULE)
def _terms(otherwise: Callable[..., str], table: Table, hero: Character, item: Item) -> str:
    if (left := _left(table, hero, item)) is not None:
        return f"{left} more to go."
    digging = table.state.fight is not None and hero.id in table.state.fight.rummages
    top = "one is" if len(readied(hero)) == 1 else f"{len(readied(hero))} are"
    terms = f"Only the top {top} readied. It takes d6{-_knack(table, hero):+} more actions."
    return f"{terms} The rummage under way is lost." if digging else terms


@hands_and_pack.short_cut.under(RULE)
def _dump(
    otherwise: Callable[..., object], table: Table, hero: Character, item: Item
) -> hands_and_pack.ShortCut | None:
    if hands_and_pack.is_reached(table, hero, item):
        return None
    return chance(table, hero, item, dumping=True), partial(rummage, table, hero.id, item, dumping=True)


@hands_and_pack.depth_dice.under(RULE)
def _depth_dice(otherwise: Callable[..., object], table: Table, who: CreatureId) -> None:
    return None
