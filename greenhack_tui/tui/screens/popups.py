"""Small boxes over a screen: a menu, a question to confirm, a line to type."""

from collections.abc import Callable, Iterable, Sequence
from functools import partial

from textual.geometry import Region

from greenhack_tui.actions.offer import Offer
from greenhack_tui.actions.real_dice import THROW
from greenhack_tui.front.choice import OF_LITTLE_USE, Choice
from greenhack_tui.tui import keymap
from greenhack_tui.tui.canvas import Canvas, width_of, wrapped
from greenhack_tui.tui.screens.base import Screen, ScreenFlow
from greenhack_tui.tui.theme import BRIGHT, FLAME, MUTED, PANEL, TEXT, ink
from greenhack_tui.tui.widgets.bars import footer, frame
from greenhack_tui.tui.widgets.choices import Chooser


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


class Menu(Screen):
    FLOATS = True
    HINTS = "↑↓ choose|Enter do it|Esc back"

    def __init__(self, flow: ScreenFlow, title: str, choices: Sequence[Choice], text: str = "") -> None:
        super().__init__(flow)
        self.title, self.choices, self.text, self.chooser = title, choices, text, Chooser()

    def shown(self) -> Sequence[Choice]:
        return self.choices

    def paint(self, canvas: Canvas) -> None:
        longest = max((len(choice.refusal or choice.detail) for choice in self.choices), default=0)
        explains = min(7, max(4, longest // 52 + 2)) if longest else 0
        widest = max((width_of(choice.label) + len(choice.cost) + 13 for choice in self.choices), default=0)
        width = min(canvas.width - 4, max(widest, width_of(self.title) + 6, 60 if explains or self.text else 30))
        above = len(wrapped([(self.text, ink())], width - 2)) + 1 if self.text else 0
        rows = max(1, min(len(self.choices), canvas.height - 8 - max(4, explains) - above))
        canvas.button(Region(0, 0, canvas.width, canvas.height), lambda x, y: self.dismiss())
        area = frame(
            canvas, self.title, width, above + rows + explains, low=not self.text and self.flow.game is not None
        )
        canvas.button(area, lambda x, y: None)
        canvas.paragraph(Region(area.x + 1, area.y, width - 2, above), self.text, ink(TEXT, PANEL))
        self.chooser.paint(canvas, Region(area.x, area.y + above, width, rows), self.shown(), self.take, PANEL)
        if not self.shown():
            canvas.put(area.x + 2, area.y + above, "Nothing by that name.", ink(MUTED, PANEL))
        if explains and (choice := self.chooser.current(self.shown())):
            below = Region(area.x + 1, area.bottom - explains + 1, width - 2, explains - 1)
            canvas.paragraph(below, choice.refusal or choice.detail, ink(FLAME if choice.refusal else MUTED, PANEL))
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

    def __init__(self, flow: ScreenFlow, title: str, named: Sequence[tuple[str, Choice]]) -> None:
        super().__init__(flow, title, [choice for _, choice in named])
        self._heading, self._named, self._typed = title, named, ""

    def shown(self) -> Sequence[Choice]:
        found = [each for each in self._named if all(word in each[0].lower() for word in self._typed.split())]
        return [choice for _, choice in sorted(found, key=lambda each: not each[0].lower().startswith(self._typed))]

    def press(self, key: str) -> None:
        if key in ("space", "backspace") or len(key) == 1:
            self._typed = typed(self._typed, key, 20).lower()
            self.title, self.chooser.cursor = f"{self._heading}: {self._typed}" if self._typed else self._heading, 0
        else:
            super().press(key)


def typed(text: str, key: str, longest: int) -> str:
    if key == "backspace":
        return text[:-1]
    return (text + (" " if key in ("space", "tab") else key if len(key) == 1 else ""))[:longest]


class TextBox(Screen):
    FLOATS = TYPING = True

    def __init__(
        self, flow: ScreenFlow, title: str, longest: int, accept: Callable[[str], bool], after: Callable[[], object]
    ) -> None:
        super().__init__(flow)
        self.title, self.longest, self.accept, self.text = title, longest, accept, ""
        self._after = after

    def paint(self, canvas: Canvas) -> None:
        width, rows = (40, 1) if self.longest < 40 else (72, self.longest // 60 + 1)
        area = frame(canvas, self.title, width, rows)
        lines = wrapped([(self.text, ink(BRIGHT, PANEL)), ("_", ink(FLAME, PANEL))], width - 2)
        for y, line in enumerate(lines[-rows:], area.y):
            canvas.spans(area.x + 1, y, line, width - 2)
        footer(canvas, "Enter done|Esc leave it as it is", self.flow.notice)

    def press(self, key: str) -> None:
        if key == "escape" or (key == "enter" and (not self.text or self.accept(self.text))):
            # Accepting it may have changed the settings, and so made the screens anew.
            if self.flow.stack[-1] is self:
                self.flow.pop()
            self._after()
        else:
            self.text = typed(self.text, key, self.longest)


class ThrowBox(Screen):
    """Asks for the faces of real dice, and stays until they are given."""

    FLOATS = TYPING = True
    _WIDTH = 70

    def __init__(self, flow: ScreenFlow) -> None:
        super().__init__(flow)
        self.text = ""

    def paint(self, canvas: Canvas) -> None:
        throw = self.view.throw
        assert throw
        lines = [line for each in throw.told for line in wrapped([(each, ink(TEXT, PANEL))], self._WIDTH - 2, 1)][-6:]
        lines += [
            [(throw.asked, ink(BRIGHT, PANEL, True))],
            [(self.text, ink(BRIGHT, PANEL)), ("_", ink(FLAME, PANEL))],
        ]
        area = frame(canvas, "Your dice", self._WIDTH, len(lines), low=True)
        for y, line in enumerate(lines, area.y):
            canvas.spans(area.x + 1, y, line, area.width - 2)
        footer(canvas, f"1-9 the faces|Enter {'done' if self.text else 'throw them for me'}|Esc menu", self.flow.notice)

    def press(self, key: str) -> None:
        if key == "escape":
            self.flow.game_menu()
        elif key == "enter":
            faces, self.text = self.text.strip(), ""
            self.flow.do(THROW, {"faces": faces} if faces else None)
        elif key in ("space", " ", "tab", "backspace", ",", "+") or key.isdecimal():
            self.text = typed(self.text, key, 60)
