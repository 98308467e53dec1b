"""Buys halls, rooms, refits and fine arms, and runs what they do while the party is in a town."""

from greenhack_tui.events.inventory import ItemGained, ItemMended
from greenhack_tui.events.purchases import (
    IncomeDrawn,
    OrderCollected,
    Purchased,
    PurchaseFinished,
    ShipRefitted,
    StashCarted,
)
from greenhack_tui.events.travel import ItemsStored
from greenhack_tui.model.content.purchases import Work
from greenhack_tui.model.items import COPPER_A_SILVER, HANDS, Item, Pack
from greenhack_tui.model.terms import CreatureId
from greenhack_tui.referee.campaign import charting
from greenhack_tui.referee.inventory import rearming
from greenhack_tui.rules.campaign import holdings, stores
from greenhack_tui.rules.inventory import hands_and_pack, money
from greenhack_tui.table.table import Table


def buy(table: Table, key: str) -> None:
    bought = table.content.purchases[key]
    money.trade(table, -bought.price * COPPER_A_SILVER)
    if bought.work is Work.REFIT:
        table.emit(ShipRefitted(key, bought.name, bought.price))
        charting.chart_the_lanes(table)
        return
    text = f"{bought.name}, from {bought.maker}" if bought.maker else bought.name
    table.emit(
        Purchased(key, text, bought.price, table.state.day + bought.days, "ordered" if bought.days else "bought")
    )


def _equipped(table: Table, pack: Pack, item: Item) -> Pack:
    """Returns the pack with the item worn, or held in place of other weapons and whatever else is in its way."""
    rest, kind = pack.without(item.id), table.kind(item)
    if kind.armor:
        return Pack(rest.hands, (*rest.stowed, *filter(None, [rest.armor])), item, rest.coins)
    if not kind.weapon or item.size > HANDS:
        return pack
    kept = [each for each in rest.hands if not hands_and_pack.is_arm(table, each)]
    kept = [each for each in kept if each.size + item.size <= HANDS][:1]
    put_away = (each for each in rest.hands if each not in kept)
    return Pack((item, *kept), (*rest.stowed, *put_away), rest.armor, rest.coins)


def collect(table: Table, key: str, who: CreatureId) -> None:
    """Hands a finished order to a hero, who wears or wields it. What they have no room for is stashed."""
    town, item = table.state.coast.town, hands_and_pack.make(table, table.content.purchases[key].item)
    assert town
    table.emit(OrderCollected(key), seen=False)
    table.emit(ItemGained(who, item, False, "forged"))
    hands_and_pack.arrange(table, who, _equipped(table, table.character(who).pack, item))
    _make_room(table, who, item, town.id)
    if item in table.character(who).pack.hands:
        hands_and_pack.favour(table, who)


def _make_room(table: Table, who: CreatureId, new: Item, stash: str) -> None:
    """Stashes what lies deepest in an overfull pack; or if nothing else can go, the new item."""
    hero = table.character(who)
    loose = [each for each in hero.pack.stowed if not (each.holds or hands_and_pack.why_bound(table, hero, each))]
    for item in (*reversed(loose), new):
        if table.character(who).pack.free_slots < 0:
            stores.put(table, stash, [item])


def _tell_of_finished_work(table: Table) -> None:
    for key, holding in table.state.coast.holdings.items():
        bought = table.content.purchases[key]
        if holding.finished or holding.ready > table.state.day:
            continue
        if bought.work is Work.ARMS and holdings.is_waiting_here(table, key):
            table.emit(PurchaseFinished(key, bought.name, "forged"))
        elif bought.work is not Work.ARMS and holdings.at_the_hall(table):
            table.emit(PurchaseFinished(key, bought.name, "built"), seen=bool(bought.days))


def takings(table: Table, key: str) -> int:
    """Returns the silver that a room has earned since it was last drawn on."""
    return table.content.purchases[key].income * max(0, table.state.day - table.state.coast.holdings[key].drawn)


def _mend(table: Table) -> None:
    damaged = [(each.id, item) for each in table.party for item in each.pack if not item.sound]
    for who, item in damaged:
        table.emit(ItemMended(who, item))
    if damaged:
        rearming.rearm(table)


def _cart(table: Table) -> None:
    coast = table.state.coast
    assert coast.town
    if items := coast.stored(*(town.id for town in coast.world.towns.values() if town != coast.town)):
        table.emit(ItemsStored(tuple(items), coast.town.id, "stash"), seen=False)
        table.emit(StashCarted(len(items)))


def review(table: Table) -> None:
    """Does whatever the party's holdings have yet to do in this town."""
    _tell_of_finished_work(table)
    if holdings.has_carter(table):
        _cart(table)
    for key, room in holdings.built(table).items() if holdings.at_the_hall(table) else ():
        if silver := takings(table, key):
            table.emit(IncomeDrawn(key, room.name, silver))
            money.trade(table, silver * COPPER_A_SILVER)
        if room.mends:
            _mend(table)
