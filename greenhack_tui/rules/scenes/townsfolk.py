"""The people of the coast: who lives where, and who is a friend or an enemy."""

from collections.abc import Callable, Mapping

from greenhack_tui.model.content import COAST
from greenhack_tui.model.content.scenes import ROAD, SEA
from greenhack_tui.table.table import Table

FRIENDLY, HOSTILE = 2, -2
"""The regard at which a person is a friend, and an enemy."""


def about(table: Table) -> list[str]:
    """Lists the people who have a home on the coast, and are not dead, gone or in the party."""
    if not table.state.campaign:
        return []
    people, fates = table.content.within(table.content.people, COAST), table.state.story.fates
    return [key for key, each in people.items() if each.home and key not in fates]


def regard(table: Table, person: str) -> int:
    return table.state.story.regard.get(person, 0)


def is_local(table: Table, person: str) -> bool:
    """Whether a person lives in this town; or outside one, travels the road or the sea that the party is on."""
    coast = table.state.coast
    return table.content.people[person].home == (coast.town.kind if coast.town else SEA if coast.at_sea else ROAD)


ROLES: Mapping[str, Callable[[Table, str], bool]] = {
    "local": is_local,
    "friend": lambda table, person: regard(table, person) >= FRIENDLY,
    "enemy": lambda table, person: regard(table, person) <= HOSTILE,
}
"""The words that cast whichever of the coast's people fits."""
