"""Where the parts of the map screen go."""

from typing import NamedTuple

from textual.geometry import Region

from greenhack_tui.tui.canvas import Canvas
from greenhack_tui.tui.sizes import LEAST, Size

_LEAST_MAP = 4
"""The rows that the map keeps, however much there is to read."""
_PROSE = 104


class Layout(NamedTuple):
    chart: Region
    heading: Region
    """The rule under the map."""
    foot: Region
    side: Region
    """To the right of the map, its border included."""
    party: Region | None
    """To the left of the map, on a terminal that is wide enough for the party to have a column."""


def _columns(width: int) -> tuple[int, int]:
    """Returns the widths of the columns to the left and the right of the map."""
    medium, large = LEAST[Size.MEDIUM][0], LEAST[Size.LARGE][0]
    if width >= large:
        return 40 + (width - large) // 6, 44 + (width - large) // 4
    if width >= medium:
        return 0, 44 + (width - medium) // 4
    return 0, 36 + (width - LEAST[Size.SMALL][0]) // 4


def _is_narrow(canvas: Canvas) -> bool:
    """Whether the foot needs the whole width, so that the side stops above it."""
    return canvas.width < LEAST[Size.MEDIUM][0]


def foot_width(canvas: Canvas) -> int:
    return min(_PROSE, canvas.width if _is_narrow(canvas) else canvas.width - sum(_columns(canvas.width)))


def usual_foot(canvas: Canvas) -> int:
    return (canvas.height - 3) * 45 // 100


def layout_of(canvas: Canvas, needed: int = 0) -> Layout:
    """Lays the screen out. The foot takes rows from the map if it needs more than its usual share."""
    (left, right), body = _columns(canvas.width), canvas.height - 2
    rows = min(max(usual_foot(canvas), needed), body - 1 - _LEAST_MAP)
    chart = Region(left, 1, canvas.width - left - right, body - 1 - rows)
    return Layout(
        chart,
        Region(left, chart.bottom, chart.width, 1),
        Region(left, chart.bottom + 1, foot_width(canvas), rows),
        Region(chart.right, 1, right, chart.height + 1 if _is_narrow(canvas) else body),
        Region(0, 1, left, body) if left else None,
    )
