"""What happens to a hull: damage, fire, sinking, saving it, and capsizing."""

from math import ceil

from greenhack_tui.events.play import Rolled
from greenhack_tui.events.sea import (
    Capsized,
    FireChanged,
    HullHurt,
    Saving,
    ShipDoomed,
    ShipSaved,
    Sinking,
    StormRidden,
)
from greenhack_tui.events.travel import CargoLost
from greenhack_tui.model.campaign import Ship
from greenhack_tui.model.dice import D6, Dice
from greenhack_tui.model.terms import Side
from greenhack_tui.rules.campaign import sea, stores
from greenhack_tui.table.table import Table

HOLED = 6
"""Damage, or a face of a die, at which a ship may begin sinking."""
SHOOTING_DC = 10
ARTILLERY = Dice(1, 8)
STAYS_AFLOAT = 4
"""On a d6."""
SINKING_ROUNDS = Dice(3, 6)
D10 = Dice(1, 10)
SAVED, STAYS_UPRIGHT, RIGHTED = 4, 4, 5
"""On a d10: 70%, 70% and 60%."""


def ship_of(table: Table, side: Side) -> Ship:
    ship = table.state.coast.ship_of(side)
    assert ship
    return ship


def title(ship: Ship) -> str:
    return f"the {ship.name}"


def remaining_hd(table: Table, ship: Ship) -> int:
    return ceil(table.content.ships[ship.kind].hd * ship.hp / ship.max_hp)


def begin_sinking(table: Table, side: Side) -> None:
    """Starts a ship sinking. Any further result halves the time that is left."""
    ship = ship_of(table, side)
    if ship.sinking is None:
        table.emit(Sinking(side, title(ship), table.roll(SINKING_ROUNDS, "sinking-rounds"), "begun"))
    else:
        table.emit(Sinking(side, title(ship), -(-ship.sinking // 2), "faster"))


def damage(table: Table, side: Side, amount: int, *, holed: bool) -> None:
    """Takes HP from a ship. At 0 HP she begins sinking with no roll."""
    ship = ship_of(table, side)
    table.emit(HullHurt(side, title(ship), amount, "" if ship.kind else "monster"))
    if ship.kind and (amount >= ship.hp or (holed and not table.roll_for(D6, STAYS_AFLOAT, "afloat"))):
        begin_sinking(table, side)


def strike(table: Table, side: Side, dice: Dice) -> None:
    """Rolls damage to a ship from artillery or a monster. The total may hole her."""
    total = table.roll(dice, "hull-damage")
    damage(table, side, total, holed=total >= HOLED)


def _each_die(table: Table, side: Side, count: int, why: str) -> tuple[int, ...]:
    """Rolls damage to a ship from a ram or a fire, and returns the faces. Any one die may hole her."""
    faces, total = table.throw(dice := Dice(count, 6), why)
    table.emit(Rolled(why, dice, faces, total))
    damage(table, side, total, holed=HOLED in faces)
    return faces


def ram_dice(table: Table, ship: Ship) -> int:
    return remaining_hd(table, ship) + sum(each.ram for each in sea.refits(table, ship))


def ram(table: Table, rammer: Side, rammed: Side) -> None:
    _each_die(table, rammed, ram_dice(table, ship_of(table, rammer)), "ram")
    _each_die(table, rammer, 1, "rammer")


def kindle(table: Table, side: Side) -> None:
    ship = ship_of(table, side)
    table.emit(FireChanged(side, title(ship), ship.fire + 1, "lit"))


def douse(table: Table, side: Side) -> None:
    ship = ship_of(table, side)
    table.emit(FireChanged(side, title(ship), ship.fire - 1, "doused" if ship.fire > 1 else "out"))


def burn(table: Table, side: Side) -> None:
    """Rolls the dice of a ship's fire. Each 6 adds a die, and each 1 takes one away."""
    if (ship := ship_of(table, side)).fire:
        table.emit(FireChanged(side, title(ship), ship.fire, "burns"))
        faces = _each_die(table, side, ship.fire, "fire")
        if (dice := ship.fire + faces.count(6) - faces.count(1)) != ship.fire:
            table.emit(
                FireChanged(side, title(ship), dice, "spreads" if dice > ship.fire else "shrinks" if dice else "out")
            )


def begin_saving(table: Table, side: Side) -> None:
    table.emit(Saving(side, title(ship_of(table, side)), table.roll(D6, "saving-rounds"), "begun"))


def saving_chance(ship: Ship) -> float:
    """The chance that the one try at saving a sinking ship works, if she is left alone."""
    return round((1 - D6.at_least((ship.sinking or 0) + 1)) * D10.at_least(SAVED), 6)


def settle(table: Table, side: Side) -> bool:
    """Passes a Round for a ship, and returns whether she has gone down. Work that ends in her last Round is in time."""
    burn(table, side)
    ship = ship_of(table, side)
    if ship.saving == 1:
        saved = table.roll_for(D10, SAVED, "saving")
        table.emit(ShipSaved(side, title(ship)) if saved else ShipDoomed(side, title(ship)))
    elif ship.saving:
        table.emit(Saving(side, title(ship), ship.saving - 1, "on"), seen=False)
    if (left := ship_of(table, side).sinking) is not None:
        table.emit(Sinking(side, title(ship), left - 1, "on"), seen=False)
    return left == 1


def stays_upright(table: Table) -> int:
    """The least on a d10 with which the party's ship rides out a day of storm. A 1 always capsizes her."""
    ship = table.state.coast.ship
    steady = sum(each.steady for each in sea.refits(table, ship)) if ship else 0
    return min(D10.sides, max(2, STAYS_UPRIGHT - steady))


def ride_out(table: Table) -> bool:
    """Rolls for a day of storm at sea. Whether the party's ship has capsized and sunk."""
    table.emit(StormRidden(), seen=False)
    if table.roll_for(D10, stays_upright(table), "capsize"):
        return False
    table.emit(Capsized())
    if loose := stores.loose_cargo(table):
        table.emit(CargoLost(tuple(loose), "capsized"))
    return not table.roll_for(D10, RIGHTED, "righting")
