"""Advice on meeting a band."""

from collections.abc import Iterator

from greenhack_tui.actions.advice import memory
from greenhack_tui.actions.advice.outlook import is_deadly, is_last_chance
from greenhack_tui.actions.advice.picking import GOOD_ODDS, first, legal
from greenhack_tui.actions.offer import Offer
from greenhack_tui.actions.registry import SINGLE
from greenhack_tui.model.places import Tile
from greenhack_tui.model.terms import Mood, Situation
from greenhack_tui.referee.dungeon import auto_explore
from greenhack_tui.referee.encounters import meetings
from greenhack_tui.table.table import Table


def advice(table: Table) -> Iterator[Offer]:
    """Ranks a meeting's offers. What commits the party to nothing comes first, since a stray Enter takes it."""
    deadly, cornered = is_deadly(table, meetings.band_met(table)), _is_cornered(table)
    kinds = [offer.kind for offer in legal(table, "succour") if not (deadly and offer.chance)]
    if not meetings.forfeit(table):
        kinds.append("pass")
    kinds.append("size-up")
    kinds += [offer.kind for offer in legal(table, "gift") if not offer.warning]
    if deadly:
        kinds += _ways_out(table, cornered=cornered)
    if any(offer.likelihood < GOOD_ODDS for offer in first(legal(table, "steal"))):
        kinds.append("back-off")
    kinds += ["steal", "ambush", "sneak"]
    if meetings.band_met(table).mood not in (Mood.HOSTILE, Mood.UNFRIENDLY):
        kinds += ["hail", "ask", "pay", "back-off", "pass"]
    kinds += SINGLE[Situation.MEETING]
    if cornered:
        kinds = [*(kind for kind in kinds if kind != "back-off"), "back-off"]
    return legal(table, *dict.fromkeys(kinds))


def _ways_out(table: Table, *, cornered: bool) -> list[str]:
    """Lists the kinds of offer that may spare the party a fight, the least likely to start one first."""
    kinds = ["pass", "pay", "sneak", "lie", "threaten"] if cornered else ["back-off", "pass", "pay", "lie", "threaten"]
    odds = {offer.kind: offer.likelihood for offer in legal(table, *kinds)}
    return sorted(odds, key=lambda kind: -odds[kind])


def _is_cornered(table: Table) -> bool:
    """Whether the party has retreated from this lair today, and has come back because it has no other course."""
    band = meetings.band_met(table)
    if band.lair is None or not memory.retreats(table, band.id):
        return False
    if not is_deadly(table, band):
        return True
    return table.state.march.homeward or is_last_chance(table) or not auto_explore.knows_the_way(table, Tile.STAIRS_UP)
