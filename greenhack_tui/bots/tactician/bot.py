"""Plays a delve as the careful bot does, and thinks about its fights."""

from collections.abc import Collection, Iterator

from greenhack_tui.actions.offer import Offer
from greenhack_tui.bots.careful import CarefulBot
from greenhack_tui.bots.habits import FIGHTING, Habit
from greenhack_tui.bots.picking import matching
from greenhack_tui.bots.scene_player import in_a_scene
from greenhack_tui.bots.tactician.options import Option, Options
from greenhack_tui.bots.tactician.turn import Turn
from greenhack_tui.game import Game
from greenhack_tui.model.content.telegraphs import Shape
from greenhack_tui.model.terms import ItemId, Situation

_REARMING, _FROM_THE_HAND = ("draw", "take", "search-pack"), ("use", "cast", "quaff", "oil")
_CHORES = ("stand", "light", "tackle", "struggle", "cure", "revive", "reload", *_REARMING)
_A_CHORE = 6.0
"""What rearming, reviving and the like are reckoned to gain when the advice puts them first."""
_GETTING_ON = ("close", "wait", "end")


class TacticianBot(CarefulBot):
    def __init__(self, seed: str, without: Collection[Habit] = ()) -> None:
        if Habit.TACTICS in without:
            without = {*without, *FIGHTING} - {Habit.ORDERING}
        super().__init__(seed, without)
        self._held = set[tuple[int, ItemId | None]]()
        """What has been in hand in each Round, by the clock. It is not dug out again if it was of no use."""

    def choose(self, game: Game) -> Offer | None:
        if game.view.situation is Situation.QUESTION and not in_a_scene(game):
            answers = [offer for offer in game.suggestions() if self._would_answer(game, offer)]
            if game.view.round and any(offer.content for offer in answers):
                return max(answers, key=Options(game, self.habits).opening)
            return answers[0]
        return super().choose(game)

    def _would_answer(self, game: Game, answer: Offer) -> bool:
        """Whether its habits allow an answer to a question."""
        if answer.content:
            return (Habit.SPELLS if game.content.items[answer.content].spell else Habit.GEAR) in self.habits
        return Habit.MANEUVERS in self.habits or answer.maneuver is None

    def magic(self, game: Game) -> Iterator[Offer]:
        """Keeps the spells that would swing a fight for one."""
        if Habit.SPELLS in self.habits:
            for offer in super().magic(game):
                if offer.kind != "cast" or offer.content not in game.content.delve.fighting_spells:
                    yield offer

    def explore(self, game: Game) -> Iterator[Offer]:
        for offer in super().explore(game):
            if offer.kind == "enter":
                yield from self.get_ready(game, offer.about)
            yield offer

    def get_ready(self, game: Game, band: str) -> Iterator[Offer]:
        """Yields the offer to put a lair's banes on top, unless that would bring a rest due."""
        view = game.view
        if Habit.ORDERING not in self.habits or self.habits.isdisjoint((Habit.GEAR, Habit.SPELLS)):
            return
        for offer in game.legal("prepare"):
            worth_it = offer.about == band and view.clocks.turns_to_rest > 1
            if worth_it and self.memory.may(view, offer.id):
                yield offer

    def open_fight(self, game: Game) -> Iterator[Offer]:
        yield from (offer for offer in game.legal("ambush") if offer.likelihood >= 0.3)
        if Habit.GROUND in self.habits and (formation := _formation(game)):
            yield from matching(game, "fight", formation)
        yield from game.legal("fight")

    def fight(self, game: Game) -> Iterator[Offer]:
        assert game.view.round
        yield from self.retreat(game)
        yield from game.legal("shrug-off")
        view = game.view
        self._held.update((view.clock, thing.id) for thing in view.mover.hands)
        options = [
            each
            for each in Options(game, self.habits).all()
            if each.then is None or (view.clock, each.offer.item) not in self._held
        ]
        in_hand = any(each.offer.kind in _FROM_THE_HAND and each.gain > 0.5 for each in options)
        top = next(game.suggestions())
        if top.kind in _CHORES and not top.warning and not (in_hand and top.kind in _REARMING):
            options.append(Option(top, _A_CHORE * top.likelihood))
        if best := Turn(options, game.view.round).best():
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
