"""Runs a naval battle, in Rounds of a minute. On its turn a side gives one order to the helm and one to the hands."""

from collections.abc import Sequence

from greenhack_tui.events.sea import (
    BattleEnded,
    NavalRoundBegan,
    NavalTurnEnded,
    PrizeWon,
)
from greenhack_tui.model.dice import Dice
from greenhack_tui.model.terms import Side
from greenhack_tui.referee.campaign import naval_foes, naval_orders, prizes, shipwreck, sightings
from greenhack_tui.rules.campaign import hulls
from greenhack_tui.table.table import Table

STALEMATE_ROUNDS = 8


def run(table: Table) -> bool:
    """Moves the battle on by a turn or a Round. False when it waits on the player."""
    coast, now = table.state.coast, naval_orders.battle(table)
    ours, theirs = hulls.ship_of(table, Side.PARTY), coast.ship_of(Side.FOES)
    if not theirs and ours.sinking is None and not ours.fire:
        table.emit(BattleEnded(), seen=False)
    elif theirs and not theirs.kind and not theirs.hp:
        table.emit(PrizeWon(hulls.title(theirs), "monster"))
        sightings.part(table, "slain")
    elif theirs and theirs.sinking is None and now.round - now.last_blow > STALEMATE_ROUNDS:
        sightings.part(table, "got-away" if sightings.stranger(table).fleeing else "gave-up")
    elif not now.waiting:
        _new_round(table)
    elif now.waiting[0] is Side.FOES:
        table.emit(NavalTurnEnded(), seen=False)
        if theirs:
            naval_foes.take_turn(table, theirs)
    elif not theirs and (ours.doomed or (ours.saving and not ours.fire)):
        table.emit(NavalTurnEnded(), seen=False)
    else:
        return False
    return True


def settle_hulls(table: Table) -> list[Side]:
    """Ends the Round for each ship, and returns the sides whose ships have gone down."""
    return [
        side for side in Side if (ship := table.state.coast.ship_of(side)) and ship.kind and hulls.settle(table, side)
    ]


def go_down(table: Table, sunk: Sequence[Side]) -> None:
    if Side.FOES in sunk:
        prizes.quarry_beaten(table)
        sightings.part(table, "sunk")
    if Side.PARTY in sunk:
        shipwreck.founder(table)


def _new_round(table: Table) -> None:
    if naval_orders.battle(table).round:
        go_down(table, settle_hulls(table))
    coast = table.state.coast
    if not coast.battle or (not coast.stranger and (ship := coast.ship) and ship.sinking is None and not ship.fire):
        return
    order: tuple[Side, ...] = (Side.PARTY,)
    if coast.stranger:
        while not (lead := table.roll(Dice(1, 6, less=6), "naval-initiative")):
            pass
        order = (Side.PARTY, Side.FOES) if lead > 0 else (Side.FOES, Side.PARTY)
    why = "alone" if len(order) == 1 else "ours" if order[0] is Side.PARTY else "theirs"
    table.emit(NavalRoundBegan(coast.battle.round + 1, order, why))
