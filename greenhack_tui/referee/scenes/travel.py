"""Carries out the effects of a scene on a campaign's journey: its stores, animals, days and distance."""

from greenhack_tui.events.inventory import SkinEmptied
from greenhack_tui.events.travel import BearingsTaken, CargoLost, GotLost, HexEntered, MountBought
from greenhack_tui.model.content.scenes import Bearings, Effects
from greenhack_tui.model.dice import D6
from greenhack_tui.referee.campaign import charting, days, routes, rumours, towns
from greenhack_tui.rules.campaign import land, stores
from greenhack_tui.rules.campaign.paths import Leg
from greenhack_tui.rules.inventory import hands_and_pack, supplies
from greenhack_tui.rules.scenes import travel
from greenhack_tui.rules.whereabouts import on_map
from greenhack_tui.table.table import Table

_GIVEN = "given"


def is_travelling(table: Table) -> bool:
    return table.state.campaign is not None and not on_map(table)


def legs_gained(table: Table, hexes: int) -> tuple[Leg, ...]:
    """Returns the next so many legs of the journey. They stop short of putting to sea or landing."""
    if not (hexes and is_travelling(table) and travel.hexes_ahead(table)):
        return ()
    journey, route = table.state.coast.journey, routes.onward(table)
    legs = route.legs[:hexes] if route else ()
    changes = (number for number, leg in enumerate(legs) if leg.afloat != journey.afloat)
    return legs[: next(changes, len(legs))]


def animal_lost(table: Table, name: str) -> str | None:
    """Returns the animal that `unmount` would take: the cheapest that fits."""
    return min(travel.animals(table, name), key=lambda each: table.content.mounts[each].price, default=None)


def _gain_stores(table: Table, tag: str, amount: int) -> None:
    if tag == supplies.WATER:
        stores.fill_skins(table)
        return
    wares = table.content.wares
    if kind := min((key for key in wares if tag in wares[key].tags), key=lambda key: wares[key].price, default=None):
        for _ in range(amount):
            stores.gain(table, hands_and_pack.make(table, kind), _GIVEN)


def _lose_stores(table: Table, tag: str, amount: int) -> None:
    if tag == supplies.WATER:
        stores.draw_on(table, tag, amount)
        for who, skin in supplies.stock(table, tag)[:amount]:
            table.emit(SkinEmptied(who, skin))
    elif lost := [*stores.spares(table, tag), *(item for _, item in supplies.stock(table, tag))][:amount]:
        table.emit(CargoLost(tuple(lost), "parted"))


def _change_bearings(table: Table, bearings: Bearings) -> None:
    is_lost = table.state.coast.journey.lost
    if bearings is Bearings.FOUND and is_lost:
        charting.regain_bearings(table)
    elif bearings is Bearings.LOST and not is_lost and not table.state.coast.town:
        table.emit(GotLost())
        table.emit(BearingsTaken(table.roll(D6, "astray", seen=False) - 1), seen=False)


def _go_ahead(table: Table, hexes: int) -> None:
    for leg in legs_gained(table, hexes):
        table.emit(HexEntered(leg.to, 0, leg.afloat, leg.afloat or table.state.coast.journey.portage), seen=False)
        days.draw_water(table)
        charting.look_around(table)
        towns.arrive(table)
        if table.state.coast.town:
            return


def apply(table: Table, effects: Effects) -> None:
    """Carries them out. Outside a campaign there are none, and on a map the party neither moves nor camps."""
    if not table.state.campaign:
        return
    for tag, amount in effects.stores.items():
        if amount > 0:
            _gain_stores(table, tag, amount)
        else:
            _lose_stores(table, tag, -amount)
    if effects.mount:
        table.emit(MountBought(effects.mount), seen=False)
    if effects.unmount and (animal := animal_lost(table, effects.unmount)):
        land.lose_mount(table, animal, "parted")
    if effects.rumour:
        rumours.hear_rumour(table)
    if on_map(table):
        return
    _go_ahead(table, effects.hexes)
    days.stay(table, effects.days)
    if effects.bearings and table.heroes and not table.state.ending:
        _change_bearings(table, effects.bearings)
