"""The Mind and Soul actions: Examine, Command, Negotiate, and getting a friend back up."""

from greenhack_tui.events.combat import Studied, TalkedDown
from greenhack_tui.model.content.hooks import Perk
from greenhack_tui.model.creatures import Character, Fluency, Standing
from greenhack_tui.model.dice import D6
from greenhack_tui.model.grid import distance
from greenhack_tui.model.steps import Revive
from greenhack_tui.model.terms import Attribute, CreatureId, Side
from greenhack_tui.rules.combat import turns
from greenhack_tui.rules.combat.conviction import test_conviction
from greenhack_tui.rules.conditions import FLEEING, HAYWIRE, afflict, hold_on
from greenhack_tui.rules.harm import bring_round, heal
from greenhack_tui.rules.party import characters
from greenhack_tui.table.checks import DEFAULT_DC, Check, boons, disadvantage, passes, test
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


def examining(table: Table, who: CreatureId, target: CreatureId) -> Check:
    return test(table, who, Attribute.MIND, DEFAULT_DC, "examine", tags=[f"examine-{table.species(target).nature}"])


def examine(table: Table, who: CreatureId, target: CreatureId) -> None:
    turns.spend(table, Attribute.MIND)
    if passes(table, examining(table, who, target)):
        table.emit(Studied(table.monster(target).kind))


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
        case "examine":
            return any(foe.kind not in table.state.studied for foe in table.foes)
    return True


def orders_for(table: Table, who: CreatureId) -> dict[str, str]:
    """Those for rolls that they could make in this fight, and that they are not already under."""
    ally = table.character(who)
    return {
        order: verb
        for order, verb in ORDERS.items()
        if not ally.condition(f"commanded-{order}") and _could_attempt(table, ally, order)
    }


def command_unprompted(table: Table, who: CreatureId) -> None:
    """A leftover Soul action steadies a hireling in danger, or spurs whoever is next, or guards the weakest."""
    if boons(table, commanding(table, who)):
        return
    allies, waiting = table.allies(who), turns.yet_to_act(table, Side.PARTY)
    wanted = [
        *((ally.id, "competence") for ally in allies if not table.is_hero(ally.id) and table.in_reach(ally.id)),
        *((ally, "attack") for ally in waiting if table.is_hero(ally)),
        *((ally.id, "dodge") for ally in sorted(allies, key=lambda ally: (not table.in_reach(ally.id), ally.hp))),
    ]
    if order := next((each for each in wanted if each[1] in orders_for(table, each[0])), None):
        command(table, who, *order)


def commanding(table: Table, who: CreatureId) -> Check:
    return test(table, who, Attribute.SOUL, DEFAULT_DC, "command")


def command(table: Table, who: CreatureId, ally: CreatureId, order: str) -> None:
    turns.spend(table, Attribute.SOUL)
    if passes(table, commanding(table, who)):
        everyone = [each.id for each in table.allies(who) if order in orders_for(table, each.id)]
        for each in everyone if has(table, who, Perk.SERGEANT) else [ally]:
            afflict(table, each, f"commanded-{order}")


def why_deaf(table: Table, who: CreatureId, target: CreatureId) -> str | None:
    species, hero = table.species(target), table.character(who)
    language = characters.tongue_of(table, species)
    if not language or species.mindless:
        return f"There is no reasoning with {species.plural}."
    if not characters.fluency(table, hero, language):
        return f"{hero.name} knows no {table.content.languages[language].name if species.language else 'beast speech'}."
    if table.monster(target).condition(FLEEING):
        return "It is already running."
    return "They have heard enough talk this Round." if turns.uses(table, table.fight.band, "negotiate") else None


def negotiating(table: Table, who: CreatureId, target: CreatureId) -> Check:
    species = table.species(target)
    fluency = characters.fluency(table, table.character(who), species.language)
    also = [disadvantage("half the language")] if fluency is Fluency.HALF else []
    return test(table, who, Attribute.SOUL, species.stat(species.presence), "negotiate", against=target, also=also)


def negotiate(table: Table, who: CreatureId, target: CreatureId) -> None:
    turns.spend(table, Attribute.SOUL)
    turns.claim(table, table.fight.band, "negotiate")
    if passes(table, negotiating(table, who, target)):
        table.emit(TalkedDown(target))
        test_conviction(table, target)


def reviving(table: Table, who: CreatureId) -> Check:
    return test(table, who, Attribute.MIND, DEFAULT_DC, "revive")


def revive(table: Table, step: Revive) -> None:
    hero = table.character(step.who)
    if hero.up and distance(hero.at, table.character(step.fallen).at) <= 1 and turns.can_afford(table, Attribute.MIND):
        turns.spend(table, Attribute.MIND)
        if passes(table, reviving(table, hero.id)):
            bring_round(table, step.fallen)
            if has(table, hero.id, Perk.SURGEON):
                heal(table, step.fallen, table.roll(D6, "recovery", hero.id))
