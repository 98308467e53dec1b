"""Above ground: before the first descent, and each night after."""

from functools import partial
from typing import NamedTuple

from textual.geometry import Region

from greenhack_tui.actions.registry import KINDS
from greenhack_tui.front.choice import Choice
from greenhack_tui.model.terms import Situation
from greenhack_tui.model.words import the
from greenhack_tui.tui import keymap
from greenhack_tui.tui.canvas import Canvas, Span, wrapped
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
from greenhack_tui.tui.sizes import Size, size_of
from greenhack_tui.tui.theme import BRIGHT, FAINT, FLAME, GOLD, RED, TEXT, VIOLET, ink
from greenhack_tui.tui.widgets.bars import footer, header
from greenhack_tui.tui.widgets.choices import Chooser, list_width
from greenhack_tui.tui.widgets.log import paint_log
from greenhack_tui.tui.widgets.party_panel import paint_party
from greenhack_tui.tui.widgets.takings import LEDGER_WIDTH, paint_heading, paint_ledger, paint_takings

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
_FIRE_WIDTH, _TAKINGS_WIDTH, _LEDGER_ROWS, _ABOUT_ROWS = 18, 53, 9, 5
_PARTY_WIDTH = 72
_WIDE_REST = _TAKINGS_WIDTH + 41
"""The least columns for the log and what would sell, side by side."""
_ABOUT = {
    "shop": "Buy weapons, armor and supplies, or sell what you carry.",
    "packs": "Choose what is in hand and on top, share gear out, and see what would sell.",
    "sheets": "Each hero's attributes, Saves, skills and feats.",
    "orders": "Set who leads, and what heroes do without being told.",
}


class _Layout(NamedTuple):
    choices: Region
    about: Region
    log: Region
    ledger: Region
    party: Region
    takings: Region | None = None


def _small_layout(area: Region, choices: int, party: int, about: int) -> _Layout:
    """The choices beside the ledger and the party, over the chosen row's explanation and the log."""
    rows = min(max(choices, _LEDGER_ROWS + party), area.height - about - 3)
    top, bottom = area.split_horizontal(rows)
    left, right = top.split_vertical(area.width - LEDGER_WIDTH - 2)
    right = right.shrink((0, 1, 0, 1))
    explained, log = bottom.shrink((0, 1, 0, 1)).split_horizontal(about + 1)
    return _Layout(left, explained, log, *right.split_horizontal(min(_LEDGER_ROWS, rows - party - 1)))


def _wide_layout(area: Region, choices: int, party: int, width: int) -> _Layout:
    """Three columns: the choices over the party, the log, and the ledger over what would sell."""
    left, rest = area.split_vertical(max(width, min(_PARTY_WIDTH, area.width - _WIDE_REST)))
    listed, below = left.split_horizontal(min(choices, left.height - _ABOUT_ROWS - party - 2))
    about, cards = below.shrink((0, 0, 0, 1)).split_horizontal(_ABOUT_ROWS + 1)
    log, right = rest.shrink((0, 1, 0, 2)).split_vertical(-_TAKINGS_WIDTH)
    ledger, takings = right.shrink((0, 0, 1, 2)).split_horizontal(_LEDGER_ROWS)
    return _Layout(listed, about, log, ledger, cards, takings)


def _roomy_layout(area: Region, choices: int, party: int, width: int) -> _Layout:
    """The choices and their explanation beside the ledger and the log, all over the party."""
    wanted = max(choices + _ABOUT_ROWS + 1, area.height * 11 // 20)
    top, below = area.split_horizontal(min(wanted, area.height - party - 1))
    left, right = top.split_vertical(width)
    listed, about = left.split_horizontal(min(choices, left.height - _ABOUT_ROWS - 1))
    ledger, log = right.shrink((0, 1, 0, 2)).split_horizontal(_LEDGER_ROWS)
    return _Layout(listed, about.shrink((0, 0, 0, 1)), log, ledger, below.shrink((0, 1, 0, 1)))


def _explained(choice: Choice | None) -> list[Span]:
    if not choice:
        return []
    why = (choice.refusal, ink(FLAME)) if choice.refusal else (choice.detail, ink())
    return [(f"{choice.label.rstrip('…')}. ", ink(BRIGHT, bold=True)), why]


class CampScreen(Screen):
    HELP = help.CAMP

    def __init__(self, flow: ScreenFlow) -> None:
        super().__init__(flow)
        self.chooser = Chooser()
        self._listed: tuple[int | None, list[Choice]] = None, []
        """The choices as last listed, with the event that they were listed after."""
        self._first_day = self.view.situation is Situation.OUTFITTING

    def opened(self) -> None:
        if self._first_day and not any(self.view.sheet(hero.id).slots for hero in self.view.party):
            self.flow.push(ShopScreen(self.flow))

    def acted(self) -> None:
        self.chooser.cursor = 0

    def followed(self) -> None:
        """Leaves the cursor where it is."""

    def _choices(self) -> list[Choice]:
        if self._listed[0] != self.game.seq:
            self._listed = self.game.seq, self._list_choices()
        return self._listed[1]

    def _list_choices(self) -> list[Choice]:
        flow = self.flow
        advised = [each for each in self.game.suggestions() if each.kind not in ("hire", "answer")]
        choices = keyed(flow, advised, keymap.CAMP)
        prize = "a tenth off the debt" if self.view.has_debt else "points for the score"
        detail = f"HP, an attribute or a feat at once; and if it is kept, {prize}."
        if not self.view.coast:
            choices.append(Choice("Make a Boast", partial(boast_menu, flow), detail=detail, key="V"))
        choices += [offered(flow, offer) for offer in self.game.offers("offering")]
        choices += [offered(flow, offer) for offer in self.game.offers("pact") if offer.refusal]
        if brews := self.game.offers("brew"):
            choices.append(
                Choice(
                    "Brew",
                    partial(flow.push, offer_menu(flow, "The laboratory", brews)),
                    detail=KINDS["brew"].help,
                    key="b",
                )
            )
        if hires := self.game.offers("hire"):
            detail = "A laborer to hold the torch costs little, and frees a hero's hand."
            choices.append(
                Choice("Hirelings", partial(flow.push, offer_menu(flow, "For hire", hires)), detail=detail, key="h")
            )
        evening = [
            Choice(label, partial(staying, flow, label, partial(of_kinds, flow, kind)), detail=KINDS[kind].help)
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
            Choice(
                "Shop",
                lambda: flow.push(ShopScreen(flow)),
                detail=_ABOUT["shop"],
                key="s",
            ),
            Choice("Packs", lambda: flow.push(PacksScreen(flow)), detail=_ABOUT["packs"], key="i"),
            Choice("Character sheets", lambda: flow.push(SheetScreen(flow)), detail=_ABOUT["sheets"], key="@"),
            Choice("Standing orders", partial(party_menu, flow), detail=_ABOUT["orders"], key="O"),
            *evening,
            *unplaced(flow, (*_PLACED, *shown)),
        ]

    def paint(self, canvas: Canvas) -> None:
        view, choices, size = self.view, self._choices(), size_of(canvas)
        header(canvas, f"Fitting out in {view.where}" if view.coast else f"Camp, above {the(view.dungeon)}", view)
        area, about = Region(0, 1, canvas.width, canvas.height - 2), _explained(self.chooser.current(choices))
        if size is Size.SMALL:
            rows = max(2, len(wrapped(about, area.width - 2)))
            layout = _small_layout(area, len(choices), len(view.party), rows)
        else:
            width = max(list_width(choices, canvas.relabelled), area.width // 3, 50)
            width = min(width, 100, area.width - LEDGER_WIDTH - 4)
            lay_out = _wide_layout if size is Size.LARGE and area.width - width >= _WIDE_REST else _roomy_layout
            layout = lay_out(area, len(choices), len(view.party), width)
        self.chooser.paint(canvas, layout.choices, choices, lambda choice: choice.run())
        canvas.rule(layout.about.y, layout.about.x, layout.about.width)
        canvas.lines(layout.about.shrink((1, 0, 0, 0)), wrapped(about, layout.about.width))
        self._paint_ledger(canvas, layout.ledger)
        paint_party(canvas, paint_heading(canvas, layout.party, "The party"), view)
        if layout.takings:
            paint_takings(canvas, layout.takings, view)
        self._paint_news(canvas, layout.log)
        notice = unless_logged(self.flow, overflowed=True)
        footer(canvas, f"↑↓ choose|{self.enter_hint}|m messages|? help|Esc menu", notice)

    def _paint_ledger(self, canvas: Canvas, area: Region) -> None:
        if area.width >= LEDGER_WIDTH + _FIRE_WIDTH + 2:
            for y, (line, colour) in enumerate(_FIRE, area.y + 1):
                canvas.put(area.x + LEDGER_WIDTH + 3, y, line, ink(colour))
        y, clocks = paint_ledger(canvas, area, self.view), self.view.clocks
        stores = {"Lights": clocks.spare_lights, ", food": clocks.food, ", water": clocks.water}
        if y < area.bottom:
            spans = [(f"{name} {count}", ink(TEXT if count else RED)) for name, count in stores.items()]
            canvas.spans(area.x, y, spans, area.width)

    def _paint_news(self, canvas: Canvas, area: Region) -> None:
        """Paints the pending Boasts, if that leaves the log a row, and then the log."""
        area, names = paint_heading(canvas, area, "Lately"), {hero.id: hero.name for hero in self.view.party}
        lines = []
        for boast in self.view.boasts:
            progress = f"{boast.progress}/{boast.goal}{'!' if boast.urgent else ''} "
            spans = [(f"{names[boast.who]} ", ink(BRIGHT)), (progress, ink(RED if boast.urgent else GOLD))]
            lines += wrapped([*spans, (boast.text, ink(VIOLET))], area.width, 1)
        if len(lines) < area.height:
            canvas.lines(area, lines)
            area = area.shrink((len(lines), 0, 0, 0))
        paint_log(canvas, area, self.flow.messages, self.flow.latest)

    def press(self, key: str) -> None:
        if key == "escape":
            self.flow.game_menu()
        elif key == "m":
            self.flow.push(messages_page(self.flow))
        elif choice := self.chooser.press("enter" if key == "space" else key, self._choices()):
            choice.run()
        elif offers := [offer for kind in keymap.CAMP.get(key, ()) for offer in self.game.offers(kind)]:
            self.flow.choose(offers[0])
