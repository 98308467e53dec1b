"""What a scene's effects on the party's ship are said to be, and what they are worth to the advice."""

from collections.abc import Iterator

from greenhack_tui.actions.scenes.travel import AN_HOUR
from greenhack_tui.model.campaign import Ship
from greenhack_tui.model.content.scenes import Effects
from greenhack_tui.model.items import COPPER_A_SILVER
from greenhack_tui.model.words import plural
from greenhack_tui.referee.campaign import routes, shipping
from greenhack_tui.referee.scenes.travel import legs_gained
from greenhack_tui.referee.scenes.voyage import can_sight, crew_change, hull_change, share_due, wages_due
from greenhack_tui.rules.campaign import sea, stores
from greenhack_tui.rules.scenes import voyage
from greenhack_tui.table.table import Table

_A_HAND, _A_SPARE_HAND, _A_THREAT, _A_BATTLE, _A_STORM = 60, 3, 100, 250, 600
"""Each in silver."""
_LEAST_AN_HP, _FRAIL = 8, 3
"""What an HP is worth in any hull; and how many times dearer it is below half."""


def _loose_silver(table: Table) -> int:
    return sum(item.worth for item in stores.loose_cargo(table)) // COPPER_A_SILVER


def outcomes(table: Table, effects: Effects) -> Iterator[str]:
    if effects.share:
        yield f"-{share_due(table, effects)} s"
    if not (ship := voyage.ship_here(table)):
        return
    if silver := wages_due(table, ship, effects):
        yield f"-{silver} s in wages"
    if hp := hull_change(ship, effects):
        yield f"hull {hp:+}, to {ship.hp + hp} HP"
    if hands := crew_change(table, ship, effects):
        short = sea.hands(table, ship) + hands < sea.kind_of(table, ship).crew[0]
        yield f"crew {hands:+}" + (", which is too few" if short and hands < 0 else "")
    if effects.jettison and (cargo := stores.loose_cargo(table)):
        yield f"lose the loose cargo ({plural(len(cargo), 'thing')}, {_loose_silver(table)} s)"
    if effects.shelter and voyage.way_to_shelter(table):
        yield f"she is ashore in {plural(voyage.hours_to_shelter(table), 'hour')}"
    if can_sight(table, effects.sight):
        name = table.content.sightings[effects.sight].name.lower()
        yield f"a sea fight ({name})" if effects.battle else f"a sighting ({name})"


def _worth_of_hull(table: Table, ship: Ship, effects: Effects) -> int:
    hp = hull_change(ship, effects)
    each = max(_LEAST_AN_HP, sea.kind_of(table, ship).value // shipping.REPAIR)
    return hp * each * (_FRAIL if min(ship.hp, ship.hp + hp) * 2 < ship.max_hp else 1)


def _worth_of_crew(table: Table, ship: Ship, effects: Effects) -> int:
    hands, least = crew_change(table, ship, effects), sea.kind_of(table, ship).crew[0]
    now = sea.hands(table, ship)
    return _A_HAND * (min(least, now + hands) - min(least, now)) + _A_SPARE_HAND * hands


def _is_in_by_night(table: Table, hexes: int) -> bool:
    """Whether the rest of the voyage fits into today, once so many hexes have been gained."""
    bound = table.state.coast.journey.bound
    if not (bound and (route := routes.route(table, bound, by_sea=True))):
        return False
    afloat = [leg for leg in route.legs if leg.afloat]
    # Where each leg starts is not known to `reckoned`, so the hexes gained are taken off the far end.
    left = afloat[: max(0, len(afloat) - len(legs_gained(table, hexes)))]
    return not routes.reckoned(table, left).nights


def _escapes_a_storm(table: Table, effects: Effects) -> bool:
    coast = table.state.coast
    if not (coast.at_sea and (coast.weather.storm_tomorrow or sea.is_stormy(table))) or _is_in_by_night(table, 0):
        return False
    if effects.shelter:
        return bool(voyage.way_to_shelter(table))
    return bool(effects.hexes) and _is_in_by_night(table, effects.hexes)


def silver_worth(table: Table, effects: Effects) -> float:
    """Returns what the effects are worth in silver. Being off the sea before a storm outweighs the rest."""
    worth = -share_due(table, effects)
    if not (ship := voyage.ship_here(table)):
        return worth
    worth += _worth_of_hull(table, ship, effects) + _worth_of_crew(table, ship, effects)
    worth -= wages_due(table, ship, effects)
    if effects.jettison:
        worth -= _loose_silver(table)
    if effects.shelter and voyage.way_to_shelter(table):
        worth -= AN_HOUR * voyage.hours_to_shelter(table)
    if (effects.shelter or effects.hexes) and _escapes_a_storm(table, effects):
        worth += _A_STORM
    if can_sight(table, effects.sight):
        kind = table.content.sightings[effects.sight]
        worth -= _A_BATTLE if effects.battle else _A_THREAT if kind.blow or kind.demands else 0
    return worth
