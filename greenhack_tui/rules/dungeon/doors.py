"""Locked doors: forced, or picked."""

from greenhack_tui.events.dungeon import DoorUnlocked
from greenhack_tui.events.encounters import BandAlerted
from greenhack_tui.model.grid import Square, distance
from greenhack_tui.model.places import DoorState
from greenhack_tui.model.terms import Attribute
from greenhack_tui.rules.dungeon.time import make_noise, pass_turn, roll_encounter
from greenhack_tui.rules.inventory import gear, supplies
from greenhack_tui.table.checks import CRIT, CRIT_FAIL, DEFAULT_DC, Check, attempt, best, test
from greenhack_tui.table.table import Table

PICKS = "picks"


def locks_at_hand(table: Table) -> list[Square]:
    doors = table.level.layout.doors
    return [door.at for door in doors if door.state is DoorState.LOCKED and distance(door.at, table.leader.at) <= 1]


def forcing(table: Table) -> Check:
    return best(test(table, hero.id, Attribute.STRENGTH, DEFAULT_DC, "force") for hero in table.party)


def picking(table: Table) -> Check:
    return best(test(table, hero.id, Attribute.AGILITY, DEFAULT_DC, "pick-lock") for hero in table.party)


def force(table: Table, at: Square) -> None:
    """Tries to force a door.

    It is loud: there is a second encounter roll, and whatever is behind the door has heard.
    """
    check = forcing(table)
    rooms = [room.id for room in table.level.plan.rooms_off(at)]
    for band in table.level.bands.values():
        if band.lair in rooms and not band.alert:
            table.emit(BandAlerted(band.id), seen=False)
    _try(table, at, check, [tool.id for tool in check.tools])
    make_noise(table)


def pick(table: Table, at: Square) -> None:
    check, picks = picking(table), supplies.stock(table, PICKS)
    if picks[0][1] not in check.tools:
        supplies.wear(table, *picks[0])
    _try(table, at, check, [item.id for _, item in picks])


def _try(table: Table, at: Square, check: Check, tools: list[str]) -> None:
    """Rolls one try at a door.

    A natural 20 takes no time. A natural 1 breaks the tool, or makes a noise if there is none.
    """
    rolled = attempt(table, check)
    if rolled.success:
        table.emit(DoorUnlocked(at))
    if rolled.natural == CRIT_FAIL:
        carried = [item for hero in table.party for item in hero.pack if item.id in tools]
        if carried:
            gear.break_item(table, carried[0])
        else:
            roll_encounter(table)
    if rolled.natural != CRIT:
        pass_turn(table, "door")
