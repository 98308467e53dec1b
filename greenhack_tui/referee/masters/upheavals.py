"""What a scene's `dungeon` effect does to the level, its bands and its master."""

from collections.abc import Callable, Iterable, Mapping
from functools import partial

from greenhack_tui.events.dungeon import Noted
from greenhack_tui.events.encounters import BandArrived, HoardTaken
from greenhack_tui.events.masters import FloorCovered, FoesBloodied, TreasureBuried
from greenhack_tui.model.content.scenes import Upheaval
from greenhack_tui.model.creatures import Monster
from greenhack_tui.model.grid import Square
from greenhack_tui.model.places import Room, Tile
from greenhack_tui.model.values import evolve
from greenhack_tui.referee.dungeon import placing
from greenhack_tui.referee.encounters import factions, meetings, wanderers
from greenhack_tui.referee.generation import master_dealing
from greenhack_tui.referee.generation.band_makeup import BandGenerator
from greenhack_tui.referee.masters.flags import set_flag
from greenhack_tui.rules import masters
from greenhack_tui.rules.scenes import needs
from greenhack_tui.rules.sight import room_here, survey
from greenhack_tui.table.table import Table

_GUARDS_DUE = "site-guards-due"
_MET_AT = 3
"""Squares."""
_ROOMS_A_FLOOD, _TRUCE_STANDING = 2, 2


def _bare_floor(table: Table, room: Room) -> list[Square]:
    return [at for at in room.inside if table.level.plan.tiles[at] == Tile.FLOOR]


def _cover(table: Table, room: Room, tile: Tile) -> None:
    """Covers a room's bare floor, and buries treasure that is neither guarded nor the prize."""
    level, prize = table.level, masters.prize_lying(table)
    guarded = any(band.lair == room.id and level.holds_out(band.id) for band in level.bands.values())
    loose = [each for each in level.floor if room.holds(each.at) and each.item.worth and each is not prize]
    buried = () if guarded else tuple(each.item.id for each in loose)
    table.emit(FloorCovered(tuple(_bare_floor(table, room)), tile, buried), seen=False)
    if room == room_here(table):
        if tile is Tile.WATER:
            table.emit(Noted("flooded-here"))
        if lost := tuple(each.item for each in loose if each.item.id in buried and not each.hidden):
            table.emit(TreasureBuried(lost))
    survey(table)


def _flood(table: Table) -> None:
    level = table.level
    steps = dict(iter(level.layout.flood(level.plan.landmarks[Tile.STAIRS_UP], lambda square: 1)))
    dry = [room for room in level.plan.rooms if _bare_floor(table, room)]
    dry.sort(key=lambda room: -max(steps.get(at, 0) for at in room.inside))
    for room in dry[:_ROOMS_A_FLOOD]:
        _cover(table, room, Tile.WATER)


def _collapse(table: Table) -> None:
    if room := room_here(table):
        _cover(table, room, Tile.RUBBLE)


def _generator(table: Table, prefix: str) -> BandGenerator:
    return wanderers.generator(table, f"{prefix}{len(table.level.monsters)}")


def _plunder(table: Table, *, caught: bool) -> None:
    """Gives the richest room that is yet to be entered to a new wandering band, which is met if it is `caught`."""
    twist, hauls = masters.twist(table), needs.unfound(table)
    if not (twist and twist.band and hauls):
        return
    band, members = _generator(table, "r").band(twist.band, None)
    table.emit(BandArrived(band, tuple(members)), seen=False)
    richest = max(hauls, key=lambda haul: sum(item.worth for item in haul))
    table.emit(HoardTaken(members[0].id, tuple(richest)), seen=False)
    if caught and not table.foes and placing.bring_on(table, [each.id for each in members], _MET_AT):
        meetings.meet(table, band.id, ())


def _bloody(table: Table, foes: Iterable[Monster], share: int) -> None:
    """Takes one part in `share` of each one's HP."""
    table.emit(FoesBloodied(tuple((each.id, each.hp - each.hp // share) for each in foes)), seen=False)


def _bane(table: Table) -> None:
    _bloody(table, filter(None, [masters.in_person(table)]), 3)


def _shift_both(table: Table, by: int) -> None:
    for faction in masters.sides(table):
        factions.shift(table, faction, by)


def _feud(table: Table) -> None:
    level, sides = table.level, masters.sides(table)
    feuding = (each for each in level.monsters.values() if each.at_large and level.bands[each.band].faction in sides)
    _bloody(table, (each for each in feuding if not each.person), 2)


def bring_back_guards(table: Table) -> None:
    """Puts the absent guards beside the master, once they are due and the party is on that level."""
    if not needs.flag_count(table, _GUARDS_DUE) or table.foes or not (master := masters.in_person(table)):
        return
    set_flag(table, _GUARDS_DUE, 0)
    band, kinds = table.level.bands[master.band], master_dealing.guards(table.content, table.state.site)[1]
    if kinds and (room := table.level.room(band.lair)):
        members = [evolve(each, band=band.id) for each in _generator(table, "g").band(kinds, room, stronghold=True)[1]]
        table.emit(BandArrived(band, tuple(members)), seen=False)
        placing.place_in(table, [each.id for each in members], room, master.at)


def _call_guards(table: Table) -> None:
    set_flag(table, _GUARDS_DUE)
    bring_back_guards(table)


UPHEAVALS: Mapping[Upheaval, Callable[[Table], None]] = {
    Upheaval.FLOOD: _flood,
    Upheaval.COLLAPSE: _collapse,
    Upheaval.PLUNDER: partial(_plunder, caught=False),
    Upheaval.INTERCEPT: partial(_plunder, caught=True),
    Upheaval.MUSTER: _call_guards,
    Upheaval.BANE: _bane,
    Upheaval.TRUCE: partial(_shift_both, by=_TRUCE_STANDING),
    Upheaval.OUTLAW: partial(_shift_both, by=-2 * _TRUCE_STANDING),
    Upheaval.FEUD: _feud,
}
