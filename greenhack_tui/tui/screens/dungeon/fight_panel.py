"""Under the map in a fight: the top of the pack, the offers with what they lead to, and the foes' warnings."""

from functools import partial

from textual.geometry import Region

from greenhack_tui.actions.offer import percent
from greenhack_tui.front import tactics
from greenhack_tui.front.choice import Choice
from greenhack_tui.tui import keymap
from greenhack_tui.tui.canvas import Canvas, Span, width_of, wrapped
from greenhack_tui.tui.screens.dungeon.state import MapScreen
from greenhack_tui.tui.theme import BLACK, BLUE, BRIGHT, CHOSEN, FLAME, MARKED, MUTED, RED, TEXT, ink
from greenhack_tui.tui.widgets.choices import odds_colour
from greenhack_tui.tui.widgets.log import fresh_lines
from greenhack_tui.tui.widgets.pack_top import paint_pack_top
from greenhack_tui.views.view import View

_LABEL_X = 7
_WIDEST = 130
"""Columns. In a longer row the odds would be too far from their action."""
_LEAST_LOG = 2
_ROUTINE = ("auto", "finish")
"""Kinds whose detail is always the same, and gets a second row only after the offers below it."""


def _figures(choice: Choice, on: str) -> list[Span]:
    odds = [] if choice.chance is None else [(f" {percent(choice.chance):>4}", ink(odds_colour(choice.chance), on))]
    return [(choice.cost, ink(BLUE, on)), *odds]


def _paint_offer(canvas: Canvas, area: Region, choice: Choice, number: int) -> int:
    """Paints an offer, with its detail after it or, if that is too long, running on below. Returns the rows used."""
    on = BLACK if number else CHOSEN
    figures = _figures(choice, on)
    end = area.right - 1 - sum(width_of(text) for text, _ in figures)
    words = [(choice.label, ink(TEXT if number else BRIGHT, on, bold=not number))]
    if choice.detail:
        words.append((f" - {choice.detail}", ink(MUTED, on)))
    lines = wrapped(words, end - _LABEL_X - 2, indent=1)
    if len(lines) > area.height:
        lines = [*lines[: area.height - 1], [*lines[area.height - 1], ("…", ink(MUTED, on))]]
    used = Region(area.x, area.y, area.width, len(lines))
    canvas.fill(used, ink(on=on))
    key = keymap.ROWS[number]
    canvas.put(1, area.y, canvas.relabelled.get(key, key).capitalize().replace("Space", "Spc"), ink(FLAME, on), 3)
    canvas.put(5, area.y, canvas.relabelled.get(choice.key, choice.key), ink(FLAME, on, bold=True), 2)
    canvas.spans(end, area.y, figures)
    for y, line in enumerate(lines, area.y):
        canvas.spans(_LABEL_X, y, line, end - _LABEL_X - 1)
    canvas.button(used, partial(_clicked, choice))
    return used.height


def _clicked(choice: Choice, x: int, y: int) -> None:
    choice.run()


def paint_warnings(canvas: Canvas, area: Region, view: View) -> int:
    """Paints each telegraph at the foot of the area, for as long as it stands. Returns the rows used."""
    told = [
        [("!!", ink(BRIGHT, MARKED, True)), (f" {tactics.warning(foe)}", ink(RED))]
        for foe in view.foes
        if foe.telegraph
    ]
    lines = [line for spans in told for line in wrapped(spans, area.width, indent=3)]
    if len(lines) > area.height:
        lines = told[: area.height]
    for y, line in enumerate(lines, area.bottom - len(lines)):
        canvas.spans(area.x, y, line, area.width)
    return len(lines)


def paint(screen: MapScreen, canvas: Canvas, foot: Region) -> Region:
    """Paints the panel. Details run on into rows that the log needs only for old news. Returns the log's room."""
    choices, flow, width = screen.choices(), screen.flow, min(canvas.width, _WIDEST)
    paint_pack_top(canvas, Region(1, foot.y, canvas.width - 2, 1), screen.view)
    y = foot.y + 1
    free = foot.bottom - y - len(choices) - _LEAST_LOG
    warned = paint_warnings(canvas, Region(1, foot.bottom - free, canvas.width - 2, free), screen.view)
    bottom = foot.bottom - warned
    log = max(_LEAST_LOG, fresh_lines(flow.messages, flow.latest, canvas.width - 2))
    for number, choice in enumerate(choices):
        spare = max(0, bottom - y - log - (len(choices) - number))
        kept = len(choices) - number - 1 if screen.advised[number].kind in _ROUTINE else 0
        rows = 2 if spare > kept else 1
        y += _paint_offer(canvas, Region(0, y, width, rows), choice, number)
    return Region(1, y, canvas.width - 2, bottom - y)
