"""Menus and pages that the hex map and the towns share."""

from collections.abc import Callable, Collection
from functools import partial
from itertools import islice

from greenhack_tui.actions import registry
from greenhack_tui.actions.kind import Group
from greenhack_tui.front import questions
from greenhack_tui.front.choice import Choice
from greenhack_tui.model.terms import Situation
from greenhack_tui.model.values import evolve
from greenhack_tui.tui import keymap
from greenhack_tui.tui.canvas import Canvas
from greenhack_tui.tui.screens.base import ScreenFlow
from greenhack_tui.tui.screens.popups import Finder, Menu, keyed, offer_menu, offered
from greenhack_tui.tui.screens.reader import messages_page
from greenhack_tui.tui.screens.side_screens import (
    open_journal,
    open_packs,
    open_party,
    open_sheets,
    open_stores,
)
from greenhack_tui.tui.widgets.bars import footer
from greenhack_tui.tui.widgets.question import paint_question

LISTED = (
    "visit",
    "orient",
    "wander",
    "camp",
    "rest",
    "scrounge",
    "gait",
    "rig",
    "portage",
    "patch",
    "passage",
    "promote",
    "pact",
    "offering",
    "cleanse",
    "dig",
)


_SUBMENUS = {"Hunt": ("hunt",), "Animals and evenings": ("herd", "evening"), "Make something": ("craft",)}
ON_THE_MAP = ("journey", "trek", "march", "store", "fetch")
"""Kinds that the chart and the stores have to themselves."""
IN_THE_PACKS = ("tidy", "use")


def unplaced(flow: ScreenFlow, placed: Collection[str]) -> list[Choice]:
    """Returns a row for each kind on offer that has no group and that a screen has not placed itself."""
    assert flow.game
    choices = []
    for kind in registry.offered_in(flow.game.view.situation):
        if kind.group is Group.GENERAL and kind.id not in placed and (offers := flow.game.offers(kind.id)):
            several = Choice(
                f"{kind.title}…", partial(flow.push, offer_menu(flow, kind.title, offers)), detail=kind.help
            )
            choices.append(several if offers[1:] else offered(flow, offers[0]))
    return choices


def staying(flow: ScreenFlow, title: str, choices: Callable[[], list[Choice]], text: str = "", cursor: int = 0) -> None:
    """Opens a menu that opens again after each offer taken from it, for as long as the party stays put."""
    assert flow.game
    game, before = flow.game, flow.game.view

    def take(choice: Choice) -> None:
        seq, below = game.seq, flow.stack[-1]
        choice.run()
        stayed = game.view.situation is before.situation and game.view.day == before.day
        if game.seq > seq and stayed and flow.stack[-1] is below:
            told = " ".join(map(str, game.tell(flow.latest)))
            staying(flow, title, choices, text, menu.chooser.cursor)
            flow.notice = flow.notice or told

    menu = Menu(flow, title, [evolve(each, run=partial(take, each)) for each in choices()], text)
    menu.chooser.cursor = cursor
    if menu.choices:
        flow.push(menu)
    else:
        flow.notice = "There is nothing of the kind here."


def of_kinds(flow: ScreenFlow, *kinds: str) -> list[Choice]:
    assert flow.game
    return [offered(flow, offer) for kind in kinds for offer in flow.game.offers(kind)]


def go_to(flow: ScreenFlow) -> None:
    """Opens the list of journeys: those advised first, then the rest by name."""
    assert flow.game and flow.game.view.coast
    game, about = flow.game, {place.id: place.about for place in flow.game.view.coast.places}
    advised = [offer.id for offer in game.suggestions()]
    offers = sorted(
        game.offers("journey"),
        key=lambda offer: (bool(offer.refusal), advised.index(offer.id) if offer.id in advised else len(advised)),
    )
    named = [
        (
            offer.label,
            evolve(offered(flow, offer), detail=f"{about.get(offer.target or '', '')} {offer.detail}".strip()),
        )
        for offer in offers
    ]
    if named:
        flow.push(Finder(flow, "Where to?", named))
    else:
        flow.notice = "You are lost, and the chart is no use."


def stores_screen(flow: ScreenFlow) -> None:
    assert flow.game and flow.game.view.coast
    if flow.game.view.coast.stores:
        open_stores(flow)
    else:
        flow.notice = "The party has no animals or ship here, and a stash is kept in a town."


def common_key(flow: ScreenFlow, key: str) -> bool:
    """Opens the page that the key stands for on any coast screen. Returns whether there is one."""
    pages: dict[str, Callable[[], object]] = {
        "escape": flow.game_menu,
        "g": lambda: go_to(flow),
        "J": partial(open_journal, flow),
        "S": lambda: stores_screen(flow),
        "i": partial(open_packs, flow),
        "m": lambda: flow.push(messages_page(flow)),
        "@": partial(open_sheets, flow),
        "O": partial(open_party, flow),
    }
    if key in pages:
        pages[key]()
    return key in pages


def all_offers(flow: ScreenFlow, press: Callable[[str], object]) -> None:
    assert flow.game
    game = flow.game
    offers = {offer.id: offer for offer in (*islice(game.suggestions(), 3), *game.legal(*LISTED))}
    choices = keyed(flow, offers.values(), keymap.BINDINGS[Situation.WILDS])
    for label, kinds in _SUBMENUS.items():
        if offered_now := [offer for kind in kinds for offer in game.offers(kind)]:
            choices.append(Choice(f"{label}…", partial(flow.push, offer_menu(flow, label, offered_now))))
    if game.legal("march"):
        choices.append(Choice("One hex…", partial(flow.push, offer_menu(flow, "Which way?", game.offers("march")))))
    in_submenus = [kind for kinds in _SUBMENUS.values() for kind in kinds]
    choices += unplaced(flow, (*LISTED, *in_submenus, *ON_THE_MAP, *IN_THE_PACKS))
    for key, label in (
        ("g", "Go to…"),
        ("J", "Journal"),
        ("M", "The whole chart"),
        ("S", "Baggage and hold"),
        ("i", "Packs"),
        ("@", "Character sheets"),
        ("O", "Standing orders"),
        ("m", "Messages"),
    ):
        choices.append(Choice(label, partial(press, key), key=key))
    flow.push(Menu(flow, "What now?", choices))


class QuestionBox(Menu):
    """A question that has come up away from any map. It stays until it is answered."""

    HINTS = "↑↓ choose|Enter answer|i packs|J journal|m log|? help|Esc menu"
    LEAVING_HINTS = "↑↓ choose|Enter answer|Esc leave|i packs|m log|? help"

    def __init__(self, flow: ScreenFlow) -> None:
        assert flow.game
        choices = [offered(flow, offer) for offer in questions.answers(flow.game)]
        super().__init__(flow, flow.game.view.scene_name or "Choose", choices, flow.game.view.question or "")
        self._page, self._pages = 0, 1

    def paint(self, canvas: Canvas) -> None:
        self.chooser.current(self.choices)
        self._pages = paint_question(
            canvas, self.title, self.text, self.choices, self.chooser.cursor, self._page, self._clicked
        )
        footer(canvas, self.LEAVING_HINTS if self.way_out else self.HINTS, self.flow.notice)

    def _clicked(self, number: int | None) -> None:
        """Takes the answer that was clicked. A click on the story turns its page."""
        if number is None:
            self._page = (self._page + 1) % self._pages
        else:
            self.chooser.cursor = number
            self.take(self.choices[number])

    def dismiss(self) -> None:
        self.flow.notice = "This is a choice to make: arrows, then Enter."

    def take(self, choice: Choice) -> None:
        choice.run()

    def press(self, key: str) -> None:
        if key in ("left", "right"):
            self._page = (self._page + (1 if key == "right" else -1)) % self._pages
        elif key == "escape" and (way_out := self.way_out):
            self.flow.choose(way_out)
        elif key in ("g", "S") or (key == "J" and not self.view.coast) or not common_key(self.flow, key):
            super().press(key)
