"""The top and bottom rows of a screen, and the frame of a popup."""

from textual.geometry import Region

from greenhack_tui.front.calendar import day_or_night
from greenhack_tui.model.terms import Mood
from greenhack_tui.tui.canvas import Canvas, Span, width_of
from greenhack_tui.tui.theme import BLACK, BRIGHT, FAINT, FLAME, GOLD, GREEN, MUTED, PANEL, RED, TEXT, ink
from greenhack_tui.views.coast import Coast
from greenhack_tui.views.view import View

_KEY_NAMES = {"Enter": "enter", "Esc": "escape", "Tab": "tab", "Space": "space"}


def _due(view: View, coast: Coast) -> tuple[str, str]:
    bond = coast.bond
    if bond.arrears:
        return f"LATE {bond.arrears} s, pay by day {bond.last_chance}", RED
    if not bond.instalments:
        return f"owe {view.debt.owed} s", GREEN
    due = bond.instalments[0]
    return f"owe {due.silver} s by day {due.day}", GREEN if view.means >= due.silver else GOLD


def header(canvas: Canvas, title: str, view: View | None = None) -> None:
    canvas.fill(Region(0, 0, canvas.width, 1), ink(on=PANEL))
    end = canvas.width - 1
    if view and view.coast:
        text, colour = _due(view, view.coast)
        end = canvas.right(end, 0, f"Have {view.means}, {text}", ink(colour, PANEL))
        end = canvas.right(end, 0, f"{day_or_night(view)} {view.day} {view.time}  ", ink(TEXT, PANEL))
    elif view:
        enough = view.means >= view.payoff
        wagers = f"+{view.payoff - view.debt.owed}" if view.payoff > view.debt.owed else ""
        end = canvas.right(
            end, 0, f"Have {view.means}, owe {view.debt.owed}{wagers} s", ink(GREEN if enough else GOLD, PANEL, enough)
        )
        last_day = view.day >= view.debt.last_day
        when = f"{day_or_night(view)} {min(view.day, view.debt.last_day)}/{view.debt.last_day} {view.time}  "
        end = canvas.right(end, 0, when, ink(RED if last_day else TEXT, PANEL))
    canvas.put(1, 0, title, ink(BRIGHT, PANEL, bold=True), end - 2)


def mood_badge(mood: str) -> Span:
    colour = RED if mood in (Mood.HOSTILE, Mood.UNFRIENDLY) else MUTED if mood == Mood.INDIFFERENT else GREEN
    return f" {mood.capitalize()} ", ink(BLACK, colour, bold=True)


def footer(canvas: Canvas, hints: str, notice: str) -> None:
    """Paints the bottom row: the notice, or else `hints`, written `key what|key what`, each of which can be clicked."""
    y, x = canvas.height - 1, 1
    canvas.fill(Region(0, y, canvas.width, 1), ink(on=PANEL))
    if notice:
        rows = 2 if width_of(notice) > canvas.width - 2 else 1
        canvas.fill(Region(0, y + 1 - rows, canvas.width, rows), ink(on=PANEL))
        canvas.paragraph(Region(1, y + 1 - rows, canvas.width - 2, rows), notice, ink(FLAME, PANEL, bold=True))
        return
    for hint in hints.split("|"):
        key, _, what = hint.partition(" ")
        meant = _KEY_NAMES.get(key, key)
        if not (key := canvas.relabelled.get(meant, key)):
            continue
        end = canvas.spans(x, y, [(key, ink(FLAME, PANEL)), (f" {what}", ink(MUTED, PANEL))])
        canvas.hint(Region(x, y, end - x, 1), meant)
        x = end + 2


def frame(canvas: Canvas, title: str, width: int, height: int, *, low: bool = False) -> Region:
    """Draws a box with room for so much, and returns that room. A `low` one leaves the top of the map in sight."""
    x = (canvas.width - width) // 2
    y = canvas.height - height - 2 if low else (canvas.height - height) // 2
    edge = ink(FAINT, PANEL)
    canvas.put(x - 1, y - 1, f"┌{'─' * width}┐", edge)
    for row in range(y, y + height):
        canvas.put(x - 1, row, f"│{' ' * width}│", edge)
    canvas.put(x - 1, y + height, f"└{'─' * width}┘", edge)
    canvas.put(x + 1, y - 1, f" {title} ", ink(BRIGHT, PANEL, bold=True), width - 2)
    return Region(x, y, width, height)
