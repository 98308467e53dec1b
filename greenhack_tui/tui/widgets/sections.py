"""Titled parts of a campaign's screens, and lists that wrap instead of being cut."""

from collections.abc import Callable, Sequence
from functools import partial

from textual.geometry import Region

from greenhack_tui.front.choice import Choice
from greenhack_tui.model.values import evolve
from greenhack_tui.tui.canvas import Canvas, Span, width_of, wrapped
from greenhack_tui.tui.theme import BLACK, BLUE, BRIGHT, CHOSEN, FAINT, FLAME, MUTED, TEXT, ink
from greenhack_tui.tui.widgets.choices import columns_of, list_width, paint_choice

Lines = list[list[Span]]


def section(canvas: Canvas, area: Region, title: str, note: str = "") -> Region:
    """Paints a rule with a title across the top of the area, and returns the room under it, inside a margin."""
    if area.height > 0:
        canvas.rule(area.y, area.x, area.width)
        x = canvas.put(area.x + 1, area.y, f" {title} " if title else "", ink(TEXT, bold=True))
        canvas.put(x, area.y, f"{note} " if note else "", ink(MUTED), area.right - x)
    return Region(area.x + 1, area.y + 1, area.width - 2, max(0, area.height - 1))


def divider(canvas: Canvas, area: Region) -> Region:
    """Paints a line down the left of the area, and returns the rest."""
    for y in area.line_range:
        canvas.put(area.x, y, "│", ink(FAINT))
    return Region(area.x + 1, area.y, area.width - 1, area.height)


def take_rows(area: Region, rows: int) -> tuple[Region, Region]:
    """Splits so many rows off the top of the area, or as many as it has."""
    return area.split_horizontal(max(0, min(rows, area.height)))


def paint_entries(canvas: Canvas, area: Region, entries: Sequence[Lines], keep: int = 0) -> dict[int, Region]:
    """Paints whole entries, with the one numbered `keep` among them, and counts the rest. Returns where each went."""
    room = area.height if sum(map(len, entries)) <= area.height else area.height - 1
    first = 0
    while first < keep and sum(map(len, entries[first : keep + 1])) > room:
        first += 1
    y, placed = area.y, {}
    for number, lines in enumerate(entries[first:], first):
        if y + len(lines) > area.y + room:
            break
        placed[number] = Region(area.x, y, area.width, len(lines))
        y = canvas.lines(placed[number], lines)
    if len(placed) < len(entries) and area.height > 0:
        canvas.put(area.x, y, f"and {len(entries) - len(placed)} more", ink(FAINT), area.width)
    return placed


def explanation(choice: Choice, width: int, on: str = BLACK) -> Lines:
    """Returns why the choice is refused, or else its detail."""
    text = choice.refusal or choice.detail
    return wrapped([(text, ink(FLAME if choice.refusal else BLUE, on))], width) if text else []


def label_rows(choices: Sequence[Choice], width: int) -> list[list[str]]:
    """Wraps each label to the room that keys, costs and odds leave."""
    room = width + 1 - list_width([evolve(each, label="x") for each in choices], {})
    return [
        ["".join(text for text, _ in line) for line in wrapped([(choice.label, ink())], room)] for choice in choices
    ]


def paint_wrapped_choices(
    canvas: Canvas, area: Region, choices: Sequence[Choice], cursor: int, take: Callable[[int], object], on: str = BLACK
) -> int:
    """Paints the choices that fit, with their labels wrapped and their figures beside them. Returns the row after."""
    labels, y = label_rows(choices, area.width), area.y
    widest = [evolve(choice, label=max(rows, key=width_of)) for choice, rows in zip(choices, labels, strict=True)]
    shared, width = columns_of(widest, canvas.relabelled), min(area.width, list_width(widest, canvas.relabelled))

    def clicked(number: int, x: int, y: int) -> None:
        take(number)

    for number, (choice, rows) in enumerate(zip(choices, labels, strict=True)):
        if y + len(rows) > area.bottom:
            break
        top, chosen = y, number == cursor
        first = evolve(choice, label=rows[0])
        paint_choice(canvas, Region(area.x, y, width, 1), first, chosen=chosen, on=on, shared=shared)
        style = ink(MUTED if choice.refusal else BRIGHT if chosen else TEXT, CHOSEN if chosen else on)
        for y, row in enumerate(rows[1:], top + 1):
            canvas.fill(Region(area.x, y, width, 1), style)
            canvas.put(area.x + 3 + shared.keys + bool(shared.keys), y, row, style)
        canvas.button(Region(area.x, top, width, len(rows)), partial(clicked, number))
        y = top + len(rows)
    return y
