"""The map: two columns a square, lit by the torch."""

import re
from collections.abc import Mapping
from functools import lru_cache
from math import ceil

from rich.style import Style
from textual.geometry import Region

from greenhack_tui.front import tactics
from greenhack_tui.front.in_view import Drawn, Seen
from greenhack_tui.model.content.telegraphs import Shape
from greenhack_tui.model.creatures import Standing
from greenhack_tui.model.grid import Square, distance
from greenhack_tui.model.identity import Same
from greenhack_tui.model.places import Tile
from greenhack_tui.tui.canvas import Canvas, width_of
from greenhack_tui.tui.theme import BLACK, BRIGHT, CHOSEN, GOLD, GREEN, MARKED, RED, Layer, Ramp, ink, map_ink
from greenhack_tui.tui.widgets import ground
from greenhack_tui.tui.widgets.camera import Camera
from greenhack_tui.tui.widgets.glyphs import Cell, foe_cell, hero_cell, person_cell
from greenhack_tui.views.chart import UNKNOWN, Chart
from greenhack_tui.views.flashes import Flash
from greenhack_tui.views.foes import Foe
from greenhack_tui.views.view import View

_FLOOR = re.compile(re.escape(Tile.FLOOR))
_MARK = "!!", ink("color(224)", MARKED)
_COVERINGS: Mapping[Drawn, Cell] = {
    Drawn.THREAT: _MARK,
    Drawn.FIRE: ground.FIRE,
    Drawn.OIL: ground.OIL,
    Drawn.SPIKES: ground.SPIKED,
}
_FLASHES: Mapping[Flash, Style] = {
    Flash.HIT: ink(BLACK, BRIGHT, True),
    Flash.HURT: ink(BLACK, RED, True),
    Flash.HEALED: ink(BLACK, GREEN, True),
    Flash.PASSED: ink(BLACK, GOLD, True),
    Flash.FAILED: ink(BRIGHT, CHOSEN, True),
}
_REACHED = Style(bgcolor="color(54)", underline=True)
_CURSOR, _POINTED = ink(BLACK, BRIGHT, True), ink(BLACK, "color(152)", True)
_POINTER, _POINTERS_NAME = ink(BLACK, GOLD, True), ink(GOLD, BLACK, True)
_WITH_CURSOR = ink(BRIGHT, "color(23)") + Style(underline=True)
"""The rest of what the cursor is on. It is not reversed, so that the cursor stands out from it without colour."""
_IN_REACH, _LINE, _OTHER_LINE, _ALARM = "color(124)", "color(203)", "color(131)", "color(136)"
_WANTED = "color(52)"
"""The ground under the hero whom the foe being read wants."""


@lru_cache(maxsize=256)
def _remembered(ramp: Same[Ramp], tiles: str) -> list[Cell]:
    """A row of the map with no light on it."""
    terrain = ground.terrain(ramp.value)
    return [terrain[tile, 0] for tile in tiles]


@lru_cache(maxsize=1)
def _lit(ramp: Same[Ramp], same_chart: Same[Chart], window: Region) -> list[list[Cell]]:
    """The ground within a window, by the light that there is, with nothing on it."""
    (left, top, width, height), chart = window, same_chart.value
    known = [chart.rows[y] if 0 <= y < len(chart.rows) else "" for y in window.line_range]
    tiles = [(UNKNOWN * -left + row[max(0, left) :])[:width].ljust(width) for row in known]
    rows = [list(_remembered(ramp, row)) for row in tiles]
    terrain, bands = ground.terrain(ramp.value), len(ramp.value.floor) - 1
    for (x, y), light in chart.light.items():
        if 0 <= (column := x - left) < width and 0 <= (line := y - top) < height:
            rows[line][column] = terrain[tiles[line][column], ceil(light * bands)]
    return rows


@lru_cache(maxsize=1)
def _bare_floor(rows: tuple[str, ...]) -> frozenset[Square]:
    return frozenset((found.start(), y) for y, row in enumerate(rows) for found in _FLOOR.finditer(row))


def _between(start: Square, end: Square) -> list[Square]:
    """Returns the squares of a straight line, without its ends."""
    steps = distance(start, end)
    (x, y), across, down = start, end[0] - start[0], end[1] - start[1]
    return [(x + round(across * step / steps), y + round(down * step / steps)) for step in range(1, steps)]


def _arrow(start: Square, end: Square) -> str:
    across, down = end[0] - start[0], end[1] - start[1]
    if abs(across) >= abs(down):
        return "→" if across > 0 else "←"
    return "↓" if down > 0 else "↑"


def _line(view: View, foe: Foe) -> dict[Square, str]:
    """Returns the way that a foe means to go, and from there a line to whom it wants, which ends in an arrow."""
    hero = tactics.target_of(view, foe)
    squares = [*foe.path, *(_between(foe.goes_to or foe.at, hero.at) if hero else ())]
    line = dict.fromkeys(squares, "• ")
    if hero and squares:
        line[squares[-1]] = _arrow(squares[-1], hero.at) + " "
    return line


def _on_bare_floor(
    ramp: Ramp, chart: Chart, glyphs: Mapping[Square, str], layer: Layer, colour: str
) -> dict[Square, Cell]:
    """Draws those of the glyphs that lie on bare floor, over its shade."""
    floor, bands = _bare_floor(chart.rows), len(ramp.floor) - 1
    return {
        square: (glyph, map_ink(layer, colour, ramp.floor[ceil(chart.light.get(square, 0) * bands)]))
        for square, glyph in glyphs.items()
        if square in floor
    }


@lru_cache(maxsize=4)
def _reach(ramp: Same[Ramp], chart: Same[Chart], at: Square, reach: frozenset[Square]) -> dict[Square, Cell]:
    """Draws the floor that a foe could strike. Only its edge, beside floor that is safe, has a glyph of its own."""
    safe = _bare_floor(chart.value.rows) - reach - {at}
    glyphs = {
        (x, y): "· " if safe.isdisjoint([(x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1)]) else ": " for x, y in reach
    }
    return _on_bare_floor(ramp.value, chart.value, glyphs, Layer.GROUND, _IN_REACH)


def _way_cell(letter: str) -> Cell:
    return f"{letter})", map_ink(Layer.THING, ground.STAIRS, BLACK)


class MapView:
    def __init__(self, ramp: Ramp) -> None:
        self._ramp, self._terrain, self._camera = ramp, ground.terrain(ramp), Camera()
        self._scenery_of: tuple[View, str | None] | None = None
        self._scenery: dict[Square, Cell] = {}

    @property
    def window(self) -> Region:
        """The squares that were last painted."""
        return self._camera.window

    @property
    def corner(self) -> Square:
        return self.window.x, self.window.y

    def square_at(self, x: int, y: int) -> Square:
        return self.corner[0] + x // 2, self.corner[1] + y

    def paint(
        self,
        canvas: Canvas,
        area: Region,
        view: View,
        focus: Square,
        target: str | None,
        cursor: Square | None,
        reached: frozenset[Square] = frozenset(),
        pointed: frozenset[Square] = frozenset(),
    ) -> None:
        """Paints the map. `reached` is the area of what is being aimed, and `pointed` the squares to light up."""
        width, height = area.width // 2, area.height
        self._camera.follow(view, focus, (width, height))
        left, top = self.corner
        read = _being_read(view, target, cursor, pointed)
        over = self._scenery_for(view, read) | self._figures(view, target, read)
        for square in reached:
            glyphs, style = over.get(square) or self._tile(view, square)
            over[square] = glyphs, style + _REACHED
        for square in pointed:
            over[square] = (over.get(square) or self._tile(view, square))[0], _WITH_CURSOR if cursor else _POINTED
        if cursor:
            over[cursor] = (over.get(cursor) or self._tile(view, cursor))[0], _CURSOR
        rows = list(map(list, _lit(Same(self._ramp), Same(view.chart), self.window)))
        for (x, y), cell in over.items():
            if 0 <= x - left < width and 0 <= y - top < height:
                rows[y - top][x - left] = cell
        for y, row in enumerate(rows, area.y):
            canvas.blit_pairs(area.x, y, row)

    def cell_of(self, view: View, seen: Seen) -> Cell:
        """Returns the glyph of something in view, as the map draws it where nothing stands on it."""
        if seen.foe:
            return foe_cell(view, next(foe for foe in view.foes if foe.id == seen.foe))
        square = seen.squares[0]
        if seen.drawn is Drawn.TILE:
            return self._terrain[view.chart.tile(square), len(self._ramp.floor) - 1]
        if seen.drawn is Drawn.MARK and square in view.chart.people:
            return person_cell(view.chart.features[square])
        if seen.drawn is Drawn.MARK:
            return ground.mark_cell(view.chart.marks[square], view.chart.features.get(square), BLACK)
        if seen.drawn is Drawn.WAY:
            return _way_cell(view.chart.ways[square][0])
        return _COVERINGS[seen.drawn]

    def flash(self, canvas: Canvas, area: Region, flashes: Mapping[Square, tuple[str, Flash]]) -> None:
        for (x, y), (text, flash) in flashes.items():
            at = area.x + 2 * (x - self.corner[0]), area.y + y - self.corner[1]
            if area.contains(*at):
                canvas.flash(*at, text, _FLASHES[flash])

    def label(self, canvas: Canvas, area: Region, pointed_at: Mapping[Square, str]) -> None:
        """Lights the squares that players point at, and puts each one's name on the row above or below."""
        for (x, y), name in pointed_at.items():
            column, row = area.x + 2 * (x - self.corner[0]), area.y + y - self.corner[1]
            if area.contains(column + 1, row):
                canvas.styles[row][column : column + 2] = _POINTER, _POINTER
                start = max(area.x, min(column, area.right - width_of(name)))
                canvas.put(start, row - 1 if row > area.y else row + 1, name, _POINTERS_NAME, area.right - start)

    def _band(self, view: View, square: Square) -> int:
        return ceil(view.chart.light.get(square, 0) * (len(self._ramp.floor) - 1))

    def _tile(self, view: View, square: Square) -> Cell:
        return self._terrain[view.chart.tile(square), self._band(view, square)]

    def _floor(self, view: View, square: Square) -> str:
        return self._ramp.floor[self._band(view, square)]

    def _scenery_for(self, view: View, read: Foe | None) -> dict[Square, Cell]:
        """Returns all that is drawn over the ground, but for creatures. It is kept until the view changes."""
        key = view, read.id if read else None
        if key != self._scenery_of:
            self._scenery_of, self._scenery = key, self._plans(view, read) | self._things(view)
        return self._scenery

    def _plans(self, view: View, read: Foe | None) -> dict[Square, Cell]:
        """Draws on bare floor the reach and line of one foe, the lines of those that want the mover, and alarms."""
        planning = [foe for foe in view.foes if not foe.telegraph] if view.round else []
        lines = [(_line(view, foe), _OTHER_LINE) for foe in planning if foe.target == view.mover.id]
        drawn: dict[Square, Cell] = {}
        if read and view.round and not read.telegraph:
            drawn |= _reach(Same(self._ramp), Same(view.chart), read.at, read.reach)
            lines.append((_line(view, read), _LINE))
        for foe in view.foes:
            if foe.telegraph and foe.telegraph.shape is Shape.ALARM:
                lines.append((dict.fromkeys(foe.telegraph.squares, "• "), _ALARM))
        for line, colour in lines:
            drawn |= _on_bare_floor(self._ramp, view.chart, line, Layer.THING, colour)
        return drawn

    def _things(self, view: View) -> dict[Square, Cell]:
        """Draws what is on the ground. A marked square hides all else."""
        chart = view.chart
        over = dict.fromkeys(chart.oil, ground.OIL) | dict.fromkeys(chart.spiked, ground.SPIKED)
        for square, mark in chart.marks.items():
            over[square] = ground.mark_cell(mark, chart.features.get(square), self._floor(view, square))
        over |= {at: person_cell(chart.features[at], self._floor(view, at)) for at in chart.people}
        over |= {at: _way_cell(letter) for at, (letter, _) in chart.ways.items()}
        return over | dict.fromkeys(chart.fire, ground.FIRE) | dict.fromkeys(tactics.marks(view), _MARK)

    def _underfoot(self, view: View, square: Square) -> str:
        return ground.BURNING if square in view.chart.fire else self._floor(view, square)

    def _figures(self, view: View, target: str | None, read: Foe | None) -> dict[Square, Cell]:
        """Draws the creatures. A foe outside the window is an arrow and its letter, on a free square at the edge."""
        over: dict[Square, Cell] = {}
        wanted, mover = read.target if read and view.round else None, view.mover
        for hero in sorted(view.party, key=lambda hero: (hero.standing is Standing.UP, hero is mover)):
            if hero.standing in (Standing.UP, Standing.DOWN):
                over[hero.at] = hero_cell(view, hero, _WANTED if hero.id == wanted else self._underfoot(view, hero.at))
        window, outside = self.window, []
        for foe in view.foes:
            cell = foe_cell(view, foe, self._underfoot(view, foe.at), targeted=foe.id == target)
            if window.contains(*foe.at):
                over[foe.at] = cell
            else:
                outside.append((foe, cell))
        for foe, (glyphs, style) in outside:
            if free := [square for square in _edge(window) if square not in over]:
                at = min(free, key=lambda square: abs(square[0] - foe.at[0]) + abs(square[1] - foe.at[1]))
                over[at] = _arrow(at, foe.at) + glyphs[0], style
        return over


def _being_read(view: View, target: str | None, cursor: Square | None, pointed: frozenset[Square]) -> Foe | None:
    """Returns the foe whose plans are drawn: the one under the cursor, or pointed at, or else the target."""
    if cursor:
        return next((foe for foe in view.foes if foe.at == cursor), None)
    chosen = [foe for foe in view.foes if foe.at in pointed] or [foe for foe in view.foes if foe.id == target]
    return chosen[0] if chosen else None


def _edge(window: Region) -> list[Square]:
    across = [(x, y) for x in window.column_range for y in (window.y, window.bottom - 1)]
    return across + [(x, y) for x in (window.x, window.right - 1) for y in window.line_range]
