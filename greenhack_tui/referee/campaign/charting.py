"""Puts hexes, ways and places on the party's chart, as it sees them or is told of them."""

from collections.abc import Iterator

from greenhack_tui.events.inventory import ItemUsedUp
from greenhack_tui.events.travel import BearingsRegained, PlaceLearned
from greenhack_tui.model.hexes import Hex, Ways, bearing, hexes_apart, in_hexes, ring, within
from greenhack_tui.model.world import Place, Sort, Terrain
from greenhack_tui.referee.campaign import leads
from greenhack_tui.rules.campaign import bearings, land, sea
from greenhack_tui.rules.inventory import supplies
from greenhack_tui.table.table import Table

_LOCAL_MAP = 3
_OVER_OCEAN, _NO_WAY = 6, 100
"""What a hex counts for in a lane, where one of coast counts for 1."""


def chart_the_way(table: Table, place: Place) -> None:
    """Charts a way to the place: over land if there is one, and over water, keeping to the coast if it can."""
    coast = table.state.coast
    world, isle = coast.world, coast.world.isle_at.get(place.at)
    kind = sea.kind_of(table, coast.ship) if coast.ship else None
    ocean = _OVER_OCEAN if kind and kind.deep else _NO_WAY

    def overland(at: Hex) -> Iterator[tuple[Hex, float]]:
        return ((to, 1 + land.is_rough(table, to)) for to in ring(at) if to in world.land)

    def by_water(at: Hex) -> Iterator[tuple[Hex, float]]:
        for to in (each for each in ring(at) if each in world.terrain):
            if world.downstream.get(at) == to or world.downstream.get(to) == at:
                yield to, 1
            else:
                yield to, 2 * _NO_WAY if to in world.land else ocean if world.terrain[to] is Terrain.OCEAN else 1

    ways = Ways(coast.at, overland)
    hexes = ways.path(place.at) if place.at in ways.cost else []
    if not hexes or (coast.ship and place.sort is Sort.TOWN):
        lanes = Ways(coast.ship.at if coast.ship else coast.at, by_water)
        lane = lanes.path(place.at)
        # A ship that cannot be beached puts in at the isle's port.
        if isle and kind and not kind.beached:
            for port in world.towns.keys() & isle.hexes:
                lane += [*lanes.path(port), *Ways(port, overland).path(place.at)]
        hexes += [to for at in lane for to in (at, *ring(at))]
    bearings.chart(table, hexes)


def chart_the_lanes(table: Table) -> None:
    """Charts what comes with a ship: the mainland's shore, and the way to all that is known overseas."""
    world = table.state.coast.world
    shore = [at for at in world.land if at not in world.isle_at and world.on_the_shore(at)]
    bearings.chart(table, [*shore, *(to for at in shore for to in ring(at) if to in world.sea)])
    for place in leads.known(table):
        if place.at in world.isle_at:
            chart_the_way(table, place)


def chart_the_way_back(table: Table) -> None:
    """Charts a way from the party to the nearest town that it knows, and to its ship."""
    coast = table.state.coast
    world = coast.world
    towns = [place for place in leads.known(table) if place.sort is Sort.TOWN]
    towns.sort(
        key=lambda town: (world.isle_at.get(town.at) != world.isle_at.get(coast.at), hexes_apart(coast.at, town.at))
    )
    for town in towns[:1]:
        chart_the_way(table, town)
    ways = Ways(coast.at, lambda at: ((to, 1) for to in ring(at) if to in world.land))
    bearings.chart(table, ways.path(coast.ship.at) if coast.ship and coast.ship.at in ways.cost else ())


def regain_bearings(table: Table) -> None:
    table.emit(BearingsRegained())
    chart_the_way_back(table)


def learn(table: Table, place: Place, why: str) -> None:
    coast = table.state.coast
    if why != "sighted":
        # To be told the way to anywhere is to be told where you are.
        if coast.journey.lost:
            regain_bearings(table)
        chart_the_way(table, place)
    if place.id not in coast.known:
        way = f"{in_hexes(hexes_apart(coast.at, place.at))} {bearing(coast.at, place.at)}"
        text = f"{place.name}, {way}. {leads.prospects(table, place)}".strip() if why == "rumoured" else place.name
        table.emit(PlaceLearned(place.id, text, why))


def look_around(table: Table) -> None:
    """Charts what the party can see. A party that is lost charts nothing until it sees a landmark."""
    coast = table.state.coast
    if coast.journey.lost:
        if not bearings.sees_landmark(table, coast.at):
            return
        regain_bearings(table)
    _chart_all(table, bearings.in_sight(table, coast.at), 1)


def _chart_all(table: Table, hexes: list[Hex], reach: int) -> None:
    coast = table.state.coast
    bearings.chart(table, hexes)
    for at in hexes:
        if (place := coast.world.place_at.get(at)) and hexes_apart(coast.at, at) <= reach:
            learn(table, place, "sighted")


def read_local_map(table: Table) -> None:
    """Reads a local map, which is used up by the first town that it has anything new to say about."""
    coast = table.state.coast
    for plan in supplies.stock(table, "plan")[:1]:
        hexes = [at for at in within(coast.at, _LOCAL_MAP) if at in coast.world.terrain]
        if set(hexes) - coast.charted:
            table.emit(ItemUsedUp(*plan, "copied"))
            _chart_all(table, hexes, _LOCAL_MAP)
