"""Command: +2 on a friend's next roll of one kind, and for some orders a step or a blow at once."""

from greenhack_tui.events.combat import TrickPlayed
from greenhack_tui.model.content.hooks import Perk
from greenhack_tui.model.creatures import Character, Standing
from greenhack_tui.model.grid import Path
from greenhack_tui.model.steps import Blow
from greenhack_tui.model.terms import Attribute, CreatureId
from greenhack_tui.rules.boasts.duels import duellist
from greenhack_tui.rules.combat import arms, attacks, openings, sidesteps, turns
from greenhack_tui.rules.conditions import HAYWIRE, afflict, hold_on
from greenhack_tui.table.checks import DEFAULT_DC, Check, passes, test
from greenhack_tui.table.hooks import has
from greenhack_tui.table.table import Table

ORDERS = {
    "competence": "stand firm",
    "attack": "strike",
    "dodge": "dodge",
    "deaths-door": "hold on",
    "break-away": "break away",
    "struggle": "struggle free",
    "revive": "get a friend up",
    "tackle": "tackle a friend",
    "rescue": "pull a friend out",
    "cast": "cast",
    "counterspell": "counter a spell",
    "examine": "examine a foe",
    "negotiate": "talk a foe down",
    "command": "give an order",
    "physique": "endure",
    "presence": "stay alert",
    "warding": "resist magic",
}
"""Every Test and Save of a fight. Each has a condition, `commanded-<roll>`, that carries its +2."""
_FOR_HEROES = ("tackle", "cast", "counterspell", "examine", "negotiate", "command")
"""A hireling never tries these."""
_STRUCK_ON_ORDER = "ordered-blow"


def _could_attempt(table: Table, ally: Character, order: str) -> bool:
    if ally.hire and order in _FOR_HEROES:
        return False
    match order:
        case "competence":
            return ally.hire is not None
        case "struggle":
            return hold_on(table, ally.id) is not None
        case "revive":
            return any(each.standing is Standing.DOWN for each in table.party)
        case "tackle":
            return any(each.condition(HAYWIRE) for each in table.allies(ally.id))
        case "rescue":
            return table.state.in_battle
        case "cast":
            return ally.pact is not None or any(table.kind(item).spell for item in ally.pack)
    return True


def orders_for(table: Table, who: CreatureId) -> dict[str, str]:
    """Those for rolls that they could make in this fight, and that they are not already under."""
    ally = table.character(who)
    return {
        order: verb
        for order, verb in ORDERS.items()
        if not ally.condition(f"commanded-{order}") and _could_attempt(table, ally, order)
    }


def commanding(table: Table, who: CreatureId) -> Check:
    return test(table, who, Attribute.SOUL, DEFAULT_DC, "command")


def give_order(table: Table, who: CreatureId, ally: CreatureId, order: str) -> bool:
    """Rolls a Command and gives its +2. Returns whether it was heeded."""
    turns.spend(table, Attribute.SOUL)
    if not passes(table, commanding(table, who)):
        return False
    hearers = [each.id for each in table.allies(who)] if has(table, who, Perk.SERGEANT) else [ally]
    for each in hearers:
        if order in orders_for(table, each):
            afflict(table, each, f"commanded-{order}")
    return True


def blow_at_once(table: Table, ally: CreatureId, order: str) -> Blow | None:
    """Returns the blow that this order would draw from a friend who has acted, which it does once a Round.

    It is aimed at a foe in reach: one with an opening, or else the worst hurt. It keeps out of another's duel.
    """
    if order != "attack" or ally not in table.fight.acted or turns.uses(table, ally, _STRUCK_ON_ORDER):
        return None
    foes = sorted(table.in_reach(ally), key=lambda foe: (not openings.is_exposed(table, foe.id), foe.hp / foe.max_hp))
    blows = (arms.melee_blows(table, ally, foe.id)[0] for foe in foes if duellist(table, foe.id) in (None, ally))
    return next((blow for blow in blows if attacks.can_land(table, blow)), None)


def step_at_once(table: Table, ally: CreatureId, order: str) -> Path | None:
    """Returns where this order would send a friend: to dodge, off an unsafe square; to break away, out of reach."""
    if order == "dodge" and sidesteps.is_in_harms_way(table, ally):
        return sidesteps.way_clear(table, ally, sidesteps.ORDERED_STEP)
    if order == "break-away" and table.in_reach(ally):
        return sidesteps.way_clear(table, ally, sidesteps.ORDERED_STEP, out_of_reach=True)
    return None


def command(table: Table, who: CreatureId, ally: CreatureId, order: str) -> None:
    if not give_order(table, who, ally, order):
        return
    if blow := blow_at_once(table, ally, order):
        turns.claim(table, ally, _STRUCK_ON_ORDER)
        table.emit(TrickPlayed(ally, "strikes-on-order"))
        table.push(blow)
    elif path := step_at_once(table, ally, order):
        sidesteps.move_on_order(table, ally, path)
