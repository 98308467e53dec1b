"""A hint: in the rows that a screen keeps for it, or else on a blank part of the screen."""

import re
from collections.abc import Iterator

from textual.geometry import Region

from greenhack_tui.model.content.hints import Hint
from greenhack_tui.tui.canvas import Canvas, Span, joined, wrapped
from greenhack_tui.tui.theme import BLACK, BRIGHT, CHOSEN, FLAME, ink

_WIDTHS = 100, 78, 52, 36, 26


def _spans(canvas: Canvas, hint: Hint) -> Iterator[Span]:
    yield "\xa0Hint\xa0", ink(BLACK, FLAME, bold=True)
    for number, part in enumerate(re.split("[{}]", f" {hint.text}")):
        if number % 2:
            key = canvas.relabelled.get(part, part) or "no\xa0key"
            yield f"[{key.capitalize() if key == 'space' else key}]", ink(FLAME, CHOSEN, bold=True)
        else:
            yield part, ink(BRIGHT, CHOSEN)


class HintBox:
    def __init__(self, hint: Hint) -> None:
        self.hint = hint
        self.area = Region()
        self._wrapped: dict[int, list[list[Span]]] = {}
        """By width. A change of keys makes a new box."""

    def _lines(self, canvas: Canvas, width: int) -> list[list[Span]]:
        if width not in self._wrapped:
            self._wrapped[width] = list(map(joined, wrapped(_spans(canvas, self.hint), width - 2)))
        return self._wrapped[width]

    def height(self, canvas: Canvas, width: int) -> int:
        return len(self._lines(canvas, width))

    def paint_at(self, canvas: Canvas, area: Region) -> None:
        self.area = area
        canvas.fill(area, ink(on=CHOSEN))
        inner = Region(area.x + 1, area.y, area.width - 2, area.height)
        canvas.lines(inner, self._lines(canvas, area.width))
        canvas.button(area, lambda x, y: None)

    def _places(self, canvas: Canvas) -> Iterator[Region]:
        """Yields where it was, as text that moves is hard to read, and then places from the bottom up."""
        if self.area and Region(0, 0, canvas.width, canvas.height).contains_region(self.area):
            yield self.area
        for width in (each for each in _WIDTHS if each <= canvas.width):
            height = self.height(canvas, width)
            for y in range(canvas.height - 1 - height, 0, -1):
                yield from (
                    Region(x, y, width, height) for x in (*range(0, canvas.width - width, 4), canvas.width - width)
                )

    def paint(self, canvas: Canvas) -> None:
        """Paints the hint where nothing is. On a full screen it takes the bottom rows, whose keys `?` also lists."""
        rows = ["".join(glyph[:1] or "x" for glyph in row) for row in canvas.glyphs]

        def is_blank(area: Region) -> bool:
            return all(row[area.x : area.right].isspace() for row in rows[area.y : area.bottom])

        height = self.height(canvas, canvas.width)
        bottom = Region(0, canvas.height - height, canvas.width, height)
        self.paint_at(canvas, next(filter(is_blank, self._places(canvas)), bottom))
