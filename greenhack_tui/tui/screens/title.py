"""The title screen."""

from textual.geometry import Region

from greenhack_tui.front.title import CREDIT, TAGLINE, title_choices
from greenhack_tui.tui.canvas import Canvas
from greenhack_tui.tui.screens import help
from greenhack_tui.tui.screens.base import Screen, ScreenFlow
from greenhack_tui.tui.theme import FAINT, FLAME, MUTED, ink
from greenhack_tui.tui.widgets.bars import footer
from greenhack_tui.tui.widgets.choices import Chooser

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


class TitleScreen(Screen):
    HELP = help.TITLE

    def __init__(self, flow: ScreenFlow) -> None:
        super().__init__(flow)
        self.chooser, self.choices = Chooser(), title_choices(flow)

    def paint(self, canvas: Canvas) -> None:
        top = (canvas.height - 20) // 2
        for row, green in enumerate(_GREENS):
            line = "  ".join(_LETTERS[letter][row] for letter in "GREENHACK")
            canvas.centre(top + row, line.replace("#", "█"), ink(f"color({green})"))
        for x in ((canvas.width - 48) // 2 - 11, (canvas.width + 48) // 2 + 4):
            for y, (glyphs, colour) in enumerate(_TORCH, top + 8):
                canvas.put(x, y, glyphs, ink(f"color({colour})", bold=True))
        canvas.centre(top + 6, TAGLINE, ink(FLAME))
        area = Region((canvas.width - 48) // 2, top + 9, 48, (len(self.choices) + 1) // 2)
        self.chooser.paint(canvas, area, self.choices, self.take, columns=2)
        if choice := self.chooser.current(self.choices):
            canvas.centre(top + 17, choice.refusal or choice.detail, ink(MUTED))
        canvas.centre(top + 19, CREDIT, ink(FAINT))
        footer(canvas, "Arrows choose|Enter do it|? help", self.flow.notice)

    def press(self, key: str) -> None:
        if choice := self.chooser.press(key, self.choices):
            self.take(choice)
