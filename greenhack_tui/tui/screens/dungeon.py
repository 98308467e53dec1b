"""The map screen: exploring, meetings, fights and the questions that come in them."""

from collections.abc import Callable, Mapping
from itertools import islice
from typing import TYPE_CHECKING

from textual.geometry import Region

from greenhack_tui.actions.offer import Offer
from greenhack_tui.model.grid import DIRECTIONS, Square, distance, shifted
from greenhack_tui.model.terms import Attribute, Situation
from greenhack_tui.tui import keymap
from greenhack_tui.tui.canvas import Canvas, Span
from greenhack_tui.tui.screens import dungeon_menus, help
from greenhack_tui.tui.screens.base import Screen
from greenhack_tui.tui.screens.packs import PacksScreen, find_by_name
from greenhack_tui.tui.screens.popups import offer_menu, offered
from greenhack_tui.tui.screens.reader import messages_page
from greenhack_tui.tui.theme import BLACK, BLUE, BRIGHT, FAINT, FLAME, GREEN, MUTED, RED, ink
from greenhack_tui.tui.widgets.bars import footer, header
from greenhack_tui.tui.widgets.choices import Choice, Chooser, paint_choice
from greenhack_tui.tui.widgets.log import paint_log
from greenhack_tui.tui.widgets.map import MapView
from greenhack_tui.tui.widgets.sidebar import paint_sidebar, thing_name

if TYPE_CHECKING:
    from greenhack_tui.tui.screens.flow import Flow

_KEYS: Mapping[Situation, Mapping[str, tuple[str, ...]]] = {
    Situation.EXPLORING: keymap.EXPLORING,
    Situation.MEETING: keymap.MEETING,
    Situation.FIGHT: keymap.FIGHTING,
    Situation.QUESTION: {},
}
_HINTS = {
    Situation.EXPLORING: "Arrows walk|Space top offer|Enter all offers|i packs|x look|m log|? help",
    Situation.FIGHT: "Arrows move|Space top offer|Enter all|Tab target|s pack|x look|? help",
    Situation.MEETING: "↑↓ choose|Enter do it|x look|i packs|m log|? help",
    Situation.QUESTION: "↑↓ choose|Enter answer|x look|i packs|m log|? help",
}
_LOOKING = "Arrows move the cursor|Tab next thing|Enter go there|Esc back"


class DungeonScreen(Screen):
    HELP = help.DUNGEON

    def __init__(self, flow: "Flow") -> None:
        super().__init__(flow)
        self.map, self.chooser = MapView(flow.ramp), Chooser()
        self.cursor: Square | None = None
        """Set while looking around."""
        self._aimed: str | None = None
        self._actor: str | None = None

    def acted(self) -> None:
        self.cursor, self.chooser.cursor = None, 0
        actor = self.view.round.actor if self.view.round else None
        if actor != self._actor:
            self._actor, self._aimed = actor, None

    @property
    def _must_choose(self) -> bool:
        return self.view.situation in (Situation.MEETING, Situation.QUESTION)

    @property
    def _focus(self) -> Square:
        view = self.view
        return next((hero.at for hero in view.party if view.round and hero.id == view.round.actor), view.party[0].at)

    @property
    def target(self) -> str | None:
        """The foe the player has picked, or else the one that the advice would go for."""
        foes = [foe.id for foe in self.view.foes]
        if self.view.situation is not Situation.FIGHT:
            return None
        advised = (offer.target for offer in islice(self.game.suggestions(), 3) if offer.target in foes)
        return self._aimed if self._aimed in foes else next(advised, foes[0])

    def _choices(self, rows: int) -> list[Choice]:
        situation = self.view.situation
        if self._must_choose:
            offers = [offer for kind in self.game.kinds for offer in self.game.offers(kind)]
        else:
            offers = list(islice(self.game.suggestions(self._aimed), rows))
        return [offered(self.flow, offer, keymap.key_for(_KEYS[situation], offer.kind)) for offer in offers]

    def paint(self, canvas: Canvas) -> None:
        view, flow, spare = self.view, self.flow, canvas.height - 24
        side, offers, log = 28 if canvas.width < 110 else 36, 3 + min(2, spare // 6), 5 + spare // 4
        chart = Region(0, 1, canvas.width - side, canvas.height - offers - log - 3)
        header(canvas, f"{view.dungeon}, level {view.depth}", view)
        target = self.target
        self.map.paint(canvas, chart, view, self.cursor or self._focus, target, self.cursor)
        canvas.button(chart, lambda x, y: self._clicked(self.map.square_at(x, y)))
        paint_sidebar(canvas, Region(chart.right, 1, side, chart.height + offers + 1), view, flow.latest, target)
        canvas.rule(chart.bottom, 0, chart.width)
        panel, below = (
            Region(0, chart.bottom + 1, chart.width, offers),
            Region(1, chart.bottom + offers + 1, canvas.width - 2, log),
        )
        if self.cursor:
            canvas.paragraph(Region(1, panel.y, panel.width - 2, offers), self._description(self.cursor), ink())
            canvas.paragraph(below, self._lore(self.cursor), ink(BLUE))
            footer(canvas, _LOOKING, flow.notice, self.press)
            return
        canvas.spans(1, chart.bottom, self._heading(), chart.width - 2)
        choices = self._choices(offers)
        if self._must_choose:
            self.chooser.paint(canvas, panel, choices, lambda choice: choice.run())
            below = self._explain(canvas, below, choices)
        else:
            for y, choice in enumerate(choices):
                paint_choice(canvas, Region(0, panel.y + y, panel.width, 1), choice, chosen=not y)
            canvas.button(Region(0, panel.y, panel.width, len(choices)), lambda x, y: choices[y].run())
        if more := paint_log(canvas, below, flow.messages, flow.latest):
            canvas.right(chart.right, chart.bottom, f" m: {more} more ", ink(FLAME))
        footer(canvas, _HINTS[view.situation], flow.notice, self.press)

    def _explain(self, canvas: Canvas, below: Region, choices: list[Choice]) -> Region:
        """Takes the foot of the log for the question and what the chosen answer means. Returns the rest."""
        choice = self.chooser.current(choices)
        lines = [
            (self.view.question, ink(BRIGHT, bold=True)),
            (choice and (choice.refusal or choice.detail), ink(BLUE)),
        ]
        shown = [(text, style) for text, style in lines if text]
        for y, (text, style) in enumerate(shown, below.bottom - len(shown)):
            canvas.put(below.x, y, text, style, below.width)
        return Region(below.x, below.y, below.width, below.height - len(shown))

    def _heading(self) -> list[Span]:
        view = self.view
        if view.question:
            return [(" Choose ", ink(BLACK, FLAME, bold=True))]
        if view.meeting:
            mood = view.meeting.mood or ""
            colour = RED if mood in ("hostile", "unfriendly") else MUTED if mood == "indifferent" else GREEN
            return [(f" {mood.capitalize()} ", ink(BLACK, colour, bold=True)), (f" {view.meeting.band} ", ink())]
        if not view.round:
            return []
        hero = next(hero for hero in view.party if hero.id == view.round.actor)
        spans = [(f" R{view.round.number} ", ink(BLUE)), (f"{hero.name} ", ink(BRIGHT, bold=True))]
        for attribute in Attribute:
            unused = attribute in view.round.unused
            spans.append(
                (f"{attribute} ", ink(GREEN, bold=True)) if unused else ("·" * len(attribute) + " ", ink(FAINT))
            )
        return [*spans, (f"{view.round.move * 5} ft " * bool(view.round.move), ink(BLUE))]

    def _description(self, square: Square) -> str:
        view = self.view
        said = [f"{hero.name}, {hero.hp}/{hero.max_hp} HP." for hero in view.party if hero.at == square]
        for foe in (each for each in view.foes if each.at == square):
            states = ", ".join([f"HD {foe.hd}", foe.health, *foe.states, *["unseen"] * (not foe.seen)])
            said.append(f"{foe.name.capitalize()}: {states}. {foe.text}")
        here = [each.thing for each in view.left_behind if (each.depth, each.at) == (view.depth, square)]
        said += [thing_name(thing) + f", {thing.value} s" * bool(thing.value) + "." for thing in here]
        return " ".join(said or [view.describe(square)])

    def _lore(self, square: Square) -> str:
        view = self.view
        foes = [foe.stats or "Examine it in a fight to learn more." for foe in view.foes if foe.at == square]
        things = [each.thing.text for each in view.left_behind if (each.depth, each.at) == (view.depth, square)]
        conditions = {kind.name: kind.text for kind in self.game.content.conditions.values()}
        states = [name for hero in view.party if hero.at == square for name in hero.conditions]
        return " ".join([*foes, *things, *(f"{name.capitalize()}: {conditions[name]}" for name in states)])

    def _clicked(self, square: Square) -> None:
        foe = next((foe for foe in self.view.foes if foe.at == square), None)
        if self._must_choose or square == self._focus:
            self.cursor = square
        elif foe and self.view.round:
            self._aimed = foe.id
            self._by_key(keymap.FIGHTING["f"])
        else:
            self.go_to(square)

    def go_to(self, square: Square) -> None:
        offers = self.game.offers("move" if self.view.round else "travel")
        if offers:
            self.flow.choose(offers[0], {"to": square})
        else:
            self.flow.notice = "There is no moving from here just now."

    def look(self) -> None:
        self.cursor = next((foe.at for foe in self.view.foes if foe.id == self.target or not self.target), self._focus)

    def _look(self, key: str, cursor: Square) -> None:
        view = self.view
        if key in keymap.MOVES:
            (x, y), rows = shifted(cursor, DIRECTIONS[keymap.MOVES[key]]), view.chart.rows
            self.cursor = min(max(x, 0), len(rows[0]) - 1), min(max(y, 0), len(rows) - 1)
        elif key == "tab":
            places = [(x, y) for y, row in enumerate(view.chart.rows) for x, tile in enumerate(row) if tile in "<>{+="]
            sights = sorted({*view.chart.marks, *places}, key=lambda square: (distance(square, self._focus), square))
            stops = list(dict.fromkeys([*(foe.at for foe in view.foes), *sights, self._focus]))
            self.cursor = stops[(stops.index(cursor) + 1) % len(stops) if cursor in stops else 0]
        elif key == "enter":
            self.cursor = None
            if cursor != self._focus and not self._must_choose:
                self._clicked(cursor)
        elif key in ("escape", "x"):
            self.cursor = None

    def scroll(self, by: int) -> None:
        """The wheel must not walk the party."""
        if by < 0:
            self.flow.push(messages_page(self.flow))

    def press(self, key: str) -> None:
        flow, situation = self.flow, self.view.situation
        pages: dict[str, Callable[[], None]] = {
            "escape": flow.game_menu,
            "x": self.look,
            "i": lambda: flow.push(PacksScreen(flow)),
            "m": lambda: flow.push(messages_page(flow)),
            "L": lambda: dungeon_menus.left_behind(self),
        }
        if self.cursor:
            self._look(key, self.cursor)
        elif key in pages:
            pages[key]()
        elif self._must_choose:
            if choice := self.chooser.press(key, self._choices(0)):
                choice.run()
        elif key in keymap.MOVES:
            flow.do(f"step {keymap.MOVES[key]}")
        elif key == "space":
            self._choices(1)[0].run()
        elif key == "enter":
            dungeon_menus.all_offers(self, _KEYS[situation])
        elif key in _KEYS[situation]:
            self._by_key(_KEYS[situation][key])
        elif key == "/":
            find_by_name(flow)
        elif key == "N" and self.view.round:
            flow.push(offer_menu(flow, "Who is next?", self.game.legal("end")))
        elif key in ("tab", "shift+tab") and (target := self.target):
            foes = sorted(foe.id for foe in self.view.foes)
            self._aimed = foes[(foes.index(target) + (1 if key == "tab" else -1)) % len(foes)]

    def _by_key(self, kinds: tuple[str, ...]) -> None:
        """The advised offer of these kinds; or the only one; or a menu of them; or why there is none."""
        flow, foes, target = self.flow, {foe.id for foe in self.view.foes}, self.target

        def aimed(offer: Offer) -> bool:
            return offer.target not in foes or offer.target == target

        if "search-pack" in kinds:
            find_by_name(flow)
            return
        advised = (
            offer for offer in self.game.suggestions(self._aimed) if offer.kind in kinds and offer.kind != "command"
        )
        offers = [offer for kind in kinds for offer in self.game.offers(kind) if aimed(offer)]
        # Walking up to a foe is worth actions only when it is advised.
        offers = [offer for offer in offers if offer.kind != "close" or "+" not in offer.cost]
        legal = [offer for offer in offers if not offer.refusal]
        if best := next(filter(aimed, advised), None):
            flow.choose(best)
        elif len(legal) > 1 and self.view.round and legal[0].kind == legal[1].kind:
            flow.push(offer_menu(flow, "Which?", legal))
        elif offers:
            flow.choose((legal or sorted(offers, key=lambda offer: offer.kind != "shoot"))[0])
        else:
            flow.notice = "There is no call for that here. Enter lists what can be done."
