"""Pages that scroll: help, the rules, past messages."""

from collections.abc import Callable, Iterable
from functools import cache, partial

from textual.geometry import Region

from greenhack_tui.front import goals
from greenhack_tui.front.choice import Choice
from greenhack_tui.front.replay import Replay
from greenhack_tui.front.rows import Form, Row, entry, heading, manual, prose, rules
from greenhack_tui.tui import keymap
from greenhack_tui.tui.canvas import Canvas, Span, width_of, wrapped
from greenhack_tui.tui.screens import help
from greenhack_tui.tui.screens.base import Screen, ScreenFlow
from greenhack_tui.tui.theme import FLAME, GOLD, TEXT, ink
from greenhack_tui.tui.widgets.bars import footer, header
from greenhack_tui.tui.widgets.choices import Chooser
from greenhack_tui.tui.widgets.log import message_lines
from greenhack_tui.tui.widgets.spread import Heading, Spread, spread

Lines = list[list[Span]]
CLOSING = ("escape", "enter", "?", "f1", "m", "q")
_LEAD = 12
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
        self.title, self._lay_out = title, cache(lay_out)
        self._spread: Spread | None = None
        self._size, self._top = (0, 0), 10**9 if from_end else 0
        self._contents = Chooser()
        self._sought: int | None = None
        """The section that was last jumped to, until the page is scrolled."""

    def _lay_out_for(self, canvas: Canvas) -> Spread:
        """Lays the page out again if the size has changed, and keeps the reader's place."""
        if not self._spread or self._size != (canvas.width, canvas.height):
            fresh = spread(self._lay_out, Region(1, 1, canvas.width - 2, canvas.height - 2))
            if self._spread:
                self._top = self._top * len(fresh.lines) // max(1, len(self._spread.lines))
            self._spread, self._size = fresh, (canvas.width, canvas.height)
        return self._spread

    def _section(self, page: Spread) -> int:
        if self._sought is not None:
            return self._sought
        return max((number for number, (line, _) in enumerate(page.sections) if line <= self._top), default=0)

    def _seek(self, page: Spread, section: int) -> None:
        self._sought = section % len(page.sections)
        self._top = page.sections[self._sought][0]

    def paint(self, canvas: Canvas) -> None:
        page = self._lay_out_for(canvas)
        self._top = first = max(0, min(self._top, len(page.lines) - page.room))
        scrolls = len(page.lines) > page.room
        read = f"{100 * (self._top + page.room) // len(page.lines)}%" if scrolls else ""
        header(canvas, self.title, note=read)
        for column in page.columns:
            canvas.lines(column, page.lines[first : first + column.height])
            first += column.height
        if page.contents:
            choices = [Choice(name, partial(self._seek, page, place)) for place, (_, name) in enumerate(page.sections)]
            self._contents.cursor = self._section(page)
            self._contents.paint(canvas, page.contents, choices, self.take)
        paint_arrows(canvas, above=self._top > 0, below=first < len(page.lines))
        footer(canvas, f"{self.HINTS}|Tab next heading" if scrolls and page.sections else self.HINTS, "")

    def press(self, key: str) -> None:
        key = keymap.KEYPAD.get(key, key)
        if key in CLOSING:
            self.flow.pop()
        elif not (page := self._spread):
            return
        elif key in ("tab", "shift+tab") and page.sections:
            self._seek(page, self._section(page) + (1 if key == "tab" else -1))
        else:
            self._top, self._sought = self._top + scrolled(key, page.room - 1, len(page.lines)), None


def paint_arrows(canvas: Canvas, *, above: bool, below: bool) -> None:
    """Marks the ends at which a page goes on."""
    if above:
        canvas.put(canvas.width - 1, 1, "↑", ink(FLAME))
    if below:
        canvas.put(canvas.width - 1, canvas.height - 2, "↓", ink(FLAME))


def scrolled(key: str, page: int, whole: int) -> int:
    """Returns the number of lines by which a key scrolls."""
    jumps = {
        keymap.UP: -1,
        keymap.DOWN: 1,
        (*keymap.LEFT, "pageup"): -page,
        (*keymap.RIGHT, "pagedown", "space"): page,
        ("home",): -whole,
        ("end",): whole,
    }
    return next((by for keys, by in jumps.items() if key in keys), 0)


def _lines(row: Row, width: int) -> Lines:
    if row.form is Form.HEADING:
        first, *rest = wrapped([(str(row), ink(GOLD, bold=True))], width)
        return [Heading(first), *rest]
    spans = [(part, ink(FLAME if number % 2 else TEXT)) for number, part in enumerate(row.parts)]
    if row.form is Form.ENTRY:
        lead = row.lead + " " * max(1, _LEAD - width_of(row.lead))
        return wrapped([(lead.replace(" ", "\xa0"), ink(FLAME)), *spans], width, indent=_LEAD)
    return wrapped([("- ", ink()), *spans], width, indent=2) if row.form is Form.BULLET else wrapped(spans, width)


def laid_out(rows: Iterable[Row]) -> Callable[[int], Lines]:
    """Returns a function that wraps the rows to a width. Every heading but the first has a blank line above it."""
    kept: list[Row] = []
    for row in rows:
        if row.form is Form.HEADING and kept and str(kept[-1]):
            kept.append(prose(""))
        kept.append(row)
    return lambda width: [line for row in kept for line in _lines(row, width)]


def help_page(flow: ScreenFlow) -> Reader:
    text = next(screen.HELP for screen in reversed(flow.stack) if screen.HELP)
    text = help.REPLAY if isinstance(flow.watched, Replay) and len(flow.stack) == 1 else text
    moved = [
        entry(key, f"Does what {meant} does below." if meant else "Does nothing.") for key, meant in flow.keys.items()
    ]
    own_keys = [heading("Your keys"), *moved, prose("")] if moved else []
    view = flow.game.view if flow.game else None
    about = goals.with_place_rules(goals.aim(view) if view and not (view.coast or view.ending) else "", view)
    aim = [prose(about), prose("")] if about else []
    at_table = [*manual(help.TABLE), prose("")] if flow.table else []
    page = Reader(flow, "Help", laid_out([*own_keys, *aim, *at_table, *manual(text)]))
    page.is_help = True
    return page


def rules_page(flow: ScreenFlow) -> Reader:
    return Reader(flow, "Rules", laid_out(rules()))


def messages_page(flow: ScreenFlow) -> Reader:
    assert flow.game
    messages = flow.game.tell(flow.game.recent(_SCROLLBACK))
    return Reader(
        flow,
        "Messages",
        lambda width: [line for each in messages for line in message_lines(each, width)],
        from_end=True,
    )
