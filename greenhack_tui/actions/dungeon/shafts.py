"""Offers to climb a tower's well or a ship's hatch, to the level above or below."""

from functools import partial
from itertools import product
from math import prod

from greenhack_tui.actions.cost import A_TURN, Cost
from greenhack_tui.actions.offer import Offer, Offers
from greenhack_tui.model.grid import Path, around, distance, is_beside
from greenhack_tui.model.places import Tile
from greenhack_tui.referee.dungeon import auto_explore, walking
from greenhack_tui.referee.dungeon.lairs import shunned
from greenhack_tui.referee.generation.level_contents import place_id
from greenhack_tui.rules.dungeon import place_rules, time
from greenhack_tui.rules.sight import room_here
from greenhack_tui.table.table import Table


def _far_end_warning(table: Table, shaft: int, by: int) -> str:
    """Returns what there is to fear at a shaft's other end. Nothing, if it is mapped and not known to be a lair."""
    level = table.state.levels.get(place_id(table.level.depth + by))
    shafts = level.layout.shafts if level else ()
    if not level or not shafts or (room := level.plan.room_at[shafts[shaft % len(shafts)]]).id not in level.explored:
        return "You have not seen what is at the other end."
    return "The other end is in a lair." if room.middle in shunned(level, wary=True) else ""


def _is_worth_listing(table: Table, shaft: int, by: int) -> bool:
    """Whether a shaft is in the party's room, or is a known short cut that is nearer than the stairs."""
    level, here = table.level, table.leader.at
    at, stairs = level.layout.shafts[shaft], level.plan.landmarks.get(Tile.STAIRS_DOWN if by > 0 else Tile.STAIRS_UP)
    if stairs is None or level.depth + by < 1 or auto_explore.in_reach(table, wary=True).isdisjoint(around(at)):
        return False
    if level.plan.room_at[at] is room_here(table):
        return True
    return distance(here, at) < distance(here, stairs) and not _far_end_warning(table, shaft, by)


def _path_to(table: Table, shaft: int) -> Path | None:
    return auto_explore.route(table, partial(is_beside, table.level.layout.shafts[shaft]))


def _climb(table: Table, shaft: int, by: int, *, roped: bool) -> None:
    time.finish_repacking(table)
    path = _path_to(table, shaft)
    if table.state.march.company or path is None or not auto_explore.follow(table, path):
        return
    place_rules.climb(table, roped=roped)
    if table.heroes:
        walking.enter_level(table, table.level.depth + by, "went-down" if by > 0 else "climbed", shaft)
        walking.arrive(table)


def _ways(table: Table, shaft: int, way: str, by: int) -> Offers:
    rules = place_rules.rules_here(table)
    warning, barred = _far_end_warning(table, shaft, by), None
    if auto_explore.is_beside_danger(table) and auto_explore.trap_ahead(table, _path_to(table, shaft)):
        barred = "A trap bars the way to it."
    yield Offer(
        f"climb {way} {shaft + 1} rope",
        f"Rope {way} {rules.shaft}",
        partial(_climb, table, shaft, by, roped=True),
        A_TURN,
        detail="No one falls, and the rope comes with you.",
        refusal=barred if place_rules.has_rope(table) else "No one has a rope.",
        warning=warning,
        variant=f"rope-{way}",
    )
    yield Offer(
        f"climb {way} {shaft + 1}",
        f"Climb {way} {rules.shaft}",
        partial(_climb, table, shaft, by, roped=False),
        Cost(hp=str(rules.fall or ""), only_on_failure=True),
        round(prod(each.chance for each in place_rules.climbing(table)), 6),
        "It takes no time. Everyone makes a Physique Save, and whoever fails falls on the way.",
        refusal=barred,
        warning=warning,
        variant=way,
    )


def climb(table: Table) -> Offers:
    if not table.level.layout.shafts or not place_rules.rules_here(table).shaft:
        return
    for shaft, (way, by) in product(range(len(table.level.layout.shafts)), (("down", 1), ("up", -1))):
        if _is_worth_listing(table, shaft, by):
            yield from _ways(table, shaft, way, by)
