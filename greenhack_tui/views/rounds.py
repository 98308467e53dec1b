"""The Round of a fight, and what is left of the turn."""

from greenhack_tui.model.terms import Attribute, CreatureId
from greenhack_tui.model.values import Value
from greenhack_tui.rules.combat import turns
from greenhack_tui.table.table import Table
from greenhack_tui.views.pipe_fields import NotPiped


class Round(Value):
    number: int
    actor: CreatureId | None
    unused: tuple[Attribute, ...]
    move: int
    acted: tuple[CreatureId, ...]
    sacrificed: NotPiped[bool] = False
    """Two actions have been given up for another this turn, which can be done only once."""


def present_round(table: Table) -> Round | None:
    if not (fight := table.state.fight):
        return None
    turn = fight.turn
    unused = tuple(turns.unused(turn)) if turn else ()
    return Round(
        fight.round,
        turn.who if turn else None,
        unused,
        turn.move if turn else 0,
        fight.acted,
        bool(turn and turn.repeated),
    )
