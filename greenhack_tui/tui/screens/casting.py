"""Choosing a spell or a brew, and aiming it on the map."""

from collections.abc import Sequence
from functools import partial
from itertools import groupby
from typing import TYPE_CHECKING

from attrs import evolve
from textual.geometry import Region

from greenhack_tui.actions.offer import Offer, listed
from greenhack_tui.front.choice import Choice
from greenhack_tui.model.creatures import Standing
from greenhack_tui.model.grid import DIRECTIONS, Square, shifted
from greenhack_tui.model.terms import Situation
from greenhack_tui.tui import keymap
from greenhack_tui.tui.canvas import Canvas
from greenhack_tui.tui.screens.base import Screen
from greenhack_tui.tui.screens.popups import Menu, offered
from greenhack_tui.tui.theme import FLAME, MUTED, RED, ink
from greenhack_tui.tui.widgets.bars import footer, header
from greenhack_tui.tui.widgets.choices import paint_choice
from greenhack_tui.tui.widgets.sidebar import paint_sidebar

if TYPE_CHECKING:
    from greenhack_tui.tui.screens.dungeon import DungeonScreen

KINDS = ("cast", "quaff")
_PANEL_ROWS = 5


def magic_menu(screen: "DungeonScreen") -> None:
    """One row for each spell and brew. In a fight, those in the pack can be searched for from here."""
    flow, game, view, choices = screen.flow, screen.game, screen.view, []
    if view.question:
        flow.notice = "There is a question to answer first."
        return
    offers = [offer for kind in KINDS for offer in game.offers(kind)]
    for _, group in groupby(offers, key=lambda offer: offer.id.split()[:3]):
        aims = sorted(group, key=lambda offer: offer.target != screen.target)
        choice = offered(flow, aims[0])
        if choice.refusal:
            choice = evolve(choice, refusal=f"{choice.refusal} {choice.detail}")
        elif view.foes or len(aims) > 1:
            label = aims[0].label.rpartition(" on ")[0] if aims[0].target else aims[0].label
            choice = evolve(choice, label=label, run=partial(flow.push, AimScreen(screen, aims)))
        choices.append(choice)
    if view.round and view.round.actor:
        things = {slot.thing.id: slot.thing for slot in view.sheet(view.round.actor).slots}
        for offer in (*game.legal("draw"), *game.legal("search-pack")):
            thing = things[offer.item or ""]
            kind = game.content.items[thing.kind]
            magic = game.content.spells.get(kind.spell) or game.content.brews.get(kind.brew)
            if magic and Situation.FIGHT in magic.when and not thing.state:
                choices.append(evolve(offered(flow, offer), detail=f"{magic.text} {offer.detail}"))
    if choices:
        flow.push(Menu(flow, "Magic", sorted(choices, key=lambda each: bool(each.refusal))))
    else:
        flow.notice = (
            "This hero has no magic for a fight." if view.round else "No hero has a tome, potion or innate spell."
        )


class AimScreen(Screen):
    """The map, with the squares that it would reach."""

    def __init__(self, below: "DungeonScreen", offers: Sequence[Offer]) -> None:
        super().__init__(below.flow)
        self._map, self._offers, self._number = below.map, offers, 0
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
        chance = offer.odds(**self._given) if offer.odds else offer.chance
        row = Choice(offer.label, self._confirm, offer.cost, chance)
        paint_choice(canvas, Region(0, chart.bottom + 1, min(canvas.width, 80), 1), row, chosen=True, keys=0)
        mine = [each.name for each in friends.values() if each.at in area] * bool(self.cursor)
        names = listed([foe.name for foe in view.foes if foe.at in area] + mine) if view.round else ""
        told = f"It reaches {names}." if names else "" if area else "It cannot be aimed there."
        canvas.put(2, chart.bottom + 2, told, ink(RED if mine or not area else FLAME), canvas.width - 3)
        canvas.paragraph(Region(2, chart.bottom + 3, canvas.width - 3, _PANEL_ROWS - 2), offer.detail, ink(MUTED))
        how = "Arrows aim|" if self.cursor else "Tab next target|" * (len(self._offers) > 1)
        footer(canvas, f"{how}Enter do it|Esc back", self.flow.notice)

    def _clicked(self, square: Square, at: dict[str, Square]) -> None:
        """The first click aims, and the second confirms."""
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
