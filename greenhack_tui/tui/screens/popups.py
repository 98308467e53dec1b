"""Small boxes over a screen: a menu, a question to confirm, a line to type."""

from collections.abc import Callable, Iterable, Sequence
from functools import partial
from typing import NamedTuple

from textual.geometry import Region

from greenhack_tui.actions.offer import Offer
from greenhack_tui.actions.real_dice import THROW
from greenhack_tui.front.choice import OF_LITTLE_USE, Choice
from greenhack_tui.tui import keymap
from greenhack_tui.tui.canvas import Canvas, Span, width_of, wrapped
from greenhack_tui.tui.screens.base import Screen, ScreenFlow
from greenhack_tui.tui.sizes import Size, size_of
from greenhack_tui.tui.theme import BRIGHT, FAINT, FLAME, MUTED, PANEL, TEXT, ink
from greenhack_tui.tui.widgets.bars import footer, frame
from greenhack_tui.tui.widgets.choices import Chooser, list_width
from greenhack_tui.tui.widgets.line_editor import LineEditor, is_character

_PROSE_WIDTHS = {Size.SMALL: 64, Size.MEDIUM: 76, Size.LARGE: 88}
_NARROWEST, _WIDEST_PROSE = 30, 100
_SPARE = 2
"""Columns that a row may lose to the keys of other rows."""


def offered(flow: ScreenFlow, offer: Offer, key: str = "") -> Choice:
    return Choice(
        offer.label, partial(flow.choose, offer), str(offer.cost), offer.chance, offer.detail, offer.refusal, key
    )


def keyed(flow: ScreenFlow, offers: Iterable[Offer], keys: keymap.Bindings) -> list[Choice]:
    """A choice for each offer. Each key goes to the first offer that it stands for."""
    left, choices = dict(keys), []
    for offer in offers:
        left.pop(key := keymap.key_for(left, offer.kind), None)
        choices.append(offered(flow, offer, key))
    return choices


def offer_menu(flow: ScreenFlow, title: str, offers: Iterable[Offer], text: str = "") -> "Menu":
    """A menu of the offers, with the minor ones behind one row and the refused ones last."""
    ordered = sorted(offers, key=lambda offer: bool(offer.refusal))
    main = [offered(flow, offer) for offer in ordered if not offer.minor]
    minor = [offered(flow, offer) for offer in ordered if offer.minor]
    if main and minor:
        others = Choice("Others…", partial(flow.push, Menu(flow, f"{title}: others", minor)), detail=OF_LITTLE_USE)
        main.insert(sum(not each.refusal for each in main), others)
    return Menu(flow, title, main or minor, text)


class _Box(NamedTuple):
    """The measures of a menu."""

    width: int
    above: int
    rows: int
    columns: int
    below: int


def _prose(text: str, width: int, colour: str = TEXT) -> list[list[Span]]:
    return wrapped([(text, ink(colour, PANEL))], width - 2) if text else []


class Menu(Screen):
    FLOATS = HOLDS_OFFERS = True
    HINTS = "↑↓ choose|Enter do it|Esc back"
    _FIELD_ROWS = 0
    """Rows kept above the list for a line of text."""

    def __init__(self, flow: ScreenFlow, title: str, choices: Sequence[Choice], text: str = "") -> None:
        super().__init__(flow)
        self.title, self.choices, self.text, self.chooser = title, choices, text, Chooser()
        self._measured: tuple[object, _Box] | None = None

    def shown(self) -> Sequence[Choice]:
        return self.choices

    def _explanation(self, canvas: Canvas, choice: Choice, width: int) -> str:
        """Returns the text under the list. It begins with the label, if the row is too narrow for that."""
        text = choice.refusal or choice.detail
        if list_width([choice], canvas.relabelled) + _SPARE > width >= canvas.width - 4 and choice.label not in text:
            return f"{choice.label}. {text}"
        return text

    def _box(self, canvas: Canvas, prose_width: int) -> _Box:
        """Measures the menu with its prose wrapped at a width. A list that is too tall goes in columns if they fit."""
        widest, count = canvas.width - 4, max(1, len(self.choices))
        listed = list_width(self.choices, canvas.relabelled)
        texts = [self.text, *(choice.refusal or choice.detail for choice in self.choices)]
        prose = min(prose_width, max(map(width_of, texts)) + 2)
        width = min(widest, max(_NARROWEST, listed + 1, width_of(self.title) + 6, prose))
        above = (len(_prose(self.text, width)) + 1 if self.text else 0) + self._FIELD_ROWS
        told = max((len(_prose(self._explanation(canvas, each, width), width)) for each in self.choices), default=0)
        below = told + 1 if told else 0
        room = max(1, canvas.height - 4 - above - below)
        columns = -(-count // room)
        if columns > 1 and columns * (listed + 1) <= widest:
            return _Box(max(width, columns * (listed + 1)), above, -(-count // columns), columns, below)
        return _Box(width, above, min(count, room), 1, below)

    def _measure(self, canvas: Canvas) -> _Box:
        key = canvas.width, canvas.height, self.choices, self.text
        if not self._measured or self._measured[0] != key:
            box = self._box(canvas, _PROSE_WIDTHS[size_of(canvas)])
            if box.rows * box.columns < len(self.choices):
                box = self._box(canvas, _WIDEST_PROSE)
            self._measured = key, box
        return self._measured[1]

    def _paint_above(self, canvas: Canvas, area: Region) -> None:
        canvas.paragraph(area, self.text, ink(TEXT, PANEL))

    def paint(self, canvas: Canvas) -> None:
        (width, above, rows, columns, below), shown = self._measure(canvas), self.shown()
        canvas.button(Region(0, 0, canvas.width, canvas.height), lambda x, y: self.dismiss())
        height = min(above + rows + below, canvas.height - 3)
        area = frame(canvas, self.title, width, height, low=not self.text and self.flow.game is not None)
        canvas.button(area, lambda x, y: None)
        self._paint_above(canvas, Region(area.x + 1, area.y, width - 2, above))
        self.chooser.paint(
            canvas, Region(area.x, area.y + above, width, rows), shown, self.take, PANEL, columns=columns
        )
        if not shown:
            canvas.put(area.x + 2, area.y + above, "Nothing by that name.", ink(MUTED, PANEL))
        if below:
            y = area.y + above + rows
            canvas.put(area.x - 1, y, f"├{'─' * width}┤", ink(FAINT, PANEL))
            if choice := self.chooser.current(shown):
                lines = _prose(self._explanation(canvas, choice, width), width, FLAME if choice.refusal else MUTED)
                canvas.lines(Region(area.x + 1, y + 1, width - 2, area.bottom - y - 1), lines)
        footer(canvas, self.HINTS, self.flow.notice)

    def dismiss(self) -> None:
        self.flow.pop()

    def take(self, choice: Choice) -> None:
        if choice.refusal:
            self.flow.notice = choice.refusal
            return
        self.flow.pop()
        choice.run()

    def press(self, key: str) -> None:
        if key == "escape":
            self.dismiss()
        elif choice := self.chooser.press(key, self.shown()):
            self.take(choice)


class Finder(Menu):
    """A menu that narrows as a name is typed."""

    TYPING = True
    HINTS = "a-z type its name|↑↓ choose|Enter do it|Esc back"
    _FIELD_ROWS = 1
    _LONGEST = 200

    def __init__(self, flow: ScreenFlow, title: str, named: Sequence[tuple[str, Choice]]) -> None:
        super().__init__(flow, title, [choice for _, choice in named])
        self._named, self.editor = named, LineEditor(self._LONGEST)

    def shown(self) -> Sequence[Choice]:
        typed = self.editor.text.lower()
        found = [each for each in self._named if all(word in each[0].lower() for word in typed.split())]
        found.sort(key=lambda each: (not each[0].lower().startswith(typed), typed not in each[0].lower()))
        return [choice for _, choice in found]

    def _paint_above(self, canvas: Canvas, area: Region) -> None:
        x = canvas.put(area.x, area.y, "Find: ", ink(MUTED, PANEL))
        self.editor.paint(canvas, Region(x, area.y, area.right - x, 1))

    def press(self, key: str) -> None:
        text, cursor = self.editor.text, self.editor.cursor
        if key != "tab":
            self.editor.press(key)
        if self.editor.text != text:
            self.chooser.cursor = 0
        elif self.editor.cursor == cursor and not is_character(key):
            # A key that does nothing to the text is the list's, as End is at the end.
            super().press(key)


class TextBox(Screen):
    FLOATS = TYPING = True
    _HINTS = "Enter done|Esc leave it as it is|←→ move|Ctrl+U clear|Ctrl+W rub out a word"

    def __init__(
        self,
        flow: ScreenFlow,
        title: str,
        longest: int,
        accept: Callable[[str], bool],
        after: Callable[[], object],
        text: str = "",
    ) -> None:
        super().__init__(flow)
        self.title, self.accept, self.editor = title, accept, LineEditor(longest, text)
        self._after, self._first = after, text

    def paint(self, canvas: Canvas) -> None:
        editor, count = self.editor, f" {len(self.editor.text)}/{self.editor.longest} "
        wanted = max(40, width_of(self.title) + 6, min(editor.longest + 3, _PROSE_WIDTHS[size_of(canvas)] + 8))
        width = min(wanted, canvas.width - 4)
        rows = min(canvas.height - 4, max(editor.longest // (width - 2) + 1, len(editor.rows(width - 2))))
        area = frame(canvas, self.title, width, rows)
        editor.paint(canvas, Region(area.x + 1, area.y, width - 2, rows))
        canvas.right(
            area.right - 1, area.bottom, count, ink(FLAME if len(editor.text) >= editor.longest else FAINT, PANEL)
        )
        footer(canvas, self._HINTS, self.flow.notice)

    def press(self, key: str) -> None:
        text = self.editor.text
        if key == "escape" or (key == "enter" and (text in ("", self._first) or self.accept(text))):
            # Accepting it may have changed the settings, and so made the screens anew.
            if self.flow.stack[-1] is self:
                self.flow.pop()
            self._after()
        else:
            self.editor.press(key)


class ThrowBox(Screen):
    """Asks for the faces of real dice, and stays until they are given."""

    FLOATS = TYPING = True
    _LONGEST = 60

    def __init__(self, flow: ScreenFlow) -> None:
        super().__init__(flow)
        self.editor = LineEditor(self._LONGEST)

    def paint(self, canvas: Canvas) -> None:
        throw, width = self.view.throw, _PROSE_WIDTHS[size_of(canvas)] + 8
        assert throw
        told, room = [wrapped([(each, ink(TEXT, PANEL))], width - 2, 1) for each in throw.told], canvas.height // 4
        while len(told) > 1 and sum(map(len, told)) > room:
            del told[0]
        lines = [line for each in told for line in each] + wrapped([(throw.asked, ink(BRIGHT, PANEL, True))], width - 2)
        area = frame(canvas, "Your dice", width, len(lines) + 1, low=True)
        y = canvas.lines(Region(area.x + 1, area.y, width - 2, len(lines)), lines)
        self.editor.paint(canvas, Region(area.x + 1, y, width - 2, 1))
        enter = "done" if self.editor.text else "throw them for me"
        footer(canvas, f"1-9 the faces|Enter {enter}|Esc menu", self.flow.notice)

    def press(self, key: str) -> None:
        if key == "escape":
            self.flow.game_menu()
        elif key == "enter":
            faces, self.editor = self.editor.text.strip(), LineEditor(self._LONGEST)
            self.flow.do(THROW, {"faces": faces} if faces else None)
        elif len(key) > 1 or key in " ,+" or key.isdecimal():
            self.editor.press(key)
