"""Beside the map: each foe with what it means to do, and who is still to act."""

from textual.geometry import Region

from greenhack_tui.actions.offer import percent
from greenhack_tui.front import tactics
from greenhack_tui.tui.canvas import Canvas, Span, width_of
from greenhack_tui.tui.theme import BLACK, BRIGHT, FLAME, GOLD, GREEN, MUTED, RED, TARGETED, TEXT, ink
from greenhack_tui.tui.widgets.map import NATURES, foe_glyph, hero_colour, hero_glyph
from greenhack_tui.views.foes import Foe, Intent
from greenhack_tui.views.view import View

_BRIEF = {Intent.FLEE: "flees", Intent.FETCH_HELP: "alarm", Intent.WAIT: "waits", Intent.COMMIT: "winds up"}
_LONGEST_BRIEF = 10


def to_act(view: View) -> list[Span]:
    """Returns the line of who is still to act this Round, each by their glyph on the map."""
    friends, foes = tactics.yet_to_act(view)
    spans = [(f"{hero_glyph(view, hero).strip()} ", ink(hero_colour(view, hero), bold=True)) for hero in friends]
    spans += [(f"{foe_glyph(foe).strip()} ", ink(NATURES[foe.nature], bold=True)) for foe in foes]
    return [(" To act: ", ink(MUTED)), *spans] if spans else [(" Last turn of the Round ", ink(MUTED))]


def _state(foe: Foe) -> Span:
    if foe.states and not foe.telegraph:
        return foe.states[0], ink(GREEN)
    return _health(foe), ink(GOLD)


def _health(foe: Foe) -> str:
    return foe.health if foe.hurt or foe.studied else ""


def _second_row(view: View, foe: Foe, width: int) -> str:
    """Returns the foe's intent, in brief if need be, or else the health that its state has displaced."""
    said = tactics.intent(view, foe)
    if width_of(said) > width:
        return tactics.intent(view, foe, brief=True)
    return said or (_health(foe) if foe.states else "")


def _brief(view: View, foe: Foe) -> Span:
    """Returns the most pressing thing about a foe, for when it has one row."""
    if foe.telegraph:
        return f"!{foe.telegraph.name}"[:_LONGEST_BRIEF], ink(RED, bold=True)
    if view.round and foe.intent in _BRIEF:
        return _BRIEF[foe.intent], ink(FLAME)
    if view.round and (hero := tactics.target_of(view, foe)):
        return f"→{hero.name}"[:_LONGEST_BRIEF], ink(hero_colour(view, hero))
    return _state(foe)


def _paint_foe(canvas: Canvas, area: Region, view: View, foe: Foe, *, aimed: bool) -> None:
    """Paints a foe in one row, or in two with its intent in words."""
    note, style = _state(foe) if area.height > 1 else _brief(view, foe)
    end = canvas.right(area.right, area.y, note, style)
    glyph = ink(BRIGHT, TARGETED, True) if aimed else ink(NATURES[foe.nature], BLACK, True)
    canvas.put(area.x, area.y, foe_glyph(foe), glyph)
    if aimed:
        canvas.put(area.x - 1, area.y, "▸", ink(FLAME))
    done = " ✓" if foe.acted else ""
    colour = BRIGHT if aimed else MUTED if foe.acted else TEXT
    x = canvas.put(area.x + 3, area.y, foe.kind_name, ink(colour), end - area.x - 4 - width_of(done))
    canvas.put(x, area.y, done, ink(MUTED))
    if area.height > 1:
        at_actor = foe.target == view.mover.id
        style = ink(RED, bold=True) if foe.telegraph else ink(FLAME if at_actor else MUTED)
        canvas.put(area.x + 3, area.y + 1, _second_row(view, foe, area.width - 3), style, area.width - 3)


def _paint_risk(canvas: Canvas, row: Region, view: View) -> None:
    risk = view.risk
    end = canvas.right(row.right, row.y, f" {percent(risk)}", ink(RED if risk >= 0.15 else GOLD if risk else GREEN))
    canvas.put(row.x, row.y, f"{view.mover.name} may fall", ink(MUTED), end - row.x)


def paint_foes(canvas: Canvas, area: Region, view: View, target: str | None) -> None:
    """Paints the foes. Where rows are short, those that have committed and the target come first."""
    rows = area.height
    if view.round and view.round.actor == view.mover.id:
        rows -= 1
        _paint_risk(canvas, Region(area.x, area.bottom - 1, area.width, 1), view)
    foes = list(view.foes)
    pressing = sorted(foes, key=lambda foe: (foe.id != target, not foe.telegraph))
    if len(foes) > rows:
        foes = pressing[: rows - 1 if rows > 1 else rows]
        if rows > 1:
            canvas.put(area.x + 3, area.y + rows - 1, f"and {len(view.foes) - len(foes)} more", ink(MUTED))
    tall = [foe.id for foe in pressing if tactics.intent(view, foe)][: max(0, rows - len(view.foes))]
    y = area.y
    for foe in foes:
        height = 2 if foe.id in tall else 1
        _paint_foe(canvas, Region(area.x, y, area.width, height), view, foe, aimed=foe.id == target)
        y += height
