"""Rests, keeps its spares on top, picks its fights, and goes home before the last torch."""

from collections.abc import Iterator

from greenhack_tui.actions.offer import Offer
from greenhack_tui.game import Game
from greenhack_tui.model.creatures import Standing
from greenhack_tui.model.terms import Situation
from greenhack_tui.views.view import View

# A band's threat is the sum of its HD squared. A party takes on this much for each HP it has.
_THREAT_AN_HP = 0.55
_SEARCHES_A_LEVEL = 2


class CarefulBot:
    def __init__(self, seed: str) -> None:
        self._running = False
        self._going_home = False
        self._shunned: set[str] = set()
        self._searches: dict[tuple[int, int], int] = {}

    def choose(self, game: Game) -> Offer | None:
        situation = game.view.situation
        if situation is not Situation.QUESTION:
            self._running &= situation is Situation.FIGHT
        if situation is Situation.CAMP:
            self._going_home = False
            self._shunned.clear()
        plans = {Situation.EXPLORING: self._explore, Situation.MEETING: self._meet, Situation.FIGHT: self._fight}
        return next(plans.get(situation, Game.suggestions)(game), None) or next(iter(game.legal()), None)

    def _explore(self, game: Game) -> Iterator[Offer]:
        view = game.view
        clocks, last_day = view.clocks, view.day >= view.debt.last_day
        can_heal = clocks.food and clocks.water
        hurt = any(hero.hp < hero.max_hp * 0.7 for hero in view.party)
        broken = any(slot.thing.state == "broken" for hero in view.party for slot in view.sheet(hero.id).slots)
        spent = (
            clocks.spare_lights < (view.depth > 1) or clocks.light == "dark" or (not can_heal and _health(view) < 0.6)
        )
        spent |= len(view.party) < 2 <= len(view.names)
        self._going_home |= view.wealth >= view.debt.owed or (spent and not last_day)
        yield from game.legal("light")
        if clocks.light != "dark" and (broken or clocks.weary or not clocks.turns_to_rest or (hurt and can_heal)):
            yield from game.legal("loot")
            yield from game.legal("tidy")
            yield from game.legal("rest")
        yield from game.legal("loot")
        if self._going_home:
            yield from game.legal("home")
        yield from game.legal("explore")
        lairs = game.legal("enter")
        yield from (offer for offer in lairs if offer.id not in self._shunned)
        yield from game.legal("pick", "force")
        yield from game.legal("down")
        place = view.day, view.depth
        if self._searches.get(place, 0) < _SEARCHES_A_LEVEL:
            self._searches[place] = self._searches.get(place, 0) + 1
            yield from game.legal("search")
        if last_day and view.wealth < view.debt.owed:
            yield from lairs
        self._going_home = True
        yield from game.legal("home", "rest")

    def _meet(self, game: Game) -> Iterator[Offer]:
        view = game.view
        assert view.meeting
        odds = sum(foe.hd**2 for foe in view.foes) / sum(hero.hp for hero in view.party)
        guarded = any(mark in "*$" for square, mark in view.chart.marks.items() if square in view.chart.light)
        entry = f"enter {view.meeting.id}"
        if entry in self._shunned or (guarded and odds <= _THREAT_AN_HP):
            yield from game.legal("pass", "pay") if self._going_home else game.legal("fight")
        yield from game.legal("pass")
        if odds > _THREAT_AN_HP or _health(view) < 0.5:
            yield from (
                offer for offer in game.legal("pay") if not guarded and (offer.id != "pay food" or view.clocks.food > 2)
            )
        if entry not in self._shunned:
            self._shunned.add(entry)
            yield from game.legal("back-off")
        yield from game.legal("fight")

    def _fight(self, game: Game) -> Iterator[Offer]:
        view = game.view
        assert view.round
        standing = [hero for hero in view.party if hero.standing is Standing.UP]
        fallen = any(hero.standing is Standing.DOWN for hero in view.party)
        outmatched = sum(foe.hd**2 for foe in view.foes if foe.health != "bloodied") > 1.5 * sum(
            hero.hp for hero in standing
        )
        self._running |= outmatched and not fallen
        if self._running and not fallen:
            yield from game.legal("flee")
        for offer in game.suggestions():
            if offer.kind == "end":
                yield from game.legal("command")[:1]
                yield from game.legal("examine")[:1]
            yield offer


def _health(view: View) -> float:
    return sum(hero.hp for hero in view.party) / sum(hero.max_hp for hero in view.party)
