"""The stash, the baggage and the hold, beside what the party carries."""

from functools import partial

from textual.geometry import Region

from greenhack_tui.actions.offer import Offer
from greenhack_tui.front.choice import Choice
from greenhack_tui.model.words import plural
from greenhack_tui.tui import keymap
from greenhack_tui.tui.canvas import Canvas, wrapped
from greenhack_tui.tui.screens.base import Screen, ScreenFlow
from greenhack_tui.tui.screens.popups import Menu, offered
from greenhack_tui.tui.sizes import Size, size_of
from greenhack_tui.tui.theme import BRIGHT, FLAME, MUTED, ink
from greenhack_tui.tui.widgets.bars import footer, header
from greenhack_tui.tui.widgets.choices import Chooser
from greenhack_tui.tui.widgets.coast_panels import paint_party_section
from greenhack_tui.tui.widgets.sections import explanation, section
from greenhack_tui.views.coast import Store
from greenhack_tui.views.things import thing_name

_NARROWEST = 40
_PARTY_ROWS = {Size.SMALL: 0, Size.MEDIUM: 8, Size.LARGE: 14}
_ABOUT = "Treasure is loaded when you come up from a dungeon. Food, water and torches are drawn out as they are needed."
Column = tuple[str, str, list[Choice]]
"""A title, how full it is, and a row for each thing."""


class StoresScreen(Screen):
    def __init__(self, flow: ScreenFlow) -> None:
        super().__init__(flow)
        self._columns, self._column = self._listed(), 0
        self._choosers = [Chooser() for _ in self._columns]

    def acted(self) -> None:
        self._columns = self._listed()
        if len(self._columns) != len(self._choosers):
            self._column, self._choosers = 0, [Chooser() for _ in self._columns]

    def _listed(self) -> list[Column]:
        moves: dict[str, list[Offer]] = {}
        for offer in (each for kind in ("fetch", "store") for each in self.game.offers(kind)):
            moves.setdefault(offer.item or "", []).append(offer)
        carried = [
            Choice(thing_name(thing), partial(self._move, thing.name, moves[thing.id]), hero.name, detail=thing.text)
            for hero in self.view.party
            for thing in (*hero.hands, *(slot.thing for slot in self.view.stowed(hero.id)))
            if thing.id in moves
        ]
        free = sum(hero.free_slots for hero in self.view.party)
        return [
            ("Packs", f"{plural(free, 'slot')} free", carried),
            *(self._stored(each, moves) for each in self.coast.stores),
        ]

    def _stored(self, store: Store, moves: dict[str, list[Offer]]) -> Column:
        rows = [
            Choice(
                thing_name(thing),
                partial(self._fetch, thing.name, thing.id, moves.get(thing.id, [])),
                f"{thing.value} s" if thing.value else "",
                detail=thing.text,
            )
            for thing in store.things
        ]
        full = plural(store.used, "slot") if store.capacity is None else f"{store.used}/{store.capacity} slots"
        return store.sort.capitalize(), full, rows

    def _move(self, name: str, offers: list[Offer]) -> None:
        """Stores a thing, and first asks where if there is more than one store."""
        if len(offers) == 1:
            self.flow.choose(offers[0])
        else:
            self.flow.push(Menu(self.flow, f"{name}: put it where?", [offered(self.flow, each) for each in offers]))

    def _fetch(self, name: str, item: str, offers: list[Offer]) -> None:
        """Opens the menu for a stored thing. It lists first the taker who has most room."""
        room = {each.id: each.free_slots for each in self.view.party}
        ordered = sorted(
            offers, key=lambda each: (each.kind != "fetch", bool(each.refusal), -room.get(each.who or "", 0))
        )
        ordered += [each for each in self.game.offers("drop") if each.item == item]
        self.flow.push(Menu(self.flow, f"{name}: move it where?", [offered(self.flow, each) for each in ordered]))

    def _clicked(self, column: int, choice: Choice) -> None:
        self._column = column
        self.take(choice)

    def paint(self, canvas: Canvas) -> None:
        header(canvas, "Stores", self.view)
        body, width = Region(0, 1, canvas.width, canvas.height - 2), min(100, canvas.width - 2)
        if rows := _PARTY_ROWS[size_of(canvas)]:
            body, party = body.split_horizontal(-rows)
            paint_party_section(canvas, party, self.view)
        choice = self._choosers[self._column].current(self._columns[self._column][2])
        told = wrapped([(_ABOUT, ink(MUTED))], width)
        if choice:
            told = [[(choice.label, ink(BRIGHT))], *explanation(choice, width), *told]
        lists, below = body.split_horizontal(-max(6, len(told) + 1))
        canvas.lines(section(canvas, below, ""), told)
        self._paint_columns(canvas, lists)
        footer(canvas, "↑↓ choose|←→ packs or store|Enter move it|Esc back", self.flow.notice)

    def _paint_columns(self, canvas: Canvas, area: Region) -> None:
        count = min(len(self._columns), area.width // _NARROWEST)
        first, width = max(0, self._column - count + 1), area.width // count
        for number in range(first, first + count):
            title, full, rows = self._columns[number]
            inner = section(canvas, Region((number - first) * width, area.y, width, area.height), title, full)
            active, take = number == self._column, partial(self._clicked, number)
            self._choosers[number].paint(canvas, inner.grow((0, 0, 0, 1)), rows, take, active=active)
            if not rows:
                canvas.put(inner.x - 1, inner.y, "▸ Empty." if active else "  Empty.", ink(MUTED))
        if first + count < len(self._columns):
            x = canvas.right(area.right, area.y, f" {self._columns[first + count][0]} → ", ink(FLAME))
            canvas.hint(Region(x, area.y, area.right - x, 1), "right")
        if first:
            canvas.put(0, area.y, "←", ink(FLAME))
            canvas.hint(Region(0, area.y, 2, 1), "left")

    def press(self, key: str) -> None:
        arrow = keymap.KEYPAD.get(key, key)
        if key == "escape":
            self.flow.pop()
        elif arrow in (*keymap.LEFT, *keymap.RIGHT, "tab"):
            self._column = (self._column + (-1 if arrow in keymap.LEFT else 1)) % len(self._columns)
        elif choice := self._choosers[self._column].press(key, self._columns[self._column][2]):
            self.take(choice)
