"""Choosing a spell or a brew, and aiming it on the map."""

from collections.abc import Sequence
from functools import partial
from itertools import groupby

from attrs import evolve
from textual.geometry import Region

from greenhack_tui.actions import registry
from greenhack_tui.actions.kind import Group
from greenhack_tui.actions.offer import Offer, listed
from greenhack_tui.front.choice import Choice
from greenhack_tui.model.creatures import Standing
from greenhack_tui.model.grid import DIRECTIONS, Square, shifted
from greenhack_tui.model.terms import Situation
from greenhack_tui.tui import keymap
from greenhack_tui.tui.canvas import Canvas
from greenhack_tui.tui.screens.base import Screen, ScreenFlow
from greenhack_tui.tui.screens.popups import Menu, offered
from greenhack_tui.tui.theme import FLAME, MUTED, RED, ink
from greenhack_tui.tui.widgets.bars import footer, header
from greenhack_tui.tui.widgets.choices import paint_choice
from greenhack_tui.tui.widgets.map import MapView
from greenhack_tui.tui.widgets.sidebar import paint_sidebar

_PANEL_ROWS = 5


def magic_menu(flow: ScreenFlow, map_view: MapView, target: str | None) -> None:
    """Opens a menu with a row for each spell and brew. In a fight, those in the pack can be searched for from it."""
    assert flow.game
    game, view, choices = flow.game, flow.game.view, []
    if view.question:
        flow.notice = "There is a question to answer first."
        return
    offers = [offer for kind in registry.in_group(Group.MAGIC) for offer in game.offers(kind)]
    for _, group in groupby(offers, key=lambda offer: (offer.kind, offer.who, offer.item, offer.content)):
        aims = sorted(group, key=lambda offer: offer.target != target)
        choice = offered(flow, aims[0])
        if choice.refusal:
            choice = evolve(choice, refusal=f"{choice.refusal} {choice.detail}")
        elif view.foes or len(aims) > 1:
            label = aims[0].untargeted_label or aims[0].label
            choice = evolve(choice, label=label, run=partial(flow.push, AimScreen(flow, map_view, aims)))
        choices.append(choice)
    if view.round and view.round.actor:
        choices += _in_the_pack(flow, view.round.actor)
    if choices:
        flow.push(Menu(flow, "Magic", sorted(choices, key=lambda each: bool(each.refusal))))
    elif view.round:
        flow.notice = "This hero has no magic for a fight."
    else:
        flow.notice = "No hero has a tome, potion or innate spell."


def _in_the_pack(flow: ScreenFlow, who: str) -> list[Choice]:
    """The ways for a hero to get in hand a tome or a brew that is of use in a fight."""
    assert flow.game
    game, choices = flow.game, []
    things = {slot.thing.id: slot.thing for slot in game.view.sheet(who).slots}
    for offer in (*game.legal("draw"), *game.legal("search-pack")):
        thing = things[offer.item or ""]
        kind = game.content.items[thing.kind]
        magic = game.content.spells.get(kind.spell) or game.content.brews.get(kind.brew)
        if magic and Situation.FIGHT in magic.when and not thing.state:
            choices.append(evolve(offered(flow, offer), detail=f"{magic.text} {offer.detail}"))
    return choices


class AimScreen(Screen):
    """The map, with the squares that a spell or brew would reach."""

    def __init__(self, flow: ScreenFlow, map_view: MapView, offers: Sequence[Offer]) -> None:
        super().__init__(flow)
        self._map, self._offers, self._number = map_view, offers, 0
        default = offers[0].params["to"].default if offers[0].params else None
        self.cursor: Square | None = default if isinstance(default, tuple) else None

    @property
    def _offer(self) -> Offer:
        return self._offers[self._number]

    @property
    def _given(self) -> dict[str, Square]:
        return {"to": self.cursor} if self.cursor else {}

    def paint(self, canvas: Canvas) -> None:
        view, offer = self.view, self._offer
        area = offer.area(**self._given) if offer.area else frozenset()
        friends = {each.id: each for each in view.party if each.standing is not Standing.AWAY}
        at = {**{who: each.at for who, each in friends.items()}, **{foe.id: foe.at for foe in view.foes}}
        chart = Region(0, 1, canvas.width - (28 if canvas.width < 110 else 36), canvas.height - _PANEL_ROWS - 3)
        header(canvas, "Aiming", view)
        focus = self.cursor or at[offer.target or offer.who or ""]
        self._map.paint(canvas, chart, view, focus, offer.target, self.cursor, area)
        canvas.button(chart, lambda x, y: self._clicked(self._map.square_at(x, y), at))
        paint_sidebar(canvas, Region(chart.right, 1, canvas.width - chart.right, chart.height), view, (), offer.target)
        canvas.rule(chart.bottom)
        self._paint_panel(canvas, chart.bottom + 1, area)
        if self.cursor:
            how = "Arrows aim|"
        else:
            how = "Tab next target|" if len(self._offers) > 1 else ""
        footer(canvas, f"{how}Enter do it|Esc back", self.flow.notice)

    def _paint_panel(self, canvas: Canvas, y: int, area: frozenset[Square]) -> None:
        """Paints the offer, whom it would reach, and what it does."""
        view, offer = self.view, self._offer
        chance = offer.odds(**self._given) if offer.odds else offer.chance
        row = Choice(offer.label, self._confirm, str(offer.cost), chance)
        paint_choice(canvas, Region(0, y, min(canvas.width, 80), 1), row, chosen=True, keys=0)
        mine = []
        if self.cursor:
            mine = [each.name for each in view.party if each.standing is not Standing.AWAY and each.at in area]
        names = listed([foe.name for foe in view.foes if foe.at in area] + mine) if view.round else ""
        told = f"It reaches {names}." if names else "" if area else "It cannot be aimed there."
        canvas.put(2, y + 1, told, ink(RED if mine or not area else FLAME), canvas.width - 3)
        canvas.paragraph(Region(2, y + 2, canvas.width - 3, _PANEL_ROWS - 2), offer.detail, ink(MUTED))

    def _clicked(self, square: Square, at: dict[str, Square]) -> None:
        """Aims at the square on a first click, and confirms on a second."""
        aimed = [number for number, each in enumerate(self._offers) if at.get(each.target or "") == square]
        if square == self.cursor or aimed == [self._number]:
            self._confirm()
        elif self.cursor:
            self.cursor = square
        elif aimed:
            self._number = aimed[0]

    def _confirm(self) -> None:
        self.flow.pop()
        if not self.flow.choose(self._offer, self._given) and self.flow.notice:
            self.flow.push(self)

    def press(self, key: str) -> None:
        if key == "escape":
            self.flow.pop()
        elif key == "enter":
            self._confirm()
        elif self.cursor and key in keymap.MOVES:
            self.cursor = shifted(self.cursor, DIRECTIONS[keymap.MOVES[key]])
        elif key in ("tab", "shift+tab", *keymap.MOVES):
            self._number = (self._number + (-1 if key in ("shift+tab", *keymap.UP, *keymap.LEFT) else 1)) % len(
                self._offers
            )
