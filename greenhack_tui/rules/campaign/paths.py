"""The quickest ways over what the party has charted, by land and by sea."""

from collections.abc import Iterator
from enum import IntEnum
from functools import partial

from greenhack_tui.model.campaign import HOLD
from greenhack_tui.model.hexes import Hex, Ways, ring
from greenhack_tui.model.terms import WATCH_SECONDS
from greenhack_tui.model.values import Value
from greenhack_tui.model.words import capitalized, plural
from greenhack_tui.rules.campaign import hulls, land, sea, stores
from greenhack_tui.table.caching import until_next_event
from greenhack_tui.table.table import Table

_LEAVING_HER = 1.5
"""A walk away from the ship counts for this much more, so that she is brought as near as she can be."""
_TRACKLESS = 1.4
"""Ground on which the party might get lost counts for this much more, so that routes go round it if they can."""


class Leg(Value):
    to: Hex
    afloat: bool


class Stage(IntEnum):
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


@until_next_event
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
        f"The animals need {plural(stores.berths(table), 'slot')} aboard, and the hold has {room} free."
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
def ways_by_land(table: Table) -> Ways[Hex]:
    return Ways(table.state.coast.at, partial(_steps_ashore, table))


@until_next_event
def ways_by_sea(table: Table) -> Ways[tuple[Hex, Stage]]:
    """The routes that go to the ship on foot, on in her, and on foot again from where she is left."""
    coast = table.state.coast
    ship = None if why_not_sail(table) else coast.ship

    def steps(node: tuple[Hex, Stage]) -> Iterator[tuple[tuple[Hex, Stage], float]]:
        at, stage = node
        if stage is Stage.TO_THE_SHIP and ship and at == ship.at:
            yield (at, Stage.ABOARD), 0
        elif stage is Stage.TO_THE_SHIP and ship:
            yield from (((to, stage), cost) for to, cost in _steps_ashore(table, at))
        # A beach is where a voyage ends, and not a way across a headland.
        if stage is Stage.ABOARD or (stage is Stage.SAILED and (at in coast.world.sea or at in coast.world.downstream)):
            yield from (((to, Stage.SAILED), cost) for to, cost in _steps_afloat(table, at))
        if stage in (Stage.SAILED, Stage.ASHORE):
            yield from (((to, Stage.ASHORE), cost * _LEAVING_HER) for to, cost in _steps_ashore(table, at))

    return Ways((coast.at, Stage.TO_THE_SHIP), steps)


def legs_to(table: Table, to: Hex, *, by_sea: bool) -> list[Leg]:
    if not by_sea:
        ways = ways_by_land(table)
        return [Leg(at, False) for at in ways.path(to)[1:]] if to in ways.cost else []
    lanes = ways_by_sea(table)
    ends = [(to, stage) for stage in (Stage.SAILED, Stage.ASHORE) if (to, stage) in lanes.cost]
    path = lanes.path(min(ends, key=lanes.cost.__getitem__)) if ends and to != table.state.coast.at else []
    return [Leg(at, stage is Stage.SAILED) for at, stage in path[1:] if stage is not Stage.ABOARD]
