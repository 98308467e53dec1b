"""Paints the map screen: the map, the sidebar, the offers and the log."""

from itertools import dropwhile

from textual.geometry import Region

from greenhack_tui.events.encounters import BandMet
from greenhack_tui.model.terms import Attribute, Situation
from greenhack_tui.tui.canvas import Canvas, Span, wrapped
from greenhack_tui.tui.screens.dungeon.keys import click
from greenhack_tui.tui.screens.dungeon.looking import paint_description
from greenhack_tui.tui.screens.dungeon.state import MapScreen
from greenhack_tui.tui.theme import (
    BLACK,
    BLUE,
    BRIGHT,
    FAINT,
    FLAME,
    GREEN,
    MUTED,
    PANEL,
    ink,
)
from greenhack_tui.tui.widgets.bars import footer, header, mood_badge
from greenhack_tui.tui.widgets.choices import paint_choice
from greenhack_tui.tui.widgets.log import message_lines, more_label, paint_log, paint_opening
from greenhack_tui.tui.widgets.sidebar import paint_sidebar

_HINTS = {
    Situation.EXPLORING: "Arrows walk|Space top|Enter all|i packs|@ hero|! magic|x look|? help",
    Situation.FIGHT: "Arrows move|Space top|Enter all|Tab target|s pack|! magic|x look|? help",
    Situation.MEETING: "↑↓ choose|Enter do it|x look|i packs|m log|? help",
    Situation.QUESTION: "↑↓ choose|Enter answer|x look|i packs|m log|? help",
}


def paint(screen: MapScreen, canvas: Canvas) -> None:
    view, flow, spare = screen.view, screen.flow, canvas.height - 24
    side, screen.rows, log = 28 if canvas.width < 110 else 36, 3 + min(2, spare // 6), 5 + spare // 4
    chart = Region(0, 1, canvas.width - side, canvas.height - screen.rows - log - 3)
    foot = Region(0, chart.bottom + 1, canvas.width, screen.rows + log)
    name = view.dungeon[0].upper() + view.dungeon[1:]
    header(canvas, name if view.ground else f"{name}, level {view.depth}", view)
    screen.map.paint(canvas, chart, view, screen.cursor or screen.framed, screen.target, screen.cursor)
    if screen is flow.stack[-1]:
        screen.map.flash(canvas, chart, view.flashes(flow.latest))
    canvas.button(chart, lambda x, y: click(screen, screen.map.square_at(x, y)))
    wide = screen.cursor or view.situation is Situation.MEETING
    paint_sidebar(
        canvas,
        Region(chart.right, 1, side, chart.height if wide else chart.height + screen.rows + 1),
        view,
        flow.latest,
        screen.target,
    )
    canvas.rule(chart.bottom, 0, canvas.width if wide else chart.width)
    if screen.cursor:
        paint_description(screen, canvas, foot, screen.cursor)
        return
    end = canvas.spans(1, chart.bottom, _heading(screen), (canvas.width if wide else chart.width) - 2)
    footer(canvas, _HINTS[view.situation], flow.notice)
    below = _paint_meeting(screen, canvas, foot) if wide else _paint_offers(screen, canvas, foot, chart.width)
    if more := _paint_log(screen, canvas, below):
        canvas.put(max(end, chart.right - 12), chart.bottom, more_label(canvas, more), ink(FLAME))
    if flow.notice:
        # A long one takes the last row of the log too.
        footer(canvas, "", flow.notice)


def _paint_log(screen: MapScreen, canvas: Canvas, area: Region) -> int:
    """Paints the log, from the band's arrival if a meeting overflows it. Returns how many lines did not fit."""
    flow = screen.flow
    opening = list(dropwhile(lambda record: not isinstance(record.event, BandMet), flow.latest))
    if screen.view.situation is Situation.MEETING and opening:
        told = screen.game.tell(opening)
        if sum(len(message_lines(each, area.width)) for each in told) > area.height:
            return paint_opening(canvas, area, told)
    return paint_log(canvas, area, flow.messages, flow.latest)


def _paint_offers(screen: MapScreen, canvas: Canvas, foot: Region, width: int) -> Region:
    """Paints the advice, or a question and its answers. Returns the room that is left for the log."""
    choices, panel = screen.choices(), Region(0, foot.y, width, screen.rows)
    below = Region(1, panel.bottom, canvas.width - 2, foot.bottom - panel.bottom)
    if not screen.view.question:
        for y, choice in enumerate(choices):
            paint_choice(canvas, Region(0, panel.y + y, width, 1), choice, chosen=not y)
        canvas.button(Region(0, panel.y, width, len(choices)), lambda x, y: choices[y].run())
        return below
    screen.chooser.paint(canvas, panel, choices, lambda choice: choice.run())
    detail = choices[screen.chooser.cursor].detail
    lines = [(screen.view.question, ink(BRIGHT, bold=True))]
    if detail:
        lines.append((f"If so: {detail}", ink(BLUE)))
    for y, (text, style) in enumerate(lines, below.bottom - len(lines)):
        canvas.put(1, y, text, style, below.width)
    return Region(1, below.y, below.width, below.height - len(lines))


def _paint_meeting(screen: MapScreen, canvas: Canvas, foot: Region) -> Region:
    """Paints the choices in two columns, and what the chosen one means. Returns the room above, for the log."""
    choices, rows = screen.choices(), foot.height // 2
    panel = Region(0, foot.bottom - rows - 1, min(canvas.width, 110), rows)
    screen.chooser.paint(canvas, panel, choices, lambda choice: choice.run(), columns=2)
    choice = choices[screen.chooser.cursor]
    lines = wrapped(
        [(choice.refusal or choice.detail, ink(FLAME if choice.refusal else BLUE, PANEL))], canvas.width - 2
    )
    for y, line in enumerate(lines[: 1 if screen.flow.notice else 2], panel.bottom):
        canvas.fill(Region(0, y, canvas.width, 1), ink(on=PANEL))
        canvas.spans(1, y, line)
    return Region(1, foot.y, canvas.width - 2, panel.y - foot.y)


def _heading(screen: MapScreen) -> list[Span]:
    view = screen.view
    if view.question:
        return [(" Choose ", ink(BLACK, FLAME, bold=True))]
    if view.meeting:
        return [
            mood_badge(view.meeting.mood or ""),
            (f" Patience {view.meeting.patience} ", ink(BLUE)),
            (" Arrows choose, Enter does it, ? help ", ink(MUTED)),
        ]
    if not view.round:
        return []
    hero = next(hero for hero in view.party if hero.id == view.round.actor)
    spans = [(f" R{view.round.number} ", ink(BLUE)), (f"{hero.name} ", ink(BRIGHT, bold=True))]
    for attribute in Attribute:
        unused = attribute in view.round.unused
        spans.append((f"{attribute} ", ink(GREEN, bold=True)) if unused else ("·" * len(attribute) + " ", ink(FAINT)))
    if view.round.move:
        spans.append((f"{view.round.move * 5} ft ", ink(BLUE)))
    return spans
