"""Owning a ship: coming by one, crewing it, mending it, and doing without."""

from greenhack_tui.events.sea import CrewChanged, CrewPaid, HullMended, ShipGained, ShipLost
from greenhack_tui.events.towns import ChargedToDebt
from greenhack_tui.events.travel import Transported
from greenhack_tui.model.campaign import HOLD, Ship
from greenhack_tui.model.content.travel import ShipKind
from greenhack_tui.model.dice import D6
from greenhack_tui.model.hexes import Ways, hexes_apart, ring
from greenhack_tui.model.items import COPPER_A_SILVER
from greenhack_tui.model.terms import Attribute
from greenhack_tui.model.values import evolve
from greenhack_tui.model.world import Isle, Place, Terrain
from greenhack_tui.referee.campaign import charting
from greenhack_tui.rules import long_jobs
from greenhack_tui.rules.campaign import hulls, sea, stores
from greenhack_tui.rules.inventory import money
from greenhack_tui.table.checks import DEFAULT_DC, Check, best, test
from greenhack_tui.table.table import Table

REPAIR = 100
"""An HP costs one part in this many of her Value, and at least a silver."""
FARE = 3
"""Silver a head for each day of a passage."""
_FERRY_SPEED = 6


def price(table: Table, kind: str) -> int:
    """The price of a ship, less the Value of the one that the party has."""
    own = table.state.coast.ship
    return table.content.ships[kind].value * sea.PRICE_OF_VALUE - (sea.kind_of(table, own).value if own else 0)


def take_over(table: Table, ship: Ship, why: str) -> None:
    """Makes the ship the party's own, and shifts the cargo into her."""
    table.emit(ShipGained(ship, ship.kind, why))
    stores.shed(table, HOLD)
    charting.chart_the_lanes(table)


def short_of(table: Table, ship: Ship) -> int:
    """How many hands the ship is short of."""
    return max(0, sea.kind_of(table, ship).crew[0] - sea.hands(table, ship))


def _crewed(table: Table, ship: Ship) -> Ship:
    """The ship with a crew aboard. The navigator comes along."""
    own = table.state.coast.ship
    return evolve(ship, crew=ship.crew + short_of(table, ship), navigator=bool(own and own.navigator))


def would_be_trapped(table: Table, kind: ShipKind) -> bool:
    """Whether a ship of this kind could not get from here to anywhere that she can put in."""
    coast = table.state.coast
    world = coast.world
    if not coast.at_sea:
        return not kind.river and not (coast.town and world.on_the_shore(coast.at))
    waters = {at for at in world.sea if kind.deep or world.terrain[at] is not Terrain.OCEAN}
    if coast.at not in waters:
        return True
    reached = Ways(coast.at, lambda at: ((to, 1) for to in ring(at) if to in waters)).cost
    landings = world.land if kind.beached else world.towns
    mouths = world.downstream.values() if kind.river else ()
    return not any(at in mouths or any(to in landings for to in ring(at)) for at in reached)


def buy(table: Table, kind: str) -> None:
    money.trade(table, -price(table, kind) * COPPER_A_SILVER)
    take_over(table, _crewed(table, sea.launch(table, kind)), "bought")


def reward(table: Table, kind: str) -> None:
    """Gives the party a ship as a reward.

    The party keeps the better of it and the ship it has, and is paid the other's Value.
    """
    own, value = table.state.coast.ship, table.content.ships[kind].value
    had = sea.kind_of(table, own).value if own else 0
    money.trade(table, min(had, value) * COPPER_A_SILVER)
    if had < value:
        take_over(table, _crewed(table, sea.launch(table, kind)), "earned")


def sell(table: Table, ship: Ship) -> None:
    """Sells the party's ship. Her cargo goes into the stash."""
    town = table.state.coast.town
    assert town
    stores.put(table, town.id, table.state.coast.stored(HOLD))
    table.emit(ShipLost(hulls.title(ship), "sold"))
    money.trade(table, sea.kind_of(table, ship).value * COPPER_A_SILVER)


def repair_price(table: Table, ship: Ship) -> int:
    return (ship.max_hp - ship.hp) * max(1, sea.kind_of(table, ship).value // REPAIR)


def repair(table: Table, ship: Ship) -> None:
    money.trade(table, -repair_price(table, ship) * COPPER_A_SILVER)
    table.emit(HullMended(ship.max_hp - ship.hp))


def patching(table: Table) -> Check:
    return best(
        test(
            table,
            each.id,
            Attribute.MIND,
            DEFAULT_DC,
            "patch",
            tags=["mend", "mend-wood", "build"],
            also=long_jobs.workers(table, "build"),
        )
        for each in table.party
    )


def patch(table: Table, ship: Ship) -> None:
    if count := long_jobs.successes(table, patching(table)):
        table.emit(HullMended(min(ship.max_hp - ship.hp, table.roll(D6, "patch-hp", bonus=count - 1))))


def pay_crew(table: Table) -> None:
    """Pays the crew at dawn, unless in port. Wages that cannot be paid go on the debt."""
    coast = table.state.coast
    if (ship := coast.ship) and ship.at not in coast.world.towns and (silver := sea.wages(table, ship)):
        if money.can_pay(table, silver):
            money.pay(table, silver * COPPER_A_SILVER)
            table.emit(CrewPaid(silver, "paid"), seen=False)
            return
        if not ship.unpaid:
            table.emit(CrewPaid(silver, "unpaid"))
        table.emit(ChargedToDebt(silver, "wages"))


def in_port(table: Table) -> None:
    """Lets a crew whose last wages were not paid walk off in port."""
    if (ship := table.state.coast.ship_here) and ship.unpaid:
        table.emit(CrewChanged(0, False, "deserted"))


def _can_leave(table: Table, ship: Ship, isle: Isle) -> bool:
    able = not sea.is_adrift(table, ship) and (sea.kind_of(table, ship).deep or not isle.far)
    return ship.at in isle.hexes and able and stores.berths(table) <= sea.kind_of(table, ship).slots


def passage_home(table: Table) -> tuple[Place, int] | None:
    """For a party on an isle with no ship that can take it off: the nearest mainland port, and the days to it."""
    coast = table.state.coast
    world, isle = coast.world, coast.world.isle_at.get(coast.at)
    if not isle or (coast.ship and _can_leave(table, coast.ship, isle)):
        return None
    ports = [town for town in world.towns.values() if town.at not in world.isle_at and world.on_the_shore(town.at)]
    port = min(ports, key=lambda town: hexes_apart(coast.at, town.at))
    return port, -(-hexes_apart(coast.at, port.at) // _FERRY_SPEED)


def fare(table: Table, days: int) -> int:
    return FARE * days * len(table.party)


def take_passage(table: Table, port: Place, days: int) -> None:
    """Buys passage to the mainland.

    Away from a town, a ship must first be signalled. What the party cannot pay goes on the debt.
    """
    wait, silver = 0 if table.state.coast.town else table.roll(D6, "signal"), fare(table, days)
    if money.can_pay(table, silver):
        money.pay(table, silver * COPPER_A_SILVER)
    else:
        table.emit(ChargedToDebt(silver, "fare"))
    table.emit(Transported(port.at, wait + days, "passage"))
