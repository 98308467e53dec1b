"""The one way that HP is lost and regained, and Death's Door."""

from greenhack_tui.events.combat import TrickPlayed
from greenhack_tui.events.harm import CameRound, ClungOn, Died, Downed, Hurt, Recovered, Refreshed, Slain, Subdued
from greenhack_tui.events.inventory import ItemBroke, SpoilsDropped
from greenhack_tui.events.magic import SpentForTheDay
from greenhack_tui.model.content.hooks import Effect, Perk
from greenhack_tui.model.deaths import Death, Demise
from greenhack_tui.model.steps import Wounded
from greenhack_tui.model.terms import Attribute, CreatureId
from greenhack_tui.model.words import in_a_sentence, the
from greenhack_tui.rules.combat import telegraphs
from greenhack_tui.rules.conditions import SEARED, STUNNED, afflict, break_fragile, let_go
from greenhack_tui.rules.inventory import gear, hands_and_pack, money
from greenhack_tui.rules.party import scars
from greenhack_tui.rules.whereabouts import on_map, unoccupied
from greenhack_tui.table.checks import Check, attempt, test
from greenhack_tui.table.entry_points import entry_point
from greenhack_tui.table.hooks import has
from greenhack_tui.table.table import Table

LOWEST_STRENGTH = -5
FIRE, ABLAZE = "fire", "ablaze"
ABLAZE_TURNS = 2


def armor_worn(table: Table, who: CreatureId) -> int:
    """The weight of a creature's armor: 0 to 3, for none to heavy."""
    if not table.is_character(who):
        return table.species(who).armor
    armor = table.character(who).pack.armor
    return table.kind(armor).armor if armor and armor.sound else 0


def after_armor(damage: int, protection: int) -> int:
    return min(damage, max(1, damage - protection))


def for_its_kind(table: Table, who: CreatureId, damage: int, deals: str) -> int:
    """The damage after the creature's resistances and weaknesses. Halved damage rounds up."""
    if deals == "fire" and has(table, who, Perk.FLAMMABLE):
        damage *= 2
    if has(table, who, Perk.HALF_HARM) or (deals == "fire" and has(table, who, Perk.HALF_FIRE)):
        damage = -(-damage // 2) if deals else damage
    if table.is_character(who):
        return damage
    species = table.species(who)
    if deals in species.shrugs:
        return min(1, damage)
    if deals in species.resists:
        return -(-damage // 2)
    return damage * 2 if deals in species.suffers else damage


def bearable(table: Table, who: CreatureId, damage: int) -> int:
    """Caps damage off the map so that 1 HP is left, since there is nowhere to fall and be brought round."""
    return damage if on_map(table) else min(damage, table.creature(who).hp - 1)


def culprit(table: Table, who: CreatureId) -> str:
    """Names a creature as the cause of a death: a hero or a person by name, and any other by its kind."""
    creature = table.creature(who)
    return in_a_sentence(creature.name) if table.is_character(who) or creature.person else table.species(who).one


def hurt(
    table: Table,
    who: CreatureId,
    damage: int,
    cause: str,
    *,
    protection: int = 0,
    deals: str = "",
    by: CreatureId | None = None,
    subdue: bool = False,
    mortal: bool = False,
) -> None:
    """Deals damage. `cause` is for the epitaph: "a ghoul", "a pit". A `mortal` wound takes at least all their HP."""
    creature = table.creature(who)
    if damage <= 0 or not creature.up:
        return
    adjusted = for_its_kind(table, who, damage, deals)
    taken = after_armor(adjusted, protection)
    if mortal and taken < creature.hp:
        why = "mortal"
    elif adjusted < damage:
        why = "halved"
    elif adjusted > damage:
        why = "doubled"
    else:
        why = ""
    if table.is_character(who):
        suffer(table, who, adjusted, protection, cause, why, mortal)
        return
    table.emit(Hurt(who, max(taken, creature.hp) if mortal else taken, adjusted - taken, why))
    break_fragile(table, who)
    if tricks := table.species(who).tricks:
        table.push(Wounded(who, deals, by))
        # At once, since a burn as its turn begins must come before the healing.
        if any(trick.does is Effect.REGENERATE and trick.tag == deals for trick in tricks):
            afflict(table, who, SEARED)
    if mortal or taken >= creature.hp:
        let_go(table, who)
        table.emit(Subdued(who) if subdue else Slain(who))
        drop_spoils(table, who)
    elif deals == FIRE:
        _catch_fire(table, who)
    telegraphs.wounded(table, who, deals)


def _catch_fire(table: Table, who: CreatureId) -> None:
    """Sets a monster ablaze and costs it a turn, if fire is its bane and it is not ablaze already."""
    if FIRE in table.species(who).banes and not table.monster(who).condition(ABLAZE):
        afflict(table, who, ABLAZE, ABLAZE_TURNS)
        afflict(table, who, STUNNED, 1)


@entry_point
def suffer(table: Table, who: CreatureId, damage: int, protection: int, cause: str, why: str, mortal: bool) -> None:
    """Deals damage to a character, who faces Death's Door if it takes their last HP."""
    hp, taken = table.character(who).hp, after_armor(damage, protection)
    table.emit(Hurt(who, max(taken, hp) if mortal else taken, damage - taken, why))
    break_fragile(table, who)
    if taken >= gear.JARRING_WOUND:
        gear.jar(table, who)
    if mortal or taken >= hp:
        face_deaths_door(table, who, max(0, taken - hp), cause)


@entry_point
def drain(table: Table, who: CreatureId, hp: int) -> None:
    """Takes HP, fewer than they have, without a blow: it ends no invisibility and breaks nothing."""
    table.emit(Hurt(who, hp, 0, ""))


def drop_spoils(table: Table, who: CreatureId) -> None:
    if table.monster(who).carries:
        table.emit(SpoilsDropped(who))


def deaths_door(table: Table, who: CreatureId, excess: int) -> Check:
    return test(table, who, Attribute.SOUL, 10 + excess, "deaths-door")


def face_deaths_door(table: Table, who: CreatureId, excess: int, cause: str) -> None:
    rolled = attempt(table, deaths_door(table, who, excess))
    if (
        not rolled.success
        and has(table, who, Perk.SECOND_CHANCE)
        and Perk.SECOND_CHANCE not in table.character(who).spent
    ):
        table.emit(SpentForTheDay(who, Perk.SECOND_CHANCE.value), seen=False)
        table.emit(TrickPlayed(who, Perk.SECOND_CHANCE.value))
        rolled = attempt(table, deaths_door(table, who, excess))
    if rolled.success:
        table.emit(ClungOn(who))
        scars.after_deaths_door(table, rolled)
        return
    let_go(table, who)
    table.emit(Downed(who, strength_lost=excess))
    for item in table.character(who).pack.hands:
        if (light := table.kind(item).light) and light.fragile and item.sound:
            table.emit(ItemBroke(who, item))
    if table.character(who).attribute(Attribute.STRENGTH) < LOWEST_STRENGTH:
        die(table, who, Demise.KILLED, cause)


def die(table: Table, who: CreatureId, how: Demise, by: str = "") -> None:
    """Kills a character and drops what they carried. Off the map, all but quest items are lost with them."""
    state, pack = table.state, table.character(who).pack
    if not on_map(table):
        for item in (each for each in pack if table.kind(each).is_quest_item):
            hands_and_pack.keep_safe(table, item, who)
        death = Death(how, by, day=state.day)
        table.emit(Died(who, death.fate(), death))
        return
    for item in sorted((each for each in pack if each.holds >= 0), key=lambda item: item.holds):
        hands_and_pack.drop(table, who, item, "spilled")
    money.spill(table, who)
    death = Death(how, by, 0 if table.level.ground else table.level.depth, state.day)
    site = the(state.site.name) if state.site.theme and state.campaign else ""
    table.emit(Died(who, death.fate(site), death))


@entry_point
def heal(table: Table, who: CreatureId, hp: int) -> None:
    creature = table.creature(who)
    if gained := min(hp, creature.max_hp - creature.hp):
        table.emit(Recovered(who, gained))


@entry_point
def heal_fully(table: Table, who: CreatureId) -> None:
    hero = table.character(who)
    if hero.hp < hero.max_hp or hero.strength_lost or hero.conditions:
        table.emit(
            Refreshed(
                who, tuple(each.kind for each in hero.conditions if table.content.conditions[each.kind].sleepless)
            )
        )


@entry_point
def bring_round(table: Table, who: CreatureId) -> None:
    table.emit(CameRound(who, next(unoccupied(table, table.character(who).at))))
