"""The game as its messages and a list of offers, for when its own screen hits a bug."""

from functools import cached_property

from textual.geometry import Region

from greenhack_tui.front.choice import Choice
from greenhack_tui.tui.canvas import Canvas
from greenhack_tui.tui.screens.base import Screen, ScreenFlow
from greenhack_tui.tui.screens.popups import offered
from greenhack_tui.tui.theme import FLAME, ink
from greenhack_tui.tui.widgets.bars import footer, header
from greenhack_tui.tui.widgets.choices import Chooser
from greenhack_tui.tui.widgets.log import paint_log

_REPORT_ROWS, _LOG_ROWS = 3, 7


class FallbackScreen(Screen):
    """Lists the offers without reading the view. The game's own screen is tried again after each action."""

    HELP = "This screen stands in for one that hit a bug. Choose with the arrows and Enter."

    def __init__(self, flow: ScreenFlow, report: str) -> None:
        super().__init__(flow)
        self._report, self._chooser = report, Chooser()

    @cached_property
    def _choices(self) -> list[Choice]:
        """Every legal offer, the advised ones first, and the ways out."""
        flow = self.flow
        offers = {} if flow.watched else {offer.id: offer for offer in (*self.game.suggestions(), *self.game.legal())}
        return [
            *(offered(flow, offer) for offer in offers.values()),
            Choice("Title screen", lambda: flow.open(None)),
            Choice("Quit", flow.quit),
        ]

    def paint(self, canvas: Canvas) -> None:
        width, top = canvas.width - 2, 2 + _REPORT_ROWS + _LOG_ROWS
        header(canvas, "The usual screen cannot be shown")
        canvas.paragraph(Region(1, 1, width, _REPORT_ROWS), self._report, ink(FLAME))
        paint_log(canvas, Region(1, 1 + _REPORT_ROWS, width, _LOG_ROWS), self.flow.messages, self.flow.latest)
        area = Region(1, top, width, canvas.height - top - 2)
        self._chooser.paint(canvas, area, self._choices, lambda choice: choice.run())
        footer(canvas, "↑↓ choose|Enter do it|Esc menu", self.flow.notice)

    def press(self, key: str) -> None:
        if key == "escape":
            self.flow.game_menu()
        elif choice := self._chooser.press(key, self._choices):
            choice.run()
