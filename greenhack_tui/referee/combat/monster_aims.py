"""Which telegraph a monster would begin, from where, and on which squares. Nothing here rolls a die."""

from collections.abc import Iterable, Iterator, Mapping
from math import hypot

from greenhack_tui.model.commitments import Commitment
from greenhack_tui.model.content.telegraphs import Shape, Telegraph
from greenhack_tui.model.grid import Path, Square, around, distance, heading, shifted
from greenhack_tui.model.terms import CreatureId
from greenhack_tui.referee.combat import monster_flight, monster_paths
from greenhack_tui.rules.combat import telegraphs
from greenhack_tui.rules.conditions import POISED
from greenhack_tui.rules.sight import sees
from greenhack_tui.table.table import Table

MOST_CALLED_UP = 3
_HALF_CONE = 0.7
"""Just under the cosine of 45 degrees."""


def choose(table: Table, who: CreatureId, *, may_walk: bool = True) -> tuple[Path, Commitment] | None:
    """Returns the walk and the commitment for its first telegraph that is ready and would catch someone."""
    listed = telegraphs.listed(table.species(who))
    if not listed or telegraphs.is_hindered(table, who) or table.monster(who).condition(POISED):
        return None
    for index, telegraph in enumerate(listed):
        if not telegraphs.is_ready(table, who, index) or not _is_of_use(table, who, telegraph):
            continue
        paths = _standpoints(table, who) if may_walk else {table.monster(who).at: ()}
        if aim := _best_aim(table, who, telegraph, paths):
            origin, squares = aim
            owed = tuple(hero.id for hero in table.heroes if hero.up and hero.id in table.fight.acted)
            return paths[origin], Commitment(who, index, origin, squares, table.fight.round, owed)
    return None


def _is_of_use(table: Table, who: CreatureId, telegraph: Telegraph) -> bool:
    if telegraph.shape is Shape.ALARM:
        raised = any(telegraphs.kind_of(table, each).shape is Shape.ALARM for each in telegraphs.commitments(table))
        wanted = len(table.foes) > 1 and not (raised or table.fight.help_coming or table.monster(who).tricks_used)
        return wanted and bool(table.level.roster) and monster_flight.way_out(table, who) is not None
    if telegraphs.is_silenced(table, who, telegraph):
        return False
    harms = telegraph.damage or telegraph.condition or telegraph.push
    return bool(harms) or table.monster(who).tricks_used < MOST_CALLED_UP


def _standpoints(table: Table, who: CreatureId) -> Mapping[Square, Path]:
    """Returns the squares that it might commit from. One that is in reach does not risk breaking away."""
    if not table.in_reach(who):
        return monster_paths.safe_stops(table, who)
    path = monster_paths.sidestep(table, who)
    return {path[-1] if path else table.monster(who).at: path}


def _best_aim(
    table: Table, who: CreatureId, telegraph: Telegraph, origins: Iterable[Square]
) -> tuple[Square, tuple[Square, ...]] | None:
    """Returns where to stand and the squares to mark, to catch the most heroes and the fewest friends."""
    if telegraph.shape is Shape.ALARM:
        return next(iter(origins)), ()
    ranked = monster_paths.targets(table, who)
    heroes = [hero.at for hero in ranked if sees(table, who, hero.id, at_arms_reach=True)]
    friends = [ally.at for ally in table.allies(who)]
    best, best_score = None, (0, 0, 0)
    for origin in origins:
        near = [at for at in heroes if _is_in_range(table, telegraph, origin, at)]
        if near and telegraph.shape is Shape.CHANT:
            return origin, ()
        for toward in _aims(table, telegraph, origin, near):
            caught = _covered(table, telegraph, origin, toward, [*heroes, *friends])
            hit = [at for at in heroes if at in caught]
            if hit and (score := (2 * len(hit) - len(caught), len(hit), -heroes.index(hit[0]))) > best_score:
                best, best_score = (origin, toward), score
        # A blast falls the same from anywhere in range, and nothing betters catching every hero and no friend.
        if best and (telegraph.shape is Shape.BLAST or best_score[0] == len(heroes)):
            break
    return (best[0], _area(table, telegraph, *best)) if best else None


def _is_in_range(table: Table, telegraph: Telegraph, origin: Square, hero: Square) -> bool:
    farthest = telegraph.size if telegraph.shape is Shape.RING else telegraph.range
    return distance(origin, hero) <= farthest and origin in table.level.layout.view_from(hero)


def _aims(table: Table, telegraph: Telegraph, origin: Square, heroes: list[Square]) -> Iterable[Square]:
    """Lists the middles worth trying for a blast or a ring, or the directions for a line or a cone."""
    if telegraph.shape is Shape.RING:
        return [origin] if heroes else []
    if telegraph.shape is not Shape.BLAST:
        return dict.fromkeys(heading(origin, at) for at in heroes)
    layout = table.level.layout
    beside = [near for at in heroes for near in around(at) if near in layout.clear]
    return [at for at in dict.fromkeys([*heroes, *beside]) if at in heroes or at in layout.view_from(origin)]


def _line(table: Table, origin: Square, direction: Square, length: int) -> Iterator[Square]:
    square = origin
    for _ in range(length):
        square = shifted(square, direction)
        if square not in table.level.layout.clear:
            return
        yield square


def _is_in_cone(origin: Square, direction: Square, square: Square) -> bool:
    x, y = square[0] - origin[0], square[1] - origin[1]
    return x * direction[0] + y * direction[1] >= hypot(x, y) * hypot(*direction) * _HALF_CONE


def _covered(table: Table, telegraph: Telegraph, origin: Square, toward: Square, among: list[Square]) -> list[Square]:
    """Returns those of some clear squares that a telegraph aimed like this would mark."""
    if telegraph.shape is Shape.LINE:
        return [square for square in _line(table, origin, toward, telegraph.range) if square in among]
    if telegraph.shape is Shape.CONE:
        source = origin
        near = [at for at in among if distance(origin, at) <= telegraph.range and _is_in_cone(origin, toward, at)]
    else:
        source = toward
        near = [at for at in among if distance(toward, at) <= telegraph.size]
    # Sight is symmetric, and the view from a creature's square is usually known already.
    return [at for at in near if at != origin and source in table.level.layout.view_from(at)]


def _area(table: Table, telegraph: Telegraph, origin: Square, toward: Square) -> tuple[Square, ...]:
    layout = table.level.layout
    if telegraph.shape is Shape.LINE:
        return tuple(_line(table, origin, toward, telegraph.range))
    in_view = sorted(layout.view_from(origin if telegraph.shape is Shape.CONE else toward) & layout.clear - {origin})
    if telegraph.shape is Shape.CONE:
        return tuple(
            at for at in in_view if distance(origin, at) <= telegraph.range and _is_in_cone(origin, toward, at)
        )
    return tuple(at for at in in_view if distance(toward, at) <= telegraph.size)
