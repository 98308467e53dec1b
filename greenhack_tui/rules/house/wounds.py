"""`wounds`: characters take Stun and Wounds in place of losing HP, which only mirror them."""

from collections import defaultdict
from collections.abc import Callable
from functools import lru_cache
from itertools import product

from greenhack_tui.events.companion import Injured
from greenhack_tui.events.harm import Hurt
from greenhack_tui.events.magic import SpentForTheDay
from greenhack_tui.model.content.hooks import Modifier
from greenhack_tui.model.creatures import Character
from greenhack_tui.model.dice import D6, Dice
from greenhack_tui.model.terms import Attribute, CreatureId
from greenhack_tui.rules import harm, remarks
from greenhack_tui.rules.combat import danger
from greenhack_tui.rules.combat.danger import Threat
from greenhack_tui.rules.conditions import afflict, break_fragile
from greenhack_tui.rules.inventory import gear
from greenhack_tui.table import hooks
from greenhack_tui.table.checks import DEFAULT_DC, Check, attempt, best, test
from greenhack_tui.table.hooks import Influence
from greenhack_tui.table.table import Table

RULE, DAZED, HEROIC = "wounds", "dazed", "heroic-healing"
SCALE, A_DIE = 3, 2
"""What a point of damage counts for against Stamina; and what a lost die is worth on a d20."""
Injury = tuple[int, int]
"""Wounds, and Stun."""


def stamina(character: Character) -> int:
    """A character's Stamina, in dice. As many Wounds bring Death's Door."""
    strength = character.attributes[Attribute.STRENGTH]
    return max(2, 2 + character.max_hp // 5 + (strength >= 2) - (strength <= -2))


def soak_dice(dice: int, armor: int, injury: Injury) -> int:
    return max(0, dice + armor - sum(injury))


def after_blow(injury: Injury, damage: int, soaked: int) -> Injury:
    """The injury after a blow.

    Less than was soaked is a Stun. Otherwise the Wounds rise to how many times over it is, and by one at least.
    """
    wounds, stun = injury
    return (wounds, stun + 1) if damage < soaked else (max(wounds + 1, damage // soaked if soaked else 0), stun)


def _overflowed(injury: Injury, dice: int) -> Injury:
    """The injury with any Stun past the Stamina that is left made a Wound."""
    wounds, stun = injury
    return (wounds + 1, stun - 1) if stun > dice - wounds > 0 else injury


def treatment_dc(injury: Injury) -> int:
    """Returns the DC to treat an injury: an ordinary Test's, and 2 and a half more for each Wound."""
    return DEFAULT_DC + (5 * injury[0] + 1) // 2


def mirrored(character: Character, injury: Injury) -> int:
    """The injury as HP. One Wound from Death's Door is 1, which is what clinging on and coming round leave."""
    dice, (wounds, stun) = stamina(character), injury
    if wounds >= dice - 1:
        return int(wounds < dice)
    return max(1, character.max_hp * (2 * (dice - wounds) - stun) // (2 * dice))


def _set(table: Table, who: CreatureId, injury: Injury, why: str) -> None:
    character = table.character(who)
    dice = stamina(character)
    wounds = min(injury[0], dice - 1)
    table.emit(Injured(who, wounds, injury[1], mirrored(character, injury), why))


def _injury(character: Character) -> Injury:
    """A character's Wounds and Stun. A broken Boast can take away Stamina that Wounds had filled."""
    return min(character.wounds, stamina(character) - 1), character.stun


@harm.suffer.under(RULE)
def _suffer(
    otherwise: Callable[..., None],
    table: Table,
    who: CreatureId,
    damage: int,
    protection: int,
    cause: str,
    why: str,
    mortal: bool,
) -> None:
    character = table.character(who)
    dice, before = stamina(character), _injury(character)
    pool = soak_dice(dice, protection, before)
    soaked = table.roll(Dice(pool, 6), "stamina", who) if pool else 0
    wounds, stun = _overflowed(after_blow(before, damage * SCALE, soaked), dice)
    if mortal:
        wounds = max(wounds, dice)
    _set(table, who, (wounds, stun), "wounded" if wounds > before[0] else "stunned")
    table.emit(Hurt(who, 0, 0, "soaked"), seen=False)
    break_fragile(table, who)
    if wounds == before[0]:
        afflict(table, who, DAZED, 1)
    else:
        gear.jar(table, who)
    if wounds >= dice:
        harm.face_deaths_door(table, who, wounds - dice, cause)


@harm.drain.under(RULE)
def _drain(otherwise: Callable[..., None], table: Table, who: CreatureId, hp: int) -> None:
    if not table.is_character(who):
        return otherwise(table, who, hp)
    wounds, stun = _injury(table.character(who))
    return _set(table, who, (wounds, stun + 1), "stunned")


def treating(table: Table, who: CreatureId, hp: int) -> Check:
    also = [Influence("healing", Modifier((), bonus=hp))]
    character = table.character(who)
    dc = treatment_dc(_injury(character))
    healers = table.standing or [character]
    return best(test(table, each.id, Attribute.MIND, dc, "treat", tags=["revive"], also=also) for each in healers)


def _treat(table: Table, who: CreatureId, hp: int) -> None:
    """Rolls a treatment. Each success turns a Wound into a Stun, or ends a Stun."""
    wounds, stun = _injury(table.character(who))
    rolled = attempt(table, treating(table, who, hp))
    successes = 1 + max(0, rolled.total - (rolled.target or 0)) // 5 if rolled.success else 0
    for _ in range(successes):
        wounds, stun = (wounds - 1, stun + 1) if wounds else (0, max(0, stun - 1))
    _set(table, who, (wounds, stun), "treated" if rolled.success else "untreated")


@harm.heal.under(RULE)
def _heal(otherwise: Callable[..., None], table: Table, who: CreatureId, hp: int) -> None:
    if table.is_character(who) and any(_injury(table.character(who))):
        _treat(table, who, hp)
    else:
        otherwise(table, who, hp)


@harm.heal_fully.under(RULE)
def _sleep(otherwise: Callable[..., None], table: Table, who: CreatureId) -> None:
    """A night gives one treatment of Wounds, and then ends all Stun."""
    wounds, stun = _injury(table.character(who))
    otherwise(table, who)
    if wounds:
        _treat(table, who, D6.sides)
    if wounds or stun:
        left = _injury(character := table.character(who))[0]
        table.emit(Injured(who, left, 0, mirrored(character, (left, 0)), ""), seen=False)


def heroic_healing(table: Table, hero: Character) -> Check | None:
    """The check to shake off Stun: once a day, for one who has Stun."""
    able = hero.stun and hero.up and HEROIC not in hero.spent
    return test(table, hero.id, Attribute.SOUL, DEFAULT_DC, HEROIC) if able else None


def shrug_off(table: Table, check: Check) -> None:
    table.emit(SpentForTheDay(check.who, HEROIC), seen=False)
    hero, success = table.character(check.who), attempt(table, check).success
    _set(table, hero.id, (_injury(hero)[0], hero.stun - bool(success)), "treated" if success else "untreated")


@hooks.bodily.under(RULE)
def _bodily(otherwise: Callable[..., list[Influence]], table: Table, character: Character) -> list[Influence]:
    """Adds the penalty for Wounds. Death's Door stays as printed, and no one is too hurt to be treated."""
    penalty = A_DIE * character.wounds
    hurts = [
        Influence("wounds", Modifier(("d20",), bonus=-penalty)),
        Influence("wounds", Modifier(("deaths-door", "treat"), bonus=penalty)),
    ]
    found = otherwise(table, character)
    return [*found, *hurts] if penalty else found


@lru_cache(maxsize=4096)
def _outcomes(injury: Injury, dice: int, threat: Threat, door: tuple[int, int]) -> tuple[tuple[Injury, float], ...]:
    """What one blow may leave them standing with."""
    pool = soak_dice(dice, threat.protection, injury)
    after: dict[Injury, float] = defaultdict(float, {injury: threat.misses})
    for (damage, chance), (soaked, soak_odds) in product(
        threat.damages(), (Dice(pool, 6).odds if pool else {0: 1.0}).items()
    ):
        wounds, stun = _overflowed(after_blow(injury, damage * SCALE, soaked), dice) if damage > 0 else injury
        clings = Check("", "", 0, door[0] + wounds - dice, door[1]).chance if wounds >= dice else 1
        after[min(wounds, dice - 1), stun] += chance * soak_odds * clings
    return tuple(after.items())


@danger.chance_to_fall.under(RULE)
def _chance_to_fall(
    otherwise: Callable[..., float], table: Table, who: CreatureId, threats: tuple[Threat, ...]
) -> float:
    """The chance of going down, with the dodges as they are now, though each Wound will make the next harder."""
    character, door = table.character(who), danger.door(table, who)
    dice = stamina(character)
    return danger.chance_after(_injury(character), threats, lambda before, blow: _outcomes(before, dice, blow, door))


@remarks.health.under(RULE)
def _health(otherwise: Callable[..., object], table: Table, character: Character) -> tuple[str, str]:
    dice, (wounds, stun) = stamina(character), _injury(character)
    return f"{wounds}W {min(9, stun)}S", f"{wounds} of {dice} Wounds, {stun} Stun"


def treatment_chance(table: Table, who: CreatureId) -> float:
    """The chance that a treatment works, with a d6 of healing."""
    return sum(odds * treating(table, who, hp).chance for hp, odds in D6.odds.items())


@remarks.on_recovery.under(RULE)
def _on_recovery(otherwise: Callable[..., str], table: Table) -> str:
    odds = [f"{each.name} {treatment_chance(table, each.id):.0%}" for each in table.party if any(_injury(each))]
    return f"Treat {', '.join(odds)}." if odds else otherwise(table)
