"""The hex map: travel by land and sea."""

from functools import partial
from itertools import islice

from textual.geometry import Region

from greenhack_tui.actions.offer import Offer
from greenhack_tui.front.choice import Choice
from greenhack_tui.front.journeys import without_repeats
from greenhack_tui.model.grid import DIRECTIONS, shifted
from greenhack_tui.model.hexes import HEADINGS, Hex, hexes_apart, ring
from greenhack_tui.model.terms import Situation
from greenhack_tui.model.values import evolve
from greenhack_tui.model.words import capitalized
from greenhack_tui.tui import keymap
from greenhack_tui.tui.canvas import Canvas, wrapped
from greenhack_tui.tui.screens import coast_menus, help
from greenhack_tui.tui.screens.base import Handlers, Screen, ScreenFlow
from greenhack_tui.tui.screens.coast_layouts import WorldLayout, chart_layout, world_layout
from greenhack_tui.tui.screens.notices import unless_logged
from greenhack_tui.tui.screens.popups import keyed, offered
from greenhack_tui.tui.screens.reader import messages_page
from greenhack_tui.tui.sizes import Size, size_of
from greenhack_tui.tui.theme import MUTED, ink
from greenhack_tui.tui.widgets.bars import footer, header
from greenhack_tui.tui.widgets.coast_panels import (
    QUIET_ODDS,
    paint_debt,
    paint_lines,
    paint_news,
    paint_party_section,
    paint_promises,
    roll_call,
    supply_lines,
)
from greenhack_tui.tui.widgets.hexmap import HexMap, charted_width
from greenhack_tui.tui.widgets.places import legend_lines, paint_places
from greenhack_tui.tui.widgets.sections import Lines, divider, explanation, paint_wrapped_choices, section, take_rows

_ROWS_FOR_LEGEND = 16
_ROWS = 3
_HINTS = "Arrows look|Space top|Enter all|g go to|J journal|M chart|? help"
_LOOKING = "Arrows move|Tab next place|Enter go|s by land or sea|M chart|Esc back"
_WAITING = "Arrows point|Space propose|Enter all|g go to|J journal|M chart|? help"
_POINTING = "Arrows move|p point|Enter {}|Tab next place|s by land or sea|M chart|Esc back"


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

    def followed(self) -> None:
        """Keeps the cursor where it is, while there is a chart to look at."""
        cursor = self.cursor
        self.acted()
        self.cursor = cursor if self.coast.at and not self.view.question else None

    def _advised(self) -> list[Offer]:
        if self._advice[0] != self.game.seq:
            advice = without_repeats(self.game.suggestions()) if self.advises else ()
            self._advice = self.game.seq, list(islice(advice, _ROWS))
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

    def _rows(self, size: Size) -> tuple[list[Offer], list[Choice]]:
        """Returns the ways to the cursor, or else the advice and, with room, whatever else can be done here."""
        if self.cursor:
            offers = [shown for _, shown in self._to_the_cursor()]
            return offers, [
                evolve(offered(self.flow, each), run=partial(self._go, way)) for way, each in enumerate(offers)
            ]
        offers = self._advised()
        if size is Size.LARGE and self.advises:
            offers = list({each.id: each for each in (*offers, *self.game.legal(*coast_menus.LISTED))}.values())
        return offers, keyed(self.flow, offers, keymap.BINDINGS[Situation.WILDS])

    def _told(self, choices: list[Choice], width: int) -> Lines:
        """Returns the detail of the first choice, and what is at the cursor."""
        lines = explanation(choices[0], width) if choices else []
        if self.cursor and not choices and self.cursor != self.coast.at:
            lines.append([("There is no charted way there.", ink(MUTED))])
        return lines + wrapped([(self.coast.describe(self.cursor), ink())], width) if self.cursor else lines

    def paint(self, canvas: Canvas) -> None:
        coast, flow, size = self.coast, self.flow, size_of(canvas)
        offers, choices = self._rows(size)
        names = roll_call(self.view, canvas.width - 2)
        layout = chart_layout(canvas) if self._whole else world_layout(canvas, charted_width(coast), len(names))
        if self._whole and size is Size.SMALL:
            choices = choices[:1]
        journey = offers[0] if offers else None
        header(canvas, capitalized(coast.where), self.view)
        paint_map = self.map.paint_whole if self._whole else self.map.paint
        paint_map(canvas, layout.chart, coast, self.cursor, journey.area() if journey and journey.area else ())
        if flow.table:
            self.map.label(canvas, layout.chart, flow.table.pointed_at)
        canvas.button(layout.chart, lambda x, y: self._clicked(self.map.clicked(x, y)))
        canvas.lines(layout.roll_call, names)
        if layout.side:
            self._paint_side(canvas, layout, journey)
        rest = self._paint_offers(canvas, layout.offers, offers, choices)
        overflowed = paint_news(canvas, layout.log or rest, flow.messages, flow.latest, layout.offers.y)
        notice = flow.notice if self.cursor or self._whole else unless_logged(flow, overflowed=overflowed)
        footer(canvas, self._hints(), notice)

    def _hints(self) -> str:
        if not self.flow.table:
            return _LOOKING if self.cursor else _HINTS
        if self.cursor:
            return _POINTING.format("go" if self.has_the_move else "propose")
        return _HINTS if self.has_the_move else _WAITING

    def _paint_side(self, canvas: Canvas, layout: WorldLayout, journey: Offer | None) -> None:
        """Paints the panels that have regions of their own, and the rest above and below the places."""
        view, coast, side = self.view, self.coast, divider(canvas, layout.side)
        if layout.party:
            paint_party_section(canvas, layout.party, view)
        elif not (self._whole or layout.roll_call):
            party, side = take_rows(side, len(view.party) + 1)
            paint_party_section(canvas, party, view)
        if layout.ledger:
            rest = self._paint_supplies(canvas, divider(canvas, layout.ledger), journey)
            debt, rest = take_rows(
                self._paint_legend(canvas, rest), min(rest.height // 2, len(coast.bond.instalments) + 1)
            )
            paint_debt(canvas, debt, view)
            paint_promises(canvas, rest, view)
        elif layout.supplies:
            paint_promises(canvas, self._paint_supplies(canvas, layout.supplies, journey), view)
            side = self._paint_legend(canvas, side)
        else:
            side = self._paint_legend(canvas, self._paint_supplies(canvas, side, journey))
        bound = next((each.at for each in coast.places if journey and each.id == journey.target), None)
        if coast.at:
            paint_places(canvas, side, coast, self.cursor or bound, self._clicked)
        else:
            canvas.paragraph(section(canvas, side, "Places"), "None that you know is in sight.", ink(MUTED))

    def _paint_supplies(self, canvas: Canvas, area: Region, journey: Offer | None) -> Region:
        lines = supply_lines(self.view, journey, area.width - 2, explained=size_of(canvas) > Size.SMALL)
        return paint_lines(canvas, area, "Supplies", lines)

    def _paint_legend(self, canvas: Canvas, area: Region) -> Region:
        """Paints the legend at the foot of the area, if it has the rows. Returns what is left above."""
        if area.height < _ROWS_FOR_LEGEND or not self.coast.at:
            return area
        lines = legend_lines(self.coast, area.width - 2, self.map.rich)
        above, below = area.split_horizontal(-len(lines) - 1)
        paint_lines(canvas, below, "On the map", lines)
        return above

    def _paint_offers(self, canvas: Canvas, area: Region, offers: list[Offer], choices: list[Choice]) -> Region:
        """Paints the choices, and under them the detail of the first. Returns the rows that are left."""
        caption = QUIET_ODDS if any(each.area for each in offers) else ""
        inner = section(canvas, area, "Ways there" if self.cursor else "What next", caption)
        told = self._told(choices, min(100, inner.width))
        rows = Region(area.x, inner.y, area.width, inner.height - len(told))
        y = paint_wrapped_choices(canvas, rows, choices, 0, lambda number: self.take(choices[number]))
        y = canvas.lines(Region(inner.x, y, inner.width, area.bottom - y), told)
        return Region(area.x, y, area.width, area.bottom - y)

    def _point(self) -> None:
        if self.flow.table and self.cursor:
            self.flow.table.point(self.cursor)

    def _go(self, way: int = 0) -> None:
        """Takes a way to the cursor. While the move is another player's, points there, and proposes any way."""
        if not self.has_the_move:
            self._point()
        if ways := self._to_the_cursor():
            offer, shown = ways[way]
            self.flow.choose(
                evolve(offer, label=shown.label, warning=shown.warning), {"to": self.cursor} if offer.params else None
            )
        elif self.cursor == self.coast.at:
            self.cursor = None
        elif self.has_the_move:
            self.flow.notice = "There is no charted way there."

    def _clicked(self, at: Hex) -> None:
        """Shows the way to the hex on a first click, and takes it on a second."""
        if at == self.cursor:
            self._go()
        else:
            self.look_at(at)

    def look_at(self, at: Hex) -> None:
        if rows := self.coast.chart.rows:
            self.cursor = min(max(at[0], 0), len(rows[0]) - 1), min(max(at[1], 0), len(rows) - 1)
        else:
            self.flow.notice = "You are lost, and the chart is no use."

    def _move(self, key: str) -> None:
        at, direction = self.cursor or self.coast.at or (0, 0), keymap.MOVES[key]
        self.look_at(
            ring(at)[HEADINGS.index(direction)] if direction in HEADINGS else shifted(at, DIRECTIONS[direction])
        )

    def _next_place(self, by: int) -> None:
        here = self.coast.at or (0, 0)
        stops = sorted({place.at for place in self.coast.places} | {here}, key=lambda at: (hexes_apart(here, at), at))
        self.look_at(stops[((stops.index(self.cursor) if self.cursor in stops else 0) + by) % len(stops)])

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
            handlers |= {"enter": self._go, "space": self._go, "s": self._next_way, "p": self._point}
        return handlers

    def press(self, key: str) -> None:
        if handler := self._handlers().get(key):
            handler()
        elif not coast_menus.common_key(self.flow, key) and key in keymap.BINDINGS[Situation.WILDS]:
            self._take_first(keymap.BINDINGS[Situation.WILDS][key])
