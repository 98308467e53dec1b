"""Rests, talks first, picks its fights, boasts of what it means to do, and goes home before the last torch."""

from collections.abc import Callable, Collection, Iterator, Mapping
from random import Random

from greenhack_tui.actions.magic.moments import TIMELY
from greenhack_tui.actions.offer import Offer
from greenhack_tui.bots.camper import Camper
from greenhack_tui.bots.coast.temper import Temper
from greenhack_tui.bots.coast.voyager import Voyager
from greenhack_tui.bots.estimates import (
    health,
    is_last_place,
    is_near_a_step,
    is_short,
    is_short_of_light,
    must_be_spared,
    odds_against,
)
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
from greenhack_tui.model.terms import Attribute, Mood, Pace, Situation
from greenhack_tui.model.wayfinding import FOES
from greenhack_tui.views.clocks import Lighting
from greenhack_tui.views.view import View

_SEARCHES_A_LEVEL, _CASTS_ABOVE = 2, 5
_TRIES_AT_A_WALK = 10
"""To the stairs or to an obstacle, on a level in a day. Something may turn the party back each time."""
_HOPELESS = 0.01
"""The chance below which it does not try a lock."""
_WORTH_A_TURN = 100
"""The silver showing on top of a pack that is worth a Turn to bury."""
_WORTH_ASKING = 5
"""The most silver that it pays for directions."""
Plan = Callable[[Game], Iterator[Offer]]


def _is_last_day(view: View) -> bool:
    return view.day >= view.debt.last_day and not view.coast


def _short_cuts(game: Game, way: str) -> list[Offer]:
    """Lists the roped climbs `up` or `down` whose other end is known to be safe."""
    return [offer for offer in matching(game, "climb", f"rope-{way}") if not offer.warning]


def _has_what_it_came_for(game: Game) -> bool:
    """Whether the party can pay its debt, or carries what its goal needs brought out."""
    if game.content.adventure and matching(game, "home", "goal"):
        return True
    return not (is_short(game) or game.view.debt.cleared or is_last_place(game.view))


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

    def upkeep(self, game: Game) -> Iterator[Offer]:
        view, clocks = game.view, game.view.clocks
        hurt = any(hero.hp < hero.max_hp * 0.7 for hero in view.heroes) and clocks.food and clocks.water
        yield from game.legal("light", "shrug-off")
        exposed = (
            Habit.ORDERING in self.habits
            and view.showing > _WORTH_A_TURN
            and not is_near_a_step(view)
            and self.memory.may(view, f"bury {view.wealth}")
        )
        due = clocks.weary or not clocks.turns_to_rest or hurt or exposed
        if due and clocks.light is not Lighting.DARK and Habit.RESTING in self.habits:
            yield from game.legal("rest")
        if exposed:
            yield from game.legal("tidy")
        yield from game.legal("loot", "exchange")
        yield from (offer for offer in game.legal("mend") if not offer.cost and not clocks.weary)
        yield from self._take_valuables(game)

    def _take_valuables(self, game: Game) -> Iterator[Offer]:
        view = game.view
        spare_hands = [hero.id for hero in view.party if hero.trade and not hero.hands]
        for offer in game.legal("take"):
            thing = next(thing for thing in view.floor if thing.id == offer.item)
            if thing.value > 100 and (offer.warning or offer.who in spare_hands) and self.memory.may(view, thing.id):
                yield offer

    def worn_out(self, view: View) -> bool:
        clocks = view.clocks
        heals = clocks.food and clocks.water and Habit.RESTING in self.habits
        battered = (not heals and health(view) < 0.6) or len(view.heroes) < 2 <= len(view.names)
        return (
            is_short_of_light(view)
            or clocks.light is Lighting.DARK
            or (battered and Habit.RETREATING in self.habits)
            or (view.coast is not None and not any(each.free_slots for each in view.party) and not is_last_place(view))
        )

    def approaches(self, game: Game, least: float) -> Iterator[Offer]:
        """Yields the advised approach to a feature, unless it is a poor bet on a sleeper or has been tried enough."""
        view = game.view
        if not view.features:
            return
        for offer in (each for each in game.suggestions() if each.kind == "approach"):
            feature = next(each for each in view.features if each.id == offer.target)
            bet = offer.likelihood
            if feature.blocks or (bet >= (0.65 if feature.sleeper else least) and self.memory.may(view, feature.id, 3)):
                yield offer

    def explore(self, game: Game) -> Iterator[Offer]:
        view = game.view
        if view.ground:
            yield from self.upkeep(game)
            yield from self._scenes.begin(game)
            yield from self.approaches(game, 0.4)
            yield from game.legal("home")
        # A light that has just gone out is no reason to turn back, if another can be lit.
        yield from game.legal("light")
        self.memory.going_home |= _has_what_it_came_for(game) or (self.worn_out(view) and not _is_last_day(view))
        yield from self.upkeep(game)
        yield from game.legal("pact", "inherit")
        yield from self.magic(game)
        if self.memory.going_home:
            yield from (each for each in game.legal("heave") if self.memory.may(view, each.id))
            yield from _short_cuts(game, "up")
            yield from game.legal("home") or game.legal("trap")
        for offer in game.legal("heave") if game.content.adventure else ():
            if game.content.items[offer.content].is_quest_item and self.memory.may(view, offer.id):
                yield offer
        yield from self._scenes.begin(game)
        yield from self._scenes.carry_on(game)
        if not any(each.blocks for each in view.features):
            yield from self.approaches(game, 0.4)
        yield from matching(game, "hood", "hood" if health(view) < 0.6 else "unhood")
        yield from self.choose_a_way(game)
        yield from self._explore_on(game)
        # A party that has hurried has no map to go on or to go home by.
        yield from matching(game, "pace", Pace.CAUTIOUS)
        yield from self._press_on(game)
        self.memory.going_home = True
        yield from game.legal("home")
        yield from game.legal("trap", "pick", "force", "approach") or game.legal("rest")

    def choose_a_way(self, game: Game) -> Iterator[Offer]:
        """Yields the ways at a fork as advised; but when it is hurt, first those with no sign of foes."""
        ways = matching(game, "explore", "way")
        if health(game.view) < 0.7:
            yield from (offer for offer in ways if FOES.isdisjoint(offer.cautions))
        yield from ways

    def _explore_on(self, game: Game) -> Iterator[Offer]:
        for offer in game.legal("explore"):
            if offer.variant != "barred" or self.memory.may(game.view, "bar", _TRIES_AT_A_WALK):
                yield offer

    def _press_on(self, game: Game) -> Iterator[Offer]:
        """Yields the ways on from a level with nothing left to explore: traps, lairs, locks, stairs and searching."""
        view = game.view
        if game.legal("trap") and self.memory.may(view, "trap", 8):
            yield from game.legal("trap")
        lairs = game.legal("enter")
        yield from (offer for offer in lairs if offer.about not in self.memory.shunned)
        if self.memory.may(view, "way on", 12):
            yield from self._open_a_way(game)
        yield from self._scenes.go_back_as_advised(game)
        yield from _short_cuts(game, "down")
        stairs = [offer for offer in game.legal("down") if offer.variant != "barred"]
        if stairs and self.memory.may(view, "down", _TRIES_AT_A_WALK):
            yield from stairs
        if self.memory.may(view, "search", _SEARCHES_A_LEVEL):
            yield from game.legal("search")
        yield from self._scenes.go_back(game)
        if (is_short(game) or is_last_place(view)) and (_is_last_day(view) or health(view) > 0.8):
            for offer in (each for each in lairs if self.memory.may(view, each.id, 3)):
                self.memory.entering = offer.about
                yield offer
        if game.content.adventure or is_last_place(view):
            yield from self._scenes.try_harder(game)

    def _open_a_way(self, game: Game) -> Iterator[Offer]:
        """Yields the ways past a lock or an obstacle."""
        forcing = max([0, *(each.likelihood for each in game.legal("pick", "force"))])
        yield from (
            each for each in game.legal("breach") if each.content != "wall" and each.likelihood > max(0.7, 2 * forcing)
        )
        yield from (each for each in game.legal("pick", "force") if each.likelihood >= _HOPELESS)
        yield from self.approaches(game, 0.4)

    def talk(self, game: Game, *, fights: bool) -> Iterator[Offer]:
        """Yields the gifts and talk worth trying. If it `fights` anyway, it risks any threat or lie."""
        view = game.view
        meeting = view.meeting
        assert meeting
        if view.clocks.food > 1 or meeting.want_id != "food":
            yield from game.legal("gift")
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
