"""The steps that weapons set off at each moment of a fight. Nothing here rolls a die."""

from greenhack_tui.events.play import Change
from greenhack_tui.model.content.hooks import Effect
from greenhack_tui.model.steps import (
    Blow,
    Damage,
    Hit,
    ManeuverChoice,
    ManeuverOffer,
    Question,
    StripChoice,
    StunChoice,
    Style,
)
from greenhack_tui.model.terms import CreatureId
from greenhack_tui.model.values import evolve
from greenhack_tui.rules.combat import arms, maneuver_offers, maneuvers, turns
from greenhack_tui.rules.conditions import is_helpless, is_unaware
from greenhack_tui.table.caching import cached_despite
from greenhack_tui.table.hooks import Moment, tricks
from greenhack_tui.table.table import Table

STRIP_COST = 3


def _free_attack_on(mover: CreatureId) -> str:
    """Returns the key under which a free attack is claimed. Each who closes draws one a Round."""
    return f"{Effect.FREE_ATTACK}/{mover}"


def free_attack(table: Table, guard: CreatureId, mover: CreatureId) -> Blow | None:
    """What `mover` would draw by coming within the reach of `guard`."""
    blow = _blow_on_approach(table, guard, mover) if _strikes_on_approach(table, guard) else None
    if not blow or turns.uses(table, guard, _free_attack_on(mover)) or arms.wields_two_hander(table, mover):
        return None
    return None if is_helpless(table, guard) or is_unaware(table, guard) else blow


@cached_despite(Change.SQUARES)
def _strikes_on_approach(table: Table, guard: CreatureId) -> bool:
    return _blow_on_approach(table, guard, guard) is not None


def _blow_on_approach(table: Table, guard: CreatureId, mover: CreatureId) -> Blow | None:
    for blow in arms.melee_blows(table, guard, mover):
        for _, trick in tricks(arms.weapon_of(table, blow), Moment.ENTERS_REACH):
            return evolve(blow, damage=trick.dice)
    return None


def to_approach(table: Table, guards: list[CreatureId], mover: CreatureId) -> list[Blow]:
    blows = [blow for guard in guards if (blow := free_attack(table, guard, mover))]
    return [blow for blow in blows if turns.claim(table, blow.who, _free_attack_on(mover))]


def to_dodge(table: Table, dodged: Blow, *, critical: bool) -> list[Blow]:
    """The blows that answer a dodge.

    A crit hits back with any weapon that can reach; otherwise a melee attack may draw a Riposte.
    """
    who, attacker = dodged.target, dodged.who
    if dodged.counter:
        return []
    melee = arms.melee_blows(table, who, attacker) if arms.in_melee_reach(table, dodged) else []
    if critical:
        armed = [blow for blow in melee if arms.is_armed(table, blow)]
        # A shot may use up ammo, so it needs the standing order to strike back.
        shots = arms.shots(table, who, attacker) if table.character(who).orders.ripostes else []
        ready = [*armed, *(shot for shot, unready in shots if not unready), *melee[-1:]]
        return [evolve(blow, counter=True) for blow in ready[:1]]
    if dodged.style is Style.MELEE and table.character(who).orders.ripostes:
        for blow in melee:
            if times := sum(trick.times for _, trick in tricks(arms.weapon_of(table, blow), Moment.DODGED)):
                if turns.claim(table, who, Effect.RIPOSTE, times):
                    return [evolve(blow, counter=True, riposte=True)]
    return []


def to_hit(table: Table, hit: Hit) -> Question | None:
    """The question that a hit raises, if any. One is put only where both answers could be right."""
    blow = hit.blow
    target, dice = table.creature(blow.target), arms.damage_dice(table, blow)
    if blow.maneuver:
        return ManeuverOffer(blow.target, hit, blow.maneuver)
    if maneuver_offers.is_asked(table, hit):
        return ManeuverChoice(blow.who, hit)
    if not blow.unawares:
        for _, trick in tricks(arms.weapon_of(table, blow), Moment.HIT):
            if trick.does is Effect.OFFER and maneuvers.would_work(table, blow.who, blow.target, trick.maneuver):
                return ManeuverOffer(blow.target, hit, trick.maneuver)
            if trick.does is Effect.STUN and dice and target.hp > dice.mean and not is_helpless(table, target.id):
                return StunChoice(blow.who, hit)
    return None


def to_damage_roll(table: Table, damage: Damage) -> Question | None:
    blow = damage.hit.blow
    strips = any(tricks(arms.weapon_of(table, blow), Moment.DAMAGE_ROLLED))
    if (
        strips
        and STRIP_COST <= damage.rolled < table.creature(blow.target).hp
        and maneuvers.in_grip(table, blow.target)
    ):
        return StripChoice(blow.who, damage)
    return None
