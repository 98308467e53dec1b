"""The lairs that the party knows of, and the ground that its walks keep off."""

from collections.abc import Iterator

from greenhack_tui.events.play import Change
from greenhack_tui.model.grid import Square
from greenhack_tui.model.places import Band, Level, Room
from greenhack_tui.table.caching import cached_despite
from greenhack_tui.table.table import Table


@cached_despite(Change.SQUARES)
def known_lairs(table: Table) -> list[tuple[Band, Room]]:
    """Rooms where the party has met or heard something that is still there."""
    return _known_lairs(table.level)


def _known_lairs(level: Level) -> list[tuple[Band, Room]]:
    return [
        (band, room)
        for band in level.bands.values()
        if (band.mood or band.heard) and (room := level.room(band.lair)) and level.holds_out(band.id)
    ]


def shunned(level: Level, *, wary: bool, over_traps: bool = False) -> frozenset[Square]:
    """The squares to avoid: barred doors; known traps, unless `over_traps`; and if `wary`, known lairs."""
    lairs = [room.squares for _, room in _known_lairs(level)] if wary else []
    return level.layout.barred.union((trap.at for trap in level.traps if trap.found and not over_traps), *lairs)


def detours(level: Level) -> Iterator[frozenset[Square]]:
    """Yields the squares to avoid on each try at a route: known traps are given up first, and known lairs last."""
    for wary in (True, False) if _known_lairs(level) else (True,):
        for over_traps in (False, True) if any(trap.found for trap in level.traps) else (False,):
            yield shunned(level, wary=wary, over_traps=over_traps)
