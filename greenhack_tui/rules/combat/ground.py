"""Which squares are burning or oiled, and which could be."""

from collections.abc import Iterable

from greenhack_tui.events.ground import FireWentOut
from greenhack_tui.events.play import Change
from greenhack_tui.model.grid import Square
from greenhack_tui.model.places import Tile
from greenhack_tui.table.caching import cached_despite
from greenhack_tui.table.table import Table

FLOUNDERING = "floundering"


@cached_despite(Change.SQUARES)
def burning(table: Table) -> frozenset[Square]:
    fight = table.state.fight
    return frozenset(fire.at for fire in fight.fires) if fight else frozenset()


def oiled(table: Table) -> frozenset[Square]:
    return table.level.layout.oil


def is_water(table: Table, square: Square) -> bool:
    return table.level.plan.tiles.get(square) in (Tile.WATER, Tile.SPRING)


def is_dry_floor(table: Table, square: Square) -> bool:
    """Whether oil or coals can lie on the square."""
    return square in table.level.layout.clear and not is_water(table, square)


def quench(table: Table, squares: Iterable[Square]) -> None:
    """Puts out any fire on the squares."""
    if out := burning(table).intersection(squares):
        table.emit(FireWentOut(tuple(sorted(out)), "quenched"))
