"""The journal: one page, or with room its accounts, its places and the chart side by side."""

from textual.geometry import Region

from greenhack_tui.front.journal import accounts, journal
from greenhack_tui.model.hexes import Hex
from greenhack_tui.model.words import capitalized
from greenhack_tui.tui import keymap
from greenhack_tui.tui.canvas import Canvas
from greenhack_tui.tui.screens.base import ScreenFlow
from greenhack_tui.tui.screens.reader import Reader, laid_out
from greenhack_tui.tui.sizes import Size, size_of
from greenhack_tui.tui.theme import ink
from greenhack_tui.tui.widgets.bars import footer, header
from greenhack_tui.tui.widgets.hexmap import HexMap
from greenhack_tui.tui.widgets.places import nearest_first, paint_places
from greenhack_tui.tui.widgets.sections import divider, section

_CHART_ROWS = 35


class JournalScreen(Reader):
    def __init__(self, flow: ScreenFlow) -> None:
        assert flow.game
        view = flow.game.view
        super().__init__(flow, f"Journal, day {view.day}: {view.title}", laid_out(journal(view)))
        self._accounts, self._map = laid_out(accounts(view)), HexMap(flow.colours)
        self._places, self._pointed, self._has_chart = nearest_first(self.coast), 0, False
        self._sheet, self._sheets = 0, 1
        """The page of the accounts that is shown, and how many they take."""

    def paint(self, canvas: Canvas) -> None:
        left, right = Region(0, 1, canvas.width, canvas.height - 2).split_vertical(min(72, canvas.width // 2))
        lines = self._accounts(left.width - 2)
        self._has_chart = size_of(canvas) > Size.SMALL and bool(self._places)
        if not self._has_chart:
            super().paint(canvas)
            return
        header(canvas, self.title)
        self._sheets = -(-len(lines) // left.height)
        start = self._sheet % self._sheets * left.height
        canvas.lines(left.shrink((0, 1, 0, 1)), lines[start : start + left.height])
        right, place = divider(canvas, right), self._places[self._pointed]
        chart, below = right.split_horizontal(min(_CHART_ROWS, right.height * 5 // 8))
        self._map.paint_whole(canvas, chart, self.coast, place.at if self.coast.at else None, ())
        canvas.button(chart, lambda x, y: self._point_at(self._map.clicked(x, y)))
        listed, about = below.split_horizontal(-4)
        paint_places(canvas, listed, self.coast, place.at, self._point_at)
        canvas.paragraph(section(canvas, about, capitalized(place.name)), place.about, ink())
        turn = f"←→ page {self._sheet % self._sheets + 1} of {self._sheets}|" if self._sheets > 1 else ""
        footer(canvas, f"↑↓ choose a place|{turn}Esc back", "")
        canvas.hint(left, "right")

    def _point_at(self, at: Hex) -> None:
        self._pointed = next((number for number, place in enumerate(self._places) if place.at == at), self._pointed)

    def press(self, key: str) -> None:
        key = keymap.KEYPAD.get(key, key)
        if self._has_chart and key in keymap.UP + keymap.DOWN:
            self._pointed = (self._pointed + (-1 if key in keymap.UP else 1)) % len(self._places)
        elif self._has_chart and key in keymap.LEFT + keymap.RIGHT:
            self._sheet += -1 if key in keymap.LEFT else 1
        else:
            super().press(key)
