"""A campaign's coast, as far as the party knows it."""

from collections import Counter
from collections.abc import Mapping
from functools import cached_property, lru_cache
from itertools import pairwise

from greenhack_tui.model.campaign import HOLD, Gait, Wind
from greenhack_tui.model.hexes import HEADINGS, Hex
from greenhack_tui.model.identity import Same
from greenhack_tui.model.terms import Side
from greenhack_tui.model.values import Value
from greenhack_tui.model.words import capitalized, listed
from greenhack_tui.model.world import Sort, Terrain, World
from greenhack_tui.referee.campaign import leads, lifestyles, routes, wilds
from greenhack_tui.rules.campaign import bearings, land, stores
from greenhack_tui.rules.inventory import supplies
from greenhack_tui.table.table import Table
from greenhack_tui.views import obligations
from greenhack_tui.views.acquaintances import Acquaintance, acquaintances
from greenhack_tui.views.holdings import in_words
from greenhack_tui.views.things import Thing, thing
from greenhack_tui.views.threads import Followed, changed_towns, followed, masters_heard_of
from greenhack_tui.views.towns import Town, town_here
from greenhack_tui.views.vessels import Afloat, Vessel, afloat, vessel

UNCHARTED = " "
_NIGHTS_AHEAD = 30
PLACE_MARKS: Mapping[Sort, str] = {Sort.TOWN: "#", Sort.DUNGEON: ">", Sort.LAIR: "!", Sort.WRECK: "%", Sort.SHRINE: "+"}


class KnownPlace(Value):
    id: str
    sort: Sort
    name: str
    at: Hex
    about: str
    grade: int
    worth: int
    lead: bool
    """There is enough there to be worth the trip."""
    visited: bool
    overseas: bool


class HexChart(Value):
    rows: tuple[str, ...]
    """A mark for each hex's terrain. A party that is lost has none."""
    rivers: tuple[tuple[Hex, Hex], ...]
    roads: tuple[tuple[Hex, Hex], ...]
    """Both as pairs of neighbours, of which one or both are charted."""


class Store(Value):
    sort: str
    things: tuple[Thing, ...]
    used: int
    capacity: int | None


class Supply(Value):
    """Food or water, in packs, baggage and hold."""

    name: str
    count: int
    by_night: tuple[float, ...]
    """The chance that it lasts one night, two nights and so on, with none bought or found."""
    on_route: float | None
    """The chance that it lasts a route, counting inns and fresh water on the way."""


@lru_cache(maxsize=2)
def _chart(same: Same[World], charted: frozenset[Hex]) -> HexChart:
    world = same.value
    rows = tuple(
        "".join(mark if (x, y) in charted else UNCHARTED for x, mark in enumerate(row))
        for y, row in enumerate(world.rows)
    )
    rivers, roads = (
        tuple(pair for line in lines for pair in pairwise(line) if not charted.isdisjoint(pair))
        for lines in (world.rivers, world.roads)
    )
    return HexChart(rows, rivers, roads)


@lru_cache(maxsize=64)
def _by_night(count: int) -> tuple[float, ...]:
    return tuple(routes.lasts(count, nights) for nights in range(1, _NIGHTS_AHEAD + 1))


class Coast:
    def __init__(self, table: Table) -> None:
        self._table = table
        coast = self._coast = table.state.coast
        self.name: str = coast.world.name
        self.lost: bool = coast.journey.lost
        self.at: Hex | None = None if self.lost else coast.at
        self.terrain: Terrain = coast.world.terrain[coast.at]
        self.at_sea: bool = coast.at_sea
        self.hungry: int = coast.journey.hungry
        self.wind: Wind = coast.weather.wind
        self.toward: str = HEADINGS[coast.weather.toward]
        self.storm_tomorrow: bool = coast.weather.storm_tomorrow and self.wind is not Wind.STORM
        self.rowing: bool = coast.journey.rowing
        self.aboard: bool = coast.ship_here is not None

    @property
    def where(self) -> str:
        coast = self._coast
        isle = None if self.lost else coast.world.isle_at.get(coast.at)
        ground = land.ground(self._table, coast.at).name
        if coast.here:
            return coast.here.name
        if self.lost:
            return f"lost, {ground}"
        return f"{ground}, {isle.name}" if isle else ground

    @cached_property
    def chart(self) -> HexChart:
        return HexChart((), (), ()) if self.lost else _chart(Same(self._coast.world), self._coast.charted)

    @cached_property
    def in_sight(self) -> frozenset[Hex]:
        return frozenset(() if self.lost else bearings.in_sight(self._table, self._coast.at))

    @cached_property
    def places(self) -> tuple[KnownPlace, ...]:
        table, coast = self._table, self._coast
        return tuple(
            KnownPlace(
                place.id,
                place.sort,
                place.name,
                place.at,
                leads.about(table, place),
                place.site.grade if place.site else 0,
                leads.worth(table, place),
                leads.is_lead(table, place),
                place.id in coast.visits,
                place.at in coast.world.isle_at,
            )
            for place in leads.known(table)
        )

    @property
    def here(self) -> KnownPlace | None:
        return next((place for place in self.places if place.at == self.at), None)

    def _is_charted(self, at: Hex) -> bool:
        return not self.lost and at in self._coast.charted

    def _place_at(self, at: Hex) -> KnownPlace | None:
        return next((each for each in self.places if each.at == at), None)

    def title(self, at: Hex) -> str:
        """Names the place or the ground in a hex, with no full stop."""
        world = self._coast.world
        if not self._is_charted(at):
            return "Not on the chart"
        if place := self._place_at(at):
            return capitalized(place.name)
        title = land.ground(self._table, at).name.capitalize()
        if also := [name for name, hexes in (("a road", world.paved), ("a river", world.downstream)) if at in hexes]:
            title += f", with {listed(also)}"
        if at in world.isle_at:
            title += f", on {world.isle_at[at].name}"
        return title

    def describe(self, at: Hex) -> str:
        table, title = self._table, self.title(at)
        if not self._is_charted(at):
            return f"{title}."
        if place := self._place_at(at):
            return f"{title}. {place.about}"
        ground = table.content.terrains[wilds.ROAD] if at in self._coast.world.paved else land.ground(table, at)
        barrow = " There is a barrow here, not yet dug out." if lifestyles.has_barrow(table, at) else ""
        return f"{title}. {ground.text}{barrow}"

    def ground_name(self, at: Hex) -> str:
        return land.ground(self._table, at).name

    def supplies(self, route: routes.Route | None) -> tuple[Supply, Supply]:
        """Returns the party's food and water, measured against the route if there is one."""
        table = self._table
        food, water = (stores.provisions(table, tag) for tag in (supplies.FOOD, supplies.WATER))
        return (
            Supply("Food", food, _by_night(food), routes.food_lasts(table, route) if route else None),
            Supply("Water", water, _by_night(water), routes.water_lasts(table, route) if route else None),
        )

    @property
    def gait(self) -> Gait:
        return land.gait(self._table)

    @property
    def speed(self) -> int:
        """Hexes a day, on easy ground."""
        return land.SPEEDS[self.gait]

    @property
    def mounts(self) -> dict[str, int]:
        return dict(Counter(each.name for each in land.mounts(self._table)))

    @property
    def mount_ids(self) -> tuple[str, ...]:
        """The content id of each mount."""
        return tuple(self._coast.mounts)

    @property
    def retainers(self) -> Mapping[str, int]:
        """The day that each retainer is paid until, by content id."""
        return self._coast.retainers

    @cached_property
    def ship(self) -> Vessel | None:
        return vessel(self._table, Side.PARTY)

    @cached_property
    def afloat(self) -> Afloat | None:
        return afloat(self._table)

    @cached_property
    def stores(self) -> tuple[Store, ...]:
        """The stores that the party can reach from here."""
        table = self._table
        return tuple(
            Store(
                stores.sort_of(store),
                tuple(thing(table, item) for item in self._coast.stored(store)),
                stores.used(table, store) + (stores.berths(table) if store == HOLD else 0),
                stores.capacity(table, store),
            )
            for store in stores.at_hand(table)
        )

    @property
    def household(self) -> list[str]:
        """The party's lifestyle and retainers, a line each."""
        coast, content = self._coast, self._table.content
        told = [f"Lifestyle: {content.lifestyles[coast.living].name}"]
        if coast.passing:
            key, stock = coast.passing
            left = f"with {stock} stock left" if stock else "in clothes that are nearly worn out"
            told.append(f"Can pass for {content.lifestyles[key].name}, {left}")
        return told + [f"{content.retainers[key].name}, until day {day}" for key, day in coast.retainers.items()]

    @property
    def holdings(self) -> list[str]:
        """The party's hall, orders and refits, a line each."""
        return list(in_words(self._table))

    @property
    def bought(self) -> tuple[str, ...]:
        """The ids of the purchases that have been paid for, less the refits of ships that are gone."""
        return (*self._coast.holdings, *(self._coast.ship.refits if self._coast.ship else ()))

    @property
    def stashes(self) -> dict[str, int]:
        """The number of things stashed in each town."""
        towns = self._coast.world.towns.values()
        return {town.name: len(items) for town in towns if (items := self._coast.stored(town.id))}

    @cached_property
    def town(self) -> Town | None:
        return town_here(self._table)

    @cached_property
    def threads(self) -> tuple[Followed, ...]:
        return tuple(followed(self._table))

    @property
    def changed_towns(self) -> list[tuple[str, str]]:
        """Each change that is in force, after its town's name."""
        return list(changed_towns(self._table))

    @property
    def masters_heard_of(self) -> list[tuple[str, str]]:
        """What is known of each master who is yet to be faced, after their dungeon's name."""
        return list(masters_heard_of(self._table))

    @cached_property
    def afoot(self) -> obligations.Act | None:
        return obligations.act(self._table)

    @cached_property
    def bond(self) -> obligations.Bond:
        return obligations.bond(self._table)

    @property
    def people(self) -> tuple[Acquaintance, ...]:
        return acquaintances(self._table)

    @property
    def jobs(self) -> tuple[obligations.TakenJob, ...]:
        return obligations.jobs(self._table)

    @property
    def map(self) -> list[str]:
        """The chart as rows of text, with places and the party drawn in."""
        rows = [list(row) for row in self.chart.rows]
        if not rows:
            return []
        marks = {**{place.at: PLACE_MARKS[place.sort] for place in self.places}, self._coast.at: "@"}
        for (x, y), mark in marks.items():
            rows[y][x] = mark
        return ["".join(row).rstrip() for row in rows]
