"""Lays a page of text out in the room that there is: in columns, and beside a list of its headings."""

from collections.abc import Callable, Sequence
from itertools import pairwise
from typing import NamedTuple

from textual.geometry import Region

from greenhack_tui.tui.canvas import Span, width_of

Lines = list[list[Span]]
_WIDEST, _NARROWEST, _GUTTER = 100, 54, 4
_WIDEST_CONTENTS, _FEWEST_HEADINGS = 40, 3


class Heading(list[Span]):
    """A line that starts a section."""


class Spread(NamedTuple):
    lines: Lines
    columns: list[Region]
    """The lines run down each in turn."""
    contents: Region | None
    sections: list[tuple[int, str]]
    """The line and the text of each heading."""

    @property
    def room(self) -> int:
        return sum(column.height for column in self.columns)


def _sections(lines: Lines) -> list[tuple[int, str]]:
    return [(at, "".join(text for text, _ in line)) for at, line in enumerate(lines) if isinstance(line, Heading)]


def _columns(area: Region, count: int) -> list[Region]:
    width = min(_WIDEST, (area.width + _GUTTER) // count - _GUTTER)
    left = area.x + (area.width + _GUTTER - count * (width + _GUTTER)) // 2
    return [Region(left + number * (width + _GUTTER), area.y, width, area.height) for number in range(count)]


def _most_columns(area: Region) -> int:
    return max(1, (area.width + _GUTTER) // (_NARROWEST + _GUTTER))


def _by_section(lines: Lines, columns: Sequence[Region]) -> Lines:
    """Pads the lines so that no section is split between columns. Returns them as they are if that would not fit."""
    height, padded = columns[0].height, Lines()
    for start, end in pairwise([0, *(at for at, _ in _sections(lines)), len(lines)]):
        left = -len(padded) % height
        if left < end - start <= height:
            padded += [[] for _ in range(left)]
        padded += lines[start:end]
    return padded if len(padded) <= height * len(columns) else lines


def spread(lay_out: Callable[[int], Lines], area: Region) -> Spread:
    """Uses the fewest columns that show the whole page. A longer page gets a list of contents, if there is room."""
    for count in range(1, _most_columns(area) + 1):
        columns = _columns(area, count)
        lines = lay_out(columns[0].width)
        if len(lines) <= count * area.height:
            lines = _by_section(lines, columns)
            return Spread(lines, columns, None, _sections(lines))
        if len(lines) > _most_columns(area) * area.height:
            break
    names, contents = [name for _, name in _sections(lines)], None
    width = max(map(width_of, names), default=0) + 4
    if len(names) >= _FEWEST_HEADINGS and width <= _WIDEST_CONTENTS and area.width - width > _NARROWEST + 20:
        contents = Region(area.x, area.y, width, area.height)
        area = Region(contents.right + 2, area.y, area.width - width - 2, area.height)
    columns = _columns(area, min(2, max(1, area.width // (_NARROWEST + 20))))
    lines = lay_out(columns[0].width)
    return Spread(lines, columns, contents, _sections(lines))
