"""The map screen: exploring, meetings, fights and the questions that come in them."""

from collections.abc import Callable, Mapping
from functools import partial
from itertools import dropwhile, islice
from typing import TYPE_CHECKING

from textual.geometry import Region

from greenhack_tui.actions.offer import Offer
from greenhack_tui.events.encounters import BandMet
from greenhack_tui.front.choice import Choice
from greenhack_tui.front.looking import describe
from greenhack_tui.model.grid import DIRECTIONS, Square, distance, shifted
from greenhack_tui.model.terms import Attribute, Situation
from greenhack_tui.tui import keymap
from greenhack_tui.tui.canvas import Canvas, Span, wrapped
from greenhack_tui.tui.screens import casting, dungeon_menus, help
from greenhack_tui.tui.screens.base import Screen
from greenhack_tui.tui.screens.boasting import boast_menu
from greenhack_tui.tui.screens.inventory import PacksScreen, find_by_name
from greenhack_tui.tui.screens.party import party_menu
from greenhack_tui.tui.screens.popups import keyed, offer_menu
from greenhack_tui.tui.screens.reader import journal_page, messages_page
from greenhack_tui.tui.screens.sheet import SheetScreen
from greenhack_tui.tui.theme import (
    BLACK,
    BLUE,
    BRIGHT,
    FAINT,
    FLAME,
    GREEN,
    MUTED,
    PANEL,
    RED,
    TONES,
    ink,
    open_air,
    ramp,
)
from greenhack_tui.tui.widgets.bars import footer, header
from greenhack_tui.tui.widgets.choices import Chooser, paint_choice
from greenhack_tui.tui.widgets.log import message_lines, more_label, paint_log, paint_opening
from greenhack_tui.tui.widgets.map import MapView
from greenhack_tui.tui.widgets.sidebar import paint_sidebar

if TYPE_CHECKING:
    from greenhack_tui.tui.screens.flow import Flow

_KEYS: Mapping[Situation, Mapping[str, tuple[str, ...]]] = {
    Situation.EXPLORING: keymap.EXPLORING,
    Situation.MEETING: keymap.MEETING,
    Situation.FIGHT: keymap.FIGHTING,
    Situation.QUESTION: {},
}
_HINTS = {
    Situation.EXPLORING: "Arrows walk|Space top|Enter all|i packs|@ hero|! magic|x look|? help",
    Situation.FIGHT: "Arrows move|Space top|Enter all|Tab target|s pack|! magic|x look|? help",
    Situation.MEETING: "↑↓ choose|Enter do it|x look|i packs|m log|? help",
    Situation.QUESTION: "↑↓ choose|Enter answer|x look|i packs|m log|? help",
}
_LOOKING = "Arrows move the cursor|Tab next thing|Enter go there|Esc back"


class DungeonScreen(Screen):
    HELP = help.DUNGEON

    def __init__(self, flow: "Flow") -> None:
        super().__init__(flow)
        self.map, self.chooser = self._new_map(), Chooser()
        self._ground = self.view.ground
        self.cursor: Square | None = None
        """Set while looking around."""
        self._aimed: str | None = None
        self._actor: str | None = None
        self._rows = 3
        """Of offers under the map."""
        self._advice: tuple[object, list[Offer]] = None, []

    def _new_map(self) -> MapView:
        view, colours = self.view, self.flow.colours
        return MapView(open_air(colours, view.ground, view.night) if view.ground else ramp(colours, view.stone))

    @property
    def looking(self) -> bool:
        return self.cursor is not None

    def acted(self) -> None:
        if self._ground != self.view.ground:
            self.map, self._ground = self._new_map(), self.view.ground
        self.cursor, self.chooser.cursor = None, 0
        actor = self.view.round.actor if self.view.round else None
        if actor != self._actor:
            self._actor, self._aimed = actor, None

    @property
    def _must_choose(self) -> bool:
        return self.view.situation in (Situation.MEETING, Situation.QUESTION)

    @property
    def _framed(self) -> Square:
        """What the camera keeps in view: whoever is moving, drawn toward the nearest foe if it is close."""
        (x, y), foes = self.view.mover.at, self.view.foes
        if self.view.meeting and distance(foes[0].at, (x, y)) < (18 if self.view.ground else 10):
            return (x + foes[0].at[0]) // 2, (y + foes[0].at[1]) // 2
        return x, y

    @property
    def advised(self) -> list[Offer]:
        """The offers under the map. They are kept until the game or the target changes, being asked for often."""
        if self._advice[0] != (key := (self.game.seq, self._aimed, self._rows)):
            self._advice = key, list(islice(self.game.suggestions(self._aimed), self._rows))
        return self._advice[1]

    @property
    def target(self) -> str | None:
        """The foe the player has picked, or else the one that the advice would go for."""
        foes = [foe.id for foe in self.view.foes]
        if self.view.situation is not Situation.FIGHT:
            return None
        advised = (offer.target for offer in self.advised if offer.target in foes)
        return self._aimed if self._aimed in foes else next(advised, foes[0])

    def _choices(self) -> list[Choice]:
        keys = _KEYS[self.view.situation]
        if not self._must_choose:
            return keyed(self.flow, self.advised, keys)
        refused = [offer for kind in self.game.kinds for offer in self.game.offers(kind) if offer.refusal]
        offers = [offer for offer in (*self.game.suggestions(), *refused) if offer.kind not in ("trade", "cast")]
        choices = keyed(self.flow, offers, keys)
        if trades := self.game.offers("trade"):
            refusal = trades[0].refusal if len({each.refusal for each in trades}) == 1 else None
            trade = Choice("Trade…", partial(self.flow.push, offer_menu(self.flow, "Trade", trades)), refusal=refusal)
            choices.insert(len(choices) if refusal else sum(not each.refusal for each in choices), trade)
        if self.game.legal("cast"):
            magic = Choice("Cast a spell…", partial(casting.magic_menu, self), key="!")
            choices.insert(sum(not each.refusal for each in choices), magic)
        return choices

    def paint(self, canvas: Canvas) -> None:
        view, flow, spare = self.view, self.flow, canvas.height - 24
        side, self._rows, log = 28 if canvas.width < 110 else 36, 3 + min(2, spare // 6), 5 + spare // 4
        chart = Region(0, 1, canvas.width - side, canvas.height - self._rows - log - 3)
        foot = Region(0, chart.bottom + 1, canvas.width, self._rows + log)
        header(canvas, view.dungeon[0].upper() + view.dungeon[1:] + f", level {view.depth}" * (not view.ground), view)
        self.map.paint(canvas, chart, view, self.cursor or self._framed, self.target, self.cursor)
        if self is flow.stack[-1]:
            self.map.flash(canvas, chart, view.flashes(flow.latest))
        canvas.button(chart, lambda x, y: self._clicked(self.map.square_at(x, y)))
        wide = self.cursor or view.situation is Situation.MEETING
        paint_sidebar(
            canvas,
            Region(chart.right, 1, side, chart.height + (self._rows + 1) * (not wide)),
            view,
            flow.latest,
            self.target,
        )
        canvas.rule(chart.bottom, 0, canvas.width if wide else chart.width)
        if self.cursor:
            y = foot.y
            for text, tone in describe(self.game, self.cursor):
                y = canvas.paragraph(Region(1, y, canvas.width - 2, foot.bottom - y), text, ink(TONES[tone]))
            footer(canvas, _LOOKING, flow.notice)
            return
        end = canvas.spans(1, chart.bottom, self._heading(), (canvas.width if wide else chart.width) - 2)
        footer(canvas, _HINTS[view.situation], flow.notice)
        below = self._paint_meeting(canvas, foot) if wide else self._paint_offers(canvas, foot, chart.width)
        if more := self._paint_log(canvas, below):
            canvas.put(max(end, chart.right - 12), chart.bottom, more_label(canvas, more), ink(FLAME))
        if flow.notice:
            # A long one takes the last row of the log too.
            footer(canvas, "", flow.notice)

    def _paint_log(self, canvas: Canvas, area: Region) -> int:
        """What a band is and what it is doing must not be pushed off by what has been learned of it."""
        flow = self.flow
        opening = list(dropwhile(lambda record: not isinstance(record.event, BandMet), flow.latest))
        if self.view.situation is Situation.MEETING and opening:
            told = self.game.tell(opening)
            if sum(len(message_lines(each, area.width)) for each in told) > area.height:
                return paint_opening(canvas, area, told)
        return paint_log(canvas, area, flow.messages, flow.latest)

    def _paint_offers(self, canvas: Canvas, foot: Region, width: int) -> Region:
        """Returns the room that is left for the log."""
        choices, panel = self._choices(), Region(0, foot.y, width, self._rows)
        below = Region(1, panel.bottom, canvas.width - 2, foot.bottom - panel.bottom)
        if not self.view.question:
            for y, choice in enumerate(choices):
                paint_choice(canvas, Region(0, panel.y + y, width, 1), choice, chosen=not y)
            canvas.button(Region(0, panel.y, width, len(choices)), lambda x, y: choices[y].run())
            return below
        self.chooser.paint(canvas, panel, choices, lambda choice: choice.run())
        detail = choices[self.chooser.cursor].detail
        lines = [(self.view.question, ink(BRIGHT, bold=True)), *[(f"If so: {detail}", ink(BLUE))] * bool(detail)]
        for y, (text, style) in enumerate(lines, below.bottom - len(lines)):
            canvas.put(1, y, text, style, below.width)
        return Region(1, below.y, below.width, below.height - len(lines))

    def _paint_meeting(self, canvas: Canvas, foot: Region) -> Region:
        """The log, then the choices in two columns, then what the chosen one means, over the hints if need be."""
        choices, rows = self._choices(), foot.height // 2
        panel = Region(0, foot.bottom - rows - 1, min(canvas.width, 110), rows)
        self.chooser.paint(canvas, panel, choices, lambda choice: choice.run(), columns=2)
        choice = choices[self.chooser.cursor]
        lines = wrapped(
            [(choice.refusal or choice.detail, ink(FLAME if choice.refusal else BLUE, PANEL))], canvas.width - 2
        )
        for y, line in enumerate(lines[: 1 if self.flow.notice else 2], panel.bottom):
            canvas.fill(Region(0, y, canvas.width, 1), ink(on=PANEL))
            canvas.spans(1, y, line)
        return Region(1, foot.y, canvas.width - 2, panel.y - foot.y)

    def _heading(self) -> list[Span]:
        view = self.view
        if view.question:
            return [(" Choose ", ink(BLACK, FLAME, bold=True))]
        if view.meeting:
            mood = view.meeting.mood or ""
            colour = RED if mood in ("hostile", "unfriendly") else MUTED if mood == "indifferent" else GREEN
            return [
                (f" {mood.capitalize()} ", ink(BLACK, colour, bold=True)),
                (f" Patience {view.meeting.patience} ", ink(BLUE)),
                (" Arrows choose, Enter does it, ? help ", ink(MUTED)),
            ]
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

    def _clicked(self, square: Square) -> None:
        foe = next((foe for foe in self.view.foes if foe.at == square), None)
        if self._must_choose or square == self.view.mover.at:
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
        self.cursor = next(
            (foe.at for foe in self.view.foes if foe.id == self.target or not self.target), self.view.mover.at
        )

    def _look(self, key: str, cursor: Square) -> None:
        view = self.view
        if key in keymap.MOVES:
            (x, y), rows = shifted(cursor, DIRECTIONS[keymap.MOVES[key]]), view.chart.rows
            self.cursor = min(max(x, 0), len(rows[0]) - 1), min(max(y, 0), len(rows) - 1)
        elif key == "tab":
            places = [(x, y) for y, row in enumerate(view.chart.rows) for x, tile in enumerate(row) if tile in "<>{+="]
            sights = sorted(
                {*view.chart.marks, *places}, key=lambda square: (distance(square, self.view.mover.at), square)
            )
            stops = list(dict.fromkeys([*(foe.at for foe in view.foes), *sights, self.view.mover.at]))
            self.cursor = stops[(stops.index(cursor) + 1) % len(stops) if cursor in stops else 0]
        elif key == "enter":
            self.cursor = None
            if cursor != self.view.mover.at and not self._must_choose:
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
            "@": lambda: flow.push(SheetScreen(flow)),
            "!": lambda: casting.magic_menu(self),
            "V": lambda: boast_menu(flow),
            "O": lambda: party_menu(flow),
            **({"J": lambda: flow.push(journal_page(flow))} if self.view.coast else {}),
            "L": lambda: dungeon_menus.left_behind(self),
        }
        if self.cursor:
            self._look(key, self.cursor)
        elif key in pages:
            pages[key]()
        elif self._must_choose:
            if choice := self.chooser.press(key, self._choices()):
                choice.run()
            elif key == "space":
                flow.notice = "This is a choice to make: arrows, then Enter."
        elif key in keymap.MOVES:
            flow.do(f"step {keymap.MOVES[key]}")
        elif key == "space":
            self._choices()[0].run()
        elif key == "enter":
            dungeon_menus.all_offers(self, _KEYS[situation])
        elif key in _KEYS[situation]:
            self._by_key(self._meant_by(key))
        elif key == "/":
            find_by_name(flow)
        elif key == "N" and self.view.round:
            flow.push(offer_menu(flow, "Who is next?", self.game.legal("end")))
        elif key in ("tab", "shift+tab") and (target := self.target):
            foes = sorted(foe.id for foe in self.view.foes)
            self._aimed = foes[(foes.index(target) + (1 if key == "tab" else -1)) % len(foes)]

    def _meant_by(self, key: str) -> tuple[str, ...]:
        """What it is shown beside, and failing that whatever else it stands for."""
        keys = _KEYS[self.view.situation]
        own = tuple(kind for kind in keys[key] if keymap.key_for(keys, kind) == key)
        first = next((offer.kind for offer in self.advised if offer.kind in own), None)
        if first and first != "approach" and "approach" in own:
            return (first,)
        return own if own == keys[key] or any(map(self.game.offers, own)) else keys[key]

    def _by_key(self, kinds: tuple[str, ...]) -> None:
        """The advised offer of these kinds; or the only one; or a menu of them; or why there is none."""
        flow, foes, target = self.flow, {foe.id for foe in self.view.foes}, self.target

        def aimed(offer: Offer) -> bool:
            return offer.target not in foes or offer.target == target

        if "approach" in kinds and (features := self.view.features):
            offers = [offer for kind in kinds if kind != "enter" for offer in self.game.offers(kind)]
            flow.push(offer_menu(flow, features[0].name.capitalize(), offers, features[0].text))
            return
        if "trap" in kinds and (traps := self.game.offers("trap")):
            flow.push(offer_menu(flow, "Deal with the trap", traps))
            return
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
        elif len(legal) > 1 and (self.view.round or "use" in kinds) and legal[0].kind == legal[1].kind:
            flow.push(offer_menu(flow, "Which?", legal))
        elif offers:
            flow.choose((legal or sorted(offers, key=lambda offer: offer.kind != "shoot"))[0])
        else:
            flow.notice = "There is no call for that here. Enter lists what can be done."
