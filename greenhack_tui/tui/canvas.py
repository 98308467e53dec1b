"""A grid of styled cells that screens paint on. Text is only ever text here: nothing reads it as markup."""

import re
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from copy import copy
from functools import lru_cache
from itertools import groupby

from rich.cells import cell_len, split_graphemes
from rich.segment import Segment
from rich.style import Style
from textual.geometry import Region
from textual.strip import Strip

from greenhack_tui.tui.palette import Palette
from greenhack_tui.tui.theme import FAINT, ink

Span = tuple[str, Style]
_Piece = tuple[str, int]
"""Some text, and the number of the span that it is from."""


_CONTROLS = dict.fromkeys([*range(0x20), *range(0x7F, 0xA0)], "?")
_JOINS_NOTHING = re.compile(r"\u200d+(?=[ -~]|\Z)")
"""A stray zero-width joiner, which would make one cell of the letter before it and whatever is drawn next."""


@lru_cache(maxsize=2048)
def cells(text: str) -> tuple[str, ...]:
    """Splits text into terminal cells. A wide character is followed by an empty cell."""
    text = text.translate(_CONTROLS)
    if text.isascii():
        return tuple(text)
    text = _JOINS_NOTHING.sub("", text)
    clusters = split_graphemes(text)[0]
    return tuple(cell for start, end, width in clusters if width for cell in (text[start:end], *[""] * (width - 1)))


@lru_cache(maxsize=2048)
def width_of(text: str) -> int:
    return len(text) if text.isascii() else len(cells(text))


def _broken(word: list[_Piece], room: int) -> list[list[_Piece]]:
    """Breaks a word into parts of at most `room` cells."""
    parts: list[list[_Piece]] = [[]]
    used = 0
    for text, source in word:
        for cell in filter(None, cells(text)):
            if used and used + width_of(cell) > room:
                parts.append([])
                used = 0
            parts[-1].append((cell, source))
            used += width_of(cell)
    return parts


def wrapped(spans: Iterable[Span], width: int, indent: int = 0) -> list[list[Span]]:
    """Wraps spans into lines. A word may run across spans, and is broken only if it is longer than a line."""
    spans = list(spans)
    if sum([width_of(text) for text, _ in spans]) <= width:
        return [spans]
    lines = _wrapped_texts(tuple([text for text, _ in spans]), width, indent)
    return [[(text, spans[source][1]) for text, source in line] for line in lines]


@lru_cache(maxsize=512)
def _wrapped_texts(texts: tuple[str, ...], width: int, indent: int) -> list[list[_Piece]]:
    """Wraps texts that run on from one another. Most of a screen's paragraphs are the same from one key to the next."""
    return [
        [("".join(text for text, _ in run), source) for source, run in groupby(line, lambda piece: piece[1])]
        for line in _by_words(texts, width, indent)
    ]


def _by_words(texts: Sequence[str], width: int, indent: int) -> list[list[_Piece]]:
    words: list[list[_Piece]] = [[]]
    for source, text in enumerate(texts):
        for number, piece in enumerate(text.split(" ")):
            if number:
                words.append([])
            words[-1].append((piece, source))
    lines: list[list[_Piece]] = [[]]
    used = 0
    for word in words:
        size = sum(width_of(piece) for piece, _ in word)
        if lines[-1] and size and used + 1 + size > width:
            lines.append([(" " * indent, word[0][1])])
            used = indent
        elif lines[-1]:
            lines[-1].append((" ", word[0][1]))
            used += 1
        if used + size > width > indent and size:
            *filled, word = _broken(word, width - indent)
            for part in filled:
                lines[-1] += part
                lines.append([(" " * indent, part[0][1])])
            used, size = indent, sum(width_of(piece) for piece, _ in word)
        lines[-1] += word
        used += size
    return lines


def joined(line: Iterable[Span]) -> list[Span]:
    """Makes one span of each run of one style, for a line that is painted many times."""
    return [("".join(text for text, _ in run), style) for style, run in groupby(line, lambda span: span[1])]


class Canvas:
    def __init__(self, width: int, height: int) -> None:
        self.width, self.height = width, height
        self.glyphs = [[" "] * width for _ in range(height)]
        self.styles = [[ink()] * width for _ in range(height)]
        self.buttons: list[tuple[Region, Callable[[int, int], object]]] = []
        self.flashes: list[tuple[int, int, str, Style]] = []
        self.cuts: list[tuple[int, int, str]] = []
        """Each text that did not fit, whole, with the cell where its ellipsis is."""
        self.cuts_a_scene = False
        """Whether the log had no room for all that a scene has just said."""
        self.command: Callable[[str], object] = lambda key: None
        """What a click on the hint for a key does."""
        self.relabelled: Mapping[str, str] = {}
        """For a key that the player has moved, the one to show. It is empty if none is left."""

    def put(self, x: int, y: int, text: str, style: Style, width: int | None = None) -> int:
        """Paints text, cut short at `width`. Returns the column after it."""
        room = self.width - x if width is None or width > self.width - x else width
        if not text or not 0 <= y < self.height or x < 0:
            return x
        if room <= 0:
            if text.strip() and x:
                self._cut(min(x, self.width) - 1, y, text)
            return x
        row: Sequence[str] = cells(text)
        if len(row) <= room or width_of(text.rstrip()) <= room:
            row = row[:room]
        else:
            self.cuts.append((x + room - 1, y, text))
            row = [*row[: room - 1], "…"]
            if room > 1 and cell_len(row[-2]) > 1:
                row[-2] = " "
        self.blit(x, y, row, [style] * len(row))
        return x + len(row)

    def _cut(self, x: int, y: int, text: str) -> None:
        self.blit(x, y, "…", [self.styles[y][x]])
        self.cuts.append((x, y, text))

    def blit(self, x: int, y: int, glyphs: Sequence[str], styles: list[Style]) -> None:
        line, end = self.glyphs[y], x + len(glyphs)
        # Half of a wide character cannot be left standing.
        if x and not line[x]:
            line[x - 1] = " "
        if end < self.width and not line[end]:
            line[end] = " "
        line[x:end], self.styles[y][x:end] = glyphs, styles

    def blit_pairs(self, x: int, y: int, pairs: Sequence[Span]) -> None:
        """Paints texts that are each two narrow characters."""
        texts, styles = zip(*pairs, strict=True)
        doubled = [*styles, *styles]
        doubled[::2] = doubled[1::2] = styles
        self.blit(x, y, "".join(texts), doubled)

    def spans(self, x: int, y: int, spans: Sequence[Span], width: int | None = None) -> int:
        """Paints spans one after another, cut short at `width`. Returns the column after them."""
        end = self.width if width is None else x + width
        glyphs: list[str] = []
        styles: list[Style] = []
        for text, style in spans:
            row = cells(text)
            glyphs += row
            styles += [style] * len(row)
        if glyphs and 0 <= y < self.height and 0 <= x <= min(end, self.width) - len(glyphs):
            self.blit(x, y, glyphs, styles)
            return x + len(glyphs)
        for text, style in spans:
            x = self.put(x, y, text, style, end - x)
        return x

    def right(self, end: int, y: int, text: str, style: Style) -> int:
        """Paints text that ends just before column `end`. Returns the column it starts at."""
        self.put(end - width_of(text), y, text, style)
        return end - width_of(text)

    def centre(self, y: int, text: str, style: Style) -> None:
        self.put(max(0, (self.width - width_of(text)) // 2), y, text, style)

    def paragraph(self, area: Region, text: str, style: Style) -> int:
        """Paints text wrapped to the area. Returns the row after it."""
        return self.lines(area, wrapped([(text, style)], area.width) if text else [])

    def lines(self, area: Region, lines: Sequence[Sequence[Span]]) -> int:
        """Paints as many lines as fit, and an ellipsis if that is not all. Returns the row after them."""
        shown, end = lines[: max(0, area.height)], area.x
        for y, line in enumerate(shown, area.y):
            end = self.spans(area.x, y, line, area.width)
        if shown and len(shown) < len(lines):
            whole = " ".join("".join(text for text, _ in line).strip() for line in lines)
            self._cut(min(end, area.right - 1), area.y + len(shown) - 1, whole)
        return area.y + len(shown)

    def fill(self, area: Region, style: Style) -> None:
        for y in area.line_range:
            self.put(area.x, y, " " * area.width, style)

    def clear(self) -> None:
        """Takes off all that has been painted, flashes too."""
        self.fill(Region(0, 0, self.width, self.height), ink())
        self.flashes.clear()

    def rule(self, y: int, x: int = 0, width: int | None = None) -> None:
        width = self.width - x if width is None else width
        self.blit(x, y, ["─"] * width, [ink(FAINT)] * width)

    def button(self, area: Region, clicked: Callable[[int, int], object]) -> None:
        self.buttons.append((area, clicked))

    def hint(self, area: Region, key: str) -> None:
        self.button(area, lambda x, y: self.command(key))

    def click(self, x: int, y: int) -> None:
        for area, clicked in reversed(self.buttons):
            if area.contains(x, y):
                clicked(x - area.x, y - area.y)
                return

    @contextmanager
    def without_bottom(self, rows: int) -> Iterator[None]:
        """Has whatever paints within the block take the canvas to be so many rows shorter."""
        self.height -= rows
        try:
            yield
        finally:
            self.height += rows

    def strip(self, y: int, palette: Palette) -> Strip:
        glyphs, segments, x = self.glyphs[y], [], 0
        for _, run in groupby(self.styles[y], id):
            styles = list(run)
            text = "".join(glyphs[x : x + len(styles)])
            segments.append(Segment(palette.drawn(text), palette.style(styles[0])))
            x += len(styles)
        return Strip(segments, self.width)

    def flash(self, x: int, y: int, text: str, style: Style) -> None:
        """Adds text that is shown for a moment, over whatever is painted there."""
        self.flashes.append((x, y, text, style))

    def flashed(self) -> "Canvas":
        lit = copy(self)
        lit.glyphs, lit.styles = list(self.glyphs), list(self.styles)
        for x, y, text, style in self.flashes:
            lit.glyphs[y], lit.styles[y] = list(lit.glyphs[y]), list(lit.styles[y])
            lit.put(x, y, text, style)
        return lit
