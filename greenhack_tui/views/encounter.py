"""The band that is being met, as far as the party knows it."""

from greenhack_tui.model.items import COPPER_A_SILVER
from greenhack_tui.model.terms import (
    Mood,
    Side,
)
from greenhack_tui.model.values import Value
from greenhack_tui.referee.encounters import meetings, parley
from greenhack_tui.table.table import Table
from greenhack_tui.views.pipe_fields import NotPiped
from greenhack_tui.views.wording import counted


class Encounter(Value):
    id: str
    band: str
    mood: Mood | None
    surprised: tuple[Side, ...]
    patience: int
    """How many more things they will listen to."""
    hoard: int
    """What they guard, in silver."""
    stronghold: bool
    faction: str
    wants: str
    """Empty until it is known, as is what it fears."""
    fears: str
    want_id: NotPiped[str] = ""


def encounter(table: Table) -> Encounter | None:
    meeting, content = table.state.meeting, table.content
    if not meeting:
        return None
    band = meetings.band_met(table)
    return Encounter(
        band.id,
        counted(table, table.foes),
        band.mood,
        meeting.surprised,
        max(0, parley.patience(table)),
        sum(item.worth for item in meetings.hoard(table)) // COPPER_A_SILVER,
        band.stronghold,
        content.factions[band.faction].name if band.faction else "",
        content.wants[band.wants].text if band.understood and band.wants else "",
        content.fears[band.fears].text if band.understood and band.fears else "",
        want_id=band.wants if band.understood else "",
    )
