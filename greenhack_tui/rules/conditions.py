"""Conditions: what they stop a creature doing, and how they begin and end."""

from greenhack_tui.events.harm import ConditionBegan, ConditionEnded
from greenhack_tui.events.play import Change
from greenhack_tui.model.content.hooks import ConditionKind
from greenhack_tui.model.creatures import Condition
from greenhack_tui.model.terms import CreatureId
from greenhack_tui.table.caching import cached_despite
from greenhack_tui.table.table import Table

PRONE, BLINDED, GRAPPLED, STUNNED, FLEEING = "prone", "blinded", "grappled", "stunned", "fleeing"
UNAWARE, ASLEEP, POISED, SEARED, INSPIRED = "unaware", "asleep", "poised", "seared", "inspired"
HAYWIRE, OPEN, REELING = "haywire", "open", "reeling"
_TOLD_OTHERWISE = (UNAWARE, ASLEEP, POISED, SEARED, INSPIRED, REELING)


def _kinds(table: Table, who: CreatureId) -> list[ConditionKind]:
    return [table.content.conditions[each.kind] for each in table.creature(who).conditions]


@cached_despite(Change.SQUARES)
def is_blind(table: Table, who: CreatureId) -> bool:
    return any(kind.blind for kind in _kinds(table, who))


@cached_despite(Change.SQUARES)
def is_helpless(table: Table, who: CreatureId) -> bool:
    return any(kind.helpless for kind in _kinds(table, who))


def hold_on(table: Table, who: CreatureId) -> Condition | None:
    """What keeps them from moving until they struggle free."""
    return next((each for each in table.creature(who).conditions if table.content.conditions[each.kind].held), None)


def source_of(table: Table, condition: Condition) -> CreatureId | None:
    """Whoever laid it on, if anyone did and they are on this map."""
    source = condition.source
    return source if source and (table.is_character(source) or source in table.level.monsters) else None


def afflict(
    table: Table, who: CreatureId, kind: str, turns: int | None = None, source: CreatureId | None = None
) -> None:
    """Lays a condition on a creature. One that it has already is never shortened."""
    fight, lasting = table.state.fight, table.content.conditions[kind].lasting
    if (fight or lasting) and table.creature(who).up:
        # The end of the turn in which it began must not count as one of them.
        if turns and fight and fight.turn and fight.turn.who == who:
            turns += 1
        if turns and (had := table.creature(who).condition(kind)):
            turns = had.turns and max(turns, had.turns)
        table.emit(ConditionBegan(who, Condition(kind, turns, source, lasting)), seen=kind not in _TOLD_OTHERWISE)


def afflict_until(table: Table, who: CreatureId, kind: str, until: int) -> None:
    """Lays a condition that ends at a time on the clock."""
    table.emit(ConditionBegan(who, Condition(kind, lasting=True, until=until)))


def lift(table: Table, who: CreatureId, kind: str) -> None:
    if table.creature(who).condition(kind):
        table.emit(ConditionEnded(who, kind), seen=kind not in _TOLD_OTHERWISE)


@cached_despite(Change.SQUARES)
def is_unaware(table: Table, who: CreatureId) -> bool:
    return any(kind.unaware for kind in _kinds(table, who))


def alarm(table: Table, who: CreatureId, *, sleepers_too: bool = True) -> None:
    """Ends the conditions that keep a creature unaware. It has nothing to do with a dungeon's alarm."""
    for each in table.creature(who).conditions:
        kind = table.content.conditions[each.kind]
        if kind.unaware and (sleepers_too or not kind.helpless):
            lift(table, who, each.kind)


def let_go(table: Table, who: CreatureId) -> None:
    """Ends the grapple they are in, for both sides, and frees whoever is inside them."""
    for each in table.party:
        for hold in each.conditions:
            if hold.source == who and (kind := table.content.conditions[hold.kind]).held and kind.harm:
                lift(table, each.id, hold.kind)
    if (grapple := table.creature(who).condition(GRAPPLED)) is None:
        return
    table.emit(ConditionEnded(who, GRAPPLED))
    holder = source_of(table, grapple)
    if holder and (other := table.creature(holder).condition(GRAPPLED)) and other.source == who:
        table.emit(ConditionEnded(holder, GRAPPLED), seen=False)


def set_free(table: Table, who: CreatureId) -> None:
    """Ends their grapple and every other hold on them."""
    let_go(table, who)
    while hold := hold_on(table, who):
        lift(table, who, hold.kind)


def wear_off(table: Table, who: CreatureId) -> None:
    for condition in table.creature(who).conditions:
        if condition.turns == 0:
            lift(table, who, condition.kind)


def break_fragile(table: Table, who: CreatureId) -> None:
    """Ends what does not survive a blow given or taken."""
    for each in table.creature(who).conditions:
        if table.content.conditions[each.kind].fragile:
            lift(table, who, each.kind)


def is_aglow(table: Table) -> bool:
    """Whether one of the party gives light by magic."""
    return any(table.content.conditions[each.kind].light for hero in table.party for each in hero.conditions)
