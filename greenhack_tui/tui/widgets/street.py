"""A town's picture, with the party's hall in it."""

from greenhack_tui.tui.canvas import Canvas
from greenhack_tui.tui.theme import BRIGHT, GOLD, PANEL, ink
from greenhack_tui.views.towns import Town

WIDTH = 20
_LIGHTS, _ROOF_ROWS = "o*", 3
_HALL = ("   |> ", "  /^\\ ", " /___\\", " |...|", " |.A.|")
"""Each dot is a window, which is lit once there is a room behind it."""


def _paint_hall(canvas: Canvas, left: int, top: int, rooms: int) -> None:
    for y, row in enumerate(_HALL, top):
        for x, glyph in enumerate(row, left):
            lit = glyph == "." and rooms > 0
            rooms -= lit
            canvas.put(x, y, "o" if lit else glyph, ink(GOLD if lit or glyph == ">" else BRIGHT, bold=True))


def paint_street(canvas: Canvas, left: int, top: int, town: Town) -> None:
    street = town.street
    for down, row in enumerate(street.picture):
        stone = street.roofs if down < _ROOF_ROWS else street.walls
        for x, glyph in enumerate(row, left):
            canvas.put(x, top + down, glyph, ink(f"color({street.lights if glyph in _LIGHTS else stone})"))
    if town.rooms is not None:
        _paint_hall(canvas, left + WIDTH - len(_HALL[0]), top, town.rooms)
    sign = f" {street.name} ".center(WIDTH, "≈" if town.port else "─")
    canvas.put(
        left, top + len(street.picture), sign, ink(f"color({street.lights})", "color(17)" if town.port else PANEL)
    )
