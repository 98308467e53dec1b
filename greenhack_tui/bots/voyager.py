"""How a bot gets about a campaign's coast: what it buys in town, where it goes, and what it does on the water."""

from collections import Counter
from collections.abc import Callable, Iterator
from random import Random

from greenhack_tui.actions.campaign.travelling import Caution
from greenhack_tui.actions.cost import Danger
from greenhack_tui.actions.offer import Offer
from greenhack_tui.bots import buyer
from greenhack_tui.bots.estimates import health, is_sworn_to_spare, likely, matching
from greenhack_tui.game import Game
from greenhack_tui.model.campaign import Gait, Wind
from greenhack_tui.model.content.campaign import JobKind, Task
from greenhack_tui.model.content.travel import Deal
from greenhack_tui.model.terms import CreatureId
from greenhack_tui.model.values import frozen
from greenhack_tui.model.world import Sort
from greenhack_tui.views.coast import Coast, KnownPlace

_GIVES_UP_FOR = 25
"""The days for which it shuns a place that it has twice come out of with little."""
_EMPTYING = (Task.CLEAR, Task.STORM)
_EMPTYINGS_AT_ONCE, _ERRANDS_AT_ONCE = 2, 3
_WELL_PAID = 140
"""Silver: about what the party makes in a day."""
_CALLS_EVERY, _NEARLY_DUE = 20, 10
"""Days."""
_TORCHES_TO_GO_DOWN = 2
_FLOAT = 120
"""Silver that it keeps in hand."""


@frozen
class Temper:
    hires: tuple[str, ...] = ("laborer", "man-at-arms", "man-at-arms", "man-at-arms")
    daring: int = 0
    """Grades of danger above what it thinks it is fit for."""
    piratical: bool = False
    gallops: bool = False
    pleads: bool = False
    """It asks for time as soon as it is behind, and not only at the last."""
    drives: bool = False
    drinks: bool = False
    lives: str = "meager"
    retains: str = "guards"


def _coast(game: Game) -> Coast:
    assert game.view.coast
    return game.view.coast


def _kinds_in_hand(game: Game) -> list[JobKind]:
    return [game.content.jobs[job.kind] for job in _coast(game).jobs if not job.done]


def _may_boast_of(game: Game, place: str) -> bool:
    afoot = _coast(game).afoot
    # A Boast that is pending at the last would be judged, and have to be paid for.
    is_the_end = afoot is not None and place == afoot.place
    return not (is_the_end or game.view.boasts[1:] or is_sworn_to_spare(game, place))


class Voyager:
    def __init__(self, random: Random, temper: Temper, boast: Callable[[Game, str], Iterator[Offer]]) -> None:
        self.random, self.temper, self._boast = random, temper, boast
        self._tries = Counter[tuple[int, str]]()
        self._next_call: dict[str, int] = {}
        self._entered: dict[str, int] = {}
        """What each place was said to hold when it last went in."""
        self._bound_for: str | None = None
        """The place that it last set out for, until it has gone in."""
        self._failures, self._shunned_until = Counter[str](), dict[str, int]()

    def _may(self, game: Game, what: str, times: int = 1) -> bool:
        """Counts a try at something, and says whether it is within the `times` allowed each day."""
        self._tries[game.view.day, what] += 1
        return self._tries[game.view.day, what] <= times

    def _spare(self, game: Game) -> int:
        """Returns the silver that it has over and above a payment that is near, or in the last act, all it owes."""
        view, payments, afoot = game.view, _coast(game).bond.instalments, _coast(game).afoot
        if afoot and afoot.place:
            return view.wealth - _FLOAT - view.payoff
        return view.wealth - _FLOAT - sum(each.silver for each in payments[:2] if each.day <= view.day + 6)

    def _fit_for(self, game: Game) -> int:
        """Returns the grade of danger that it takes on, by the party's HP and numbers."""
        might = sum(each.max_hp for each in game.view.party if each.trade_id != "laborer")
        places = _coast(game).places
        # With the easy pickings gone, it is the hard ones or the salt pans.
        picked_over = sum(each.visited for each in places if each.grade > 1) > 7
        return self.temper.daring + 2 + picked_over + (might >= 40) + (might >= 56)

    def _wants(self, game: Game, place: KnownPlace) -> bool:
        afoot = _coast(game).afoot
        if afoot and place.id == afoot.place:
            return True
        return place.grade <= self._fit_for(game) and self._shunned_until.get(place.id, 0) <= game.view.day

    def _destination(self, game: Game) -> Offer | None:
        places = {place.id: place for place in _coast(game).places}
        ways = [
            each
            for each in game.suggestions()
            if each.target in places and each.kind == "journey" and self._wants(game, places[each.target])
        ]
        # A town comes first when there is loot to sell or stores to buy. Then the last act's place does, and
        # after that a promise that is nearly due.
        if ways and places[ways[0].target or ""].grade:
            promised = {
                job.place for job in _coast(game).jobs if not job.done and job.due <= game.view.day + _NEARLY_DUE
            }
            afoot = _coast(game).afoot
            last_place = afoot.place if afoot else ""
            ways.sort(key=lambda each: (each.target != last_place, each.target not in promised))
        return next(iter(ways), None)

    def _arm(self, game: Game) -> Iterator[Offer]:
        """Yields trades for medium armor all round, room in the packs, and oil to burn ships with."""
        view = game.view
        for hero in view.heroes:
            yield from self._armor(game, hero.id)
            yield from self._sell_clutter(game, hero.id, hero.free_slots)
        if self.temper.piratical and _coast(game).ship and self._may(game, "oil"):
            yield from matching(game, "buy", who=view.heroes[0].id, content="lantern-oil")

    def _armor(self, game: Game, who: CreatureId) -> Iterator[Offer]:
        view = game.view
        things = {slot.thing.kind: slot for slot in view.sheet(who).slots}
        better, worse = things.get("medium-armor"), things.get("light-armor")
        finer = any(slot.place == "worn" and kind in game.content.fine_arms for kind, slot in things.items())
        if better and finer:
            yield from matching(game, "sell", who=who, item=better.thing.id)
        elif better and better.place != "worn":
            yield from (each for each in matching(game, "wear", who=who, item=better.thing.id) if not each.warning)
        if better and worse and worse.place != "worn":
            yield from matching(game, "sell", who=who, item=worse.thing.id)
        armored = any(game.content.items[kind].armor > 1 for kind in things) or finer
        if not armored and self._spare(game) > 150 and view.renown(who).god != "nature":
            yield from matching(game, "buy", who=who, content="medium-armor")

    def _sell_clutter(self, game: Game, who: CreatureId, free_slots: int) -> Iterator[Offer]:
        """Yields the sale of one of each kind of thing that is ruined, and of tomes and brews in a crowded pack."""
        for slot in {slot.thing.kind: slot for slot in game.view.sheet(who).slots}.values():
            stuff = game.content.items[slot.thing.kind]
            if slot.thing.state == "ruined" or (
                slot.place == "pack" and free_slots < 3 and (stuff.spell or stuff.brew)
            ):
                yield from matching(game, "sell", who=who, item=slot.thing.id)

    def _hire(self, game: Game) -> Iterator[Offer]:
        view, spare = game.view, self._spare(game)
        hired = Counter(each.trade_id for each in view.party if each.trade)
        affordable = 1 + sum(spare > silver for silver in (100, 300, 900))
        for trade, number in Counter(self.temper.hires[:affordable]).items():
            if hired[trade] < number and view.wealth > 5:
                yield from matching(game, "hire", content=trade)

    def _buy_mounts(self, game: Game) -> Iterator[Offer]:
        coast, spare = _coast(game), self._spare(game)
        if spare > 40 and "mule" not in coast.mount_ids:
            yield from matching(game, "mount", "buy", content="mule")
        if self.temper.drives and spare > 100 and "wagon" not in coast.mount_ids:
            yield from matching(game, "mount", "buy", content="wagon")
        elif spare > 150 and coast.gait is Gait.FOOT and len(coast.mount_ids) < 7:
            yield from matching(game, "mount", "buy-all", content="riding-horse")
            yield from matching(game, "mount", "buy", content="riding-horse")

    def _buy_a_ship(self, game: Game) -> Iterator[Offer]:
        coast, spare = _coast(game), self._spare(game)
        overseas = [place for place in coast.places if place.overseas and place.lead]
        if not coast.ship and (spare > 400 or (overseas and spare > 150)):
            yield from matching(game, "ship", "buy", content="boat")
        if coast.ship and coast.ship.kind == "boat" and spare > 3400:
            yield from matching(game, "ship", "buy", content="karvi")
        if coast.ship and coast.ship.hd > 2 and not coast.ship.navigator:
            yield from matching(game, "crew", "navigator")

    def _buy_comforts(self, game: Game) -> Iterator[Offer]:
        coast, spare = _coast(game), self._spare(game)
        yield from matching(game, "live", content=self.temper.lives if spare > 600 else "meager")
        if spare > 900 and not coast.retainers:
            yield from matching(game, "retain", content=self.temper.retains)
        if self.temper.drives and spare > 60 and "goat" not in coast.mount_ids:
            yield from matching(game, "mount", "buy", content="goat")
        if spare > 200:
            yield from game.legal("cleanse")
        if spare > 800:
            yield from game.legal("offering")

    def _pay_calls(self, game: Game) -> Iterator[Offer]:
        """Yields a call on each of a town's people whom it has not seen lately, if it has silver to spare."""
        for offer in game.legal("call") if self._spare(game) > 0 else ():
            if self._next_call.get(offer.content, 0) <= game.view.day:
                self._next_call[offer.content] = game.view.day + _CALLS_EVERY
                yield offer

    def _would_empty(self, game: Game, kind: JobKind, place: KnownPlace | None) -> bool:
        """Whether it takes a job to empty a place: one that it would fight in anyway, while it has few such in hand."""
        if place and not self._wants(game, place):
            return False
        if kind.overseas:
            return _coast(game).ship is not None
        return sum(each.task in _EMPTYING for each in _kinds_in_hand(game)) < _EMPTYINGS_AT_ONCE

    def _would_run(self, game: Game, offer: Offer, place: KnownPlace | None) -> bool:
        """Whether it takes an errand: one that it has time for, and that is someone's own, well paid or on its way."""
        coast, kind = _coast(game), game.content.jobs[offer.content]
        if kind.pace > max(2, coast.speed) or (place and not self._wants(game, place)):
            return False
        if place and coast.here and place.overseas != coast.here.overseas:
            return False
        if any(job.place == offer.target and not job.done for job in coast.jobs):
            return True
        has_time = sum(each.task not in _EMPTYING for each in _kinds_in_hand(game)) < _ERRANDS_AT_ONCE
        return has_time and bool(kind.giver or (offer.cost.gain or 0) >= _WELL_PAID)

    def _work(self, game: Game) -> Iterator[Offer]:
        """Yields the jobs that suit it."""
        coast = _coast(game)
        places = {place.id: place for place in coast.places}
        for offer in game.legal("job"):
            kind, place = game.content.jobs[offer.content], places.get(offer.target or "")
            if kind.task is Task.HUNT:
                suits = coast.ship is not None and self._fit_for(game) > 2
            elif kind.task in _EMPTYING:
                suits = self._would_empty(game, kind, place)
            else:
                suits = self._would_run(game, offer, place)
            if suits and self._may(game, offer.id):
                yield offer

    def town(self, game: Game) -> Iterator[Offer]:
        view = game.view
        if any((each.cost.gain or 0) > 1500 for each in game.legal("cash")):
            yield from matching(game, "pass-for", content="prosperous")
        yield from game.legal("cash")
        if view.wealth >= view.payoff:
            yield from matching(game, "repay", "all")
        yield from game.legal("promote", "recruit", "pact")
        yield from self._arm(game)
        if self._may(game, "outfit", 3):
            yield from game.legal("outfit")
        yield from self._hire(game)
        yield from self._buy_mounts(game)
        yield from self._buy_a_ship(game)
        yield from self._buy_comforts(game)
        yield from buyer.purchases(game, self._spare(game), piratical=self.temper.piratical)
        yield from (
            each
            for each in game.suggestions()
            if each.kind in ("ship", "crew", "repay") and self._may(game, each.id, 3)
        )
        yield from self._meet_the_debt(game)
        yield from self._pay_calls(game)
        yield from self._work(game)
        yield from self._leave_town(game)

    def _meet_the_debt(self, game: Game) -> Iterator[Offer]:
        view, coast = game.view, _coast(game)
        last = coast.bond.last_chance
        if coast.bond.arrears and last and (self.temper.pleads or last - view.day < 15):
            yield from game.legal("plead")
        if coast.town and not coast.town.factor and last and last - view.day < 3:
            yield from game.legal("retire")
        if any(Caution.PAYMENT_DUE in each.cautions for each in game.legal("journey")):
            yield from matching(game, "repay", "due")

    def _leave_town(self, game: Game) -> Iterator[Offer]:
        view, coast = game.view, _coast(game)
        going = self._destination(game)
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
        coast = _coast(game)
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
            self._bound_for = going.target
            yield going
        yield from matching(game, "journey", "shelter")
        yield from game.legal("passage", "camp")

    def _note_the_haul(self, game: Game, place: KnownPlace) -> None:
        if (before := self._entered.pop(place.id, None)) is not None and before - place.worth < 150:
            self._note_a_failure(game, place)

    def _note_a_failure(self, game: Game, place: KnownPlace) -> None:
        self._failures[place.id] += 1
        if self._failures[place.id] >= 2:
            self._failures[place.id], self._shunned_until[place.id] = 1, game.view.day + _GIVES_UP_FOR

    def _go_in(self, place: KnownPlace, visit: Offer) -> Offer:
        self._entered[place.id], self._bound_for = place.worth, None
        return visit

    def _go_in_unadvised(self, game: Game) -> Iterator[Offer]:
        """Yields the way into the place that it came for, if it is fit to go in. A wasted trip counts as a failure."""
        place = _coast(game).here
        if not (place and place.lead and place.id == self._bound_for):
            return
        has_light = place.sort is not Sort.DUNGEON or game.view.clocks.spare_lights >= _TORCHES_TO_GO_DOWN
        if has_light and health(game.view) > 0.8:
            yield from (self._go_in(place, each) for each in game.legal("visit") if not each.warning)
        self._bound_for = None
        self._note_a_failure(game, place)

    def _find_water(self, game: Game) -> Iterator[Offer]:
        """Yields the best advice, if the party has no water and is going without or is about to."""
        if not matching(game, "journey", "water"):
            return
        first = next(game.suggestions())
        is_a_way_out = first.kind == "journey" and (first.variant == "water" or _coast(game).hungry)
        if (is_a_way_out or first.kind in ("scrounge", "camp")) and self._may(game, "water", 6):
            yield first

    def wilds(self, game: Game) -> Iterator[Offer]:
        coast = _coast(game)
        if place := coast.here:
            self._note_the_haul(game, place)
        yield from self._find_water(game)
        if not game.view.clocks.food and self._may(game, "hunt"):
            yield from likely(game, 0.25, "hunt")[:1]
        if coast.hungry:
            yield from matching(game, "herd", "slaughter")
        if not coast.bond.arrears:
            yield from likely(game, 0.5, "dig")
        yield from self._advised_before_leaving(game)
        yield from self._go_in_unadvised(game)
        yield from game.legal("wander")
        if coast.ship and coast.ship.hp * 2 < coast.ship.max_hp:
            yield from game.legal("patch")
        yield from self._go(game, self._destination(game))

    def _advised_before_leaving(self, game: Game) -> Iterator[Offer]:
        """Yields the advice that it agrees with, up to the first journey."""
        coast = _coast(game)
        place = coast.here
        wanted = place is not None and self._wants(game, place)
        for offer in game.suggestions():
            if offer.kind == "journey" and offer.variant != "shelter":
                break
            if offer.kind == "visit" and place and wanted and place.lead and not offer.warning:
                yield self._go_in(place, offer)
            elif offer.kind == "camp":
                if wanted or coast.wind is Wind.STORM or coast.storm_tomorrow:
                    yield offer
            elif offer.kind not in ("visit", "passage", "dig") and (
                offer.kind == "wander" or self._may(game, offer.id, 5)
            ):
                yield offer

    def sighting(self, game: Game) -> Iterator[Offer]:
        first, afloat = next(game.suggestions()), _coast(game).afloat
        assert afloat
        fights = game.legal("engage")
        if fights and (first.kind == "engage" or self.temper.piratical) and health(game.view) > 0.8:
            yield from (each for each in fights if each.cost.danger is not Danger.DEADLY or self.temper.piratical)
        yield from game.legal("hail")
        yield from (
            each
            for each in game.legal("deal")
            if each.variant not in (Deal.MARKET, Deal.HANDS) and each.likelihood > 0.3
        )
        if health(game.view) > 0.8:
            yield from game.legal("land")
        yield from game.legal("sail-on")
        yield from likely(game, 0.55, "evade", "tribute")
        yield from game.legal("evade", "tribute")

    def battle(self, game: Game) -> Iterator[Offer]:
        afloat = _coast(game).afloat
        assert afloat
        yield from game.legal("save", "douse")
        if self.temper.piratical:
            if self.random.random() < 0.3:
                yield from matching(game, "helm", "ram")
            yield from game.legal("board", "loose")
            yield from matching(game, "helm", "close")
        if afloat.theirs and not afloat.theirs.kind:
            yield from matching(game, "helm", "beach")
        if afloat.range == "alongside" and any(each.cost.danger is Danger.DEADLY for each in game.offers("board")):
            yield from game.legal("strike")
        yield from game.suggestions()
