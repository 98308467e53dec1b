"""A blow from the swing to the wound. Each stage pushes the next, since a question may come between."""

from greenhack_tui.events.combat import ActionSpent, Attacked, CaughtUnawares, ShotStrayed, TrickPlayed
from greenhack_tui.events.dungeon import Noted
from greenhack_tui.events.inventory import WeaponFired
from greenhack_tui.model.content.gear import Aim
from greenhack_tui.model.content.hooks import Perk
from greenhack_tui.model.dice import D3, D6, D20
from greenhack_tui.model.grid import distance
from greenhack_tui.model.items import Item
from greenhack_tui.model.steps import Blow, Damage, Hit, PaidBlow, Special, Style
from greenhack_tui.model.terms import CreatureId
from greenhack_tui.model.values import evolve
from greenhack_tui.rules.combat import arms, openings, reactions, setbacks, turns
from greenhack_tui.rules.combat.danger import Threat, drop_chance, is_mortal, threat_of
from greenhack_tui.rules.conditions import PRONE, afflict, alarm, break_fragile, is_helpless, is_unaware, lift
from greenhack_tui.rules.dungeon.time import roll_encounter
from greenhack_tui.rules.harm import after_armor, culprit, for_its_kind, hurt
from greenhack_tui.rules.inventory import breakage, gear, hands_and_pack, supplies
from greenhack_tui.rules.sight import in_line
from greenhack_tui.table.checks import CRIT, CRIT_FAIL, attempt
from greenhack_tui.table.entry_points import entry_point
from greenhack_tui.table.hooks import Moment, anyone_has, has, tricks
from greenhack_tui.table.table import Table

STRAY_ROLL = 4


def _held(table: Table, blow: Blow) -> Item | None:
    hands = table.character(blow.who).pack.hands if blow.item else ()
    return next((item for item in hands if item.id == blow.item), None)


def can_land(table: Table, blow: Blow) -> bool:
    if not (table.creature(blow.who).up and table.creature(blow.target).up) or is_helpless(table, blow.who):
        return False
    if table.is_character(blow.who) and table.character(blow.who).carrying:
        return False
    if blow.item:
        item = _held(table, blow)
        if not item or arms.why_unready(table, table.character(blow.who), item, blow.style):
            return False
    return arms.in_melee_reach(table, blow) if blow.style is Style.MELEE else in_line(table, blow.who, blow.target)


def is_third_shot(table: Table, blow: Blow) -> bool:
    turn = table.turn
    twice = turn.shots == 2 and turn.repeated is blow.attribute
    return arms.weapon_of(table, blow).third_shot and twice and len(turns.unused(turn)) == 1


def pay_and_strike(table: Table, step: PaidBlow) -> None:
    blow = step.blow
    if not can_land(table, blow):
        return
    if is_third_shot(table, blow):
        table.emit(ActionSpent(blow.who, blow.attribute, tuple(turns.unused(table.turn))))
        table.emit(Noted("strain"))
        hurt(table, blow.who, table.roll(D3, "strain", blow.who), "the strain of the bow")
    else:
        turns.spend(table, blow.attribute)
    table.push(blow)


def strike(table: Table, blow: Blow) -> None:
    if not can_land(table, blow):
        return
    blow = _intercepted(table, blow)
    forcing = blow.maneuver.value if blow.maneuver and blow.forced else ""
    table.emit(Attacked(blow.who, blow.target, blow.style, arms.weapon_of(table, blow).verb, forcing))
    if arms.unseen(table, blow) and not _finds(table, blow.who):
        return
    if is_unaware(table, blow.target):
        blow = evolve(blow, unawares=True)
        alarm(table, blow.target)
    break_fragile(table, blow.who)
    if table.is_character(blow.who):
        _attack(table, blow)
    else:
        _defend(table, blow)


def _finds(table: Table, who: CreatureId) -> bool:
    return bool(table.roll_against(D20, arms.UNSEEN_ROLL, "unseen", who, arms.finding_bonus(table, who)).success)


def _intercepted(table: Table, blow: Blow) -> Blow:
    """The blow, turned on a bodyguard if one steps in.

    A bodyguard takes one melee attack a Round that is meant for a weaker friend at their side.
    """
    victim = table.creature(blow.target)
    if blow.style is Style.MELEE and table.is_character(victim.id) and anyone_has(table, Perk.BODYGUARD):
        for guard in table.allies(victim.id):
            able = has(table, guard.id, Perk.BODYGUARD) and guard.hp > victim.hp and not is_helpless(table, guard.id)
            if able and distance(guard.at, victim.at) <= 1 and turns.claim(table, guard.id, Perk.BODYGUARD.value):
                table.emit(TrickPlayed(guard.id, Perk.BODYGUARD.value, victim.id))
                return evolve(blow, target=guard.id)
    return blow


def _attack(table: Table, blow: Blow) -> None:
    rolled = attempt(table, arms.attack_test(table, blow))
    if rolled.natural <= CRIT_FAIL + (arms.is_a_tool(table, blow) and not rolled.success):
        fumble(table, blow)
    elif rolled.success:
        table.push(Hit(blow, critical=rolled.natural == CRIT or (blow.unawares and not is_mortal(table, blow))))
    if not rolled.success and blow.style is not Style.MELEE:
        _stray(table, blow)
    if item := _held(table, blow):
        _expend(table, blow, item)


def _defend(table: Table, blow: Blow) -> None:
    rolled = attempt(table, arms.dodge_save(table, blow))
    if not rolled.success:
        table.push(Hit(blow, critical=rolled.natural == CRIT_FAIL))
        return
    if blow.style is not Style.MELEE:
        _stray(table, blow)
    table.push(*reactions.to_dodge(table, blow, critical=rolled.natural == CRIT))


def fumble(table: Table, blow: Blow) -> None:
    if item := _held(table, blow):
        breakage.fumble(table, blow.who, item)
    else:
        afflict(table, blow.who, PRONE)


def _expend(table: Table, blow: Blow, item: Item) -> None:
    if blow.style is Style.THROWN:
        if (use := table.kind(item).use) and use.aim is Aim.FOE and not use.kept:
            supplies.spend(table, blow.who, item)
        else:
            hands_and_pack.drop(table, blow.who, item, "thrown", table.creature(blow.target).at)
    elif blow.style is Style.SHOT:
        if item.loaded:
            table.emit(WeaponFired(blow.who, item))
        supplies.use_ammo(table, blow.who, item)
        if arms.weapon_of(table, blow).blackpowder:
            roll_encounter(table)


def bystanders(table: Table, blow: Blow) -> list[CreatureId]:
    """Who a miss might hit."""
    if has(table, blow.who, Perk.SURE_SHOT):
        return []
    at = table.creature(blow.target).at
    near = (each for each in (*table.standing, *table.foes) if distance(each.at, at) <= 1)
    return [each.id for each in near if each.id not in (blow.who, blow.target)]


def might_fell_a_friend(table: Table, shot: Blow) -> bool:
    """Whether a character's miss could put another of the party down."""
    friends = [who for who in bystanders(table, shot) if table.is_character(who)]
    return any(drop_chance(table, Hit(evolve(shot, target=who))) > 0 for who in friends)


def stray_threats(table: Table, shot: Blow) -> dict[CreatureId, Threat]:
    """Returns what a foe's shot may do to each character beside its target, if it is dodged."""
    if shot.style is Style.MELEE or arms.weapon_of(table, shot).sweeps:
        return {}
    near, aimed = bystanders(table, shot), threat_of(table, shot)
    if not (aimed and near):
        return {}
    chance = (arms.finding_chance(table, shot) - aimed.hits) * D6.at_least(STRAY_ROLL) / len(near)
    friends = filter(table.is_character, near)
    return {who: Threat(aimed.dice, arms.protection(table, shot, who), chance, 0.0) for who in friends}


def _stray(table: Table, blow: Blow) -> None:
    dice, near = arms.damage_dice(table, blow), bystanders(table, blow)
    # What sweeps is already made against each of them.
    if dice and near and not arms.weapon_of(table, blow).sweeps and table.roll_for(D6, STRAY_ROLL, "stray", blow.who):
        victim = table.pick(near, "stray-victim")
        table.emit(ShotStrayed(victim))
        damage = table.roll(dice, "damage", blow.who)
        hurt(
            table,
            victim,
            damage,
            "a stray shot",
            protection=arms.protection(table, blow, victim),
            deals=arms.weapon_of(table, blow).deals,
        )


def land(table: Table, hit: Hit) -> None:
    blow = hit.blow
    if blow.forced and blow.maneuver:
        setbacks.perform(table, blow, blow.maneuver)
    elif question := reactions.to_hit(table, hit):
        table.push(question)
    else:
        roll_damage(table, hit)


def roll_damage(table: Table, hit: Hit) -> None:
    """Rolls a hit's damage. A character's crit rolls twice the dice; their fumbled dodge doubles the total."""
    blow, rolled = hit.blow, 0
    if dice := arms.damage_dice(table, blow):
        by_character, extra = table.is_character(blow.who), openings.use(table, blow)
        rolled = table.roll(dice.doubled() if hit.critical and by_character else dice, "damage", blow.who)
        rolled *= 2 if hit.critical and not by_character else 1
        rolled += extra
    damage = Damage(hit, rolled)
    table.push(reactions.to_damage_roll(table, damage) or damage)


@entry_point
def deal(table: Table, damage: Damage) -> None:
    blow, weapon = damage.hit.blow, arms.weapon_of(table, damage.hit.blow)
    specials = [Special(blow, index, damage.rolled) for index, _ in tricks(weapon, Moment.DAMAGE_DEALT)]
    if damage.rolled:
        for condition in table.creature(blow.who).conditions:
            if riders := list(tricks(table.content.conditions[condition.kind], Moment.DAMAGE_DEALT)):
                specials += [Special(blow, index, damage.rolled, condition.kind) for index, _ in riders]
                lift(table, blow.who, condition.kind)
    if _splinters(table, damage):
        return
    table.push(*specials)
    if blow.unawares and table.is_character(blow.who) and damage.rolled:
        table.emit(CaughtUnawares(blow.target), seen=False)
    hurt(
        table,
        blow.target,
        damage.rolled,
        culprit(table, blow.who),
        protection=arms.protection(table, blow, blow.target),
        deals=weapon.deals,
        by=blow.who if blow.style is Style.MELEE else None,
        subdue=blow.subdue,
        mortal=is_mortal(table, blow),
    )


def wound(table: Table, blow: Blow, rolled: int) -> int:
    """What a damage roll costs its target, after resistance and armor."""
    adjusted = for_its_kind(table, blow.target, rolled, arms.weapon_of(table, blow).deals)
    return after_armor(adjusted, arms.protection(table, blow, blow.target))


def _splinters(table: Table, damage: Damage) -> bool:
    """Whether a shield is broken in place of a blow that would have brought Death's Door."""
    blow = damage.hit.blow
    if not has(table, blow.target, Perk.SPLINTER):
        return False
    hero = table.character(blow.target)
    shields = [item for item in hero.pack.hands if "shield" in table.kind(item).tags and item.sound]
    taken = wound(table, blow, damage.rolled)
    if not (shields and taken and (taken >= hero.hp or is_mortal(table, blow))):
        return False
    table.emit(TrickPlayed(hero.id, Perk.SPLINTER.value))
    gear.break_item(table, shields[0])
    return True


def again(blow: Blow, target: CreatureId) -> Blow:
    """A further, ordinary attack with the same weapon."""
    return evolve(blow, target=target, damage=None, riposte=False, maneuver=None, unawares=False, asks=False)
