"""Above ground: before the first descent, and each night after."""

from functools import partial

from textual.geometry import Region

from greenhack_tui.front.choice import Choice
from greenhack_tui.model.terms import Situation
from greenhack_tui.model.words import the
from greenhack_tui.tui import keymap
from greenhack_tui.tui.canvas import Canvas
from greenhack_tui.tui.screens import help
from greenhack_tui.tui.screens.base import Screen, ScreenFlow
from greenhack_tui.tui.screens.boasting import boast_menu
from greenhack_tui.tui.screens.coast_menus import IN_THE_PACKS, of_kinds, staying, unplaced
from greenhack_tui.tui.screens.inventory import PacksScreen
from greenhack_tui.tui.screens.notices import unless_logged
from greenhack_tui.tui.screens.party import party_menu
from greenhack_tui.tui.screens.popups import keyed, offer_menu, offered
from greenhack_tui.tui.screens.reader import messages_page
from greenhack_tui.tui.screens.sheet import SheetScreen
from greenhack_tui.tui.screens.shop import ShopScreen
from greenhack_tui.tui.theme import FAINT, FLAME, GOLD, GREEN, MUTED, RED, ink
from greenhack_tui.tui.widgets.bars import footer, header
from greenhack_tui.tui.widgets.cards import creation_rolls, paint_cards
from greenhack_tui.tui.widgets.choices import Chooser
from greenhack_tui.tui.widgets.log import paint_log
from greenhack_tui.tui.widgets.map import hero_colour
from greenhack_tui.tui.widgets.sidebar import health_bar, paint_boast

_FIRE = (
    ("  .      '    .  ", FAINT),
    ("      (          ", "color(166)"),
    ("    )  \\  (      ", "color(202)"),
    ("   (  ( )  )     ", "color(208)"),
    ("   \\ ( ( ) /     ", "color(220)"),
    (" o==========o    ", "color(94)"),
)
_EVENING = {"drink": "Drink", "craft": "Make something", "inscribe": "Write a scroll"}
_PLACED = (*_EVENING, *IN_THE_PACKS, "buy", "sell", "hire", "dismiss", "brew", "pact", "offering")
"""Kinds that have a row or a screen of their own."""


class CampScreen(Screen):
    HELP = help.CAMP

    def __init__(self, flow: ScreenFlow) -> None:
        super().__init__(flow)
        self.chooser = Chooser()
        self._first_day = self.view.situation is Situation.OUTFITTING
        self._rolls = creation_rolls(self.game.recent(self.game.seq)) if self._first_day else {}

    def opened(self) -> None:
        if self._first_day and not any(self.view.sheet(hero.id).slots for hero in self.view.party):
            self.flow.push(ShopScreen(self.flow))

    def acted(self) -> None:
        self.chooser.cursor = 0

    def _choices(self) -> list[Choice]:
        flow = self.flow
        advised = [each for each in self.game.suggestions() if each.kind != "hire"]
        choices = keyed(flow, advised, keymap.CAMP)
        detail = "HP, an attribute or a feat at once; and if it is kept, a tenth off the debt."
        if not self.view.coast:
            choices.append(Choice("Make a Boast", partial(boast_menu, flow), detail=detail, key="V"))
        choices += [offered(flow, offer) for offer in self.game.offers("offering")]
        choices += [offered(flow, offer) for offer in self.game.offers("pact") if offer.refusal]
        if brews := self.game.offers("brew"):
            choices.append(Choice("Brew", partial(flow.push, offer_menu(flow, "The laboratory", brews)), key="b"))
        if hires := self.game.offers("hire"):
            detail = "A laborer to hold the torch costs little, and frees a hero's hand."
            choices.append(
                Choice("Hirelings", partial(flow.push, offer_menu(flow, "For hire", hires)), detail=detail, key="h")
            )
        evening = [
            Choice(label, partial(staying, flow, label, partial(of_kinds, flow, kind)))
            for kind, label in _EVENING.items()
            if self.game.offers(kind)
        ]
        ids = {each.id for each in advised}
        shown = [
            kind
            for kind in self.game.kinds
            if kind not in _PLACED and all(each.id in ids for each in self.game.legal(kind))
        ]
        return [
            *choices,
            Choice("Shop", lambda: flow.push(ShopScreen(flow)), f"{self.view.funds} in hand", key="s"),
            Choice("Packs", lambda: flow.push(PacksScreen(flow)), key="i"),
            Choice("Character sheets", lambda: flow.push(SheetScreen(flow)), key="@"),
            Choice("Standing orders", partial(party_menu, flow), key="O"),
            *evening,
            *unplaced(flow, (*_PLACED, *shown)),
        ]

    def paint(self, canvas: Canvas) -> None:
        view, choices = self.view, self._choices()
        header(canvas, f"Fitting out in {view.where}" if view.coast else f"Camp, above {the(view.dungeon)}", view)
        rows = 6 if self._first_day else 7
        y = canvas.height - rows - 2
        if self._first_day:
            paint_cards(canvas, Region(0, 1, canvas.width, y - 1 - len(view.boasts)), view, self._rolls)
        else:
            self._paint_ledger(canvas, y)
        canvas.rule(y)
        left = (canvas.width - 80) // 2
        for row, boast in enumerate(view.boasts, y - len(view.boasts)):
            paint_boast(canvas, Region(left + 1, row, 78, 1), view, boast)
        self.chooser.paint(canvas, Region(left, y + 1, 48, rows), choices, lambda choice: choice.run())
        clocks, choice = view.clocks, self.chooser.current(choices)
        stores = f"Lights {clocks.spare_lights}, food {clocks.food}, water {clocks.water}"
        hired = ", ".join(each.trade.lower() for each in view.party if each.trade)
        canvas.put(left + 50, y + 1, stores, ink())
        below = Region(left + 50, y + 2, 29, rows - 1)
        if hired:
            canvas.put(below.x, below.y, f"Hired: {hired}", ink(), below.width)
            below = Region(below.x, below.y + 1, below.width, below.height - 1)
        canvas.paragraph(below, (choice.refusal or choice.detail) if choice else "", ink(MUTED))
        notice = self.flow.notice if self._first_day else unless_logged(self.flow, overflowed=True)
        footer(canvas, "↑↓ choose|Enter do it|m messages|? help|Esc menu", notice)

    def _paint_ledger(self, canvas: Canvas, bottom: int) -> None:
        view, left = self.view, (canvas.width - 80) // 2
        for y, (line, colour) in enumerate(_FIRE, 2):
            canvas.put(left + 3, y, line, ink(colour))
        for y, hero in enumerate(view.party[:6], 2):
            canvas.put(left + 21, y, hero.name, ink(hero_colour(view, hero), bold=True), 12)
            canvas.spans(left + 33, y, health_bar(hero))
        short, nights = view.payoff - view.means, view.debt.last_day - view.day
        ledger = [("Owed", f"{view.debt.owed} s", FLAME)]
        if view.boasts:
            ledger.append(("Boasts not yet kept", f"{view.payoff - view.debt.owed} s", FLAME))
        ledger += [
            ("In hand", f"{view.wealth} s", GOLD),
            ("Gear would fetch", f"{view.means - view.wealth} s", GOLD),
            ("Short by", f"{short} s", RED) if short > 0 else ("To spare", f"{-short} s", GREEN),
            ("Descents left", str(nights), MUTED if nights else RED),
        ]
        canvas.put(
            left + 50, 1 if view.boasts else 2, view.debt.creditor[0].upper() + view.debt.creditor[1:], ink(bold=True)
        )
        for y, (label, figure, colour) in enumerate(ledger, 8 - len(ledger)):
            canvas.put(left + 50, y, label, ink(MUTED))
            canvas.right(left + 76, y, figure, ink(colour))
        canvas.rule(8)
        paint_log(canvas, Region(left + 1, 9, 78, bottom - 9 - len(view.boasts)), self.flow.messages, self.flow.latest)

    def press(self, key: str) -> None:
        if key == "escape":
            self.flow.game_menu()
        elif key == "m":
            self.flow.push(messages_page(self.flow))
        elif choice := self.chooser.press("enter" if key == "space" else key, self._choices()):
            choice.run()
        elif offers := [offer for kind in keymap.CAMP.get(key, ()) for offer in self.game.offers(kind)]:
            self.flow.choose(offers[0])
