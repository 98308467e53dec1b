"""Plays as the careful bot does, but tries once whatever it has not tried, so that rare content gets played."""

from collections import Counter
from collections.abc import Iterator

from greenhack_tui.actions.offer import Offer
from greenhack_tui.bots.careful import CarefulBot
from greenhack_tui.bots.coast.temper import Temper
from greenhack_tui.bots.estimates import health
from greenhack_tui.bots.picking import with_options
from greenhack_tui.bots.scene_player import Taste
from greenhack_tui.game import Game
from greenhack_tui.model.grid import DIRECTIONS, Square, distance, shifted
from greenhack_tui.model.terms import Situation
from greenhack_tui.views.clocks import Lighting

_CATALOGUES = (
    "buy",
    "mount",
    "retain",
    "hire",
    "live",
    "boast",
    "job",
    "craft",
    "brew",
    "build",
    "commission",
    "refit",
)
"""Kinds whose offers are each new to it. Of other kinds, one offer is as good as another."""
_GEAR = ("draw", "light", "use")
"""Kinds that are new with each kind of item."""
_SHUNNED = ("retire", "ship", "sell", "drop", "order", "store", "dismiss")
"""Kinds that would end the game early, or quietly cripple the party."""
_WHIMS_A_DAY, _TO_SPARE = 4, 500
Novelty = tuple[tuple[str, ...], Offer]
"""An offer, after the key by which the bot remembers having tried it."""


class CuriousBot(CarefulBot):
    TEMPER = Temper(piratical=True)
    TASTE = Taste(hidden=1, in_an_adventure=1, elsewhere=1, detour=1)

    def __init__(self, seed: str) -> None:
        super().__init__(seed)
        self._tried = set[tuple[str, ...]]()
        self._last_sure: dict[int, Square] = {}
        """Where it last stood with a known way home, by depth."""
        self._groped = Counter[tuple[int, Square]]()
        """How often it has stood on each square since it was lost in the dark. Empty if it is not lost."""

    def choose(self, game: Game) -> Offer | None:
        for novelty, offer in self._novelties(game):
            if novelty not in self._tried:
                self._tried.add(novelty)
                return with_options(offer, self.random, "bonus", "god") if offer.kind == "boast" else offer
        choice = super().choose(game)
        if game.view.situation is Situation.EXPLORING:
            if game.legal("home"):
                self._groped.clear()
                self._last_sure[game.view.depth] = game.view.party[0].at
            elif self._groped or (choice and choice.kind == "rest" and game.view.clocks.light is Lighting.DARK):
                return self._grope(game) or choice
        return choice

    def _grope(self, game: Game) -> Offer | None:
        """Returns a step in the dark: to the square least tried, and of those the nearest to a known way home."""
        depth, here = game.view.depth, game.view.party[0].at
        self._groped[depth, here] += 1

        def rank(step: Offer) -> tuple[int, int]:
            to = shifted(here, DIRECTIONS[step.variant])
            return self._groped[depth, to], distance(to, self._last_sure.get(depth, here))

        return min(game.legal("step"), key=rank, default=None)

    def _novelties(self, game: Game) -> Iterator[Novelty]:
        view = game.view
        if view.situation in (Situation.CREATION, Situation.QUESTION) or not view.heroes or health(view) < 0.8:
            return
        for kind in game.kinds:
            if kind not in (*_SHUNNED, *_CATALOGUES, *_GEAR) and (kind,) not in self._tried:
                yield from (((kind,), offer) for offer in game.legal(kind)[:1])
        if view.situation is Situation.EXPLORING:
            yield from self._gear(game)
        elif "buy" in game.kinds and view.wealth > _TO_SPARE and self.memory.may(view, "whim", _WHIMS_A_DAY):
            yield from self._whims(game)

    def _gear(self, game: Game) -> Iterator[Novelty]:
        view = game.view
        things = {slot.thing.id: slot.thing.kind for hero in view.heroes for slot in view.sheet(hero.id).slots}
        yield from (((each.kind, things[each.item]), each) for each in game.legal(*_GEAR) if each.item in things)

    def _whims(self, game: Game) -> Iterator[Novelty]:
        """Yields the offers of one catalogue, in random order."""
        # The shop has more to try than all the rest together.
        kind = self.random.choice(["buy", self.random.choice([each for each in _CATALOGUES if each in game.kinds])])
        offers = game.legal(kind)
        for offer in self.random.sample(offers, len(offers)):
            yield (offer.kind, offer.content, offer.variant, offer.about), offer
