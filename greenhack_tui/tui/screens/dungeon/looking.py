"""The cursor that looks around the map."""

from textual.geometry import Region

from greenhack_tui.front.looking import describe
from greenhack_tui.model.grid import DIRECTIONS, Square, distance, shifted
from greenhack_tui.tui.canvas import Canvas
from greenhack_tui.tui.screens.dungeon.state import MapScreen
from greenhack_tui.tui.theme import (
    TONES,
    ink,
)
from greenhack_tui.tui.widgets.bars import footer

_HINTS = "Arrows move the cursor|Tab next thing|Enter go there|Esc back"


def start(screen: MapScreen) -> None:
    """Puts the cursor on the target, or else the first foe, or else whoever is moving."""
    view, target = screen.view, screen.target
    screen.cursor = next((foe.at for foe in view.foes if foe.id == target or not target), view.mover.at)


def stop(screen: MapScreen) -> None:
    screen.cursor = None


def move(screen: MapScreen, cursor: Square, direction: str) -> None:
    (x, y), rows = shifted(cursor, DIRECTIONS[direction]), screen.view.chart.rows
    screen.cursor = min(max(x, 0), len(rows[0]) - 1), min(max(y, 0), len(rows) - 1)


def jump(screen: MapScreen, cursor: Square) -> None:
    """Moves the cursor to the next stop: the foes, then other things by distance, then whoever is moving."""
    view = screen.view
    places = [(x, y) for y, row in enumerate(view.chart.rows) for x, tile in enumerate(row) if tile in "<>{+="]
    sights = sorted({*view.chart.marks, *places}, key=lambda square: (distance(square, view.mover.at), square))
    stops = list(dict.fromkeys([*(foe.at for foe in view.foes), *sights, view.mover.at]))
    screen.cursor = stops[(stops.index(cursor) + 1) % len(stops) if cursor in stops else 0]


def paint_description(screen: MapScreen, canvas: Canvas, area: Region, cursor: Square) -> None:
    y = area.y
    for text, tone in describe(screen.game, cursor):
        y = canvas.paragraph(Region(1, y, canvas.width - 2, area.bottom - y), text, ink(TONES[tone]))
    footer(canvas, _HINTS, screen.flow.notice)
