"""A town: the next thing to do at the top, and a door to each of the rest."""

from functools import partial
from itertools import islice

from textual.geometry import Region

from greenhack_tui.actions.offer import Offer
from greenhack_tui.front.choice import Choice
from greenhack_tui.front.worth import with_forfeits
from greenhack_tui.model.hexes import Hex
from greenhack_tui.model.values import evolve
from greenhack_tui.tui.canvas import Canvas, Span, width_of, wrapped
from greenhack_tui.tui.screens import coast_menus, help
from greenhack_tui.tui.screens.base import Screen, ScreenFlow
from greenhack_tui.tui.screens.boasting import boast_menu
from greenhack_tui.tui.screens.coast_layouts import TownLayout, town_layout
from greenhack_tui.tui.screens.notices import unless_logged
from greenhack_tui.tui.screens.popups import offered
from greenhack_tui.tui.screens.town_doors import Door, Today, doors, residents
from greenhack_tui.tui.screens.world import WorldScreen
from greenhack_tui.tui.theme import BLUE, FAINT, FLAME, GOLD, MUTED, PANEL, ink
from greenhack_tui.tui.widgets.bars import footer, header
from greenhack_tui.tui.widgets.choices import Chooser, paint_choice
from greenhack_tui.tui.widgets.coast_panels import (
    QUIET_ODDS,
    paint_debt,
    paint_lines,
    paint_news,
    paint_party_section,
    paint_promises,
    supply_lines,
)
from greenhack_tui.tui.widgets.hexmap import HexMap
from greenhack_tui.tui.widgets.places import paint_places, unbroken
from greenhack_tui.tui.widgets.sections import (
    divider,
    explanation,
    label_rows,
    paint_entries,
    paint_wrapped_choices,
    section,
)
from greenhack_tui.tui.widgets.street import paint_street
from greenhack_tui.views.towns import Town

_ADVISED, _DOORS_DOWN, _DOOR_WIDTH = 3, 4, 25


def _spans(text: str, figure: str) -> list[Span]:
    return [(text, ink(MUTED)), (f": {unbroken(figure)}" if figure else "", ink(BLUE))]


def _in_one_line(today: Today, width: int) -> list[Span]:
    """Returns as many of the things on offer as fit, and a count of the rest."""
    line: list[Span] = []
    for count, each in enumerate(today):
        longer = [*line, ("; " if line else "", ink(FAINT)), *_spans(*each)]
        to_count = 0 if count == len(today) - 1 else len(", 99 more")
        if sum(width_of(text) for text, _ in longer) + to_count > width:
            return [*line, (f", {len(today) - count} more" if line else f"{len(today)} to choose from", ink(FAINT))]
        line = longer
    return line


class TownScreen(Screen):
    HELP = help.TOWN

    def __init__(self, flow: ScreenFlow) -> None:
        super().__init__(flow)
        self.chooser, self._map = Chooser(), HexMap(flow.colours)
        self._offers: list[Offer] = []
        self._doors: list[Door] = []
        self._today: dict[str, Today] = {}
        self._made: tuple[int, list[Choice]] = -1, []

    def acted(self) -> None:
        self.chooser.cursor = 0

    def followed(self) -> None:
        """Leaves the cursor where it is."""

    def _choices(self) -> list[Choice]:
        if self._made[0] != self.game.seq:
            self._offers = list(islice(self.game.suggestions(), _ADVISED)) if self.advises else []
            self._doors, self._today = doors(self.flow), {}
            about = {place.id: f"{place.about} " for place in self.coast.places}
            choices = [
                evolve(offered(self.flow, each), detail=about.get(each.target or "", "") + each.detail)
                for each in self._offers
            ]
            self._made = self.game.seq, choices + [door.choice for door in self._doors]
        return self._made[1]

    def _behind(self, door: Door) -> Today:
        if door.choice.key not in self._today:
            nothing = door.choice.refusal or "Nothing for you today."
            self._today[door.choice.key] = [] if self.view.question else door.today() or [(nothing, "")]
        return self._today[door.choice.key]

    def paint(self, canvas: Canvas) -> None:
        view, town, choices = self.view, self.coast.town, self._choices()
        chosen, advice = self.chooser.current(choices), choices[: len(self._offers)]
        assert town and chosen
        layout = town_layout(
            canvas,
            len(view.party),
            lambda width: sum(map(len, label_rows(advice, width))),
            lambda width: max(len(explanation(each, width)) for each in choices),
        )
        header(canvas, town.name, view)
        self._paint_street(canvas, layout.street, town)
        caption = QUIET_ODDS if any(each.area for each in self._offers) else ""
        rows = section(canvas, layout.advice, "What next", caption).grow((0, 1, 0, 1))
        paint_wrapped_choices(canvas, rows, advice, self.chooser.cursor, self._clicked)
        self._paint_doors(canvas, layout.doors)
        canvas.lines(layout.detail, explanation(chosen, layout.detail.width))
        self._paint_side(canvas, layout)
        overflowed = paint_news(canvas, layout.log, self.flow.messages, self.flow.latest)
        notice = unless_logged(self.flow, overflowed=overflowed)
        footer(canvas, f"Arrows choose|{self.enter_hint}|i packs|@ hero|m log|? help|Esc menu", notice)

    def _paint_side(self, canvas: Canvas, layout: TownLayout) -> None:
        view, coast = self.view, self.coast
        journey = self._offers[self.chooser.cursor] if self.chooser.cursor < len(self._offers) else None
        bound = next((each.at for each in coast.places if journey and each.id == journey.target), None)
        divider(canvas, layout.side)
        paint_party_section(canvas, layout.party, view)
        lines = supply_lines(view, journey, layout.supplies.width - 2)
        # Where rows are short the gauges stay, and the wind and the pace are left to the map's screen.
        paint_lines(canvas, layout.supplies, "Supplies", lines[: layout.supplies.height - 1])
        if layout.chart:
            self._map.paint_nearby(
                canvas, layout.chart, coast, bound, journey.area() if journey and journey.area else ()
            )
            if self.flow.table:
                self._map.label(canvas, layout.chart, self.flow.table.pointed_at)
            canvas.button(layout.chart, lambda x, y: self._open_map(self._map.clicked(x, y)))
        if layout.places:
            paint_places(canvas, layout.places, coast, bound, self._open_map)
        if layout.debt:
            paint_debt(canvas, layout.debt, view)
        if layout.promises:
            paint_promises(canvas, layout.promises, view)

    def _open_map(self, at: Hex) -> None:
        screen = WorldScreen(self.flow)
        screen.look_at(at)
        self.flow.push(screen)

    def _paint_doors(self, canvas: Canvas, area: Region) -> None:
        """Paints the doors in three columns, with today's offers under each; or in one, with them beside each."""
        if area.height > _DOORS_DOWN:
            area = section(canvas, area, "In town today").grow((0, 1, 0, 1))
        in_one_column = len(self._doors) <= area.height < 4 * _DOORS_DOWN
        width, height = area.width // 3, area.height // _DOORS_DOWN
        for place, door in enumerate(self._doors):
            number = len(self._offers) + place
            if in_one_column:
                whole = Region(area.x, area.y + place, area.width, 1)
                row, beside = whole.split_vertical(_DOOR_WIDTH)
                canvas.spans(beside.x + 1, beside.y, _in_one_line(self._behind(door), beside.width - 1))
                paint_choice(canvas, row, door.choice, chosen=number == self.chooser.cursor)
            else:
                x, y = area.x + place // _DOORS_DOWN * width, area.y + place % _DOORS_DOWN * height
                whole = Region(x, y, width, height)
                self._paint_card(canvas, whole, door, chosen=number == self.chooser.cursor)
            canvas.button(whole, partial(self._clicked, number))

    def _paint_card(self, canvas: Canvas, area: Region, door: Door, *, chosen: bool) -> None:
        if area.height == 1:
            paint_choice(canvas, area, door.choice, chosen=chosen)
            return
        paint_choice(canvas, Region(area.x, area.y, area.width - 1, 1), door.choice, chosen=chosen, on=PANEL)
        inner = area.shrink((1, 1, 0, 2))
        paint_entries(canvas, inner, [wrapped(_spans(*each), inner.width, 2) for each in self._behind(door)])

    def _paint_street(self, canvas: Canvas, area: Region, town: Town) -> None:
        paint_street(canvas, area.x + 1, area.y, town)
        view, beside = self.view, area.shrink((0, 1, 0, 23))
        facts = f"Held by {town.holders} ({town.standing:+}). They speak {town.language}"
        told = wrapped([(facts + (", as you do." if town.spoken else "."), ink(MUTED))], beside.width)
        purse = [
            ("In\xa0hand\xa0", ink(MUTED)),
            (unbroken(f"{view.funds} ") + " ", ink(GOLD, bold=True)),
            ("Gear\xa0", ink(MUTED)),
            (unbroken(f"{view.gear} s if sold ") + " ", ink(GOLD)),
            ("Owed\xa0", ink(MUTED)),
            (f"{with_forfeits(view.debt.owed, view.payoff - view.debt.owed)}\xa0s", ink(FLAME)),
        ]
        told += wrapped(purse, beside.width)
        if names := residents(self.game):
            short = f"{names[0]} and {len(names) - 1} more" if len(names) > 1 else f"Hall: {names[0]}"
            forms = (f"In the hall: {', '.join(names)}.", short)
            named = (wrapped([(each, ink(BLUE))], beside.width) for each in forms)
            told += next((rows for rows in named if len(told) + len(rows) <= beside.height), [])
        about = wrapped([(town.about, ink())], beside.width)
        canvas.lines(beside, about + told if len(about) + len(told) <= beside.height else told)

    def _clicked(self, number: int, *_: int) -> None:
        self.take(self._choices()[number])

    def press(self, key: str) -> None:
        choices = self._choices()
        if key in ("left", "right"):
            first = len(self._offers)
            door = self.chooser.cursor - first
            to = (door + (_DOORS_DOWN if key == "right" else -_DOORS_DOWN)) if door >= 0 else 0
            self.chooser.cursor = 0 if to < 0 else first + min(to, len(choices) - first - 1)
        elif key == "V":
            boast_menu(self.flow)
        elif choice := self.chooser.press("enter" if key == "space" else key, choices):
            self.take(choice)
        else:
            coast_menus.common_key(self.flow, key)
