"""Ways over what the party has charted, with the days, supplies and risk of each."""

from collections.abc import Iterator, Sequence
from enum import IntEnum
from functools import partial
from math import comb, prod

from greenhack_tui.model.campaign import HOLD
from greenhack_tui.model.dice import D6
from greenhack_tui.model.hexes import Hex, Ways, hexes_apart, ring
from greenhack_tui.model.terms import DAY_SECONDS, WATCH_SECONDS
from greenhack_tui.model.values import frozen
from greenhack_tui.model.words import capitalized
from greenhack_tui.referee.campaign import days, towns, wilds
from greenhack_tui.rules.campaign import bearings, hulls, land, sea, stores
from greenhack_tui.rules.inventory import money, supplies
from greenhack_tui.table.table import Table, each_until_next_event, until_next_event

_LEAVING_HER = 1.5
"""A walk away from the ship counts for this much more, so that she is brought as near as she can be."""
_TRACKLESS = 1.4
"""Ground on which the party might get lost counts for this much more, so that routes go round it if they can."""


@frozen
class Leg:
    to: Hex
    afloat: bool


@frozen
class Route:
    legs: tuple[Leg, ...]
    nights: int
    sea_days: int
    quiet: float
    """The chance that no encounter roll comes up."""
    lost: float
    """The chance that the party gets lost on some morning."""
    meals: int
    """Nights that are not spent at an inn."""
    inn: int
    """The silver for the nights at inns."""
    dry: tuple[int, ...]
    """Nights away from fresh water: before the skins are first filled, and after each time that they are."""

    @property
    def by_sea(self) -> bool:
        return any(leg.afloat for leg in self.legs)


class _Stage(IntEnum):
    TO_THE_SHIP = 0
    ABOARD = 1
    SAILED = 2
    ASHORE = 3


def seconds(table: Table, origin: Hex, leg: Leg) -> int | None:
    """How long a leg takes, or None if it cannot be travelled."""
    return (_seconds_afloat if leg.afloat else _seconds_ashore)(table, origin, leg.to)


def _seconds_ashore(table: Table, origin: Hex, to: Hex) -> int | None:
    dry_land = table.state.coast.world.land
    return land.seconds_into(table, to) if origin in dry_land and to in dry_land else None


@each_until_next_event
def _seconds_afloat(table: Table, origin: Hex, to: Hex) -> int | None:
    ship = table.state.coast.ship
    speed = sea.speed(table, ship, origin, to) if ship else None
    return WATCH_SECONDS // speed if speed else None


def why_not_sail(table: Table) -> str | None:
    coast = table.state.coast
    if not (ship := coast.ship):
        return "The party has no ship."
    if coast.at_sea:
        return None
    if sea.is_adrift(table, ship):
        return f"{capitalized(hulls.title(ship))} has too few hands to put out."
    room = sea.kind_of(table, ship).slots - stores.used(table, HOLD)
    return (
        f"The animals need {stores.berths(table)} slots aboard, and there are {room}."
        if stores.berths(table) > room
        else None
    )


@until_next_event
def _guided(table: Table) -> set[Hex]:
    """The hexes from which the chart shows a landmark close by."""
    coast = table.state.coast
    world = coast.world
    marks = {
        at for at in coast.charted if land.ground(table, at).landmark or at in world.paved or at in world.downstream
    }
    near = {
        to
        for at in marks
        for to in ring(at)
        if to in coast.charted and (at in world.sea or not land.ground(table, to).hemmed)
    }
    return marks | near


@until_next_event
def _walking_costs(table: Table) -> dict[Hex, float]:
    """What entering each charted hex of land counts for, in choosing a route."""
    coast, guided = table.state.coast, _guided(table)
    return {
        at: land.seconds_into(table, at) * (1 if at in guided else _TRACKLESS)
        for at in coast.charted & coast.world.land
    }


def _steps_ashore(table: Table, at: Hex) -> list[tuple[Hex, float]]:
    costs = _walking_costs(table)
    return [(to, costs[to]) for to in ring(at) if to in costs] if at in table.state.coast.world.land else []


def _steps_afloat(table: Table, at: Hex) -> list[tuple[Hex, float]]:
    charted = table.state.coast.charted
    return [(to, cost) for to in ring(at) if to in charted and (cost := _seconds_afloat(table, at, to))]


@until_next_event
def _by_land(table: Table) -> Ways[Hex]:
    return Ways(table.state.coast.at, partial(_steps_ashore, table))


@until_next_event
def _by_sea(table: Table) -> Ways[tuple[Hex, _Stage]]:
    """The routes that go to the ship on foot, on in her, and on foot again from where she is left."""
    coast = table.state.coast
    ship = None if why_not_sail(table) else coast.ship

    def steps(node: tuple[Hex, _Stage]) -> Iterator[tuple[tuple[Hex, _Stage], float]]:
        at, stage = node
        if stage is _Stage.TO_THE_SHIP and ship and at == ship.at:
            yield (at, _Stage.ABOARD), 0
        elif stage is _Stage.TO_THE_SHIP and ship:
            yield from (((to, stage), cost) for to, cost in _steps_ashore(table, at))
        # A beach is where a voyage ends, and not a way across a headland.
        if stage is _Stage.ABOARD or (
            stage is _Stage.SAILED and (at in coast.world.sea or at in coast.world.downstream)
        ):
            yield from (((to, _Stage.SAILED), cost) for to, cost in _steps_afloat(table, at))
        if stage in (_Stage.SAILED, _Stage.ASHORE):
            yield from (((to, _Stage.ASHORE), cost * _LEAVING_HER) for to, cost in _steps_ashore(table, at))

    return Ways((coast.at, _Stage.TO_THE_SHIP), steps)


def _legs(table: Table, to: Hex, *, by_sea: bool) -> list[Leg]:
    if not by_sea:
        ways = _by_land(table)
        return [Leg(at, False) for at in ways.path(to)[1:]] if to in ways.cost else []
    lanes = _by_sea(table)
    ends = [(to, stage) for stage in (_Stage.SAILED, _Stage.ASHORE) if (to, stage) in lanes.cost]
    path = lanes.path(min(ends, key=lanes.cost.__getitem__)) if ends and to != table.state.coast.at else []
    return [Leg(at, stage is _Stage.SAILED) for at, stage in path[1:] if stage is not _Stage.ABOARD]


def _after_sailing(table: Table) -> Table:
    """The table as the party would step ashore: with no boat to carry, and no horse ridden to death."""
    journey = table.state.coast.journey
    return _landed(table) if journey.portage or journey.galloping else table


@until_next_event
def _landed(table: Table) -> Table:
    landed = Table(table.state.with_journey(portage=False), table.content)
    land.ease_off(landed)
    return landed


def _is_safe_by_night(table: Table, at: Hex) -> bool:
    place = table.state.coast.world.place_at.get(at)
    return place is not None and any(hero.pact and hero.pact.god == place.god for hero in table.heroes)


def reckoned(table: Table, legs: Sequence[Leg]) -> Route:
    """Estimates a route day by day, as if today's wind held and nothing were met."""
    state, going = table.state, table
    coast, world = state.coast, state.coast.world
    at, afloat, journey = coast.at, bool(sea.water(table)), coast.journey
    clock, marched, watch, checked = state.clock, journey.marched, journey.watch, journey.bearings
    rolls, meals, inn, found, sea_days, dry = 0, 0, 0, 1.0, set[int](), [0]
    for leg in legs:
        cost = seconds(table if leg.afloat else going, at, leg) or WATCH_SECONDS
        fresh = days.has_fresh_water(table, at)
        if fresh:
            dry.append(0)
        while not land.fits_the_day(clock, marched, cost):
            day, wild = clock // DAY_SECONDS, at not in world.towns
            by_day = watch < 2 * day and clock % DAY_SECONDS < WATCH_SECONDS
            by_night = watch <= 2 * day and not afloat and not _is_safe_by_night(table, at)
            rolls += wild * (by_day + by_night)
            if not wild and money.can_pay(table, price := towns.inn_price(table)):
                inn += price
            else:
                meals += 1
            dry[-1] += not fresh
            clock, marched = days.waking(clock), 0
        day = clock // DAY_SECONDS
        if checked <= day:
            checked, found = day + 1, found * (1 - bearings.lost_chance(table, at))
        at, clock, marched = leg.to, clock + cost, marched + cost
        afloat = leg.afloat and (at in world.sea or at in world.downstream)
        going = _after_sailing(table) if leg.afloat else going
        if at in world.sea:
            sea_days.update([day])
        if watch < 2 * day and at not in world.towns:
            rolls, watch = rolls + 1, 2 * day
    nights, quiet = clock // DAY_SECONDS + 1 - state.day, D6.at_least(wilds.QUIET_ROLL) ** rolls
    return Route(tuple(legs), nights, len(sea_days), round(quiet, 6), round(1 - found, 6), meals, inn, tuple(dry))


def route(table: Table, to: Hex, *, by_sea: bool) -> Route | None:
    """The route to a hex. To one that is not on the chart, it goes by way of the nearest that is."""
    return _route(table, to, by_sea)


@each_until_next_event
def _route(table: Table, to: Hex, by_sea: bool) -> Route | None:
    coast = table.state.coast
    if to not in coast.charted:
        for near in sorted(coast.charted - {coast.at}, key=lambda at: (hexes_apart(at, to), at)):
            if hexes_apart(near, to) < hexes_apart(coast.at, to) and (legs := _legs(table, near, by_sea=by_sea)):
                return reckoned(table, legs)
        return None
    return reckoned(table, legs) if (legs := _legs(table, to, by_sea=by_sea)) else None


def lasts(stock: int, nights: int) -> float:
    """The chance that so many things with a usage die last so many nights."""
    if nights < 1:
        return 1
    return round(
        sum(
            comb(nights - 1, gone) * (1 / 6) ** gone * (5 / 6) ** (nights - 1 - gone)
            for gone in range(min(stock, nights))
        ),
        6,
    )


def food_lasts(table: Table, route: Route) -> float:
    return lasts(stores.provisions(table, supplies.FOOD), route.meals)


def water_lasts(table: Table, route: Route) -> float:
    full, (first, *later) = stores.provisions(table, supplies.WATER), route.dry
    skins = full + len(stores.empty_skins(table))
    return lasts(full, first) * prod(lasts(skins, nights) for nights in later)


def is_out_of_water(table: Table) -> bool:
    return not (days.has_fresh_water(table) or stores.provisions(table, supplies.WATER))


def has_skins(table: Table) -> bool:
    """Whether the party has anything to carry water in, full or empty."""
    return bool(stores.provisions(table, supplies.WATER) or stores.empty_skins(table))


def thirsty_nights(table: Table, route: Route) -> int:
    """The longest run of nights on a route that the party is sure to have nothing to drink."""
    if stores.provisions(table, supplies.WATER):
        return 0
    return route.dry[0] if stores.empty_skins(table) else max(route.dry)


def to_water(table: Table) -> Route | None:
    """The quickest way to fresh water that is on the chart, on foot or by ship."""
    coast = table.state.coast
    costs = [(cost, at, False) for at, cost in _by_land(table).cost.items()]
    if coast.ship:
        costs += [(cost, at, True) for (at, stage), cost in _by_sea(table).cost.items() if stage >= _Stage.SAILED]
    for _, at, by_sea in sorted(costs):
        if days.has_fresh_water(table, at):
            return route(table, at, by_sea=by_sea)
    return None


def shelter(table: Table) -> Route | None:
    """The quickest way off the sea."""
    lanes, world = _by_sea(table), table.state.coast.world
    shores = [node for node in lanes.cost if node[1] is _Stage.SAILED and node[0] in world.land]
    return route(table, min(shores, key=lanes.cost.__getitem__)[0], by_sea=True) if shores else None
