"""Auto-explore (`explore`) and the other walks of many steps: to a square, to loot, to the stairs, to the surface."""

from collections.abc import Callable, Mapping
from functools import lru_cache, partial

from greenhack_tui.events import dungeon, inventory
from greenhack_tui.events.adventures import CorridorEntered
from greenhack_tui.events.boasts import BoastWarned
from greenhack_tui.events.dungeon import Noted
from greenhack_tui.events.encounters import BandHeard
from greenhack_tui.events.play import Event
from greenhack_tui.events.scenes import StepReached
from greenhack_tui.model.content.hooks import Perk
from greenhack_tui.model.grid import Flood, Path, Routes, Square, around, distance, is_beside
from greenhack_tui.model.identity import Same
from greenhack_tui.model.places import Band, DoorState, Layout, Lying, Plan, Tile, Trap
from greenhack_tui.model.steps import Surface
from greenhack_tui.model.terms import Pace, Situation
from greenhack_tui.referee.advance import advance
from greenhack_tui.referee.dungeon import walking, ways
from greenhack_tui.referee.dungeon.lairs import detours, known_lairs, shunned
from greenhack_tui.referee.inventory import looting
from greenhack_tui.rules.conditions import is_aglow
from greenhack_tui.rules.dungeon import traps
from greenhack_tui.rules.sight import flames, in_darkness, known, room_here
from greenhack_tui.table.caching import until_next_event
from greenhack_tui.table.hooks import anyone_has
from greenhack_tui.table.table import Table

_NEWS: Mapping[type[Event], str] = {
    dungeon.TrapFound: "trap",
    dungeon.TrapSprung: "trap",
    dungeon.SecretDoorFound: "secret",
    dungeon.CacheFound: "secret",
    BandHeard: "sounds",
    dungeon.OmenSeen: "omen",
    BoastWarned: "boast",
    dungeon.RestFellDue: "rest",
    dungeon.GrewWeary: "weary",
    inventory.LightWentOut: "light",
}


def _ways(table: Table, *, wary: bool, anywhere: bool = False) -> Flood:
    """The routes from the leader over known ground, or over any with `anywhere`."""
    return _ways_round(table, shunned(table.level, wary=wary), anywhere=anywhere)


def _ways_round(table: Table, avoided: frozenset[Square], *, anywhere: bool = False) -> Flood:
    level = table.level
    charted = level.plan.floor if anywhere else known(table)
    return level.layout.flood_over(table.leader.at, charted - avoided)


@until_next_event
def _routes_round(table: Table, avoided: frozenset[Square]) -> Routes:
    flood = _ways_round(table, avoided)
    return Routes(flood, (square for square, _ in flood))


def _routes(table: Table, *, wary: bool, over_traps: bool = False) -> Routes:
    """The routes from the leader over known ground, which all of one state's offers share."""
    return _routes_round(table, shunned(table.level, wary=wary, over_traps=over_traps))


def _knows_of_traps(table: Table) -> bool:
    return any(trap.found for trap in table.level.traps)


@lru_cache(maxsize=4)
def _regions(layout: Same[Layout], charted: frozenset[Square], avoided: frozenset[Square]) -> list[frozenset[Square]]:
    """The cache of connected regions for one state of the map, which `in_reach` fills in."""
    return []


def in_reach(table: Table, *, wary: bool) -> frozenset[Square]:
    """Everywhere that the party could walk to. It seldom changes from step to step, and is asked at every one."""
    here, avoided = table.leader.at, shunned(table.level, wary=wary)
    regions = [] if here in avoided else _regions(Same(table.level.layout), known(table), avoided)
    if not (region := next((each for each in regions if here in each), None)):
        regions.append(region := frozenset(square for square, _ in _ways(table, wary=wary)))
    return region


def route(table: Table, goal: Callable[[Square], bool]) -> Path | None:
    """The path to the nearest goal: over a known trap only if there is no other, and through a known lair last of
    all.
    """
    for avoided in detours(table.level):
        if (path := _routes_round(table, avoided).to(goal)) is not None:
            return path
    return None


def route_to(table: Table, square: Square | None) -> Path | None:
    """The path to a known square, or to beside it if it is a barred door or a known trap."""
    if square is None or square not in known(table):
        return None
    if square in table.level.layout.barred or traps.known_at(table, square):
        return route(table, lambda near: distance(near, square) <= 1)
    return route(table, lambda near: near == square)


def is_beside_danger(table: Table) -> bool:
    """Whether one step could take the party onto a known trap or into a known lair."""
    return any(trap_ahead(table, (to,)) or lair_ahead(table, (to,)) for to in around(table.leader.at))


def trap_ahead(table: Table, path: Path | None) -> Trap | None:
    """The known trap that the path's first step would set off."""
    return traps.known_at(table, path[0]) if path else None


def lair_ahead(table: Table, path: Path | None) -> Band | None:
    """The band whose known lair the path's first step would enter."""
    here = table.leader.at
    entered = (
        band for band, room in known_lairs(table) if path and path[0] in room.squares and here not in room.squares
    )
    return next(entered, None)


def stairs_route(table: Table, tile: Tile) -> Path | None:
    """The path to the stairs. The way out needs no map with the Earth's gift, or when it is groped for."""
    stairs = table.level.plan.landmarks.get(tile)
    path = route_to(table, stairs)
    if path is None and tile is Tile.STAIRS_UP and anyone_has(table, Perk.WAY_OUT):
        return _ways(table, wary=False, anywhere=True).route(lambda square: square == stairs)
    if path is None and tile is Tile.STAIRS_UP and is_unlit(table):
        return _groped_route(table, stairs)
    return path


def is_unlit(table: Table) -> bool:
    """Whether the party has no light of its own, though it may stand in a brazier's."""
    return not (is_aglow(table) or any(holder for holder, _, _ in flames(table)))


def _groped_route(table: Table, stairs: Square | None) -> Path | None:
    """The path to the stairs by touch, mapped or not. It keeps to rooms that the party has been in if it can."""
    level = table.level
    strange = frozenset[Square]().union(*(room.inside for room in level.plan.rooms if room.id not in level.entered))
    for rooms in (strange, frozenset[Square]()):
        for avoided in detours(level):
            path = _ways_round(table, avoided | rooms, anywhere=True).route(lambda square: square == stairs)
            if path is not None:
                return path
    return None


def knows_the_way(table: Table, tile: Tile) -> bool:
    """Whether the party knows a way to those stairs."""
    return table.level.plan.landmarks.get(tile) in in_reach(table, wary=False) or stairs_route(table, tile) is not None


def bar_before(table: Table, goal: Square | None) -> Square | None:
    """The lock or obstacle on the mapped way to a square: of those that the party can walk up to, the farthest on."""
    if goal not in known(table):
        return None
    layout, near = table.level.layout, in_reach(table, wary=False)
    secret = frozenset(door.at for door in layout.doors if door.state is DoorState.SECRET)
    path = _routes_round(table, secret).to(lambda square: square == goal) or ()
    return next((at for at in reversed(path) if at in layout.barred and not near.isdisjoint(around(at))), None)


@lru_cache(maxsize=2)
def _edges(plan: Same[Plan], charted: frozenset[Square], entered: frozenset[int], hasty: bool) -> frozenset[Square]:
    """The known squares that border on the unknown. The hasty do not go back to map rooms they have been through."""
    room_at = plan.value.room_at
    settled = charted.union(square for square, room in room_at.items() if room.id in entered) if hasty else charted
    return frozenset(
        square
        for square in charted & plan.value.neighbours.keys()
        if (square in room_at and room_at[square].id not in entered) or not settled.issuperset(around(square))
    )


def unexplored(table: Table) -> frozenset[Square]:
    """The edges of the map that the party can get to."""
    level, hasty = table.level, table.state.march.pace is Pace.HASTY
    edges = _edges(Same(level.plan), known(table), level.entered, hasty) - {table.leader.at}
    return frozenset() if in_darkness(table) else edges & in_reach(table, wary=True)


def frontier(table: Table) -> Path | None:
    return _routes(table, wary=True).to(edges.__contains__) if (edges := unexplored(table)) else None


@until_next_event
def _in_the_way(table: Table) -> list[Square]:
    """Locks and obstacles with something still unseen beyond them."""
    level, charted, found = table.level, known(table), []
    for door in level.layout.doors:
        if door.state in (DoorState.LOCKED, DoorState.BLOCKED) and door.at in charted:
            beyond = level.layout.flood(door.at, lambda square: None if square in _passed(table) else 1)
            if any(square not in charted or square in level.plan.room_at for square, _ in beyond if square != door.at):
                found.append(door.at)
    return found


@until_next_event
def _passed(table: Table) -> frozenset[Square]:
    level = table.level
    return frozenset[Square]().union(*(room.squares for room in level.plan.rooms if room.id in level.entered))


def to_a_lock(table: Table) -> Path | None:
    locks = _in_the_way(table)
    beside = {square for at in locks for square in (at, *around(at))}
    return _routes(table, wary=True).to(beside.__contains__) if locks else None


def past_a_trap(table: Table) -> Path | None:
    """The way over a known trap to unexplored ground, or to a lock if none can be reached without."""
    if not _knows_of_traps(table) or in_darkness(table):
        return None
    level, hasty = table.level, table.state.march.pace is Pace.HASTY
    locks = _in_the_way(table) if to_a_lock(table) is None else []
    goals = _edges(Same(level.plan), known(table), level.entered, hasty).union(*map(around, locks))
    goals -= in_reach(table, wary=True)
    return _routes(table, wary=True, over_traps=True).to(goals.__contains__) if goals else None


def barring_trap(table: Table) -> Trap | None:
    """The known trap beside the leader that bars the way on, or the way to either stairs or a known lair."""
    if not any(trap.found and distance(trap.at, table.leader.at) == 1 for trap in table.level.traps):
        return None
    paths = [None if unexplored(table) else past_a_trap(table)]
    paths += [stairs_route(table, tile) for tile in (Tile.STAIRS_UP, Tile.STAIRS_DOWN)]
    paths += [route(table, room.squares.__contains__) for _, room in known_lairs(table)]
    return next((trap for path in paths if (trap := trap_ahead(table, path))), None)


def is_barred_by_trap(table: Table) -> bool:
    return barring_trap(table) is not None


def _interest(table: Table) -> str | None:
    """The reason to stop in a room that has just been entered: something to take or do, or the stairs down."""
    level, room = table.level, room_here(table)
    if not (room and ways.has_clues(table)):
        return "new-room"
    things = [each.at for each in level.floor if not (each.hidden or each.discarded)]
    things += [each.at for each in (*level.features, level.shrine) if each]
    if any(map(room.holds, things)):
        return "new-room"
    stairs = level.plan.landmarks.get(Tile.STAIRS_DOWN)
    return "stairs" if stairs and room.holds(stairs) else None


def _stride(table: Table, move: Callable[[], None], *, exploring: bool = False) -> bool:
    """Makes one move of a longer walk. False, with the reason told, if there is cause to stop."""
    mark, was_dark, entered = len(table.events), in_darkness(table), table.state.tally.rooms
    move()
    advance(table)
    if table.state.situation is not Situation.EXPLORING:
        return False
    reasons = [_NEWS[type(event)] for event, seen in table.events[mark:] if seen and type(event) in _NEWS]
    if in_darkness(table) and not was_dark:
        reasons.append("light")
    if table.state.tally.rooms > entered and (reason := _interest(table) if exploring else "new-room"):
        reasons.append(reason)
    if reasons:
        table.emit(Noted(f"stop-{reasons[0]}"))
    return not (reasons or any(isinstance(event, CorridorEntered | StepReached) for event, _ in table.events[mark:]))


def follow(table: Table, path: Path, *, into_lair: bool = False, exploring: bool = False) -> bool:
    """Whether the party got to the end with no cause to stop.

    It stops short of a known trap. It enters a known lair only with `into_lair`, or as the action's first step.
    A new room stops it, unless it is `exploring` and the room is empty.
    """
    for to in path:
        if traps.known_at(table, to):
            table.emit(Noted("stop-trap-bars"))
            return False
        if not into_lair and lair_ahead(table, (to,)) and _has_moved(table):
            table.emit(Noted("stop-lair"))
            return False
        if exploring and to in table.level.layout.barred:
            table.emit(Noted("stop-lock"))
            return False
        if not _stride(table, partial(walking.step, table, to), exploring=exploring) or table.leader.at != to:
            return False
    return True


def _has_moved(table: Table) -> bool:
    """Whether the party has moved during this action."""
    return any(isinstance(event, dungeon.PartyMoved | dungeon.LevelEntered) for event, _ in table.events)


def _next_leg(table: Table, way: ways.Way | None) -> Path | None:
    """The walk by the given way or the advised one; or with neither, to the nearest unexplored ground."""
    way = way or ways.advised(table)
    return (ways.path_of(table, way) if way else None) or frontier(table)


def explore(table: Table, way: ways.Way | None = None) -> None:
    """Auto-explores, by the given way or the advised one, until there is cause to stop or a choice of ways."""
    reached = set[Square]()
    while path := _next_leg(table, None if reached else way):
        # What is not mapped is forgotten once it is out of sight, and would be explored for ever.
        if path[-1] in reached:
            table.emit(Noted("stop-circles"))
            if table.state.march.pace is Pace.HASTY:
                table.emit(dungeon.PaceSet(Pace.CAUTIOUS))
            return
        reached.add(path[-1])
        rooms_mapped = len(table.level.explored)
        if not follow(table, path, exploring=True):
            return
        reason = _interest(table) if len(table.level.explored) > rooms_mapped else None
        if reason or ways.fork(table):
            table.emit(Noted(f"stop-{reason or 'fork'}"))
            return
    path = past_a_trap(table) or to_a_lock(table)
    if path is None:
        table.emit(Noted("stop-explored"))
    elif follow(table, path):
        table.emit(Noted("stop-lock"))


def go_to(table: Table, path: Path) -> None:
    if follow(table, path):
        table.emit(Noted("arrived"))


def go_to_a_bar(table: Table, path: Path) -> None:
    if follow(table, path):
        table.emit(Noted("stop-lock"))


def by_stairs(table: Table, tile: Tile) -> bool:
    """Walks to the stairs and takes them. Whether it went without cause to stop."""
    path = stairs_route(table, tile)
    if path is None:
        table.emit(Noted("stop-lost"))
        return False
    if not follow(table, path):
        return False
    if tile is Tile.STAIRS_UP and table.level.depth == 1:
        table.push(Surface())
        return False
    return _stride(table, partial(walking.take_stairs, table, 1 if tile is Tile.STAIRS_DOWN else -1))


def go_home(table: Table) -> None:
    while by_stairs(table, Tile.STAIRS_UP):
        pass


def loot_elsewhere(table: Table) -> Lying | None:
    """The best unguarded treasure on this level's map that the party has room for, and a way to."""
    rooms, charted = table.level.plan.room_at, known(table)
    seen = [lying for lying in table.level.floor if lying.at in charted and not lying.hidden]
    seen = [lying for lying in seen if looting.is_prize(table, lying.item)]
    seen = [lying for lying in seen if lying.at not in rooms or lying.at in _passed(table)]
    seen = [lying for lying in seen if not in_reach(table, wary=True).isdisjoint([lying.at, *around(lying.at)])]
    haul = looting.next_haul(table, seen)
    return next(each for each in seen if each.item == haul.item) if haul else None


def fetch(table: Table, lying: Lying) -> None:
    if follow(table, _routes(table, wary=True).to(partial(is_beside, lying.at)) or ()):
        looting.loot(table)
