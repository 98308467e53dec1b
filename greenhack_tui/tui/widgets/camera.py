"""Which part of the level the map shows."""

from functools import lru_cache

from textual.geometry import Region

from greenhack_tui.front import tactics
from greenhack_tui.model.creatures import Standing
from greenhack_tui.model.grid import Square
from greenhack_tui.views.chart import UNKNOWN
from greenhack_tui.views.view import View

_MARGIN = 5, 3
"""How near the edge the party gets before the camera jumps."""
_DRIFT = 4
"""How far off centre what is known may grow before the camera jumps."""


@lru_cache(maxsize=4)
def known_bounds(rows: tuple[str, ...]) -> Region:
    """Returns the smallest region that holds all that is on the map."""
    drawn = [(y, row) for y, row in enumerate(rows) if row.strip(UNKNOWN)]
    if not drawn:
        return Region(0, 0, 1, 1)
    left = min(len(row) - len(row.lstrip(UNKNOWN)) for _, row in drawn)
    right = max(len(row.rstrip(UNKNOWN)) for _, row in drawn)
    return Region.from_corners(left, drawn[0][0], right, drawn[-1][0] + 1)


def _bounds(squares: list[Square]) -> list[tuple[int, int]]:
    """Returns the least and the greatest place on each axis."""
    return [(min(places), max(places)) for places in zip(*squares, strict=True)]


def _holding(start: int, size: int, first: int, last: int) -> int:
    """Shifts a window on one axis to hold two places, with a square to spare, if they fit."""
    for spare in (1, 0):
        least, most = last + spare + 1 - size, first - spare
        if least <= most:
            return max(least, min(start, most))
    return start


def _musts(view: View, focus: Square) -> list[list[Square]]:
    """Returns ever larger groups of squares to keep in the window. The largest that fits is kept."""
    if not view.round and not view.meeting:
        return [[focus]]
    party = [focus, *(hero.at for hero in view.party if hero.standing is not Standing.AWAY)]
    fighters = [*party, *(foe.at for foe in view.foes)]
    return [[focus], party, fighters, [*fighters, *tactics.marks(view)]]


class Camera:
    """It moves in jumps, as scrolling would repaint the whole map at every step."""

    def __init__(self) -> None:
        self.window = Region()
        """In squares."""
        self._level: tuple[str, int] | None = None

    def follow(self, view: View, focus: Square, size: Square) -> None:
        level = view.dungeon, view.depth
        fresh = level != self._level or size != self.window.size
        known, musts, corner = known_bounds(view.chart.rows), [*map(_bounds, _musts(view, focus))], []
        for axis in (0, 1):
            start, room, low, extent = self.window[axis], size[axis], known[axis], known.size[axis]
            margin = min(_MARGIN[axis], (room - 1) // 2)
            if extent <= room:
                centred = low + (extent - room) // 2
                if fresh or abs(start - centred) > _DRIFT or not low + extent - room <= start <= low:
                    start = centred
            elif fresh or not margin <= focus[axis] - start < room - margin:
                unknown = 0 if view.ground else margin
                start = max(low - unknown, min(focus[axis] - room // 2, low + extent + unknown - room))
            for bounds in musts:
                first, last = bounds[axis]
                if extent > room or first < start or last >= start + room:
                    start = _holding(start, room, first, last)
            corner.append(start)
        self.window, self._level = Region(corner[0], corner[1], *size), level
