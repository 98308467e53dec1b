"""The Mind and Soul actions: Examine, the automatic Command, Negotiate, taunting, and getting a friend back up."""

from greenhack_tui.events.combat import Studied, TalkedDown
from greenhack_tui.model.content.hooks import Perk
from greenhack_tui.model.content.telegraphs import Shape
from greenhack_tui.model.creatures import Fluency
from greenhack_tui.model.dice import D6
from greenhack_tui.model.grid import distance
from greenhack_tui.model.steps import Revive
from greenhack_tui.model.terms import Attribute, CreatureId, Side
from greenhack_tui.rules.combat import commands, conviction, openings, telegraphs, turns
from greenhack_tui.rules.combat.arms import TAUNTED
from greenhack_tui.rules.conditions import FLEEING, afflict
from greenhack_tui.rules.harm import bring_round, heal
from greenhack_tui.rules.party import characters
from greenhack_tui.table.checks import DEFAULT_DC, Check, boons, disadvantage, passes, test
from greenhack_tui.table.hooks import has
from greenhack_tui.table.table import Table

HESITATING = "hesitating"


def examining(table: Table, who: CreatureId, target: CreatureId) -> Check:
    return test(table, who, Attribute.MIND, DEFAULT_DC, "examine", tags=[f"examine-{table.species(target).nature}"])


def examine(table: Table, who: CreatureId, target: CreatureId) -> None:
    turns.spend(table, Attribute.MIND)
    if passes(table, examining(table, who, target)):
        if (kind := table.monster(target).kind) not in table.state.studied:
            table.emit(Studied(kind))
        openings.find(table, target)


def leftover_command(table: Table, who: CreatureId) -> tuple[CreatureId, str] | None:
    """Returns the friend and the order that ending this turn would spend a leftover Soul action on, if any.

    It steadies a hireling in danger, or spurs whoever is next, or guards the weakest. It gives the +2 alone: to
    move a friend or have them strike is the player's decision.
    """
    hero = table.character(who)
    if not hero.orders.command or hero.searched or Attribute.SOUL not in turns.unused(table.turn):
        return None
    if boons(table, commands.commanding(table, who)):
        return None
    allies, waiting = table.allies(who), turns.yet_to_act(table, Side.PARTY)
    wanted = [
        *((ally.id, "competence") for ally in allies if not table.is_hero(ally.id) and table.in_reach(ally.id)),
        *((ally, "attack") for ally in waiting if table.is_hero(ally)),
        *((ally.id, "dodge") for ally in sorted(allies, key=lambda ally: (not table.in_reach(ally.id), ally.hp))),
    ]
    return next((each for each in wanted if each[1] in commands.orders_for(table, each[0])), None)


def why_no_shared_tongue(table: Table, who: CreatureId, target: CreatureId) -> str | None:
    species, hero = table.species(target), table.character(who)
    language = characters.tongue_of(table, species)
    if not language or species.mindless:
        return f"There is no reasoning with {species.plural}."
    if not characters.fluency(table, hero, language):
        return f"{hero.name} knows no {table.content.languages[language].name if species.language else 'beast speech'}."
    return None


def why_deaf(table: Table, who: CreatureId, target: CreatureId) -> str | None:
    if refusal := why_no_shared_tongue(table, who, target):
        return refusal
    if table.monster(target).condition(FLEEING):
        return "It is already running."
    return "They have heard enough talk this Round." if turns.uses(table, table.fight.band, "negotiate") else None


def negotiating(table: Table, who: CreatureId, target: CreatureId) -> Check:
    species = table.species(target)
    fluency = characters.fluency(table, table.character(who), species.language)
    also = [disadvantage("half the language")] if fluency is Fluency.HALF else []
    return test(table, who, Attribute.SOUL, species.stat(species.presence), "negotiate", against=target, also=also)


def is_calling_out(table: Table, who: CreatureId) -> bool:
    """Whether a monster is committed to a chant, or to running for the alarm."""
    telegraph = telegraphs.telegraph_of(table, who)
    return telegraph is not None and telegraph.shape in (Shape.CHANT, Shape.ALARM)


def would_hesitate(table: Table, who: CreatureId) -> bool:
    """Whether being talked down would cost a monster its next turn, if it does not run."""
    return is_calling_out(table, who) or conviction.wavering(table, who)


def listeners(table: Table, who: CreatureId, target: CreatureId) -> list[CreatureId]:
    """Returns whom a success would talk down: the target, and in a band with no leader left all who understand."""
    if not conviction.is_leaderless(table, target):
        return [target]
    others = (foe for foe in table.foes if foe.id != target and not foe.condition(FLEEING))
    return [target, *(foe.id for foe in others if not why_no_shared_tongue(table, who, foe.id))]


def negotiate(table: Table, who: CreatureId, target: CreatureId) -> None:
    turns.spend(table, Attribute.SOUL)
    turns.claim(table, table.fight.band, "negotiate")
    if not passes(table, negotiating(table, who, target)):
        return
    hesitates = would_hesitate(table, target)
    for each in listeners(table, who, target):
        table.emit(TalkedDown(each))
        conviction.test_conviction(table, each)
    if hesitates and not table.monster(target).condition(FLEEING):
        afflict(table, target, HESITATING, 1)


def can_taunt(table: Table, who: CreatureId, target: CreatureId) -> bool:
    """Whether a foe could be drawn off a friend. It needs a mind, and no words."""
    foe = table.monster(target)
    heedless = table.species(target).mindless or foe.condition(FLEEING) or foe.condition(TAUNTED)
    return bool(table.allies(who)) and not heedless


def taunting(table: Table, who: CreatureId, target: CreatureId) -> Check:
    species = table.species(target)
    return test(table, who, Attribute.SOUL, species.stat(species.presence), "taunt", tags=["negotiate"], against=target)


def taunt(table: Table, who: CreatureId, target: CreatureId) -> None:
    turns.spend(table, Attribute.SOUL)
    if passes(table, taunting(table, who, target)):
        afflict(table, target, TAUNTED, 1, who)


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
