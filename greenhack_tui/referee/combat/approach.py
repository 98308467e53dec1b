"""The opening of a fight, while the two sides are too far apart for anyone to do anything."""

from greenhack_tui.model.creatures import Character, Monster
from greenhack_tui.referee.combat import monster_plans
from greenhack_tui.referee.combat.monster_plans import Intent
from greenhack_tui.rules.combat import doorways, ground, movement, telegraphs
from greenhack_tui.rules.magic import casting
from greenhack_tui.rules.sight import sees, visible
from greenhack_tui.table.table import Table

_COMING = (Intent.APPROACH, Intent.ATTACK)


def _has_something_to_do(table: Table, hero: Character) -> bool:
    """Whether they have a condition to deal with, a thing in hand to use, a spell, or a shot at a foe in sight."""
    kinds = [table.kind(item) for item in hero.pack.hands]
    if hero.conditions or casting.innate(table, hero) or any(kind.use or kind.spell for kind in kinds):
        return True
    shoots = any(kind.weapon and kind.weapon.ranged for kind in kinds)
    return shoots and any(sees(table, hero.id, foe.id) for foe in table.foes)


def _is_far_off(table: Table, foe: Monster) -> bool:
    """Whether two moves would bring neither side to blows, so that the party is sure of a turn before the foe's."""
    steps = doorways.steps_from(table, foe.at)
    reach = 2 * max(movement.SPEED, movement.speed(table, foe.id)) + 1
    return all(steps.get(each.at, reach + 1) > reach for each in table.party)


def is_under_way(table: Table) -> bool:
    """Whether the foes are coming, and no one on either side could do anything else this Round."""
    if table.fight.last_blow or telegraphs.commitments(table) or any(foe.conditions for foe in table.foes):
        return False
    if ground.burning(table) or ground.oiled(table).intersection(visible(table)):
        return False
    if any(not hero.up or _has_something_to_do(table, hero) for hero in table.heroes):
        return False
    if not all(_is_far_off(table, foe) for foe in table.foes):
        return False
    plans = [monster_plans.plan(table, foe.id) for foe in table.foes]
    coming = all(plan.intent in _COMING for plan in plans) and any(plan.path for plan in plans)
    return coming and not monster_plans.planned_blows(table)
