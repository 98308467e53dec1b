"""Swimming, drowning and rescue in deep water."""

from collections.abc import Sequence

from greenhack_tui.events.harm import CameRound
from greenhack_tui.model.content.hooks import Modifier
from greenhack_tui.model.deaths import Demise
from greenhack_tui.model.terms import Attribute, CreatureId, Save
from greenhack_tui.rules.harm import armor_worn, deaths_door, die, face_deaths_door
from greenhack_tui.table.checks import DEFAULT_DC, Check, best, passes, save, test
from greenhack_tui.table.hooks import Influence
from greenhack_tui.table.table import Table


def swimming(table: Table, who: CreatureId) -> Check:
    """The Save against drowning. Armor makes the Save harder by as much as it blocks."""
    armor = armor_worn(table, who)
    weight = [Influence("armor", Modifier((), target=armor))] if armor else []
    return save(table, who, Save.PHYSIQUE, "drowning", tags=["swim"], also=weight)


def going_under_chance(table: Table, who: CreatureId) -> float:
    """The chance that they go down before they reach a hull, and must be pulled out."""
    sinks, clings = 1 - swimming(table, who).chance, deaths_door(table, who, 0).chance
    return round(sinks * (1 - clings) / (1 - sinks * clings), 6)


def _keeps_afloat(table: Table, who: CreatureId) -> bool:
    """Rolls for a swimmer, and returns whether they stay up.

    A Save each minute until one is passed. Each that is failed is Death's Door.
    """
    while table.character(who).up and not passes(table, swimming(table, who)):
        face_deaths_door(table, who, 0, "the sea")
    return table.character(who).up


def swim(table: Table, swimmers: Sequence[CreatureId]) -> None:
    """Rolls for each swimmer. Whoever goes down drowns, unless the strongest friend still up gets them out."""
    for who in [who for who in swimmers if not _keeps_afloat(table, who) and who in table.state.order]:
        friends = [
            test(table, each.id, Attribute.STRENGTH, DEFAULT_DC, "rescue", against=who)
            for each in table.party
            if each.up
        ]
        if not friends or not passes(table, best(friends)):
            die(table, who, Demise.DROWNED)
        elif not table.state.fight:
            table.emit(CameRound(who, table.character(who).at), seen=False)
