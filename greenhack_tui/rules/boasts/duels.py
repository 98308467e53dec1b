"""Boasts of beating a foe unaided."""

from greenhack_tui.events.play import Change
from greenhack_tui.model.content.boasts import Measure
from greenhack_tui.model.terms import CreatureId
from greenhack_tui.table.caching import cached_despite
from greenhack_tui.table.table import Table


def duellist(table: Table, foe: CreatureId | None) -> CreatureId | None:
    """Returns who has boasted of beating this foe unaided, and is still on their feet."""
    return _duellists(table).get(foe)


@cached_despite(Change.SQUARES)
def _duellists(table: Table) -> dict[CreatureId | None, CreatureId]:
    found: dict[CreatureId | None, CreatureId] = {}
    for hero in table.state.characters.values():
        if hero.up and hero.boast and table.content.boasts[hero.boast.deed].measure is Measure.FELL_ALONE:
            found.setdefault(hero.boast.target, hero.id)
    return found
