"""Paints the map screen: the map, the sidebar, the offers and the log."""

from itertools import dropwhile

from textual.geometry import Region

from greenhack_tui.events.encounters import BandMet
from greenhack_tui.front.choice import Choice
from greenhack_tui.model.terms import Attribute, Situation
from greenhack_tui.tui.canvas import Canvas, Span, wrapped
from greenhack_tui.tui.screens.dungeon import fight_panel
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
from greenhack_tui.tui.widgets.log import fresh_lines, message_lines, more_label, paint_log, paint_opening
from greenhack_tui.tui.widgets.sidebar import paint_sidebar

_HINTS = {
    Situation.EXPLORING: "Arrows walk|Space top|Enter all|i packs|@ hero|! magic|x look|? help",
    Situation.FIGHT: "Arrows move|Enter all|Tab foe|N who next|s pack|! magic|x look|? help",
    Situation.MEETING: "↑↓ choose|Enter do it|x look|i packs|m log|? help",
    Situation.QUESTION: "↑↓ choose|Enter answer|x look|i packs|m log|? help",
}


def paint(screen: MapScreen, canvas: Canvas) -> None:
    view, flow, spare = screen.view, screen.flow, canvas.height - 24
    side, log = 28 if canvas.width < 110 else 36, 5 + spare // 4
    screen.rows = (4 if view.round else 3) + min(2, spare // 6)
    under = screen.rows + log + bool(view.round)
    chart = Region(0, 1, canvas.width - side, canvas.height - under - 3)
    foot = Region(0, chart.bottom + 1, canvas.width, under)
    name = view.dungeon[0].upper() + view.dungeon[1:]
    header(canvas, name if view.ground else f"{name}, level {view.depth}", view)
    screen.map.paint(
        canvas, chart, view, screen.cursor or screen.framed, screen.target, screen.cursor, screen.previewed
    )
    if screen is flow.stack[-1]:
        screen.map.flash(canvas, chart, view.flashes(flow.latest))
    canvas.button(chart, lambda x, y: click(screen, screen.map.square_at(x, y)))
    wide = screen.cursor or view.situation is Situation.MEETING
    beside = 0 if wide else 1 if view.situation is Situation.FIGHT else screen.rows + 1
    paint_sidebar(canvas, Region(chart.right, 1, side, chart.height + beside), view, flow.latest, screen.target)
    canvas.rule(chart.bottom, 0, canvas.width if wide else chart.width)
    if screen.cursor:
        paint_description(screen, canvas, foot, screen.cursor)
        return
    end = canvas.spans(1, chart.bottom, _heading(screen), (canvas.width if wide else chart.width) - 2)
    footer(canvas, _HINTS[view.situation], flow.notice)
    if view.situation is Situation.FIGHT:
        below = fight_panel.paint(screen, canvas, foot)
    else:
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
        return _paint_details(screen, canvas, below, choices)
    screen.chooser.paint(canvas, panel, choices, lambda choice: choice.run())
    detail = choices[screen.chooser.cursor].detail
    lines = [(screen.view.question, ink(BRIGHT, bold=True))]
    if detail:
        lines.append((f"If so: {detail}", ink(BLUE)))
    for y, (text, style) in enumerate(lines, below.bottom - len(lines)):
        canvas.put(1, y, text, style, below.width)
    free = below.height - len(lines)
    warned = fight_panel.paint_warnings(canvas, Region(1, below.y + free - 1, below.width, 1), screen.view)
    return Region(1, below.y, below.width, free - warned)


def _paint_details(screen: MapScreen, canvas: Canvas, below: Region, choices: list[Choice]) -> Region:
    """Paints what each offer leads to, in rows that the log needs only for old news. Returns the log's room."""
    flow, y = screen.flow, below.y
    last = below.bottom - max(3, fresh_lines(flow.messages, flow.latest, below.width))
    for choice in (each for each in choices if each.detail):
        lead = canvas.relabelled.get(choice.key, choice.key) or choice.label
        lines = wrapped([(f"{lead}: ", ink(FLAME)), (choice.detail, ink(MUTED))], below.width - 1, indent=3)
        if y + len(lines) > last:
            break
        for line in lines:
            canvas.spans(below.x + 1, y, line)
            y += 1
    return Region(below.x, y, below.width, below.bottom - y)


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
