"""Text about a creature's health and state, which house rules may replace."""

from greenhack_tui.model.creatures import Character
from greenhack_tui.model.terms import CreatureId
from greenhack_tui.table.entry_points import entry_point
from greenhack_tui.table.hooks import is_unpaid
from greenhack_tui.table.table import Table


@entry_point
def health(table: Table, character: Character) -> tuple[str, str]:
    """A character's HP as text: five columns wide, and in words."""
    return f"{character.hp:>2}/{character.max_hp:<2}", f"{character.hp} of {character.max_hp} HP"


@entry_point
def on(table: Table, who: CreatureId) -> list[str]:
    return ["unpaid"] if table.is_character(who) and is_unpaid(table, table.character(who)) else []


@entry_point
def on_recovery(table: Table) -> str:
    """What a rest does for the hurt."""
    return "The hurt regain d6 HP."
