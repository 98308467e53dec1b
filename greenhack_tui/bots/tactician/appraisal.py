"""What each outcome of a fight is worth to the party, in HP saved. It is estimated from the view and the rules."""

from collections.abc import Collection, Iterable
from functools import cached_property

from greenhack_tui.game import Game
from greenhack_tui.model.content.bestiary import MonsterKind
from greenhack_tui.model.content.hooks import ConditionKind, Reaches
from greenhack_tui.model.content.telegraphs import Shape
from greenhack_tui.model.creatures import Standing
from greenhack_tui.model.grid import Square, distance
from greenhack_tui.views.foes import Foe
from greenhack_tui.views.things import Hero

HP_A_HIT_DIE = 3.5
HERO_DAMAGE = 3.5
"""What one hero deals in a Round."""
DOWN = 12.0
"""What a hero's going down costs, beyond the HP."""
FIRE_DAMAGE = 3.5
GEAR_SPENT, SPELL_SPENT = 1.5, 5.0
"""What using one up costs later fights."""
_HITS = 0.55
"""The share of a foe's damage that gets past a dodge and armor."""
_AFTER_A_SAVE = 0.8
_UNSEEN_HARM = 7.0
"""What a telegraph's condition, summons or alarm is reckoned to cost."""
_BREAKS_TELEGRAPHS = ("prone",)


class Appraisal:
    """It holds for one view of a fight."""

    def __init__(self, game: Game) -> None:
        self.view, self.content = game.view, game.content
        self.foes = {foe.id: foe for foe in self.view.foes}
        self.party = {each.id: each for each in self.view.party if each.standing is Standing.UP}
        self.actor = self.view.mover
        fighting = [foe for foe in self.view.foes if not foe.fleeing]
        self._damage_a_round = HERO_DAMAGE * max(1, sum(not each.trade for each in self.party.values()))
        self._all_threat = sum(map(self.threat, fighting))
        self.rounds = 0.7 + 0.6 * sum(map(self.hp, fighting)) / self._damage_a_round
        """How many more turns the average foe will get."""

    def species(self, foe: Foe) -> MonsterKind:
        return self.content.monsters[foe.kind]

    def hp(self, foe: Foe) -> float:
        share = 0.32 if foe.bloodied else 0.72 if foe.hurt else 1
        return max(1.5, HP_A_HIT_DIE * foe.hd * share)

    def threat(self, foe: Foe) -> float:
        """Returns what one of its turns costs the party."""
        return 0 if foe.fleeing else _HITS * HP_A_HIT_DIE * foe.hd * self._frailty

    @cached_property
    def _frailty(self) -> float:
        """How much more than its HP a point of damage costs this party, since it brings someone nearer to falling."""
        return 1 + DOWN / 2 / max(4, sum(each.hp for each in self.party.values()) / max(1, len(self.party)))

    def hurt(self, hero: Hero, damage: float) -> float:
        """Returns the cost of so much damage, on average, to one of the party."""
        reaches_zero = min(1, max(0, 0.5 + (damage - hero.hp) / max(2, 1.2 * damage)))
        cost = min(damage, hero.hp + 3) * 1.3 + DOWN * 0.7 * reaches_zero
        return cost / 2 if hero.trade else cost

    def on_square(self, hero: Hero, square: Square) -> float:
        """Returns what the marks and the fire on a square would cost a hero who stayed on it."""
        cost = self.hurt(hero, FIRE_DAMAGE) if square in self.view.chart.fire else 0
        for foe in self.foes.values():
            marked = foe.telegraph
            if marked and not marked.aimed and marked.shape not in (Shape.CHANT, Shape.ALARM):
                if square in marked.squares:
                    cost += self._landing(foe, hero)
        return cost

    def _landing(self, foe: Foe, hero: Hero) -> float:
        assert foe.telegraph
        return self.hurt(hero, _AFTER_A_SAVE * foe.telegraph.damage) if foe.telegraph.damage else _UNSEEN_HARM

    def pending(self, foe: Foe) -> float:
        """Returns what stopping its telegraph would save. Friends who have yet to act may still step off the marks."""
        if not (marked := foe.telegraph):
            return 0
        if marked.shape is Shape.ALARM:
            return 2 * _UNSEEN_HARM
        if marked.shape is Shape.CHANT:
            return max(_UNSEEN_HARM, sum(self._landing(foe, each) for each in self.party.values()) * 0.8)
        caught = [each for each in self.party.values() if each.at in marked.squares]
        return sum(self._landing(foe, each) * (1 if marked.aimed or each.trade else 0.6) for each in caught)

    def removal(self, foe: Foe) -> float:
        """Returns the worth of putting it out of the fight now."""
        if foe.fleeing:
            return 0.3
        others = self._all_threat - self.threat(foe)
        return self.threat(foe) * self.rounds + 0.5 * others * self.hp(foe) / self._damage_a_round + self.pending(foe)

    def damage(self, foe: Foe, amount: float, deals: str = "") -> float:
        """Returns the worth of dealing it so much, on average. A blow that may kill is worth more than its share."""
        species, hp = self.species(foe), self.hp(foe)
        if deals in species.shrugs:
            amount = 1
        elif deals in species.suffers:
            amount *= 2
        elif deals in species.resists:
            amount /= 2
        kills = min(1, max(0, 0.5 + (amount - hp) / max(2, 1.2 * amount + 0.4 * hp)))
        share = min(1, amount / hp)
        chanting = foe.telegraph is not None and foe.telegraph.shape is Shape.CHANT
        lasting = self.removal(foe) - self.pending(foe)
        return lasting * (0.7 * share + 0.3 * kills) + self.pending(foe) * (1 if chanting else kills)

    def condition(self, foe: Foe, name: str, turns: float | None) -> float:
        """Returns the worth of laying a condition on it."""
        if name in foe.conditions:
            return 0
        kind, lasts = self.content.conditions[name], min(turns or 2, self.rounds)
        worth = lasts * (self.threat(foe) * _hindrance(kind) + _exposure(kind) * self.damage(foe, HERO_DAMAGE))
        if kind.harm:
            worth += self.damage(foe, kind.harm.mean * lasts, kind.deals)
        if kind.helpless or kind.blind or kind.held or name in _BREAKS_TELEGRAPHS:
            worth += self.pending(foe)
        return min(worth, self.removal(foe))

    def together(self, foe: Foe, worths: Iterable[float]) -> float:
        """Adds up several things done to one foe, which cannot come to more than its removal."""
        whole, left = self.removal(foe), 1.0
        for worth in worths:
            left *= 1 - min(1, worth / whole)
        return whole * (1 - left)

    def mantle(self, caster: Hero) -> float:
        """Returns the worth of the shelter that a spell gives those near its caster, with the odds of casting it."""
        near = sum(distance(each.at, caster.at) <= 2 for each in self.party.values())
        return 0.3 * self._all_threat * near / len(self.party)

    def fire(self, squares: Collection[Square]) -> float:
        """Returns the worth of setting these squares alight."""
        gain = sum(self.damage(foe, 1.6 * FIRE_DAMAGE, "fire") for foe in self.foes.values() if foe.at in squares)
        return gain - sum(self.hurt(each, 1.6 * FIRE_DAMAGE) for each in self.party.values() if each.at in squares)


def _hindrance(kind: ConditionKind) -> float:
    """Returns the share of a foe's turn that a condition takes away."""
    if kind.helpless:
        return 1
    share = 0.5 if kind.blind else 0.2 if kind.held else 0
    for each in kind.modifiers:
        if each.reaches is Reaches.OPPONENT and "dodge" in each.rolls:
            share += (1 - share) * (0.45 * each.edge + 0.09 * each.bonus)
    return share


def _exposure(kind: ConditionKind) -> float:
    """Returns how many heroes' Rounds of damage a condition adds, by making its bearer easier to hit."""
    helps = (
        each for each in kind.modifiers if each.reaches is Reaches.OPPONENT and {"attack", "melee"} & {*each.rolls}
    )
    return sum(0.7 * each.edge + 0.15 * each.bonus for each in helps)
