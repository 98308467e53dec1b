"""What factions remember of the party."""

from greenhack_tui.events.dungeon import Noted
from greenhack_tui.events.encounters import StandingChanged
from greenhack_tui.model.places import Band
from greenhack_tui.table.table import Table

LONGEST_MEMORY = 3


def standing(table: Table, band: Band) -> int:
    """The party's standing with the band's faction, which is added to their reaction."""
    return table.state.standing.get(band.faction, 0)


def shift(table: Table, faction: str, by: int, *, told: bool = True) -> None:
    """Moves the party's standing with a faction by so many steps, as far as it goes. Only the first is told."""
    step = 1 if by > 0 else -1
    for taken in range(abs(by)):
        if faction and abs(table.state.standing.get(faction, 0) + step) <= LONGEST_MEMORY:
            table.emit(StandingChanged(faction, "better" if by > 0 else "worse"), seen=told and taken == 0)


def please(table: Table, band: Band) -> None:
    shift(table, band.faction, 1)


def _in_sight(table: Table) -> set[str]:
    """Returns the factions that the party has before it: those of this dungeon, and those that hold towns."""
    state, content = table.state, table.content
    here = content.themes[state.site.theme].factions if state.site.theme else ()
    towns = state.coast.world.towns.values() if state.campaign else ()
    return {*here, *(content.markets[town.kind].faction for town in towns)}


def offend(table: Table, band: Band) -> None:
    """Lowers the party's standing with the band's faction, and raises it with that faction's rivals."""
    if not band.faction:
        return
    shift(table, band.faction, -1)
    state = table.state
    hearers = table.content.factions if state.campaign else table.content.themes[state.site.theme].factions
    rivals = [faction for faction in hearers if table.content.factions[faction].rival == band.faction]
    named = _in_sight(table)
    word_spreads = any(each not in named and state.standing.get(each, 0) < LONGEST_MEMORY for each in rivals)
    for faction in rivals:
        shift(table, faction, 1, told=faction in named)
    if word_spreads:
        table.emit(Noted("enemies-pleased"))
