"""All that is known of the level, small: a column and half a row to a square, or less where room is short."""

from collections.abc import Iterator
from functools import lru_cache
from math import ceil

from rich.style import Style
from textual.geometry import Region

from greenhack_tui.model.creatures import Standing
from greenhack_tui.model.grid import Square
from greenhack_tui.model.places import Tile
from greenhack_tui.tui.canvas import Canvas
from greenhack_tui.tui.theme import BRIGHT, Layer, map_ink
from greenhack_tui.tui.widgets.camera import known_bounds
from greenhack_tui.tui.widgets.glyphs import NATURES
from greenhack_tui.tui.widgets.ground import MARK_COLOURS, STAIRS
from greenhack_tui.views.chart import UNKNOWN, Mark
from greenhack_tui.views.view import View

_NOT_FLOOR = (UNKNOWN, Tile.WALL, Tile.BEYOND, Tile.DEEP)
_HALVES = {(False, False): " ", (True, False): "▀", (False, True): "▄", (True, True): "█"}
_IN_WINDOW, _OUTSIDE = "color(239)", "color(236)"
_SHOWN = (Mark.TREASURE, Mark.COINS, Mark.LAIR)


def level_size(view: View) -> tuple[int, int]:
    """Returns the columns and rows that the whole level takes at full detail, however little of it is known."""
    rows = view.chart.rows
    return (len(rows[0]), ceil(len(rows) / 2)) if rows else (0, 0)


@lru_cache(maxsize=4)
def _floors(rows: tuple[str, ...], scale: int) -> tuple[str, ...]:
    """Draws the known floor in half blocks, each of which stands for `scale` squares each way."""
    known = known_bounds(rows)
    floor = {
        ((x - known.x) // scale, (y - known.y) // scale)
        for y, row in enumerate(rows)
        for x, tile in enumerate(row)
        if tile not in _NOT_FLOOR
    }
    return tuple(
        "".join(_HALVES[(x, y) in floor, (x, y + 1) in floor] for x in range(ceil(known.width / scale)))
        for y in range(0, ceil(known.height / scale), 2)
    )


def _landmarks(view: View) -> Iterator[tuple[Square, str, Layer, str]]:
    """Yields the square, glyph, layer and colour of each thing to show, the most important last."""
    chart = view.chart
    for shown in _SHOWN:
        yield from ((at, mark, Layer.THING, MARK_COLOURS[mark]) for at, mark in chart.marks.items() if mark is shown)
    for y, row in enumerate(chart.rows):
        for tile in (Tile.STAIRS_UP, Tile.STAIRS_DOWN):
            if tile in row:
                yield (row.index(tile), y), tile, Layer.THING, STAIRS
    yield from ((foe.at, foe.glyph[0], Layer.FOE, NATURES[foe.nature]) for foe in view.foes)
    for hero in view.party if view.round else view.party[:1]:
        if hero.standing is not Standing.AWAY:
            yield hero.at, "@", Layer.HERO, BRIGHT


def paint_level(canvas: Canvas, area: Region, view: View, window: Region | None = None) -> None:
    """Paints the level in the middle of the area. `window` is `MapView.window`, whose squares are drawn lighter."""
    if not view.chart.rows or area.width < 1 or area.height < 1:
        return
    known = known_bounds(view.chart.rows)
    scale = max(ceil(known.width / area.width), ceil(known.height / (2 * area.height)))
    lines = _floors(view.chart.rows, scale)
    left, top = area.x + (area.width - len(lines[0])) // 2, area.y + (area.height - len(lines)) // 2

    def cell(square: Square) -> Square:
        return (square[0] - known.x) // scale, (square[1] - known.y) // (2 * scale)

    window = window or known
    (west, north), (east, south) = cell(window.offset), cell(window.bottom_right_inclusive)
    outside: list[Style] = [map_ink(Layer.GROUND, _OUTSIDE)] * len(lines[0])
    lighter = map_ink(Layer.GROUND, _IN_WINDOW)
    across = [lighter if west <= x <= east else style for x, style in enumerate(outside)]
    for y, line in enumerate(lines):
        canvas.blit(left, top + y, line, across if north <= y <= south else outside)
    for square, glyph, layer, colour in _landmarks(view):
        x, y = cell(square)
        if area.contains(left + x, top + y):
            canvas.put(left + x, top + y, str(glyph), map_ink(layer, colour, _OUTSIDE, layer is not Layer.THING))
