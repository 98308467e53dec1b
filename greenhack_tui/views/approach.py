"""Why the acting hero cannot get to a foe, and where they could see one from."""

from greenhack_tui.actions.combat import moves
from greenhack_tui.actions.combat.paying import actor
from greenhack_tui.model.grid import Path, Square
from greenhack_tui.model.terms import Attribute
from greenhack_tui.model.values import Value
from greenhack_tui.rules.combat import movement, turns
from greenhack_tui.rules.sight import in_line
from greenhack_tui.table.table import Table


class Vantage(Value):
    """The nearest square with a clear line to a foe, and the terms of the move there."""

    at: Square
    cost: str
    chance: float | None
    hazards: str


class Approach(Value):
    is_beset: bool
    """A foe is within Arm's-reach."""
    has_a_way: bool
    """A free square beside some foe can be walked to, however far it is."""
    can_move_then_charge: bool
    """The turn can pay for two moves and a blow, and two moves reach a foe."""
    in_front: tuple[str, ...]
    """The names of the friends who have a foe within Arm's-reach."""
    vantage: Vantage | None
    """None if the hero has a clear line already, or one move reaches none."""


def _vantage(table: Table) -> Vantage | None:
    if any(in_line(table, table.turn.who, foe.id) for foe in table.foes):
        return None
    layout = table.level.layout
    path = movement.route(table, lambda square: any(foe.at in layout.view_from(square) for foe in table.foes))
    move = moves.toward(table, path)
    if not move or move.path != path:
        return None
    offer = move.offer(table, "", "", move.onto_a_mark(table))
    return Vantage(move.path[-1], str(offer.cost), offer.chance, offer.detail)


def _is_within_two_moves(table: Table, path: Path) -> bool:
    reach = moves.stride(table) + movement.speed(table, table.turn.who)
    return moves.toward(table, path) is not None and movement.cost_of(table, path) <= reach


def approach(table: Table) -> Approach:
    hero = actor(table)
    paths = [path for foe in table.foes if (path := movement.route_beside(table, foe.at)) is not None]
    can_pay = turns.can_afford(table, Attribute.AGILITY, Attribute.AGILITY, Attribute.STRENGTH)
    return Approach(
        bool(table.in_reach(hero.id)),
        bool(paths),
        can_pay and any(_is_within_two_moves(table, path) for path in paths),
        tuple(each.name for each in table.allies(hero.id) if table.in_reach(each.id)),
        _vantage(table),
    )
