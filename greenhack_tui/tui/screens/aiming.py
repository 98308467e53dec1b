"""Aiming an offer on the map, at a square or at a creature."""

from collections.abc import Sequence

from textual.geometry import Region

from greenhack_tui.actions import registry
from greenhack_tui.actions.kind import Group
from greenhack_tui.actions.offer import Offer, Takes
from greenhack_tui.front.choice import Choice
from greenhack_tui.front.in_view import in_view
from greenhack_tui.model.creatures import Standing
from greenhack_tui.model.grid import DIRECTIONS, Square, shifted
from greenhack_tui.model.words import listed
from greenhack_tui.tui import keymap
from greenhack_tui.tui.canvas import Canvas, Span
from greenhack_tui.tui.screens.base import Screen, ScreenFlow
from greenhack_tui.tui.screens.dungeon.layout import layout_of
from greenhack_tui.tui.screens.dungeon.sides import Pointing, paint_sides
from greenhack_tui.tui.theme import FLAME, MUTED, RED, ink
from greenhack_tui.tui.widgets.bars import footer, header
from greenhack_tui.tui.widgets.choices import paint_choice
from greenhack_tui.tui.widgets.map import MapView

_PROSE = 100
"""The widest line of text."""


def square_param(offer: Offer) -> str | None:
    """Returns the name of the offer's param that is a square, if it has one."""
    return next((name for name, param in offer.params.items() if param.takes is Takes.SQUARE), None)


def must_aim(offer: Offer) -> bool:
    """Whether the player picks a square for it. A walk is taken as advised, since the arrows and clicks steer one."""
    is_walk = offer.kind in registry.in_group(Group.MAP)
    return bool(square_param(offer)) and not offer.refusal and not is_walk


class AimScreen(Screen):
    """The map, with the squares that an offer would reach."""

    HOLDS_OFFERS = True

    def __init__(self, flow: ScreenFlow, map_view: MapView, offers: Sequence[Offer]) -> None:
        super().__init__(flow)
        self._map, self._offers, self._number = map_view, offers, 0
        self._param = square_param(offers[0]) or ""
        default = offers[0].params[self._param].default if self._param else None
        self.cursor: Square | None = default if isinstance(default, tuple) else None

    @property
    def _offer(self) -> Offer:
        return self._offers[self._number]

    @property
    def _given(self) -> dict[str, Square]:
        return {self._param: self.cursor} if self.cursor else {}

    def paint(self, canvas: Canvas) -> None:
        view, offer = self.view, self._offer
        area = offer.area(**self._given) if offer.area else frozenset()
        friends = {each.id: each for each in view.party if each.standing is not Standing.AWAY}
        at = {**{who: each.at for who, each in friends.items()}, **{foe.id: foe.at for foe in view.foes}}
        layout = layout_of(canvas)
        chart = layout.chart
        header(canvas, "Aiming", view)
        focus = self.cursor or at.get(offer.target or offer.who or "", view.mover.at)
        self._map.paint(canvas, chart, view, focus, offer.target, self.cursor, area)
        canvas.button(chart, lambda x, y: self._clicked(self._map.square_at(x, y), at))
        aimed = (
            each for each in in_view(view) if each.foe and (each.foe == offer.target or self.cursor in each.squares)
        )
        paint_sides(canvas, layout, view, self._map, Pointing(next(aimed, None)))
        canvas.rule(layout.heading.y, layout.heading.x, layout.heading.width)
        self._paint_panel(canvas, layout.foot, area)
        if self.cursor:
            how = "Arrows aim|Tab next foe|" if view.foes else "Arrows aim|"
        else:
            how = "Tab next target|" if len(self._offers) > 1 else ""
        footer(canvas, f"{how}Enter do it|Esc back", self.flow.notice)

    def _paint_panel(self, canvas: Canvas, panel: Region, area: frozenset[Square]) -> None:
        """Paints the offer, whom it would reach, and what it does."""
        offer = self._offer
        chance = offer.odds(**self._given) if offer.odds else offer.chance
        shown = (offer.fitted(**self._given) if offer.fitted else None) or offer
        row = Choice(shown.label, self._confirm, str(shown.cost), chance if shown is offer else shown.chance)
        x, width = panel.x + 2, min(panel.width - 3, _PROSE)
        paint_choice(canvas, Region(panel.x, panel.y, width + 3, 1), row, chosen=True, keys=0)
        y = canvas.paragraph(Region(x, panel.y + 1, width, panel.height - 1), *self._outcome(area))
        canvas.paragraph(Region(x, y, width, panel.bottom - y), shown.detail, ink(MUTED))

    def _outcome(self, area: frozenset[Square]) -> Span:
        """Returns the referee's verdict on the square, or else whom the area reaches."""
        view, offer = self.view, self._offer
        if offer.verdict:
            accepted = not offer.accepts or offer.accepts(**self._given)
            return offer.verdict(**self._given), ink(FLAME if accepted else RED)
        refused = any(check and not check(**self._given) for check in (offer.fitted, offer.accepts))
        if refused or (offer.area and not area):
            return "It cannot be aimed there.", ink(RED)
        mine = []
        if self.cursor:
            mine = [each.name for each in view.party if each.standing is not Standing.AWAY and each.at in area]
        names = listed([foe.name for foe in view.foes if foe.at in area] + mine) if view.round else ""
        return f"It reaches {names}." if names else "", ink(RED if mine else FLAME)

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
        elif key in ("enter", "space"):
            self._confirm()
        elif self.cursor and key in keymap.MOVES:
            self.cursor = shifted(self.cursor, DIRECTIONS[keymap.MOVES[key]])
        elif self.cursor and key == "tab" and (stops := [foe.at for foe in self.view.foes]):
            self.cursor = stops[(stops.index(self.cursor) + 1) % len(stops) if self.cursor in stops else 0]
        elif key in ("tab", "shift+tab", *keymap.MOVES):
            self._number = (self._number + (-1 if key in ("shift+tab", *keymap.UP, *keymap.LEFT) else 1)) % len(
                self._offers
            )
