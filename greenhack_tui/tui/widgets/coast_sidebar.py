"""Beside the coast: the party, its supplies, the wind, the ship and the next instalment."""

from collections.abc import Mapping

from textual.geometry import Region

from greenhack_tui.model.campaign import Gait, Wind
from greenhack_tui.model.hexes import HEADINGS
from greenhack_tui.tui.canvas import Canvas, Span
from greenhack_tui.tui.theme import FAINT, MUTED, RED, TEXT, ink
from greenhack_tui.tui.widgets.sidebar import paint_boast, paint_hero, stock
from greenhack_tui.views.coast import Coast
from greenhack_tui.views.view import View

_ARROWS = dict(zip(HEADINGS, ("N", "NE", "SE", "S", "SW", "NW"), strict=True))
QUIET_ODDS = " time, and odds of no encounter "
"""The caption over a list of journeys."""
_GAITS: Mapping[Gait, str] = {
    Gait.FOOT: "On foot",
    Gait.WAGON: "By wagon",
    Gait.HORSEBACK: "Mounted",
    Gait.RIDDEN_TO_DEATH: "AT A GALLOP",
    Gait.BURDENED: "Burdened",
}


def wind_line(coast: Coast) -> list[Span]:
    if coast.storm_tomorrow:
        return [("STORM TOMORROW", ink(RED, bold=True))]
    if coast.wind is Wind.CALM:
        return [("No wind", ink(MUTED))]
    name = ("STORM", ink(RED, bold=True)) if coast.wind is Wind.STORM else (f"{coast.wind.capitalize()} wind", ink())
    return [name, (f" to the {_ARROWS[coast.toward]}", ink(MUTED))]


def _lines(view: View, coast: Coast) -> list[list[Span]]:
    clocks, ship = view.clocks, coast.ship
    lines = [
        [*stock("Food", clocks.food), *stock(" Water", clocks.water), *stock(" Light", clocks.spare_lights)],
        wind_line(coast),
    ]
    if not coast.at_sea:
        lines.append(
            [(_GAITS[coast.gait], ink(RED if coast.speed in (1, 6) else TEXT)), (f", {coast.speed} a day", ink(MUTED))]
        )
    if ship:
        rig = ", short crew" if ship.hands < ship.needs else ", rowed" if coast.rowing else ""
        lines.append(
            [
                (ship.kind.replace("-", " ").capitalize(), ink(TEXT if coast.aboard else MUTED)),
                (f" {ship.hp}/{ship.max_hp}{rig}", ink(MUTED)),
            ]
        )
    if coast.hungry:
        lines.insert(1, [(f"Hungry {coast.hungry} days", ink(RED, bold=True))])
    lines += [
        [(f"{store.sort.capitalize()} {store.used}/{store.capacity}", ink(MUTED))]
        for store in coast.stores
        if store.capacity
    ]
    return lines


def paint_coast_sidebar(canvas: Canvas, area: Region, view: View) -> None:
    assert view.coast
    for y in area.line_range:
        canvas.put(area.x, y, "│", ink(FAINT))
    x, width, y = area.x + 2, area.width - 3, area.y
    for hero in view.party[: area.height - 6]:
        paint_hero(canvas, Region(x, y, width, 1), view, hero, 0)
        y += 1
    canvas.put(area.x, y, "├" + "─" * (area.width - 1), ink(FAINT))
    for y, line in zip(range(y + 1, area.bottom), _lines(view, view.coast), strict=False):  # noqa: B020
        canvas.spans(x, y, line, width)
    boasts = view.boasts[: max(0, area.bottom - y - 2)]
    rows = min(6, (area.bottom - y - 2) // max(1, len(boasts)))
    for number, boast in enumerate(boasts):
        paint_boast(canvas, Region(x, y + 2 + number * rows, width, rows), view, boast)
