"""Panels about money: the debt's ledger, and what the party's things would sell for."""

import re
from collections import Counter

from textual.geometry import Region

from greenhack_tui.front import worth
from greenhack_tui.model.items import in_silver
from greenhack_tui.model.terms import Situation
from greenhack_tui.model.words import capitalized
from greenhack_tui.tui.canvas import Canvas, width_of
from greenhack_tui.tui.theme import BRIGHT, FLAME, GOLD, GREEN, MUTED, RED, TEXT, ink
from greenhack_tui.views.things import thing_name
from greenhack_tui.views.view import View

LEDGER_WIDTH = 30
_FIGURE = 9


def paint_heading(canvas: Canvas, area: Region, title: str) -> Region:
    """Paints a title on a rule across the area's first row, and returns the rest of the area."""
    canvas.rule(area.y, area.x, area.width)
    canvas.put(area.x, area.y, f"{title} ", ink(BRIGHT, bold=True), area.width)
    return Region(area.x, area.y + 1, area.width, area.height - 1)


def _ledger(view: View) -> list[tuple[str, str, str]]:
    rows = [("Owed", f"{view.debt.owed} s", FLAME)]
    if view.payoff > view.debt.owed:
        rows.append(("Boasts not yet kept", f"{view.payoff - view.debt.owed} s", FLAME))
    rows.append(("In hand", f"{view.wealth} s", GOLD))
    if view.phase is not Situation.OUTFITTING:
        rows.append(("Gear would fetch", f"{view.gear if view.coast else view.means - view.wealth} s", GOLD))
    short = view.payoff - view.means
    rows.append(("Short by", f"{short} s", RED) if short > 0 else ("To spare", f"{-short} s", GREEN))
    return [*rows, _time_left(view)]


def _time_left(view: View) -> tuple[str, str, str]:
    left = view.debt.last_day - view.day
    if not view.coast and view.phase is Situation.OUTFITTING:
        left += 1
    return "Days left" if view.coast else "Descents left", str(left), TEXT if left > 0 else RED


def paint_ledger(canvas: Canvas, area: Region, view: View) -> int:
    """Paints the debt or the goal, the party's means and the time that is left. Returns the row after them."""
    if view.has_debt:
        area, rows = paint_heading(canvas, area, capitalized(view.debt.creditor)), _ledger(view)
    else:
        area, rows = paint_heading(canvas, area, "Goal"), [("In hand", f"{view.wealth} s", GOLD), _time_left(view)]
        y = canvas.paragraph(Region(area.x, area.y, area.width, area.height - len(rows)), view.goal, ink(GOLD))
        area = Region(area.x, y, area.width, area.bottom - y)
    for y, (label, figure, colour) in enumerate(rows, area.y):
        canvas.put(area.x, y, label, ink(MUTED))
        canvas.right(area.x + min(area.width, LEDGER_WIDTH), y, figure, ink(colour))
    return area.y + len(rows)


def paint_takings(canvas: Canvas, area: Region, view: View) -> None:
    """Paints the total that the party's things would fetch, then each kind of thing, dearest for its slots first."""
    things = [thing for _, thing in worth.carried(view) if thing.fetches]
    area = paint_heading(canvas, area, "What would sell")
    # No-break spaces keep each sum with its unit.
    y = canvas.paragraph(area, re.sub(r"(?<=\d) s\b", "\xa0s", f"{worth.totals(things)}."), ink(GOLD))
    counts = Counter((worth.a_slot(each), each.fetches, thing_name(each), bool(each.value)) for each in things)
    rows, room = sorted(counts.items(), reverse=True), area.bottom - y - 1
    if not rows or room < 2:
        return
    shown = rows if len(rows) <= room else rows[: room - 1]
    names = [name if count == 1 else f"{name} ×{count}" for (_, _, name, _), count in shown]
    end = area.x + min(area.width - 2 * _FIGURE, max(map(width_of, names)))
    canvas.right(end + _FIGURE, y, "each", ink(MUTED))
    canvas.right(end + 2 * _FIGURE, y, "a slot", ink(MUTED))
    for row, (name, ((a_slot, fetches, _, treasure), _)) in enumerate(zip(names, shown, strict=True), y + 1):
        style = ink(GOLD if treasure else TEXT)
        canvas.put(area.x, row, name, style, end - area.x)
        canvas.right(end + _FIGURE, row, in_silver(fetches), style)
        canvas.right(end + 2 * _FIGURE, row, in_silver(a_slot), ink(MUTED))
    if more := sum(count for _, count in rows[len(shown) :]):
        canvas.put(area.x, area.bottom - 1, f"and {more} more", ink(MUTED))
