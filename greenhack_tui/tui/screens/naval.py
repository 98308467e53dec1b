"""On the water: a sighting, and naval Rounds."""

from functools import partial

from textual.geometry import Region

from greenhack_tui.actions import registry
from greenhack_tui.actions.offer import Offer
from greenhack_tui.front.choice import Choice
from greenhack_tui.tui.canvas import Canvas, Span
from greenhack_tui.tui.screens import coast_menus, help
from greenhack_tui.tui.screens.base import Screen, ScreenFlow
from greenhack_tui.tui.screens.coast_layouts import naval_layout
from greenhack_tui.tui.screens.popups import offered
from greenhack_tui.tui.theme import BRIGHT, GOLD, MUTED, ink
from greenhack_tui.tui.widgets.bars import footer, header, mood_badge
from greenhack_tui.tui.widgets.choices import Chooser, columns_of, list_width, paint_choice
from greenhack_tui.tui.widgets.coast_panels import paint_lines, paint_news, paint_party_section, supply_lines
from greenhack_tui.tui.widgets.hexmap import HexMap
from greenhack_tui.tui.widgets.seascape import paint_sea
from greenhack_tui.tui.widgets.sections import explanation, section, take_rows
from greenhack_tui.views.vessels import Afloat


def _is_routine(offer: Offer) -> bool:
    """Whether Space may take it unread: it only closes, flees or ends the turn."""
    return offer.kind == "hold" or (offer.kind == "helm" and offer.variant in ("close", "flee"))


class NavalScreen(Screen):
    HELP = help.NAVAL

    def __init__(self, flow: ScreenFlow) -> None:
        super().__init__(flow)
        self.chooser, self._map = Chooser(), HexMap(flow.colours)

    def acted(self) -> None:
        self.chooser.cursor = 0

    def _choices(self) -> list[Choice]:
        if self.view.question:
            return []
        offers = [offer for kind in self.game.kinds for offer in self.game.offers(kind)]
        ordered = {
            offer.id: offer
            for offer in (*self.game.suggestions(), *sorted(offers, key=lambda offer: bool(offer.refusal)))
        }
        return [offered(self.flow, offer, registry.key_of(offer, self.view.situation)) for offer in ordered.values()]

    def paint(self, canvas: Canvas) -> None:
        view, coast, flow = self.view, self.coast, self.flow
        afloat, choices, layout = coast.afloat, self._choices(), naval_layout(canvas)
        assert afloat
        header(canvas, f"{afloat.name or 'Foundering'}: {coast.where}", view)
        paint_sea(canvas, layout.sea, coast)
        inner = section(canvas, layout.choices, "")
        canvas.spans(inner.x, layout.choices.y, self._heading(afloat))
        self._paint_choices(canvas, inner, choices)
        paint_news(canvas, layout.log, flow.messages, flow.latest)
        if layout.chart:
            rest = paint_lines(canvas, layout.chart, "Supplies", supply_lines(view, None, layout.chart.width - 2))
            self._map.paint_nearby(canvas, rest, coast, None, ())
        if layout.party:
            paint_party_section(canvas, layout.party, view)
        footer(canvas, f"Arrows choose|{self.enter_hint}|i packs|@ hero|m log|? help|Esc menu", flow.notice)

    def _paint_choices(self, canvas: Canvas, area: Region, choices: list[Choice]) -> None:
        """Paints every choice over its explanation if there is room, or else a list and the chosen one's."""
        if not self.chooser.current(choices):
            return
        told = [explanation(each, min(100, area.width - 4)) for each in choices]
        area, width = area.grow((0, 0, 0, 1)), list_width(choices, canvas.relabelled)
        if len(choices) + sum(map(len, told)) <= area.height:
            y, shared = area.y, columns_of(choices, canvas.relabelled)
            for number, (choice, lines) in enumerate(zip(choices, told, strict=True)):
                row = Region(area.x, y, min(area.width, width), 1)
                paint_choice(canvas, row, choice, chosen=number == self.chooser.cursor, shared=shared)
                canvas.button(row, partial(self._clicked, choice))
                y = canvas.lines(Region(area.x + 4, y + 1, area.width - 4, len(lines)), lines)
            return
        rows, below = take_rows(area, min(len(choices), area.height - max(map(len, told))))
        columns = 2 if rows.height < len(choices) and 2 * width <= rows.width else 1
        rows = rows.crop_size((columns * width, rows.height))
        self.chooser.paint(canvas, rows, choices, self.take, columns=columns)
        canvas.lines(below.shrink((0, 0, 0, 1)), told[self.chooser.cursor])

    def _clicked(self, choice: Choice, *_: int) -> None:
        self.take(choice)

    def _heading(self, afloat: Afloat) -> list[Span]:
        if not afloat.range:
            return [mood_badge(afloat.mood)] if afloat.mood else []
        spans = [(f" Round {afloat.round} ", ink(BRIGHT, bold=True))]
        if afloat.beached:
            spans.append((" Beached ", ink(GOLD)))
        if afloat.kind:
            spans.append((f" Breaks off in {afloat.patience} ", ink(MUTED)))
        return spans

    def press(self, key: str) -> None:
        if choice := self.chooser.press(key, self._choices()):
            self.take(choice)
        elif key == "space" and _is_routine(next(self.game.suggestions())):
            self.take(self._choices()[0])
        elif key == "space":
            self.flow.notice = "This is a choice to make: arrows, then Enter."
        elif key not in ("g", "S"):
            coast_menus.common_key(self.flow, key)
