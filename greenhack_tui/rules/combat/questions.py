"""The choices that come in the middle of a blow."""

from functools import partial

from greenhack_tui.events.dungeon import Noted
from greenhack_tui.model.steps import Blow, BounceChoice, ManeuverChoice, ManeuverOffer, StripChoice, StunChoice
from greenhack_tui.model.terms import Save
from greenhack_tui.model.values import evolve
from greenhack_tui.rules import remarks
from greenhack_tui.rules.combat import arms, attacks, maneuvers, openings, setbacks
from greenhack_tui.rules.combat.danger import drop_chance
from greenhack_tui.rules.combat.maneuver_offers import kill_chance, would_yield
from greenhack_tui.rules.combat.reactions import STRIP_COST
from greenhack_tui.rules.conditions import STUNNED, afflict
from greenhack_tui.rules.harm import hurt
from greenhack_tui.table.checks import CRIT_FAIL, attempt, passes, save
from greenhack_tui.table.options import Option, Prompt
from greenhack_tui.table.table import Table

# A hero's own tactics take the damage when it is less likely than this to put them down.
_BEARABLE_RISK = 0.1


def maneuver_choice(table: Table, question: ManeuverChoice) -> Prompt:
    hit = question.hit

    def accepts(blow: Blow) -> bool:
        return would_yield(table, evolve(hit, blow=blow))

    def offer(blow: Blow) -> Option:
        id, label, outcome = setbacks.describe(table, blow)
        choose = partial(table.push, evolve(hit, blow=blow))
        if accepts(blow):
            return Option(id, f"Offer: {label}", choose, detail=f"It would allow it. {outcome}", maneuver=blow.maneuver)
        return Option(
            id,
            f"Offer in vain: {label}",
            choose,
            detail="It would take the damage, and nothing more.",
            maneuver=blow.maneuver,
        )

    blows, dice = maneuvers.open_to(table, hit.blow), arms.damage_dice(table, hit.blow)
    fatal = [blow for blow in blows if accepts(blow) and maneuvers.is_fatal(table, blow)]
    extra = f"+{openings.EXTRA_DAMAGE}" if openings.has_opening(table, hit.blow.target) else ""
    damage = Option(
        "damage",
        f"Deal {dice.doubled() if dice and hit.critical else dice}{extra} damage; odds of a kill",
        partial(table.push, evolve(hit, plain=True)),
        kill_chance(table, hit),
        "The foe falls as often as the odds show.",
    )
    others = sorted((blow for blow in blows if blow not in fatal), key=lambda blow: not accepts(blow))
    options = (*map(offer, fatal), damage, *map(offer, others))
    return Prompt(f"{table.name(question.who)} hits {table.name(hit.blow.target)}, and may offer a maneuver.", options)


def maneuver_offer(table: Table, question: ManeuverOffer) -> Prompt:
    hit, maneuver = question.hit, question.maneuver
    blow, (suffered, effect) = hit.blow, maneuvers.OUTCOMES[maneuver]
    defender, dice, risk = table.creature(blow.target), arms.damage_dice(table, blow), drop_chance(table, hit)
    left = remarks.health(table, table.character(defender.id))[1] if table.is_character(defender.id) else ""
    bleed = Option(
        "damage",
        f"Take the damage, {dice}{' doubled' if hit.critical else ''}",
        lambda: attacks.roll_damage(table, hit),
        round(1 - risk, 6),
        f"{defender.name} has {left}. The odds are of staying up.",
    )
    suffer = Option(
        "maneuver",
        f"Be {suffered}",
        lambda: setbacks.perform(table, blow, maneuver),
        detail=effect,
    )
    if table.is_character(defender.id):
        gives_way = risk >= _BEARABLE_RISK
    else:
        gives_way = would_yield(table, hit)
    text = f"{table.name(blow.who)} has {table.name(blow.target)} cold, and offers a choice."
    return Prompt(text, (suffer, bleed) if gives_way else (bleed, suffer))


def stun_choice(table: Table, question: StunChoice) -> Prompt:
    hit = question.hit
    target = hit.blow.target
    resist, kill = save(table, target, Save.PHYSIQUE, "resist"), drop_chance(table, hit)

    def stun() -> None:
        if not passes(table, resist):
            afflict(table, target, STUNNED, 1)

    dice = arms.damage_dice(table, hit.blow)
    options = (
        Option("damage", f"Deal {dice} damage", lambda: attacks.roll_damage(table, hit)),
        Option(
            "stun", "Forgo it and try to stun", stun, round(1 - resist.chance, 6), "A stunned foe loses its next turn."
        ),
    )
    # A stun gains nothing unless a friend is there to strike in the meantime.
    has_help = any(each.id != hit.blow.who for each in table.in_reach(target))
    worth_stunning = has_help and not kill and table.hit_dice(target) > 1 and len(table.foes) == 1
    return Prompt(f"The blow lands on {table.name(target)}.", options[::-1] if worth_stunning else options)


def strip_choice(table: Table, question: StripChoice) -> Prompt:
    damage = question.damage
    blow = damage.hit.blow
    wrench = evolve(arms.attack_test(table, blow), why="strip")

    def strip() -> None:
        rolled = attempt(table, wrench)
        if rolled.success:
            maneuvers.strip(table, blow.target)
        elif rolled.natural == CRIT_FAIL:
            attacks.fumble(table, blow)
        table.push(evolve(damage, rolled=damage.rolled - STRIP_COST))

    options = (
        Option("damage", f"Deal all {damage.rolled} damage", lambda: table.push(damage)),
        Option(
            "strip",
            f"Deal {damage.rolled - STRIP_COST} and hook its {maneuvers.in_grip(table, blow.target)} away",
            strip,
            wrench.chance,
            "A foe with no weapon deals d2.",
        ),
    )
    worth_stripping = table.creature(blow.target).hp - damage.rolled > 2 * STRIP_COST
    return Prompt(f"The axe bites into {table.name(blow.target)}.", options[::-1] if worth_stripping else options)


def bounce_choice(table: Table, question: BounceChoice) -> Prompt:
    who = question.who
    near = sorted(table.in_reach(who), key=lambda enemy: (enemy.id != question.blow.target, enemy.hp))

    def swing(target: str) -> Option:
        blow = attacks.again(question.blow, target)

        def choose() -> None:
            table.emit(Noted("strain"))
            hurt(table, who, 1, "a bouncing axe")
            table.push(blow)

        return Option(
            f"strike {target}", f"Pay 1 HP and strike {table.name(target)}", choose, arms.hit_chance(table, blow)
        )

    swings, stop = tuple(swing(enemy.id) for enemy in near), Option("stop", "Let it be", lambda: None)
    hero = table.creature(who)
    text = f"{hero.name}'s axe bounces free, ready for another blow."
    return Prompt(text, (stop, *swings) if hero.bloodied else (*swings, stop))
