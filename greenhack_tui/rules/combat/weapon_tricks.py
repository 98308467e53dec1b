"""What each trick does once a blow's damage has been dealt."""

from collections.abc import Callable, Mapping
from math import ceil

from greenhack_tui.events.combat import Displaced, TrickPlayed
from greenhack_tui.events.harm import Sapped
from greenhack_tui.events.inventory import ItemStolen, ItemUsedUp
from greenhack_tui.model.content.hooks import Effect, Perk, Trick
from greenhack_tui.model.grid import FEET
from greenhack_tui.model.places import Tile
from greenhack_tui.model.steps import BounceChoice, Special, Style
from greenhack_tui.model.terms import Attribute, Save
from greenhack_tui.model.values import evolve
from greenhack_tui.rules.combat import arms, attacks, hazards, maneuvers
from greenhack_tui.rules.conditions import FLEEING, afflict, let_go
from greenhack_tui.rules.harm import LOWEST_STRENGTH, heal, hurt
from greenhack_tui.rules.inventory import gear, hands_and_pack
from greenhack_tui.rules.inventory.supplies import FOOD, put_out, stock
from greenhack_tui.rules.sight import survey
from greenhack_tui.rules.whereabouts import occupied
from greenhack_tui.table.checks import resists
from greenhack_tui.table.hooks import has
from greenhack_tui.table.table import Table

BOUNCE_ROLL = 5
HELD_UNDER = "held-under"


def take_effect(table: Table, special: Special) -> None:
    source = table.content.conditions[special.condition] if special.condition else arms.weapon_of(table, special.blow)
    # The blow itself may have cost a Boast, and with it the feat whose trick this was.
    if special.index >= len(source.tricks):
        return
    trick = source.tricks[special.index]
    if trick.does in (Effect.BOUNCE, Effect.CLEAVE, Effect.DRAIN) or table.creature(special.blow.target).up:
        _EFFECTS[trick.does](table, special, trick)


def _bounce(table: Table, special: Special, trick: Trick) -> None:
    blow = special.blow
    can_pay = table.creature(blow.who).hp > 1
    if blow.style is Style.MELEE and special.rolled >= BOUNCE_ROLL and can_pay and table.in_reach(blow.who):
        table.push(BounceChoice(blow.who, blow))


def _cleave(table: Table, special: Special, trick: Trick) -> None:
    blow = special.blow
    if not table.creature(blow.target).up and (near := table.in_reach(blow.who)):
        table.push(attacks.again(blow, min(near, key=lambda enemy: enemy.hp).id))


def _knockback(table: Table, special: Special, trick: Trick) -> None:
    blow = special.blow
    feet = special.rolled - 2 * table.hit_dice(blow.target)
    if feet > 0 and not resists(table, special.blow.target, Save.PHYSIQUE):
        hazards.throw_back(table, blow.who, blow.target, ceil(feet / FEET))


def _afflict(table: Table, special: Special, trick: Trick) -> None:
    blow = special.blow
    matters = trick.dice or not table.creature(blow.target).condition(trick.condition)
    if matters and not resists(table, special.blow.target, trick.save):
        if trick.dice:
            hurt(table, blow.target, table.roll(trick.dice, "damage", blow.who), "poison")
        afflict(table, blow.target, trick.condition, trick.turns, blow.who)


def _douse(table: Table, special: Special, trick: Trick) -> None:
    hero = table.character(special.blow.target)
    if (flame := next((item for item in hero.pack.hands if item.lit), None)) and not resists(
        table, special.blow.target, trick.save
    ):
        put_out(table, hero.id, flame)


def _steal(table: Table, special: Special, trick: Trick) -> None:
    """The monster takes the best thing in its target's pack, and runs."""
    hero, thief = table.character(special.blow.target), special.blow.who
    if (loose := hands_and_pack.stealable(table, hero)) and not resists(table, special.blow.target, trick.save):
        prize = max(loose, key=lambda item: item.value + table.kind(item).price)
        table.emit(ItemStolen(hero.id, prize, thief))
        afflict(table, thief, FLEEING)


def _drain(table: Table, special: Special, trick: Trick) -> None:
    blow = special.blow
    if table.creature(blow.who).up and not has(table, blow.target, Perk.BURIED_HEART):
        heal(table, blow.who, attacks.wound(table, blow, special.rolled))


def _corrode(table: Table, special: Special, trick: Trick) -> None:
    hands = table.character(special.blow.target).pack.hands
    metal = [item for item in hands if hands_and_pack.is_arm(table, item) and hands_and_pack.is_metal(table, item)]
    if metal and not resists(table, special.blow.target, trick.save):
        gear.break_item(table, metal[0])


def _sap(table: Table, special: Special, trick: Trick) -> None:
    hero = table.character(special.blow.target)
    if (
        hero.attribute(Attribute.STRENGTH) > LOWEST_STRENGTH
        and not has(table, hero.id, Perk.BURIED_HEART)
        and not resists(table, special.blow.target, trick.save)
    ):
        table.emit(Sapped(hero.id))


def _maneuver(table: Table, special: Special, trick: Trick) -> None:
    blow = special.blow
    if maneuvers.would_work(table, blow.who, blow.target, trick.maneuver) and not resists(
        table, special.blow.target, trick.save
    ):
        maneuvers.perform(table, blow.who, blow.target, trick.maneuver)


def _pull(table: Table, special: Special, trick: Trick) -> None:
    blow = special.blow
    if (gap := arms.range_of(table, blow) - 1) and not resists(table, special.blow.target, trick.save):
        hazards.throw_back(table, blow.who, blow.target, -gap)


def _drag(table: Table, special: Special, trick: Trick) -> None:
    """Holds its target under, if there is water where the target stands or beside the attacker."""
    blow, plan = special.blow, table.level.plan
    victim, taken = table.creature(blow.target), occupied(table)
    beside = [at for at in plan.neighbours[table.creature(blow.who).at] if at not in taken]
    water = next((at for at in (victim.at, *beside) if plan.tiles[at] == Tile.WATER), None)
    if not water or victim.condition(HELD_UNDER) or resists(table, victim.id, trick.save):
        return
    if water != victim.at:
        let_go(table, victim.id)
        table.emit(Displaced(victim.id, water, "dragged"))
        survey(table)
    afflict(table, victim.id, HELD_UNDER, source=blow.who)


def _rummage(table: Table, special: Special, trick: Trick) -> None:
    """Turns its target's pack upside down, so that what was on top is at the bottom."""
    who = special.blow.target
    if len(table.character(who).pack.stowed) > 1 and not resists(table, who, trick.save):
        pack = table.character(who).pack
        table.emit(TrickPlayed(special.blow.who, trick.does, who))
        hands_and_pack.arrange(table, who, evolve(pack, stowed=pack.stowed[::-1]))


def _gnaw(table: Table, special: Special, trick: Trick) -> None:
    who = special.blow.target
    ration = next((item for owner, item in stock(table, FOOD) if owner == who), None)
    if ration and not resists(table, who, trick.save):
        table.emit(ItemUsedUp(who, ration, "gnawed"))


_EFFECTS: Mapping[Effect, Callable[[Table, Special, Trick], None]] = {
    Effect.BOUNCE: _bounce,
    Effect.CLEAVE: _cleave,
    Effect.KNOCKBACK: _knockback,
    Effect.AFFLICT: _afflict,
    Effect.DOUSE: _douse,
    Effect.STEAL: _steal,
    Effect.DRAIN: _drain,
    Effect.CORRODE: _corrode,
    Effect.SAP: _sap,
    Effect.MANEUVER: _maneuver,
    Effect.PULL: _pull,
    Effect.DRAG: _drag,
    Effect.RUMMAGE: _rummage,
    Effect.GNAW: _gnaw,
}
