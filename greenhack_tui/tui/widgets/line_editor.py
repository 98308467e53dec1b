"""A line of text with a cursor, and the usual keys to edit it."""

from functools import partial

from rich.cells import split_graphemes
from textual.geometry import Region

from greenhack_tui.tui.canvas import Canvas, width_of
from greenhack_tui.tui.theme import BLACK, BRIGHT, FLAME, PANEL, ink

_MOVES = {
    **dict.fromkeys(("left", "ctrl+b"), "previous"),
    **dict.fromkeys(("right", "ctrl+f"), "next"),
    **dict.fromkeys(("home", "ctrl+a"), "start"),
    **dict.fromkeys(("end", "ctrl+e"), "end"),
    **dict.fromkeys(("ctrl+left", "alt+left"), "word start"),
    **dict.fromkeys(("ctrl+right", "alt+right"), "word end"),
}
"""The place that each key moves the cursor to."""
_DELETIONS = {
    "backspace": "previous",
    **dict.fromkeys(("delete", "ctrl+d"), "next"),
    "ctrl+u": "start",
    "ctrl+k": "end",
    **dict.fromkeys(("ctrl+w", "ctrl+backspace"), "word start"),
    "ctrl+delete": "word end",
}
"""The place that each key deletes up to."""
_SPACES = ("space", "tab")
_AT_THE_END = "_"

Letter = tuple[int, str]
"""A character with any marks that combine with it, and where it starts in the text."""


def is_character(key: str) -> bool:
    return len(key) == 1 or key in _SPACES


def edits(key: str) -> bool:
    """Whether a line of text has a use for the key."""
    return is_character(key) or key in _MOVES or key in _DELETIONS


class LineEditor:
    def __init__(self, longest: int, text: str = "") -> None:
        self.longest, self.text, self.cursor = longest, text, len(text)

    def _letters(self) -> list[Letter]:
        return [(start, self.text[start:end]) for start, end, _ in split_graphemes(self.text)[0]]

    def _place(self, name: str) -> int:
        before, after = self.text[: self.cursor], self.text[self.cursor :]
        starts = [start for start, _ in self._letters()]
        return {
            "previous": max((start for start in starts if start < self.cursor), default=0),
            "next": min((start for start in starts if start > self.cursor), default=len(self.text)),
            "start": 0,
            "end": len(self.text),
            "word start": before.rstrip(" ").rfind(" ") + 1,
            "word end": len(self.text) - len(after.lstrip(" ")) + len(after.lstrip(" ").partition(" ")[0]),
        }[name]

    def press(self, key: str) -> None:
        if key in _MOVES:
            self.cursor = self._place(_MOVES[key])
        elif key in _DELETIONS:
            start, end = sorted((self.cursor, self._place(_DELETIONS[key])))
            self.text, self.cursor = self.text[:start] + self.text[end:], start
        elif is_character(key) and len(self.text) < self.longest:
            self.text = self.text[: self.cursor] + (" " if key in _SPACES else key) + self.text[self.cursor :]
            self.cursor += 1

    def rows(self, width: int) -> list[list[Letter]]:
        """Wraps the text, and a last cell for the cursor, at spaces where it can."""
        rows: list[list[Letter]] = [[]]
        used = 0
        for start, letter in (*self._letters(), (len(self.text), " ")):
            if used + width_of(letter) > width:
                row = rows[-1]
                kept = max((place for place, (_, each) in enumerate(row, 1) if each == " "), default=len(row))
                rows[-1:] = [row[:kept], row[kept:]]
                used = sum(width_of(each) for _, each in rows[-1])
            rows[-1].append((start, letter))
            used += width_of(letter)
        return rows

    def paint(self, canvas: Canvas, area: Region) -> None:
        """Paints the rows about the cursor. A click moves the cursor."""
        rows = self.rows(area.width)
        at = max(start for row in rows for start, _ in row if start <= self.cursor)
        top = max(0, max(number for number, row in enumerate(rows) if row[0][0] <= at) - area.height + 1)
        for y, row in enumerate(rows[top : top + area.height], area.y):
            x = area.x
            canvas.button(Region(x, y, area.width, 1), partial(self._clicked, row[-1][0]))
            for start, letter in row:
                canvas.button(Region(x, y, width_of(letter), 1), partial(self._clicked, start))
                if start == at:
                    x = canvas.put(x, y, _AT_THE_END if start == len(self.text) else letter, ink(BLACK, FLAME))
                else:
                    x = canvas.put(x, y, letter, ink(BRIGHT, PANEL))

    def _clicked(self, place: int, x: int, y: int) -> None:
        self.cursor = place
