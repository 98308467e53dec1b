"""`fodder`: small foes have a fixed pool of HP, and great ones take less from each kind of damage."""

from collections.abc import Callable

from greenhack_tui.events.companion import MadeFodder
from greenhack_tui.model.content.bestiary import MonsterKind, Nature
from greenhack_tui.model.steps import Blow
from greenhack_tui.model.terms import CreatureId
from greenhack_tui.rules import remarks
from greenhack_tui.rules.combat import arms, turns
from greenhack_tui.table.table import Table

RULE, HP_A_DIE, FORMIDABLE_FROM = "fodder", 3, 3
_KINDS = ("blade", "point", "blunt")
_BY_ARMOR = ((1, 1, 1), (2, 1, 1), (3, 1, 2), (5, 2, 3))
_BY_NATURE = {Nature.BEAST: (1, 0, 2), Nature.HORROR: (1, 2, 0)}
"""Hide turns a club, and what has no vitals a point."""


def is_formidable(table: Table, who: CreatureId) -> bool:
    """Whether a monster is one of 3 HD or more, or the chief of a stronghold."""
    band = table.level.bands[table.monster(who).band]
    return table.hit_dice(who) >= FORMIDABLE_FROM or (band.stronghold and table.level.members(band.id)[0].id == who)


def reduction(species: MonsterKind) -> dict[str, int]:
    amounts = _BY_ARMOR[species.armor] if species.armor else _BY_NATURE.get(species.nature, _BY_ARMOR[0])
    return dict(zip(_KINDS, amounts, strict=True))


@turns.begin_round.under(RULE)
def _begin_round(otherwise: Callable[..., None], table: Table) -> None:
    for foe in table.foes:
        pool = HP_A_DIE * table.hit_dice(foe.id)
        if foe.hp == foe.max_hp != pool and not is_formidable(table, foe.id) and not foe.maker:
            table.emit(MadeFodder(foe.id, pool), seen=False)
    otherwise(table)


@arms.protection.under(RULE)
def _protection(otherwise: Callable[..., int], table: Table, blow: Blow, victim: CreatureId) -> int:
    if table.is_character(victim) or not is_formidable(table, victim):
        return otherwise(table, blow, victim)
    species, weapon = table.species(victim), arms.weapon_of(table, blow)
    pierced = species.armor - weapon.armor_counts[species.armor]
    return max(0, reduction(species).get(weapon.deals, 0) - pierced)


@arms.armor_class.under(RULE)
def _armor_class(otherwise: Callable[..., int], table: Table, blow: Blow) -> int:
    """The target's AC, less any armor that reduces damage, so that it is not counted twice."""
    counted = arms.weapon_of(table, blow).armor_counts[table.species(blow.target).armor]
    return otherwise(table, blow) - (counted if is_formidable(table, blow.target) else 0)


@remarks.on.under(RULE)
def _remarks(otherwise: Callable[..., list[str]], table: Table, who: CreatureId) -> list[str]:
    if table.is_character(who):
        return otherwise(table, who)
    told = ", ".join(f"{kind} {amount}" for kind, amount in reduction(table.species(who)).items())
    pool = HP_A_DIE * table.hit_dice(who)
    # One that was hurt before the fight, or made during it, keeps the HP that it had.
    fodder = f"fodder, {pool} HP" if table.monster(who).max_hp == pool else "fodder"
    return [*otherwise(table, who), f"formidable, and stops {told}" if is_formidable(table, who) else fodder]
