"""The top and bottom rows of a screen, and the frame of a popup."""

from functools import lru_cache
from typing import TYPE_CHECKING

from textual.geometry import Region

from greenhack_tui.front.calendar import day_or_night
from greenhack_tui.front.worth import have, with_forfeits
from greenhack_tui.model.terms import Mood
from greenhack_tui.tui.canvas import Canvas, Span, width_of, wrapped
from greenhack_tui.tui.theme import BLACK, BRIGHT, FAINT, FLAME, GOLD, GREEN, MUTED, PANEL, RED, TEXT, ink
from greenhack_tui.views.view import View

if TYPE_CHECKING:
    from greenhack_tui.views.coast import Coast

_KEY_NAMES = {"Enter": "enter", "Esc": "escape", "Tab": "tab", "Space": "space"}
_ALWAYS_HINTED = ("?", "escape")


def _due(view: View, coast: "Coast") -> tuple[str, str]:
    bond = coast.bond
    if not bond.instalments:
        return f"owe {view.debt.owed} s", GREEN
    due = bond.instalments[0]
    if bond.arrears:
        return f"LATE {with_forfeits(bond.arrears, due.forfeits)} s, pay by day {bond.last_chance}", RED
    owed = with_forfeits(due.silver, due.forfeits)
    return f"owe {owed} s by day {due.day}", GREEN if view.means >= due.in_all else GOLD


def _day(view: View) -> Span:
    last = view.debt.last_day
    return f"{day_or_night(view)} {min(view.day, last)}/{last} {view.time}", ink(
        RED if view.day >= last else TEXT, PANEL
    )


def _standing(view: View) -> list[list[Span]]:
    """Returns ways to tell the time and the money, from the fullest to the shortest."""
    debt = view.debt
    if not view.has_debt:
        goal, coins = (view.goal, ink(GOLD, PANEL)), (f"{view.wealth} s", ink(TEXT, PANEL))
        day = f"{day_or_night(view)} {min(view.day, debt.last_day)}/{debt.last_day}", _day(view)[1]
        # Off the map, the silver matters more.
        on_map = [[_day(view), goal], [day, goal]] if view.on_map else []
        return [[_day(view), coins, goal], *on_map, [_day(view), coins], [day]]
    if view.coast:
        when = f"{day_or_night(view)} {view.day} {view.time}", ink(TEXT, PANEL)
        owing, colour = _due(view, view.coast)
        style, shortest = ink(colour, PANEL), f"{view.means} s, {owing}"
    else:
        when, enough = _day(view), view.means >= view.payoff
        owed = with_forfeits(debt.owed, view.payoff - debt.owed)
        style, owing, shortest = (
            ink(GREEN if enough else GOLD, PANEL, enough),
            f"owe {owed} s",
            f"{view.means} of {owed} s",
        )
    wordings = [f"{have(view)}, {owing}", f"Have {view.means}, {owing}", shortest]
    if not view.coast and (forfeits := view.payoff - debt.owed) > 0:
        why = f"owe {debt.owed} s, +{forfeits} if Boasts fail"
        wordings = [f"{have(view)}, {why}", f"Have {view.means}, {why}", *wordings]
    return [*([when, (money, style)] for money in wordings), [(shortest, style)]]


def header(canvas: Canvas, title: str, view: View | None = None, note: str = "") -> None:
    """Paints the top row: the title, and at the right the time and the money, or else a note.

    What does not fit on the right is put in fewer words, or else left out whole.
    """
    canvas.fill(Region(0, 0, canvas.width, 1), ink(on=PANEL))
    ways, room = _standing(view) if view else [[(note, ink(MUTED, PANEL))]], canvas.width - 2 - width_of(title)
    parts = next((way for way in ways if sum(2 + width_of(text) for text, _ in way) <= room), [])
    end = canvas.width + 1
    for text, style in reversed(parts):
        end = canvas.right(end - 2, 0, text, style)
    canvas.put(1, 0, title, ink(BRIGHT, PANEL, bold=True), canvas.width - 2)


def mood_badge(mood: str) -> Span:
    colour = RED if mood in (Mood.HOSTILE, Mood.UNFRIENDLY) else MUTED if mood == Mood.INDIFFERENT else GREEN
    return f" {mood.capitalize()} ", ink(BLACK, colour, bold=True)


@lru_cache(maxsize=8)
def _fitting_hints(hints: str, width: int, relabelled: tuple[tuple[str, str], ...]) -> list[tuple[str, str, str]]:
    """Returns each hint's key, the key as it is shown, and its job. The last go first, but for help and Esc."""
    kept, labels = [], dict(relabelled)
    for hint in filter(None, hints.split("|")):
        key, _, what = hint.partition(" ")
        meant = _KEY_NAMES.get(key, key)
        if shown := labels.get(meant, key):
            kept.append((meant, shown, what))
    while kept and sum(width_of(shown) + width_of(what) + 3 for _, shown, what in kept) - 2 > width:
        kept.remove(min(reversed(kept), key=lambda hint: hint[0] in _ALWAYS_HINTED))
    return kept


def footer(canvas: Canvas, hints: str, notice: str, note: str = "") -> None:
    """Paints the bottom row: the notice, or else `hints`, written `key what|key what`, each of which can be clicked.

    Hints come most needed first, since those that do not fit are left out. A `note` stands at the right of them.
    """
    y, x = canvas.height - 1, 1
    canvas.fill(Region(0, y, canvas.width, 1), ink(on=PANEL))
    if notice:
        lines = wrapped([(notice, ink(FLAME, PANEL, bold=True))], canvas.width - 2)
        rows = min(len(lines), canvas.height // 3)
        canvas.fill(Region(0, y + 1 - rows, canvas.width, rows), ink(on=PANEL))
        canvas.lines(Region(1, y + 1 - rows, canvas.width - 2, rows), lines)
        return
    end = canvas.right(canvas.width - 1, y, note, ink(GOLD, PANEL)) - (2 if note else 0)
    for meant, shown, what in _fitting_hints(hints, end - 1, tuple(canvas.relabelled.items())):
        after = canvas.spans(x, y, [(shown, ink(FLAME, PANEL)), (f" {what}", ink(MUTED, PANEL))])
        canvas.hint(Region(x, y, after - x, 1), meant)
        x = after + 2


def frame(canvas: Canvas, title: str, width: int, height: int, *, low: bool = False) -> Region:
    """Draws a box with room for so much, and returns that room. A `low` one leaves the top of the map in sight."""
    x = (canvas.width - width) // 2
    y = canvas.height - height - 2 if low else min((canvas.height - height) // 2, canvas.height - height - 2)
    edge = ink(FAINT, PANEL)
    canvas.put(x - 1, y - 1, f"┌{'─' * width}┐", edge)
    for row in range(y, y + height):
        canvas.put(x - 1, row, f"│{' ' * width}│", edge)
    canvas.put(x - 1, y + height, f"└{'─' * width}┘", edge)
    canvas.put(x + 1, y - 1, f" {title} ", ink(BRIGHT, PANEL, bold=True), width - 2)
    return Region(x, y, width, height)
