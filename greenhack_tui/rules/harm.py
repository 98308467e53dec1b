"""The one way that HP is lost and regained, and Death's Door."""

from greenhack_tui.events.harm import CameRound, ClungOn, Died, Downed, Hurt, Recovered, Refreshed, Slain
from greenhack_tui.events.inventory import ItemBroke, SpoilsDropped
from greenhack_tui.model.grid import Square
from greenhack_tui.model.terms import Attribute, CreatureId
from greenhack_tui.rules import inventory, money
from greenhack_tui.rules.conditions import let_go
from greenhack_tui.table.checks import Check, passes, test
from greenhack_tui.table.table import Table

LOWEST_STRENGTH = -5


def armor_worn(table: Table, who: CreatureId) -> int:
    """0 to 3, for none to heavy."""
    if not table.is_character(who):
        return table.species(who).armor
    armor = table.character(who).pack.armor
    return table.kind(armor).armor if armor and armor.sound else 0


def after_armor(damage: int, protection: int) -> int:
    return min(damage, max(1, damage - protection))


def hurt(table: Table, who: CreatureId, damage: int, cause: str, *, protection: int = 0) -> None:
    """`cause` is for the epitaph: "the ghoul", "a pit"."""
    creature = table.creature(who)
    if damage <= 0 or not creature.up:
        return
    taken = after_armor(damage, protection)
    table.emit(Hurt(who, taken, damage - taken))
    if taken < creature.hp:
        return
    if table.is_character(who):
        face_deaths_door(table, who, taken - creature.hp, cause)
    else:
        let_go(table, who)
        table.emit(Slain(who))
        drop_spoils(table, who)


def drop_spoils(table: Table, who: CreatureId) -> None:
    if table.monster(who).carries:
        table.emit(SpoilsDropped(who))


def deaths_door(table: Table, who: CreatureId, excess: int) -> Check:
    return test(table, who, Attribute.SOUL, 10 + excess, "deaths-door")


def face_deaths_door(table: Table, who: CreatureId, excess: int, cause: str) -> None:
    if passes(table, deaths_door(table, who, excess)):
        table.emit(ClungOn(who))
        return
    let_go(table, who)
    table.emit(Downed(who, strength_lost=excess))
    for item in table.character(who).pack.hands:
        if (light := table.kind(item).light) and light.fragile and item.sound:
            table.emit(ItemBroke(who, item))
    if table.character(who).attribute(Attribute.STRENGTH) < LOWEST_STRENGTH:
        die(table, who, f"killed by {cause}")


def die(table: Table, who: CreatureId, fate: str) -> None:
    pack = table.character(who).pack
    for item in pack:
        inventory.drop(table, who, item, "spilled")
    if pack.coins.count:
        money.drop_coins(table, who, pack.coins, discarded=False)
    table.emit(Died(who, f"{fate} on level {table.level.depth}"))


def heal(table: Table, who: CreatureId, hp: int) -> None:
    creature = table.creature(who)
    if gained := min(hp, creature.max_hp - creature.hp):
        table.emit(Recovered(who, gained))


def heal_fully(table: Table, who: CreatureId) -> None:
    hero = table.character(who)
    if hero.hp < hero.max_hp or hero.strength_lost:
        table.emit(Refreshed(who))


def occupied(table: Table) -> dict[Square, CreatureId]:
    """The fallen block no one."""
    return {each.at: each.id for each in (*table.party, *table.level.monsters.values()) if each.up}


def bring_round(table: Table, who: CreatureId) -> None:
    taken = occupied(table)
    free = next(square for square, _ in table.level.layout.flood(table.character(who).at) if square not in taken)
    table.emit(CameRound(who, free))
