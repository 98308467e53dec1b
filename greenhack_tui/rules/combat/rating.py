"""Rates a fight by the share of the party's present HP that plain blows would cost."""

from collections.abc import Iterable

from greenhack_tui.model.content.bestiary import MonsterKind
from greenhack_tui.model.creatures import Monster
from greenhack_tui.model.dice import D6
from greenhack_tui.table.table import Table

ROUTINE, DANGEROUS, VERY_DANGEROUS = 0.25, 0.5, 0.85
"""The greatest share that each rating covers."""
_FOES_HIT = 0.55
_HERO_DAMAGE, _HIRELING_DAMAGE = 4.0, 1.5
"""A Round, against AC 10."""
_LOST_A_POINT_OF_AC = 0.08
_FIRST_STRIKE = 0.3
"""The Rounds of blows that a foe gets in however soon it falls."""


def _damage_a_round(species: MonsterKind) -> float:
    """A foe's mean damage. One that hits for less than a d6 a Hit Die has a trick that makes up the rest."""
    listed = sum(attack.damage.mean for attack in species.attacks if attack.damage)
    return _FOES_HIT * max(listed, species.hd * D6.mean)


def _share(table: Table, foes: Iterable[tuple[MonsterKind, float]]) -> float:
    """The share of HP lost to foes, each with the fraction of its HP that is left, if they are felled one by one."""
    party = table.standing
    if not party:
        return float("inf")
    damage = sum(_HIRELING_DAMAGE if each.hire else _HERO_DAMAGE + (each.level - 1) / 2 for each in party)
    rounds, lost = _FIRST_STRIKE, 0.0
    for species, health in sorted(foes, key=lambda foe: foe[1]):
        landing = max(0.3, 1 - _LOST_A_POINT_OF_AC * (species.stat(species.ac) - 10))
        rounds += species.hd * D6.mean * health / (damage * landing)
        lost += rounds * _damage_a_round(species)
    # A hero can be up with no HP.
    return lost / max(1, sum(each.hp for each in party))


def hp_at_stake(table: Table, foes: Iterable[Monster]) -> float:
    return _share(table, [(table.species(foe.id), foe.hp / foe.max_hp) for foe in foes])


def was_routine(table: Table) -> bool:
    """Whether all who have been in this fight, unhurt, would be a routine fight for the party as it is."""
    return _share(table, [(table.species(who), 1.0) for who in table.fight.foes]) <= ROUTINE
