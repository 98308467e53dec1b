"""Offering a maneuver after a hit: whether a monster would accept, and whether the player is asked."""

from greenhack_tui.events.play import Change
from greenhack_tui.model.content.boasts import Measure
from greenhack_tui.model.creatures import Asking
from greenhack_tui.model.dice import Dice
from greenhack_tui.model.grid import Square, around
from greenhack_tui.model.hazards import Hazard
from greenhack_tui.model.places import Tile
from greenhack_tui.model.steps import Blow, Hit
from greenhack_tui.model.terms import Maneuver
from greenhack_tui.model.values import evolve
from greenhack_tui.rules.combat import arms, ground, maneuvers, openings, telegraphs
from greenhack_tui.rules.combat.danger import drop_chance, is_mortal
from greenhack_tui.rules.harm import for_its_kind
from greenhack_tui.table.caching import cached_despite
from greenhack_tui.table.table import Table

_LIKELY_KILL = 0.75
_LEAST_SHARE = 1 / 3
_STRONG_FOE = 2
"""HD above the hero's Level."""
GRAVE_HAZARDS = (Hazard.PIT, Hazard.DEEP, Hazard.BRAZIER, Hazard.FIRE, Hazard.WATER, Hazard.MARKED)
"""The hazards for which the player is asked about a maneuver. A wall or another foe is too common to ask about."""
_GRAVE_TILES = frozenset({Tile.PIT, Tile.DEEP, Tile.BRAZIER, Tile.WATER})
_LASTING = (Maneuver.DISARM, Maneuver.GRAPPLE)


@cached_despite(Change.HP)
def is_near_grave_ground(table: Table, square: Square) -> bool:
    """Whether any of the `GRAVE_HAZARDS` is on or beside a square. It spares trying each shove and trip."""
    tiles, near = table.level.plan.tiles, {square, *around(square)}
    covered = not (near.isdisjoint(ground.burning(table)) and near.isdisjoint(telegraphs.marked(table)))
    return covered or not _GRAVE_TILES.isdisjoint(map(tiles.get, near))


def breaks_telegraph(table: Table, blow: Blow) -> bool:
    """Whether the blow's maneuver would stop what its target is committed to."""
    return blow.maneuver not in (None, Maneuver.DISARM) and bool(telegraphs.committed(table, blow.target))


def backfire(table: Table, blow: Blow) -> Dice | None:
    """Returns the damage that a monster would take from its own telegraph, if the blow's maneuver broke it."""
    telegraph = telegraphs.telegraph_of(table, blow.target)
    return telegraph.damage if telegraph and breaks_telegraph(table, blow) else None


def _bearable_share(table: Table, blow: Blow) -> float:
    """Returns the share of its HP that a monster would lose before it gave way to the blow's maneuver."""
    if blow.maneuver is None or blow.maneuver in _LASTING or maneuvers.is_fatal(table, blow):
        return 1
    return 1 / 2 if maneuvers.hazard_of(table, blow) or breaks_telegraph(table, blow) else _LEAST_SHARE


def _outweighs(table: Table, hit: Hit, share: float) -> bool:
    """Whether the hit is mortal, or its average damage comes to this share of the monster's HP."""
    blow = hit.blow
    if not (dice := arms.damage_dice(table, blow)):
        return False
    mean = dice.mean * (2 if hit.critical else 1)
    if openings.has_opening(table, blow.target):
        mean += openings.EXTRA_DAMAGE.mean
    average = for_its_kind(table, blow.target, int(mean), arms.weapon_of(table, blow).deals)
    return is_mortal(table, blow) or average >= table.creature(blow.target).hp * share


def would_yield(table: Table, hit: Hit) -> bool:
    """Whether a monster would accept the hit's maneuver, which it weighs against the average damage."""
    return _outweighs(table, hit, _bearable_share(table, hit.blow))


def kill_chance(table: Table, hit: Hit) -> float:
    blow = hit.blow
    if is_mortal(table, blow):
        return 1.0
    if not (dice := arms.damage_dice(table, blow)) or not openings.has_opening(table, blow.target):
        return round(drop_chance(table, hit), 6)
    hp, deals = table.creature(blow.target).hp, arms.weapon_of(table, blow).deals
    kills = (
        chance * extra_chance
        for rolled, chance in (dice.doubled() if hit.critical else dice).odds.items()
        for extra, extra_chance in openings.EXTRA_DAMAGE.odds.items()
        if for_its_kind(table, blow.target, rolled + extra, deals) >= hp
    )
    return round(sum(kills), 6)


def _matters(table: Table, hit: Hit, offered: Blow) -> bool:
    """Whether the maneuver counts toward a Boast, or makes sure of what the damage might not."""
    boast, kill = table.character(offered.who).boast, kill_chance(table, hit)
    if boast and table.content.boasts[boast.deed].measure is Measure.MANEUVER:
        return True
    if maneuvers.is_fatal(table, offered):
        return kill < 1
    strong = table.hit_dice(offered.target) >= table.hit_dice(offered.who) + _STRONG_FOE
    disarms = offered.maneuver is Maneuver.DISARM and strong
    decisive = disarms or breaks_telegraph(table, offered) or maneuvers.hazard_of(table, offered) in GRAVE_HAZARDS
    return decisive and kill < _LIKELY_KILL


def is_asked(table: Table, hit: Hit) -> bool:
    """Whether the hit waits for its maker, a hero, to choose a maneuver."""
    blow = hit.blow
    if hit.plain or not table.is_hero(blow.who) or not arms.damage_dice(table, blow):
        return False
    order = Asking.ALWAYS if blow.asks else table.character(blow.who).orders.maneuvers
    if order is Asking.NEVER or (order is not Asking.ALWAYS and not _outweighs(table, hit, _LEAST_SHARE)):
        return False
    offered = maneuvers.open_to(table, blow)
    if order is Asking.ALWAYS:
        return bool(offered)
    return any(would_yield(table, evolve(hit, blow=each)) and _matters(table, hit, each) for each in offered)
