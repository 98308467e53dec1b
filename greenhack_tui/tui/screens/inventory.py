"""Every hero's slots side by side, with the floor: moving, marking, selling and sharing things."""

from functools import partial

from textual.geometry import Region

from greenhack_tui.actions.offer import Offer
from greenhack_tui.front.choice import Choice
from greenhack_tui.model.items import HANDS
from greenhack_tui.model.values import evolve
from greenhack_tui.tui import keymap
from greenhack_tui.tui.canvas import Canvas
from greenhack_tui.tui.screens import help
from greenhack_tui.tui.screens.base import Handlers, Screen, ScreenFlow
from greenhack_tui.tui.screens.inventory_moves import Moves
from greenhack_tui.tui.screens.inventory_panels import PackPanels
from greenhack_tui.tui.screens.popups import Finder, Menu, offered
from greenhack_tui.tui.widgets.bars import footer, header
from greenhack_tui.tui.widgets.pack_columns import FLOOR, Column, Cursor, columns_for, lay_out, paint_packs
from greenhack_tui.views.things import Slot, Thing

_ON_AN_ITEM = (
    "draw",
    "search-pack",
    "stow",
    "wear",
    "reload",
    "light",
    "use",
    "take",
    "arrange",
    "give",
    "store",
    "drop",
    "sell",
)


def find_by_name(flow: ScreenFlow) -> None:
    """Opens a list in which the player types the name of the thing they want in hand."""
    assert flow.game
    game = flow.game
    names = {slot.thing.id: slot.thing.name for hero in game.view.party for slot in game.view.sheet(hero.id).slots}
    owners = {hero.id: "" if game.view.round else f"{hero.name}: " for hero in game.view.party}
    offers = [*game.offers("draw"), *game.offers("search-pack")]
    named = [
        (names[each.item or ""], evolve(offered(flow, each), label=owners[each.who or ""] + each.label))
        for each in offers
    ]
    if named:
        flow.push(Finder(flow, "What do you want in hand?", named))
    else:
        flow.notice = "There is nothing in the pack."


class PacksScreen(Screen):
    HELP = help.PACKS

    def __init__(self, flow: ScreenFlow) -> None:
        super().__init__(flow)
        self._shown = self.view, columns_for(self.view)
        self._column = next((number for number, each in enumerate(self._columns) if each.owner == self.first_hero), 0)
        self._row = self._first = 0
        self._held: tuple[str, Slot] | None = None
        self._marked: set[str] = set()
        self._tried: dict[tuple[str, int, frozenset[str]], Offer] = {}
        """Offers as they stand for a slot and a set of marks. Each takes a trial run, too slow for every paint."""
        self._since, self._moves = self.game.seq, Moves(self)

    @property
    def dragging(self) -> bool:
        return self._held is not None

    def acted(self) -> None:
        self._marked.clear()
        self._tried.clear()
        self._go_to(min(self._column, len(self._columns) - 1))

    def followed(self) -> None:
        marked = {thing.id for thing in self._marked_things}
        self.acted()
        self._marked = marked
        if self._held and not any(self._held[1] in each.slots.values() for each in self._columns):
            self._let_go()

    @property
    def _columns(self) -> list[Column]:
        if self._shown[0] is not self.view:
            self._shown = self.view, columns_for(self.view)
        return self._shown[1]

    @property
    def _here(self) -> tuple[str, Slot | None]:
        column = self._columns[self._column]
        return column.owner, column.slots.get(self._row)

    @property
    def _marked_things(self) -> list[Thing]:
        return [thing for column in self._columns for thing in column.things if thing.id in self._marked]

    def paint(self, canvas: Canvas) -> None:
        header(canvas, "Packs", self.view)
        layout = lay_out(self._columns, Region(0, 1, canvas.width, canvas.height - 2), self._column, self._first)
        self._first = min(layout.packs)
        cursor = Cursor(self._column, self._row, self._held[1].thing if self._held else None, self._marked)
        paint_packs(canvas, layout, self._columns, cursor, self._clicked, self._go_to)
        slot, has_news = self._held[1] if self._held else self._here[1], self.game.seq > self._since
        column, choices = self._columns[self._column], partial(self._choices, *self._here)
        PackPanels(self, self._columns, column, slot, self._marked_things, has_news, choices).paint(canvas, layout)
        footer(canvas, self._hints(), self.flow.notice)

    def _hints(self) -> str:
        if self._held:
            return "Arrows where to?|Space put it there|Esc leave it"
        part = "s sell" if "sell" in self.game.kinds else "d drop/take"
        if self._marked:
            return f"m mark|Enter more|Space move here|1-9 give|{part}|t top|M all|Esc unmark"
        if self.view.round:
            return "Space move|Enter more|w wield|t top|d drop/take|/ find|? help|Esc back"
        return f"Space move|Enter more|m mark|S share|{part}|1-9 give|w wield|t top|T tidy|? help|Esc back"

    def _clicked(self, column: int, row: int, on_the_mark: bool) -> None:
        self._column, self._row = column, row
        slot = self._here[1]
        if slot and not self._held and (on_the_mark or self._marked):
            self._mark(slot)
        else:
            self._lift_or_place()

    def _mark(self, slot: Slot) -> None:
        if self.view.round:
            self.flow.notice = "In a fight, things are moved one at a time."
        elif slot.place == "coins":
            self.flow.notice = "Coins are moved on their own, a slot at a time."
        else:
            self._marked ^= {slot.thing.id}

    def _mark_the_column(self) -> None:
        """Marks all of the column's things, or unmarks them if all are marked."""
        column = self._columns[self._column]
        every = all(thing.id in self._marked for thing in column.things)
        for slot in column.slots.values():
            if slot.place != "coins" and (slot.thing.id in self._marked) == every:
                self._mark(slot)

    def _for_the_marked(self, offer: Offer, slot: int = HANDS + 1) -> Choice:
        """Returns the choice of an offer for several things, as it stands for those that are marked."""
        given: dict[str, object] = {"things": [thing.id for thing in self._marked_things]}
        if "slot" in offer.params:
            given["slot"] = slot
        if (key := (offer.id, slot, frozenset(self._marked))) not in self._tried:
            fitted = offer.fitted(**given) if offer.fitted else offer
            self._tried[key] = fitted or evolve(offer, refusal=offer.verdict(**given) if offer.verdict else None)
        shown = self._tried[key]
        return evolve(offered(self.flow, shown), run=partial(self.flow.choose, shown, given))

    def _several(self, variant: str, target: str | None = None, slot: int = HANDS + 1) -> None:
        offers = self.game.offers("several")
        if offer := next((each for each in offers if (each.variant, each.target) == (variant, target)), None):
            self.take(self._for_the_marked(offer, slot))
        elif variant == "move":
            self._several("give", target)
        else:
            reasons = {"give": "There is no room for them there.", "sell": "There is no one here to buy them."}
            self.flow.notice = reasons.get(variant, "They cannot be dropped here.")

    def _place_the_marked(self, row: int) -> None:
        if (owner := self._here[0]) == FLOOR:
            self._several("drop")
        else:
            self._several("move", owner, max(HANDS, row) + 1)

    def _drop_or_take_the_marked(self) -> None:
        if self._marked <= {thing.id for thing in self.view.floor}:
            self._several("give", max(self.view.party, key=lambda hero: hero.free_slots).id)
        else:
            self._several("drop")

    def _choices_for_the_marked(self, owner: str, slot: Slot | None) -> list[Choice]:
        choices = []
        if slot:
            verb = "Unmark" if slot.thing.id in self._marked else "Mark"
            choices.append(Choice(f"{verb} {slot.thing.name}", partial(self._mark, slot)))
        for offer in self.game.offers("several"):
            if offer.variant != "move":
                choices.append(self._for_the_marked(offer))
            elif offer.target == owner:
                number = max(HANDS, self._row) + 1
                choices.append(evolve(self._for_the_marked(offer, number), label=f"Move them here, to slot {number}"))
        choices.append(Choice("Unmark them all", self._marked.clear))
        return choices

    def _lift_or_place(self) -> None:
        owner, slot = self._here
        if self._held:
            (source, held), self._held = self._held, None
            if (source, held) != (owner, slot):
                self._moves.move(source, held, owner, self._row + 1)
        elif self._marked:
            self._place_the_marked(self._row)
        elif slot:
            self._held = owner, slot

    def _menu(self, owner: str, slot: Slot | None) -> None:
        title = f"{len(self._marked)} marked" if self._marked else slot.thing.name if slot else "Packs"
        self.flow.push(Menu(self.flow, title, self._choices(owner, slot)))

    def _choices(self, owner: str, slot: Slot | None) -> list[Choice]:
        if self._marked:
            return self._choices_for_the_marked(owner, slot)
        flow, choices = self.flow, []
        offers = self._moves.offers(slot.thing.id, *_ON_AN_ITEM) if slot else []
        for offer in offers:
            if owner in (FLOOR, offer.who):
                choice = offered(flow, offer)
                choices.append(evolve(choice, run=self._lift_or_place) if offer.params else choice)
        if slot and slot.place != "coins" and "several" in self.game.kinds:
            choices.append(Choice("Mark it, to move several things at once", partial(self._mark, slot)))
        for offer in self.game.offers("share"):
            choices.append(Choice("Share gear out…", self._moves.share, str(offer.cost), refusal=offer.refusal))
        choices += [offered(flow, offer) for offer in self.game.legal("lead", "dismiss") if offer.who == owner]
        choices += [offered(flow, offer) for offer in self.game.legal("tidy")]
        choices.append(Choice("Name the thing you want in hand", partial(find_by_name, flow)))
        return choices

    def _next_column(self, by: int) -> None:
        self._go_to((self._column + by) % len(self._columns))

    def _go_to(self, column: int) -> None:
        self._column, self._row = column, min(self._row, self._columns[column].depth - 1)

    def _next_row(self, by: int) -> None:
        self._row = (self._row + by) % self._columns[self._column].depth

    def _let_go(self) -> None:
        self._held = None

    def _marked_handlers(self) -> Handlers:
        handlers: Handlers = {
            "escape": self._marked.clear,
            "d": self._drop_or_take_the_marked,
            "s": partial(self._several, "sell"),
        }
        if self._here[0] != FLOOR:
            handlers["t"] = partial(self._place_the_marked, HANDS)
        for number, hero in enumerate(self.view.party, 1):
            handlers[str(number)] = partial(self._several, "give", hero.id)
        return handlers

    def _handlers(self) -> Handlers:
        flow, (owner, slot) = self.flow, self._here
        handlers: Handlers = {
            **dict.fromkeys(keymap.LEFT, partial(self._next_column, -1)),
            **dict.fromkeys((*keymap.RIGHT, "tab"), partial(self._next_column, 1)),
            **dict.fromkeys(keymap.UP, partial(self._next_row, -1)),
            **dict.fromkeys(keymap.DOWN, partial(self._next_row, 1)),
            "space": self._lift_or_place,
        }
        if self._held:
            return handlers | {"enter": self._lift_or_place, "escape": self._let_go}
        handlers |= {
            "escape": flow.pop,
            "i": flow.pop,
            "enter": partial(self._menu, owner, slot),
            "/": partial(find_by_name, flow),
            "T": partial(flow.do, "tidy"),
            "S": self._moves.share,
            "M": self._mark_the_column,
        }
        if slot:
            handlers["m"] = partial(self._mark, slot)
        if self._marked:
            return handlers | self._marked_handlers()
        if slot:
            item = slot.thing.id
            handlers |= {
                "s": partial(self._moves.sell, item),
                "w": partial(self._moves.wield, item),
                "t": partial(self._moves.to_the_top, item),
                "d": partial(self._moves.drop_or_take, owner, item),
            }
            for number, hero in enumerate(self.view.party, 1):
                handlers[str(number)] = partial(self._moves.move, owner, slot, hero.id, None)
        return handlers

    def press(self, key: str) -> None:
        if handler := self._handlers().get(key):
            handler()
