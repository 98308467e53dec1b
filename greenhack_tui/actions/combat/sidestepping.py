"""The offer to step off a square that is marked or burning."""

from greenhack_tui.actions.combat import moves
from greenhack_tui.actions.combat.paying import actor
from greenhack_tui.actions.offer import Offers
from greenhack_tui.model.values import evolve
from greenhack_tui.rules.combat import sidesteps
from greenhack_tui.table.table import Table


def sidestep(table: Table) -> Offers:
    hero = actor(table)
    if not sidesteps.is_in_harms_way(table, hero.id):
        return
    id, label = f"sidestep {hero.id}", "Step clear"
    if not (path := sidesteps.way_clear(table, hero.id, moves.stride(table))):
        yield moves.refused(table, id, label, "No safe square is within a move.")
        return
    move = moves.along(table, path)
    beside = next((foe for foe in table.foes if table.level.layout.in_reach(foe.at, path[-1])), None)
    detail = f"To a safe square, with {beside.title} in reach." if beside else "To a safe square."
    yield evolve(move.offer(table, id, label, detail), area=move.destination)
