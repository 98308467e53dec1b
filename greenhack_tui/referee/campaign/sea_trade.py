"""What can be had from those who are met on the water, and taking it aboard."""

from collections.abc import Callable, Mapping

from greenhack_tui.events.dungeon import LootLeft, Noted
from greenhack_tui.events.inventory import ItemUsedUp
from greenhack_tui.events.sea import (
    CrewChanged,
    StrangerTried,
)
from greenhack_tui.events.travel import CargoLoaded
from greenhack_tui.model.campaign import HOLD
from greenhack_tui.model.content.travel import Deal
from greenhack_tui.model.dice import Dice
from greenhack_tui.model.hexes import within
from greenhack_tui.model.items import COPPER_A_SILVER, Item
from greenhack_tui.model.places import Layout, Plan
from greenhack_tui.model.terms import Attribute, Save, Side
from greenhack_tui.referee.campaign import charting, rumours, shipping, towns
from greenhack_tui.referee.generation.scattering import Scatterer
from greenhack_tui.referee.generation.seeded_random import Chance
from greenhack_tui.rules.campaign import bearings, drowning, hulls, stores
from greenhack_tui.rules.dungeon import rest
from greenhack_tui.rules.inventory import hands_and_pack, money, supplies
from greenhack_tui.table.checks import DEFAULT_DC, Check, best, passes, save, test
from greenhack_tui.table.table import Table

AT_SEA_MARKET = 85
"""Per cent, for treasure."""
FISH_PRICE = 3
PEARL = "black-pearl"
_SALVAGE, _SONG = Dice(2, 6), Dice(2, 6)
"""Tens of silver, and thirties."""


def _into_the_hold(table: Table, item: Item) -> bool:
    if fits := stores.fits(table, HOLD, item.size):
        table.emit(CargoLoaded((item,), HOLD))
    return fits


def _receive(table: Table, item: Item, why: str) -> None:
    if not (hands_and_pack.gain(table, item, why) or _into_the_hold(table, item)):
        table.emit(LootLeft((item,)))


def haul_aboard(table: Table, silver: int) -> None:
    """Puts treasure into the hold, or else into packs. What there is no room for is left."""
    mark, left = f"f{table.state.rolls}.{table.state.items_made}", []
    for item in Scatterer(table.content, Chance(table.state.seed, mark), Layout(Plan((), ())), mark).treasure(silver):
        if item.coins.count:
            money.trade(table, item.worth)
        elif not (_into_the_hold(table, item) or hands_and_pack.gain(table, item, "salvaged")):
            left.append(item)
    if left:
        table.emit(LootLeft(tuple(left)))


def salvaging(table: Table) -> Check:
    return best(test(table, each.id, Attribute.STRENGTH, DEFAULT_DC, "salvage") for each in table.party)


def listening(table: Table) -> Check:
    return best(save(table, each.id, Save.WARDING, "song") for each in table.heroes)


def trinkets(table: Table) -> list[supplies.Carried]:
    """Lists the stowed gear that merfolk take in trade, cheapest first: a mirror, or anything of metal."""
    spare = [
        (each.id, item)
        for each in table.heroes
        for item in each.pack.stowed
        if item.sound and not item.value and not item.holds and {"mirror", "metal"} & set(table.kind(item).tags)
    ]
    return sorted(spare, key=lambda carried: table.kind(carried[1]).price)


def _pilot(table: Table) -> None:
    coast = table.state.coast
    if coast.journey.lost:
        charting.regain_bearings(table)
    table.emit(Noted("piloted"))
    bearings.chart(table, within(coast.at, bearings.FARTHEST))


def _fish(table: Table) -> None:
    money.hand_over(table, FISH_PRICE * COPPER_A_SILVER)
    for _ in range(2):
        _receive(table, hands_and_pack.make(table, rest.cheapest_ration(table)), "bought")


def _hands(table: Table) -> None:
    ship = hulls.ship_of(table, Side.PARTY)
    table.emit(CrewChanged(ship.crew + shipping.short_of(table, ship), True, "signed"))


def _pearls(table: Table) -> None:
    table.emit(ItemUsedUp(*trinkets(table)[0], "toll"))
    _receive(table, hands_and_pack.make(table, PEARL, value=table.content.value_of(PEARL)), "salvaged")


def _song(table: Table) -> None:
    """Plays a song that tells where treasure lies. Whoever fails the Save goes over the side after the singers."""
    check = listening(table)
    if passes(table, check):
        rumours.hear_rumour(table)
        haul_aboard(table, 30 * table.roll(_SONG, "salvage-worth", seen=False))
    else:
        drowning.swim(table, [check.who])


def _salvage(table: Table) -> None:
    if passes(table, salvaging(table)):
        haul_aboard(table, 10 * table.roll(_SALVAGE, "salvage-worth", seen=False))


def _water(table: Table) -> None:
    table.emit(Noted("watered"))
    stores.fill_skins(table)


_DEALS: Mapping[Deal, Callable[[Table], None]] = {
    Deal.FISH: _fish,
    Deal.NEWS: rumours.hear_rumour,
    Deal.MARKET: lambda table: towns.sell_treasure(table, AT_SEA_MARKET),
    Deal.HANDS: _hands,
    Deal.PILOT: _pilot,
    Deal.PEARLS: _pearls,
    Deal.SONG: _song,
    Deal.SALVAGE: _salvage,
    Deal.WATER: _water,
}


def deal(table: Table, which: Deal) -> None:
    table.emit(StrangerTried(which), seen=False)
    _DEALS[which](table)
