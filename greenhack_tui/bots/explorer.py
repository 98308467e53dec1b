"""What a bot does on a map between meetings: its chores, where it goes next, and when it turns for home."""

from collections.abc import Callable, Collection, Iterator

from greenhack_tui.actions.offer import Offer
from greenhack_tui.bots.estimates import (
    health,
    is_last_place,
    is_near_a_step,
    is_short,
    is_short_of_light,
)
from greenhack_tui.bots.habits import Habit
from greenhack_tui.bots.memory import Memory
from greenhack_tui.bots.picking import matching
from greenhack_tui.bots.scene_player import ScenePlayer
from greenhack_tui.game import Game
from greenhack_tui.model.terms import Pace
from greenhack_tui.model.wayfinding import FOES
from greenhack_tui.views.clocks import Lighting
from greenhack_tui.views.view import View

_SEARCHES_A_LEVEL = 2
_TRIES_AT_A_WALK = 10
"""To the stairs or to an obstacle, on a level in a day. Something may turn the party back each time."""
_HOPELESS = 0.01
"""The chance below which it does not try a lock."""
_WORTH_A_TURN = 100
"""The silver showing on top of a pack that is worth a Turn to bury."""

Plan = Callable[[Game], Iterator[Offer]]
"""Yields what a bot would do, best first."""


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


class Explorer:
    def __init__(self, habits: Collection[Habit], memory: Memory, scenes: ScenePlayer, magic: Plan) -> None:
        self.habits, self.memory, self._scenes, self._magic = habits, memory, scenes, magic

    def upkeep(self, game: Game) -> Iterator[Offer]:
        """Yields the chores that are due: light, rest, packing, loot and mending."""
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
        """Whether it should go home: for want of light, of health or heroes, or in a campaign, of room."""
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
        yield from self._magic(game)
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
        yield from self._choose_a_way(game)
        yield from self._explore_on(game)
        # A party that has hurried has no map to go on or to go home by.
        yield from matching(game, "pace", Pace.CAUTIOUS)
        yield from self._press_on(game)
        self.memory.going_home = True
        yield from game.legal("home")
        yield from game.legal("trap", "pick", "force", "approach") or game.legal("rest")

    def _choose_a_way(self, game: Game) -> Iterator[Offer]:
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
