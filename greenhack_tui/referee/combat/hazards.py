"""The squares that it is dangerous to be on, for suggested turns and hirelings to keep off."""

from greenhack_tui.model.grid import Square
from greenhack_tui.rules.combat import ground, telegraphs
from greenhack_tui.table.table import Table, until_next_event


@until_next_event
def squares(table: Table) -> frozenset[Square]:
    """Those that are marked or burning."""
    return ground.burning(table).union(telegraphs.marked(table))


def need_an_answer(table: Table) -> bool:
    """Whether a foe has committed to something, or anyone is standing in fire."""
    burning = ground.burning(table)
    return bool(telegraphs.commitments(table)) or any(each.at in burning for each in (*table.party, *table.foes))
