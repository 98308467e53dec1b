"""Carries out the effects of a scene on the party's ship: her hull, crew, cargo and course, and what she meets."""

from greenhack_tui.events.scenes import SilverChanged
from greenhack_tui.events.sea import CrewChanged, CrewPaid, HullHurt, HullMended
from greenhack_tui.events.towns import ChargedToDebt
from greenhack_tui.events.travel import CargoLost, HexEntered
from greenhack_tui.model.campaign import Ship
from greenhack_tui.model.content.scenes import Effects
from greenhack_tui.model.items import COPPER_A_SILVER
from greenhack_tui.model.terms import Side
from greenhack_tui.referee.campaign import charting, days, sightings, towns
from greenhack_tui.rules.campaign import hulls, sea, stores
from greenhack_tui.rules.inventory import money
from greenhack_tui.rules.scenes import voyage
from greenhack_tui.table.table import Table


def hull_change(ship: Ship, effects: Effects) -> int:
    """Returns the HP that she would gain or lose. A scene leaves her at least 1, since it cannot sink her."""
    return max(min(ship.hp, 1), min(ship.max_hp, ship.hp + effects.hull)) - ship.hp


def crew_change(table: Table, ship: Ship, effects: Effects) -> int:
    """Returns the hands that she would gain or lose, up to her full complement."""
    berths = max(0, sea.kind_of(table, ship).crew[1] - sea.hands(table, ship))
    return max(-ship.crew, min(berths, effects.crew))


def wages_due(table: Table, ship: Ship, effects: Effects) -> int:
    return effects.wages * sea.wages(table, ship)


def share_due(table: Table, effects: Effects) -> int:
    return money.funds(table) * effects.share // 100 // COPPER_A_SILVER if effects.share else 0


def can_sight(table: Table, key: str) -> bool:
    """Whether that could be met here. In a storm, no other ship is."""
    if not (key and voyage.ship_here(table) and sea.water(table)) or table.state.coast.stranger:
        return False
    return not (table.content.sightings[key].ships and sea.is_stormy(table))


def _pay(table: Table, silver: int) -> None:
    """Pays the crew. What cannot be paid goes on the debt, as their daily wages do."""
    if not silver:
        return
    if money.can_pay(table, silver):
        table.emit(SilverChanged(silver, "lost"))
        money.hand_over(table, silver * COPPER_A_SILVER)
    else:
        table.emit(ChargedToDebt(silver, "wages"))


def _change_the_ship(table: Table, ship: Ship, effects: Effects) -> None:
    _pay(table, wages_due(table, ship, effects))
    if (hp := hull_change(ship, effects)) > 0:
        table.emit(HullMended(hp))
    elif hp:
        table.emit(HullHurt(Side.PARTY, hulls.title(ship), -hp, "strained"))
    if hands := crew_change(table, ship, effects):
        table.emit(CrewChanged(ship.crew + hands, ship.navigator, "signed" if hands > 0 else "jumped"))
        if ship.unpaid:
            # A change of crew clears the mark, but those who stay are still owed.
            table.emit(CrewPaid(0, "unpaid"), seen=False)
    if effects.jettison and (cargo := stores.loose_cargo(table)):
        table.emit(CargoLost(tuple(cargo), "thrown-away"))


def _make_for_shelter(table: Table) -> None:
    if not (way := voyage.way_to_shelter(table)):
        return
    for to, seconds in way:
        table.emit(HexEntered(to, seconds, True, True), seen=False)
        charting.look_around(table)
    days.draw_water(table)
    towns.arrive(table)


def apply(table: Table, effects: Effects) -> None:
    """Carries them out. All but a share need the party to be with its ship."""
    _pay(table, share_due(table, effects))
    if not (ship := voyage.ship_here(table)):
        return
    _change_the_ship(table, ship, effects)
    if effects.shelter:
        _make_for_shelter(table)
    if can_sight(table, effects.sight):
        sightings.meet(table, effects.sight)
        if effects.battle and sightings.stranger(table).ship:
            sightings.engage(table, "joined")
