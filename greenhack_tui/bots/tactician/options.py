"""The things worth doing on a hero's turn, each with what it is expected to gain."""

from collections.abc import Collection, Iterator
from functools import cached_property

from attrs import frozen

from greenhack_tui.actions.offer import Offer
from greenhack_tui.bots.habits import Habit
from greenhack_tui.bots.tactician import spells
from greenhack_tui.bots.tactician.appraisal import DOWN, FIRE_DAMAGE, HERO_DAMAGE, Appraisal
from greenhack_tui.game import Game
from greenhack_tui.model.content.gear import Aim, Bane, ItemKind
from greenhack_tui.model.content.telegraphs import Shape
from greenhack_tui.model.grid import Square, around, distance
from greenhack_tui.model.hazards import Hazard
from greenhack_tui.model.terms import Attribute, Maneuver
from greenhack_tui.views.foes import Foe
from greenhack_tui.views.things import Hero, Slot

STR, AGI, MIND, SOUL = Attribute.STRENGTH, Attribute.AGILITY, Attribute.MIND, Attribute.SOUL
_GEAR_SPENT, _SPELL_SPENT = 1.5, 5.0
"""What using one up costs later fights."""
_WORTH_DIGGING = 1.0
_OUT_OF_RANGE = 0.5
"""The share of a bane's worth that is left if its foe has yet to come near enough."""

_FIST = 1.5
_FOLLOW_UP_HITS = 0.7
_SLAIN_UNAWARE = 2
"""The most HD that one hit kills in an ambush."""


@frozen
class Option:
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

    def _kind(self, name: str) -> ItemKind:
        return self.game.content.items[name]

    def _blow(self, hero: Hero, foe: Foe, item: str = "") -> float:
        """Returns the worth of a hit with this kind of item, or else with the best melee weapon in hand."""
        kinds = [item] if item else [thing.kind for thing in hero.hands if thing.usable]
        weapons = [weapon for each in kinds if (weapon := self._kind(each).weapon) and (item or not weapon.ranged)]
        unaware = any(self.game.content.conditions[each].unaware for each in foe.conditions)
        if unaware and foe.hd <= _SLAIN_UNAWARE:
            return self.worth.removal(foe)
        times = 2 if unaware else 1
        blows = [self.worth.damage(foe, times * each.damage.mean, each.deals) for each in weapons if each.damage]
        return max(blows, default=0) or self.worth.damage(foe, _FIST)

    @cached_property
    def attacks(self) -> list[Option]:
        options = []
        for offer, foe in self._on_foes("attack", "shoot"):
            gain = offer.likelihood * self._blow(self.hero, foe, offer.content if offer.kind == "shoot" else "")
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
        """An opening is worth most on the foe that the party is about to attack."""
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
        """Only orders that are carried out at once. A leftover action gives the +2 by itself."""
        if SOUL not in self.round.unused:
            return
        for offer in self.game.legal("command"):
            friend = self.worth.party[offer.target or ""]
            if offer.content == "strike":
                yield Option(offer, offer.likelihood * 0.55 * self._blow(friend, self.worth.foes[offer.about]))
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
                    yield Option(offer, self.worth.fire(_area(offer)) - _GEAR_SPENT)
        yield from self._giving_ground()

    def _beset_by(self, square: Square) -> float:
        """Returns the damage to expect on a square from the foes beside it, each of which may have others to hit."""
        others = [each.at for each in self.worth.party.values() if each.at != square]
        beside = [foe for foe in self.worth.foes.values() if distance(foe.at, square) <= 1 and not foe.telegraph]
        shares = (1 + sum(distance(foe.at, at) <= 1 for at in others) for foe in beside)
        return sum(0.55 * 3.5 * foe.hd / share for foe, share in zip(beside, shares, strict=True) if not foe.fleeing)

    def _giving_ground(self) -> Iterator[Option]:
        """A hurt hero changes places with a sounder friend, or a sound one takes the place of a hurt friend."""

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
                yield Option(offer, offer.likelihood * self.maneuver(foe, Maneuver(offer.content), offer.about))

    def maneuver(self, foe: Foe, maneuver: Maneuver, hazard: str) -> float:
        """Returns the worth of a maneuver that lands."""
        worth, parts = self.worth, []
        if Habit.GROUND not in self.habits:
            hazard = ""
        if hazard in (Hazard.PIT, Hazard.DEEP) and not worth.species(foe).flies:
            return worth.removal(foe)
        if hazard == Hazard.WATER:
            parts.append(worth.condition(foe, "floundering", 1))
        elif hazard in (Hazard.WALL, Hazard.FRIEND):
            parts += [worth.damage(foe, 3.5 if hazard == Hazard.WALL else 6), worth.condition(foe, "prone", 1)]
        elif hazard:
            parts.append(worth.damage(foe, 1.5 * FIRE_DAMAGE, "fire"))
        if maneuver is Maneuver.TRIP:
            parts += [worth.condition(foe, "prone", 1), worth.threat(foe) if not foe.telegraph else 0]
        elif maneuver is Maneuver.BLIND:
            parts.append(worth.condition(foe, "blinded", 2))
        elif maneuver is Maneuver.DISARM:
            parts.append(worth.threat(foe) * worth.rounds * _best_attacks_share(worth, foe))
        elif maneuver is Maneuver.SHOVE:
            parts.append(worth.pending(foe))
        if foe.telegraph and maneuver is not Maneuver.DISARM:
            parts.append(worth.damage(foe, foe.telegraph.damage))
        beside = (each for each in worth.party.values() if each.id != self.hero.id and distance(each.at, foe.at) <= 1)
        parts += [_FOLLOW_UP_HITS * self._blow(each, foe) for each in beside if not each.trade]
        return worth.together(foe, parts)

    def _bane(self, bane: Bane, target: Foe) -> float:
        """Returns the worth of a bane that lands."""
        worth = self.worth
        caught = [
            foe
            for foe in worth.foes.values()
            if distance(foe.at, target.at) <= bane.radius and bane.tag in worth.species(foe).banes
        ]
        gain = 0 if target in caught else worth.pending(target)
        for foe in caught:
            parts = [worth.damage(foe, bane.damage.mean, bane.tag)] if bane.damage else []
            if bane.condition:
                parts.append(worth.condition(foe, bane.condition, bane.turns))
            if bane.needs_flame:
                parts += [worth.condition(foe, "stunned", 1), worth.condition(foe, "ablaze", 2)]
            gain += worth.together(foe, parts)
        return gain

    def _gear(self) -> Iterator[Option]:
        for offer, foe in self._on_foes("use"):
            use = self._kind(offer.content).use
            if use and use.bane and offer.variant == "bane":
                yield Option(offer, offer.likelihood * self._bane(use.bane, foe) - _GEAR_SPENT / 2)
            elif use and use.aim is Aim.FOE:
                yield Option(offer, offer.likelihood * self.worth.condition(foe, use.condition, use.turns))
        for offer in self.game.legal("oil"):
            if offer.variant == "lit":
                yield Option(offer, offer.likelihood * self.worth.fire(_area(offer)))
        for offer in self.game.legal("quaff"):
            brew = self.game.content.brews[offer.content]
            yield Option(offer, spells.worth_of(self.worth, brew, offer) * offer.likelihood - _GEAR_SPENT)

    def opening(self, answer: Offer) -> float:
        """Returns the worth of using a bane or a tome before the first Round. Keeping it is worth nothing."""
        if not (foe := self.worth.foes.get(answer.target or "")):
            return 0
        kind = self._kind(answer.content)
        if kind.bane:
            return answer.likelihood * self._bane(kind.bane, foe) - _GEAR_SPENT
        caster = self.worth.party[answer.who or ""]
        gain = spells.worth_on(self.worth, self.game.content.spells[kind.spell], foe)
        return answer.likelihood * gain - self._casting_costs(caster)

    def _casting_costs(self, caster: Hero) -> float:
        return self.worth.hurt(caster, 2) + _SPELL_SPENT - self.worth.mantle(caster) + (DOWN if caster.hp <= 3 else 0)

    def _spells(self) -> Iterator[Option]:
        for offer in self.game.legal("cast"):
            if not offer.warning:
                gain = spells.worth_of(self.worth, self.game.content.spells[offer.content], offer)
                yield Option(offer, offer.likelihood * gain - self._casting_costs(self.hero))

    def _searches(self) -> Iterator[Option]:
        """Digs for whatever would be worth using at once. A thing that has been dug down to is drawn."""
        wanted = {}
        for slot in self.game.view.stowed(self.hero.id):
            if slot.thing.usable and (found := self._worth_finding(slot)) and found[0] > _WORTH_DIGGING:
                wanted[slot.thing.id] = found
        if not wanted:
            return
        for offer in self.game.legal("search-pack", "draw"):
            if offer.item in wanted and not offer.warning:
                gain, action = wanted[offer.item]
                yield Option(offer, offer.likelihood * gain, action, self._would_disarm(offer.content))

    def _would_disarm(self, kind: str) -> bool:
        kept = sum(thing.size for thing in self.hero.hands if thing.burning or self._kind(thing.kind).weapon)
        return kept + self._kind(kind).size > 2

    def _worth_finding(self, slot: Slot) -> tuple[float, Attribute] | None:
        """Returns what using a thing from the pack would gain, and the action that it would take."""
        kind = self._kind(slot.thing.kind)
        if kind.spell and Habit.SPELLS in self.habits and not slot.thing.spent:
            odds = self._casting_odds()
            return odds * spells.best_worth(self.worth, self.game.content.spells[kind.spell]) - self._casting_costs(
                self.hero
            ), MIND
        if Habit.GEAR not in self.habits:
            return None
        if kind.brew:
            return 0.8 * spells.best_worth(self.worth, self.game.content.brews[kind.brew]) - _GEAR_SPENT, MIND
        if not (bane := kind.bane) or (bane.needs_flame and not self._has_a_flame()):
            return None
        near = [self.worth.foes[each] for each in slot.answers if each in self.game.view.in_line]
        gains = [
            self._bane(bane, foe) * (1 if distance(foe.at, self.hero.at) <= bane.range else _OUT_OF_RANGE)
            for foe in near
        ]
        return 0.75 * max(gains, default=0) - _GEAR_SPENT, bane.action

    def _casting_odds(self) -> float:
        foes, mind = self.worth.foes.values(), self.game.view.sheet(self.hero.id).attributes[MIND]
        crowded = any(distance(foe.at, self.hero.at) <= 1 for foe in foes)
        off_guard = any(foe.telegraph or "opening" in foe.conditions for foe in foes)
        plain = min(0.95, 0.45 + 0.05 * mind + (0.2 if off_guard else 0))
        if crowded == off_guard:
            return plain
        return plain**2 if crowded else 1 - (1 - plain) ** 2

    def _has_a_flame(self) -> bool:
        near = {self.hero.at, *around(self.hero.at)}
        return any(thing.burning for each in self.worth.party.values() if each.at in near for thing in each.hands)


def _area(offer: Offer) -> frozenset[Square]:
    return offer.area(**{name: each.default for name, each in offer.params.items()}) if offer.area else frozenset()


def _best_attacks_share(worth: Appraisal, foe: Foe) -> float:
    """Returns the share of a foe's damage that it would lose with its hardest attack."""
    means = [each.damage.mean for each in worth.species(foe).attacks if each.damage]
    if not means:
        return 0
    share = (max(means) - (_FIST if len(means) == 1 else 0)) / sum(means)
    return share * (0.6 if worth.species(foe).telegraphs else 1)
