"""The shelves and their wares, beside the buyer's pack and the party."""

from functools import partial
from typing import NamedTuple

from textual.geometry import Region

from greenhack_tui.events.camp import GearPlaced
from greenhack_tui.front import worth
from greenhack_tui.front.choice import Choice
from greenhack_tui.model.items import in_silver
from greenhack_tui.model.values import evolve
from greenhack_tui.model.words import plural
from greenhack_tui.tui import keymap
from greenhack_tui.tui.canvas import Canvas, Span, width_of, wrapped
from greenhack_tui.tui.screens import help
from greenhack_tui.tui.screens.base import Handlers, Screen, ScreenFlow
from greenhack_tui.tui.screens.inventory import PacksScreen
from greenhack_tui.tui.screens.popups import Finder
from greenhack_tui.tui.sizes import Size, size_of
from greenhack_tui.tui.theme import BLACK, BRIGHT, CHOSEN, FLAME, GOLD, MUTED, ink
from greenhack_tui.tui.widgets.bars import footer, header
from greenhack_tui.tui.widgets.choices import Chooser, columns_of, list_width, paint_choice
from greenhack_tui.tui.widgets.glyphs import hero_colour
from greenhack_tui.tui.widgets.party_panel import paint_party
from greenhack_tui.tui.widgets.takings import LEDGER_WIDTH, paint_heading, paint_ledger
from greenhack_tui.views.things import Hero, facts, thing_name

_SHELVES_WIDTH, _BESIDE, _PACK_WIDTH, _PACK_ROWS, _ABOUT_ROWS = 15, 48, 46, 17, 7
_SMALL_PACK_WIDTH = 34


class _Layout(NamedTuple):
    shelves: Region
    wares: list[Region]
    pack: Region
    about: Region
    party: Region | None = None
    ledger: Region | None = None


def _small_layout(area: Region, about: int) -> _Layout:
    """A row of shelves, then the wares beside the pack, over the chosen row's description."""
    shelves, rest = area.split_horizontal(1)
    top, explained = rest.split_horizontal(-max(3, about) - 1)
    wares, pack = top.split_vertical(-max(_SMALL_PACK_WIDTH, area.width * 2 // 5))
    return _Layout(shelves, [wares], pack.shrink((0, 1, 0, 1)), explained.shrink((0, 1, 0, 1)))


def _roomy_layout(area: Region, list_wide: int) -> _Layout:
    """Shelves, columns of wares, and on the right the description, the pack, the ledger and the party."""
    shelves, rest = area.shrink((0, 1, 0, 1)).split_vertical(_SHELVES_WIDTH)
    count = max(1, (rest.width - _BESIDE - 12) // (list_wide + 1))
    wares = [Region(rest.x + number * (list_wide + 1), rest.y, list_wide, rest.height) for number in range(count)]
    about, right = rest.shrink((0, 0, 0, count * (list_wide + 1) + 1)).split_horizontal(_ABOUT_ROWS)
    pack, party = right.split_horizontal(_PACK_ROWS)
    if pack.width < _PACK_WIDTH + LEDGER_WIDTH + 2:
        return _Layout(shelves, wares, pack, about, party)
    pack, ledger = pack.split_vertical(_PACK_WIDTH)
    return _Layout(shelves, wares, pack, about, party, ledger.shrink((0, 0, 0, 2)))


class ShopScreen(Screen):
    HELP = help.SHOP

    def __init__(self, flow: ScreenFlow) -> None:
        super().__init__(flow)
        items = self.game.content.items
        wares = {offer.content: items[offer.content] for offer in self.game.offers("buy")}
        self._shelves = list(dict.fromkeys(ware.shelf for ware in wares.values()))
        self._kinds = sorted(wares, key=lambda kind: self._shelves.index(wares[kind].shelf))
        self._buyer = next((number for number, hero in enumerate(self.view.party) if hero.id == self.first_hero), 0)
        self._selling = False
        self._wares, self._pack = Chooser(), Chooser()
        self._listed: tuple[tuple[int, int] | None, list[Choice]] = None, []
        """The wares as last listed, with the event and the buyer that they were listed for."""
        self._top = 0
        """The first row of wares and shelf headings that is shown."""
        self._chosen: tuple[bool, int] | None = None
        """The list and the row that the cursor was on when last painted."""

    def acted(self) -> None:
        self._buyer = min(self._buyer, len(self.view.party) - 1)

    @property
    def _hero(self) -> Hero:
        return self.view.party[self._buyer]

    def _for_sale(self) -> list[Choice]:
        if (key := (self.game.seq, self._buyer)) != self._listed[0]:
            self._listed = key, self._list_wares()
        return self._listed[1]

    def _list_wares(self) -> list[Choice]:
        wares = self.game.content.items
        offers = {offer.content: offer for offer in self.game.offers("buy") if offer.who == self._hero.id}
        choices = []
        names = max((width_of(wares[kind].name) for kind in self._kinds if not wares[kind].spell), default=0) + 1
        for kind in self._kinds:
            ware, offer = wares[kind], offers[kind]
            damage = str(ware.weapon.damage) if ware.weapon and not ware.light else ""
            size = "hands" if ware.unwieldy else plural(ware.size, "slot")
            label = f"{ware.name:<{names}}{damage:<5}{size}" if not ware.spell else ware.name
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
                in_silver(slot.thing.fetches) if slot.thing.fetches else "",
                detail=f"{offers[slot.thing.id].label}. {slot.thing.text}",
                refusal=offers[slot.thing.id].refusal,
            )
            for slot in self.view.sheet(self._hero.id).slots
            if slot.thing.id in offers
        ]

    def _paint_shelves(self, canvas: Canvas, area: Region) -> None:
        """Paints the shelves' names: down a tall area, or along one row, from early enough to show the present one."""
        shelves, x, y = self._shelves, area.x, area.y
        if area.height > 1:
            y = paint_heading(canvas, area.shrink((0, 1, 0, 0)), "Shelves").y
        else:
            ahead = shelves.index(self._shelf) + 1
            while sum(width_of(shelf) + 1 for shelf in shelves[:ahead]) >= area.width and ahead > 1:
                shelves, ahead = shelves[1:], ahead - 1
        for shelf in shelves:
            here = shelf == self._shelf
            style = ink(BRIGHT if here else MUTED, CHOSEN if here else BLACK, here)
            end = canvas.put(x, y, f"{'▸' if here else ' '}{shelf}", style, area.right - x)
            canvas.button(Region(x, y, end - x, 1), partial(self._to_shelf, shelf))
            x, y = (x, y + 1) if area.height > 1 else (end, y)

    def _paint_wares(self, canvas: Canvas, areas: list[Region], wares: list[Choice]) -> None:
        """Paints the wares under their shelves' headings, running on from one area to the next."""
        rows: list[str | int] = []
        for number, kind in enumerate(self._kinds):
            if (shelf := self.game.content.items[kind].shelf) not in rows:
                rows.append(shelf)
            rows.append(number)
        lines = [Region(area.x, y, area.width, 1) for area in areas for y in area.line_range]
        at, shared = rows.index(self._wares.cursor), columns_of(wares, canvas.relabelled)
        self._top = max(0, min(self._top, at - 1, len(rows) - len(lines)), at - len(lines) + 1)
        for line, row in zip(lines, rows[self._top :], strict=False):
            if isinstance(row, str):
                paint_heading(canvas, line.shrink((0, 1, 0, 1)), row)
                continue
            chosen = row == self._wares.cursor and not self._selling
            paint_choice(canvas, line, wares[row], chosen=chosen, shared=shared)
            canvas.button(line, partial(self._clicked_a_ware, row, wares[row]))
        if self._top:
            canvas.put(lines[0].right - 1, lines[0].y, "↑", ink(FLAME))
        if self._top + len(lines) < len(rows):
            canvas.put(lines[-1].right - 1, lines[-1].y, "↓", ink(FLAME))

    def _paint_pack(self, canvas: Canvas, area: Region, owned: list[Choice]) -> int:
        """Paints the buyer and their things. Returns the row after them."""
        view, hero = self.view, self._hero
        canvas.rule(area.y, area.x, area.width)
        name = [("← ", ink(FLAME)), (hero.name, ink(hero_colour(view, hero), bold=True)), (" → ", ink(FLAME))]
        end = canvas.spans(area.x, area.y, name)
        canvas.button(Region(area.x, area.y, end - area.x, 1), lambda x, y: self.press("left" if x < 2 else "right"))
        coins = f" Coins {view.funds}"
        canvas.right(area.right, area.y, coins if end + len(coins) <= area.right else view.funds, ink(GOLD, bold=True))
        scores = " ".join(f"{name} {score:+}" for name, score in view.sheet(hero.id).attributes.items())
        canvas.put(area.x, area.y + 1, scores, ink(MUTED), area.width)
        listed = Region(area.x - 1, area.y + 2, area.width + 2, min(len(owned), area.height - 3))
        if owned:
            self._pack.paint(canvas, listed, owned, partial(self._clicked, True), active=self._selling)
        canvas.put(area.x, listed.bottom, f"Free slots: {hero.free_slots}", ink(MUTED))
        canvas.right(area.right, listed.bottom, f"Buyer {self._buyer + 1} of {len(view.party)}", ink(MUTED))
        return listed.bottom + 1

    def _about(self, choice: Choice | None) -> list[Span]:
        """Returns the whole description of the chosen row."""
        if not choice:
            return []
        if self._selling:
            things = [slot.thing for slot in self.view.sheet(self._hero.id).slots if slot.place != "coins"]
            thing = things[self._pack.cursor]
            name, price, text = thing_name(thing), worth.price_of(thing), thing.text
        else:
            name = self.game.content.items[self._kinds[self._wares.cursor]].name
            price, text = f"{choice.cost}.", choice.detail
        spans = [(f"{name}. ", ink(BRIGHT, bold=True)), (f"{price} ", ink(GOLD)), (text, ink())]
        return [*spans, (f" {choice.refusal}", ink(FLAME))] if choice.refusal else spans

    def paint(self, canvas: Canvas) -> None:
        view, wares, owned = self.view, self._for_sale(), self._owned()
        header(canvas, f"The market in {view.where}" if view.coast else "The pedlar", view)
        self._selling = self._selling and bool(owned)
        about = self._about(self._pack.current(owned) if self._selling else self._wares.current(wares))
        self._chosen = self._selling, (self._pack if self._selling else self._wares).cursor
        area = Region(0, 1, canvas.width, canvas.height - 2)
        if size_of(canvas) is Size.SMALL:
            layout = _small_layout(area, len(wrapped(about, area.width - 2)))
        else:
            layout = _roomy_layout(
                area, min(list_width(wares, canvas.relabelled), area.width // 2 - _SHELVES_WIDTH + 8)
            )
        self._paint_shelves(canvas, layout.shelves)
        self._paint_wares(canvas, layout.wares, wares)
        y = self._paint_pack(canvas, layout.pack, owned)
        party = Region(layout.pack.x, y, layout.pack.width, layout.pack.bottom - y)
        if layout.party:
            party = (
                layout.party if layout.ledger else party.union(layout.party).shrink((int(party.height > 0), 0, 0, 0))
            )
        if party.height > len(view.party):
            paint_party(canvas, paint_heading(canvas, party, "The party"), view)
        if layout.ledger:
            paint_ledger(canvas, layout.ledger, view)
        self._paint_about(canvas, layout.about, about)
        verb, other = ("sell", "buy") if self._selling else ("buy", "sell")
        hints = f"Enter {verb}|←→ hero|Tab {other}|/ find|o buy for me|i packs|? help|Esc done"
        footer(canvas, hints, self.flow.notice)

    def _paint_about(self, canvas: Canvas, area: Region, about: list[Span]) -> None:
        """Paints the description, and where the last thing bought has been put."""
        canvas.rule(area.y, area.x, area.width)
        body, width = area.shrink((1, 0, 0, 0)), min(100, area.width)
        lines = wrapped(about, width)
        for told in self.game.tell([each for each in self.flow.latest if isinstance(each.event, GearPlaced)][-1:]):
            news = wrapped([(str(told), ink(GOLD))], width)
            if len(lines) + len(news) <= body.height:
                lines += news
            else:
                canvas.put(area.x, area.y, f"{told} ", ink(GOLD), area.width)
        canvas.lines(body, lines)

    def _clicked_a_ware(self, number: int, choice: Choice, x: int, y: int) -> None:
        self._wares.cursor = number
        self._clicked(False, choice)

    @property
    def _shelf(self) -> str:
        return self.game.content.items[self._kinds[self._wares.cursor]].shelf

    def _to_shelf(self, shelf: str, *_: int) -> None:
        wares = self.game.content.items
        self._show(next(number for number, kind in enumerate(self._kinds) if wares[kind].shelf == shelf))

    def _show(self, number: int) -> None:
        self._wares.cursor, self._selling = number, False
        # Painting brings it back as far as the row above the ware.
        self._top = len(self._kinds) + len(self._shelves)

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
            (wares[kind].name, evolve(choice, run=partial(self._show, number), refusal=None))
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
