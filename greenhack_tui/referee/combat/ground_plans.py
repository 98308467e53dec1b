"""How a monster would use the ground on its turn."""

from greenhack_tui.model.steps import Step
from greenhack_tui.model.terms import CreatureId
from greenhack_tui.table.table import Table


def opportunity(table: Table, who: CreatureId) -> Step | None:
    """Returns what it would do with the ground from where it stands, in place of its attacks."""
    return None
