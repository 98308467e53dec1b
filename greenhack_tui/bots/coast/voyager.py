"""What a bot does next on a campaign's coast: the order of its business in a town, and how it travels."""

from collections import Counter
from collections.abc import Callable, Iterator
from random import Random

from greenhack_tui.actions.campaign.route_notes import Caution
from greenhack_tui.actions.offer import Offer
from greenhack_tui.bots.coast import afloat, jobs, purchases, shopping
from greenhack_tui.bots.coast.destinations import Destinations
from greenhack_tui.bots.coast.temper import Temper
from greenhack_tui.bots.estimates import coast_of, health, is_sworn_to_spare
from greenhack_tui.bots.picking import likely, matching
from greenhack_tui.game import Game
from greenhack_tui.model.campaign import Wind

_CALLS_EVERY = 20
"""Days."""
_NOT_ON_ADVICE = ("visit", "passage", "dig")
"""The kinds that it decides on by its own rules."""


def _may_boast_of(game: Game, place: str) -> bool:
    afoot = coast_of(game).afoot
    # A Boast that is pending at the last would be judged, and have to be paid for.
    is_the_end = afoot is not None and place == afoot.place
    return not (is_the_end or len(game.view.boasts) > 1 or is_sworn_to_spare(game, place))


class Voyager:
    def __init__(self, random: Random, temper: Temper, boast: Callable[[Game, str], Iterator[Offer]]) -> None:
        self.random, self.temper, self._boast = random, temper, boast
        self._tries = Counter[tuple[int, str]]()
        self._next_call: dict[str, int] = {}
        """By person, the first day on which it would call on them again."""
        self._destinations = Destinations(temper.daring)

    def _may(self, game: Game, what: str, times: int = 1) -> bool:
        """Counts a try at something, and says whether it is within the `times` allowed each day."""
        self._tries[game.view.day, what] += 1
        return self._tries[game.view.day, what] <= times

    def _pay_calls(self, game: Game) -> Iterator[Offer]:
        """Yields a call on each of a town's people whom it has not seen lately, if it has silver to spare."""
        for offer in game.legal("call") if shopping.spare_silver(game) > 0 else ():
            if self._next_call.get(offer.content, 0) <= game.view.day:
                self._next_call[offer.content] = game.view.day + _CALLS_EVERY
                yield offer

    def town(self, game: Game) -> Iterator[Offer]:
        view = game.view
        if any((each.cost.gain or 0) > 1500 for each in game.legal("cash")):
            yield from matching(game, "pass-for", content="prosperous")
        yield from game.legal("cash")
        if view.wealth >= view.payoff:
            yield from matching(game, "repay", "all")
        yield from game.legal("promote", "recruit", "pact")
        yield from shopping.arm(game)
        if self.temper.piratical and coast_of(game).ship and self._may(game, "oil"):
            yield from matching(game, "buy", who=view.heroes[0].id, content="lantern-oil")
        if self._may(game, "outfit", 3):
            yield from game.legal("outfit")
        yield from shopping.hire(game, self.temper)
        yield from shopping.buy_mounts(game, self.temper)
        yield from shopping.buy_a_ship(game)
        yield from shopping.buy_comforts(game, self.temper)
        yield from purchases.suitable(game, shopping.spare_silver(game), piratical=self.temper.piratical)
        yield from (
            each
            for each in game.suggestions()
            if each.kind in ("ship", "crew", "repay") and self._may(game, each.id, 3)
        )
        yield from self._meet_the_debt(game)
        yield from self._pay_calls(game)
        yield from (each for each in jobs.suitable(game, self._destinations) if self._may(game, each.id))
        yield from self._leave_town(game)

    def _meet_the_debt(self, game: Game) -> Iterator[Offer]:
        view, coast = game.view, coast_of(game)
        last = coast.bond.last_chance
        if coast.bond.arrears and last and (self.temper.pleads or last - view.day < 15):
            yield from game.legal("plead")
        if coast.town and not coast.town.factor and last and last - view.day < 3:
            yield from game.legal("retire")
        if any(Caution.PAYMENT_DUE in each.cautions for each in game.legal("journey")):
            yield from matching(game, "repay", "due")

    def _leave_town(self, game: Game) -> Iterator[Offer]:
        view, coast = game.view, coast_of(game)
        going = self._destinations.best_journey(game)
        aimless = not going or not any(place.id == going.target and place.lead for place in coast.places)
        if aimless and self._may(game, "rumour", 4):
            yield from game.legal("rumour")
        if going and going.target and _may_boast_of(game, going.target) and self._may(game, "boast", 2):
            yield from self._boast(game, going.target)
        if self.temper.drinks and health(view) < 1 and self._may(game, "drink"):
            yield from game.legal("drink")[:1]
        if health(view) < 1:
            yield from game.legal("camp")
        yield from self._go(game, going)

    def _go(self, game: Game, going: Offer | None) -> Iterator[Offer]:
        coast = coast_of(game)
        if going and Caution.STORM in going.cautions and not self.temper.piratical:
            yield from game.legal("camp")
        if (
            going
            and self.temper.gallops
            and coast.bond.arrears
            and going.variant == "land"
            and self._may(game, "gallop")
        ):
            yield from matching(game, "gait", "death")
        if self._may(game, "on", 4):
            yield from matching(game, "journey", "on")
        if going and self._may(game, "go", 6):
            self._destinations.bound_for = going.target
            yield going
        yield from matching(game, "journey", "shelter")
        yield from game.legal("passage", "camp")

    def _find_water(self, game: Game) -> Iterator[Offer]:
        """Yields the best advice, if the party has no water and is going without or is about to."""
        if not matching(game, "journey", "water"):
            return
        first = next(game.suggestions())
        is_a_way_out = first.kind == "journey" and (first.variant == "water" or coast_of(game).hungry)
        if (is_a_way_out or first.kind in ("scrounge", "camp")) and self._may(game, "water", 6):
            yield first

    def wilds(self, game: Game) -> Iterator[Offer]:
        coast = coast_of(game)
        if place := coast.here:
            self._destinations.note_the_haul(game, place)
        yield from self._find_water(game)
        if not game.view.clocks.food and self._may(game, "hunt"):
            yield from likely(game, 0.25, "hunt")[:1]
        if coast.hungry:
            yield from matching(game, "herd", "slaughter")
        if not coast.bond.arrears:
            yield from likely(game, 0.5, "dig")
        yield from self._advised_before_leaving(game)
        yield from self._destinations.go_in_unadvised(game)
        yield from game.legal("wander")
        if coast.ship and coast.ship.hp * 2 < coast.ship.max_hp:
            yield from game.legal("patch")
        yield from self._go(game, self._destinations.best_journey(game))

    def _advised_before_leaving(self, game: Game) -> Iterator[Offer]:
        """Yields the advice that it agrees with, up to the first journey."""
        coast = coast_of(game)
        place = coast.here
        wanted = place is not None and self._destinations.wants(game, place)
        for offer in game.suggestions():
            if offer.kind == "journey" and offer.variant != "shelter":
                break
            if offer.kind == "visit" and place and wanted and place.lead and not offer.warning:
                yield self._destinations.go_in(place, offer)
            elif offer.kind == "camp":
                if wanted or coast.wind is Wind.STORM or coast.storm_tomorrow:
                    yield offer
            elif offer.kind == "wander" or (offer.kind not in _NOT_ON_ADVICE and self._may(game, offer.id, 5)):
                yield offer

    def sighting(self, game: Game) -> Iterator[Offer]:
        return afloat.sighting(game, self.temper)

    def battle(self, game: Game) -> Iterator[Offer]:
        return afloat.battle(game, self.temper, self.random)
