"""A town: the next thing to do at the top, and a door to each of the rest."""

from collections.abc import Callable, Collection
from functools import partial
from itertools import islice

from attrs import evolve
from textual.geometry import Region

from greenhack_tui.actions.offer import Offer
from greenhack_tui.front.choice import Choice
from greenhack_tui.model.hexes import Hex
from greenhack_tui.model.words import listed
from greenhack_tui.tui.canvas import Canvas
from greenhack_tui.tui.screens import coast_menus, help
from greenhack_tui.tui.screens.base import Screen, ScreenFlow
from greenhack_tui.tui.screens.boasting import boast_menu
from greenhack_tui.tui.screens.coast_menus import IN_THE_PACKS, ON_THE_MAP, of_kinds, staying, unplaced
from greenhack_tui.tui.screens.notices import unless_logged
from greenhack_tui.tui.screens.popups import offered
from greenhack_tui.tui.screens.reader import journal_page
from greenhack_tui.tui.screens.shop import ShopScreen
from greenhack_tui.tui.screens.world import WorldScreen
from greenhack_tui.tui.theme import BLUE, FAINT, FLAME, GOLD, MUTED, ink
from greenhack_tui.tui.widgets.bars import footer, header
from greenhack_tui.tui.widgets.choices import Chooser, paint_choice
from greenhack_tui.tui.widgets.coast_sidebar import QUIET_ODDS, paint_coast_sidebar
from greenhack_tui.tui.widgets.hexmap import HexMap
from greenhack_tui.tui.widgets.log import more_label, paint_log
from greenhack_tui.views.coast import Town

_SKYLINE = (
    "         +          ",
    "    ___  |\\   ___   ",
    " __/___\\_|_\\_/___\\_ ",
    "/__| o |/ o \\| o|__\\",
    "|o |  _||  _ |_ | o|",
)
_ADVISED, _ROWS = 3, 7
_WIDE = 120
"""Columns, from which the coast is shown beside the town."""
_INN = ("camp", "rumour", "recruit", "promote", "hire", "dismiss", "drink")
_CREDITOR = ("repay", "plead", "retire")
_STABLE = ("mount", "gait", "herd", "evening")
_HARBOUR = ("ship", "crew", "passage", "rig", "portage")
_SHRINE = ("pact", "offering", "cleanse")
_HOUSEHOLD = ("live", "pass-for", "retain", "mend", "brew", "craft", "inscribe")
_PLACED = (
    *_INN,
    *_CREDITOR,
    *_STABLE,
    *_HARBOUR,
    *_SHRINE,
    *_HOUSEHOLD,
    *ON_THE_MAP,
    *IN_THE_PACKS,
    "job",
    "buy",
    "sell",
)
"""Kinds that have a door. Any other is listed in the household."""


class TownScreen(Screen):
    HELP = help.TOWN

    def __init__(self, flow: ScreenFlow) -> None:
        super().__init__(flow)
        self.chooser, self._map = Chooser(), HexMap(flow.colours)
        self._offers: list[Offer] = []
        self._made: tuple[int, list[Choice]] = -1, []

    def acted(self) -> None:
        self.chooser.cursor = 0

    def _door(self, label: str, key: str, detail: str, choices: Callable[[], list[Choice]], text: str = "") -> Choice:
        return Choice(f"{label}…", partial(staying, self.flow, label, choices, text), detail=detail, key=key)

    def _hall(self) -> list[Choice]:
        detail = "HP, an attribute or a feat at once; and if it is kept, the creditor's wager comes off the debt."
        return [
            *of_kinds(self.flow, "job"),
            Choice("Make a Boast", partial(boast_menu, self.flow), detail=detail, key="V"),
        ]

    def _household(self) -> None:
        """Opens the household menu on how the party lives now, so that a stray Enter changes nothing."""
        now = next(number for number, offer in enumerate(self.game.offers("live")) if offer.refusal)
        flow = self.flow
        staying(flow, "Household", lambda: of_kinds(flow, *_HOUSEHOLD) + unplaced(flow, _PLACED), cursor=now)

    def _doors(self, town: Town) -> list[Choice]:
        flow, kinds = self.flow, partial(partial, of_kinds, self.flow)
        prices = [
            f"{word}: {listed(list(shelves)).lower()}."
            for word, shelves in (("Cheap", town.cheap), ("Dear", town.dear))
            if shelves
        ]
        craves = f"Pays 30% more for: {', '.join(town.craves).lower()}."
        harbour = self._door("Shipwright", "w", "Ships, repairs, crew and passage.", kinds(*_HARBOUR))
        return [
            Choice(
                "Go to…",
                partial(coast_menus.go_to, flow),
                detail="Everywhere you know of, with the days and the risk.",
                key="g",
            ),
            Choice(
                "The map",
                lambda: flow.push(WorldScreen(flow)),
                detail="Look about, and pick any hex to go to.",
                key="M",
            ),
            Choice("Market…", lambda: flow.push(ShopScreen(flow)), detail=" ".join([*prices, craves]), key="s"),
            self._door(
                "Inn",
                "n",
                "A bed, rumours, hirelings, recruits and drink.",
                kinds(*_INN),
            ),
            self._door("Hall", "h", "Jobs, and a floor to Boast on.", self._hall),
            self._door(
                "Creditor" if town.factor else "Harbour master",
                "p",
                "Pay, ask for time, or be done with it all.",
                kinds(*_CREDITOR),
            ),
            self._door(
                "Stable",
                "a",
                "Horses to ride, and mules and wagons to carry loot.",
                kinds(*_STABLE),
            ),
            evolve(harbour, refusal=None if town.port else "It is not on the water."),
            self._door(
                f"Shrine of {town.god}",
                "r",
                "Pacts, offerings, and a rite for curses and ruined gear.",
                kinds(*_SHRINE),
                f"A hero who has kept a Boast dedicated to {town.god} can make a pact here, and then offerings.",
            ),
            Choice(
                "Household…",
                self._household,
                detail="How well you live, whom you retain, and things to make or mend.",
                key="e",
            ),
            Choice(
                "Stash and stores…",
                partial(coast_menus.stores_menu, flow),
                detail="What is stashed here is safe.",
                key="S",
            ),
            Choice(
                "Journal", lambda: flow.push(journal_page(flow)), detail="What is owed, promised and rumoured.", key="J"
            ),
        ]

    def _choices(self) -> list[Choice]:
        town = self.coast.town
        assert town
        if self._made[0] != self.game.seq:
            self._offers = list(islice(self.game.suggestions(), _ADVISED)) if self.advises else []
            about = {place.id: f"{place.about} " for place in self.coast.places}
            choices = [
                evolve(offered(self.flow, each), detail=about.get(each.target or "", "") + each.detail)
                for each in self._offers
            ]
            self._made = self.game.seq, choices + self._doors(town)
        return self._made[1]

    def paint(self, canvas: Canvas) -> None:
        view, town, choices = self.view, self.coast.town, self._choices()
        assert town
        wide = canvas.width >= _WIDE
        left, top = (0, 0) if wide else ((canvas.width - 80) // 2, max(0, (canvas.height - 36) // 2))
        bottom = canvas.height - top
        header(canvas, town.name, view)
        if wide:
            chart = Region(82, 1, canvas.width - 82, canvas.height - 2)
            self._map.paint(canvas, chart, self.coast, None, self._way())
            canvas.button(chart, lambda *_: self.flow.push(WorldScreen(self.flow)))
        panel = Region(left, bottom - _ROWS - 3, 80, _ROWS)
        self._paint_street(canvas, Region(left, top + 1, 52, 6), town)
        paint_coast_sidebar(canvas, Region(left + 52, top + 1, 28, panel.y - top - 2), view)
        if more := paint_log(
            canvas, Region(left + 1, top + 7, 50, panel.y - top - 8), self.flow.messages, self.flow.latest
        ):
            canvas.put(left + 40, top + 6, more_label(canvas, more), ink(FLAME))
        canvas.rule(panel.y - 1, left, 80)
        if any(each.chance for each in choices):
            canvas.right(left + 80, panel.y - 1, QUIET_ODDS, ink(MUTED))
        self._paint_choices(canvas, panel, choices)
        choice = choices[self.chooser.cursor]
        canvas.paragraph(
            Region(left + 1, panel.bottom, 78, 2),
            choice.refusal or choice.detail,
            ink(FLAME if choice.refusal else BLUE),
        )
        notice = unless_logged(self.flow, overflowed=bool(more))
        footer(canvas, "Arrows choose|Enter do it|i packs|@ hero|m log|? help|Esc menu", notice)

    def _way(self) -> Collection[Hex]:
        """The hexes of the journey that the cursor is on."""
        offer = self._offers[self.chooser.cursor] if self.chooser.cursor < len(self._offers) else None
        return offer.area() if offer and offer.area else ()

    def _paint_choices(self, canvas: Canvas, panel: Region, choices: list[Choice]) -> None:
        """Paints the advice across the top, and the doors in three columns."""
        self.chooser.current(choices)
        for number, choice in enumerate(choices):
            door = number - self._advised
            row = (
                Region(panel.x + door // 4 * 26, panel.y + _ADVISED + door % 4, 26, 1)
                if door >= 0
                else Region(panel.x, panel.y + number, 80, 1)
            )
            paint_choice(canvas, row, choice, chosen=number == self.chooser.cursor)
            canvas.button(row, partial(self._clicked, choice))

    @property
    def _advised(self) -> int:
        return sum(not choice.key for choice in self._choices())

    def _paint_street(self, canvas: Canvas, area: Region, town: Town) -> None:
        for y, row in enumerate(_SKYLINE, area.y):
            for x, glyph in enumerate(row, area.x + 1):
                canvas.put(x, y, glyph, ink(GOLD if glyph == "o" else "color(137)" if y < area.y + 3 else "color(95)"))
        canvas.put(
            area.x + 1,
            area.y + 5,
            "~≈~ ~≈ ≈~ ~≈~ ~ ≈~≈ " if town.port else "─" * 20,
            ink("color(74)", "color(17)") if town.port else ink(FAINT),
        )
        facts = f"Held by {town.holders} ({town.standing:+}). They speak {town.language}" + (
            ", as you do." if town.spoken else "."
        )
        y = canvas.paragraph(Region(area.x + 23, area.y, area.width - 24, 3), facts, ink(MUTED))
        view, x, y = self.view, area.x + 23, max(y, area.y + 3)
        canvas.spans(x, y, [("In hand ", ink(MUTED)), (view.funds, ink(GOLD, bold=True))])
        canvas.spans(x, y + 1, [("Gear    ", ink(MUTED)), (f"{view.means - view.wealth} s if sold", ink(GOLD))])
        canvas.spans(x, y + 2, [("Owed    ", ink(MUTED)), (f"{view.debt.owed} s", ink(FLAME))])

    def _clicked(self, choice: Choice, *_: int) -> None:
        self.take(choice)

    def press(self, key: str) -> None:
        choices = self._choices()
        if key in ("left", "right"):
            first = self._advised
            door = self.chooser.cursor - first
            to = (door + (4 if key == "right" else -4)) if door >= 0 else 0
            self.chooser.cursor = 0 if to < 0 else first + min(to, len(choices) - first - 1)
        elif key == "V":
            boast_menu(self.flow)
        elif choice := self.chooser.press("enter" if key == "space" else key, choices):
            self.take(choice)
        else:
            coast_menus.common_key(self.flow, key)
