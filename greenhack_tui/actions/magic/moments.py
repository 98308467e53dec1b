"""Whether a spell's moment has come: whether casting it now would do something worth d3 HP and its use for the day.

It reads the spell's first working, and only what the party can see.
"""

from collections.abc import Callable, Mapping, Sequence

from greenhack_tui.actions.cost import Danger
from greenhack_tui.actions.encounters.meeting import danger
from greenhack_tui.model.content.hooks import ConditionKind, Perk
from greenhack_tui.model.content.magic import Does, Spell, Targets
from greenhack_tui.model.creatures import Monster
from greenhack_tui.model.grid import distance
from greenhack_tui.model.terms import CreatureId, Maneuver, Mood
from greenhack_tui.referee.dungeon.lairs import known_lairs
from greenhack_tui.referee.encounters import meetings
from greenhack_tui.referee.magic.fight_effects import is_disheartenable
from greenhack_tui.rules.combat import maneuvers, telegraphs
from greenhack_tui.rules.conditions import FLEEING, hold_on, is_aglow
from greenhack_tui.rules.inventory import supplies
from greenhack_tui.table.table import Table

TIMELY = "timely"
"""The variant of an offer to cast a spell whose moment has come."""
_TOUGH = 3
"""The HD from which a foe is likely to outlast a few blows."""
_DEAR = 40
"""The silver from which a treasure is worth appraising."""
_FEW_TORCHES = 3
_WHILE_EXPLORING = frozenset({"notice", "search", "spot-trap"})


def is_tough(table: Table, foe: Monster) -> bool:
    """Whether a foe looks as if it will outlast a few blows, going by its HD and whether it is bloodied."""
    return table.hit_dice(foe.id) >= _TOUGH * (2 if foe.bloodied else 1) and not foe.condition(FLEEING)


def is_a_good_catch(table: Table, caught: Sequence[CreatureId]) -> bool:
    """Whether these are two foes or a tough one, and no friend."""
    if any(map(table.is_character, caught)):
        return False
    return len(caught) > 1 or any(is_tough(table, table.monster(who)) for who in caught)


def _is_trapped(table: Table, who: CreatureId) -> bool:
    """Whether they are held, on a marked square, or bloodied with a foe in reach."""
    hero = table.creature(who)
    pressed = hero.bloodied and table.in_reach(who)
    return bool(pressed or hold_on(table, who) or hero.at in telegraphs.marked(table))


def _is_ailing(table: Table, who: CreatureId) -> bool:
    kinds = (table.content.conditions[each.kind] for each in table.creature(who).conditions)
    lost = table.is_character(who) and table.character(who).strength_lost
    return bool(lost) or any(not kind.good and (kind.lasting or kind.held or kind.harm) for kind in kinds)


def _is_outmatched(table: Table) -> bool:
    return sum(table.hit_dice(foe.id) for foe in table.foes) > len(table.party)


def _is_unwelcome(table: Table) -> bool:
    return meetings.band_met(table).mood in (Mood.HOSTILE, Mood.UNFRIENDLY)


def _is_new_ground(table: Table) -> bool:
    """Whether the party is exploring a level of which it has entered less than half."""
    return not table.state.march.homeward and len(table.level.entered) * 2 < len(table.level.plan.rooms)


def is_before_a_lair(table: Table) -> bool:
    """Whether the party stands outside a lair that it has heard and not yet entered."""
    lairs = (room for band, room in known_lairs(table) if not band.mood)
    return any(distance(square, table.leader.at) <= 1 for room in lairs for square in room.squares)


def _is_worth_pulling(table: Table, foe: Monster) -> bool:
    """Whether a foe is out of the party's reach, and is tough or has committed to a telegraph."""
    return not table.in_reach(foe.id) and bool(is_tough(table, foe) or telegraphs.committed(table, foe.id))


def _harms_well(table: Table, spell: Spell, caster: CreatureId, caught: Sequence[CreatureId]) -> bool:
    foes = [table.monster(who) for who in caught if not table.is_character(who)]
    above_one_hd = [foe for foe in foes if table.hit_dice(foe.id) > 1]
    match spell.works[0].does:
        case Does.INTERRUPT:
            return any(telegraphs.committed(table, foe.id) for foe in foes)
        case Does.BANE:
            return any(table.species(foe.id).banes for foe in above_one_hd)
        case Does.QUARREL:
            return any(table.allies(foe.id) for foe in above_one_hd)
        case Does.SIPHON:
            return any(each.bloodied for each in table.party)
        case Does.PUSH if spell.works[0].amount < 0:
            return any(_is_worth_pulling(table, foe) for foe in foes)
        case Does.DISHEARTEN:
            return any(is_disheartenable(table, foe) for foe in above_one_hd)
        case Does.DISARM:
            caught = [who for who in caught if maneuvers.would_work(table, caster, who, Maneuver.DISARM)]
    return is_a_good_catch(table, caught)


def _in_a_fight(table: Table, spell: Spell, caster: CreatureId, caught: Sequence[CreatureId]) -> bool:
    first = spell.works[0]
    if first.does is Does.BLINK:
        return _is_trapped(table, caster)
    if first.does is Does.GATHER:
        return any(_is_trapped(table, who) for who in caught if who != caster)
    if spell.targets in (Targets.FOE, Targets.FOES, Targets.AREA):
        return _harms_well(table, spell, caster, caught)
    return _is_outmatched(table) and (first.does is Does.SUMMON or spell.targets is not Targets.SELF)


def _at_a_meeting(table: Table, spell: Spell) -> bool:
    first, hard = spell.works[0], danger(table, meetings.band_met(table)) is Danger.DEADLY
    if first.does in (Does.FETCH, Does.SEND, Does.LULL):
        return hard or bool(meetings.portable(table))
    if first.does is Does.MOOD:
        return _is_unwelcome(table)
    if first.condition and Perk.TONGUES in table.content.conditions[first.condition].perks:
        return _is_unwelcome(table) and bool(meetings.speaker(table).language)
    gives_light = first.condition and table.content.conditions[first.condition].light
    return not gives_light and _is_unwelcome(table) and _is_outmatched(table)


def _boon_is_timely(table: Table, kind: ConditionKind) -> bool:
    if kind.light:
        return not is_aglow(table) and len(supplies.stock(table, "torch")) <= _FEW_TORCHES
    if any(_WHILE_EXPLORING.intersection(each.rolls) for each in kind.modifiers):
        return _is_new_ground(table)
    return is_before_a_lair(table)


_EXPLORING: Mapping[Does, Callable[[Table], bool]] = {
    Does.REVEAL: _is_new_ground,
    Does.SURVEY: _is_new_ground,
    Does.DETECT: _is_new_ground,
    Does.SUMMON: is_before_a_lair,
    Does.HOME: lambda table: table.state.march.homeward and table.level.depth > 1,
    Does.CONJURE: lambda table: len(supplies.stock(table, supplies.FOOD)) < len(table.heroes),
    Does.APPRAISE: lambda table: any(
        item.value >= _DEAR and not item.appraised for each in table.party for item in each.pack
    ),
    Does.MINT: lambda table: any(item.value and item.size > 1 for each in table.party for item in each.pack),
}
"""A working that is not here is timely whenever it is not refused as pointless."""


def is_timely(table: Table, spell: Spell, caster: CreatureId, caught: Sequence[CreatureId]) -> bool:
    """Whether a spell that may be cast now, and would work on those `caught`, is worth casting."""
    first = spell.works[0]
    if first.does is Does.HEAL:
        return any(table.creature(who).bloodied for who in caught)
    if first.does is Does.CURE:
        return any(_is_ailing(table, who) for who in caught)
    if first.condition and caught and all(table.creature(who).condition(first.condition) for who in caught):
        return False
    if table.state.fight:
        return _in_a_fight(table, spell, caster, caught)
    if table.state.meeting:
        return _at_a_meeting(table, spell)
    if first.does is Does.AFFLICT:
        return _boon_is_timely(table, table.content.conditions[first.condition])
    return first.does not in _EXPLORING or _EXPLORING[first.does](table)


def is_worth_advising(table: Table, spell: Spell) -> bool:
    """Whether a timely spell deserves a row while exploring. Treasure is worth minting once the packs are filling."""
    return spell.works[0].does is not Does.MINT or sum(each.pack.free_slots for each in table.party) <= len(table.party)
