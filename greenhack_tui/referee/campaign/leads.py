"""What the party has heard of, how it came to, and what is worth going to."""

from collections.abc import Iterator

from greenhack_tui.events.inventory import ItemUsedUp
from greenhack_tui.events.travel import BearingsRegained, PlaceLearned
from greenhack_tui.model.hexes import Hex, Ways, bearing, hexes_apart, in_hexes, ring, within
from greenhack_tui.model.words import capitalized, plural
from greenhack_tui.model.world import Place, Sort, Terrain
from greenhack_tui.rules.campaign import bearings, land, plots, sea
from greenhack_tui.rules.inventory import supplies
from greenhack_tui.table.table import Table

LEADS = 3
"""Gossip in a town brings the party's leads up to this many."""
ROUND_OF_DRINKS = 5
_WORTH_A_TRIP = 150
_RESETTLED, _DAYS_TO_REFILL, _REFILLS_TO = 10, 250, 0.4
"""Days away before any treasure comes back; for all of it to, at the rate it does; and the share at which it stops."""
_LOCAL_MAP = 3
_OVER_OCEAN, _NO_WAY = 6, 100
"""What a hex counts for in a lane, where one of coast counts for 1."""


def danger(table: Table, place: Place) -> str:
    return table.content.campaign.grades[place.site.grade - 1].danger if place.site else ""


def regrown(table: Table, place: Place) -> int:
    """The silver that has come back since the party left."""
    visit = table.state.coast.visits.get(place.id)
    if not visit or not place.site or place.site.drawn or (days := table.state.day - visit.day) < _RESETTLED:
        return 0
    return max(0, min(place.site.hoard * days // _DAYS_TO_REFILL, round(place.site.hoard * _REFILLS_TO) - visit.left))


def worth(table: Table, place: Place) -> int:
    """The silver that a place is rumoured to hold, to the nearest fifty."""
    visit = table.state.coast.visits.get(place.id)
    silver = 0 if not place.site else visit.left + regrown(table, place) if visit else place.site.hoard
    return round(silver / 50) * 50


def is_lead(table: Table, place: Place) -> bool:
    """Whether a place is worth a trip: for its silver, or if it is the last act's, to end the game there."""
    if place.site and place.site.drawn:
        return plots.can_end(table)
    return place.site is not None and worth(table, place) >= max(_WORTH_A_TRIP, place.site.hoard // 4)


def known(table: Table) -> list[Place]:
    coast = table.state.coast
    return [coast.world.place[each] for each in coast.known]


def leads(table: Table) -> list[Place]:
    """The known places that are worth a trip, nearest first."""
    found = [place for place in known(table) if is_lead(table, place)]
    return sorted(found, key=lambda place: hexes_apart(table.state.coast.at, place.at))


def about(table: Table, place: Place) -> str:
    """The description of a place, as rumour gives it."""
    content, isle = table.content, table.state.coast.world.isle_at.get(place.at)
    where = f" It is on {isle.name}, {'beyond the open sea' if isle.far else 'a boat ride out'}." if isle else ""
    if place.sort is Sort.TOWN:
        return f"{capitalized(content.markets[place.kind].name)}.{where}"
    if not place.site:
        return f"Pacts with {content.gods[place.god].name} are made there, and rites can be had.{where}"
    levels = len(place.site.tiers)
    what = content.haunts[place.kind].text if place.kind else f"{plural(levels, 'level')}."
    if place.site.drawn:
        what = content.dungeons[place.site.drawn].text
    return f"{what} {_prospects(table, place)}{where}"


def _prospects(table: Table, place: Place) -> str:
    silver = f"loot about {worth(table, place)} s" if worth(table, place) else "nothing left"
    return f"Danger {danger(table, place)}, {silver}." if place.site else ""


def within_reach(table: Table, place: Place) -> bool:
    """Whether the party can get there with the ship it has. There is always a passage back to the mainland."""
    coast = table.state.coast
    isle, here = coast.world.isle_at.get(place.at), coast.world.isle_at.get(coast.at)
    if not isle or isle == here:
        return True
    if not coast.ship:
        return False
    kind = sea.kind_of(table, coast.ship)
    return (kind.deep or not isle.far) and (kind.beached or any(at in coast.world.towns for at in isle.hexes))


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
    for place in known(table):
        if place.at in world.isle_at:
            chart_the_way(table, place)


def chart_the_way_back(table: Table) -> None:
    """Charts a way from the party to the nearest town that it knows, and to its ship."""
    coast = table.state.coast
    world = coast.world
    towns = [place for place in known(table) if place.sort is Sort.TOWN]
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
        text = f"{place.name}, {way}. {_prospects(table, place)}".strip() if why == "rumoured" else place.name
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


def _unheard_of(table: Table) -> list[Place]:
    """The mildest and nearest places with treasure first, dungeons before lairs; then the rest."""
    coast = table.state.coast

    def rank(place: Place) -> float:
        lesser = 0 if place.sort is Sort.DUNGEON else 0.4
        grade = place.site.grade + lesser if place.site else 3.5
        return grade + hexes_apart(coast.at, place.at) / 8

    return sorted((place for place in coast.world.places if place.id not in coast.known), key=rank)


def next_rumour(table: Table) -> Place | None:
    return next(iter(_unheard_of(table)), None)


def hear_rumour(table: Table) -> None:
    if place := next_rumour(table):
        learn(table, place, "rumoured")


def gossip(table: Table) -> None:
    """Tells the party of new places when it is short of leads.

    Places that the party has been driven out of, or cannot sail to, do not count toward its leads.
    """
    coast = table.state.coast

    def counts(place: Place) -> bool:
        return is_lead(table, place) and place.id not in coast.visits and within_reach(table, place)

    short = max(0, LEADS - sum(map(counts, known(table))))
    for place in sorted(_unheard_of(table), key=lambda place: not counts(place))[:short]:
        learn(table, place, "rumoured")
