"""Pages that scroll: help, the rules, past messages."""

from collections.abc import Callable, Iterable

from greenhack_tui.front.journal import journal
from greenhack_tui.front.replay import Replay
from greenhack_tui.front.rows import Form, Row, entry, heading, manual, prose, rules
from greenhack_tui.tui import keymap
from greenhack_tui.tui.canvas import Canvas, Span, width_of, wrapped
from greenhack_tui.tui.screens import help
from greenhack_tui.tui.screens.base import Screen, ScreenFlow
from greenhack_tui.tui.theme import FLAME, GOLD, TEXT, ink
from greenhack_tui.tui.widgets.bars import footer, header
from greenhack_tui.tui.widgets.log import message_lines

Lines = list[list[Span]]
_WIDEST, _LEAD = 100, 12
_SCROLLBACK = 20_000
"""Events: several times what a whole delve makes."""


class Reader(Screen):
    HELP = help.READER
    HINTS = "↑↓ scroll|←→ page|Esc back"
    is_help = False

    def __init__(
        self, flow: ScreenFlow, title: str, lay_out: Callable[[int], Lines], *, from_end: bool = False
    ) -> None:
        super().__init__(flow)
        self.title, self._lay_out = title, lay_out
        self._lines: Lines = []
        self._width, self._page, self._top = 0, 1, 10**9 if from_end else 0

    def paint(self, canvas: Canvas) -> None:
        width, self._page = min(_WIDEST, canvas.width - 2), canvas.height - 2
        if width != self._width:
            self._lines, self._width = self._lay_out(width), width
        self._top = max(0, min(self._top, len(self._lines) - self._page))
        header(canvas, self.title)
        for y, line in enumerate(self._lines[self._top : self._top + self._page], 1):
            canvas.spans((canvas.width - width) // 2, y, line, width)
        if self._top:
            canvas.put(canvas.width - 1, 1, "↑", ink(FLAME))
        if self._top + self._page < len(self._lines):
            canvas.put(canvas.width - 1, self._page, "↓", ink(FLAME))
        footer(canvas, self.HINTS, "")

    def press(self, key: str) -> None:
        key = keymap.KEYPAD.get(key, key)
        if key in ("escape", "enter", "?", "f1", "m", "q"):
            self.flow.pop()
        page, whole = self._page - 1, len(self._lines)
        jumps = {
            keymap.UP: -1,
            keymap.DOWN: 1,
            (*keymap.LEFT, "pageup"): -page,
            (*keymap.RIGHT, "pagedown", "space"): page,
        }
        self._top += next((by for keys, by in jumps.items() if key in keys), {"home": -whole, "end": whole}.get(key, 0))


def _lines(row: Row, width: int) -> Lines:
    if row.form is Form.HEADING:
        return [[(str(row), ink(GOLD, bold=True))]]
    spans = [(part, ink(FLAME if number % 2 else TEXT)) for number, part in enumerate(row.parts)]
    if row.form is Form.ENTRY:
        lead = row.lead + " " * max(1, _LEAD - width_of(row.lead))
        return wrapped([(lead.replace(" ", "\xa0"), ink(FLAME)), *spans], width, indent=_LEAD)
    return wrapped([("- ", ink()), *spans], width, indent=2) if row.form is Form.BULLET else wrapped(spans, width)


def laid_out(rows: Iterable[Row]) -> Callable[[int], Lines]:
    kept = list(rows)
    return lambda width: [line for row in kept for line in _lines(row, width)]


def help_page(flow: ScreenFlow) -> Reader:
    text = next(screen.HELP for screen in reversed(flow.stack) if screen.HELP)
    text = help.REPLAY if isinstance(flow.watched, Replay) and len(flow.stack) == 1 else text
    moved = [
        entry(key, f"Does what {meant} does below." if meant else "Does nothing.") for key, meant in flow.keys.items()
    ]
    own_keys = [heading("Your keys"), *moved, prose("")] if moved else []
    page = Reader(flow, "Help", laid_out([*own_keys, *manual(text)]))
    page.is_help = True
    return page


def rules_page(flow: ScreenFlow) -> Reader:
    return Reader(flow, "Rules", laid_out(rules()))


def journal_page(flow: ScreenFlow) -> Reader:
    assert flow.game
    view = flow.game.view
    return Reader(flow, f"Journal, day {view.day}: {view.title}", laid_out(journal(view)))


def messages_page(flow: ScreenFlow) -> Reader:
    assert flow.game
    messages = flow.game.tell(flow.game.recent(_SCROLLBACK))
    return Reader(
        flow,
        "Messages",
        lambda width: [line for each in messages for line in message_lines(each, width)],
        from_end=True,
    )
