"""The latest messages."""

from bisect import bisect_left
from collections.abc import Sequence
from functools import lru_cache
from itertools import islice
from operator import attrgetter

from textual.geometry import Region

from greenhack_tui.events.combat import Attacked, TurnBegan
from greenhack_tui.events.play import Record
from greenhack_tui.model.content import Tone
from greenhack_tui.tui.canvas import Canvas, Span, joined, wrapped
from greenhack_tui.tui.theme import FAINT, TONES, ink
from greenhack_tui.tui.widgets.blow_line import blow_rows
from greenhack_tui.tui.widgets.panel import length
from greenhack_tui.views.blow_lines import Harm
from greenhack_tui.views.narration import Message

LAST_ROUND_KEY = ";"
_DECIDING_MESSAGES = 3
Lines = list[list[Span]]


@lru_cache(maxsize=256)
def message_lines(message: Message, width: int, fresh: bool = True, *, whole: bool = False) -> Lines:
    """Lays a message out. A blow is one line, and leaves out notes that do not fit unless it is wanted `whole`."""
    if message.blow and (rows := blow_rows(message.blow, width)):
        shown = rows if whole else rows[:1]
        return [[(text, ink(TONES[tone] if fresh else FAINT)) for text, tone in row] for row in shown]
    lines = wrapped([(text, ink(TONES[tone] if fresh else FAINT)) for text, tone in message.parts], width, indent=1)
    return list(map(joined, lines))


def fresh_messages(messages: Sequence[Message], latest: Sequence[Record]) -> Sequence[Message]:
    """The messages that tell the last action."""
    return messages[bisect_left(messages, latest[0].action, key=attrgetter("action")) :] if latest else []


def _first_rows(lines: Lines, rows: int, width: int) -> Lines:
    """Returns so many of a message's lines, with an ellipsis if it goes on."""
    if len(lines) <= rows or rows <= 0:
        return lines[: max(0, rows)]
    *start, (text, style) = lines[rows - 1]
    text = text.rstrip()
    if length([*start, (text, style)]) >= width:
        text = text[:-1]
    return [*lines[: rows - 1], [*start, (f"{text}…", style)]]


def _most_telling(messages: Sequence[Message], width: int, rows: int) -> dict[int, Lines]:
    """Fills the rows from too many messages: first with what hurt the party, then with blows, then with the latest.

    The lines are returned by their message's place. Only the first, or one that tells of harm, is shown in part: the
    tail of a sentence reads as nonsense.
    """
    ranked = sorted(range(len(messages)), key=lambda at: (messages[at].harm, bool(messages[at].blow), at), reverse=True)
    kept: dict[int, Lines] = {}
    for at in ranked:
        if rows <= 0:
            break
        lines = message_lines(messages[at], width)
        if len(lines) <= rows or messages[at].harm or not kept:
            kept[at] = _first_rows(lines, rows, width)
        rows -= len(lines)
    return dict(sorted(kept.items()))


def paint_log(canvas: Canvas, area: Region, messages: Sequence[Message], latest: Sequence[Record]) -> int:
    """Paints the latest messages, the last action's in colour. Returns how many of those are not shown whole."""
    fresh = fresh_messages(messages, latest)
    if fresh_lines(fresh, latest, area.width, area.height + 1) > area.height:
        shown = _most_telling(fresh, area.width, area.height)
        canvas.lines(area, [line for lines in shown.values() for line in lines])
        whole = {at for at, lines in shown.items() if lines == message_lines(fresh[at], area.width)}
        canvas.cuts_a_scene |= any(each.harm is Harm.SCENE and at not in whole for at, each in enumerate(fresh))
        return len(fresh) - len(whole)
    lines = [line for each in fresh for line in message_lines(each, area.width)]
    for message in reversed(messages[: len(messages) - len(fresh)]):
        told = message_lines(message, area.width, False)
        if len(lines) + len(told) > area.height:
            break
        lines[:0] = told
    canvas.lines(area, lines)
    return 0


def all_fresh_lines(messages: Sequence[Message], latest: Sequence[Record], width: int) -> Lines:
    """Returns the lines that tell the last action."""
    return [line for each in fresh_messages(messages, latest) for line in message_lines(each, width)]


def deciding_lines(messages: Sequence[Message], latest: Sequence[Record], width: int, rows: int) -> Lines:
    """Returns the last action's choice, roll and outcome as one paragraph, less what must go from its start to fit.

    It is empty if no scene said anything.
    """
    fresh = fresh_messages(messages, latest)
    end = max((at + 1 for at, each in enumerate(fresh) if each.harm is Harm.SCENE), default=0)
    for start in range(max(0, end - _DECIDING_MESSAGES), end):
        parts = [part for each in fresh[start:end] for part in ((" ", Tone.PLAIN), *each.parts)][1:]
        lines = wrapped([(text, ink(TONES[tone])) for text, tone in parts], width)
        if len(lines) <= rows:
            return lines
    return []


def fresh_lines(messages: Sequence[Message], latest: Sequence[Record], width: int, most: int) -> int:
    """Counts the lines that tell the last action, up to `most`."""
    lines = (line for each in fresh_messages(messages, latest) for line in message_lines(each, width))
    return len(list(islice(lines, most)))


def paint_opening(canvas: Canvas, area: Region, messages: Sequence[Message]) -> int:
    """Paints messages from the first down. Returns how many are not shown whole."""
    shown: Lines = []
    cut = 0
    for message in messages:
        lines, room = message_lines(message, area.width), area.height - len(shown)
        shown += _first_rows(lines, room, area.width)
        cut += len(lines) > room
    for y, line in zip(area.line_range, shown, strict=False):
        canvas.spans(area.x, y, line, area.width)
    return cut


def more_label(canvas: Canvas, count: int, latest: Sequence[Record] = ()) -> str:
    """Says how many messages are cut, and which key shows them: the last Round's, if `latest` is part of one."""
    key = canvas.relabelled.get(LAST_ROUND_KEY, LAST_ROUND_KEY)
    if key and any(isinstance(record.event, TurnBegan | Attacked) for record in latest):
        return f" {count} more: press {key} "
    return f" {canvas.relabelled.get('m', 'm') or 'Messages'}: {count} more "
