"""What the party owns and does not carry: baggage on its animals, a ship's hold, and a stash in each town."""

from collections.abc import Iterable, Sequence

from greenhack_tui.events.inventory import ItemTaken
from greenhack_tui.events.travel import CargoLoaded, CargoLost, ItemsStored
from greenhack_tui.model.campaign import BAGGAGE, HOLD
from greenhack_tui.model.items import Item
from greenhack_tui.model.terms import Situation
from greenhack_tui.model.values import evolve
from greenhack_tui.rules.campaign import sea
from greenhack_tui.rules.inventory import hands_and_pack, supplies
from greenhack_tui.rules.whereabouts import underground
from greenhack_tui.table.caching import until_next_event
from greenhack_tui.table.table import Table


def at_hand(table: Table) -> list[str]:
    """The stores that the party can reach. There are none underground."""
    coast = table.state.campaign
    if not coast or underground(table):
        return []
    stores = []
    if coast.mounts:
        stores.append(BAGGAGE)
    if coast.ship_here:
        stores.append(HOLD)
    if coast.town and table.state.phase is Situation.TOWN:
        stores.append(coast.town.id)
    return stores


def travelling(table: Table) -> list[str]:
    return [store for store in at_hand(table) if store in (BAGGAGE, HOLD)]


def sort_of(store: str) -> str:
    return store if store in (BAGGAGE, HOLD) else "stash"


def berths(table: Table) -> int:
    """The slots of a hold that the party's animals take."""
    return sum(table.content.mounts[each].berth for each in table.state.coast.mounts)


def easy_load(table: Table) -> int:
    """What the animals carry at their full speed. They can be loaded with as much again."""
    return sum(table.content.mounts[each].carries for each in table.state.coast.mounts)


def borne_by(table: Table, mount: str) -> int:
    """The slots of baggage that one animal carries. A cart cannot be loaded double."""
    kind = table.content.mounts[mount]
    return 2 * kind.carries if table.state.coast.journey.laden and not kind.hauled else kind.carries


def capacity(table: Table, store: str) -> int | None:
    """The slots in a store; None for a stash, which has no limit."""
    coast = table.state.coast
    if store == BAGGAGE:
        return sum(borne_by(table, each) for each in coast.mounts)
    if store == HOLD:
        return sea.kind_of(table, coast.ship).slots if coast.ship else 0
    return None


def used(table: Table, store: str) -> int:
    return sum(item.size for item in table.state.coast.stored(store))


def fits(table: Table, store: str, size: int) -> bool:
    """Whether the store has room for that many more slots. Room is kept in the hold for the animals."""
    most = capacity(table, store)
    reserved = berths(table) if store == HOLD else 0
    return most is None or used(table, store) + size + reserved <= most


def roomy(table: Table, size: int) -> str | None:
    return next((store for store in travelling(table) if fits(table, store, size)), None)


def put(table: Table, store: str, items: Sequence[Item]) -> None:
    if items:
        table.emit(ItemsStored(tuple(items), store, sort_of(store)))


def _loads(table: Table, items: Iterable[Item], into: Iterable[str]) -> dict[str, list[Item]]:
    """Shares items among stores: as many as there is room for, richest for their size first."""
    loads: dict[str, list[Item]] = {store: [] for store in into}
    for item in sorted(items, key=lambda item: -item.worth / item.size):
        for store, load in loads.items():
            if fits(table, store, item.size + sum(each.size for each in load)):
                load.append(item)
                break
    return loads


def has_room_for(table: Table, items: Sequence[Item]) -> bool:
    """Whether there is room for all the items together."""
    return sum(map(len, _loads(table, items, travelling(table)).values())) == len(items)


def load_up(table: Table, items: Iterable[Item]) -> None:
    for store, load in _loads(table, items, travelling(table)).items():
        put(table, store, load)


def gain(table: Table, item: Item, why: str) -> None:
    """Gives the party a new item: in a pack, or else in the baggage or the hold. With no room, it is not had."""
    if not hands_and_pack.gain(table, item, why) and (store := roomy(table, item.size)):
        table.emit(CargoLoaded((item,), store), seen=False)
        put(table, store, [item])


def treasure(table: Table) -> list[Item]:
    """The treasure in the packs, the baggage and the hold, as far as they are to hand."""
    carried = [item for each in table.party for item in each.pack]
    return [item for item in (*carried, *table.state.coast.stored(*travelling(table))) if item.value]


def unload_treasure(table: Table) -> None:
    """Moves treasure from the packs to the stores."""
    load_up(table, [item for each in table.party for item in each.pack if item.value])


def shed(table: Table, store: str) -> None:
    """Moves what overflows a store into packs or another store, richest first. The rest is left behind."""
    most, lost = capacity(table, store), []
    items = sorted(table.state.coast.stored(store), key=lambda item: item.worth / item.size)
    while most is not None and sum(item.size for item in items) > most:
        lost.append(items.pop(0))
    left = [item for item in reversed(lost) if not fetch(table, item, seen=False)]
    for other, load in _loads(table, left, (each for each in at_hand(table) if each != store)).items():
        put(table, other, load)
        left = [item for item in left if item not in load]
    if left:
        table.emit(CargoLost(tuple(left), "left"))


def fetch(table: Table, item: Item, *, seen: bool = True) -> bool:
    """Moves a stored item into the roomiest pack, and returns whether any had room."""
    taker = max(
        (each for each in table.party if hands_and_pack.fits(table, each.pack, item)),
        key=lambda each: each.pack.free_slots,
        default=None,
    )
    if taker:
        table.emit(ItemTaken(taker.id, item), seen=seen)
    return taker is not None


def spares(table: Table, tag: str) -> list[Item]:
    """The items with that tag that are in the baggage and the hold, and fit for use."""
    stored = table.state.coast.stored(*travelling(table))
    return [item for item in stored if tag in table.kind(item).tags and item.sound and not item.empty]


@until_next_event
def provisions(table: Table, tag: str) -> int:
    return len(supplies.stock(table, tag)) + len(spares(table, tag))


def skins_to_fill(table: Table) -> list[Item]:
    """The skins in the packs, the baggage and the hold that are not full."""
    carried = (item for each in table.party for item in each.pack)
    items = (*carried, *table.state.coast.stored(*travelling(table)))
    return [item for item in items if item.sound and supplies.needs_filling(table, item)]


@until_next_event
def empty_skins(table: Table) -> list[Item]:
    return [item for item in skins_to_fill(table) if item.empty]


def fill_skins(table: Table) -> None:
    """Fills the skins in the packs, and in the baggage and the hold if they are at hand."""
    supplies.fill_skins(table)
    for store in travelling(table):
        if skins := [item for item in table.state.coast.stored(store) if supplies.needs_filling(table, item)]:
            filled = tuple(evolve(skin, empty=False, used=0) for skin in skins)
            table.emit(ItemsStored(filled, store, store), seen=False)


def draw_on(table: Table, tag: str, wanted: int) -> None:
    """Makes up the packs' stock of something from the baggage and the hold. Room is made for the first."""
    for item in spares(table, tag):
        have = len(supplies.stock(table, tag))
        if have < wanted and not fetch(table, item, seen=False) and not have:
            _exchange(table, item)


def _exchange(table: Table, item: Item) -> None:
    """Swaps a stored item into a pack, for an empty skin, or treasure, or else what lies deepest in a pack and is not a
    supply.
    """
    store = next(each for each in travelling(table) if item in table.state.coast.stored(each))
    choices = [
        (each.id, other)
        for each in table.party
        for other in reversed(each.pack.stowed)
        if not (other.holds or other.kit)
        and each.pack.free_slots + other.size >= item.size
        and (other.size <= item.size or fits(table, store, other.size - item.size))
    ]

    def reluctance(choice: supplies.Carried) -> tuple[bool, bool, bool]:
        other = choice[1]
        return not other.empty, not other.value, table.kind(other).is_supply

    if choices:
        who, other = min(choices, key=reluctance)
        table.emit(ItemTaken(who, item), seen=False)
        put(table, store, [other])


def loose_cargo(table: Table) -> list[Item]:
    """What is in the hold and in no chest or box. The richest is what has been put in them."""
    cargo = sorted(table.state.coast.stored(HOLD), key=lambda item: -item.worth / item.size)
    chests = [item for item in cargo if "padding" in table.kind(item).tags and item.holds]
    room, loose = sum(item.holds for item in chests), []
    for item in (each for each in cargo if each not in chests):
        if item.size <= room:
            room -= item.size
        else:
            loose.append(item)
    return loose
