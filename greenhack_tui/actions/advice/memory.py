"""What the advice remembers: recent setbacks, and whether the party is on its way to the surface."""

from greenhack_tui.actions.offer import Offer
from greenhack_tui.events.advice import DAYS_REMEMBERED, HomewardSet, SetbackNoted
from greenhack_tui.events.combat import FightEnded
from greenhack_tui.events.encounters import MeetingEnded
from greenhack_tui.model.sites import SiteId
from greenhack_tui.model.state import Setback
from greenhack_tui.model.terms import BandId, Situation
from greenhack_tui.rules.sight import room_here
from greenhack_tui.rules.whereabouts import on_map
from greenhack_tui.table.table import Table

_RETREAT = "retreat"
_REPEATABLE = ("search", "pick", "force", "approach", "return", "tidy")
"""Kinds of offer that can come to nothing and be taken again at once."""
_CHANGES_OF_MIND = ("explore", "down", "enter", "return", "search", "travel", "bivouac")
"""Kinds of offer that end a walk to the surface."""


def _setback(table: Table, what: str, subject: str) -> Setback:
    state = table.state
    return Setback(state.day, state.site.id, state.place, what, subject)


def _try_at(table: Table, offer: Offer) -> Setback:
    room = room_here(table)
    return _setback(table, offer.id, str(room.id) if room else "")


def tries(table: Table, offer: Offer) -> int:
    """Counts how often the party has taken this offer today, in the room where it stands."""
    return table.state.setbacks.count(_try_at(table, offer))


def retreats(table: Table, band: BandId) -> int:
    """Counts how often the party has backed off or run from a band today."""
    return table.state.setbacks.count(_setback(table, _RETREAT, band))


def is_driven_from(table: Table, site: SiteId) -> bool:
    """Whether the party has lately retreated from the same band at a site on two different days."""
    state = table.state
    days = {
        (each.subject, each.day)
        for each in state.setbacks
        if each.site == site and each.what == _RETREAT and state.day - each.day < DAYS_REMEMBERED
    }
    return len(days) > len({band for band, _ in days})


def remember(before: Table, after: Table, offer: Offer) -> None:
    """Records on `after` what the advice must know of an offer that has just been taken."""
    if before.state.situation is Situation.EXPLORING and offer.kind in _REPEATABLE:
        after.emit(SetbackNoted(_try_at(before, offer)), seen=False)
    for event, _ in list(after.events):
        if (type(event) is MeetingEnded or type(event) is FightEnded) and event.why in (
            "backed-off",
            "ran",
            "shut-out",
        ):
            after.emit(SetbackNoted(_setback(before, _RETREAT, event.band)), seen=False)
    homeward = after.state.march.homeward or offer.kind == "home"
    if offer.kind in _CHANGES_OF_MIND or not on_map(after):
        homeward = False
    if homeward != after.state.march.homeward:
        after.emit(HomewardSet(homeward), seen=False)
