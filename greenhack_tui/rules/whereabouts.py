"""What sort of place the party is in, and which squares are taken."""

from collections.abc import Iterator

from greenhack_tui.events.play import Change
from greenhack_tui.model.grid import Square, least_distance
from greenhack_tui.model.terms import CreatureId, Situation
from greenhack_tui.table.caching import cached_despite
from greenhack_tui.table.table import Table


def on_map(table: Table) -> bool:
    """Whether the party stands on squares: in a dungeon, in the open or on a deck."""
    return table.state.phase is Situation.EXPLORING


def outdoors(table: Table) -> bool:
    return on_map(table) and bool(table.level.ground)


def underground(table: Table) -> bool:
    return on_map(table) and not table.level.ground


def is_drawn(table: Table) -> bool:
    """Whether this site's levels were written by hand, as an adventure's are."""
    return bool(table.content.floors_of(table.state.site))


def has_no_wanderers(table: Table) -> bool:
    """Whether the party is on a drawn level that has `wandering = false`."""
    floors = table.content.floors_of(table.state.site) if underground(table) else ()
    return bool(floors) and not floors[table.level.depth - 1].wandering


@cached_despite(Change.HP)
def occupied(table: Table) -> dict[Square, CreatureId]:
    """Who stands on each square. The fallen are left out."""
    monsters = map(table.level.monsters.__getitem__, _monsters_up(table))
    return {each.at: each.id for each in (*table.standing, *monsters)}


@cached_despite(Change.SQUARES)
def _monsters_up(table: Table) -> list[CreatureId]:
    return [each.id for each in table.level.monsters.values() if each.up]


@cached_despite(Change.HP)
def _party_squares(table: Table) -> tuple[Square, ...]:
    return tuple(each.at for each in table.party)


def from_the_party(table: Table, square: Square) -> int:
    """The distance to the nearest of the party, standing or not."""
    return least_distance(square, _party_squares(table))


def unoccupied(table: Table, near: Square) -> Iterator[Square]:
    """Yields free squares, nearest first by walking distance. A shut door's square is among them."""
    taken = occupied(table)
    return (square for square, _ in table.level.layout.flood(near) if square not in taken)
