"""The heroes' character sheets, side by side where there is room."""

from functools import partial

from textual.geometry import Region

from greenhack_tui.front.sheet import sheet_rows, sheet_title
from greenhack_tui.tui import keymap
from greenhack_tui.tui.canvas import Canvas, width_of
from greenhack_tui.tui.screens.base import ScreenFlow
from greenhack_tui.tui.screens.reader import CLOSING, Lines, Reader, laid_out, paint_arrows, scrolled
from greenhack_tui.tui.theme import BLACK, CHOSEN, FLAME, PANEL, ink
from greenhack_tui.tui.widgets.bars import footer, header
from greenhack_tui.tui.widgets.glyphs import hero_colour

_NARROWEST, _WIDEST, _GUTTER = 46, 90, 3


class SheetScreen(Reader):
    HINTS = "←→ hero|↑↓ scroll|Space next page|Esc back"

    def __init__(self, flow: ScreenFlow, number: int | None = None) -> None:
        super().__init__(flow, "Character sheets", laid_out(()))
        heroes = self.view.heroes
        acting = next((index for index, hero in enumerate(heroes) if hero.id == self.first_hero), 0)
        self._number = (acting if number is None else number) % len(heroes)
        self._sheets: dict[tuple[str, int], Lines] = {}
        self._page = self._longest = 1

    def _lines(self, number: int, width: int) -> Lines:
        hero = self.view.heroes[number]
        if (hero.id, width) not in self._sheets:
            self._sheets[hero.id, width] = laid_out(sheet_rows(self.game, hero))(width)
        return self._sheets[hero.id, width]

    def acted(self) -> None:
        self._sheets.clear()
        self._number = min(self._number, len(self.view.heroes) - 1)

    def _choose(self, number: int, x: int = 0, y: int = 0) -> None:
        self._number = number % len(self.view.heroes)

    def _paint_names(self, canvas: Canvas) -> None:
        """Paints the heroes' names at the right of the header, as tabs, if there is room."""
        heroes = self.view.heroes
        x = canvas.width - sum(width_of(hero.name) + 2 for hero in heroes) - 1
        for number, hero in enumerate(heroes if x > width_of(self.title) + 2 else ()):
            style = ink(hero_colour(self.view, hero), CHOSEN if number == self._number else PANEL)
            end = canvas.put(x, 0, f" {hero.name} ", style)
            canvas.button(Region(x, 0, end - x, 1), partial(self._choose, number))
            x = end

    def paint(self, canvas: Canvas) -> None:
        heroes = self.view.heroes
        if not heroes:
            self.flow.pop()
            return
        self._choose(self._number)
        room = canvas.width - 2 + _GUTTER
        count = max(1, min(len(heroes), room // (_NARROWEST + _GUTTER)))
        width, first = min(_WIDEST, room // count - _GUTTER), min(self._number, len(heroes) - count)
        sheets = {number: self._lines(number, width) for number in range(first, first + count)}
        self._page, self._longest = canvas.height - 3, max(map(len, sheets.values()))
        self._top = max(0, min(self._top, self._longest - self._page))
        header(canvas, self.title)
        self._paint_names(canvas)
        x = 1 + (room - count * (width + _GUTTER)) // 2
        for number, lines in sheets.items():
            hero, on = heroes[number], CHOSEN if number == self._number and count < len(heroes) and count > 1 else BLACK
            title = [
                ("▸" if on == CHOSEN else "", ink(FLAME, on)),
                (sheet_title(self.game, hero), ink(hero_colour(self.view, hero), on, True)),
            ]
            top = canvas.lines(Region(x, 1, width, 1), [title])
            canvas.lines(Region(x, top, width, self._page), lines[self._top : self._top + self._page])
            x += width + _GUTTER
        paint_arrows(canvas, above=self._top > 0, below=self._top + self._page < self._longest)
        footer(canvas, self.HINTS, "")

    def press(self, key: str) -> None:
        key = keymap.KEYPAD.get(key, key)
        if key in (*CLOSING, "@"):
            self.flow.pop()
        elif key in (*keymap.LEFT, *keymap.RIGHT, "tab"):
            self._choose(self._number + (-1 if key in keymap.LEFT else 1))
        else:
            self._top += scrolled(key, self._page - 1, self._longest)
