"""The hex map: travel by land and sea."""

from functools import partial
from itertools import islice

from attrs import evolve
from textual.geometry import Region

from greenhack_tui.actions.offer import Offer
from greenhack_tui.model.grid import DIRECTIONS, shifted
from greenhack_tui.model.hexes import HEADINGS, Hex, hexes_apart, ring
from greenhack_tui.model.terms import Situation
from greenhack_tui.tui import keymap
from greenhack_tui.tui.canvas import Canvas
from greenhack_tui.tui.screens import coast_menus, help
from greenhack_tui.tui.screens.base import Handlers, Screen, ScreenFlow
from greenhack_tui.tui.screens.notices import unless_logged
from greenhack_tui.tui.screens.popups import keyed, offered
from greenhack_tui.tui.screens.reader import messages_page
from greenhack_tui.tui.theme import BLUE, FLAME, MUTED, ink
from greenhack_tui.tui.widgets.bars import footer, header
from greenhack_tui.tui.widgets.choices import paint_choice
from greenhack_tui.tui.widgets.coast_sidebar import QUIET_ODDS, paint_coast_sidebar
from greenhack_tui.tui.widgets.hexmap import HexMap
from greenhack_tui.tui.widgets.log import more_label, paint_log

_ROWS = 3
_HINTS = "Arrows look|Space top|Enter all|g go to|J journal|M chart|? help"
_LOOKING = "Arrows move|Tab next place|Enter go|s by land or sea|M chart|Esc back"


class WorldScreen(Screen):
    HELP = help.WORLD

    def __init__(self, flow: ScreenFlow) -> None:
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
                    (each, each) for each in self.game.legal("march") if each.variant == HEADINGS[ring(here).index(at)]
                ]
            self._ways = key, sorted(ways, key=lambda way: (way[0].variant == "sea") != self.coast.aboard)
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
            paint_coast_sidebar(canvas, Region(chart.right, 1, side, chart.height), view)
        canvas.rule(chart.bottom)
        panel = Region(0, chart.bottom + 1, min(canvas.width, 100), rows)
        self._paint_offers(canvas, panel, offers)
        below = Region(1, panel.bottom + 1, canvas.width - 2, log)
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

    def _paint_offers(self, canvas: Canvas, panel: Region, offers: list[Offer]) -> None:
        """Paints the advice, or the ways to the cursor, and under them the detail of the first."""
        if any(each.area for each in offers):
            canvas.right(panel.right, panel.y - 1, QUIET_ODDS, ink(MUTED))
        if self.cursor:
            choices = [evolve(offered(self.flow, each), run=partial(self._go, way)) for way, each in enumerate(offers)]
        else:
            choices = keyed(self.flow, offers, keymap.BINDINGS[Situation.WILDS])
        shown = choices[: panel.height]
        for row, choice in enumerate(shown):
            paint_choice(canvas, Region(0, panel.y + row, panel.width, 1), choice, chosen=not row)
        canvas.button(Region(0, panel.y, panel.width, len(shown)), lambda x, row: shown[row].run())
        if offers:
            canvas.put(1, panel.bottom, offers[0].detail, ink(BLUE), canvas.width - 2)
        elif self.cursor and self.cursor != self.coast.at:
            canvas.put(2, panel.y, "There is no charted way there.", ink(MUTED))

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
        """Shows the way to the hex on a first click, and takes it on a second."""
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

    def _toggle_chart(self) -> None:
        self._whole, self.map.corner = not self._whole, None

    def _next_way(self) -> None:
        self._way += 1

    def _stop_looking(self) -> None:
        self.cursor, self._whole = None, False

    def _take_advice(self) -> None:
        if advised := self._advised():
            self.flow.choose(advised[0])

    def _take_first(self, kinds: tuple[str, ...]) -> None:
        if offers := [offer for kind in kinds for offer in self.game.offers(kind)]:
            self.flow.choose(offers[0])
        else:
            self.flow.notice = "There is no call for that here. Enter lists what can be done."

    def _handlers(self) -> Handlers:
        flow = self.flow
        handlers: Handlers = {
            **{key: partial(self._move, key) for key in keymap.MOVES},
            "tab": partial(self._next_place, 1),
            "shift+tab": partial(self._next_place, -1),
            "M": self._toggle_chart,
            "space": self._take_advice,
            "enter": partial(coast_menus.all_offers, flow, self.press),
        }
        if flow.stack[0] is not self:
            handlers |= {"escape": flow.pop, "t": flow.pop}
        if self.cursor or self._whole:
            handlers["escape"] = self._stop_looking
        if self.cursor:
            handlers |= {"enter": self._go, "space": self._go, "s": self._next_way}
        return handlers

    def press(self, key: str) -> None:
        if handler := self._handlers().get(key):
            handler()
        elif not coast_menus.common_key(self.flow, key) and key in keymap.BINDINGS[Situation.WILDS]:
            self._take_first(keymap.BINDINGS[Situation.WILDS][key])
