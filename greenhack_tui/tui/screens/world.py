"""The hex map: travel by land and sea."""

from functools import partial
from itertools import islice
from typing import TYPE_CHECKING

from attrs import evolve
from textual.geometry import Region

from greenhack_tui.actions.offer import Offer
from greenhack_tui.model.grid import DIRECTIONS, shifted
from greenhack_tui.model.hexes import HEADINGS, Hex, hexes_apart, ring
from greenhack_tui.tui import keymap
from greenhack_tui.tui.canvas import Canvas
from greenhack_tui.tui.screens import coast_menus, help
from greenhack_tui.tui.screens.base import Screen
from greenhack_tui.tui.screens.notices import unless_logged
from greenhack_tui.tui.screens.popups import keyed, offered
from greenhack_tui.tui.screens.reader import messages_page
from greenhack_tui.tui.theme import BLUE, FLAME, MUTED, ink
from greenhack_tui.tui.widgets.bars import footer, header
from greenhack_tui.tui.widgets.choices import paint_choice
from greenhack_tui.tui.widgets.coast_sidebar import QUIET_ODDS, paint_waybill
from greenhack_tui.tui.widgets.hexmap import HexMap
from greenhack_tui.tui.widgets.log import more_label, paint_log

if TYPE_CHECKING:
    from greenhack_tui.tui.screens.flow import Flow

_ROWS = 3
_HINTS = "Arrows look|Space top|Enter all|g go to|J journal|M chart|? help"
_LOOKING = "Arrows move|Tab next place|Enter go|s by land or sea|M chart|Esc back"


class WorldScreen(Screen):
    HELP = help.WORLD

    def __init__(self, flow: "Flow") -> None:
        super().__init__(flow)
        self.map = HexMap(flow.colours)
        self.cursor: Hex | None = None
        self._way, self._whole, self._opened_at = 0, False, self.coast.at
        self._advice: tuple[int, list[Offer]] = -1, []
        self._ways: tuple[object, list[tuple[Offer, Offer]]] = None, []

    @property
    def looking(self) -> bool:
        return self.cursor is not None

    def acted(self) -> None:
        self.cursor = None
        if self.flow.stack[0] is not self and self.coast.at != self._opened_at:
            del self.flow.stack[1:]

    def _advised(self) -> list[Offer]:
        if self._advice[0] != self.game.seq:
            self._advice = self.game.seq, list(islice(self.game.suggestions(), _ROWS)) if self.advises else []
        return self._advice[1]

    def _to_the_cursor(self) -> list[tuple[Offer, Offer]]:
        """Each way there, as it is taken and as it is shown; the one that is chosen first."""
        at, here = self.cursor, self.coast.at
        if self._ways[0] != (key := (self.game.seq, at)):
            ways = [(each, shown) for each in self.game.offers("trek") if each.fitted and (shown := each.fitted(at))]
            if at and here and at in ring(here) and not ways:
                ways = [
                    (each, each)
                    for each in self.game.legal("march")
                    if each.id == f"march {HEADINGS[ring(here).index(at)]}"
                ]
            self._ways = key, sorted(ways, key=lambda way: way[0].id.endswith("sea") != self.coast.aboard)
        ways = self._ways[1]
        return ways[self._way % len(ways) :] + ways[: self._way % len(ways)] if ways else []

    def paint(self, canvas: Canvas) -> None:
        view, coast, flow = self.view, self.coast, self.flow
        log = 0 if self._whole else 3 + (canvas.height - 24) // 5
        side, rows = 0 if self._whole else 28, 1 if self._whole else _ROWS
        chart = Region(0, 1, canvas.width - side, canvas.height - rows - log - 4)
        offers = [shown for _, shown in self._to_the_cursor()] if self.cursor else self._advised()
        header(canvas, coast.where[0].upper() + coast.where[1:], view)
        self.map.paint(canvas, chart, coast, self.cursor, offers[0].area() if offers and offers[0].area else ())
        canvas.button(chart, lambda x, y: self._clicked(self.map.clicked(x, y)))
        if side:
            paint_waybill(canvas, Region(chart.right, 1, side, chart.height), view)
        canvas.rule(chart.bottom)
        canvas.right(min(canvas.width, 100), chart.bottom, QUIET_ODDS * any(each.area for each in offers), ink(MUTED))
        width, y = min(canvas.width, 100), chart.bottom + 1
        if self.cursor:
            choices = [
                evolve(offered(flow, shown), run=partial(self._go, way))
                for way, (_, shown) in enumerate(self._to_the_cursor())
            ]
        else:
            choices = keyed(flow, offers, keymap.WILDS)
        for row, choice in enumerate(choices[:rows]):
            paint_choice(canvas, Region(0, y + row, width, 1), choice, chosen=not row)
        canvas.button(Region(0, y, width, len(choices[:rows])), lambda x, row: choices[row].run())
        if self.cursor and not choices and self.cursor != coast.at:
            canvas.put(2, y, "There is no charted way there.", ink(MUTED))
        canvas.put(1, y + rows, offers[0].detail if offers else "", ink(BLUE), canvas.width - 2)
        below = Region(1, y + rows + 1, canvas.width - 2, log)
        notice = flow.notice
        if self.cursor and log:
            canvas.paragraph(below, coast.describe(self.cursor), ink())
        elif self.cursor:
            canvas.put(1, chart.bottom, f" {coast.describe(self.cursor)} ", ink(), canvas.width - 2)
        elif log:
            if more := paint_log(canvas, below, flow.messages, flow.latest):
                canvas.put(2, chart.bottom, more_label(canvas, more), ink(FLAME))
            notice = unless_logged(flow, overflowed=bool(more))
        footer(canvas, _LOOKING if self.cursor else _HINTS, notice)

    def _go(self, way: int = 0) -> None:
        if ways := self._to_the_cursor():
            offer, shown = ways[way]
            self.flow.choose(
                evolve(offer, label=shown.label, warning=shown.warning), {"to": self.cursor} if offer.params else None
            )
        elif self.cursor == self.coast.at:
            self.cursor = None
        else:
            self.flow.notice = "There is no charted way there."

    def _clicked(self, at: Hex) -> None:
        """The first click shows the way, and the second takes it."""
        if at == self.cursor:
            self._go()
        else:
            self._look_at(at)

    def _look_at(self, at: Hex) -> None:
        if rows := self.coast.chart.rows:
            self.cursor = min(max(at[0], 0), len(rows[0]) - 1), min(max(at[1], 0), len(rows) - 1)
        else:
            self.flow.notice = "You are lost, and the chart is no use."

    def _move(self, key: str) -> None:
        at, direction = self.cursor or self.coast.at or (0, 0), keymap.MOVES[key]
        self._look_at(
            ring(at)[HEADINGS.index(direction)] if direction in HEADINGS else shifted(at, DIRECTIONS[direction])
        )

    def _next_place(self, by: int) -> None:
        here = self.coast.at or (0, 0)
        stops = sorted({place.at for place in self.coast.places} | {here}, key=lambda at: (hexes_apart(here, at), at))
        self._look_at(stops[((stops.index(self.cursor) if self.cursor in stops else 0) + by) % len(stops)])

    def scroll(self, by: int) -> None:
        if by < 0:
            self.flow.push(messages_page(self.flow))

    def press(self, key: str) -> None:
        flow = self.flow
        if key in keymap.MOVES:
            self._move(key)
        elif key in ("tab", "shift+tab"):
            self._next_place(1 if key == "tab" else -1)
        elif key == "M":
            self._whole, self.map.corner = not self._whole, None
        elif self.cursor and key in ("enter", "space"):
            self._go()
        elif self.cursor and key == "s":
            self._way += 1
        elif key == "escape" and (self.cursor or self._whole):
            self.cursor, self._whole = None, False
        elif key in ("escape", "t") and flow.stack[0] is not self:
            flow.pop()
        elif key == "space" and self._advised():
            flow.choose(self._advised()[0])
        elif key == "enter":
            coast_menus.all_offers(flow, self.press)
        elif not coast_menus.common_key(flow, key) and key in keymap.WILDS:
            offers = [offer for kind in keymap.WILDS[key] for offer in self.game.offers(kind)]
            if offers:
                flow.choose(offers[0])
            else:
                flow.notice = "There is no call for that here. Enter lists what can be done."
