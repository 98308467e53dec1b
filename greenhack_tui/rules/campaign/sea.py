"""Abreast the sea: wind, crews, and where a ship can go and how fast."""

from collections.abc import Mapping

from greenhack_tui.events.sea import WeatherTold, WindBlew
from greenhack_tui.model.campaign import Ship, Weather, Wind
from greenhack_tui.model.content.purchases import Refit
from greenhack_tui.model.content.travel import ShipKind, Water
from greenhack_tui.model.dice import D6, TWO_D6, Dice
from greenhack_tui.model.hexes import HEADINGS, Hex, ring, turns_between
from greenhack_tui.model.values import evolve
from greenhack_tui.model.world import Terrain
from greenhack_tui.table.caching import until_next_event
from greenhack_tui.table.table import Table

_WINDS = ((3, Wind.CALM), (8, Wind.LIGHT), (11, Wind.STRONG), (12, Wind.STORM))
WIND_BONUS: Mapping[Wind, tuple[int, int]] = {
    Wind.CALM: (0, 0),
    Wind.LIGHT: (1, 1),
    Wind.STRONG: (2, 1),
    Wind.STORM: (3, 2),
}
"""Hexes a day, with the wind behind and with it one direction off."""
NAVIGATOR_WAGE, PRICE_OF_VALUE = 8, 3
ADRIFT = 1
"""Hexes a day."""


def _strength(table: Table) -> Wind:
    total = table.roll(TWO_D6, "wind", seen=False)
    return next(wind for highest, wind in _WINDS if total <= highest)


def first_wind(table: Table) -> None:
    wind, days = _strength(table), table.roll(D6, "wind-days", seen=False)
    toward = table.roll(D6, "wind-direction", seen=False) - 1
    table.emit(WindBlew(Weather(wind, toward, days, _strength(table))), seen=False)
    if wind is Wind.STORM or table.state.coast.weather.storm_tomorrow:
        table.emit(WeatherTold(wind if wind is Wind.STORM else "warning", HEADINGS[toward]))


def shift_wind(table: Table) -> None:
    """Changes the wind at dawn. The next strength is rolled ahead, so a storm is known a day before."""
    old = table.state.coast.weather
    toward = (old.toward + (table.roll(D6, "wind-direction", seen=False) - 1) // 2 - 1) % len(HEADINGS)
    if old.days > 1:
        new = evolve(old, toward=toward, days=old.days - 1)
    else:
        new = Weather(old.coming, toward, table.roll(D6, "wind-days", seen=False), _strength(table))
    table.emit(WindBlew(new), seen=False)
    coast = table.state.coast
    if new.wind is not old.wind and (coast.ship_here or Wind.STORM in (old.wind, new.wind)):
        table.emit(WeatherTold(new.wind, HEADINGS[toward]))
    if new.storm_tomorrow and new.wind is not Wind.STORM:
        table.emit(WeatherTold("warning", HEADINGS[toward]))


def is_stormy(table: Table) -> bool:
    return table.state.coast.weather.wind is Wind.STORM


def kind_of(table: Table, ship: Ship) -> ShipKind:
    """Returns the ship's listed figures, as her refits have changed them."""
    return _refitted(table, ship.kind, ship.refits)


@until_next_event
def _refitted(table: Table, listed: str, purchases: tuple[str, ...]) -> ShipKind:
    kind = table.content.ships[listed]
    for refit in _refits_among(table, purchases):
        kind = evolve(
            kind,
            speed=max(1, kind.speed + refit.speed),
            river=max(1, kind.river + refit.speed) if kind.river else 0,
            slots=max(0, kind.slots + refit.slots),
            crew=(kind.crew[0] + refit.rowers, kind.crew[1] + refit.rowers),
            deep=kind.deep or refit.deep,
            artillery=kind.artillery or refit.artillery,
        )
    return kind


def refits(table: Table, ship: Ship) -> list[Refit]:
    return _refits_among(table, ship.refits)


def _refits_among(table: Table, purchases: tuple[str, ...]) -> list[Refit]:
    return [refit for key in purchases if (refit := table.content.purchases[key].refit)]


def hands(table: Table, ship: Ship) -> int:
    """How many work the party's ship, the party included."""
    return ship.crew + len(table.party)


def is_adrift(table: Table, ship: Ship) -> bool:
    return hands(table, ship) * 2 < kind_of(table, ship).crew[0]


def manned(speed: int, kind: ShipKind, working: int) -> int:
    """The speed for the hands who are working.

    Half speed with too few hands, and adrift with fewer than half of enough.
    """
    return ADRIFT if working * 2 < kind.crew[0] else max(1, speed // 2) if working < kind.crew[0] else speed


def wind_bonus(weather: Weather, heading: int) -> int:
    return (*WIND_BONUS[weather.wind], 0, 0)[turns_between(weather.toward, heading)]


def speed(table: Table, ship: Ship, origin: Hex, to: Hex) -> int | None:
    """The ship's speed between two neighbouring hexes, in hexes a day; None if it cannot go that way."""
    coast, kind = table.state.coast, kind_of(table, ship)
    world = coast.world
    if to not in world.terrain or (world.terrain[to] is Terrain.OCEAN and not kind.deep):
        return None
    down, up = world.downstream.get(origin) == to, world.downstream.get(to) == origin
    # A port at a river's mouth is reached from the sea like any other.
    at_the_mouth = (down and to in world.sea and origin in world.towns) or (
        up and origin in world.sea and to in world.towns
    )
    if (down or up) and kind.river and not at_the_mouth:
        listed = kind.river if down else max(1, kind.river // 2)
    else:
        listed, ashore = kind.speed, {origin, to} & world.land
        if len(ashore) > 1 or not (kind.beached or ashore <= world.towns.keys()):
            return None
    wind = 0 if coast.journey.rowing else wind_bonus(coast.weather, ring(origin).index(to))
    return manned(listed, kind, hands(table, ship)) + wind


def water(table: Table) -> Water | None:
    """What the party is sailing on, if it is."""
    coast = table.state.coast
    if coast.at_sea:
        return Water(coast.world.terrain[coast.at])
    return Water.RIVER if coast.journey.afloat and coast.ship_here and coast.at in coast.world.downstream else None


def wages(table: Table, ship: Ship) -> int:
    """The crew's wages for a day out of port."""
    return ship.crew * kind_of(table, ship).wage + (NAVIGATOR_WAGE if ship.navigator else 0)


def has_navigator(table: Table) -> bool:
    ship = table.state.coast.ship_here
    return bool(ship and ship.navigator) or any("navigation" in each.skills for each in table.party)


def launch(table: Table, kind: str, *, crewed: bool = False) -> Ship:
    """Makes a new ship. Its HP are rolled as a monster's are."""
    listed = table.content.ships[kind]
    hp = table.roll(Dice(listed.hd, 6), "ship-hp", seen=False)
    own = table.state.coast.ship
    name = table.pick([name for name in table.content.campaign.ships if not own or name != own.name], "name")
    return Ship(kind, name, hp, hp, crew=listed.crew[0] if crewed else 0)
