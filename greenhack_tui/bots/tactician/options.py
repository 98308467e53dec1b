"""The things worth doing on a hero's turn, each with what it is expected to gain."""

from collections.abc import Collection, Iterator
from functools import cached_property

from greenhack_tui.actions.offer import Offer
from greenhack_tui.bots.habits import Habit
from greenhack_tui.bots.tactician import blows, digging, spells
from greenhack_tui.bots.tactician.appraisal import GEAR_SPENT, HERO_DAMAGE, Appraisal
from greenhack_tui.game import Game
from greenhack_tui.model.content.gear import Aim
from greenhack_tui.model.content.telegraphs import Shape
from greenhack_tui.model.grid import Square, distance
from greenhack_tui.model.terms import Attribute, Maneuver
from greenhack_tui.model.values import Value
from greenhack_tui.views.foes import Foe
from greenhack_tui.views.things import Hero

STR, AGI, MIND, SOUL = Attribute.STRENGTH, Attribute.AGILITY, Attribute.MIND, Attribute.SOUL


class Option(Value):
    offer: Offer
    gain: float
    """With its odds counted."""
    then: Attribute | None = None
    """For a search of the pack: the action that using the find will take."""
    disarms: bool = False
    """For a search: finding it leaves the hero with no weapon."""


class Options:
    def __init__(self, game: Game, habits: Collection[Habit]) -> None:
        self.game, self.habits, self.worth = game, habits, Appraisal(game)
        self.hero = self.worth.actor
        assert game.view.round
        self.round = game.view.round

    def all(self) -> Iterator[Option]:
        yield from self.attacks
        if Habit.TACTICS not in self.habits:
            return
        yield from self._examining()
        yield from self._commanding()
        yield from self._talking()
        if Habit.GROUND in self.habits:
            yield from self._ground()
        if Habit.MANEUVERS in self.habits:
            yield from self._maneuvers()
        if Habit.GEAR in self.habits:
            yield from self._gear()
        if Habit.SPELLS in self.habits:
            yield from self._spells()
        yield from self._searches()

    def _on_foes(self, *kinds: str) -> Iterator[tuple[Offer, Foe]]:
        foes = self.worth.foes
        return ((offer, foes[offer.target]) for offer in self.game.legal(*kinds) if offer.target in foes)

    @cached_property
    def attacks(self) -> list[Option]:
        options = []
        for offer, foe in self._on_foes("attack", "shoot"):
            gain = offer.likelihood * blows.hit(
                self.worth, self.hero, foe, offer.content if offer.kind == "shoot" else ""
            )
            if offer.kind == "shoot":
                beside = [each for each in self.worth.party.values() if distance(each.at, foe.at) <= 1]
                strays = [self.worth.hurt(each, 2) for each in beside if each.id != self.hero.id]
                gain -= 0.3 * (1 - offer.likelihood) * max(strays, default=0)
            if not offer.warning:
                options.append(Option(offer, max(0.05, gain)))
        return options

    def _friends_to_come(self) -> list[Hero]:
        return [
            each
            for each in self.worth.party.values()
            if not each.trade and each.id != self.hero.id and each.id not in self.round.acted
        ]

    def _examining(self) -> Iterator[Option]:
        """Yields the foes to examine. An opening is worth most on one that the party is about to attack."""
        if MIND not in self.round.unused:
            return
        own = max(self.attacks, key=lambda each: each.gain).offer.target if self.attacks else None
        for offer, foe in self._on_foes("examine"):
            friends = sum(distance(each.at, foe.at) <= 6 for each in self._friends_to_come())
            attackers = 0.6 * friends + (1 if foe.id == own else 0)
            plain = HERO_DAMAGE * attackers
            helped = 1.5 * plain + min(1, attackers) * 3
            if attackers:
                gain = self.worth.damage(foe, helped) - self.worth.damage(foe, plain)
                yield Option(offer, offer.likelihood * gain)

    def _commanding(self) -> Iterator[Option]:
        """Yields the orders that are carried out at once. A leftover action gives the +2 by itself."""
        if SOUL not in self.round.unused:
            return
        for offer in self.game.legal("command"):
            friend = self.worth.party[offer.target or ""]
            if offer.content == "strike":
                yield Option(
                    offer, offer.likelihood * 0.55 * blows.hit(self.worth, friend, self.worth.foes[offer.about])
                )
            elif offer.content == "step" and Habit.GROUND in self.habits:
                waiting = friend in self._friends_to_come()
                saved = self.worth.on_square(friend, friend.at) * (0.25 if waiting else 0.8)
                yield Option(offer, offer.likelihood * saved)

    def _talking(self) -> Iterator[Option]:
        if SOUL not in self.round.unused or Habit.TALKING not in self.habits:
            return
        for offer, foe in self._on_foes("negotiate"):
            if offer.variant == "taunt":
                continue
            nerve = self.worth.species(foe).conviction - 1 - foe.bloodied
            runs = max(0.03, min(0.85, (9.5 - nerve) / 6.5))
            calling = foe.telegraph is not None and foe.telegraph.shape in (Shape.CHANT, Shape.ALARM)
            hesitates = self.worth.threat(foe) + self.worth.pending(foe) if calling or foe.wavering else 0
            yield Option(offer, offer.likelihood * (runs * self.worth.removal(foe) + (1 - runs) * hesitates))

    def _ground(self) -> Iterator[Option]:
        for offer in self.game.legal("sidestep"):
            yield Option(offer, offer.likelihood * self.worth.on_square(self.hero, self.hero.at))
        for offer in self.game.legal("tip", "ignite"):
            yield Option(offer, offer.likelihood * self.worth.fire(_area(offer)))
        if self.game.view.chart.oil:
            for offer in self.game.legal("toss"):
                if offer.variant == "oil":
                    yield Option(offer, self.worth.fire(_area(offer)) - GEAR_SPENT)
        yield from self._giving_ground()

    def _beset_by(self, square: Square) -> float:
        """Returns the damage to expect on a square from the foes beside it, each of which may have others to hit."""
        others = [each.at for each in self.worth.party.values() if each.at != square]
        beside = [foe for foe in self.worth.foes.values() if distance(foe.at, square) <= 1 and not foe.telegraph]
        shares = (1 + sum(distance(foe.at, at) <= 1 for at in others) for foe in beside)
        return sum(0.55 * 3.5 * foe.hd / share for foe, share in zip(beside, shares, strict=True) if not foe.fleeing)

    def _giving_ground(self) -> Iterator[Option]:
        """Yields the changes of place with a friend, which are worth most when the one in danger is hurt."""

        def danger(hero: Hero, square: Square) -> float:
            return self.worth.hurt(hero, 1.8 * self._beset_by(square)) / 1.8 + self.worth.on_square(hero, square)

        if AGI not in self.round.unused or all(each.hp > 5 for each in self.worth.party.values()):
            return
        for offer in self.game.legal("swap"):
            hero, friend = self.hero, self.worth.party[offer.target or ""]
            before = danger(hero, hero.at) + danger(friend, friend.at)
            yield Option(offer, offer.likelihood * (before - danger(hero, friend.at) - danger(friend, hero.at)) - 0.5)

    def _maneuvers(self) -> Iterator[Option]:
        if not self.attacks or all(foe.hd < 2 and not foe.telegraph for foe in self.worth.foes.values()):
            return
        for offer, foe in self._on_foes("maneuver"):
            if offer.variant == "force" and not offer.warning:
                hazard = offer.about if Habit.GROUND in self.habits else ""
                yield Option(offer, offer.likelihood * blows.maneuver(self.worth, foe, Maneuver(offer.content), hazard))

    def _gear(self) -> Iterator[Option]:
        for offer, foe in self._on_foes("use"):
            use = self.game.content.items[offer.content].use
            if use and use.bane and offer.variant == "bane":
                yield Option(offer, offer.likelihood * blows.bane(self.worth, use.bane, foe) - GEAR_SPENT / 2)
            elif use and use.aim is Aim.FOE:
                yield Option(offer, offer.likelihood * self.worth.condition(foe, use.condition, use.turns))
        for offer in self.game.legal("oil"):
            if offer.variant == "lit":
                yield Option(offer, offer.likelihood * self.worth.fire(_area(offer)))
        for offer in self.game.legal("quaff"):
            brew = self.game.content.brews[offer.content]
            yield Option(offer, spells.worth_of(self.worth, brew, offer) * offer.likelihood - GEAR_SPENT)

    def opening(self, answer: Offer) -> float:
        """Returns the worth of using a bane or a tome before the first Round. Keeping it is worth nothing."""
        if not (foe := self.worth.foes.get(answer.target or "")):
            return 0
        kind = self.game.content.items[answer.content]
        if kind.bane:
            return answer.likelihood * blows.bane(self.worth, kind.bane, foe) - GEAR_SPENT
        caster = self.worth.party[answer.who or ""]
        gain = spells.worth_on(self.worth, self.game.content.spells[kind.spell], foe)
        return answer.likelihood * gain - spells.cost(self.worth, caster)

    def _spells(self) -> Iterator[Option]:
        for offer in self.game.legal("cast"):
            if not offer.warning:
                gain = spells.worth_of(self.worth, self.game.content.spells[offer.content], offer)
                yield Option(offer, offer.likelihood * gain - spells.cost(self.worth, self.hero))

    def _searches(self) -> Iterator[Option]:
        """Yields the searches for what is wanted from the pack. A thing that has been dug down to is drawn."""
        wanted = digging.wanted(self.worth, self.habits)
        if not wanted:
            return
        for offer in self.game.legal("search-pack", "draw"):
            if offer.item in wanted and not offer.warning:
                gain, action = wanted[offer.item]
                yield Option(offer, offer.likelihood * gain, action, digging.would_disarm(self.worth, offer.content))


def _area(offer: Offer) -> frozenset[Square]:
    return offer.area(**{name: each.default for name, each in offer.params.items()}) if offer.area else frozenset()
