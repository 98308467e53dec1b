"""Applies each effect of a spell that has taken hold to its targets, and ends magic when its time is up."""

from greenhack_tui.events.harm import ConditionEnded
from greenhack_tui.events.magic import BrewUsed, MishapStruck, SpellTookHold
from greenhack_tui.model.content.magic import Does, Spell
from greenhack_tui.model.creatures import Standing
from greenhack_tui.model.steps import Cast, CastingCost, RunWild, TakeHold
from greenhack_tui.model.terms import Situation
from greenhack_tui.referee.magic import world_effects
from greenhack_tui.referee.magic.creature_effects import Casting
from greenhack_tui.rules.conditions import HAYWIRE, hold_on, lift
from greenhack_tui.rules.party import hirelings
from greenhack_tui.rules.whereabouts import on_map
from greenhack_tui.table.table import Table

_TOLD = {"spells": SpellTookHold, "brews": BrewUsed, "mishaps": MishapStruck}


def take_hold(table: Table, step: TakeHold) -> None:
    spell: Spell = getattr(table.content, step.sort)[step.key]
    table.emit(_TOLD[step.sort](step.cast.who, step.key))
    for working in spell.works:
        if not table.heroes or not on_map(table):
            return
        casting = Casting(step.cast, spell, working, step.targets, step.sort == "mishaps")
        if working.does in world_effects.ONCE:
            world_effects.ONCE[working.does](table, casting)
            continue
        for who in step.targets:
            fallen = working.does is Does.HEAL and table.creature(who).standing is Standing.DOWN
            suits = not working.nature or (not table.is_character(who) and table.species(who).nature == working.nature)
            if suits and (table.creature(who).up or fallen):
                world_effects.ON_EACH[working.does](table, casting, who)


def run_wild(table: Table, step: RunWild) -> None:
    """A spell gone haywire fires again as its caster's turn begins, until they are down or held."""
    who, caster = step.who, table.creature(step.who)
    if caster.condition(HAYWIRE) and hold_on(table, who):
        lift(table, who, HAYWIRE)
    elif caster.condition(HAYWIRE):
        table.push(CastingCost(who))
        if caster.last_spell and Situation.FIGHT in table.content.spells[caster.last_spell].when:
            world_effects.at_random(table, Cast(who, caster.last_spell), caster.last_spell)


def expire(table: Table) -> None:
    """Ends the conditions and summonings whose time is up. It runs between Rounds, and in peace."""
    now = table.state.clock
    present = {each.id for each in (*table.party, *table.foes)}
    monsters = list(table.level.monsters.values()) if table.state.place else []
    for each in (*table.party, *monsters):
        for condition in each.conditions:
            if condition.until is not None and condition.until <= now:
                table.emit(ConditionEnded(each.id, condition.kind), seen=each.id in present)
    for each in table.party:
        if each.hire and each.hire.until is not None and each.hire.until <= now:
            hirelings.dismiss(table, each.id, "faded")
