"""Boasts of beating a foe unaided."""

from greenhack_tui.model.content.boasts import Measure
from greenhack_tui.model.terms import CreatureId
from greenhack_tui.table.table import Table


def duellist(table: Table, foe: CreatureId | None) -> CreatureId | None:
    """Returns who has boasted of beating this foe unaided, and is still on their feet."""
    for hero in table.state.characters.values():
        if hero.up and hero.boast and hero.boast.target == foe:
            if table.content.boasts[hero.boast.deed].measure is Measure.FELL_ALONE:
                return hero.id
    return None
