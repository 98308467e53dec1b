"""A hint, laid over whichever part of the screen has least on it."""

import re
from collections.abc import Iterator

from textual.geometry import Region

from greenhack_tui.model.content.hints import Hint
from greenhack_tui.tui.canvas import Canvas, Span, wrapped
from greenhack_tui.tui.theme import BLACK, BRIGHT, CHOSEN, FLAME, ink

_WIDTHS = 52, 80, 36, 26
_FOOT = 10
"""Rows at the bottom, where the choices and the log are."""
_TELLING = re.compile(r"[\w@$?!*<>&^▒]")
"""Letters, and the glyphs of creatures and hazards. Hiding one is worse than hiding any amount of wall."""


def _spans(canvas: Canvas, hint: Hint) -> Iterator[Span]:
    yield "\xa0Hint\xa0", ink(BLACK, FLAME, bold=True)
    for number, part in enumerate(re.split("[{}]", f" {hint.text}")):
        if number % 2:
            key = canvas.relabelled.get(part, part) or "no\xa0key"
            yield f"[{key.capitalize() if key == 'space' else key}]", ink(FLAME, CHOSEN, bold=True)
        else:
            yield part, ink(BRIGHT, CHOSEN)


def _hidden(rows: list[str], area: Region) -> tuple[int, int]:
    """Counts the letters and creatures that the area covers, and all the glyphs that it covers."""
    text = "".join(row[area.x : area.right] for row in rows[area.y : area.bottom])
    return len(_TELLING.findall(text)), len(text) - text.count(" ")


class HintBox:
    def __init__(self, hint: Hint) -> None:
        self.hint = hint
        self.area = Region()
        self._size = 0, 0

    def _places(self, canvas: Canvas, spans: list[Span]) -> Iterator[Region]:
        for width in _WIDTHS:
            height = len(wrapped(spans, width - 2))
            last = canvas.height - _FOOT - height
            for x in dict.fromkeys((0, max(0, _WIDTHS[0] - width), canvas.width - width)):
                yield from (Region(x, y, width, height) for y in dict.fromkeys((1, last, *range(2, last, 2))))

    def paint(self, canvas: Canvas) -> None:
        """Paints the hint. It stays put until something comes under it, as text that moves is hard to read."""
        rows = ["".join(glyph[:1] or " " for glyph in row) for row in canvas.glyphs[:-_FOOT]]
        spans, size = list(_spans(canvas, self.hint)), (canvas.width, canvas.height)
        if size != self._size or _hidden(rows, self.area)[0]:
            self.area, self._size = min(self._places(canvas, spans), key=lambda area: _hidden(rows, area)), size
        canvas.fill(self.area, ink(on=CHOSEN))
        for y, line in enumerate(wrapped(spans, self.area.width - 2), self.area.y):
            canvas.spans(self.area.x + 1, y, line)
        # A click on it must not walk the party to the square beneath.
        canvas.button(self.area, lambda x, y: None)
