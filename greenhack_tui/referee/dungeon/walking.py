"""Moves the party outside a fight: a step, into a room, or by stairs."""

from greenhack_tui.events.boasts import ShrineSeen
from greenhack_tui.events.dungeon import (
    Described,
    DoorOpened,
    FeatureSeen,
    LevelDug,
    LevelEntered,
    Mapped,
    PartyMoved,
    RoomEntered,
)
from greenhack_tui.events.magic import DoubleLoosed
from greenhack_tui.events.play import Change
from greenhack_tui.model.content.hooks import Perk
from greenhack_tui.model.dice import D6
from greenhack_tui.model.grid import Square, is_beside
from greenhack_tui.model.places import DoorState, Room, Tile, Trap
from greenhack_tui.model.terms import Pace
from greenhack_tui.referee.dungeon import corridors, placing, remains, way_out
from greenhack_tui.referee.encounters import meetings
from greenhack_tui.referee.generation import level_contents
from greenhack_tui.referee.generation.unvisited_levels import undug
from greenhack_tui.rules.dungeon import alarm, place_rules, rest, secrets, time, traps
from greenhack_tui.rules.inventory import hands_and_pack, supplies
from greenhack_tui.rules.sight import in_darkness, room_here, survey
from greenhack_tui.table.caching import cached_despite
from greenhack_tui.table.hooks import anyone_has
from greenhack_tui.table.table import Table


def step(table: Table, to: Square) -> None:
    time.finish_repacking(table)
    # A scene may have shut the way since the walk was planned.
    door = table.level.layout.door_at.get(to)
    if not table.state.march.company and not (door and door.state is DoorState.BLOCKED):
        _move(table, to)


def _move(table: Table, to: Square) -> None:
    if to not in table.level.layout.clear:
        table.emit(DoorOpened(to))
    was_at = table.leader.at
    table.emit(PartyMoved(to))
    for feature in table.level.features:
        if (
            table.content.features[feature.kind].blocks
            and is_beside(feature.at, to)
            and not is_beside(feature.at, was_at)
        ):
            table.emit(FeatureSeen(feature.kind))
    place_rules.squeeze(table, to)
    arrive(table)


def arrive(table: Table, *, free: bool = False) -> None:
    """Applies what comes of standing where the party stands. With `free`, no time passes."""
    room = room_here(table)
    careful = table.state.march.pace is Pace.CAUTIOUS
    mappable = room is not None and (careful or free) and room.id not in table.level.explored and not in_darkness(table)
    if room and (room.id != table.state.march.room or mappable):
        _enter(table, room, mappable=mappable, free=free)
    corridors.arrive(table)
    survey(table)
    if careful:
        secrets.listen(table)
    traps.approach(table)


def _enter(table: Table, room: Room, *, mappable: bool, free: bool) -> None:
    """Enters a room, which costs a Turn to explore or to grope through, and a quarter of one to hurry across."""
    dark = in_darkness(table)
    _map_room(table, room, mappable=mappable, dark=dark)
    if mappable:
        _look_round(table, room)
    if rest.at_spring(table):
        supplies.fill_skins(table)
    if free:
        return
    if mappable or dark:
        time.pass_turn(table, "explore")
    else:
        time.hurry(table, quarters_a_room(table))


@cached_despite(Change.SQUARES)
def quarters_a_room(table: Table) -> int:
    """The quarters of a Turn that the party takes to hurry across a room."""
    return 2 if any(hands_and_pack.is_slowed(table, hero) for hero in table.party) else 1


def _map_room(table: Table, room: Room, *, mappable: bool, dark: bool) -> None:
    """Tells how the room was entered, and maps it if it was explored or sketched in passing."""
    how = "explored" if mappable else "groped" if dark else "crossed" if room.id in table.level.explored else "rushed"
    bearings = supplies.stock(table, "bearings") if how == "rushed" else []
    sketched = bool(bearings) or (
        how == "rushed" and anyone_has(table, Perk.WAY_OUT) and table.roll_for(D6, 5, "bearings")
    )
    table.emit(RoomEntered(room.id, room.kind, "sketched" if sketched else how))
    if (mappable or sketched) and (new := room.squares - table.level.mapped):
        table.emit(Mapped(tuple(sorted(new))), seen=False)
    if bearings and all(table.kind(item).usage for _, item in bearings):
        supplies.use(table, *bearings[0], "usage")


def _look_round(table: Table, room: Room) -> None:
    """Tells of the features, shrine, remains and secrets that exploring the room turns up."""
    for feature in table.level.features:
        if feature.at in room.inside:
            table.emit(FeatureSeen(feature.kind))
    if (shrine := table.level.shrine) and shrine.at in room.inside:
        table.emit(ShrineSeen(shrine.god))
    remains.find(table, room)
    secrets.notice(table, room)


def enter_level(table: Table, depth: int, why: str, shaft: int | None = None) -> None:
    """Puts the party on a level: at its stairs, or beside the `shaft` of that number."""
    place = level_contents.place_id(depth)
    new = place not in table.state.levels
    if new:
        table.emit(LevelDug(undug(table, depth)), seen=False)
    table.emit(LevelEntered(place, depth, why))
    if why == "descended" or not alarm.here(table):
        alarm.settle(table)
    for other in table.state.levels.values():
        if other.id != place and (double := meetings.double(other)) and not double.up:
            table.emit(DoubleLoosed(other.bands[double.band], double, other.id), seen=False)
    if new:
        site = table.state.site
        floors, theme = table.content.floors_of(site), table.content.themes[site.theme]
        table.emit(Described(floors[depth - 1].arrival if floors else theme.arrivals[depth - 1]))
        if depth == 1:
            place_rules.tell(table)
        remains.lay(table)
    stairs = table.level.plan.landmarks[Tile.STAIRS_DOWN if why == "climbed" else Tile.STAIRS_UP]
    placing.gather(table, stairs if shaft is None else place_rules.edge_of(table, shaft) or stairs)


def take_stairs(table: Table, by: int) -> None:
    time.finish_repacking(table)
    if not table.state.march.company:
        enter_level(table, table.level.depth + by, "went-down" if by > 0 else "climbed")
        arrive(table)
        if by < 0 and table.heroes:
            way_out.after_climbing(table)


def cross(table: Table, trap: Trap, landing: Square | None) -> None:
    """Jumps a known trap to `landing`; or with none, walks into it."""
    time.finish_repacking(table)
    if table.state.march.company:
        return
    if landing:
        traps.jump(table, trap)
    else:
        traps.spring(table, trap, table.leader.id)
    if table.heroes:
        _move(table, landing or trap.at)
