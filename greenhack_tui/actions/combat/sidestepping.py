"""The offer to step off a square that is marked or burning."""

from functools import partial

from greenhack_tui.actions.combat import moves
from greenhack_tui.actions.combat.paying import actor, cost, why_spent
from greenhack_tui.actions.offer import Offer, Offers
from greenhack_tui.model.terms import Attribute
from greenhack_tui.rules.combat import sidesteps
from greenhack_tui.table.table import Table


def sidestep(table: Table) -> Offers:
    hero = actor(table)
    if not sidesteps.is_in_harms_way(table, hero.id):
        return
    id, label = f"sidestep {hero.id}", "Step clear"
    if not (path := sidesteps.way_clear(table, hero.id, moves.stride(table))):
        refusal = moves.why_rooted(table) or why_spent(table, Attribute.AGILITY) or "No safe square is within a move."
        yield Offer(id, label, lambda: None, refusal=refusal, who=hero.id)
        return
    move = moves.along(table, path)
    beside = next((foe for foe in table.foes if table.level.layout.in_reach(foe.at, path[-1])), None)
    detail = f"To a safe square, with {beside.title} in reach." if beside else "To a safe square."
    yield Offer(
        id,
        label,
        partial(move.make, table),
        cost(table, *move.actions),
        move.chance(table),
        detail + move.hazards(table),
        who=hero.id,
        area=lambda: frozenset(path[-1:]),
    )
