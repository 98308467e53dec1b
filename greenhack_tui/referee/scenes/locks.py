"""Opens and shuts the locks, and other features that bar a square, as scenes have left them."""

from greenhack_tui.events.scenes import WayOpened, WayShut
from greenhack_tui.referee.dungeon import placing
from greenhack_tui.rules.sight import is_visible, survey
from greenhack_tui.rules.whereabouts import occupied
from greenhack_tui.table.table import Table


def _is_open(table: Table, kind: str) -> bool | None:
    return table.state.story.opened.get(f"{table.state.site.id}/{kind}")


def _reunite(table: Table) -> None:
    """Brings over any of the party whom a shut way has cut off from the leader."""
    reached = {square for square, _ in table.level.layout.flood(table.leader.at)}
    if any(each.at not in reached for each in table.party):
        placing.gather(table, table.leader.at)


def set_ways(table: Table) -> bool:
    """Opens and shuts this level's ways as scenes have left them. Returns whether any has changed.

    One that is stood in shuts once it is clear, and none shuts until a meeting or a fight is over.
    """
    opening = [each for each in table.level.features if _is_open(table, each.kind)]
    shutting = [each for each in table.level.opened if _is_open(table, each.kind) is False]
    shutting = [each for each in shutting if each.at not in {*occupied(table), *(one.at for one in table.party)}]
    if table.foes:
        shutting = []
    for feature in opening:
        table.emit(WayOpened(feature.id, feature.kind), seen=is_visible(table, feature.at))
    for feature in shutting:
        table.emit(WayShut(feature, feature.kind), seen=is_visible(table, feature.at))
    if shutting:
        _reunite(table)
    if opening or shutting:
        survey(table)
    return bool(opening or shutting)
