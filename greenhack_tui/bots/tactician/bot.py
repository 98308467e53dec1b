"""Plays a delve as the careful bot does, and thinks about its fights."""

from collections.abc import Collection, Iterator

from greenhack_tui.actions.offer import Offer
from greenhack_tui.bots.careful import CarefulBot
from greenhack_tui.bots.estimates import matching
from greenhack_tui.bots.habits import FIGHTING, Habit
from greenhack_tui.bots.tactician.options import Option, Options
from greenhack_tui.bots.tactician.turn import Turn
from greenhack_tui.game import Game
from greenhack_tui.model.content.telegraphs import Shape
from greenhack_tui.model.terms import ItemId, Maneuver, Situation

_CHORES = ("stand", "light", "tackle", "struggle", "cure", "revive", "reload", "draw", "take", "search-pack")
_A_CHORE = 6.0
"""What rearming, reviving and the like are reckoned to gain when the advice puts them first."""
_GETTING_ON = ("close", "wait", "end")
_DEEP = 0.8
"""A thing that is found less often than this is worth a Turn to put on top."""


class TacticianBot(CarefulBot):
    def __init__(self, seed: str, without: Collection[Habit] = ()) -> None:
        if Habit.TACTICS in without:
            without = {*without, *FIGHTING} - {Habit.ORDERING}
        super().__init__(seed, without)
        self._drawn = set[tuple[int, ItemId | None]]()
        """By the clock. Drawing is free, so it could go back and forth between two things for ever."""

    def choose(self, game: Game) -> Offer | None:
        if game.view.situation is Situation.QUESTION and Habit.MANEUVERS not in self.habits:
            advised = next(game.suggestions())
            if advised.variant.partition("-")[0] in tuple(Maneuver):
                return matching(game, "answer", "damage")[0]
        return super().choose(game)

    def magic(self, game: Game) -> Iterator[Offer]:
        """Keeps the spells that would swing a fight for one."""
        if Habit.SPELLS in self.habits:
            spells = game.content.spells
            for offer in super().magic(game):
                if offer.kind != "cast" or Situation.FIGHT not in spells[offer.content].when:
                    yield offer

    def explore(self, game: Game) -> Iterator[Offer]:
        for offer in super().explore(game):
            if offer.kind == "enter":
                yield from self.get_ready(game, offer.about)
            yield offer

    def get_ready(self, game: Game, band: str) -> Iterator[Offer]:
        """Yields the offer to put a lair's banes on top, if the best-placed of any is deep."""
        view = game.view
        if not {Habit.ORDERING, Habit.GEAR} <= self.habits or not view.sign or view.sign.band != band:
            return
        slots = [slot for hero in view.heroes for slot in view.stowed(hero.id) if slot.thing.bane in view.sign.banes]
        if any((slot.chance or 0) < _DEEP for slot in slots) and self.memory.may(view, f"prepare {band}"):
            yield from game.legal("prepare")

    def open_fight(self, game: Game) -> Iterator[Offer]:
        yield from (offer for offer in game.legal("ambush") if offer.likelihood >= 0.3)
        if Habit.GROUND in self.habits and (formation := _formation(game)):
            yield from matching(game, "fight", formation)
        yield from game.legal("fight")

    def fight(self, game: Game) -> Iterator[Offer]:
        assert game.view.round
        yield from self.retreat(game)
        yield from game.legal("shrug-off")
        options, top = list(Options(game, self.habits).all()), next(game.suggestions())
        if top.kind in _CHORES and not top.warning:
            options.append(Option(top, _A_CHORE * top.likelihood))
        clock = game.view.clock
        options = [each for each in options if each.offer.kind != "draw" or (clock, each.offer.item) not in self._drawn]
        if best := Turn(options, game.view.round.unused).best():
            if best.offer.kind == "draw":
                self._drawn.add((clock, best.offer.item))
            yield best.offer
        yield from (offer for offer in game.suggestions() if offer.kind in _GETTING_ON)


def _formation(game: Game) -> str:
    """Picks the variant of the offer to fight that suits the band, or "" to stay in file."""
    kinds = [game.content.monsters[foe.kind] for foe in game.view.foes]
    shapes = {each.shape for kind in kinds for each in kind.telegraphs}
    if shapes & {Shape.BLAST, Shape.CONE, Shape.LINE, Shape.RING}:
        return "spread"
    shooters = any(attack.ranged for kind in kinds for attack in kind.attacks)
    if shooters or shapes:
        return "rush"
    return "doorway" if len(kinds) > 2 else ""
