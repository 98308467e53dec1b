"""How a bot plays scenes. It knows a scene only by the offers that it has seen, and by where its choices have led."""

from collections import Counter, deque
from collections.abc import Iterator
from random import Random

from greenhack_tui.actions.offer import Offer
from greenhack_tui.bots.estimates import health
from greenhack_tui.game import Game
from greenhack_tui.model.terms import Situation
from greenhack_tui.model.values import Value

Step = tuple[str, str]
"""A step of a scene: what its offers are about, and its text."""
Move = tuple[Step, str]
"""A step, and the id of an answer to it."""
_ROLLS = 3
"""How often it makes a choice that has a roll."""
_LEGS = 12
"""How often it takes up one walk back that is interrupted."""
_FRESH_STARTS = 2
"""How often in a day it tries hidden choices over again, since their order may matter."""
_FIT, _POOR_ODDS = 0.5, 0.3


class Taste(Value):
    """The chance that a bot fancies a choice that is not the advised one. It is drawn once for each choice."""

    hidden: float = 0.75
    in_an_adventure: float = 0.2
    elsewhere: float = 0.0
    detour: float = 0.35
    """Likewise for each place, that it calls there again before a walk back that is advised."""


def in_a_scene(game: Game) -> bool:
    return game.view.situation is Situation.QUESTION and any(each.about for each in game.legal("answer"))


class ScenePlayer:
    def __init__(self, seed: str, taste: Taste) -> None:
        self._seed, self._taste = seed, taste
        self._random = Random(f"{seed}/scenes")
        self._made = Counter[Move]()
        self._hidden = set[Move]()
        self._untried: dict[Step, list[Offer]] = {}
        """For each step, the choices that were open and not yet made when it was last seen."""
        self._leads_to: dict[Move, Step] = {}
        self._last: Move | None = None
        self._sitting = Counter[Move]()
        """The moves made since the present scene began."""
        self._learned = set[object]()
        """All that may have changed what a scene offers: things found, bands met, choices made and days begun."""
        self._seen_at: dict[Step | str | None, int] = {}
        """For each step or place, how much had been learned when it was last looked at."""
        self._bound_for: str | None = None
        self._legs = 0
        self._tries_all_hidden = self._tries_all = False
        self._stumped = Counter[int]()
        """How often it has run out of things to do, by day."""

    def _take_stock(self, game: Game) -> None:
        view = game.view
        self._learned.add(("day", view.day))
        self._learned.update(("item", slot.thing.kind) for each in view.party for slot in view.sheet(each.id).slots)

    def _is_stale(self, place: Step | str | None) -> bool:
        return self._seen_at.get(place, -1) < len(self._learned)

    def _look_at(self, place: Step | str | None) -> None:
        self._seen_at[place] = len(self._learned)

    def _draw(self, *about: object) -> float:
        """Returns a random number that is the same each time for this seed and subject."""
        return Random(f"{self._seed}/{about}").random()

    def _fancies(self, game: Game, step: Step, offer: Offer) -> bool:
        draw = self._draw(step, offer.id)
        if offer.hidden:
            return health(game.view) >= _FIT and (self._tries_all_hidden or draw < self._taste.hidden)
        chance = self._taste.in_an_adventure if game.content.adventure else self._taste.elsewhere
        return self._tries_all or chance >= 1 or (draw < chance and offer.likelihood >= _POOR_ODDS)

    def _is_spent(self, step: Step, offer: Offer) -> bool:
        return self._made[step, offer.id] >= (1 if offer.chance is None else _ROLLS)

    def _has_more(self, game: Game, step: Step) -> bool:
        """Whether a step may have changed since it was seen, or has a choice that is still to be made."""
        untried = (each for each in self._untried[step] if not self._made[step, each.id])
        return self._is_stale(step) or any(self._fancies(game, step, each) for each in untried)

    def _way_to_more(self, game: Game, start: Step, choices: list[Offer]) -> Offer | None:
        """Returns a choice that has led toward a step with more to it. It costs nothing, and is new to this sitting."""
        free = [each for each in choices if not (each.cost.silver or each.cost.hp or self._sitting[start, each.id])]
        queue = deque((self._leads_to[start, each.id], each) for each in free if (start, each.id) in self._leads_to)
        passed = {start}
        while queue:
            step, first = queue.popleft()
            if step not in passed:
                if self._has_more(game, step):
                    return first
                passed.add(step)
                queue.extend((to, first) for (origin, _), to in self._leads_to.items() if origin == step)
        return None

    def _pick(self, game: Game, step: Step, answers: list[Offer]) -> Offer:
        advised = next(game.suggestions())
        choices = [each for each in answers if each.number is not None]
        untried = [each for each in choices if not self._made[step, each.id]]
        is_new = step not in self._untried
        self._untried[step] = untried
        wanted = [each for each in untried if each.id != advised.id and self._fancies(game, step, each)]
        if advised.number is not None and not self._is_spent(step, advised):
            wanted.append(advised)
        if not wanted and is_new and all(each.hidden for each in choices):
            wanted = untried
        if wanted:
            return self._random.choice(wanted)
        if onward := self._way_to_more(game, step, choices):
            return onward
        leaving = [each for each in answers if each.number is None]
        return min([*leaving, advised, *choices], key=lambda each: self._sitting[step, each.id])

    def answer(self, game: Game) -> Offer | None:
        """Returns its choice if a scene is asking for one. It is to be called before every action."""
        last, self._last = self._last, None
        if not in_a_scene(game):
            self._sitting.clear()
            return None
        answers = game.legal("answer")
        step = answers[0].about, game.view.question or ""
        if last and last[0][0] == step[0]:
            self._leads_to[last] = step
        offer = self._pick(game, step, answers)
        self._last = step, offer.id
        self._sitting[self._last] += 1
        if offer.number is not None:
            self._note(self._last, offer)
        self._look_at(step)
        return offer

    def _note(self, move: Move, offer: Offer) -> None:
        self._made[move] += 1
        self._learned.add((move, min(self._made[move], 1 if offer.chance is None else _ROLLS)))
        if offer.hidden:
            self._hidden.add(move)

    def begin(self, game: Game) -> Iterator[Offer]:
        """Yields the scenes at hand that it has not played since it last learned something, and hidden approaches."""
        if meeting := game.view.meeting:
            self._learned.add(("band", meeting.id))
        for offer in game.legal("scene"):
            self._take_stock(game)
            if self._is_stale(offer.target):
                self._look_at(offer.target)
                yield offer
        for offer in game.legal("approach"):
            step = offer.target or "", ""
            if offer.hidden and not self._made[step, offer.id] and self._fancies(game, step, offer):
                self._note((step, offer.id), offer)
                yield offer

    def carry_on(self, game: Game) -> Iterator[Offer]:
        """Yields the rest of a walk back that was interrupted, or the way past the lock that it has led to."""
        if not (place := self._bound_for):
            return
        self._legs += 1
        onward = [each for each in game.legal("return") if each.target == place]
        if onward and self._legs < _LEGS and not onward[0].warning:
            yield onward[0]
        self._bound_for = None
        self._look_at(place)
        yield from (each for each in game.suggestions() if each.kind == "approach" and each.target == place)

    def _set_out(self, game: Game, offers: list[Offer]) -> Iterator[Offer]:
        for offer in offers:
            self._take_stock(game)
            if self._is_stale(offer.target) and self._is_stale(offer.id):
                self._look_at(offer.id)
                self._bound_for, self._legs = offer.target, 0
                yield offer

    def go_back_as_advised(self, game: Game) -> Iterator[Offer]:
        """Yields the advised walks back, after any detours that it fancies with what it has found."""
        walks = [each for each in game.legal("return") if not each.warning]
        if walks and (advised := [each for each in game.suggestions() if each.kind == "return"]):
            detours = [each for each in walks if self._draw(each.id) < self._taste.detour]
            yield from self._set_out(game, [*detours, *advised])

    def go_back(self, game: Game) -> Iterator[Offer]:
        """Yields the walks to where it has not been since it last learned something."""
        yield from self._set_out(game, [each for each in game.legal("return") if not each.warning])

    def try_harder(self, game: Game) -> Iterator[Offer]:
        """Yields what is left when all else has failed: every hidden choice, and from a second day every choice."""
        day = game.view.day
        self._stumped[day] += 1
        if self._stumped[day] > 1 + _FRESH_STARTS:
            return
        if self._tries_all_hidden:
            for move in self._hidden:
                del self._made[move]
        self._tries_all_hidden, self._tries_all = True, len(self._stumped) > 1
        self._seen_at.clear()
        yield from self.begin(game)
        yield from self.go_back(game)
