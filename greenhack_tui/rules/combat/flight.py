"""Running away, one hero at a time."""

from greenhack_tui.events.combat import Escaped
from greenhack_tui.model.grid import Path, Square, distance
from greenhack_tui.model.places import STAIRS
from greenhack_tui.model.steps import Escape
from greenhack_tui.model.terms import CreatureId
from greenhack_tui.rules.combat import movement
from greenhack_tui.table.table import Table

HEAD_START = 3


def is_exit(table: Table, square: Square) -> bool:
    """Clear of every foe, and in a doorway, on the stairs or beyond any room that has a foe in it."""
    plan = table.level.plan
    if any(distance(square, foe.at) < HEAD_START for foe in table.foes):
        return False
    room = plan.room_at.get(square)
    if not room or square not in room.inside or plan.tiles[square] in STAIRS:
        return True
    return all(foe.at not in room.squares for foe in table.foes)


def way_out(table: Table, who: CreatureId) -> Path | None:
    return movement.route(table, who, lambda square: is_exit(table, square))


def escape(table: Table, step: Escape) -> None:
    if movement.can_move(table, step.who) and is_exit(table, table.character(step.who).at):
        table.emit(Escaped(step.who))
