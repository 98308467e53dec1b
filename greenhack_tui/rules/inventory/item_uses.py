"""Goods that are used from the hand: laid, flung about, smeared on a blade or chewed."""

from greenhack_tui.events.combat import TrapLaid
from greenhack_tui.events.dungeon import RestPutOff
from greenhack_tui.events.inventory import ItemUsed
from greenhack_tui.model.content.gear import Aim, Use
from greenhack_tui.model.creatures import Monster
from greenhack_tui.model.dice import TWO_D6
from greenhack_tui.model.grid import Square, distance
from greenhack_tui.model.items import Item
from greenhack_tui.model.places import Trap
from greenhack_tui.model.terms import CreatureId
from greenhack_tui.rules.combat import conviction
from greenhack_tui.rules.conditions import FLEEING, afflict
from greenhack_tui.rules.inventory import hands_and_pack, supplies
from greenhack_tui.rules.sight import flame_to_hand
from greenhack_tui.rules.whereabouts import occupied
from greenhack_tui.table.checks import passes, save
from greenhack_tui.table.table import Table

_NEAR = 2
_WARDED_CONVICTION = 7
"""Even the mindless have no more than this against what routs their kind."""


def _ground(table: Table, who: CreatureId, use: Use) -> list[Square]:
    """Empty squares at their feet, nearest the foes first."""
    level, taken = table.level, {*occupied(table), *(trap.at for trap in table.level.traps)}
    free = [at for at in level.plan.neighbours[table.creature(who).at] if at in level.layout.clear and at not in taken]

    def nearness(at: Square) -> int:
        return min((at[0] - foe.at[0]) ** 2 + (at[1] - foe.at[1]) ** 2 for foe in table.foes)

    return sorted(free, key=nearness)[: use.squares]


def _around(table: Table, who: CreatureId, use: Use) -> list[Monster]:
    near = [foe for foe in table.foes if distance(foe.at, table.creature(who).at) <= _NEAR]
    return [foe for foe in near if not use.routs or table.species(foe.id).nature == use.routs]


def _resolve(table: Table, foe: CreatureId) -> int:
    return min(_WARDED_CONVICTION, conviction.conviction(table, foe)) + 1


def why_useless(table: Table, who: CreatureId, use: Use) -> str | None:
    if use.aim is Aim.SELF:
        march = table.state.march
        return None if march.rest_due and not march.weary and not table.state.fight else "No rest is due."
    if use.aim is Aim.WEAPON:
        return "It is already done." if table.creature(who).condition(use.condition) else None
    if not table.state.fight:
        return "That is for a fight."
    if use.needs_flame and not flame_to_hand(table, who):
        return "That needs a flame within reach."
    if use.aim is Aim.GROUND and not _ground(table, who, use):
        return "There is no clear ground to put it on."
    return (
        f"No {use.routs or 'foe'} is within ten feet."
        if use.aim is Aim.AROUND and not _around(table, who, use)
        else None
    )


def chance(table: Table, who: CreatureId, use: Use) -> float | None:
    """The chance that it works on the first of those around."""
    if use.aim is not Aim.AROUND or not (near := _around(table, who, use)):
        return None
    return round(
        1 - save(table, near[0].id, use.save, "resist").chance
        if use.save
        else TWO_D6.at_least(_resolve(table, near[0].id)),
        6,
    )


def use_item(table: Table, who: CreatureId, item: Item, use: Use) -> None:
    """Uses an item. Not for what is thrown at a foe, which is an attack."""
    table.emit(ItemUsed(who, item, use.aim))
    squares = _ground(table, who, use) if use.aim is Aim.GROUND else []
    for at in squares:
        table.emit(TrapLaid(Trap(at, use.trap, found=True, laid=True)))
    if use.aim is Aim.AROUND:
        for foe in _around(table, who, use):
            if use.routs and table.roll_for(TWO_D6, _resolve(table, foe.id), "conviction", foe.id):
                afflict(table, foe.id, FLEEING)
            elif use.save and not passes(table, save(table, foe.id, use.save, "resist")):
                afflict(table, foe.id, use.condition, use.turns, who)
    if use.aim is Aim.WEAPON:
        afflict(table, who, use.condition)
    if use.aim is Aim.SELF:
        table.emit(RestPutOff())
    if use.kept:
        supplies.wear(table, who, item)
    else:
        supplies.spend(table, who, item)
    if squares and table.character(who).pack.find(item.id):
        hands_and_pack.drop(table, who, item, "thrown", squares[0])
