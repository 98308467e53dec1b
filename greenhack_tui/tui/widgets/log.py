"""The latest messages."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import groupby

from textual.geometry import Region

from greenhack_tui.events.play import Record
from greenhack_tui.tui.canvas import Canvas, Span, wrapped
from greenhack_tui.tui.theme import FAINT, TONES, ink
from greenhack_tui.views.narration import Message


@lru_cache(maxsize=256)
def message_lines(message: Message, width: int, fresh: bool = True) -> list[list[Span]]:
    lines = wrapped([(text, ink(TONES[tone] if fresh else FAINT)) for text, tone in message.parts], width, indent=1)
    return [
        [("".join(text for text, _ in run), style) for style, run in groupby(line, lambda span: span[1])]
        for line in lines
    ]


def paint_log(canvas: Canvas, area: Region, messages: Sequence[Message], latest: Sequence[Record]) -> int:
    """Paints the latest messages, the last action's in colour. Returns how many lines of those did not fit."""
    lines: list[list[Span]] = []
    for message in reversed(messages):
        fresh = bool(latest) and message.action == latest[0].action
        told = message_lines(message, area.width, fresh)
        if len(lines) + len(told) > area.height and not fresh:
            break
        lines[:0] = told
    for y, line in enumerate(lines[-area.height :], area.y):
        canvas.spans(area.x, y, line, area.width)
    return max(0, fresh_lines(messages, latest, area.width) - area.height)


def fresh_lines(messages: Sequence[Message], latest: Sequence[Record], width: int) -> int:
    """Counts the lines that tell the last action."""
    return sum(len(message_lines(each, width)) for each in messages if latest and each.action == latest[0].action)


def paint_opening(canvas: Canvas, area: Region, messages: Sequence[Message]) -> int:
    """Paints messages from the first down. Returns how many lines did not fit."""
    lines = [line for message in messages for line in message_lines(message, area.width)]
    for y, line in zip(area.line_range, lines, strict=False):
        canvas.spans(area.x, y, line, area.width)
    return max(0, len(lines) - area.height)


def more_label(canvas: Canvas, lines: int) -> str:
    return f" {canvas.relabelled.get('m', 'm') or 'Messages'}: {lines} more "
