"""Every hero's slots side by side, with the floor: moving, marking, selling and sharing things."""

from functools import partial

from attrs import evolve
from textual.geometry import Region

from greenhack_tui.actions.offer import Offer
from greenhack_tui.front import worth
from greenhack_tui.front.choice import Choice
from greenhack_tui.model.items import HANDS
from greenhack_tui.model.words import plural
from greenhack_tui.tui import keymap
from greenhack_tui.tui.canvas import Canvas, Span, wrapped
from greenhack_tui.tui.screens import help
from greenhack_tui.tui.screens.base import Handlers, Screen, ScreenFlow
from greenhack_tui.tui.screens.popups import Finder, Menu, offered
from greenhack_tui.tui.theme import BRIGHT, FLAME, GOLD, MUTED, ink
from greenhack_tui.tui.widgets.bars import footer, header
from greenhack_tui.tui.widgets.choices import Chooser
from greenhack_tui.tui.widgets.log import paint_log
from greenhack_tui.tui.widgets.pack_columns import FLOOR, Column, Cursor, Layout, columns_for, lay_out, paint_packs
from greenhack_tui.tui.widgets.takings import paint_heading, paint_takings
from greenhack_tui.views.things import Slot, Thing, thing_name

_PANEL_ROWS, _LIST_ROWS = 10, 20
"""The rows under the packs that it takes to show panels, and to list what can be done too."""
_TAKINGS_WIDTH, _NEWS_WIDTH, _PROSE_WIDTH = 52, 44, 100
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
        self._since = self.game.seq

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
        edge = max(2 * _TAKINGS_WIDTH + 8, *(pack.right + 3 for pack in layout.packs.values()))
        if layout.below.height >= _LIST_ROWS and canvas.width - edge >= _NEWS_WIDTH:
            below, _ = layout.below.split_vertical(edge - 3)
            self._paint_panels(canvas, below, Region(edge, 1, canvas.width - edge - 1, canvas.height - 2))
        elif layout.below.height >= _PANEL_ROWS:
            self._paint_panels(canvas, layout.below)
        else:
            self._paint_briefly(canvas, layout)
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

    def _about_the_thing(self) -> list[Span]:
        if not (slot := self._held[1] if self._held else self._here[1]):
            return []
        thing = slot.thing
        price = "" if slot.place == "coins" else f"{worth.price_of(thing)} "
        name = thing_name(evolve(thing, grade=""))
        return [(f"{name}. ", ink(BRIGHT, bold=True)), (price, ink(GOLD)), (thing.text, ink())]

    def _about_the_owner(self) -> list[Span]:
        column = self._columns[self._column]
        if not (sheet := column.sheet) or not column.hero:
            return []
        scores = " ".join(f"{name} {score:+}" for name, score in sheet.attributes.items())
        wound = f" (STR -{sheet.strength_lost} until sleep)" if sheet.strength_lost else ""
        skills = ", ".join(sheet.skills.values()) or column.hero.trade
        told = f"{scores}{wound}  Dodge {sheet.dodging}+  {skills}".rstrip()
        return [(f"{told}. Purse: {sheet.coins}.", ink(MUTED))]

    def _sum(self) -> Span:
        if marked := self._marked_things:
            slots = plural(sum(thing.size for thing in marked), "slot")
            return f"{len(marked)} marked, {slots}. {worth.totals(marked)}", ink(FLAME)
        return worth.totals(thing for column in self._columns if column.owner for thing in column.things), ink(GOLD)

    def _paint_briefly(self, canvas: Canvas, layout: Layout) -> None:
        """Paints the sum and the chosen thing, then what the last action did and the owner, as far as they fit."""
        area = layout.beside or layout.below
        lines = wrapped([self._sum()], area.width)
        if layout.beside:
            area = paint_heading(canvas, area, "Chosen")
            if layout.below.height:
                canvas.rule(layout.below.y, layout.below.x, layout.below.width)
                canvas.spans(1, layout.below.y, [self._sum(), (" ", ink())])
                lines = []
        elif len(lines) == 1:
            canvas.rule(area.y, area.x, area.width)
            lines[0].append((" ", ink()))
        if about := self._about_the_thing():
            lines += wrapped(about, area.width)
        y = canvas.lines(area, lines)
        log = Region(area.x, y, area.width, area.bottom - y)
        owner = wrapped(self._about_the_owner(), area.width)
        has_news = self.game.seq > self._since
        if len(owner) + has_news <= log.height:
            y = canvas.lines(log, owner)
            log = Region(area.x, y, area.width, area.bottom - y)
        if layout.beside and layout.below.height > 1:
            log = layout.below.shrink((1, 0, 0, 0))
        if has_news and log.height:
            paint_log(canvas, log, self.flow.messages, self.flow.latest)

    def _paint_panels(self, canvas: Canvas, area: Region, news: Region | None = None) -> None:
        """Paints the chosen thing, what would sell and the log, in as many columns as fit. `news` is for the log."""
        told = [self._about_the_thing(), self._about_the_owner()]
        has_takings = area.width >= 2 * _TAKINGS_WIDTH - 8
        if has_takings:
            area, takings = area.split_vertical(-_TAKINGS_WIDTH)
            paint_takings(canvas, takings.shrink((0, 0, 0, 2)), self.view)
        if self._marked or not has_takings:
            told.append([self._sum()])
        if not news and area.width > _PROSE_WIDTH and area.height >= _LIST_ROWS:
            area, news = area.split_vertical(max(66, area.width // 2))
            news = news.shrink((0, 0, 0, 2))
        body = paint_heading(canvas, area, "Chosen")
        lines = [line for each in told if each for line in wrapped(each, min(_PROSE_WIDTH, body.width))]
        # The rest starts at a fixed row, so that it does not jump as the cursor moves.
        rest = body.shrink((max(canvas.lines(body, lines) - body.y, 7), 0, 0, 0))
        if news:
            listed = paint_heading(canvas, rest, "What can be done")
            Chooser().paint(canvas, listed, self._choices(*self._here), self.take, active=False)
        self._paint_news(canvas, news or rest)

    def _paint_news(self, canvas: Canvas, area: Region) -> None:
        """Paints what sharing out would do, if there is room, and the log."""
        for offer in self.game.offers("share") if area.height >= _PANEL_ROWS else ():
            lines = wrapped([(offer.refusal or offer.detail, ink(MUTED))], min(_PROSE_WIDTH, area.width))
            if len(lines) + 5 <= area.height:
                canvas.lines(paint_heading(canvas, area, "If gear is shared out"), lines)
                area = area.shrink((len(lines) + 2, 0, 0, 0))
        if area.height > 1:
            paint_log(canvas, paint_heading(canvas, area, "Lately"), self.flow.messages, self.flow.latest)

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

    def _share(self) -> None:
        """Says what sharing out would do, and asks whether to do it."""
        offers = self.game.offers("share")
        if not offers:
            alone = len(self.view.party) == 1
            self.flow.notice = "There is no one to share with." if alone else "There is no time for that now."
        elif offers[0].refusal:
            self.flow.notice = offers[0].refusal
        else:
            choices = [evolve(offered(self.flow, offers[0]), detail=""), Choice("Leave it as it is", lambda: None)]
            self.flow.push(Menu(self.flow, "Share gear out", choices, offers[0].detail))

    def _sell(self, item: str) -> None:
        if "sell" in self.game.kinds:
            self._try(self._offers(item, "sell"))
        else:
            self.flow.notice = "There is no one here to buy it."

    def _offers(self, item: str, *kinds: str) -> list[Offer]:
        return [offer for kind in kinds for offer in self.game.offers(kind) if offer.item == item]

    def _try(self, offers: list[Offer], slot: int | None = None) -> bool:
        """Takes the first offer that is not refused, or says why none can be. Returns whether one was taken."""
        if not offers:
            fighting = "In a fight, a hero can move only what they hold or have searched down to, on their own turn."
            self.flow.notice = fighting if self.view.round else "That cannot be done with it."
            return False
        offer = min(offers, key=lambda offer: bool(offer.refusal))
        return self.flow.choose(offer, {"slot": slot} if slot and offer.params else None)

    def _lift_or_place(self) -> None:
        owner, slot = self._here
        if self._held:
            (source, held), self._held = self._held, None
            if (source, held) != (owner, slot):
                self._move(source, held, owner, self._row + 1)
        elif self._marked:
            self._place_the_marked(self._row)
        elif slot:
            self._held = owner, slot

    def _move(self, source: str, held: Slot, owner: str, number: int | None) -> None:
        """Moves a thing to another hero or the floor, and then to the hand or slot, if one is named."""
        item = held.thing.id
        if owner != source:
            handed = self._hand_over(item, source, owner)
            if not handed or self.flow.stack[-1] is not self or self.view.round:
                return
        if owner != FLOOR and number:
            self._place(item, owner, number)

    def _hand_over(self, item: str, source: str, owner: str) -> bool:
        kind = "drop" if owner == FLOOR else "take" if source == FLOOR else "give"
        offers = [
            each
            for each in self._offers(item, kind)
            if owner in (FLOOR, each.target or each.who) and source in (FLOOR, each.who)
        ]
        return self._try(offers)

    def _place(self, item: str, owner: str, number: int) -> None:
        now = next((slot for slot in self.view.sheet(owner).slots if slot.thing.id == item), None)
        if not now or now.place == "coins":
            return
        if number <= HANDS:
            if now.place != "hand":
                self._try(self._offers(item, "draw", "search-pack"))
        elif now.place == "pack" or self._try(self._offers(item, "stow" if now.place == "hand" else "wear")):
            if number > HANDS + 1 or now.place == "pack":
                self._try(self._offers(item, "arrange"), number)

    def _menu(self, owner: str, slot: Slot | None) -> None:
        title = f"{len(self._marked)} marked" if self._marked else slot.thing.name if slot else "Packs"
        self.flow.push(Menu(self.flow, title, self._choices(owner, slot)))

    def _choices(self, owner: str, slot: Slot | None) -> list[Choice]:
        if self._marked:
            return self._choices_for_the_marked(owner, slot)
        flow, choices = self.flow, []
        offers = self._offers(slot.thing.id, *_ON_AN_ITEM) if slot else []
        for offer in offers:
            if owner in (FLOOR, offer.who):
                choice = offered(flow, offer)
                choices.append(evolve(choice, run=self._lift_or_place) if offer.params else choice)
        if slot and slot.place != "coins" and "several" in self.game.kinds:
            choices.append(Choice("Mark it, to move several things at once", partial(self._mark, slot)))
        for offer in self.game.offers("share"):
            choices.append(Choice("Share gear out…", self._share, str(offer.cost), refusal=offer.refusal))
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

    def _wield(self, item: str) -> None:
        self._try(self._offers(item, "wear") or self._offers(item, "draw", "search-pack", "stow", "take"))

    def _drop_or_take(self, owner: str, item: str) -> None:
        if owner == FLOOR:
            room = {hero.id: hero.free_slots for hero in self.view.party}
            self._try(sorted(self._offers(item, "take"), key=lambda offer: -room[offer.who or ""]))
        else:
            self._try([offer for offer in self._offers(item, "drop") if offer.who == owner])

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
            "S": self._share,
            "M": self._mark_the_column,
        }
        if slot:
            handlers["m"] = partial(self._mark, slot)
        if self._marked:
            return handlers | self._marked_handlers()
        if slot:
            item = slot.thing.id
            handlers |= {
                "s": partial(self._sell, item),
                "w": partial(self._wield, item),
                "t": lambda: self._try(self._offers(item, "arrange", "stow"), HANDS + 1),
                "d": partial(self._drop_or_take, owner, item),
            }
            for number, hero in enumerate(self.view.party, 1):
                handlers[str(number)] = partial(self._move, owner, slot, hero.id, None)
        return handlers

    def press(self, key: str) -> None:
        if handler := self._handlers().get(key):
            handler()
