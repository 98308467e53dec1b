"""What the map screen remembers between keys, and the choices that it shows."""

from collections.abc import Callable
from functools import partial
from itertools import islice
from typing import TYPE_CHECKING

from greenhack_tui.actions import registry
from greenhack_tui.actions.magic.moments import TIMELY
from greenhack_tui.actions.offer import Offer
from greenhack_tui.front import questions
from greenhack_tui.front.choice import Choice
from greenhack_tui.front.in_view import Seen, in_view
from greenhack_tui.model.grid import Square, distance
from greenhack_tui.model.terms import Situation
from greenhack_tui.model.values import evolve
from greenhack_tui.tui import keymap
from greenhack_tui.tui.screens import casting
from greenhack_tui.tui.screens.aiming import must_aim
from greenhack_tui.tui.screens.base import Screen, ScreenFlow
from greenhack_tui.tui.screens.popups import keyed, offer_menu, offered
from greenhack_tui.tui.theme import (
    open_air,
    ramp,
)
from greenhack_tui.tui.widgets.choices import Chooser
from greenhack_tui.tui.widgets.map import MapView

if TYPE_CHECKING:
    from greenhack_tui.front.tables.rear_rank import RearRank

_FOLDED = {"place": "Place the party", "trade": "Trade"}
"""Kinds whose offers share one row at a meeting."""


class MapScreen(Screen):
    """The state that the painting, the looking cursor and the keys share."""

    def __init__(self, flow: ScreenFlow) -> None:
        super().__init__(flow)
        self.map, self.chooser = self._new_map(), Chooser()
        self._ground, self._level = self.view.ground, (self.view.dungeon, self.view.depth)
        self.cursor: Square | None = None
        """The square being looked at, while looking around."""
        self.picked: Seen | None = None
        """The row of the list that was clicked or stepped to."""
        self.aimed: str | None = None
        self._actor: str | None = None
        self.rows = 3
        """How many offers fit under the map."""
        self.foot_rows = 0
        """The rows that were last needed under the map."""
        self._advice: tuple[object, list[Offer]] = None, []
        self._listed: tuple[int | None, list[Offer]] = None, []
        """The answers, and the last event when they were listed."""

    def _new_map(self) -> MapView:
        view, colours = self.view, self.flow.colours
        return MapView(open_air(colours, view.ground, view.night) if view.ground else ramp(colours, view.stone))

    @property
    def looking(self) -> bool:
        return self.cursor is not None

    def acted(self) -> None:
        if self._ground != self.view.ground:
            self.map, self._ground = self._new_map(), self.view.ground
        self.cursor, self.picked, self.chooser = None, None, Chooser()
        self._level = self.view.dungeon, self.view.depth
        actor = self.view.round.actor if self.view.round else None
        if actor != self._actor:
            self._actor, self.aimed = actor, None

    def followed(self) -> None:
        """Keeps the looking cursor of a player who does not have the move, while the party stays on the level."""
        cursor, was_on = self.cursor, self._level
        self.acted()
        if was_on == self._level and not self.has_the_move and not self.must_choose:
            self.cursor = cursor

    @property
    def must_choose(self) -> bool:
        return self.view.situation in (Situation.MEETING, Situation.QUESTION)

    @property
    def keys(self) -> keymap.Bindings:
        """The kinds of offer that each key stands for in this situation."""
        return keymap.BINDINGS[self.view.situation]

    @property
    def framed(self) -> Square:
        """What the camera keeps in view: whoever is moving, drawn toward the nearest foe if it is close."""
        if self.flow.frame:
            return self.flow.frame.focus
        (x, y), foes = self.view.mover.at, self.view.foes
        if self.view.meeting and distance(foes[0].at, (x, y)) < (18 if self.view.ground else 10):
            return (x + foes[0].at[0]) // 2, (y + foes[0].at[1]) // 2
        return x, y

    @property
    def advised(self) -> list[Offer]:
        """The offers under the map. They are kept until the game or the target changes, being asked for often."""
        if self.flow.frame:
            return []
        if self._advice[0] != (key := (self.game.seq, self.aimed, self.rows)):
            self._advice = key, list(islice(self.game.suggestions(self.aimed), self.rows))
        return self._advice[1]

    @property
    def target(self) -> str | None:
        """The foe the player has picked, or else the one that the advice would go for."""
        if self.flow.frame:
            return self.flow.frame.foe
        foes = [foe.id for foe in self.view.foes]
        if self.view.situation is not Situation.FIGHT:
            return None
        advised = (offer.target for offer in self.advised if offer.target in foes)
        return self.aimed if self.aimed in foes else next(advised, foes[0])

    @property
    def pointed(self) -> Seen | None:
        """The row of the list that is lit: the one picked, the one under the cursor, or the target's."""
        if self.cursor:
            return self.picked or next((each for each in in_view(self.view) if self.cursor in each.squares), None)
        target = self.target
        return next((each for each in in_view(self.view) if each.foe == target), None) if target else None

    @property
    def lit_squares(self) -> frozenset[Square]:
        if self.flow.frame:
            return self.flow.frame.squares
        return frozenset(self.pointed.squares) if self.cursor and self.pointed else frozenset()

    def _answers(self) -> list[Offer]:
        """The offers that have a row of their own at a meeting or a question, with the refused ones last."""
        if self._listed[0] != self.game.seq:
            self._listed = self.game.seq, self._list_answers()
        return self._listed[1]

    def _list_answers(self) -> list[Offer]:
        if self.view.question:
            return questions.answers(self.game)
        refused = [offer for kind in self.game.kinds for offer in self.game.offers(kind) if offer.refusal]
        offers = [*self.game.suggestions(), *refused]
        spell = next((offer for offer in offers if offer.variant == TIMELY), None)
        return [offer for offer in offers if offer is spell or offer.kind not in (*_FOLDED, "cast")]

    @property
    def previewed(self) -> frozenset[Square]:
        """The squares that the chosen row of a meeting is about, such as where the party would stand."""
        if self.view.situation is not Situation.MEETING:
            return frozenset()
        legal = [offer for offer in self._answers() if not offer.refusal]
        offer = legal[self.chooser.cursor] if self.chooser.cursor < len(legal) else None
        return offer.area() if offer and offer.area and not offer.params else frozenset()

    @property
    def rear_rank(self) -> "RearRank | None":
        """At a shared table, what the player's hero can do if they can strike no foe."""
        if not (table := self.flow.table) or self.flow.frame:
            return None
        from greenhack_tui.front.tables.rear_rank import RearRank, is_held_back

        return RearRank(self.flow, table, partial(offered, self.flow)) if is_held_back(table, self.advised) else None

    def choices(self) -> list[Choice]:
        if not self.must_choose:
            # A letter acts on the target, so a row that is about another foe has none.
            others = {foe.id for foe in self.view.foes} - {self.target} if self.view.round else set()
            rows = zip(self.advised, keyed(self.flow, self.advised, self.keys), strict=True)
            shown = [
                evolve(choice, key="") if offer.target in others and not must_aim(offer) else choice
                for offer, choice in rows
            ]
            return rear.rows(self.advised, shown, self.rows) if (rear := self.rear_rank) else shown
        choices = keyed(self.flow, self._answers(), self.keys)
        for kind, title in _FOLDED.items():
            if offers := self.game.offers(kind):
                refusal = offers[0].refusal if len({each.refusal for each in offers}) == 1 else None
                menu = partial(self.flow.push, offer_menu(self.flow, title, offers))
                row = Choice(f"{title}…", menu, detail=registry.KINDS[kind].help, refusal=refusal)
                choices.insert(len(choices) if refusal else sum(not each.refusal for each in choices), row)
        if self.game.legal("cast"):
            magic = Choice("Cast a spell…", self.magic_menu, key="!")
            choices.insert(sum(not each.refusal for each in choices), magic)
        return choices

    def row_actions(self) -> list[Callable[[], object]]:
        """What each row under the map does, outside a meeting or a question."""
        if self.rear_rank:
            return [choice.run for choice in self.choices()]
        return [partial(self.flow.choose, offer) for offer in self.advised]

    def magic_menu(self) -> None:
        casting.magic_menu(self.flow, self.map, self.target)

    def go_to(self, square: Square) -> None:
        offers = self.game.offers("move" if self.view.round else "travel")
        if offers:
            self.flow.choose(offers[0], {"to": square})
        else:
            self.flow.notice = "There is no moving from here just now."
