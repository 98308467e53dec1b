"""The other side's turn in a naval Round: its nerve, its helm and its hands."""

from greenhack_tui.events.sea import StrangerFled, StrangerTried
from greenhack_tui.model.campaign import Range, Ship
from greenhack_tui.model.content.travel import Sighting, Tactic
from greenhack_tui.model.dice import TWO_D6
from greenhack_tui.model.steps import Boarded, Prize
from greenhack_tui.model.terms import Side
from greenhack_tui.referee.campaign import naval_orders, sightings
from greenhack_tui.rules.campaign import hulls, sea
from greenhack_tui.table.table import Table

STRIKES_AT = 8
"""On 2d6, for a crew whose ship is sinking or half gone."""


def _loses_heart(table: Table, ship: Ship) -> bool:
    """Whether the foe gives up. It is tested once when half its HP are gone, and once when it begins to sink."""
    shock = "sinking" if ship.sinking is not None else "half" if ship.hp * 2 <= ship.max_hp else ""
    if not shock or shock in sightings.stranger(table).tried:
        return False
    table.emit(StrangerTried(shock), seen=False)
    return table.roll_for(TWO_D6, STRIKES_AT - (2 if shock == "sinking" else 0), "their-nerve")


def take_turn(table: Table, ship: Ship) -> None:
    kind, now = sightings.entry(table), naval_orders.battle(table)
    if _loses_heart(table, ship):
        if ship.kind and now.range is not Range.FAR:
            table.push(Prize(table.leader.id))
            return
        table.emit(StrangerFled(hulls.title(ship)))
    if kind.blow and (now.beached or sightings.stranger(table).fleeing):
        sightings.part(table, "dived")
        return
    rammed = _their_helm(table, ship, kind)
    if table.state.coast.stranger and not rammed:
        _their_hands(table, hulls.ship_of(table, Side.FOES), kind)


def _their_helm(table: Table, ship: Ship, kind: Sighting) -> bool:
    """Steers, and returns whether they have rammed. They ram once, and only a ship too big to be swamped by it."""
    stranger, now, ours = sightings.stranger(table), naval_orders.battle(table), hulls.ship_of(table, Side.PARTY)
    if stranger.fleeing:
        naval_orders.manoeuvre(table, Side.FOES, closing=False)
    elif (
        now.range is Range.BOWSHOT
        and Tactic.RAM in kind.tactics
        and not now.beached
        and Tactic.RAM not in stranger.tried
        and 0 < hulls.remaining_hd(table, ship) <= sea.kind_of(table, ours).hd
    ):
        table.emit(StrangerTried(Tactic.RAM), seen=False)
        naval_orders.ram(table, Side.FOES)
        return True
    elif now.range is not Range.ALONGSIDE:
        naval_orders.manoeuvre(table, Side.FOES, closing=True)
    return False


def _their_hands(table: Table, ship: Ship, kind: Sighting) -> None:
    stranger, now = sightings.stranger(table), naval_orders.battle(table)
    if kind.blow:
        if now.range is Range.ALONGSIDE:
            naval_orders.bite(table, kind.blow)
    elif now.range is Range.ALONGSIDE and Tactic.BOARD in kind.tactics and not stranger.fleeing:
        table.push(Boarded())
    elif ship.fire:
        hulls.douse(table, Side.FOES)
    elif ship.sinking is not None and not (ship.saving or ship.doomed):
        # Nor can they save her while blows are being struck.
        if now.round - now.last_blow > 1:
            hulls.begin_saving(table, Side.FOES)
    elif now.range is not Range.FAR and sea.kind_of(table, ship).artillery and Side.FOES not in now.broken_engines:
        naval_orders.loose(table, Side.FOES, "artillery")
    elif now.range is Range.BOWSHOT and Tactic.BURN in kind.tactics and not stranger.fleeing:
        naval_orders.loose(table, Side.FOES, "fire-pot")
