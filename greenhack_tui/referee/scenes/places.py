"""Casts the coast's places in a scene's roles."""

from greenhack_tui.model.world import Place
from greenhack_tui.table.table import Table

_MARK = "place/"
"""In a cast, it tells a place's id from a hero's or a person's."""


def player(table: Table, word: str, taken: list[str]) -> str | None:
    if not (coast := table.state.campaign):
        return None
    from greenhack_tui.referee.campaign.place_picks import PICKS

    among = PICKS[word](table) if word in PICKS else [each for each in coast.world.places if each.id == word]
    return next((_MARK + each.id for each in among if _MARK + each.id not in taken), None)


def played_by(table: Table, who: str) -> Place | None:
    """Returns the place that a member of a cast is, if it is one."""
    return table.state.coast.world.place[who.removeprefix(_MARK)] if who.startswith(_MARK) else None
