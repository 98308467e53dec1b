"""Dungeon Turns, and the rolls that each one brings."""

from greenhack_tui.events.dungeon import GrewWeary, Hurried, RestFellDue, TurnPassed, TurnRecorded, WearinessLifted
from greenhack_tui.events.encounters import CompanyDrawn
from greenhack_tui.model.dice import D6
from greenhack_tui.model.terms import TURNS_AN_HOUR
from greenhack_tui.model.turn_dice import TurnDice
from greenhack_tui.rules.dungeon import alarm, light
from greenhack_tui.rules.sight import flames
from greenhack_tui.rules.whereabouts import has_no_wanderers
from greenhack_tui.table.table import Table

ROOMS_IN_HASTE = 4
RESTS_TO_RECOVER = 2
QUIET_ROLL = 2


def roll_encounter(table: Table) -> None:
    """Rolls for an encounter.

    Whatever it brings comes once any fight under way is over. In the open, it is rolled by the watch instead.
    """
    if table.level.ground or (has_no_wanderers(table) and not table.level.roster):
        return
    if not table.roll_for(D6, QUIET_ROLL, "encounter"):
        table.emit(CompanyDrawn(), seen=False)


def make_noise(table: Table) -> None:
    """Raises the alarm, and rolls for an encounter."""
    alarm.change(table, table.content.alarm.noise, "noise")
    roll_encounter(table)


def push_on(table: Table) -> None:
    march = table.state.march
    if march.rest_due and not march.weary:
        table.emit(GrewWeary())


def finish_repacking(table: Table) -> None:
    if table.state.march.repacking:
        _pass(table, "repack")


def pass_turn(table: Table, why: str, *, safe: bool = False) -> None:
    """Passes a Dungeon Turn. Packs can be reordered during a rest; otherwise that takes a Turn of its own first."""
    if why != "rest":
        finish_repacking(table)
    _pass(table, why, safe=safe)


def _pass(table: Table, why: str, *, safe: bool = False) -> None:
    if why != "rest":
        push_on(table)
    light.tend(table)
    table.emit(TurnPassed(why))
    if why in ("rest", "search"):
        alarm.change(table, table.content.alarm.rest if why == "rest" else table.content.alarm.search, why)
    lights, mark = light.burn(table), len(table.events)
    if not safe:
        roll_encounter(table)
    burning = tuple(item.id for who, item, _ in flames(table) if who and not item.guttering)
    table.emit(TurnRecorded(TurnDice(why, lights, light.die_since(table, mark)), burning), seen=False)
    march = table.state.march
    if march.weary and march.rests_in_a_row >= RESTS_TO_RECOVER:
        table.emit(WearinessLifted())
    if march.turns_since_rest >= TURNS_AN_HOUR and not march.rest_due:
        table.emit(RestFellDue())


def hurry(table: Table, quarters: int) -> None:
    for _ in range(quarters):
        table.emit(Hurried())
        if table.state.march.quarters >= ROOMS_IN_HASTE:
            pass_turn(table, "walk")
