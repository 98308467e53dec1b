"""Offering a maneuver after a hit: whether a monster would accept, and whether the player is asked."""

from greenhack_tui.model.content.boasts import Measure
from greenhack_tui.model.creatures import Asking
from greenhack_tui.model.steps import Blow, Hit
from greenhack_tui.model.terms import Maneuver
from greenhack_tui.rules.combat import arms, maneuvers
from greenhack_tui.rules.combat.danger import drop_chance, is_mortal
from greenhack_tui.rules.harm import for_its_kind
from greenhack_tui.table.table import Table

_LIKELY_KILL = 0.75
_STRONG_FOE = 2
"""HD above the hero's Level."""


def would_yield(table: Table, hit: Hit) -> bool:
    """Whether a monster would accept a maneuver, as it does if the average damage would kill it."""
    blow = hit.blow
    if not (dice := arms.damage_dice(table, blow)):
        return False
    average = for_its_kind(
        table, blow.target, int(dice.mean * (2 if hit.critical else 1)), arms.weapon_of(table, blow).deals
    )
    return is_mortal(table, blow) or average >= table.creature(blow.target).hp


def kill_chance(table: Table, hit: Hit) -> float:
    return 1.0 if is_mortal(table, hit.blow) else round(drop_chance(table, hit), 6)


def _matters(table: Table, hit: Hit, offered: Blow) -> bool:
    """Whether the maneuver counts toward a Boast, or makes sure of what the damage might not."""
    boast, kill = table.character(offered.who).boast, kill_chance(table, hit)
    if boast and table.content.boasts[boast.deed].measure is Measure.MANEUVER:
        return True
    if maneuvers.is_fatal(table, offered):
        return kill < 1
    strong = table.hit_dice(offered.target) >= table.hit_dice(offered.who) + _STRONG_FOE
    return offered.maneuver is Maneuver.DISARM and strong and kill < _LIKELY_KILL


def is_asked(table: Table, hit: Hit) -> bool:
    """Whether the hit waits for its maker, a hero, to choose a maneuver."""
    blow = hit.blow
    if hit.plain or not table.is_hero(blow.who) or not arms.damage_dice(table, blow):
        return False
    order = Asking.ALWAYS if blow.asks else table.character(blow.who).orders.maneuvers
    if order is Asking.ALWAYS:
        return bool(maneuvers.open_to(table, blow))
    if order is Asking.NEVER or not would_yield(table, hit):
        return False
    return any(_matters(table, hit, each) for each in maneuvers.open_to(table, blow))
