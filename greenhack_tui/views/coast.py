"""A campaign's coast, as far as the party knows it."""

from collections import Counter
from collections.abc import Mapping
from functools import cached_property, lru_cache
from itertools import pairwise

from greenhack_tui.model.campaign import HOLD, Gait, Wind
from greenhack_tui.model.content.purchases import Street
from greenhack_tui.model.creatures import Fluency
from greenhack_tui.model.hexes import HEADINGS, Hex
from greenhack_tui.model.identity import Same
from greenhack_tui.model.terms import Mood, Side
from greenhack_tui.model.values import frozen
from greenhack_tui.model.words import listed
from greenhack_tui.model.world import Sort, Terrain, World
from greenhack_tui.referee.campaign import creditor, leads, lifestyles, naval_combat, routes, sightings, wilds
from greenhack_tui.rules.campaign import bearings, holdings, land, plots, sea, stores, town_changes
from greenhack_tui.rules.inventory import supplies
from greenhack_tui.rules.party.characters import best_fluency
from greenhack_tui.table.table import Table
from greenhack_tui.views.acquaintances import Acquaintance, acquaintances
from greenhack_tui.views.holdings import in_words
from greenhack_tui.views.things import Thing, thing
from greenhack_tui.views.threads import Followed, changed_towns, followed, masters_heard_of

UNCHARTED = " "
_NIGHTS_AHEAD = 30
PLACE_MARKS: Mapping[Sort, str] = {Sort.TOWN: "#", Sort.DUNGEON: ">", Sort.LAIR: "!", Sort.WRECK: "%", Sort.SHRINE: "+"}


@frozen
class KnownPlace:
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


@frozen
class HexChart:
    rows: tuple[str, ...]
    """A mark for each hex's terrain. A party that is lost has none."""
    rivers: tuple[tuple[Hex, Hex], ...]
    roads: tuple[tuple[Hex, Hex], ...]
    """Both as pairs of neighbours, of which one or both are charted."""


@frozen
class Vessel:
    kind: str
    name: str
    hd: int
    hp: int
    max_hp: int
    speed: int
    hands: int
    needs: int
    navigator: bool
    fire: int
    sinking: int | None
    saving: int | None
    at: Hex | None = None
    """Where the party's ship is; None for another's, or while the party is lost."""


@frozen
class Store:
    sort: str
    things: tuple[Thing, ...]
    used: int
    capacity: int | None


@frozen
class Supply:
    """Food or water, in packs, baggage and hold."""

    name: str
    count: int
    by_night: tuple[float, ...]
    """The chance that it lasts one night, two nights and so on, with none bought or found."""
    on_route: float | None
    """The chance that it lasts a route, counting inns and fresh water on the way."""


@frozen
class Town:
    name: str
    about: str
    port: bool
    god: str
    holders: str
    standing: int
    language: str
    spoken: bool
    cheap: tuple[str, ...]
    dear: tuple[str, ...]
    craves: tuple[str, ...]
    factor: bool
    """The debt can be paid here."""
    street: Street
    rooms: int | None
    """How many the party's hall has, if it is in this town."""


@frozen
class Payment:
    day: int
    silver: int


@frozen
class Bond:
    instalments: tuple[Payment, ...]
    arrears: int
    last_chance: int | None


@frozen
class Afoot:
    """Where the creditor's plot stands."""

    act: int
    title: str
    text: str
    notes: tuple[str, ...]
    place: str
    """The id of the place that the last act has opened."""


@frozen
class Promise:
    text: str
    silver: int
    due: int
    done: bool
    place: str
    giver: str = ""
    kind: str = ""


@frozen
class Afloat:
    """A sighting, or a battle."""

    kind: str
    name: str
    mood: Mood | None
    theirs: Vessel | None
    range: str
    """Empty until a battle has begun."""
    round: int
    beached: bool
    fleeing: bool
    patience: int
    """Rounds with no blow struck before it is given up."""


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
            return place.name[0].upper() + place.name[1:]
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

    def _vessel(self, side: Side) -> Vessel | None:
        table, ship = self._table, self._coast.ship_of(side)
        if not ship:
            return None
        kind = sea.kind_of(table, ship) if ship.kind else None
        hd = kind.hd if kind else table.content.monsters[sightings.entry(table).leader].hd
        hands = sea.hands(table, ship) if side is Side.PARTY else ship.crew
        at = ship.at if side is Side.PARTY and not self.lost else None
        return Vessel(
            ship.kind,
            ship.name,
            hd,
            ship.hp,
            ship.max_hp,
            sightings.speed(table, side),
            hands,
            kind.crew[0] if kind else 0,
            ship.navigator,
            ship.fire,
            ship.sinking,
            ship.saving,
            at,
        )

    @cached_property
    def ship(self) -> Vessel | None:
        return self._vessel(Side.PARTY)

    @cached_property
    def afloat(self) -> Afloat | None:
        stranger, battle = self._coast.stranger, self._coast.battle
        if not (stranger or battle):
            return None
        entry = sightings.entry(self._table) if stranger else None
        return Afloat(
            stranger.kind if stranger else "",
            entry.name if entry else "",
            stranger.mood if stranger and entry and entry.leader else None,
            self._vessel(Side.FOES),
            battle.range.name.lower() if battle else "",
            battle.round if battle else 0,
            bool(battle and battle.beached),
            bool(stranger and stranger.fleeing),
            naval_combat.STALEMATE_ROUNDS + 1 - (battle.round - battle.last_blow) if battle else 0,
        )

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
        coast, content = self._coast, self._table.content
        told = [f"Lifestyle: {content.lifestyles[coast.living].name}"]
        told += [
            f"Can pass for {content.lifestyles[key].name}, stock {stock}"
            for key, stock in filter(None, [coast.passing])
        ]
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
        table, town = self._table, self._coast.town
        if not town:
            return None
        content = table.content
        market = town_changes.market_of(table, town)
        return Town(
            town.name,
            market.text,
            self._coast.world.is_port(town.at),
            content.gods[town.god].name,
            content.factions[market.faction].name,
            table.state.standing.get(market.faction, 0),
            content.languages[market.language].name,
            best_fluency(table, market.language) >= Fluency.SPOKEN,
            market.cheap,
            market.dear,
            tuple(content.items[kind].name for kind in town.craves),
            not market.free,
            content.streets[town.kind],
            len(holdings.built(table)) - 1 if holdings.at_the_hall(table) else None,
        )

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
    def afoot(self) -> Afoot | None:
        if not (found := plots.act_of(self._table)):
            return None
        (number, act), place = found, plots.last_place(self._table)
        return Afoot(number, act.title, act.text, tuple(plots.afoot(self._table)), place.id if place else "")

    @cached_property
    def bond(self) -> Bond:
        debt, payments, paid = self._table.state.debt, [], 0
        for each in debt.instalments:
            payments.append(Payment(each.day, debt.due_by(each.day) - paid))
            paid += payments[-1].silver
        return Bond(tuple(payments), creditor.arrears(self._table), creditor.last_chance(self._table))

    @property
    def people(self) -> tuple[Acquaintance, ...]:
        return acquaintances(self._table)

    @property
    def jobs(self) -> tuple[Promise, ...]:
        people = self._table.content.people
        return tuple(
            Promise(
                job.text,
                job.silver,
                job.due,
                job.done,
                job.place,
                people[job.giver].name if job.giver else "",
                job.kind,
            )
            for job in self._coast.jobs
        )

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
