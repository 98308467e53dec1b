"""Paints the map screen: the map, its heading, what is beside it and what is under it."""

from collections.abc import Iterable
from functools import partial

from greenhack_tui.front.looking import describe
from greenhack_tui.model.content import Tone
from greenhack_tui.model.terms import Attribute, Situation
from greenhack_tui.model.words import capitalized
from greenhack_tui.tui.canvas import Canvas, Span
from greenhack_tui.tui.screens.dungeon import looking
from greenhack_tui.tui.screens.dungeon.foot import Foot
from greenhack_tui.tui.screens.dungeon.keys import click
from greenhack_tui.tui.screens.dungeon.layout import Layout, layout_of
from greenhack_tui.tui.screens.dungeon.sides import Pointing, paint_sides
from greenhack_tui.tui.screens.dungeon.state import MapScreen
from greenhack_tui.tui.theme import BLACK, BLUE, BRIGHT, FAINT, FLAME, GREEN, ink
from greenhack_tui.tui.widgets.bars import footer, header, mood_badge
from greenhack_tui.tui.widgets.log import more_label
from greenhack_tui.tui.widgets.panel import length
from greenhack_tui.views.things import thing_name

_KEYS = {
    Situation.EXPLORING: "Arrows walk|Space top|Enter all|i packs|@ hero|! magic|x look|m log|L loot left|? help",
    Situation.FIGHT: "Arrows move|Enter all|Tab foe|s pack|x look|; last Round|N who next|! magic|i packs|? help",
    Situation.MEETING: "↑↓ choose|Enter do it|x look|i packs|m log|? help",
    Situation.QUESTION: "↑↓ choose|Enter answer|x look|i packs|m log|? help",
}
_LEAVING_KEYS = "↑↓ choose|Enter answer|Esc leave|x look|i packs|m log|? help"
_LOOKING_KEYS = "Arrows move the cursor|Tab next in view|Enter go there|Esc back"
_WAITING_KEYS = "Arrows point|Space propose|Enter all|i packs|@ hero|! magic|m log|? help"
_ADVISING_KEYS = "↑↓ choose|Enter propose it|x look|i packs|m log|? help"
_POINTING_KEYS = "Arrows move the cursor|Tab next in view|Enter point there|Esc back"
_PLAYING_KEYS = "Any key skips ahead"


def paint(screen: MapScreen, canvas: Canvas) -> None:
    view, flow = screen.view, screen.flow
    screen.rows = (4 if view.round else 3) + min(2, (canvas.height - 24) // 8)
    foot = Foot(screen, canvas)
    if not flow.frame:
        # The map keeps its size while a Round plays out.
        screen.foot_rows = foot.needs
    layout = layout_of(canvas, screen.foot_rows)
    name = view.dungeon[0].upper() + view.dungeon[1:]
    header(canvas, name if view.ground else f"{name}, level {view.depth}", view)
    _paint_map(screen, canvas, layout)
    pointing = Pointing(
        screen.pointed,
        screen.cursor,
        partial(looking.point_at, screen),
        partial(looking.look_at, screen),
        partial(_about, screen),
    )
    paint_sides(canvas, layout, view, screen.map, pointing, flow.latest)
    more = foot.paint(layout.foot)
    row, heading = layout.heading, _heading(screen, layout.heading.width - 1)
    label = [(more_label(canvas, more, flow.latest), ink(FLAME))] if more else []
    canvas.rule(row.y, row.x, row.width)
    canvas.spans(row.x + 1, row.y, heading, row.width - 1)
    if 1 + length(heading) + length(label) <= row.width:
        canvas.spans(row.right - length(label), row.y, label)
        label = []
    footer(canvas, _hints(screen), flow.notice, label[0][0].strip() if label else "")


def _hints(screen: MapScreen) -> str:
    if screen.flow.frame:
        return _PLAYING_KEYS
    if not screen.has_the_move:
        return _POINTING_KEYS if screen.cursor else _ADVISING_KEYS if screen.must_choose else _WAITING_KEYS
    if screen.cursor:
        return f"{_LOOKING_KEYS}|p point" if screen.flow.table else _LOOKING_KEYS
    return _LEAVING_KEYS if screen.way_out else _KEYS[screen.view.situation]


def _paint_map(screen: MapScreen, canvas: Canvas, layout: Layout) -> None:
    view, flow, chart = screen.view, screen.flow, layout.chart
    focus = screen.cursor or screen.framed
    screen.map.paint(
        canvas, chart, view, focus, screen.target, screen.cursor, screen.previewed, pointed=screen.lit_squares
    )
    if (table := flow.table) and not flow.frame:
        screen.map.label(canvas, chart, {each.at: table.seats.name(each.by) for each in table.status.pointers})
    if flow.frame or screen is flow.stack[-1]:
        screen.map.flash(canvas, chart, view.flashes(flow.flashing))
    canvas.button(chart, lambda x, y: click(screen, screen.map.square_at(x, y)))


def _about(screen: MapScreen) -> Iterable[tuple[str, Tone]]:
    """Describes the target or the nearest foe, but for the warnings that are shown already; or else the room."""
    if screen.cursor or screen.flow.frame:
        return ()
    view, target = screen.view, screen.target
    if foe := next((foe for foe in view.foes if foe.id == target or not target), None):
        told = describe(screen.game, foe.at, with_odds=False)
        return [(text, tone) for text, tone in told if tone not in (Tone.BAD, Tone.QUIET)]
    features = [(f"{capitalized(each.name)}: {each.text}", Tone.PLAIN) for each in view.features]
    loot = [(f"{thing_name(each)}: {each.text}", Tone.LOOT) for each in view.floor if each.text]
    return [(view.describe(view.mover.at), Tone.QUIET), *features, *loot]


def _heading(screen: MapScreen, width: int) -> list[Span]:
    view = screen.view
    if screen.cursor:
        return [(" Looking ", ink(BLACK, BRIGHT, bold=True))]
    if view.question:
        return [(" Choose ", ink(BLACK, FLAME, bold=True))]
    if view.meeting:
        return [mood_badge(view.meeting.mood or ""), (f" Patience {view.meeting.patience} ", ink(BLUE))]
    if not view.round:
        return []
    number = f" Round {view.round.number} ", ink(BLUE)
    if frame := screen.flow.frame:
        return [number, (f"{frame.acting} ", ink(BRIGHT, bold=True))]
    spans = [number, (f"{view.mover.name} ", ink(BRIGHT, bold=True))]
    for attribute in Attribute:
        unused = attribute in view.round.unused
        spans.append((f"{attribute} ", ink(GREEN, bold=True)) if unused else ("·" * len(attribute) + " ", ink(FAINT)))
    if view.round.move:
        spans.append((f"{view.round.move * 5} ft ", ink(BLUE)))
    if length(spans) > width:
        spans[0] = f" R{view.round.number} ", ink(BLUE)
    return spans
