"""Getting off a square that a telegraph has marked or that is on fire, on one's own turn or on a friend's order."""

from itertools import takewhile

from greenhack_tui.events.combat import Displaced, TrickPlayed
from greenhack_tui.events.play import Change
from greenhack_tui.model.grid import Path, Square
from greenhack_tui.model.terms import CreatureId
from greenhack_tui.rules.combat import ground, movement, reactions, telegraphs
from greenhack_tui.rules.sight import survey
from greenhack_tui.rules.whereabouts import occupied
from greenhack_tui.table.caching import cached_despite, until_next_event
from greenhack_tui.table.checks import passes
from greenhack_tui.table.table import Table

ORDERED_STEP = 3
"""The most squares that a friend moves on an order."""


@until_next_event
def unsafe(table: Table) -> frozenset[Square]:
    """Returns the squares that are marked or burning."""
    return frozenset(telegraphs.marked(table)).union(ground.burning(table))


def is_in_harms_way(table: Table, who: CreatureId) -> bool:
    return table.creature(who).at in unsafe(table)


def is_anything_urgent(table: Table) -> bool:
    """Whether a foe has committed to a telegraph, or anyone is standing in fire."""
    burning = ground.burning(table)
    return bool(telegraphs.commitments(table)) or any(each.at in burning for each in (*table.party, *table.foes))


@cached_despite(Change.HP)
def _foes_reach(table: Table) -> frozenset[Square]:
    return frozenset[Square]().union(*(table.level.layout.reached_from(foe.at) for foe in table.foes))


def is_beside_a_foe(table: Table, square: Square) -> bool:
    return square in _foes_reach(table)


def way_clear(table: Table, who: CreatureId, most: int, *, out_of_reach: bool = False) -> Path | None:
    """Finds the best path of at most `most` squares to a safe square, which may have to be `out_of_reach` of foes.

    The best crosses no fire, needs no Test, neither enters nor leaves the melee, and is shortest.
    """
    if not movement.can_move(table, who):
        return None
    flood, shunned = movement.ways(table, who), unsafe(table).union(occupied(table))
    flames, beset = ground.burning(table), bool(table.in_reach(who))

    def drawbacks(path: Path) -> tuple[bool, bool, bool]:
        tested = movement.breaking_away(table, who, path, afresh=True) is not None
        return any(square in flames for square in path), tested, is_beside_a_foe(table, path[-1]) != beset

    near = (square for square, _ in takewhile(lambda reached: reached[1] <= most, flood))
    stops = [at for at in near if at not in shunned and not (out_of_reach and is_beside_a_foe(table, at))]
    paths = (flood.path(square) for square in stops)
    return min((path for path in paths if table.level.layout.clear.issuperset(path)), key=drawbacks, default=None)


def move_on_order(table: Table, who: CreatureId, path: Path) -> None:
    """Moves a character out of their turn. Leaving a foe's reach takes the usual Test."""
    table.emit(TrickPlayed(who, "moves-on-order"))
    if (check := movement.breaking_away(table, who, path, afresh=True)) and not passes(table, check):
        return
    before = {foe.id for foe in table.in_reach(who)}
    table.emit(Displaced(who, path[-1], "ordered"))
    survey(table)
    movement.tread(table, who)
    if table.creature(who).up:
        guards = [foe.id for foe in table.in_reach(who) if foe.id not in before]
        table.push(*reactions.to_approach(table, guards, who))
