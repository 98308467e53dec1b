"""Which places a bot makes for and goes into, and which it has given up on."""

from collections import Counter
from collections.abc import Iterator

from greenhack_tui.actions.offer import Offer
from greenhack_tui.bots.estimates import coast_of, health
from greenhack_tui.game import Game
from greenhack_tui.model.world import Sort
from greenhack_tui.views.coast import KnownPlace

_GIVES_UP_FOR = 25
"""The days for which it shuns a place that it has twice come out of with little."""
_TORCHES_TO_GO_DOWN = 2
_NEARLY_DUE = 10
"""Days."""
_A_FAIR_HAUL = 150
"""Silver."""


class Destinations:
    def __init__(self, daring: int) -> None:
        self._daring = daring
        self.bound_for: str | None = None
        """The place that it last set out for, until it has gone in."""
        self._entered: dict[str, int] = {}
        """What each place was said to hold when it last went in."""
        self._failures, self._shunned_until = Counter[str](), dict[str, int]()

    def fit_for(self, game: Game) -> int:
        """Returns the grade of danger that it takes on, by the party's HP and numbers."""
        might = sum(each.max_hp for each in game.view.party if each.trade_id != "laborer")
        places = coast_of(game).places
        # With the easy pickings gone, it is the hard ones or the salt pans.
        picked_over = sum(each.visited for each in places if each.grade > 1) > 7
        return self._daring + 2 + picked_over + (might >= 40) + (might >= 56)

    def wants(self, game: Game, place: KnownPlace) -> bool:
        """Whether it would go there: to the last act's place, or to one that it is fit for and does not shun."""
        afoot = coast_of(game).afoot
        if afoot and place.id == afoot.place:
            return True
        return place.grade <= self.fit_for(game) and self._shunned_until.get(place.id, 0) <= game.view.day

    def best_journey(self, game: Game) -> Offer | None:
        """Returns the advised journey to a place that it wants, if there is one."""
        places = {place.id: place for place in coast_of(game).places}
        ways = [
            each
            for each in game.suggestions()
            if each.target in places and each.kind == "journey" and self.wants(game, places[each.target])
        ]
        # A town comes first when there is loot to sell or stores to buy. Then the last act's place does, and
        # after that a promise that is nearly due.
        if ways and places[ways[0].target or ""].grade:
            promised = {
                job.place for job in coast_of(game).jobs if not job.done and job.due <= game.view.day + _NEARLY_DUE
            }
            afoot = coast_of(game).afoot
            last_place = afoot.place if afoot else ""
            ways.sort(key=lambda each: (each.target != last_place, each.target not in promised))
        return next(iter(ways), None)

    def note_the_haul(self, game: Game, place: KnownPlace) -> None:
        """Counts a failure if it has come out of the place with little."""
        if (before := self._entered.pop(place.id, None)) is not None and before - place.worth < _A_FAIR_HAUL:
            self._note_a_failure(game, place)

    def _note_a_failure(self, game: Game, place: KnownPlace) -> None:
        self._failures[place.id] += 1
        if self._failures[place.id] >= 2:
            self._failures[place.id], self._shunned_until[place.id] = 1, game.view.day + _GIVES_UP_FOR

    def go_in(self, place: KnownPlace, visit: Offer) -> Offer:
        """Notes that it is going in, and returns the offer."""
        self._entered[place.id], self.bound_for = place.worth, None
        return visit

    def go_in_unadvised(self, game: Game) -> Iterator[Offer]:
        """Yields the way into the place that it came for, if it is fit to go in. A wasted trip counts as a failure."""
        place = coast_of(game).here
        if not (place and place.lead and place.id == self.bound_for):
            return
        has_light = place.sort is not Sort.DUNGEON or game.view.clocks.spare_lights >= _TORCHES_TO_GO_DOWN
        if has_light and health(game.view) > 0.8:
            yield from (self.go_in(place, each) for each in game.legal("visit") if not each.warning)
        self.bound_for = None
        self._note_a_failure(game, place)
