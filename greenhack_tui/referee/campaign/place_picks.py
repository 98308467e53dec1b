"""The places that each word after `place:` in a scene's role may stand for, best first."""

from collections.abc import Callable, Mapping

from greenhack_tui.model.hexes import hexes_apart
from greenhack_tui.model.world import Place
from greenhack_tui.referee.campaign import dungeon_news, leads
from greenhack_tui.rules.campaign import plots
from greenhack_tui.table.table import Table


def _nearest_first(table: Table, places: list[Place]) -> list[Place]:
    at = table.state.coast.at
    return sorted(places, key=lambda each: (not leads.within_reach(table, each), hexes_apart(at, each.at)))


def _unentered(table: Table) -> list[Place]:
    coast = table.state.coast
    found = [each for each in dungeon_news.dungeons(table) if each.id not in coast.visits and each.at != coast.at]
    return _nearest_first(table, found)


def _unknown(table: Table) -> list[Place]:
    """Lists the dungeons, lairs and wrecks that have not been heard of; and after them, those not entered."""
    coast = table.state.coast
    found = [
        each
        for each in plots.ordinary_places(table)
        if each.site and each.id not in coast.visits and each.at != coast.at
    ]
    return sorted(_nearest_first(table, found), key=lambda each: each.id in coast.known)


def _mastered(table: Table) -> list[Place]:
    found = [each for each in _unentered(table) if each.site and each.site.master]
    return [each for each in found if not dungeon_news.known_of(table, each)]


def _neglected(table: Table) -> list[Place]:
    """Lists the dungeons that could be plundered and that the party could get to, those longest known first."""
    coast = table.state.coast
    promised = {job.place for job in coast.jobs}
    found = [
        each
        for each in _unentered(table)
        if each.id not in promised and leads.within_reach(table, each) and dungeon_news.haul(table, each)
    ]
    return sorted(found, key=lambda each: coast.known.index(each.id) if each.id in coast.known else len(coast.known))


PICKS: Mapping[str, Callable[[Table], list[Place]]] = {
    "any": lambda table: _nearest_first(table, plots.ordinary_places(table)),
    "dungeon": _unentered,
    "unknown": _unknown,
    "mastered": _mastered,
    "neglected": _neglected,
}
"""The words that may follow `place:`, besides a place's own id."""
