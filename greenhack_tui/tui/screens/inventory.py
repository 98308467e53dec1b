"""Every hero's fourteen slots side by side, with the floor."""

from functools import partial

from attrs import evolve
from textual.geometry import Region

from greenhack_tui.actions.offer import Offer, percent
from greenhack_tui.front.choice import Choice
from greenhack_tui.model.dice import TWO_D6, Dice
from greenhack_tui.model.items import HANDS, SLOTS
from greenhack_tui.tui import keymap
from greenhack_tui.tui.canvas import Canvas
from greenhack_tui.tui.screens import help
from greenhack_tui.tui.screens.base import Handlers, Screen, ScreenFlow
from greenhack_tui.tui.screens.popups import Finder, Menu, offered
from greenhack_tui.tui.theme import BLACK, BLUE, CHOSEN, FAINT, FLAME, MUTED, PANEL, ink
from greenhack_tui.tui.widgets.bars import footer, header
from greenhack_tui.tui.widgets.choices import odds_colour
from greenhack_tui.tui.widgets.log import paint_log
from greenhack_tui.tui.widgets.map import hero_colour
from greenhack_tui.tui.widgets.sidebar import thing_colour
from greenhack_tui.views.things import Slot, thing_name

FLOOR = ""
"""Stands for the floor where a hero's id would."""
_GUTTER, _NARROWEST = 8, 14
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
        actor = self.view.round.actor if self.view.round else None
        self._column, self._row = self._owners.index(actor) if actor in self._owners else 0, 0
        self._held: tuple[str, Slot] | None = None
        self._since = self.game.seq

    @property
    def dragging(self) -> bool:
        return self._held is not None

    @property
    def _owners(self) -> list[str]:
        heroes = [hero.id for hero in self.view.party]
        return [*heroes, FLOOR] if self.view.on_map else heroes

    def _depth(self, owner: str) -> int:
        return max(SLOTS, len(self.view.floor)) if owner == FLOOR else self.view.sheet(owner).capacity

    def _slots(self, owner: str) -> dict[int, Slot]:
        """The owner's things, by row. A bulky thing is in each row that it fills."""
        if owner == FLOOR:
            return {row: Slot(row + 1, "floor", thing) for row, thing in enumerate(self.view.floor)}
        return {slot.number - 1 + row: slot for slot in self.view.sheet(owner).slots for row in range(slot.thing.size)}

    @property
    def _here(self) -> tuple[str, Slot | None]:
        owner = self._owners[self._column]
        return owner, self._slots(owner).get(self._row)

    def _reach(self, owner: str, row: int) -> float | None:
        sheet = self.view.sheet(owner or self._owners[0])
        if not sheet.search_dice:
            slot = self._slots(owner).get(row)
            return slot.chance if slot else None
        if owner == FLOOR:
            return TWO_D6.at_least(row + 1)
        return Dice.parse(sheet.search_dice).at_least(row + 1 - sheet.searched)

    def paint(self, canvas: Canvas) -> None:
        view, owners = self.view, self._owners
        header(canvas, "Packs", view)
        count = min(len(owners), (canvas.width - _GUTTER) // _NARROWEST)
        width, first = min(28, (canvas.width - _GUTTER) // count), max(0, self._column - count + 1)
        left, top = (canvas.width - _GUTTER - width * count) // 2, max(0, self._row - SLOTS + 1)
        owner, chosen = self._here
        canvas.put(left + 2, 1, "reach", ink(FAINT))
        for y, row in enumerate(range(top, top + SLOTS), 2):
            canvas.put(left, y, f"{row + 1:>2}", ink(MUTED))
            if row < HANDS:
                canvas.right(left + 7, y, "hand", ink(BLUE))
            elif (chance := self._reach(owner, row)) is not None:
                canvas.right(left + 7, y, percent(chance), ink(odds_colour(chance)))
        for place, each in enumerate(owners[first : first + count]):
            self._paint_column(
                canvas, Region(left + _GUTTER + place * width, 1, width - 1, SLOTS + 2), first + place, each, top
            )
        if first + count < len(owners):
            canvas.put(canvas.width - 1, 1, "→", ink(FLAME))
        canvas.rule(SLOTS + 3)
        y = SLOTS + 4
        if described := self._held[1] if self._held else chosen:
            thing = described.thing
            worth = f", {thing.value} s" if thing.value else ""
            canvas.paragraph(
                Region(1, y, canvas.width - 2, 2), f"{thing_name(evolve(thing, grade=''))}{worth}. {thing.text}", ink()
            )
        if owner != FLOOR:
            sheet = view.sheet(owner)
            scores = "  ".join(f"{name} {score:+}" for name, score in sheet.attributes.items())
            skills = ", ".join(sheet.skills.values()) or view.party[self._column].trade
            wound = f" (STR -{sheet.strength_lost} until sleep)" if sheet.strength_lost else ""
            canvas.put(
                1,
                y + 2,
                f"{scores}{wound}  Dodge {sheet.dodging}+  {skills}",
                ink(MUTED),
            )
        if self.game.seq > self._since:
            paint_log(
                canvas, Region(1, y + 3, canvas.width - 2, canvas.height - y - 4), self.flow.messages, self.flow.latest
            )
        hints = "Space move|Enter more|w wield|t top|d drop/take|1-9 give|? help|Esc back"
        footer(canvas, "Arrows where to?|Space put it there|Esc leave it" if self._held else hints, self.flow.notice)

    def _paint_column(self, canvas: Canvas, area: Region, column: int, owner: str, top: int) -> None:
        view, slots = self.view, self._slots(owner)
        if owner == FLOOR:
            canvas.put(area.x + 1, area.y, "Floor", ink(MUTED, bold=True))
        else:
            hero = view.party[column]
            canvas.spans(
                area.x + 1,
                area.y,
                [(f"{column + 1} ", ink(FAINT)), (hero.name, ink(hero_colour(view, hero), bold=True))],
                area.width - 1,
            )
            canvas.put(
                area.x + 1,
                area.bottom - 1,
                view.sheet(owner).coins.replace(" gold", "g").replace(" silver", "s").replace(" copper", "c"),
                ink(FAINT),
                area.width - 1,
            )
        if self._depth(owner) > top + SLOTS:
            canvas.put(area.right - 1, area.bottom - 1, "↓", ink(FLAME))
        for row in range(top, min(top + SLOTS, self._depth(owner))):
            slot, y = slots.get(row), area.y + 1 + row - top
            here = (column, row) == (self._column, self._row)
            on = CHOSEN if here else PANEL if row < HANDS and owner != FLOOR else BLACK
            canvas.put(area.x, y, ("▸" if here else " ").ljust(area.width), ink(FLAME, on))
            if here and self._held:
                canvas.put(area.x + 1, y, self._held[1].thing.name, ink(BLACK, FLAME, bold=True), area.width - 1)
            elif not slot:
                if owner != FLOOR:
                    canvas.put(area.x + 1, y, "·", ink(FAINT, on))
            elif row >= slot.number:
                canvas.put(area.x + 1, y, " │" if slots.get(row + 1) == slot else " └", ink(FAINT, on))
            else:
                self._paint_thing(canvas, Region(area.x, y, area.width, 1), slot, on)
        canvas.button(Region(area.x, area.y + 1, area.width, SLOTS), lambda x, y: self._clicked(column, top + y))

    def _paint_thing(self, canvas: Canvas, row: Region, slot: Slot, on: str) -> None:
        thing, end = slot.thing, row.right
        lifted = self._held is not None and self._held[1].thing.id == thing.id
        if note := thing.state or ("worn" if slot.place == "worn" else str(thing.value or "")):
            end = canvas.right(end, row.y, f" {note}", ink(thing_colour(thing) if thing.state else MUTED, on))
        canvas.put(row.x + 1, row.y, thing.name, ink(FAINT if lifted else thing_colour(thing), on), end - row.x - 1)

    def _clicked(self, column: int, row: int) -> None:
        self._column, self._row = column, row
        self._lift_or_place()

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
        now = next((slot for slot in self._slots(owner).values() if slot.thing.id == item), None)
        if not now or now.place == "coins":
            return
        if number <= HANDS:
            if now.place != "hand":
                self._try(self._offers(item, "draw", "search-pack"))
        elif now.place == "pack" or self._try(self._offers(item, "stow" if now.place == "hand" else "wear")):
            if number > HANDS + 1 or now.place == "pack":
                self._try(self._offers(item, "arrange"), number)

    def _menu(self, owner: str, slot: Slot | None) -> None:
        flow, choices = self.flow, []
        offers = self._offers(slot.thing.id, *_ON_AN_ITEM) if slot else []
        for offer in offers:
            if owner in (FLOOR, offer.who):
                choice = offered(flow, offer)
                choices.append(evolve(choice, run=self._lift_or_place) if offer.params else choice)
        choices += [offered(flow, offer) for offer in self.game.legal("lead", "dismiss") if offer.who == owner]
        choices += [offered(flow, offer) for offer in self.game.legal("tidy")]
        choices.append(Choice("Name the thing you want in hand", partial(find_by_name, flow)))
        flow.push(Menu(flow, slot.thing.name if slot else "Packs", choices))

    def _next_column(self, by: int) -> None:
        self._column = (self._column + by) % len(self._owners)
        self._row = min(self._row, SLOTS - 1)

    def _next_row(self, by: int) -> None:
        self._row = (self._row + by) % self._depth(self._owners[self._column])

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
        }
        if slot:
            item = slot.thing.id
            handlers |= {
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
