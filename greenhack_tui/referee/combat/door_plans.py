"""What a monster would do with a door: break a spiked one, or wedge one shut to cut the party in two."""

from greenhack_tui.model.content.bestiary import Manner, Nature
from greenhack_tui.model.grid import Path, Square, distance
from greenhack_tui.model.places import DoorState
from greenhack_tui.model.steps import BatterDoor, GoToDoor, ShutDoor, Step, Walk
from greenhack_tui.model.terms import CreatureId
from greenhack_tui.rules.combat import doorways, movement
from greenhack_tui.rules.whereabouts import occupied
from greenhack_tui.table.table import Table


def opportunity(table: Table, who: CreatureId) -> Step | None:
    """Returns the step, with its walk, that would take the place of the monster's move and attacks. Rolls nothing."""
    if not doorways.breaks_doors(table, who) or table.in_reach(who) or not movement.can_move(table, who):
        return None
    return _breaking(table, who) or _cutting_off(table, who)


def go_to_door(table: Table, step: GoToDoor) -> None:
    work = ShutDoor(step.who, step.at) if step.shuts else BatterDoor(step.who, step.at)
    table.push(Walk(step.who, step.path), work)


def _way_to(table: Table, who: CreatureId, door: Square) -> Path | None:
    """The way to a free square beside a door, if one move gets there."""
    flood, taken, speed = movement.ways(table, who), occupied(table), movement.speed(table, who)
    for square, cost in flood:
        if cost > speed:
            break
        if square != door and taken.get(square, who) == who and table.level.layout.in_reach(square, door):
            return flood.path(square)
    return None


def _breaking(table: Table, who: CreatureId) -> Step | None:
    """Goes for the first spiked door on the shortest way to the party, unless there is a way with none."""
    layout, at = table.level.layout, table.monster(who).at
    spiked = frozenset(door.at for door in layout.doors if door.spikes)
    party = {each.at for each in table.party if each.up}
    if not spiked or not party.isdisjoint(doorways.steps_from(table, at, spiked)):
        return None
    way = layout.fight_flood(at).route(party.__contains__) or ()
    door = next((square for square in way if square in spiked), None)
    if door is None:
        return None
    path = _way_to(table, who, door)
    if path is None:
        path = _as_far_as_it_can(table, who, way[: way.index(door)])
    return GoToDoor(who, door, path)


def _as_far_as_it_can(table: Table, who: CreatureId, way: Path) -> Path:
    path, taken = way[: movement.speed(table, who)], occupied(table)
    while path and path[-1] in taken:
        path = path[:-1]
    return path


def _cutting_off(table: Table, who: CreatureId) -> Step | None:
    """Has a person with friends wedge a door that has some of the party on each side, and every foe on its own."""
    species, at = table.species(who), table.monster(who).at
    if species.nature is not Nature.PERSON or species.mindless or species.manner is Manner.SKIRMISH:
        return None
    if not table.allies(who):
        return None
    party = [each.at for each in table.standing]
    for door in table.level.layout.doors:
        if door.state is not DoorState.OPEN or distance(door.at, at) > species.speed + 1:
            continue
        if doorways.in_the_way(table, door.at):
            continue
        inside = doorways.steps_from(table, at, frozenset([door.at]))
        splits = 0 < sum(square in inside for square in party) < len(party)
        if (
            splits
            and all(foe.at in inside for foe in table.foes)
            and (path := _way_to(table, who, door.at)) is not None
        ):
            return GoToDoor(who, door.at, path, shuts=True)
    return None
