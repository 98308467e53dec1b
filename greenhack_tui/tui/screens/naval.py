"""On the water: a sighting, and naval Rounds."""

from textual.geometry import Region

from greenhack_tui.actions import registry
from greenhack_tui.front.choice import Choice
from greenhack_tui.model.terms import Situation
from greenhack_tui.tui.canvas import Canvas, Span
from greenhack_tui.tui.screens import coast_menus, help
from greenhack_tui.tui.screens.base import Screen, ScreenFlow
from greenhack_tui.tui.screens.popups import offered
from greenhack_tui.tui.theme import BLUE, BRIGHT, FLAME, GOLD, MUTED, ink
from greenhack_tui.tui.widgets.bars import footer, header, mood_badge
from greenhack_tui.tui.widgets.choices import Chooser
from greenhack_tui.tui.widgets.log import more_label, paint_log
from greenhack_tui.tui.widgets.seascape import paint_sea, vessel_lines
from greenhack_tui.views.coast import Afloat

_RANGES = {"alongside": "Alongside", "bowshot": "Within bowshot", "far": "Far off"}
_CHOICE_ROWS = 4


class NavalScreen(Screen):
    HELP = help.NAVAL

    def __init__(self, flow: ScreenFlow) -> None:
        super().__init__(flow)
        self.chooser = Chooser()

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
        afloat, choices = coast.afloat, self._choices()
        assert afloat
        width = min(canvas.width, 110)
        left, sky = (canvas.width - width) // 2, 11 + min(3, (canvas.height - 24) // 4)
        header(canvas, f"{afloat.name or 'Foundering'}: {coast.where}", view)
        paint_sea(canvas, Region(left, 1, width, sky), coast)
        for x, vessel in ((left + 1, coast.ship), (left + width - 37, afloat.theirs)):
            if vessel:
                for y, line in enumerate(vessel_lines(vessel), 1):
                    canvas.spans(x, y, line, 37)
        panel = Region(left, canvas.height - _CHOICE_ROWS - 3, width, _CHOICE_ROWS)
        canvas.rule(panel.y - 1, left, width)
        end = canvas.spans(left + 1, panel.y - 1, self._heading(afloat))
        if more := paint_log(
            canvas, Region(left + 1, sky + 1, width - 2, panel.y - sky - 2), flow.messages, flow.latest
        ):
            canvas.put(max(end, left + width - 14), panel.y - 1, more_label(canvas, more), ink(FLAME))
        self.chooser.paint(canvas, panel, choices, self.take, columns=2)
        if choice := self.chooser.current(choices):
            canvas.paragraph(
                Region(left + 1, panel.bottom, width - 2, 2),
                choice.refusal or choice.detail,
                ink(FLAME if choice.refusal else BLUE),
            )
        footer(canvas, "Arrows choose|Enter do it|i packs|@ hero|m log|? help|Esc menu", flow.notice)

    def _heading(self, afloat: Afloat) -> list[Span]:
        if not afloat.range:
            return [mood_badge(afloat.mood)] if afloat.mood else []
        spans = [(f" Round {afloat.round} ", ink(BLUE))]
        if afloat.kind:
            spans.append((f" {_RANGES[afloat.range]} ", ink(BRIGHT, bold=True)))
        if afloat.beached:
            spans.append((" Beached ", ink(GOLD)))
        if afloat.kind:
            spans.append((f" Breaks off in {afloat.patience} ", ink(MUTED)))
        return spans

    def press(self, key: str) -> None:
        if choice := self.chooser.press(key, self._choices()):
            self.take(choice)
        elif key == "space" and self.view.situation is Situation.NAVAL and self._choices()[0].key in ("c", "f", "e"):
            self.take(self._choices()[0])
        elif key == "space":
            self.flow.notice = "This is a choice to make: arrows, then Enter."
        elif key not in ("g", "S"):
            coast_menus.common_key(self.flow, key)
