"""The exact chance that a run of blows puts a creature out of the fight."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import lru_cache
from typing import TypeVar

from greenhack_tui.model.content.telegraphs import Telegraph
from greenhack_tui.model.dice import Dice
from greenhack_tui.model.steps import Blow, Hit
from greenhack_tui.model.terms import CreatureId
from greenhack_tui.model.values import Value
from greenhack_tui.rules.combat import arms, telegraphs
from greenhack_tui.rules.harm import after_armor, deaths_door, for_its_kind
from greenhack_tui.table.checks import CRIT_FAIL, Check
from greenhack_tui.table.entry_points import entry_point
from greenhack_tui.table.hooks import cached_odds
from greenhack_tui.table.table import Table

_Health = TypeVar("_Health")


class Threat(Value):
    dice: Dice
    protection: int
    hits: float
    """With the chance that it is doubled."""
    doubled: float
    halved: float = 0.0
    """The chance, besides `hits`, of half the damage."""

    @property
    def misses(self) -> float:
        return 1 - self.hits - self.halved

    def damages(self) -> Iterator[tuple[int, float]]:
        """Yields each damage that it may do before armor, with its chance."""
        for rolled, odds in self.dice.odds.items():
            yield rolled, odds * (self.hits - self.doubled)
            yield rolled * 2, odds * self.doubled
            if self.halved:
                yield -(-rolled // 2), odds * self.halved


def telegraph_threat(table: Table, who: CreatureId, telegraph: Telegraph) -> Threat | None:
    """Returns what a telegraph would do to a character whom it caught, or None if it does no damage."""
    if not telegraph.damage:
        return None
    saves = telegraphs.saving(table, who, telegraph).chance
    return Threat(telegraph.damage, 0, 1 - saves, 0.0, saves)


def down_chance(table: Table, who: CreatureId, blows: Sequence[Blow | Threat], rounds: int = 1) -> float:
    """The chance that a character is down after all these blows, each dodged, armored and faced at Death's Door in
    turn.
    """
    if not blows:
        return 0.0
    threats = (blow if isinstance(blow, Threat) else threat_of(table, blow) for blow in blows)
    return chance_to_fall(table, who, tuple(filter(None, threats)) * rounds)


@entry_point
def chance_to_fall(table: Table, who: CreatureId, threats: tuple[Threat, ...]) -> float:
    return _down_chance(table.character(who).hp, threats, door(table, who))


@cached_odds
def threat_of(table: Table, blow: Blow) -> Threat | None:
    """Returns what a foe's blow may do to its target, or None if it does no damage."""
    if not (dice := arms.damage_dice(table, blow)):
        return None
    dodge, aimed = arms.dodge_save(table, blow), arms.finding_chance(table, blow)
    fumbled = 1 - dodge.chance_of(CRIT_FAIL + 1)
    return Threat(dice, arms.protection(table, blow, blow.target), aimed * (1 - dodge.chance), aimed * fumbled)


def is_mortal(table: Table, blow: Blow) -> bool:
    """Whether a hit would be mortal.

    On the unaware, a hit kills a monster of up to one HD more than its maker, and brings a hero to Death's Door.
    """
    return blow.unawares and table.hit_dice(blow.target) <= table.hit_dice(blow.who) + 1


def drop_chance(table: Table, hit: Hit) -> float:
    """The chance that the damage of a blow that has already landed puts its target down."""
    blow = hit.blow
    if not (dice := arms.damage_dice(table, blow)):
        return 0.0
    hp = table.creature(blow.target).hp
    if not table.is_character(blow.target):
        odds, deals = (dice.doubled() if hit.critical else dice).odds, arms.weapon_of(table, blow).deals
        return sum(
            chance
            for rolled, chance in odds.items()
            if after_armor(for_its_kind(table, blow.target, rolled, deals), arms.protection(table, blow, blow.target))
            >= hp
        )
    threat = Threat(dice, arms.protection(table, blow, blow.target), 1.0, float(hit.critical))
    return chance_to_fall(table, blow.target, (threat,))


@cached_odds
def door(table: Table, who: CreatureId) -> tuple[int, int]:
    check = deaths_door(table, who, 0)
    return check.target - check.bonus, check.edge


@lru_cache(maxsize=4096)
def _outcomes(hp: int, threat: Threat, door: tuple[int, int]) -> tuple[tuple[int, float], ...]:
    """The HP that one blow may leave them standing at, each with its chance."""
    dc, edge = door
    after: dict[int, float] = defaultdict(float, {hp: threat.misses})
    for damage, chance in threat.damages():
        taken = after_armor(damage, threat.protection)
        clings = 1 if taken < hp else Check("", "", 0, dc + taken - hp, edge).chance
        after[max(1, hp - taken)] += chance * clings
    return tuple(after.items())


@lru_cache(maxsize=1024)
def _down_chance(hp: int, threats: tuple[Threat, ...], door: tuple[int, int]) -> float:
    return chance_after(hp, threats, lambda before, threat: _outcomes(before, threat, door))


def chance_after(
    start: _Health, threats: Iterable[Threat], outcomes: Callable[[_Health, Threat], Iterable[tuple[_Health, float]]]
) -> float:
    """The chance of being down. `outcomes` are what one blow may leave them standing with, each with its chance."""
    standing = {start: 1.0}
    for threat in threats:
        after: dict[_Health, float] = defaultdict(float)
        for before, chance in standing.items():
            for left, odds in outcomes(before, threat):
                after[left] += chance * odds
        standing = after
    return max(0.0, round(1 - sum(standing.values()), 6))
