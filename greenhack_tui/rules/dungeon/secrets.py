"""Noticing, searching, listening and revealing. Presence Saves for them are rolled unseen."""

from math import prod

from greenhack_tui.events.dungeon import CacheFound, Described, Listened, Mapped, Noted, SecretDoorFound, TrapFound
from greenhack_tui.events.encounters import BandHeard
from greenhack_tui.model.content.bestiary import Manner
from greenhack_tui.model.creatures import Monster
from greenhack_tui.model.grid import Square, around, distance
from greenhack_tui.model.places import Band, Door, DoorState, Room
from greenhack_tui.model.terms import CreatureId, Save
from greenhack_tui.model.words import listed, the
from greenhack_tui.rules import masters
from greenhack_tui.rules.dungeon import traps
from greenhack_tui.rules.dungeon.time import pass_turn
from greenhack_tui.rules.inventory import banes
from greenhack_tui.rules.sight import room_here
from greenhack_tui.rules.whereabouts import is_drawn
from greenhack_tui.table.checks import Check, best, passes, save, without_boons
from greenhack_tui.table.table import Table

DRAUGHT = "The flame leans toward a blank wall."
SURVEYED = 18
"""How many squares a partial map reaches from the leader."""


def _presence(table: Table, why: str) -> list[Check]:
    return [save(table, hero.id, Save.PRESENCE, why) for hero in table.party]


def _unasked(table: Table, why: str) -> list[Check]:
    return [without_boons(table, check) for check in _presence(table, why)]


def notice(table: Table, room: Room) -> None:
    """Rolls to notice what is hidden in a room. One Save a room, by whoever is best at it."""
    check = best(_unasked(table, "notice"))
    if passes(table, check, seen=False):
        _reveal(table, check.who, room.squares)
    traps.omens(table, room)


def search_chance(table: Table) -> float:
    """The chance that a search finds what is there."""
    return round(1 - prod(1 - check.chance for check in _presence(table, "search")), 6)


def search(table: Table) -> None:
    room = room_here(table)
    finder = next((check.who for check in _presence(table, "search") if passes(table, check, seen=False)), None)
    if not (finder and _reveal(table, finder, room.squares if room else _within_reach(table))):
        table.emit(Noted("found-nothing"))
    pass_turn(table, "search")


def _within_reach(table: Table) -> frozenset[Square]:
    """The squares that a search of a passage covers: those within two steps, and not through a door."""
    layout, here = table.level.layout, table.leader.at
    stood_on = [here, *(near for near in around(here) if near in layout.clear)]
    return frozenset(near for square in stood_on for near in (square, *around(square)))


def _reveal(table: Table, who: CreatureId, squares: frozenset[Square]) -> bool:
    level, before = table.level, len(table.events)
    secret = [door for door in level.layout.doors if door.state is DoorState.SECRET]
    for passage in sorted({door.passage for door in secret if door.at in squares}):
        table.emit(SecretDoorFound(who, tuple(door.at for door in secret if door.passage == passage)))
    for lying in level.floor:
        if lying.hidden and lying.at in squares:
            table.emit(CacheFound(who, lying.item))
    for trap in level.traps:
        if not trap.found and trap.at in squares:
            table.emit(TrapFound(who, trap.at, trap.kind))
    return len(table.events) > before


def reveal_level(table: Table, who: CreatureId) -> None:
    """Reveals the level's plan, its secret doors and where its bands lair; not its traps or caches."""
    level = table.level
    squares = {near for square in level.plan.neighbours for near in around(square)} | level.plan.low
    table.emit(Mapped(tuple(sorted(squares - level.mapped))), seen=False)
    if secret := tuple(door.at for door in level.layout.doors if door.state is DoorState.SECRET):
        table.emit(SecretDoorFound(who, secret), seen=False)
    for band in level.bands.values():
        if band.lair is not None and level.holds_out(band.id) and not band.heard:
            table.emit(BandHeard(who, band.id, level.members(band.id)[0].kind), seen=False)
    table.emit(Noted("revealed"))


def unmapped_near(table: Table, reach: int = SURVEYED) -> list[Square]:
    """Lists the floor within so many squares of the leader that is not on the map."""
    unmapped = table.level.plan.neighbours.keys() - table.level.mapped
    return [at for at in unmapped if distance(at, table.leader.at) <= reach]


def reveal_near(table: Table, who: CreatureId, reach: int = SURVEYED) -> None:
    """Reveals the plan and the secret doors within so many squares of the leader."""
    level, here = table.level, table.leader.at
    squares = {near for square in level.plan.neighbours if distance(square, here) <= reach for near in around(square)}
    table.emit(Mapped(tuple(sorted(squares - level.mapped))), seen=False)
    hidden = [door for door in level.layout.doors if door.state is DoorState.SECRET]
    passages = {door.passage for door in hidden if door.at in squares}
    if secret := tuple(door.at for door in hidden if door.passage in passages):
        table.emit(SecretDoorFound(who, secret), seen=False)
    table.emit(Noted("revealed-near"))


def _feel_a_draught(table: Table, doors: list[Door]) -> None:
    """Gives a sign of a secret door in an adventure's passage, where no Save to notice one is rolled."""
    if not any(door.state is DoorState.SECRET for door in doors) or room_here(table) or not is_drawn(table):
        return
    if not any(event == Described(DRAUGHT) for event, _ in table.events):
        table.emit(Described(DRAUGHT))


def listen(table: Table) -> None:
    """Has everyone listen, once, at a door that the party has come up to."""
    level = table.level
    doors = [door for square in around(table.leader.at) if (door := level.layout.way_at.get(square))]
    _feel_a_draught(table, doors)
    for door, room in [(each, room) for each in doors for room in level.plan.rooms_off(each.at)]:
        if door.state in (DoorState.SECRET, DoorState.BLOCKED) or room.id in (
            *table.level.listened,
            table.state.march.room,
        ):
            continue
        table.emit(Listened(room.id), seen=False)
        for band in level.bands.values():
            within = [monster for monster in level.members(band.id) if monster.up]
            if band.lair == room.id and within and not band.mood:
                _hear(table, band, within)


def _hear(table: Table, band: Band, within: list[Monster]) -> None:
    """Tells a band's sign and its banes. Only a band whose chief lurks takes a Presence Save to hear."""
    kinds, checks = [table.species(each.id) for each in within], _unasked(table, "listen")
    hearer: CreatureId | None = best(checks).who
    if kinds[0].manner is Manner.LURK:
        hearer = next((check.who for check in checks if passes(table, check, seen=False)), None)
    if not hearer:
        return
    table.emit(BandHeard(hearer, band.id, within[0].kind))
    if person := masters.known_person(table, band):
        table.emit(Described(person.name, "named"))
    foes_by_gear: dict[str, list[str]] = {}
    for each, kind in zip(within, kinds, strict=True):
        if tags := banes.banes_of([kind]):
            name = each.name if each == person else the(kind.name)
            foes_by_gear.setdefault(banes.gear_for(table, tags), []).append(name)
    if uses := [f"{gear} on {listed(list(dict.fromkeys(foes)))}" for gear, foes in foes_by_gear.items()]:
        table.emit(Described("; ".join(uses), "banes"))
