"""A hero's move in a fight, planned before it is offered."""

from functools import partial

from greenhack_tui.actions.combat.paying import actor, cost, why_spent
from greenhack_tui.actions.offer import Offer, percent
from greenhack_tui.model.creatures import Monster
from greenhack_tui.model.grid import Path, Square, distance
from greenhack_tui.model.steps import Step, Walk
from greenhack_tui.model.terms import Attribute
from greenhack_tui.model.values import Value
from greenhack_tui.model.words import listed
from greenhack_tui.rules.combat import ground, movement, reactions, telegraphs, turns
from greenhack_tui.rules.conditions import PRONE, hold_on
from greenhack_tui.table.caching import until_next_event
from greenhack_tui.table.table import Table


class Move(Value):
    path: Path
    actions: tuple[Attribute, ...]
    """One Agility action, unless what is left of an earlier move covers it."""

    def make(self, table: Table, *then: Step) -> None:
        who = table.turn.who
        for action in self.actions:
            turns.spend(table, action)
            movement.begin_move(table, who)
        table.push(Walk(who, self.path), *then)

    def offer(self, table: Table, id: str, label: str, detail: str) -> Offer:
        """Returns the offer to make the move and nothing more, with its cost, odds and hazards."""
        price, detail = cost(table, *self.actions), (detail + self.hazards(table)).strip()
        return Offer(id, label, partial(self.make, table), price, self.chance(table), detail, who=table.turn.who)

    def destination(self) -> frozenset[Square]:
        """Returns the square that it ends on, as an offer's `area`."""
        return frozenset(self.path[-1:])

    def arrived(self, table: Table) -> Table:
        """A table on which the move has been made, for working out the odds of what follows it."""
        return _with_the_actor_at(table, self.path[-1]) if self.path else table

    def chance(self, table: Table) -> float | None:
        check = movement.breaking_away(table, table.turn.who, self.path, afresh=bool(self.actions))
        return check.chance if check else None

    def guards(self, table: Table) -> list[Monster]:
        """The foes who would get a free attack."""
        hero, in_reach = actor(table), table.level.layout.in_reach
        return [
            foe
            for foe in table.foes
            if not in_reach(foe.at, hero.at)
            and any(in_reach(foe.at, square) for square in self.path)
            and reactions.free_attack(table, foe.id, hero.id)
        ]

    def hazards(self, table: Table) -> str:
        if not self.path:
            return ""
        chance, guards = self.chance(table), [foe.title for foe in self.guards(table)]
        away = f" Must first break away, {percent(chance)}." if chance else ""
        drawn = f" Draws a free attack from {listed(guards)}." if guards else ""
        return away + drawn + self._fire(table)

    def onto_a_mark(self, table: Table) -> str:
        """Warns, ahead of the rest of an offer's detail, that the move ends on a marked square."""
        return "Ends on a marked square! " if self.path and self.path[-1] in telegraphs.marked(table) else ""

    def _fire(self, table: Table) -> str:
        flames = ground.burning(table)
        if self.path and self.path[-1] in flames:
            return " Ends in fire: d6 now, and d6 as the next turn starts."
        return " Crosses fire: d6 a square." if flames.intersection(self.path) else ""


STAY = Move((), ())


@until_next_event
def _with_the_actor_at(table: Table, square: Square) -> Table:
    """A dozen offers may begin with the same move, and share this table."""
    return table.if_moved(table.turn.who, square)


def why_rooted(table: Table) -> str | None:
    hero = actor(table)
    if hold := hold_on(table, hero.id):
        return f"{hero.name} is {table.content.conditions[hold.kind].name}, and must struggle free."
    return f"{hero.name} must stand up first." if hero.condition(PRONE) else None


def refused(table: Table, id: str, label: str, otherwise: str) -> Offer:
    """Returns the offer of a move that cannot be made. `otherwise` is the reason, if the actor is free to move."""
    refusal = why_rooted(table) or why_spent(table, Attribute.AGILITY) or otherwise
    return Offer(id, label, lambda: None, refusal=refusal, who=table.turn.who)


def stride(table: Table) -> int:
    """Squares that the actor can cover with what is left of a move and one more action."""
    more = movement.speed(table, table.turn.who) if turns.can_afford(table, Attribute.AGILITY) else 0
    return table.turn.move + more


def along(table: Table, path: Path) -> Move:
    needs_action = movement.cost_of(table, path) > table.turn.move
    return Move(path, (Attribute.AGILITY,) if needs_action else ())


def toward(table: Table, path: Path | None) -> Move | None:
    """Plans a move as far along the path as one move goes."""
    part = movement.within(table, path or (), stride(table))
    return along(table, part) if part and not why_rooted(table) else None


@until_next_event
def approach(table: Table, square: Square) -> Move | None:
    """Plans a move to Arm's-reach of the square, if one move gets there."""
    hero = actor(table)
    if table.level.layout.in_reach(hero.at, square):
        return STAY
    if distance(hero.at, square) > stride(table) + 1:
        return None
    path = movement.route_beside(table, square)
    move = toward(table, path)
    return move if move and move.path == path else None
