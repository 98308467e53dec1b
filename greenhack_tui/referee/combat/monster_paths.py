"""Whom a monster goes for, and where it walks to attack them. Nothing here rolls a die or emits an event."""

from collections.abc import Callable, Mapping
from functools import partial

from greenhack_tui.events.play import Change
from greenhack_tui.model.content.bestiary import Manner, Prey
from greenhack_tui.model.content.hooks import Circumstance
from greenhack_tui.model.creatures import Character
from greenhack_tui.model.grid import Path, Square, distance
from greenhack_tui.model.places import Tile
from greenhack_tui.model.steps import Style
from greenhack_tui.model.terms import Attribute, CreatureId
from greenhack_tui.referee.combat import ground_plans
from greenhack_tui.rules.combat import arms, fire, ground, movement, telegraphs
from greenhack_tui.rules.conditions import POISED
from greenhack_tui.rules.sight import in_line
from greenhack_tui.rules.whereabouts import occupied
from greenhack_tui.table.caching import cached_despite, until_next_event
from greenhack_tui.table.hooks import Moment, tricks
from greenhack_tui.table.table import Table

SKIRMISH_RANGE = 4
_GUARD_PATIENCE = 2
"""A guard leaves its post once it has been hurt, or has waited this many Rounds."""
_LONGEST_WAY_ROUND = 30
_HEARS_BREATHING = 2
_WAITING_RANGE = 3
"""How near it comes to heroes whom it cannot get at."""
_PREFERENCE: Mapping[Prey, Callable[[Table, Character], int]] = {
    Prey.NEAREST: lambda table, hero: 0,
    Prey.WEAKEST: lambda table, hero: hero.hp,
    Prey.STRONGEST: lambda table, hero: -hero.attribute(Attribute.STRENGTH),
    Prey.ALONE: lambda table, hero: sum(distance(hero.at, ally.at) <= 1 for ally in table.allies(hero.id)),
    Prey.LIGHT: lambda table, hero: not any(item.lit for item in hero.pack.hands),
    Prey.RICHEST: lambda table, hero: -sum(item.worth for item in hero.pack),
}


def _taunter(table: Table, who: CreatureId) -> CreatureId | None:
    taunt = table.monster(who).condition(arms.TAUNTED)
    return taunt.source if taunt else None


@cached_despite(Change.SQUARES)
def listens(table: Table, who: CreatureId) -> bool:
    return any(tricks(table.species(who), Moment.PICKS_TARGET))


def _turns_taken(table: Table) -> list[CreatureId]:
    """Lists who has had or is having a turn in this Round, earliest first."""
    fight = table.state.fight
    return [*fight.acted, *([fight.turn.who] if fight.turn else [])] if fight else []


@until_next_event
def targets(table: Table, who: CreatureId) -> list[Character]:
    """Ranks the party's standing members as targets, the one that this monster wants most first."""
    preference, at, taunter = _PREFERENCE[table.species(who).prey], table.monster(who).at, _taunter(table, who)
    standing = table.standing
    if listens(table, who):
        latest = _turns_taken(table)[::-1]
        return sorted(standing, key=lambda hero: (hero.id != taunter, (*latest, hero.id).index(hero.id)))
    return sorted(
        standing, key=lambda hero: (hero.id != taunter, preference(table, hero), distance(at, hero.at), hero.hp)
    )


@until_next_event
def findable(table: Table, who: CreatureId) -> tuple[CreatureId, ...]:
    """Returns its targets, less those whom the dark hides from it. A listener finds who is near or has stirred."""
    ranked = targets(table, who)
    if listens(table, who):
        heard, at = _turns_taken(table), table.monster(who).at
        return tuple(hero.id for hero in ranked if hero.id in heard or distance(at, hero.at) <= _HEARS_BREATHING)
    found = _not_lost_in_the_dark(table, who)
    return tuple([hero.id for hero in ranked if hero.id in found])


@cached_despite(Change.HP)
def _not_lost_in_the_dark(table: Table, who: CreatureId) -> set[CreatureId]:
    return {hero.id for hero in ground_plans.found_in_the_dark(table, who, table.party)}


def squares_of_move(table: Table, who: CreatureId) -> int:
    """Returns what is left of its move if this is its turn, or else what it will have."""
    if (turn := table.fight.turn) and turn.who == who:
        return turn.move
    return movement.speed(table, who) if movement.can_move(table, who) else 0


def stops(table: Table, who: CreatureId) -> dict[Square, Path]:
    """Maps each square where it could end its move to the way there, nearest first."""
    return _stops_within(table, who, squares_of_move(table, who))


@cached_despite(Change.HP)
def _stops_within(table: Table, who: CreatureId, squares: int) -> dict[Square, Path]:
    paths = dict(movement.paths_within(table, who, squares))
    for square, other in occupied(table).items():
        if other != who:
            paths.pop(square, None)
    return paths


def is_unsafe(table: Table, who: CreatureId, square: Square) -> bool:
    return square in telegraphs.marked(table) or (square in ground.burning(table) and not fire.is_fireproof(table, who))


def safe_stops(table: Table, who: CreatureId) -> dict[Square, Path]:
    """Returns its stops that are not marked or burning, or all of them if none is safe."""
    return _safe_stops(table, who, squares_of_move(table, who))


def _safe_stops(table: Table, who: CreatureId, squares: int) -> dict[Square, Path]:
    paths = _stops_within(table, who, squares)
    if not (telegraphs.marked(table) or ground.burning(table)):
        return paths
    return {square: path for square, path in paths.items() if not is_unsafe(table, who, square)} or paths


def as_far_as_it_gets(path: Path, paths: Mapping[Square, Path]) -> Path:
    """Cuts a path back to the last of its squares that is one of these stops."""
    while path and path[-1] not in paths:
        path = path[:-1]
    return path


def sidestep(table: Table, who: CreatureId) -> Path:
    """Returns the way off an unsafe square, within the same heroes' reach if it can. It is empty if it is safe."""
    return _sidestep(table, who, squares_of_move(table, who))


def _sidestep(table: Table, who: CreatureId, squares: int) -> Path:
    if not is_unsafe(table, who, table.monster(who).at):
        return ()
    heroes, in_reach = table.in_reach(who), table.level.layout.in_reach
    paths = list(_safe_stops(table, who, squares).values())
    staying = (path for path in paths if all(in_reach(square, hero.at) for square in path for hero in heroes))
    return next(staying, paths[0])


@cached_despite(Change.SQUARES)
def shoots(table: Table, who: CreatureId) -> bool:
    return any(arms.listed_blow(table, who, who, each).style is Style.SHOT for each in arms.attacks_left(table, who))


def _path_to_shoot_from(table: Table, who: CreatureId, squares: int, heroes: list[Character]) -> Path | None:
    """Returns the way to the nearest stop that has a hero in sight and is out at its range, or else farthest out."""
    views, paths = [table.level.layout.view_from(hero.at) for hero in heroes], _safe_stops(table, who, squares)
    best, farthest = None, -1
    for square, path in paths.items():
        gap = min([distance(square, hero.at) for hero in heroes], default=0)
        if gap > farthest and any(square in view for view in views):
            best, farthest = path, gap
            if gap >= SKIRMISH_RANGE:
                break
    return best


def _path_by_manner(table: Table, who: CreatureId, squares: int, heroes: list[Character], is_hurt: bool) -> Path | None:
    """Returns where its manner would have it go, or None if that is simply to its target's side."""
    monster, species = table.monster(who), table.species(who)
    # One that has wound up stays put, so that the warning can be acted on.
    if monster.condition(POISED):
        return ()
    if heroes[0].id == _taunter(table, who) and distance(heroes[0].at, monster.at) > 1:
        return None
    if species.manner is Manner.SKIRMISH and shoots(table, who):
        return _path_to_shoot_from(table, who, squares, heroes)
    if table.in_reach(who):
        return _sidestep(table, who, squares)
    return _sidestep(table, who, squares) if not is_hurt and _keeps_its_post(table, who, heroes) else None


def _keeps_its_post(table: Table, who: CreatureId, heroes: list[Character]) -> bool:
    """Whether it is a guard that waits: for a few Rounds in sight, or while no hero is inside its lair."""
    monster = table.monster(who)
    if table.species(who).manner is not Manner.GUARD:
        return False
    lair = table.level.room(table.level.bands[monster.band].lair)
    if lair and lair.holds(monster.at) and not any(lair.holds(hero.at) for hero in heroes):
        return True
    return table.fight.round <= _GUARD_PATIENCE and any(in_line(table, who, hero.id) for hero in heroes)


def choose_path(table: Table, who: CreatureId) -> Path:
    """Returns where it walks before it attacks."""
    monster = table.monster(who)
    return _path_for(table, who, squares_of_move(table, who), findable(table, who), monster.hp < monster.max_hp)


@cached_despite(Change.HP)
def _path_for(table: Table, who: CreatureId, squares: int, wanted: tuple[CreatureId, ...], is_hurt: bool) -> Path:
    is_free = not (table.monster(who).condition(POISED) or table.in_reach(who))
    if is_free and (path := ground_plans.errand(table, who, _safe_stops(table, who, squares))) is not None:
        return path
    if not (heroes := [table.character(each) for each in wanted]):
        return _sidestep(table, who, squares)
    if (path := _path_by_manner(table, who, squares, heroes, is_hurt)) is not None:
        return path
    paths = _safe_stops(table, who, squares)
    if table.species(who).manner is Manner.FLANK and not _taunter(table, who):
        heroes = sorted(heroes, key=lambda hero: not table.in_reach(hero.id))
    for hero in heroes:
        in_reach = table.level.layout.reached_from(hero.at)
        if beside := [square for square in paths if square in in_reach]:
            return paths[max(beside, key=partial(_footing, table, who, hero))]
    return _path_toward(table, who, squares, heroes)


def _path_toward(table: Table, who: CreatureId, squares: int, heroes: list[Character]) -> Path:
    """Heads for a free square beside a hero, the long way round if need be. With none, it shoots or stands off."""
    flood, taken, paths = movement.ways(table, who), occupied(table), _safe_stops(table, who, squares)
    beside = {square for hero in heroes for square in table.level.layout.reached_from(hero.at)} - taken.keys()
    standing_off = None
    for square, cost in flood:
        if square in beside:
            return as_far_as_it_gets(flood.path(square), paths) or _sidestep(table, who, squares)
        may_wait_here = standing_off is None and taken.get(square, who) == who
        if may_wait_here and any(distance(square, hero.at) <= _WAITING_RANGE for hero in heroes):
            standing_off = flood.path(square)
        if standing_off is not None and cost > _LONGEST_WAY_ROUND:
            break
    if shoots(table, who) and (path := _path_to_shoot_from(table, who, squares, heroes)) is not None:
        return path
    return as_far_as_it_gets(standing_off or (), paths) or _sidestep(table, who, squares)


def _footing(table: Table, who: CreatureId, hero: Character, square: Square) -> float:
    """Scores a square to attack from: toward the door, in its water, at a friend's side or round the back."""
    species, layout = table.species(who), table.level.layout
    if species.manner is Manner.CUT_OFF and layout.doors:
        door = min(layout.door_at, key=lambda at: distance(at, hero.at))
        return -distance(square, door)
    if species.manner is Manner.FLANK:
        return sum(distance(square, other.at) for other in table.in_reach(hero.id))
    merit = 0
    for modifier in species.modifiers:
        if modifier.when is Circumstance.IN_WATER and layout.plan.tiles[square] == Tile.WATER:
            merit += modifier.target
        elif modifier.when is Circumstance.SHOULDER_TO_SHOULDER:
            merit += any(distance(square, ally.at) <= 1 for ally in table.allies(who))
    return merit
