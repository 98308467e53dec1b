"""What the packs' screen says under and beside its columns."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from textual.geometry import Region

from greenhack_tui.front import worth
from greenhack_tui.front.choice import Choice
from greenhack_tui.model.items import COINS
from greenhack_tui.model.values import evolve
from greenhack_tui.model.words import plural
from greenhack_tui.tui.canvas import Canvas, Span, wrapped
from greenhack_tui.tui.screens.base import Screen
from greenhack_tui.tui.theme import BRIGHT, FLAME, GOLD, MUTED, ink
from greenhack_tui.tui.widgets.choices import Chooser
from greenhack_tui.tui.widgets.log import paint_log
from greenhack_tui.tui.widgets.pack_columns import Column, Layout
from greenhack_tui.tui.widgets.sections import paint_entries
from greenhack_tui.tui.widgets.takings import paint_heading, paint_takings
from greenhack_tui.views.things import Slot, Thing, thing_name

_PANEL_ROWS, _LIST_ROWS = 10, 20
"""The rows under the packs that it takes to show panels, and to list what can be done too."""
_CHOICE_ROWS = 14
"""The rows that are kept for that list, before any go to what each thing does."""
_TAKINGS_WIDTH, _NEWS_WIDTH, _PROSE_WIDTH = 52, 44, 100


class PackPanels(NamedTuple):
    screen: Screen
    columns: Sequence[Column]
    column: Column
    slot: Slot | None
    """The one that has been lifted, or else the one under the cursor."""
    marked: Sequence[Thing]
    has_news: bool
    """Whether anything has been done since the screen was opened."""
    choices: Callable[[], list[Choice]]

    def paint(self, canvas: Canvas, layout: Layout) -> None:
        edge = max(2 * _TAKINGS_WIDTH + 8, *(pack.right + 3 for pack in layout.packs.values()))
        if layout.below.height >= _LIST_ROWS and canvas.width - edge >= _NEWS_WIDTH:
            below, _ = layout.below.split_vertical(edge - 3)
            self._paint_panels(canvas, below, Region(edge, 1, canvas.width - edge - 1, canvas.height - 2))
        elif layout.below.height >= _PANEL_ROWS:
            self._paint_panels(canvas, layout.below)
        else:
            self._paint_briefly(canvas, layout)

    def _about_the_thing(self) -> list[Span]:
        if not (slot := self.slot):
            return []
        thing = slot.thing
        price = "" if slot.place == "coins" else f"{worth.price_of(thing)} "
        name = thing_name(evolve(thing, grade=""))
        return [(f"{name}. ", ink(BRIGHT, bold=True)), (price, ink(GOLD)), (thing.text, ink())]

    def _about_the_owner(self) -> list[Span]:
        column = self.column
        if not (sheet := column.sheet) or not column.hero:
            return []
        scores = " ".join(f"{name} {score:+}" for name, score in sheet.attributes.items())
        wound = f" (STR -{sheet.strength_lost} until sleep)" if sheet.strength_lost else ""
        skills = ", ".join(sheet.skills.values()) or column.hero.trade
        told = f"{scores}{wound}  Dodge {sheet.dodging}+  {skills}".rstrip()
        return [(f"{told}. Purse: {sheet.coins}.", ink(MUTED))]

    def _total(self) -> Span:
        """Returns what the marked things would sell for, or else all that is carried."""
        if marked := self.marked:
            slots = plural(sum(thing.size for thing in marked), "slot")
            return f"{len(marked)} marked, {slots}. {worth.totals(marked)}", ink(FLAME)
        return worth.totals(thing for column in self.columns if column.owner for thing in column.things), ink(GOLD)

    def _paint_briefly(self, canvas: Canvas, layout: Layout) -> None:
        """Paints the total and the chosen thing, then what the last action did and the owner, as far as they fit."""
        area = layout.beside or layout.below
        lines = wrapped([self._total()], area.width)
        if layout.beside:
            area = paint_heading(canvas, area, "Chosen")
            if layout.below.height:
                canvas.rule(layout.below.y, layout.below.x, layout.below.width)
                canvas.spans(1, layout.below.y, [self._total(), (" ", ink())])
                lines = []
        elif len(lines) == 1:
            canvas.rule(area.y, area.x, area.width)
            lines[0].append((" ", ink()))
        if about := self._about_the_thing():
            lines += wrapped(about, area.width)
        y = canvas.lines(area, lines)
        log = Region(area.x, y, area.width, area.bottom - y)
        owner = wrapped(self._about_the_owner(), area.width)
        if len(owner) + self.has_news <= log.height:
            y = canvas.lines(log, owner)
            log = Region(area.x, y, area.width, area.bottom - y)
        if layout.beside and layout.below.height > 1:
            log = layout.below.shrink((1, 0, 0, 0))
        if self.has_news and log.height:
            paint_log(canvas, log, self.screen.flow.messages, self.screen.flow.latest)

    def _paint_panels(self, canvas: Canvas, area: Region, news: Region | None = None) -> None:
        """Paints the chosen thing, what would sell and the log, in as many columns as fit. `news` is for the log."""
        told = [self._about_the_thing(), self._about_the_owner()]
        has_takings = area.width >= 2 * _TAKINGS_WIDTH - 8
        if has_takings:
            area, takings = area.split_vertical(-_TAKINGS_WIDTH)
            paint_takings(canvas, takings.shrink((0, 0, 0, 2)), self.screen.view)
        if self.marked or not has_takings:
            told.append([self._total()])
        if not news and area.width > _PROSE_WIDTH and area.height >= _LIST_ROWS:
            area, news = area.split_vertical(max(66, area.width // 2))
            news = news.shrink((0, 0, 0, 2))
        body = paint_heading(canvas, area, "Chosen")
        lines = [line for each in told if each for line in wrapped(each, min(_PROSE_WIDTH, body.width))]
        # The rest starts at a fixed row, so that it does not jump as the cursor moves.
        rest = body.shrink((max(canvas.lines(body, lines) - body.y, 7), 0, 0, 0))
        if news:
            listed = paint_heading(canvas, rest, "What can be done")
            if listed.height >= _CHOICE_ROWS + _PANEL_ROWS // 2:
                listed, below = listed.split_horizontal(_CHOICE_ROWS)
                self._paint_uses(canvas, paint_heading(canvas, below, "What each thing does"))
            Chooser().paint(canvas, listed, self.choices(), self.screen.take, active=False)
        self._paint_news(canvas, news or rest)

    def _paint_uses(self, canvas: Canvas, area: Region) -> None:
        """Paints the text of each kind of thing, those of the cursor's column first."""
        things = (thing for column in (self.column, *self.columns) for thing in column.things)
        texts = {thing.name: thing.text for thing in things if thing.kind != COINS}
        entries = [wrapped([(f"{name}. ", ink()), (text, ink(MUTED))], area.width, 2) for name, text in texts.items()]
        paint_entries(canvas, area, entries)

    def _paint_news(self, canvas: Canvas, area: Region) -> None:
        """Paints what sharing out would do, if there is room, and the log."""
        for offer in self.screen.game.offers("share") if area.height >= _PANEL_ROWS else ():
            lines = wrapped([(offer.refusal or offer.detail, ink(MUTED))], min(_PROSE_WIDTH, area.width))
            if len(lines) + 5 <= area.height:
                canvas.lines(paint_heading(canvas, area, "If gear is shared out"), lines)
                area = area.shrink((len(lines) + 2, 0, 0, 0))
        if area.height > 1:
            paint_log(canvas, paint_heading(canvas, area, "Lately"), self.screen.flow.messages, self.screen.flow.latest)
