"""Two friends swapping places in a fight."""

from greenhack_tui.events.combat import HeldInReach
from greenhack_tui.events.doors import PlacesSwapped
from greenhack_tui.model.terms import Attribute, CreatureId
from greenhack_tui.rules.combat import movement, reactions, turns
from greenhack_tui.rules.sight import survey
from greenhack_tui.table.checks import Check, advantage, passes, with_influence
from greenhack_tui.table.table import Table


def swap_tests(table: Table, who: CreatureId, friend: CreatureId) -> list[Check]:
    """Returns the Tests to break away that a swap calls for. The friend who covers each gives it Advantage."""
    moves = ((who, table.creature(friend).at), (friend, table.creature(who).at))
    checks = (movement.breaking_away(table, each, (to,), afresh=True) for each, to in moves)
    return [with_influence(check, advantage("covered")) for check in checks if check]


def swap(table: Table, who: CreatureId, friend: CreatureId) -> None:
    """Swaps two friends. Either who would leave a foe's reach must break away, and each draws any free attacks."""
    before = {each: {foe.id for foe in table.in_reach(each)} for each in (who, friend)}
    turns.spend(table, Attribute.AGILITY)
    if not all(passes(table, check) for check in swap_tests(table, who, friend)):
        table.emit(HeldInReach(who))
        return
    table.emit(PlacesSwapped(who, friend))
    survey(table)
    for each, beside in before.items():
        movement.tread(table, each)
        if table.creature(each).up:
            guards = [foe.id for foe in table.in_reach(each) if foe.id not in beside]
            table.push(*reactions.to_approach(table, guards, each))
