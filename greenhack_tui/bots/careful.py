"""Rests, talks first, picks its fights, boasts of what it means to do, and goes home before the last torch."""

from collections.abc import Collection, Iterator, Mapping
from random import Random

from greenhack_tui.actions.magic.moments import TIMELY
from greenhack_tui.actions.offer import Offer
from greenhack_tui.bots.camper import Camper
from greenhack_tui.bots.coast.temper import Temper
from greenhack_tui.bots.coast.voyager import Voyager
from greenhack_tui.bots.estimates import health, must_be_spared, odds_against
from greenhack_tui.bots.explorer import Explorer, Plan
from greenhack_tui.bots.habits import Habit
from greenhack_tui.bots.masters import face_the_master
from greenhack_tui.bots.memory import Memory
from greenhack_tui.bots.picking import likely, matching
from greenhack_tui.bots.scene_player import ScenePlayer, Taste
from greenhack_tui.game import Game
from greenhack_tui.model.content.magic import Does
from greenhack_tui.model.creatures import Standing
from greenhack_tui.model.grid import heading, is_beside, shifted
from greenhack_tui.model.places import Tile
from greenhack_tui.model.terms import Attribute, Mood, Situation
from greenhack_tui.views.view import View

_CASTS_ABOVE = 5
"""HP."""
_WORTH_ASKING = 5
"""The most silver that it pays for directions."""


class CarefulBot:
    NERVE = 0.9
    """The most `odds_against` that it takes on by choice, for a hoard."""
    BOLTS = 2.0
    """The `odds_against` at which it runs from a fight for a hoard."""
    WARY = 0.35
    """The `odds_against` above which it gets away from a band that has nothing."""
    DARES = 1.0
    """The most `odds_against` at which it meets a master with the blade."""
    BY_WORD = False
    """Whether it asks a master for a hearing before it tries theft."""
    CAMPER = Camper
    EXPLORER = Explorer
    TEMPER = Temper()
    """How it behaves on a campaign's coast."""
    TASTE = Taste()

    def __init__(self, seed: str, without: Collection[Habit] = ()) -> None:
        self.habits = frozenset(Habit).difference(without)
        self.random = Random(f"{seed}/bot")
        self.memory = Memory(self.BOLTS)
        self._camper = self.CAMPER(self.random, self.habits, self.memory)
        self._voyager = Voyager(self.random, self.TEMPER, self._camper.boast)
        self._scenes = ScenePlayer(seed, self.TASTE)
        self._explorer = self.EXPLORER(self.habits, self.memory, self._scenes, self.magic)

    def choose(self, game: Game) -> Offer | None:
        if answer := face_the_master(game, self.DARES, talks=Habit.TALKING in self.habits, by_word=self.BY_WORD):
            assert game.view.meeting
            self.memory.met, self.memory.bolts_at = game.view.meeting.id, self.BOLTS
            return answer
        if answer := self._scenes.answer(game):
            return answer
        situation = game.view.situation
        if situation is Situation.MEETING and (talk := next(self._scenes.begin(game), None)):
            return talk
        if situation is not Situation.QUESTION:
            self.memory.running &= situation is Situation.FIGHT
        if game.view.coast and not game.view.on_map:
            self.memory.come_up()
        plans: Mapping[Situation, Plan] = {
            Situation.OUTFITTING: self._camper.camp,
            Situation.CAMP: self._camper.camp,
            Situation.EXPLORING: self.explore,
            Situation.MEETING: self.meet,
            Situation.FIGHT: self.fight,
            Situation.TOWN: self._voyager.town,
            Situation.WILDS: self._voyager.wilds,
            Situation.SIGHTING: self._voyager.sighting,
            Situation.NAVAL: self._voyager.battle,
        }
        return next(plans.get(situation, Game.suggestions)(game), None) or next(iter(game.legal()), None)

    def explore(self, game: Game) -> Iterator[Offer]:
        return self._explorer.explore(game)

    def magic(self, game: Game) -> Iterator[Offer]:
        """Yields likely spells from casters with HP to spare, then potions. Out of a fight, each awaits its moment."""
        hp = {each.id: each.hp for each in game.view.party}
        for offer in likely(game, 0.3, "cast"):
            leads_home = any(each.does is Does.HOME for each in game.content.spells[offer.content].works)
            wanted = self.memory.going_home if leads_home else game.view.round or offer.variant == TIMELY
            if hp[offer.who or ""] > _CASTS_ABOVE and not offer.warning and wanted:
                yield offer
        if game.view.round or health(game.view) < 0.5:
            yield from game.legal("quaff")

    def gifts(self, game: Game) -> Iterator[Offer]:
        """Yields the gifts that the band wants, but not the last of the food."""
        view = game.view
        assert view.meeting
        if view.clocks.food > 1 or view.meeting.want_id != "food":
            yield from game.legal("gift")

    def talk(self, game: Game, *, fights: bool) -> Iterator[Offer]:
        """Yields the gifts and talk worth trying. If it `fights` anyway, it risks any threat or lie."""
        meeting = game.view.meeting
        assert meeting
        yield from self.gifts(game)
        if meeting.patience > 1 and meeting.mood is not Mood.FRIENDLY:
            yield from likely(game, 0.3, "hail")
        if meeting.patience > 1 or not meeting.hoard:
            asks = likely(game, 0.6, "ask")
            yield from (each for each in asks if not each.cost.turns and (each.cost.silver or 0) <= _WORTH_ASKING)
        if meeting.hoard or fights:
            yield from likely(game, 0.1 if fights else 0.5, "lie", "threaten")

    def _has_a_prize(self, game: Game) -> bool:
        """Whether the band that is met may have what the party came for, and may be fought for it."""
        meeting = game.view.meeting
        assert meeting
        # With a goal, what it needs may be in any lair, and may be worth no silver.
        prize = meeting.hoard or (not game.content.has_debt and self.memory.entering == meeting.id)
        return bool(prize) and not self.memory.going_home and not must_be_spared(game)

    def _nerve_for(self, view: View, band: str) -> float:
        is_master = view.climax.aim is not None and view.climax.aim.band == band
        return max(self.NERVE, self.DARES) if is_master else self.NERVE

    def _is_cornered(self, view: View, band: str) -> bool:
        """Whether it fights a band at any odds: one that it has had to come back to, or keeps backing off from."""
        came_back = band in self.memory.shunned and self.memory.entering == band
        return came_back or Habit.RETREATING not in self.habits or self.memory.backed_off[view.day, band] > 2

    def meet(self, game: Game) -> Iterator[Offer]:
        view = game.view
        assert view.meeting
        band, odds = view.meeting.id, odds_against(view)
        sworn = any((each.deed, each.target) == ("storm", band) for each in view.boasts)
        wanted = sworn or self._has_a_prize(game)
        fights = (wanted and odds <= self._nerve_for(view, band)) or self._is_cornered(view, band)
        self.memory.met, self.memory.bolts_at = band, self.BOLTS if wanted or fights else self.WARY * 1.5
        yield from game.legal("succour")
        if wanted:
            yield from self.magic(game)
            yield from likely(game, 0.6, "steal")
            if fights:
                yield from likely(game, 0.6, "ambush")
        if Habit.TALKING in self.habits and not sworn:
            yield from self.talk(game, fights=fights)
        if not wanted:
            yield from self._get_past(game, fights=fights)
        if not fights:
            self.memory.shunned.add(band)
            self.memory.backed_off[view.day, band] += 1
            yield from game.legal("back-off")
        yield from self.open_fight(game)

    def open_fight(self, game: Game) -> Iterator[Offer]:
        yield from game.legal("ambush", "fight")

    def _get_past(self, game: Game, *, fights: bool) -> Iterator[Offer]:
        """Yields the ways past a band that it has no wish to fight."""
        view = game.view
        yield from game.legal("pass")
        yield from likely(game, 0.4, "sneak")
        talks = Habit.TALKING in self.habits
        if talks and odds_against(view) > self.WARY and (fights or not likely(game, 0.7, "back-off")):
            tolls = (offer for offer in game.legal("pay") if not (offer.variant == "treasure" and offer.warning))
            yield from (offer for offer in tolls if offer.variant != "food" or view.clocks.food > 2)

    def tricks(self, game: Game) -> Iterator[Offer]:
        """Yields what it prefers to a plain attack: a shove into a pit, an item in hand, or magic."""
        view = game.view
        here = view.mover.at
        brinks = [shifted(foe.at, heading(here, foe.at)) for foe in view.foes if foe.hd > 1 and is_beside(here, foe.at)]
        if any(view.chart.tile(each) == Tile.PIT for each in brinks):
            pits = [offer for offer in matching(game, "maneuver", "force") if offer.about == Tile.PIT]
            yield from (offer for offer in pits if any(foe.id == offer.target and foe.hd > 1 for foe in view.foes))
        yield from game.legal("use", "shrug-off")
        yield from matching(game, "hood", "unhood")
        yield from self.magic(game)

    def retreat(self, game: Game) -> Iterator[Offer]:
        """Yields the offers to run, with any who have fallen, once the odds have turned too far."""
        view = game.view
        free = Habit.RETREATING in self.habits and all(hero.standing is not Standing.DOWN for hero in view.heroes)
        # What it has twice run from in a day is in its way, and running again would not change that.
        if (
            free
            and not (self.memory.running or self.memory.stands_ground)
            and odds_against(view) > self.memory.bolts_at
            and self.memory.may(view, f"run {self.memory.met}", 2)
        ):
            self.memory.running = True
            self.memory.shunned.add(self.memory.met)
        if self.memory.running:
            if not any(hero.carrying for hero in view.party):
                yield from game.legal("carry")[:1]
            yield from game.legal("flee")

    def fight(self, game: Game) -> Iterator[Offer]:
        view = game.view
        yield from self.retreat(game)
        if view.round and len(view.round.unused) == len(Attribute) and odds_against(view) < self.NERVE:
            yield from game.legal("finish")
        yield from self.tricks(game)
        yield from (each for each in game.suggestions() if each.kind != "negotiate" or Habit.TALKING in self.habits)
