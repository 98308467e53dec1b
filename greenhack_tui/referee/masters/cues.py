"""Watches events for the master's rumours, the taking of the prize, and the ticks of the twist's clock."""

from collections.abc import Iterable

from greenhack_tui.events.combat import FightEnded
from greenhack_tui.events.dungeon import LevelDug, LevelEntered, RoomEntered, TurnPassed
from greenhack_tui.events.encounters import MeetingEnded, StandingChanged
from greenhack_tui.events.inventory import ItemTaken
from greenhack_tui.events.masters import MasterHeardOf
from greenhack_tui.events.play import Event
from greenhack_tui.referee.masters import prizes, rumours, twist_clock, upheavals
from greenhack_tui.rules import masters
from greenhack_tui.rules.scenes.needs import flag_count
from greenhack_tui.rules.whereabouts import underground
from greenhack_tui.table.table import Table

_CUES = (LevelDug, LevelEntered, RoomEntered, TurnPassed, FightEnded, MeetingEnded, StandingChanged, ItemTaken)


def _arrive(table: Table, depth: int) -> None:
    if depth == 1 and (master := masters.master(table)):
        table.emit(MasterHeardOf(master.person, master.text))
    if depth == 1 and (twist := masters.twist(table)):
        twist_clock.schedule(table, twist.opening)
    if depth > 1 or len(table.state.site.tiers) == 1:
        rumours.tell_next(table, "stairs")


def _follow_the_master(table: Table, event: Event) -> None:
    match event:
        case LevelDug(level=level):
            _arrive(table, level.depth)
        case LevelEntered():
            upheavals.bring_back_guards(table)
        case FightEnded() | MeetingEnded():
            rumours.after_a_band(table, event)
        case ItemTaken(item=item) if (master := masters.master(table)) and item.kind == master.prize:
            if not flag_count(table, masters.PRIZE_TAKEN):
                prizes.note_prize(table, item, "seized")


def take_note(table: Table, events: Iterable[Event]) -> None:
    """Responds to new events, in a dungeon that has a master or a twist."""
    site = table.state.site
    if not ((site.master or site.twist) and table.heroes and underground(table)):
        return
    for event in (each for each in events if type(each) in _CUES):
        _follow_the_master(table, event)
        if twist := masters.twist(table):
            twist_clock.run(table, twist, event)
