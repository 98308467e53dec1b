"""Which of a town's jobs a bot takes."""

from collections.abc import Iterator

from greenhack_tui.actions.offer import Offer
from greenhack_tui.bots.coast.destinations import Destinations
from greenhack_tui.bots.estimates import coast_of
from greenhack_tui.game import Game
from greenhack_tui.model.content.campaign import EMPTYING, JobKind, Task
from greenhack_tui.views.coast import KnownPlace

_EMPTYINGS_AT_ONCE, _ERRANDS_AT_ONCE = 2, 3
_WELL_PAID = 140
"""Silver: about what the party makes in a day."""


def _kinds_in_hand(game: Game) -> list[JobKind]:
    return [game.content.jobs[job.kind] for job in coast_of(game).jobs if not job.done]


def _would_empty(game: Game, kind: JobKind) -> bool:
    """Whether it takes a job to empty a place: one overseas if it has a ship, and others while it has few in hand."""
    if kind.overseas:
        return coast_of(game).ship is not None
    return sum(each.task in EMPTYING for each in _kinds_in_hand(game)) < _EMPTYINGS_AT_ONCE


def _would_run(game: Game, offer: Offer, place: KnownPlace | None) -> bool:
    """Whether it takes an errand: one that it has time for, and that is someone's own, well paid or on its way."""
    coast, kind = coast_of(game), game.content.jobs[offer.content]
    if kind.pace > max(2, coast.speed):
        return False
    if place and coast.here and place.overseas != coast.here.overseas:
        return False
    if any(job.place == offer.target and not job.done for job in coast.jobs):
        return True
    has_time = sum(each.task not in EMPTYING for each in _kinds_in_hand(game)) < _ERRANDS_AT_ONCE
    return has_time and bool(kind.giver or (offer.cost.gain or 0) >= _WELL_PAID)


def suitable(game: Game, destinations: Destinations) -> Iterator[Offer]:
    """Yields the jobs that suit it. Except for a hunt, the place must be one that it is willing to go to."""
    coast = coast_of(game)
    places = {place.id: place for place in coast.places}
    for offer in game.legal("job"):
        kind, place = game.content.jobs[offer.content], places.get(offer.target or "")
        if kind.task is Task.HUNT:
            suits = coast.ship is not None and destinations.fit_for(game) > 2
        elif place and not destinations.wants(game, place):
            suits = False
        elif kind.task in EMPTYING:
            suits = _would_empty(game, kind)
        else:
            suits = _would_run(game, offer, place)
        if suits:
            yield offer
