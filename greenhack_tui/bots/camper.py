"""What a bot does at the shop and the camp: what it buys, whom it hires and what it boasts of."""

from collections.abc import Collection, Iterator
from random import Random

from greenhack_tui.actions.offer import Offer
from greenhack_tui.bots.habits import Habit
from greenhack_tui.bots.memory import Memory
from greenhack_tui.bots.picking import matching, one_at_random, with_options
from greenhack_tui.game import Game
from greenhack_tui.model.terms import Situation

_STURDY = 13


class Camper:
    SHELVES: tuple[str, ...] = ("Tools", "Armor", "Kits")
    """The shelves on which it spends what is left over."""
    HIRES: tuple[str, ...] = ("laborer",)
    DEEDS: tuple[str, ...] = ("survey", "storm", "haul", "pilgrimage", "puzzles")
    """The deeds that it boasts of, surest first."""
    WANTS: tuple[str, ...] = (
        "first-blood",
        "big-game",
        "rock-bottom",
        "make-haste",
        "good-host",
        "long-shot",
        "stand-off",
    )
    """The heroes' own deeds that its way of playing tends to keep. It boasts of these first."""
    BOASTS = 3
    """The most Boasts that it has pending."""
    TAKES_TERMS = False
    """Whether it makes Boasts that need a handicap or a near deadline."""
    DRINKS = False

    def __init__(self, random: Random, habits: Collection[Habit], memory: Memory) -> None:
        self.random, self.habits, self.memory = random, habits, memory

    def camp(self, game: Game) -> Iterator[Offer]:
        view = game.view
        self.memory.come_up()
        if Habit.ORDERING not in self.habits:
            yield from matching(game, "order", "off", content="repack")
        for offer in game.suggestions():
            if offer.kind == "outfit" and not self.memory.may(view, "outfit", 2 if Habit.TORCHES in self.habits else 1):
                continue
            short = not game.content.has_debt or view.means < view.payoff
            if offer.kind in ("repay", "descend") and short and view.day < view.debt.last_day:
                yield from self.spend(game)
            if offer.kind == "descend":
                yield from self.boast(game)
                if Habit.TORCHES not in self.habits and view.clocks.spare_lights > 1:
                    yield from matching(game, "sell", content="torch")
            yield offer

    def boast(self, game: Game, about: str = "") -> Iterator[Offer]:
        """Yields a Boast of a deed that suits it, mostly for HP if the boaster is frail. `about` names one dungeon."""
        view = game.view
        early = view.day + 1 < view.debt.last_day + (view.situation is Situation.OUTFITTING)
        if Habit.BOASTING in self.habits and (view.coast or early) and len(view.boasts) < self.BOASTS:
            taken = {each.deed for each in view.boasts}
            suited = [
                each
                for each in game.legal("boast")
                if self.suits(game, each)
                and each.content not in taken
                and (self.TAKES_TERMS or not each.cost)
                and about in ("", each.variant or each.about)
            ]
            for offer in self.pick_boast(suited):
                frail = next(hero.max_hp for hero in view.heroes if hero.id == offer.who) < _STURDY
                if not frail or self.random.random() < 0.2:
                    yield with_options(offer, self.random, "bonus", "god")
                else:
                    yield with_options(offer, self.random, "god")

    def suits(self, game: Game, boast: Offer) -> bool:
        return boast.content in self.DEEDS or boast.content in self.WANTS

    def pick_boast(self, suited: list[Offer]) -> list[Offer]:
        """Picks the surest deed, at the nearest target. It swears to storm nothing below the first level."""
        modest = [each for each in suited if each.content != "storm" or each.number == 1]
        return sorted(modest, key=lambda each: (*self.WANTS, *self.DEEDS).index(each.content))[:1]

    def spend(self, game: Game) -> Iterator[Offer]:
        view = game.view
        if len(view.party) < len(view.heroes) + 1 + (view.wealth > 300) and self.memory.may(view, "hire", 2):
            hires = [offer for offer in game.legal("hire") if offer.content in self.HIRES]
            yield from one_at_random(hires, self.random)
        crafts = self.memory.may(view, "craft")
        yield from game.legal("inscribe")[:1]
        if crafts:
            yield from game.legal("craft")[:1]
        if self.DRINKS and view.wealth > 5 and game.legal("drink") and self.memory.may(view, "drink"):
            yield from self.random.sample(game.legal("drink"), 1)
        yield from game.legal("brew")[:1]
        if view.wealth > 400:
            yield from game.legal("offering")
        if view.wealth > 60 and self.memory.may(view, "shop", 2):
            cheap = self._cheap_goods(game)
            yield from one_at_random(cheap, self.random)

    def _cheap_goods(self, game: Game) -> list[Offer]:
        """Lists the offers to buy something small and cheap from its shelves, for a hero with room."""
        view, wares = game.view, game.content.items
        roomy = {hero.id for hero in view.heroes if hero.free_slots > 4}
        goods = [(offer, wares[offer.content]) for offer in game.legal("buy") if offer.who in roomy]
        return [
            offer
            for offer, ware in goods
            if ware.shelf in self.SHELVES and ware.price * 8 < view.wealth and ware.size < 4 and not ware.unwieldy
        ]
