"""Routes over what the party has charted, with the days, supplies and risk of each."""

from collections.abc import Sequence
from math import comb, prod

from greenhack_tui.model.dice import D6
from greenhack_tui.model.hexes import Hex, hexes_apart
from greenhack_tui.model.terms import DAY_SECONDS, WATCH_SECONDS
from greenhack_tui.model.values import Value
from greenhack_tui.referee.campaign import days, towns, wilds
from greenhack_tui.rules.campaign import bearings, land, paths, sea, stores
from greenhack_tui.rules.campaign.paths import Leg
from greenhack_tui.rules.inventory import money, supplies
from greenhack_tui.table.caching import until_next_event
from greenhack_tui.table.table import Table


class Route(Value):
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
        cost = paths.seconds(table if leg.afloat else going, at, leg) or WATCH_SECONDS
        fresh = days.has_fresh_water(table, at)
        if fresh:
            dry.append(0)
        while not land.fits_the_day(clock, marched, cost):
            day, wild = clock // DAY_SECONDS, at not in world.towns
            by_day = watch < 2 * day and clock % DAY_SECONDS < WATCH_SECONDS
            by_night = watch <= 2 * day and not afloat and not _is_safe_by_night(table, at)
            if wild:
                rolls += by_day + by_night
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
            sea_days.add(day)
        if watch < 2 * day and at not in world.towns:
            rolls, watch = rolls + 1, 2 * day
    nights, quiet = clock // DAY_SECONDS + 1 - state.day, D6.at_least(wilds.QUIET_ROLL) ** rolls
    return Route(tuple(legs), nights, len(sea_days), round(quiet, 6), round(1 - found, 6), meals, inn, tuple(dry))


def route(table: Table, to: Hex, *, by_sea: bool) -> Route | None:
    """The route to a hex. To one that is not on the chart, it goes by way of the nearest that is."""
    return _route(table, to, by_sea)


@until_next_event
def _route(table: Table, to: Hex, by_sea: bool) -> Route | None:
    coast = table.state.coast
    if to not in coast.charted:
        for near in sorted(coast.charted - {coast.at}, key=lambda at: (hexes_apart(at, to), at)):
            if hexes_apart(near, to) < hexes_apart(coast.at, to) and (
                legs := paths.legs_to(table, near, by_sea=by_sea)
            ):
                return reckoned(table, legs)
        return None
    return reckoned(table, legs) if (legs := paths.legs_to(table, to, by_sea=by_sea)) else None


def onward(table: Table) -> Route | None:
    """Returns the rest of the present journey: by sea if it was begun so and still can be, or else by land."""
    journey = table.state.coast.journey
    if not journey.bound:
        return None
    return route(table, journey.bound, by_sea=journey.by_sea) or route(table, journey.bound, by_sea=False)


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
    costs = [(cost, at, False) for at, cost in paths.ways_by_land(table).cost.items()]
    if coast.ship:
        costs += [
            (cost, at, True)
            for (at, stage), cost in paths.ways_by_sea(table).cost.items()
            if stage >= paths.Stage.SAILED
        ]
    for _, at, by_sea in sorted(costs):
        if days.has_fresh_water(table, at):
            return route(table, at, by_sea=by_sea)
    return None


def shelter(table: Table) -> Route | None:
    """The quickest way off the sea."""
    lanes, world = paths.ways_by_sea(table), table.state.coast.world
    shores = [node for node in lanes.cost if node[1] is paths.Stage.SAILED and node[0] in world.land]
    return route(table, min(shores, key=lanes.cost.__getitem__)[0], by_sea=True) if shores else None
