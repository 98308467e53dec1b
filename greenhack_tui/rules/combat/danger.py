"""The exact chance that a run of blows puts a creature out of the fight."""

from collections import defaultdict
from collections.abc import Sequence
from functools import lru_cache

from attrs import frozen

from greenhack_tui.model.dice import Dice
from greenhack_tui.model.steps import Blow, Hit
from greenhack_tui.model.terms import CreatureId
from greenhack_tui.rules.combat import arms
from greenhack_tui.rules.harm import after_armor, deaths_door
from greenhack_tui.table.checks import CRIT_FAIL, Check
from greenhack_tui.table.table import Table


@frozen
class _Threat:
    dice: Dice
    protection: int
    hits: float
    """With the chance that it is doubled."""
    doubled: float


def down_chance(table: Table, who: CreatureId, blows: Sequence[Blow]) -> float:
    """That a character is down after all these blows, each dodged, armored and faced at Death's Door in turn."""
    threats = []
    for blow in blows:
        if dice := arms.damage_dice(table, blow):
            dodge, hits = arms.dodge_save(table, blow), arms.hit_chance(table, blow)
            fumbled = (1 - dodge.chance_of(CRIT_FAIL + 1)) * hits / (1 - dodge.chance)
            threats.append(_Threat(dice, arms.protection(table, blow, who), hits, fumbled))
    return _down_chance(table.character(who).hp, tuple(threats), _door(table, who))


def drop_chance(table: Table, hit: Hit) -> float:
    """That the damage of a blow that has already landed puts its target down."""
    blow = hit.blow
    if not (dice := arms.damage_dice(table, blow)):
        return 0.0
    hp = table.creature(blow.target).hp
    if not table.is_character(blow.target):
        return (dice.doubled() if hit.critical else dice).at_least(hp)
    threat = _Threat(dice, arms.protection(table, blow, blow.target), 1.0, float(hit.critical))
    return _down_chance(hp, (threat,), _door(table, blow.target))


def _door(table: Table, who: CreatureId) -> tuple[int, int]:
    check = deaths_door(table, who, 0)
    return check.target - check.bonus, check.edge


@lru_cache(maxsize=1024)
def _down_chance(hp: int, threats: tuple[_Threat, ...], door: tuple[int, int]) -> float:
    dc, edge = door
    standing = {hp: 1.0}
    for threat in threats:
        after: dict[int, float] = defaultdict(float)
        for left, chance in standing.items():
            after[left] += chance * (1 - threat.hits)
            for times, weight in ((1, threat.hits - threat.doubled), (2, threat.doubled)):
                for rolled, odds in threat.dice.odds.items():
                    taken = after_armor(rolled * times, threat.protection)
                    clings = 1 if taken < left else Check("", "", 0, dc + taken - left, edge).chance
                    after[max(1, left - taken)] += chance * weight * odds * clings
        standing = after
    return max(0.0, round(1 - sum(standing.values()), 6))
