"""Runs the clock of a dungeon's twist, and schedules its scenes."""

from collections.abc import Iterator

from greenhack_tui.events.combat import FightEnded
from greenhack_tui.events.dungeon import LevelDug, LevelEntered, RoomEntered, TurnPassed
from greenhack_tui.events.encounters import StandingChanged
from greenhack_tui.events.inventory import ItemTaken
from greenhack_tui.events.play import Event
from greenhack_tui.events.scenes import SceneScheduled
from greenhack_tui.model.content.masters import Tick, Twist
from greenhack_tui.model.story import Due
from greenhack_tui.referee.masters.flags import set_flag
from greenhack_tui.rules import masters
from greenhack_tui.rules.dungeon import rest
from greenhack_tui.rules.scenes.needs import flag_count, hold
from greenhack_tui.rules.whereabouts import underground
from greenhack_tui.table.table import Table

_GETTING_ON = ("explore", "walk")
"""The Turns that do not count as lingering."""


def schedule(table: Table, scene: str) -> None:
    if all(each.scene != scene for each in table.state.story.due):
        table.emit(SceneScheduled(Due(scene, table.state.clock, waits=False)), seen=False)


def _ticks(table: Table, event: Event) -> Iterator[Tick]:
    match event:
        case TurnPassed(why=why):
            yield Tick.TURN
            if why not in _GETTING_ON:
                yield Tick.LINGER
        case RoomEntered():
            yield Tick.ROOM
            if rest.at_spring(table):
                yield Tick.SPRING
        case FightEnded():
            yield Tick.FIGHT
        case ItemTaken(item=item) if item.value:
            yield Tick.TREASURE
        case StandingChanged(why="worse", faction=faction) if faction in masters.sides(table):
            yield Tick.OFFENCE
        case LevelDug():
            yield Tick.NEW_LEVEL
        case LevelEntered(why="descended"):
            yield Tick.SURFACE


def broken_by_offending(table: Table, faction: str) -> Twist | None:
    """Returns the dungeon's twist, if a loss of standing with the faction would bring on its scene."""
    twist = masters.twist(table) if underground(table) else None
    if not twist or Tick.OFFENCE not in twist.counts or faction not in masters.sides(table):
        return None
    would_fill = flag_count(table, masters.TWIST_CLOCK) + 1 == twist.every
    return twist if would_fill and hold(table, table.content.scenes[twist.scene].when) else None


def run(table: Table, twist: Twist, event: Event) -> None:
    """Advances or resets the clock for one event, and schedules the twist's scene when it fills."""
    count, ticks = flag_count(table, masters.TWIST_CLOCK), set(_ticks(table, event))
    if ticks.intersection(twist.resets):
        set_flag(table, masters.TWIST_CLOCK, 0)
    elif ticks.intersection(twist.counts) and not (twist.waits and count >= twist.every):
        is_full = count + 1 >= twist.every
        set_flag(table, masters.TWIST_CLOCK, 0 if is_full and not twist.waits else count + 1)
        if is_full:
            schedule(table, twist.scene)
