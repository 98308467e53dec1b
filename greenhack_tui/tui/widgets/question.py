"""The box for a question: its story, its answers, and the explanation of the chosen one."""

from collections.abc import Callable, Sequence

from textual.geometry import Region

from greenhack_tui.front.choice import Choice
from greenhack_tui.tui.canvas import Canvas, wrapped
from greenhack_tui.tui.theme import FLAME, PANEL, TEXT, ink
from greenhack_tui.tui.widgets.bars import frame
from greenhack_tui.tui.widgets.sections import Lines, explanation, label_rows, paint_wrapped_choices

_WIDEST, _LEAST_STORY = 92, 3


def _story(text: str, width: int, gap: int) -> Lines:
    """Wraps the paragraphs. With no gap between them, each after the first is indented."""
    lines: Lines = []
    for paragraph in filter(None, text.splitlines()):
        if lines and gap:
            lines.append([])
        lines += wrapped([(f"\xa0\xa0{paragraph}" if lines and not gap else paragraph, ink(TEXT, PANEL))], width)
    return lines


def paint_question(
    canvas: Canvas,
    title: str,
    text: str,
    answers: Sequence[Choice],
    cursor: int,
    page: int,
    clicked: Callable[[int | None], object],
) -> int:
    """Paints the box. A story that is too long for the screen is shown a page at a time. Returns how many it has."""
    width, room = min(_WIDEST, canvas.width - 2), canvas.height - 3
    heights = [len(rows) for rows in label_rows(answers, width)]
    details = [explanation(each, width - 2, PANEL) for each in answers]
    explained = max(map(len, details), default=0)
    listed = min(sum(heights), room - explained - _LEAST_STORY)
    gap = 1 if len(_story(text, width - 2, 1)) + listed + explained + 2 <= room else 0
    story = _story(text, width - 2, gap)
    told = max(1, min(len(story), room - listed - explained))
    pages = max(1, -(-len(story) // told))
    page = min(page, pages - 1)
    area = frame(canvas, title, width, told + gap + listed + (gap + explained if explained else 0))
    above = Region(area.x + 1, area.y, width - 2, told)
    canvas.lines(above, story[page * told : (page + 1) * told])
    canvas.button(above, lambda x, y: clicked(None))
    if pages > 1:
        canvas.right(area.right - 1, area.y - 1, f" ←→ page {page + 1} of {pages} ", ink(FLAME, PANEL))
    first = next((first for first in range(cursor) if sum(heights[first : cursor + 1]) <= listed), cursor)
    rows = Region(area.x, above.bottom + gap, width, listed)
    paint_wrapped_choices(canvas, rows, answers[first:], cursor - first, lambda number: clicked(first + number), PANEL)
    if listed < sum(heights):
        canvas.right(area.right - 1, area.bottom, f" ↑↓ answer {cursor + 1} of {len(answers)} ", ink(FLAME, PANEL))
    if answers:
        canvas.lines(Region(area.x + 1, area.bottom - explained, width - 2, explained), details[cursor])
    return pages
