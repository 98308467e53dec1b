"""Picks the places that the party is told of, in towns and by those whom it meets."""

from greenhack_tui.model.hexes import hexes_apart
from greenhack_tui.model.world import Place, Sort
from greenhack_tui.referee.campaign import charting, leads
from greenhack_tui.table.table import Table

LEADS = 3
"""Gossip in a town brings the party's leads up to this many."""
ROUND_OF_DRINKS = 5


def _unheard_of(table: Table) -> list[Place]:
    """The mildest and nearest places with treasure first, dungeons before lairs; then the rest."""
    coast = table.state.coast

    def rank(place: Place) -> float:
        lesser = 0 if place.sort is Sort.DUNGEON else 0.4
        grade = place.site.grade + lesser if place.site else 3.5
        return grade + hexes_apart(coast.at, place.at) / 8

    return sorted((place for place in coast.world.places if place.id not in coast.known), key=rank)


def next_rumour(table: Table) -> Place | None:
    return next(iter(_unheard_of(table)), None)


def hear_rumour(table: Table) -> None:
    if place := next_rumour(table):
        charting.learn(table, place, "rumoured")


def gossip(table: Table) -> None:
    """Tells the party of new places when it is short of leads.

    Places that the party has been driven out of, or cannot sail to, do not count toward its leads.
    """
    coast = table.state.coast

    def counts(place: Place) -> bool:
        return leads.is_lead(table, place) and place.id not in coast.visits and leads.within_reach(table, place)

    short = max(0, LEADS - sum(map(counts, leads.known(table))))
    for place in sorted(_unheard_of(table), key=lambda place: not counts(place))[:short]:
        charting.learn(table, place, "rumoured")
