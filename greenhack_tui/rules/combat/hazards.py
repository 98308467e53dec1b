"""Being thrown back, shoved or tripped, and what the ground then does."""

from greenhack_tui.events.combat import Displaced, TrickPlayed
from greenhack_tui.events.play import Change
from greenhack_tui.model.content.hooks import Circumstance
from greenhack_tui.model.dice import D6
from greenhack_tui.model.grid import Square, around, heading, shifted
from greenhack_tui.model.hazards import Hazard
from greenhack_tui.model.places import Tile
from greenhack_tui.model.terms import CreatureId
from greenhack_tui.rules.combat import conviction, fire, ground, telegraphs
from greenhack_tui.rules.conditions import PRONE, afflict, let_go, lift
from greenhack_tui.rules.dungeon import traps
from greenhack_tui.rules.harm import hurt
from greenhack_tui.rules.inventory import supplies
from greenhack_tui.rules.sight import survey
from greenhack_tui.rules.whereabouts import occupied
from greenhack_tui.table.caching import cached_despite
from greenhack_tui.table.table import Table

_WATER = "water"


def _flies(table: Table, who: CreatureId) -> bool:
    return not table.is_character(who) and table.species(who).flies


def _would_flounder(table: Table, who: CreatureId, square: Square) -> bool:
    swims = not table.is_character(who) and any(
        each.when is Circumstance.IN_WATER for each in table.species(who).modifiers
    )
    return table.level.plan.tiles[square] == Tile.WATER and not swims and not _flies(table, who)


def _at_pits_edge(table: Table, who: CreatureId) -> bool:
    sides = around(table.creature(who).at)[:4]
    return not _flies(table, who) and any(table.level.plan.tiles.get(at) == Tile.PIT for at in sides)


def _landing(table: Table, who: CreatureId, target: CreatureId, squares: int) -> tuple[Square, Square | None]:
    """Returns where they stop, and the square that stops them if one does. Negative squares are toward `who`."""
    origin, at, taken = table.creature(who).at, table.creature(target).at, occupied(table)
    for _ in range(abs(squares)):
        onward = shifted(at, heading(origin, at) if squares > 0 else heading(at, origin))
        if onward not in table.level.layout.clear or onward in taken:
            return at, onward
        at = onward
    return at, None


def _hazard_in(table: Table, obstacle: Square | None) -> Hazard | None:
    tile = table.level.plan.tiles.get(obstacle) if obstacle else None
    return Hazard(tile) if tile in (Tile.PIT, Tile.BRAZIER, Tile.DEEP) else None


def _hazard_on(table: Table, who: CreatureId, square: Square) -> Hazard | None:
    """Returns what awaits a creature that is forced onto an open square."""
    if square in ground.burning(table) and not fire.is_fireproof(table, who):
        return Hazard.FIRE
    if _would_flounder(table, who, square) and not ground.is_water(table, table.creature(who).at):
        return Hazard.WATER
    # A monster's own telegraph breaks when it is moved.
    return Hazard.MARKED if any(each.who != who for each in telegraphs.marked(table).get(square, ())) else None


@cached_despite(Change.HP)
def of_shove(table: Table, who: CreatureId, target: CreatureId) -> Hazard | None:
    """Returns what a shove would put the target into."""
    to, obstacle = _landing(table, who, target, 1)
    if _at_pits_edge(table, target):
        return Hazard.PIT
    if obstacle is None:
        return _hazard_on(table, target, to)
    if other := occupied(table).get(obstacle):
        return Hazard.FRIEND if other in [each.id for each in table.allies(target)] else None
    if table.level.plan.tiles.get(obstacle, Tile.BEYOND) == Tile.BEYOND:
        return None
    return _hazard_in(table, obstacle) or Hazard.WALL


def of_trip(table: Table, target: CreatureId) -> Hazard | None:
    """Returns what a trip would drop the target into."""
    if _at_pits_edge(table, target):
        return Hazard.PIT
    return Hazard.WATER if _would_flounder(table, target, table.creature(target).at) else None


def can_shove(table: Table, who: CreatureId, target: CreatureId) -> bool:
    return _landing(table, who, target, 1)[1] is None or of_shove(table, who, target) is not None


def is_fatal(table: Table, target: CreatureId, hazard: Hazard | None) -> bool:
    """Whether the hazard puts a monster out of the fight."""
    return hazard in (Hazard.PIT, Hazard.DEEP) and not _flies(table, target)


def throw_back(table: Table, who: CreatureId, target: CreatureId, squares: int) -> None:
    """Moves the target straight away from `who`, up to the first obstacle."""
    to, obstacle = _landing(table, who, target, squares)
    hazard = _hazard_in(table, obstacle)
    if to != table.creature(target).at:
        hazard = hazard or _hazard_on(table, target, to)
        let_go(table, target)
        table.emit(Displaced(target, to, "thrown-back" if squares > 0 else "dragged"))
        survey(table)
        if not _flies(table, target):
            traps.tread(table, target)
        fire.tread(table, target)
    suffer(table, target, hazard)


def shove(table: Table, who: CreatureId, target: CreatureId) -> None:
    """Pushes the target back a square. Unlike a blow that throws it back, a shove makes use of walls and friends."""
    hazard, obstacle = of_shove(table, who, target), _landing(table, who, target, 1)[1]
    if hazard is Hazard.FRIEND and obstacle:
        friend = occupied(table)[obstacle]
        table.emit(TrickPlayed(target, "bowled", friend))
        _knock_down(table, target)
        _knock_down(table, friend)
    elif hazard is Hazard.WALL:
        table.emit(TrickPlayed(target, "slammed"))
        _knock_down(table, target)
    elif hazard is Hazard.PIT:
        suffer(table, target, hazard)
    else:
        throw_back(table, who, target, 1)


def suffer(table: Table, who: CreatureId, hazard: Hazard | None) -> None:
    """Applies a brazier, a pit or water. A hero catches the edge of a pit; a monster does not."""
    if not table.creature(who).up:
        return
    if hazard is Hazard.BRAZIER:
        table.emit(TrickPlayed(who, "brazier"))
        hurt(table, who, table.roll(D6, "damage"), "a brazier", deals=fire.FIRE)
    elif hazard is Hazard.WATER:
        _flounder(table, who)
    elif hazard is Hazard.DEEP and not _flies(table, who):
        _go_overboard(table, who)
    elif hazard is Hazard.PIT and not _flies(table, who):
        table.emit(TrickPlayed(who, "pit"))
        _knock_down(table, who, mortal=not table.is_character(who))


def _knock_down(table: Table, who: CreatureId, *, mortal: bool = False) -> None:
    hurt(table, who, table.roll(D6, "damage"), "a fall", deals="blunt", mortal=mortal)
    if not table.creature(who).condition(PRONE):
        afflict(table, who, PRONE)


def _go_overboard(table: Table, who: CreatureId) -> None:
    table.emit(TrickPlayed(who, "overboard"))
    if table.is_character(who):
        from greenhack_tui.rules.campaign import drowning

        drowning.swim(table, [who])
        afflict(table, who, PRONE)
    else:
        conviction.rout(table, who)


def _flounder(table: Table, who: CreatureId) -> None:
    afflict(table, who, ground.FLOUNDERING, 1)
    lift(table, who, fire.BURNING)
    if table.is_character(who):
        for item in table.character(who).pack.hands:
            if fire.is_flame(table, item):
                supplies.put_out(table, who, item)
    elif _WATER in (*table.species(who).suffers, *table.species(who).banes):
        hurt(table, who, table.roll(D6, "damage"), _WATER, deals=_WATER)
