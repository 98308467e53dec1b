"""Moving in a fight: a square at a time, since any square may draw a blow."""

from collections.abc import Callable, Mapping
from itertools import pairwise, takewhile

from greenhack_tui.events.combat import BrokeAway, HeldInReach, MoveBegan, Moved
from greenhack_tui.events.dungeon import DoorOpened
from greenhack_tui.events.harm import ConditionEnded
from greenhack_tui.events.play import Change
from greenhack_tui.model.content.hooks import Perk
from greenhack_tui.model.grid import Cost, Flood, Path, Routes, Square
from greenhack_tui.model.identity import Same
from greenhack_tui.model.steps import Blow, Walk
from greenhack_tui.model.terms import Attribute, CreatureId
from greenhack_tui.model.values import evolve
from greenhack_tui.rules.combat import arms, doorways, fire, ground, reactions, step_costs, telegraphs, turns
from greenhack_tui.rules.combat.step_costs import Course, Gait
from greenhack_tui.rules.conditions import GRAPPLED, PRONE, hold_on, is_helpless, is_unaware, let_go, source_of
from greenhack_tui.rules.dungeon import traps
from greenhack_tui.rules.inventory import hands_and_pack
from greenhack_tui.rules.sight import known, survey
from greenhack_tui.rules.whereabouts import occupied
from greenhack_tui.table.caching import cached_despite
from greenhack_tui.table.checks import DEFAULT_DC, Check, passes, test
from greenhack_tui.table.hooks import has
from greenhack_tui.table.table import Table

SPEED = 5
_FARTHEST = 40
_DETOUR = 15
"""The most squares that a monster with no fear of fire will walk to go round it."""


@cached_despite(Change.SQUARES)
def speed(table: Table, who: CreatureId) -> int:
    """The number of squares to a move action."""
    if not table.is_character(who):
        return table.species(who).speed
    return SPEED // 2 if hands_and_pack.is_slowed(table, table.character(who)) else SPEED


def begin_move(table: Table, who: CreatureId) -> None:
    table.emit(MoveBegan(who, speed(table, who)))


@cached_despite(Change.SQUARES)
def can_move(table: Table, who: CreatureId) -> bool:
    creature = table.creature(who)
    return creature.up and not (creature.condition(PRONE) or hold_on(table, who) or is_helpless(table, who))


def _flies(table: Table, who: CreatureId) -> bool:
    return has(table, who, Perk.FLIGHT) or (not table.is_character(who) and table.species(who).flies)


@cached_despite(Change.SQUARES)
def _gait(table: Table, who: CreatureId) -> Gait:
    return Gait(speed(table, who), _flies(table, who), doorways.opens_doors(table, who), table.is_character(who))


@cached_despite(Change.SQUARES)
def _step_cost(table: Table, who: CreatureId) -> Cost:
    return step_costs.step_cost(Same(table.level.layout), _gait(table, who))


def ways(table: Table, who: CreatureId) -> Flood:
    """The routes that a creature can take.

    Allies can be passed and enemies cannot. Characters keep to what they know; all avoid the traps they know of.
    Routes keep out of fire unless it must be crossed.
    """
    return _course(table, who).flood()


def paths_within(table: Table, who: CreatureId, squares: int) -> Mapping[Square, Path]:
    """Maps each square that so much movement gets a creature to, by its `ways`, to the path there."""
    return step_costs.paths(_course(table, who), squares)


@cached_despite(Change.HP)
def _course(table: Table, who: CreatureId) -> Course:
    level, is_character = table.level, table.is_character(who)
    characters, gait, flames = table.state.characters, _gait(table, who), ground.burning(table)
    shunned = {square for square, other in occupied(table).items() if (other in characters) != is_character}
    shunned |= {trap.at for trap in level.traps if (trap.found if is_character else not trap.laid)}
    direct = Course(
        Same(level.layout),
        gait,
        table.creature(who).at,
        known(table) if is_character else level.plan.floor,
        frozenset(shunned),
        flames.union(telegraphs.marked(table)),
    )
    if not flames or gait.flies or fire.is_fireproof(table, who):
        return direct
    round_it = direct._replace(shunned=direct.shunned | flames)
    return direct if _must_cross_fire(table, who, round_it.flood()) else round_it


def _must_cross_fire(table: Table, who: CreatureId, round_it: Flood) -> bool:
    """Whether they stand in fire with no other way out, or are a monster that will brave it to get at the party."""
    at, taken = table.creature(who).at, occupied(table)
    near = [square for square, _ in takewhile(lambda reached: reached[1] <= _DETOUR, round_it)]
    if at in ground.burning(table) and all(square in taken for square in near):
        return True
    if table.is_character(who) or fire.fears_fire(table, who):
        return False
    return not any(table.level.layout.in_reach(square, hero.at) for hero in table.enemies(who) for square in near)


@cached_despite(Change.HP)
def routes(table: Table, who: CreatureId) -> Routes:
    """A creature's routes, cached for all its offers."""
    flood, taken = ways(table, who), occupied(table)
    near = takewhile(lambda reached: reached[1] <= _FARTHEST, flood)
    return Routes(flood, (square for square, _ in near if taken.get(square, who) == who))


def route(table: Table, goal: Callable[[Square], bool]) -> Path | None:
    """The path of whoever's turn it is to the nearest free square that meets `goal`."""
    return routes(table, table.turn.who).to(goal)


def route_beside(table: Table, square: Square) -> Path | None:
    return _route_beside(table, table.turn.who, square)


@cached_despite(Change.HP)
def _route_beside(table: Table, who: CreatureId, square: Square) -> Path | None:
    return routes(table, who).to(table.level.layout.reached_from(square).__contains__)


def cost_of(table: Table, path: Path) -> int:
    cost = _step_cost(table, table.turn.who)
    return sum(cost(square) or 0 for square in path)


def within(table: Table, path: Path, squares: int) -> Path:
    """As much of the path as that many squares of movement cover, ending where there is room to stand."""
    # No square costs less than 1.
    taken, path = occupied(table), path[:squares]
    while path and (cost_of(table, path) > squares or path[-1] in taken):
        path = path[:-1]
    return path


def breaking_away(table: Table, who: CreatureId, path: Path, *, afresh: bool = False) -> Check | None:
    """The one Test that this move calls for, against the highest HD of those it starts beside or later leaves."""
    if (table.turn.broke_away and not afresh) or _flies(table, who) or has(table, who, Perk.SLIPPERY):
        return None
    stops, in_reach = [table.creature(who).at, *path], table.level.layout.in_reach
    able = [
        enemy
        for enemy in table.enemies(who)
        if not (enemy.conditions and (is_helpless(table, enemy.id) or is_unaware(table, enemy.id)))
    ]
    partings = [
        (a, enemy.id)
        for a, b in pairwise(stops)
        for enemy in able
        if in_reach(enemy.at, a) and not in_reach(enemy.at, b)
    ]
    if not partings:
        return None
    # Passing frees the rest of the move, so sidling away from the weakest first must be no easier.
    beside = [enemy.id for enemy in able if in_reach(enemy.at, partings[0][0])]
    holder = max([*beside, *(enemy for _, enemy in partings)], key=table.hit_dice)
    return test(table, who, Attribute.AGILITY, 10 + table.hit_dice(holder), "break-away", against=holder)


def walk(table: Table, step: Walk) -> None:
    who, taken = step.who, occupied(table)
    # Allies are slipped past in one stride, so that no interruption leaves two in a square.
    stop = next((index for index, square in enumerate(step.path) if square not in taken), None)
    if stop is None or not can_move(table, who):
        return
    stride, rest = step.path[: stop + 1], step.path[stop + 1 :]
    if not table.level.layout.in_reach(table.creature(who).at, stride[0]) or cost_of(table, stride) > table.turn.move:
        return
    if None in map(_step_cost(table, who), stride):
        return
    if breaking_away(table, who, stride) and (check := breaking_away(table, who, step.path)):
        if not passes(table, check):
            table.emit(HeldInReach(who))
            return
        table.emit(BrokeAway(who))
    if blows := _claim_parting_blows(table, who, stride[-1]):
        table.push(*blows, step)
        return
    _take_stride(table, step, stride, rest)


def _claim_parting_blows(table: Table, who: CreatureId, to: Square) -> list[Blow]:
    """The blows of enemies whose reach `who` is leaving. Each uses up its maker's one for the Round."""
    parting = [
        each.id
        for each in table.in_reach(who)
        if not table.level.layout.in_reach(each.at, to) and has(table, each.id, Perk.PARTING_BLOW)
    ]
    return [
        arms.melee_blows(table, each, who)[0] for each in parting if turns.claim(table, each, Perk.PARTING_BLOW.value)
    ]


def _take_stride(table: Table, step: Walk, stride: Path, rest: Path) -> None:
    """Moves along `stride`. Traps and enemies' reactions come before the `rest` of the walk."""
    who = step.who
    before = {enemy.id for enemy in table.in_reach(who)}
    shut = [square for square in stride if square not in table.level.layout.clear]
    for square in shut:
        table.emit(DoorOpened(square))
    table.emit(Moved(who, stride[-1], cost_of(table, stride)))
    if table.is_character(who) or shut:
        survey(table)
    if rest:
        table.push(evolve(step, path=rest))
    tread(table, who)
    if table.creature(who).up:
        table.push(
            *reactions.to_approach(table, [each.id for each in table.in_reach(who) if each.id not in before], who)
        )


def tread(table: Table, who: CreatureId) -> None:
    """Applies the traps, fire and water of a square to a creature that has come onto it, unless it flies."""
    if not _flies(table, who):
        traps.tread(table, who)
        fire.tread(table, who)


def stand_up(table: Table, who: CreatureId) -> None:
    table.emit(ConditionEnded(who, PRONE))


def struggle(table: Table, who: CreatureId) -> Check:
    hold = hold_on(table, who)
    assert hold
    holder = source_of(table, hold)
    return test(table, who, Attribute.STRENGTH, 10 + table.hit_dice(holder) if holder else DEFAULT_DC, "struggle")


def struggle_free(table: Table, who: CreatureId) -> None:
    hold = hold_on(table, who)
    if hold and passes(table, struggle(table, who)):
        if hold.kind == GRAPPLED:
            let_go(table, who)
        else:
            table.emit(ConditionEnded(who, hold.kind))
