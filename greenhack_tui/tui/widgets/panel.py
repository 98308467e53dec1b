"""Panels that share a column, each as full as the column's rows allow."""

from collections.abc import Callable, Iterable, Sequence
from functools import cache, partial
from typing import NamedTuple

from rich.style import Style
from textual.geometry import Region

from greenhack_tui.tui.canvas import Canvas, Span, width_of, wrapped
from greenhack_tui.tui.theme import CHOSEN, FAINT, FLAME, MUTED, ink

ALL = 999
"""As many rows as are left."""
_TITLED = 20
"""The rows from which a column gives every panel its title."""


class Line(NamedTuple):
    spans: Sequence[Span] = ()
    clicked: Callable[[], object] | None = None
    lit: bool = False


class Panel:
    """`form` returns the fullest lines that fit in so many rows, or else its shortest."""

    def __init__(
        self, title: str, form: Callable[[int], list[Line]], draw: Callable[[Region], object] | None = None
    ) -> None:
        self.title, self.form = title, form
        self.draw = draw
        """Paints over the panel's rows, for one that is a picture."""
        self.lines: list[Line] = []


Plan = Sequence[tuple[Panel, int]]
"""The order in which panels grow, each step with the most rows that the panel may then have."""


def length(spans: Iterable[Span]) -> int:
    total = 0
    for text, _ in spans:
        total += width_of(text)
    return total


@cache
def gap(columns: int) -> Span:
    return " " * columns, ink()


def hanging(lead: Sequence[Span], text: Iterable[Span], width: int) -> list[list[Span]]:
    """Wraps the text in a column to the right of the lead."""
    indent = length(lead)
    first, *rest = wrapped(text, width - indent)
    return [[*lead, *first], *([gap(indent), *line] for line in rest)]


def flowed(chunks: Iterable[Sequence[Span]], width: int, apart: int = 2) -> list[list[Span]]:
    """Packs chunks into lines, without breaking any."""
    lines: list[list[Span]] = []
    for chunk in chunks:
        if lines and length(lines[-1]) + apart + length(chunk) <= width:
            lines[-1] += [gap(apart), *chunk]
        else:
            lines.append(list(chunk))
    return lines


def first_fitting(forms: Sequence[Sequence[Span]], width: int) -> Sequence[Span]:
    """Returns the first form that fits the width, or else the last."""
    return next((form for form in forms if length(form) <= width), forms[-1])


def with_commas(parts: Iterable[Span]) -> list[Span]:
    return [span for part in parts for span in ((", ", ink(FAINT)), part)][1:]


def as_lines(rows: Iterable[Sequence[Span]]) -> list[Line]:
    return [Line(row) for row in rows]


def whole_blocks(blocks: Sequence[Sequence[Sequence[Span]]], rows: int) -> list[Line]:
    """Returns as many whole blocks of lines as fit, and a count of the rest."""
    if sum(map(len, blocks)) <= rows:
        return as_lines(line for block in blocks for line in block)
    lines: list[Line] = []
    for number, block in enumerate(blocks):
        if len(lines) + len(block) >= rows:
            return [*lines, Line([(f"and {len(blocks) - number} more", ink(MUTED))])] if lines else []
        lines += as_lines(block)
    return lines


@cache
def _lit(style: Style) -> Style:
    return style + Style(bgcolor=CHOSEN) if style.bgcolor == ink().bgcolor else style


def _call(clicked: Callable[[], object], x: int, y: int) -> None:
    clicked()


def paint_lines(canvas: Canvas, area: Region, lines: Sequence[Line]) -> None:
    """Paints lines after a column that is kept for the pointer to the lit ones."""
    if len(lines) > area.height:
        canvas.lines(Region(area.x + 1, area.y, area.width - 1, area.height), [line.spans for line in lines])
        return
    was_lit = False
    for y, (spans, clicked, lit) in enumerate(lines, area.y):
        row = Region(area.x, y, area.width, 1)
        if lit:
            canvas.fill(row, ink(on=CHOSEN))
            canvas.put(area.x, y, "" if was_lit else "▸", ink(FLAME, CHOSEN))
        canvas.spans(area.x + 1, y, [(text, _lit(style)) for text, style in spans] if lit else spans, area.width - 1)
        if clicked:
            canvas.button(row, partial(_call, clicked))
        was_lit = lit


def paint_title(canvas: Canvas, row: Region, title: str) -> None:
    canvas.rule(row.y, row.x, row.width)
    canvas.put(row.x + 1, row.y, f" {title} ", ink(MUTED, bold=True), row.width - 1)


def _grow(plan: Plan, rows: int, for_title: int) -> int:
    """Gives the panels their lines. Returns the rows that are left."""
    asked: dict[Panel, int] = {}
    for panel, most in plan:
        room = len(panel.lines) + rows if panel.lines else rows - for_title
        if min(most, room) <= len(panel.lines) or asked.get(panel) == min(most, room):
            continue
        asked[panel] = min(most, room)
        lines = panel.form(asked[panel])
        if lines and len(lines) <= room:
            panel.lines, rows = lines, room - len(lines)
    return rows


def title_rows(area: Region) -> int:
    """The rows that each panel's title is sure of."""
    return 1 if area.height >= _TITLED else 0


def paint_column(canvas: Canvas, area: Region, panels: Sequence[Panel], plan: Plan) -> None:
    """Paints the panels from the top down. In a short column, only spare rows go to titles."""
    spare = _grow(plan, area.height, title_rows(area))
    shown = [panel for panel in panels if panel.lines]
    titled = shown if title_rows(area) else shown[1 : 1 + spare]
    y = area.y
    for panel in shown:
        if panel in titled:
            paint_title(canvas, Region(area.x, y, area.width, 1), panel.title)
            y += 1
        body = Region(area.x, y, area.width, len(panel.lines))
        paint_lines(canvas, body, panel.lines)
        if panel.draw:
            panel.draw(body)
        y = body.bottom
