"""The title screen."""

from collections.abc import Callable
from functools import cached_property, partial

from textual.geometry import Region

from greenhack_tui.front.title import CREDIT, TAGLINE, news, title_choices
from greenhack_tui.tui.canvas import Canvas, wrapped
from greenhack_tui.tui.screens import help
from greenhack_tui.tui.screens.base import Screen, ScreenFlow
from greenhack_tui.tui.screens.reader import Lines, laid_out
from greenhack_tui.tui.sizes import Size, size_of
from greenhack_tui.tui.theme import FAINT, FLAME, MUTED, TEXT, ink
from greenhack_tui.tui.widgets.bars import footer
from greenhack_tui.tui.widgets.choices import Chooser, columns_of, list_width, paint_choice

_LETTERS = {
    "G": (" #####", "##    ", "## ###", "##  ##", " #####"),
    "R": ("##### ", "##  ##", "##### ", "## ## ", "##  ##"),
    "E": ("######", "##    ", "##### ", "##    ", "######"),
    "N": ("##  ##", "### ##", "######", "## ###", "##  ##"),
    "H": ("##  ##", "##  ##", "######", "##  ##", "##  ##"),
    "A": (" #### ", "##  ##", "######", "##  ##", "##  ##"),
    "C": (" #####", "##    ", "##    ", "##    ", " #####"),
    "K": ("##  ##", "## ## ", "####  ", "## ## ", "##  ##"),
}
_TORCH = (
    ("   (   ", 202),
    ("  ) )  ", 208),
    (" ( ( ) ", 214),
    (" (_)_) ", 227),
    (" \\===/ ", 137),
    ("  |#|  ", 94),
    ("  |#|  ", 94),
    ("   V   ", 58),
)
_GREENS = (193, 150, 114, 71, 65)
_MENU_ROWS = {Size.SMALL: 11, Size.MEDIUM: 19, Size.LARGE: 29}
_LONG_MENU, _NEWS = 88, 54


def _paint_name(canvas: Canvas, top: int, scale: int) -> int:
    """Paints the game's name in large letters. Returns the row after it."""
    for row in range(len(_GREENS) * scale):
        letters = ["".join(cell * scale for cell in _LETTERS[letter][row // scale]) for letter in "GREENHACK"]
        line = (" " * (scale + 1)).join(letters).replace("#", "█")
        canvas.centre(top + row, line, ink(f"color({_GREENS[row // scale]})"))
    return top + len(_GREENS) * scale


def _paint_torches(canvas: Canvas, left: int, right: int, top: int) -> None:
    for x in (left, right):
        for y, (glyphs, colour) in enumerate(_TORCH, top):
            canvas.put(x, y, glyphs, ink(f"color({colour})", bold=True))


class TitleScreen(Screen):
    HELP = help.TITLE

    def __init__(self, flow: ScreenFlow) -> None:
        super().__init__(flow)
        self.chooser, self.choices = Chooser(), title_choices(flow)

    @cached_property
    def _news(self) -> Callable[[int], Lines]:
        return laid_out(news(self.flow.lobby))

    def _paint_short_menu(self, canvas: Canvas, top: int) -> None:
        area = Region((canvas.width - 48) // 2, top + 1, 48, (len(self.choices) + 1) // 2)
        _paint_torches(canvas, area.x - 11, area.right + 4, top)
        self.chooser.paint(canvas, area, self.choices, self.take, columns=2)
        if choice := self.chooser.current(self.choices):
            lines = wrapped([(choice.refusal or choice.detail, ink())], canvas.width - 4)
            for y, line in enumerate(lines, top + 9):
                canvas.centre(y, "".join(text for text, _ in line), ink(MUTED))

    def _paint_long_menu(self, canvas: Canvas, area: Region) -> None:
        """Paints the menu in one column, with each row's explanation beside it."""
        width, y = list_width(self.choices, canvas.relabelled), area.y
        step = 2 if 2 * len(self.choices) - 1 <= area.height else 1
        shared = columns_of(self.choices, canvas.relabelled)
        for number, choice in enumerate(self.choices):
            chosen, row = number == self.chooser.cursor, Region(area.x, y, width, 1)
            paint_choice(canvas, row, choice, chosen=chosen, shared=shared)
            canvas.button(row, partial(self._clicked, number))
            beside = Region(row.right + 2, y, area.width - width - 2, area.bottom - y)
            y = max(y + step, canvas.paragraph(beside, choice.refusal or choice.detail, ink(TEXT if chosen else FAINT)))

    def _clicked(self, number: int, x: int, y: int) -> None:
        self.chooser.cursor = number
        self.take(self.choices[number])

    def paint(self, canvas: Canvas) -> None:
        size = size_of(canvas)
        scale, rows = (2 if size is Size.LARGE else 1), _MENU_ROWS[size]
        top = (canvas.height - len(_GREENS) * scale - rows - 5) // 2
        y = _paint_name(canvas, top, scale)
        canvas.centre(y + 1, TAGLINE, ink(FLAME))
        if size is Size.SMALL:
            self._paint_short_menu(canvas, y + 3)
        elif size is Size.MEDIUM:
            area = Region((canvas.width - _LONG_MENU) // 2, y + 3, _LONG_MENU, rows)
            _paint_torches(canvas, area.x - 9, area.right + 2, area.y + 2)
            self._paint_long_menu(canvas, area)
        else:
            left = (canvas.width - _LONG_MENU - _NEWS - 4) // 2
            self._paint_long_menu(canvas, Region(left, y + 3, _LONG_MENU, rows))
            canvas.lines(Region(left + _LONG_MENU + 4, y + 3, _NEWS, rows), self._news(_NEWS))
            _paint_torches(canvas, canvas.width // 2 - 75, canvas.width // 2 + 68, top + 1)
        canvas.centre(y + rows + 3, CREDIT, ink(FAINT))
        footer(canvas, "Arrows choose|Enter do it|? help", self.flow.notice)

    def press(self, key: str) -> None:
        if choice := self.chooser.press(key, self.choices):
            self.take(choice)
