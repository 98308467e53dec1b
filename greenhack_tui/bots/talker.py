"""Tries every word before a blow, and takes prisoners."""

from collections.abc import Iterator

from greenhack_tui.actions.offer import Offer
from greenhack_tui.bots.camper import Camper
from greenhack_tui.bots.careful import CarefulBot
from greenhack_tui.bots.coast.temper import Temper
from greenhack_tui.bots.estimates import odds_against
from greenhack_tui.bots.picking import likely, matching, one_at_random
from greenhack_tui.game import Game
from greenhack_tui.model.terms import Mood


class TalkerCamper(Camper):
    SHELVES = ("Other", "Supplies")
    HIRES = ("laborer", "scribe", "mason", "master-builder", "barber-surgeon")
    DEEDS = ("survey", "haul", "silver-tongue", "bluff", "peacemaker", "befriend", "capture", "ransom", "fetch")
    BOASTS = 2
    DRINKS = True

    def pick_boast(self, suited: list[Offer]) -> list[Offer]:
        """Picks the surest deed, or one time in three any deed."""
        whim = self.random.random() < 1 / 3
        return one_at_random(suited, self.random) if whim else super().pick_boast(suited)

    def spend(self, game: Game) -> Iterator[Offer]:
        yield from matching(game, "order", "on", content="mercy")
        view = game.view
        if view.wealth > 600 and view.day == 1:
            for ware in ("laboratory", "bottle"):
                if self.memory.may(view, ware):
                    yield from matching(game, "buy", content=ware)[:1]
        yield from super().spend(game)


class TalkerBot(CarefulBot):
    CAMPER = TalkerCamper
    NERVE = 0.7
    DARES = 0.0
    BY_WORD = True
    TEMPER = Temper(
        hires=("laborer", "scribe", "man-at-arms"), pleads=True, drives=True, lives="modest", retains="publicist"
    )

    def meet(self, game: Game) -> Iterator[Offer]:
        view = game.view
        meeting, weak = view.meeting, odds_against(view) <= self.NERVE
        assert meeting
        if meeting.hoard:
            yield from likely(game, 0.5, "steal")
        yield from self.gifts(game)
        if meeting.mood is not Mood.FRIENDLY and (meeting.mood is not Mood.HOSTILE or weak):
            yield from likely(game, 0.3, "hail")
        if meeting.patience > 1 or (not meeting.hoard and meeting.mood is not Mood.UNFRIENDLY):
            yield from self._business(game)
        if meeting.hoard:
            yield from likely(game, 0.25 if weak else 0.45, "lie", "threaten")
        elif len(view.party) == len(view.heroes):
            yield from game.legal("hire")
        yield from super().meet(game)

    def _business(self, game: Game) -> Iterator[Offer]:
        view = game.view
        yield from likely(game, 0.6, "ask")
        yield from likely(game, 0.5, "wager")
        short = {"torch": view.clocks.spare_lights < 3, "ration-enlisted": view.clocks.food < 2}
        yield from (offer for offer in matching(game, "trade", "buy") if short.get(offer.content))
        if not any(hero.free_slots for hero in view.party):
            yield from (offer for offer in game.legal("trade") if offer.item)

    def tricks(self, game: Game) -> Iterator[Offer]:
        yield from (offer for offer in likely(game, 0.3, "negotiate") if offer.variant != "taunt")
        yield from super().tricks(game)
