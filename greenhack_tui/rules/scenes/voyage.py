"""The conditions of a scene that are about the party's ship: her kind, hull and crew, the wind, and shelter."""

from collections.abc import Callable, Mapping
from itertools import pairwise
from math import ceil

from greenhack_tui.model.campaign import Ship
from greenhack_tui.model.hexes import Hex, Ways, hexes_apart, in_hexes, ring
from greenhack_tui.model.needs import Need
from greenhack_tui.model.terms import HOUR_SECONDS, WATCH_SECONDS
from greenhack_tui.model.words import capitalized, plural
from greenhack_tui.rules.campaign import hulls, sea, stores
from greenhack_tui.rules.scenes import travel
from greenhack_tui.rules.whereabouts import on_map
from greenhack_tui.table.caching import until_next_event
from greenhack_tui.table.table import Table

FAIR, FOUL = "fair", "foul"
_NO_SHELTER = 999
"""Hours."""
TRAITS: Mapping[str, Callable[[Table, Ship], bool]] = {
    "any": lambda table, ship: True,
    "sails": lambda table, ship: sea.kind_of(table, ship).sails,
    "oars": lambda table, ship: sea.kind_of(table, ship).oars,
    "navigator": lambda table, ship: sea.has_navigator(table),
    "laden": lambda table, ship: bool(stores.loose_cargo(table)),
}
"""What may follow `ship:`, besides a kind of ship."""
_TRAITS_IN_WORDS = {
    "any": "a ship",
    "sails": "a ship with sails",
    "oars": "a ship with oars",
    "navigator": "a navigator",
    "laden": "loose cargo",
}


def ship_here(table: Table) -> Ship | None:
    """Returns the party's ship, if the party is with her and on no map."""
    coast = table.state.campaign
    return coast.ship_here if coast and not on_map(table) else None


def _is_such_a_ship(table: Table, name: str) -> bool:
    ship = ship_here(table)
    return ship is not None and (TRAITS[name](table, ship) if name in TRAITS else ship.kind == name)


def _hull(table: Table) -> int:
    ship = ship_here(table)
    return 100 * ship.hp // ship.max_hp if ship else 0


def _crew(table: Table) -> int:
    ship = ship_here(table)
    return ship.crew if ship else 0


def wind(table: Table) -> str:
    """Returns `FAIR` if the wind would help on a heading toward the journey's end, else `FOUL`. Empty with no end."""
    if not travel.hexes_ahead(table):
        return ""
    coast = table.state.coast
    assert coast.journey.bound
    left = [hexes_apart(to, coast.journey.bound) for to in ring(coast.at)]
    headings = (heading for heading, hexes in enumerate(left) if hexes == min(left))
    return FAIR if any(sea.wind_bonus(coast.weather, heading) for heading in headings) else FOUL


@until_next_event
def way_to_shelter(table: Table) -> list[tuple[Hex, int]]:
    """Lists the hexes to the nearest charted landing, each with its seconds. There are none if the party is lost."""
    ship = ship_here(table)
    if not ship or not table.state.coast.at_sea or table.state.coast.journey.lost:
        return []
    coast = table.state.coast

    def steps(at: Hex) -> list[tuple[Hex, float]]:
        around = [to for to in ring(at) if to in coast.charted] if at in coast.world.sea else []
        return [(to, WATCH_SECONDS // speed) for to in around if (speed := sea.speed(table, ship, at, to))]

    ways = Ways(coast.at, steps)
    if not (landings := [at for at in ways.cost if at in coast.world.land]):
        return []
    path = ways.path(min(landings, key=ways.cost.__getitem__))
    return [(to, round(ways.cost[to] - ways.cost[at])) for at, to in pairwise(path)]


def hours_to_shelter(table: Table) -> int:
    way = way_to_shelter(table)
    return ceil(sum(seconds for _, seconds in way) / HOUR_SECONDS) if way else _NO_SHELTER


def ship_name(table: Table) -> str:
    coast = table.state.campaign
    return hulls.title(coast.ship) if coast and coast.ship else "the ship"


def reckoning(table: Table) -> str:
    """Says what a decision afloat turns on: the distance left, the speed, the hull and the nearest landing."""
    if not (ship := ship_here(table)):
        return ""
    said = []
    if ahead := travel.hexes_to_go(table):
        speed = sea.manned(sea.kind_of(table, ship).speed, sea.kind_of(table, ship), sea.hands(table, ship))
        helped = "and the wind helps" if wind(table) == FAIR else "with no help from the wind"
        said.append(f"It is {in_hexes(ahead)} to {travel.destination(table)}, at {speed} a day, {helped}.")
    if way_to_shelter(table):
        said.append(f"Land is {plural(hours_to_shelter(table), 'hour')} off.")
    return " ".join([*said, f"{capitalized(ship_name(table))} has {ship.hp} HP of {ship.max_hp}."])


def in_words(table: Table, need: Need) -> str | None:
    """Says what a condition on the ship asks for. None for any other, and for one that is turned about."""
    if need.negated:
        return None
    if need.sort == "ship":
        return _TRAITS_IN_WORDS.get(need.name) or f"a {table.content.ships[need.name].name.lower()}"
    if need.sort == "wind":
        return f"a {need.name} wind"
    if need.sort == "shelter" and need.comparison in ("<", "<="):
        return f"a charted landing within {plural(need.number, 'hour')}"
    if need.comparison in (">", ">="):
        return {"hull": "a sounder hull", "crew": "more hands"}.get(need.sort)
    return None


CONDITIONS: Mapping[str, Callable[[Table, str], int]] = {
    "ship": _is_such_a_ship,
    "wind": lambda table, name: wind(table) == name,
    "hull": lambda table, name: _hull(table),
    "crew": lambda table, name: _crew(table),
    "shelter": lambda table, name: hours_to_shelter(table),
}
FACTS_IN_TEXT: Mapping[str, Callable[[Table], object]] = {"ship": ship_name, "reckoning": reckoning}
