"""Squares that scenes open and shut."""

from greenhack_tui.events.scenes import WayOpened, WayShut
from greenhack_tui.rules.sight import is_visible, survey
from greenhack_tui.rules.whereabouts import occupied
from greenhack_tui.table.table import Table


def _is_open(table: Table, kind: str) -> bool | None:
    return table.state.story.opened.get(f"{table.state.site.id}/{kind}")


def set_ways(table: Table) -> None:
    """Opens and shuts this level's ways as scenes have left them. One that is stood in shuts once it is clear."""
    opening = [each for each in table.level.features if _is_open(table, each.kind)]
    shutting = [each for each in table.level.opened if _is_open(table, each.kind) is False]
    shutting = [each for each in shutting if each.at not in occupied(table)]
    for feature in opening:
        table.emit(WayOpened(feature.id, feature.kind), seen=is_visible(table, feature.at))
    for feature in shutting:
        table.emit(WayShut(feature, feature.kind), seen=is_visible(table, feature.at))
    if opening or shutting:
        survey(table)
