"""What can be done about a band that has not noticed the party: go by, rob it, or fall on it."""

from greenhack_tui.events.encounters import BandLeft, MeetingEnded, Tried
from greenhack_tui.model.items import Item
from greenhack_tui.model.terms import Attribute, Side
from greenhack_tui.referee.combat import fights
from greenhack_tui.referee.dungeon import placing
from greenhack_tui.referee.encounters import meetings
from greenhack_tui.referee.encounters.meetings import band_met, speaker
from greenhack_tui.rules.inventory import hands_and_pack
from greenhack_tui.table.checks import CRIT, Check, advantage, attempt, best, disadvantage, passes, test, worst
from greenhack_tui.table.table import Table

_EACH_THEFT = 3


def unnoticed(table: Table) -> bool:
    return meetings.current(table).surprised == (Side.FOES,)


def _creeping(table: Table, why: str, harder: int = 0) -> list[Check]:
    """Each character's Test to move unnoticed: Agility against the band's Presence, and never less than 10."""
    species, checks = speaker(table), []
    dc = max(10, species.stat(species.presence)) + harder
    for each in table.party:
        also = [advantage("they are asleep")] if meetings.is_asleep(table) else []
        if each.pack.armor and hands_and_pack.is_metal(table, each.pack.armor):
            also.append(disadvantage("armor"))
        checks.append(test(table, each.id, Attribute.AGILITY, dc, why, tags=["sneak"], also=also))
    return checks


def sneaking(table: Table) -> Check:
    return worst(_creeping(table, "sneak"))


def stealing(table: Table) -> Check:
    return best(_creeping(table, "steal", _EACH_THEFT * (1 + band_met(table).tried.count("steal"))))


def stalking(table: Table) -> Check:
    return best(_creeping(table, "ambush"))


def _caught(table: Table, why: str) -> None:
    table.emit(Tried(band_met(table).id, why))
    fights.open_fight(table)


def sneak(table: Table) -> None:
    """Tries to sneak past the band. On a failure they see the party, and nothing worse."""
    band = band_met(table)
    if not passes(table, sneaking(table)):
        table.emit(Tried(band.id, "sneak"))
        return
    room = table.level.room(band.lair)
    beyond = placing.far_side(table, room) if room else None
    table.emit(MeetingEnded("sneaked", band.id))
    if room and beyond:
        placing.leave_by(table, room, beyond)
    else:
        table.emit(BandLeft(band.id, satisfied=False), seen=False)


def steal(table: Table, item: Item) -> None:
    """Tries to steal an item from the hoard. Each theft makes the next harder, unless made on a natural 20."""
    rolled = attempt(table, stealing(table))
    if not rolled.success:
        _caught(table, "steal")
        return
    if rolled.natural != CRIT:
        table.emit(Tried(band_met(table).id, "steal", quiet=True))
    meetings.hand_out(table, item)


def ambush(table: Table) -> None:
    if passes(table, stalking(table)):
        fights.open_fight(table, ambush=True)
    else:
        _caught(table, "ambush")
