"""The pedlar's wares, beside one hero's pack."""

from functools import partial

from attrs import evolve
from textual.geometry import Region

from greenhack_tui.events.camp import GearPlaced
from greenhack_tui.front.choice import Choice
from greenhack_tui.model.words import plural
from greenhack_tui.tui import keymap
from greenhack_tui.tui.canvas import Canvas
from greenhack_tui.tui.screens import help
from greenhack_tui.tui.screens.base import Handlers, Screen, ScreenFlow
from greenhack_tui.tui.screens.inventory import PacksScreen
from greenhack_tui.tui.screens.popups import Finder
from greenhack_tui.tui.theme import BLACK, BRIGHT, CHOSEN, FLAME, GOLD, MUTED, ink
from greenhack_tui.tui.widgets.bars import footer, header
from greenhack_tui.tui.widgets.choices import Chooser
from greenhack_tui.tui.widgets.map import hero_colour
from greenhack_tui.views.things import Hero, facts, thing_name

_LIST_WIDTH = 47


class ShopScreen(Screen):
    HELP = help.SHOP

    def __init__(self, flow: ScreenFlow) -> None:
        super().__init__(flow)
        items = self.game.content.items
        wares = {offer.content: items[offer.content] for offer in self.game.offers("buy")}
        self._shelves = list(dict.fromkeys(ware.shelf for ware in wares.values()))
        self._kinds = sorted(wares, key=lambda kind: self._shelves.index(wares[kind].shelf))
        self._buyer, self._selling = 0, False
        self._wares, self._pack = Chooser(), Chooser()
        self._chosen: tuple[bool, int] | None = None
        """The list and the row that the cursor was on when last painted."""

    @property
    def _hero(self) -> Hero:
        return self.view.party[self._buyer]

    def _for_sale(self) -> list[Choice]:
        wares = self.game.content.items
        offers = {offer.content: offer for offer in self.game.offers("buy") if offer.who == self._hero.id}
        choices = []
        for kind in self._kinds:
            ware, offer = wares[kind], offers[kind]
            damage = str(ware.weapon.damage) if ware.weapon and not ware.light else ""
            size = "hands" if ware.unwieldy else plural(ware.size, "slot")
            label = f"{ware.name:<20}{damage:<5}{size}" if not ware.spell else ware.name
            choices.append(
                Choice(label, partial(self.flow.choose, offer), str(offer.cost), None, facts(ware), offer.refusal)
            )
        return choices

    def _owned(self) -> list[Choice]:
        offers = {offer.item: offer for offer in self.game.offers("sell")}
        return [
            Choice(
                f"{slot.place if slot.place in ('hand', 'worn') else slot.number:>4} {thing_name(slot.thing)}",
                partial(self.flow.choose, offers[slot.thing.id]),
                detail=f"{offers[slot.thing.id].label}. {slot.thing.text}",
            )
            for slot in self.view.sheet(self._hero.id).slots
            if slot.thing.id in offers
        ]

    def _paint_shelves(self, canvas: Canvas, x: int) -> None:
        """Paints as many shelf names as fit, starting early enough to show the present one and the next."""
        shelves, right = list(self._shelves), x + _LIST_WIDTH
        ahead = shelves.index(self._shelf) + 2
        first = next(n for n in range(ahead) if len(" ".join(shelves[n:ahead])) <= _LIST_WIDTH - 4 or n == ahead - 2)
        x = canvas.put(x, 1, "… " if first else "", ink(MUTED))
        for shelf in shelves[first:]:
            if x + len(shelf) > (right if shelf == shelves[-1] else right - 2):
                canvas.put(x, 1, "…", ink(MUTED))
                break
            here = shelf == self._shelf
            end = canvas.put(x, 1, shelf, ink(BRIGHT if here else MUTED, CHOSEN if here else BLACK, here))
            canvas.button(Region(x, 1, end - x, 1), partial(self._to_shelf, shelf))
            x = end + 1

    def paint(self, canvas: Canvas) -> None:
        view, hero, left, rows = self.view, self._hero, (canvas.width - 80) // 2, canvas.height - 8
        header(canvas, f"The market in {view.where}" if view.coast else "The pedlar", view)
        self._paint_shelves(canvas, left)
        right = left + _LIST_WIDTH + 2
        name = [("← ", ink(FLAME)), (hero.name, ink(hero_colour(view, hero), bold=True)), (" →", ink(FLAME))]
        canvas.spans(right, 1, name)
        canvas.button(Region(right, 1, 16, 1), lambda x, y: self.press("left" if x < 2 else "right"))
        canvas.right(left + 79, 1, view.funds, ink(GOLD, bold=True))
        scores = " ".join(f"{name} {score:+}" for name, score in view.sheet(hero.id).attributes.items())
        canvas.put(right, 2, scores, ink(MUTED))
        wares, owned = self._for_sale(), self._owned()
        if not owned:
            self._selling = False
        self._wares.paint(
            canvas,
            Region(left, 2, _LIST_WIDTH, rows + 1),
            wares,
            partial(self._clicked, False),
            active=not self._selling,
        )
        self._pack.paint(
            canvas, Region(right - 1, 3, 32, rows - 1), owned, partial(self._clicked, True), active=self._selling
        )
        canvas.put(right + 1, rows + 2, f"Free slots: {hero.free_slots}", ink(MUTED))
        canvas.rule(rows + 3)
        for told in self.game.tell([each for each in self.flow.latest if isinstance(each.event, GearPlaced)][-1:]):
            canvas.put(left, rows + 3, f" {told} ", ink(GOLD), 80)
        current = self._pack.current(owned) if self._selling else self._wares.current(wares)
        self._chosen = self._selling, (self._pack if self._selling else self._wares).cursor
        if current:
            y = canvas.paragraph(Region(left + 1, rows + 4, 78, 2), current.detail, ink())
            canvas.put(left + 1, y, current.refusal or "", ink(FLAME))
        verb, other = ("sell", "buy") if self._selling else ("buy", "sell")
        footer(
            canvas, f"Enter {verb}|←→ hero|Tab {other}|/ find|o buy for me|i packs|? help|Esc done", self.flow.notice
        )

    @property
    def _shelf(self) -> str:
        return self.game.content.items[self._kinds[self._wares.cursor]].shelf

    def _to_shelf(self, shelf: str, *_: int) -> None:
        wares = self.game.content.items
        self._show(next(number for number, kind in enumerate(self._kinds) if wares[kind].shelf == shelf))

    def _show(self, number: int) -> None:
        self._wares.cursor = self._wares.top = number
        self._selling = False

    def _clicked(self, selling: bool, choice: Choice) -> None:
        """Chooses a row on a first click, and takes it on a second."""
        if self._chosen == (selling, (self._pack if selling else self._wares).cursor):
            choice.run()
        self._selling = selling

    def _next_buyer(self, by: int) -> None:
        self._buyer = (self._buyer + by) % len(self.view.party)

    def _next_shelf(self, by: int) -> None:
        self._to_shelf(self._shelves[(self._shelves.index(self._shelf) + by) % len(self._shelves)])

    def _cross_over(self) -> None:
        self._selling = not self._selling

    def _find(self) -> None:
        wares = self.game.content.items
        found = [
            (wares[kind].name[:20], evolve(choice, run=partial(self._show, number), refusal=None))
            for number, (kind, choice) in enumerate(zip(self._kinds, self._for_sale(), strict=True))
        ]
        self.flow.push(Finder(self.flow, "Find", found))

    def press(self, key: str) -> None:
        flow, key = self.flow, keymap.KEYPAD.get(key, key)
        handlers: Handlers = {
            "escape": flow.pop,
            **dict.fromkeys(keymap.LEFT, partial(self._next_buyer, -1)),
            **dict.fromkeys(keymap.RIGHT, partial(self._next_buyer, 1)),
            "pageup": partial(self._next_shelf, -1),
            "pagedown": partial(self._next_shelf, 1),
            "tab": self._cross_over,
            "o": partial(flow.do, "outfit"),
            "i": lambda: flow.push(PacksScreen(flow)),
            "/": self._find,
        }
        if key in handlers:
            handlers[key]()
            return
        chooser, choices = (self._pack, self._owned()) if self._selling else (self._wares, self._for_sale())
        if choice := chooser.press(key, choices):
            choice.run()
