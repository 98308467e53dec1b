"""Offers to take one of the ways on, where their clues differ."""

from fractions import Fraction
from functools import partial

from greenhack_tui.actions.cost import Cost
from greenhack_tui.actions.offer import Offer, Offers
from greenhack_tui.model.grid import DIRECTIONS, heading
from greenhack_tui.model.words import listed, plural
from greenhack_tui.referee.dungeon import auto_explore, walking, ways
from greenhack_tui.rules.dungeon import clues, directions
from greenhack_tui.rules.sight import room_here
from greenhack_tui.table.table import Table

_COMPASS = {by: name for name, by in DIRECTIONS.items()}


def _where(table: Table, way: ways.Way) -> str:
    room = room_here(table)
    side = _COMPASS.get(heading(room.middle if room else table.leader.at, way.at), "ahead").capitalize()
    return f"{side}, {plural(way.rooms_back, 'room')} back" if way.rooms_back else side


def leading_to(table: Table, way: ways.Way) -> str:
    """Returns a clause that says where directions take this way, or "" if none do."""
    goals = directions.reached_by(table, way.room)
    return f", toward {listed(goals)}" if goals else ""


def at_a_fork(table: Table) -> Offers:
    """Yields an offer for each way, best first. They are of the kind `explore`, with their signs as `cautions`."""
    for each in ways.fork(table):
        yield Offer(
            f"explore {each.letter.lower()}",
            f"{each.letter}) {_where(table, each)}{leading_to(table, each)}: {clues.in_words(table, each.clue)}",
            partial(auto_explore.explore, table, each),
            Cost(turns=1 + Fraction(each.rooms_back * walking.quarters_a_room(table), 4)),
            variant="way",
            cautions=each.clue.signs,
        )
