"""A list to choose from, by arrows, key or mouse."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import NamedTuple

from textual.geometry import Region

from greenhack_tui.actions.offer import percent
from greenhack_tui.front.choice import Choice
from greenhack_tui.tui import keymap
from greenhack_tui.tui.canvas import Canvas, width_of
from greenhack_tui.tui.theme import BLACK, BLUE, BRIGHT, CHOSEN, FAINT, FLAME, GOLD, GREEN, MUTED, RED, TEXT, ink

_PAGE = 10
_GAP, _ODDS = 2, len(" 100%")


def odds_colour(chance: float) -> str:
    return GREEN if chance >= 0.6 else GOLD if chance >= 0.35 else RED


class Columns(NamedTuple):
    """The widths of the columns that a list's rows share."""

    keys: int
    labels: int
    """The longest label that has a cost or odds beside it."""
    costs: int
    odds: int


def _odds(choice: Choice) -> str:
    return "" if choice.chance is None or choice.refusal else percent(choice.chance)


def columns_of(choices: Sequence[Choice], relabelled: Mapping[str, str]) -> Columns:
    return Columns(
        max((len(relabelled.get(choice.key, choice.key)) for choice in choices), default=0),
        max((width_of(choice.label) for choice in choices if choice.cost or _odds(choice)), default=0),
        max((width_of(choice.cost) for choice in choices), default=0),
        _ODDS if any(_odds(choice) for choice in choices) else 0,
    )


def list_width(choices: Sequence[Choice], relabelled: Mapping[str, str]) -> int:
    """Returns the width in which every row is whole."""
    keys, labels, costs, odds = columns_of(choices, relabelled)
    longest = max((width_of(choice.label) for choice in choices), default=0)
    return 2 + (keys + 1 if keys else 0) + max(longest, labels + _GAP + costs + odds if labels else 0) + 1


def paint_choice(
    canvas: Canvas,
    row: Region,
    choice: Choice,
    *,
    chosen: bool,
    on: str = BLACK,
    keys: int = 1,
    shared: Columns | None = None,
) -> None:
    """Paints one row of a list, with its cost and odds beside the label.

    Rows line up if they are given the same `shared`, from `columns_of`. Without it, `keys` is the width for the key.
    """
    on = CHOSEN if chosen else on
    keys, labels, costs, odds = shared or columns_of([choice], canvas.relabelled)._replace(keys=keys)
    canvas.fill(row, ink(on=on))
    if chosen:
        canvas.put(row.x, row.y, "▸", ink(FLAME, on))
    if choice.refusal:
        canvas.put(row.x + 1, row.y, "×", ink(MUTED, on))
    key = canvas.relabelled.get(choice.key, choice.key)
    x = max(row.x + 2 + keys, canvas.put(row.x + 2, row.y, key, ink(FLAME, on, bold=True))) + bool(keys)
    end = row.right - 1
    if choice.cost or _odds(choice):
        end = min(end, x + labels + _GAP + costs + odds)
        if _odds(choice):
            canvas.right(end, row.y, _odds(choice), ink(odds_colour(choice.chance or 0), on))
        if _odds(choice) or x + width_of(choice.label) + 1 + width_of(choice.cost) + odds <= end:
            end -= odds
        end = canvas.right(end, row.y, choice.cost, ink(FAINT if choice.refusal else BLUE, on)) - bool(choice.cost)
    canvas.put(x, row.y, choice.label, ink(MUTED if choice.refusal else BRIGHT if chosen else TEXT, on), end - x)


class Chooser:
    """A cursor, and the window onto the list that keeps it in sight."""

    def __init__(self) -> None:
        self.cursor = self.top = 0
        self._column = 0
        """Choices in a column, or 0 if there is only one column."""

    def current(self, choices: Sequence[Choice]) -> Choice | None:
        self.cursor = max(0, min(self.cursor, len(choices) - 1))
        return choices[self.cursor] if choices else None

    def press(self, key: str, choices: Sequence[Choice]) -> Choice | None:
        """Moves the cursor, or returns the choice that the key takes."""
        if key == "enter":
            return self.current(choices)
        if hot := next((choice for choice in choices if choice.key == key and key), None):
            return hot
        key = keymap.KEYPAD.get(key, key)
        if choices and key in keymap.UP + keymap.DOWN:
            self.cursor = (self.cursor + (-1 if key in keymap.UP else 1)) % len(choices)
        elif key in keymap.LEFT + keymap.RIGHT:
            self.cursor += -self._column if key in keymap.LEFT else self._column
        self.cursor += {"pageup": -_PAGE, "pagedown": _PAGE, "home": -len(choices), "end": len(choices)}.get(key, 0)
        self.current(choices)
        return None

    def paint(
        self,
        canvas: Canvas,
        area: Region,
        choices: Sequence[Choice],
        take: Callable[[Choice], object],
        on: str = BLACK,
        *,
        active: bool = True,
        columns: int = 1,
    ) -> None:
        self.current(choices)
        room, width, self._column = area.height * columns, area.width // columns, area.height if columns > 1 else 0
        self.top = max(0, min(self.top, self.cursor, len(choices) - room), self.cursor - room + 1)
        shared = columns_of(choices, canvas.relabelled)

        def clicked(number: int, x: int, y: int) -> None:
            self.cursor = number
            take(choices[number])

        for place, choice in enumerate(choices[self.top : self.top + room]):
            line = Region(area.x + place // area.height * width, area.y + place % area.height, width, 1)
            chosen = active and self.top + place == self.cursor
            paint_choice(canvas, line, choice, chosen=chosen, on=on, shared=shared)
            canvas.button(line, partial(clicked, self.top + place))
        if self.top:
            canvas.put(area.right - 1, area.y, "↑", ink(FLAME, on))
        if self.top + room < len(choices):
            canvas.put(area.right - 1, area.bottom - 1, "↓", ink(FLAME, on))
