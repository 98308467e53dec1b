"""What factions remember of the party."""

from greenhack_tui.events.encounters import StandingChanged
from greenhack_tui.model.places import Band
from greenhack_tui.table.table import Table

LONGEST_MEMORY = 3


def standing(table: Table, band: Band) -> int:
    """The party's standing with the band's faction, which is added to their reaction."""
    return table.state.standing.get(band.faction, 0)


def shift(table: Table, faction: str, by: int) -> None:
    """Moves the party's standing with a faction by so many steps, as far as it goes. Only the first is told."""
    step = 1 if by > 0 else -1
    for taken in range(abs(by)):
        if faction and abs(table.state.standing.get(faction, 0) + step) <= LONGEST_MEMORY:
            table.emit(StandingChanged(faction, "better" if by > 0 else "worse"), seen=taken == 0)


def please(table: Table, band: Band) -> None:
    shift(table, band.faction, 1)


def offend(table: Table, band: Band) -> None:
    """Lowers the party's standing with the band's faction, and raises it with that faction's rivals."""
    if not band.faction:
        return
    shift(table, band.faction, -1)
    state = table.state
    hearers = table.content.factions if state.campaign else table.content.themes[state.site.theme].factions
    for faction in hearers:
        if table.content.factions[faction].rival == band.faction:
            shift(table, faction, 1)
