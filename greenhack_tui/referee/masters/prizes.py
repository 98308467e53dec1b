"""The prize changing hands."""

from greenhack_tui.events.encounters import BandAlerted, HoardTaken, MeetingEnded, MoodSet
from greenhack_tui.events.masters import PrizeMoved, PrizeTaken
from greenhack_tui.model.items import Item
from greenhack_tui.model.places import Lying
from greenhack_tui.model.terms import Mood
from greenhack_tui.referee.dungeon import placing
from greenhack_tui.referee.encounters import meetings
from greenhack_tui.referee.masters.flags import set_flag
from greenhack_tui.rules import masters
from greenhack_tui.rules.dungeon import alarm
from greenhack_tui.table.table import Table


def note_prize(table: Table, item: Item, why: str) -> None:
    set_flag(table, masters.PRIZE_TAKEN)
    table.emit(PrizeTaken(item, why))
    alarm.change(table, table.content.alarm.prize, "prize")


def rest_of_the_hoard(table: Table) -> list[Item]:
    """Lists the treasure in the master's lair, but for the prize and for what is hidden."""
    band, prize = masters.their_band(table), masters.prize_lying(table)
    room = table.level.room(band.lair) if band else None
    lying = (each for each in table.level.floor if room and each.at in room.squares and each is not prize)
    return [each.item for each in lying if each.item.worth and not each.hidden]


def _hand_over(table: Table, prize: Lying, why: str) -> None:
    table.emit(PrizeMoved(prize.item.id, table.leader.at), seen=False)
    note_prize(table, prize.item, why)
    meetings.hand_out(table, prize.item)


def give(table: Table) -> None:
    """Gives the party the prize, and the master the rest of the treasure to go off with."""
    master, prize, kept = masters.in_person(table), masters.prize_lying(table), rest_of_the_hoard(table)
    if master and kept:
        table.emit(HoardTaken(master.id, tuple(kept)))
    if prize:
        _hand_over(table, prize, "given")


def steal(table: Table) -> None:
    """Puts the party outside the master's lair with the prize. The master stays, hostile and on guard."""
    band, prize = masters.their_band(table), masters.prize_lying(table)
    if not (band and prize):
        return
    if table.state.meeting and not table.state.fight and (room := table.level.room(band.lair)):
        table.emit(MeetingEnded("robbed", band.id))
        placing.withdraw_from(table, room, table.leader.at)
    table.emit(BandAlerted(band.id), seen=False)
    table.emit(MoodSet(band.id, Mood.HOSTILE), seen=False)
    _hand_over(table, prize, "stolen")
