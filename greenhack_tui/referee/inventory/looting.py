"""What is worth picking up, who carries it, and what is put down to make room."""

from collections.abc import Callable, Iterable
from functools import partial

from greenhack_tui.events.dungeon import LootLeft, Noted
from greenhack_tui.events.inventory import CoinsPocketed, ItemTaken
from greenhack_tui.model.creatures import Character
from greenhack_tui.model.grid import distance
from greenhack_tui.model.items import COINS, COINS_A_SLOT, Item, Wear
from greenhack_tui.model.places import Lying
from greenhack_tui.model.terms import Attribute, CreatureId
from greenhack_tui.model.values import Value, evolve
from greenhack_tui.rules.inventory import gear, hands_and_pack, supplies
from greenhack_tui.rules.sight import is_visible, known, room_here
from greenhack_tui.table.caching import until_next_event
from greenhack_tui.table.table import Table


@until_next_event
def within_reach(table: Table) -> list[Lying]:
    """What the party can pick up in peace without going anywhere: all in this room, in sight, or underfoot."""
    room, here = room_here(table), table.leader.at
    room_at = table.level.plan.room_at

    def handy(lying: Lying) -> bool:
        if distance(lying.at, here) <= 1:
            return True
        theirs = room_at.get(lying.at)
        if theirs and theirs.holds(lying.at):
            return theirs == room and lying.at in known(table)
        return is_visible(table, lying.at)

    return [lying for lying in table.level.floor if not lying.hidden and handy(lying)]


class Haul(Value):
    """One thing to pick up, and what must be put down for it."""

    who: CreatureId
    item: Item
    leaving: tuple[Item, ...] = ()


def is_prize(table: Table, item: Item) -> bool:
    """Whether the item is worth going back for."""
    return bool(item.worth) or table.kind(item).is_quest_item


def _density(item: Item) -> float:
    return item.worth / item.size


def _is_needed(table: Table, item: Item) -> bool:
    """Whether the item is a supply, or is fight gear or a way to make fire of which the party has none."""
    kind = table.kind(item)
    if kind.is_fight_gear and not any(each.kind == item.kind for hero in table.party for each in hero.pack):
        return True
    return kind.is_supply or ("fire" in kind.tags and not supplies.stock(table, "fire"))


def next_haul(table: Table, among: list[Lying] | None = None) -> Haul | None:
    """The next thing to pick up: a quest item, the richest that can be carried or traded up to, or what is needed."""
    among = within_reach(table) if among is None else among
    for lying in among:
        kind = table.kind(lying.item)
        if (
            kind.is_quest_item
            and not kind.unwieldy
            and (haul := _way_to_carry(table, lying.item) or _at_any_cost(table, lying.item))
        ):
            return haul
    wanted = [
        lying.item
        for lying in among
        if not lying.discarded and (lying.item.worth or (lying.item.sound and _is_needed(table, lying.item)))
    ]
    for item in sorted(wanted, key=lambda item: -_density(item)):
        if table.kind(item).unwieldy or item.lit or item.cursed:
            continue
        if haul := _way_to_carry(table, item):
            return haul
    return None


def _way_to_carry(table: Table, item: Item) -> Haul | None:
    """Who would take the item, and what they would put down for it. None if no one can."""
    if item.kind == COINS and _loose_room(hero := max(table.party, key=_loose_room)):
        return Haul(hero.id, item)
    if roomy := [each for each in table.party if item.size <= each.pack.free_slots]:
        return Haul(max(roomy, key=partial(_as_porter, table, item)).id, item)
    trades = [haul for hero in table.party if item.value and (haul := _trade_up(table, hero, item))]
    return min(trades, key=lambda haul: sum(each.worth for each in haul.leaving), default=None)


def _making_room(hero: Character, item: Item, spare: Iterable[Item]) -> Haul | None:
    """Makes room for the item by leaving the spare things in order, until it fits. None if all are not enough."""
    room, leaving = hero.pack.free_slots, []
    for each in spare:
        if room < item.size:
            room += each.size
            leaving.append(each)
    return Haul(hero.id, item, tuple(leaving)) if room >= item.size else None


def _at_any_cost(table: Table, item: Item) -> Haul | None:
    """Makes room for a quest item by leaving whatever is cheapest."""

    def price(each: Item) -> int:
        return each.value + table.kind(each).price

    hauls = []
    for hero in table.party:
        spare = (each for each in hero.pack.stowed if not (each.kit or each.holds or table.kind(each).is_quest_item))
        if haul := _making_room(hero, item, sorted(spare, key=price)):
            hauls.append(haul)
    return min(hauls, key=lambda haul: sum(map(price, haul.leaving)), default=None)


def _as_porter(table: Table, item: Item, each: Character) -> tuple[bool, bool, bool, int]:
    """Ranks a carrier for the item: padding for what is fragile, then non-fighters, then the least laden."""
    trade, kind = table.trade(each), table.kind(item)
    padded = gear.FRAGILE in kind.tags and any(gear.PADDING in table.kind(other).tags for other in each.pack)
    # Magic and fight gear are no use to a hireling.
    for_a_hero = kind.spell or kind.brew or kind.is_fight_gear or kind.is_quest_item or "charm" in kind.tags
    wanted = trade is None if for_a_hero else trade is not None and not trade.fights
    return not (each.hire is None and hands_and_pack.overloads(table, each, item)), padded, wanted, each.pack.free_slots


def _loose_room(hero: Character) -> int:
    """How many more coins fit in the purse, or in a slot that has some in it."""
    return hero.pack.room_for_coins - hero.pack.free_slots * COINS_A_SLOT


def _may_be_left(table: Table, item: Item) -> bool:
    """Whether the item may be dropped for a better: treasure, or ruined gear that no rite could make whole."""
    return bool(item.value) or (item.wear is Wear.RUINED and not (table.kind(item).is_supply or item.holds))


def _trade_up(table: Table, hero: Character, item: Item) -> Haul | None:
    """Makes room for the item by leaving poorer things. None if they are together worth as much."""
    spare = (each for each in hero.pack.stowed if _may_be_left(table, each))
    haul = _making_room(hero, item, sorted(spare, key=_density))
    return haul if haul and sum(each.worth for each in haul.leaving) < item.worth else None


def exchanges(table: Table) -> list[Haul]:
    """The ways to make room for the best treasure here by leaving fight gear: one a carrier, cheapest first."""
    if next_haul(table):
        return []
    lying = (each.item for each in within_reach(table) if each.item.value and not each.discarded)
    for item in sorted(lying, key=lambda item: -_density(item)):
        if table.kind(item).unwieldy or item.cursed:
            continue
        if hauls := [haul for hero in table.party if (haul := _in_place_of_gear(table, hero, item))]:
            return sorted(hauls, key=lambda haul: sum(table.kind(each).price for each in haul.leaving))
    return []


def _in_place_of_gear(table: Table, hero: Character, item: Item) -> Haul | None:
    """Makes room for the item by leaving the deepest fight gear. None if that is not enough."""
    fight_gear = (each for each in reversed(hero.pack.stowed) if table.kind(each).is_fight_gear)
    haul = _making_room(hero, item, (each for each in fight_gear if not (each.kit or table.kind(each).is_quest_item)))
    return haul if haul and haul.leaving else None


def exchange(table: Table, haul: Haul) -> None:
    for item in haul.leaving:
        hands_and_pack.drop(table, haul.who, item, "discarded")
    table.emit(ItemTaken(haul.who, haul.item))


def collect(table: Table, among: Callable[[], list[Lying]]) -> None:
    while haul := next_haul(table, among()):
        for item in haul.leaving:
            hands_and_pack.drop(table, haul.who, item, "left")
        hero = table.character(haul.who)
        if haul.item.kind == COINS:
            roomy = hero.pack.free_slots and sum(map(_loose_room, table.party)) < haul.item.coins.count
            room = _loose_room(hero) + (COINS_A_SLOT if roomy else 0)
            table.emit(CoinsPocketed(haul.who, haul.item, haul.item.coins.best(room)))
        else:
            table.emit(ItemTaken(haul.who, haul.item))


def unwieldy(table: Table) -> list[Item]:
    """Treasure within reach that fits no pack, richest first."""
    lying = (each.item for each in within_reach(table) if is_prize(table, each.item) and not each.item.cursed)
    return sorted((item for item in lying if table.kind(item).unwieldy), key=lambda item: -item.worth)


def too_bulky(table: Table) -> Item | None:
    """The richest treasure within reach that the packs have room for between them, but no one pack has."""
    free = [each.pack.free_slots for each in table.party]
    lying = (each.item for each in within_reach(table) if each.item.value and not (each.discarded or each.item.cursed))
    split = (item for item in lying if max(free) < item.size <= sum(free) and not table.kind(item).unwieldy)
    return max(split, key=lambda item: item.worth, default=None)


def bearer(table: Table) -> Character | None:
    """Who can free both hands and is least missed in a fight. The light stays where it is."""
    able = [
        each
        for each in table.party
        if not hands_and_pack.burdened(table, each)
        and not any(held.lit for held in each.pack.hands)
        and sum(held.size for held in each.pack.hands) <= each.pack.free_slots
    ]

    def missed(each: Character) -> tuple[bool, int]:
        return not (trade := table.trade(each)) or trade.fights, each.attribute(Attribute.STRENGTH)

    return min(able, key=missed, default=None)


def heave(table: Table, who: CreatureId, item: Item) -> None:
    pack = table.character(who).pack
    hands_and_pack.arrange(table, who, evolve(pack, hands=(), stowed=(*pack.hands, *pack.stowed)))
    hands_and_pack.take(table, who, item)


def loot(table: Table) -> None:
    collect(table, lambda: within_reach(table))
    if left := [lying.item for lying in within_reach(table) if not lying.discarded and lying.item.sound]:
        table.emit(LootLeft(tuple(left)))
    if too_bulky(table):
        table.emit(Noted("too-bulky"))
