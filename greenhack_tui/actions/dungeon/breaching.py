"""Offers to break through a wall or a door."""

from functools import partial

from greenhack_tui.actions.cost import Cost
from greenhack_tui.actions.offer import Offer, Offers
from greenhack_tui.model.grid import DIRECTIONS, shifted
from greenhack_tui.rules import long_jobs
from greenhack_tui.rules.dungeon import breaking
from greenhack_tui.rules.sight import in_darkness
from greenhack_tui.table.table import Table

_IDS = {breaking.DOOR: "door", breaking.RUBBLE: "rubble", breaking.WALL: "wall"}


def breach(table: Table) -> Offers:
    for name in ("north", "east", "south", "west"):
        at = shifted(table.leader.at, DIRECTIONS[name])
        if barrier := breaking.barrier_at(table, at):
            check, weapon = breaking.means(table, barrier)
            left = max(1, barrier.wounds - 1) - table.state.works.get(breaking.clock(table, at), 0)
            hopeless = check.target - check.bonus > 20
            doubled = ", doubled for want of a harder tool" if check.target > barrier.hardness else ""
            yield Offer(
                f"breach {name}",
                f"Break through the {barrier.name} to the {name}",
                partial(breaking.breach, table, at, barrier),
                Cost(successes=left, loud=True),
                check.chance,
                f"Each Turn {table.name(check.who)} tries STR {check}, and {long_jobs.margin_in_words(weapon)}. "
                f"Hardness {barrier.hardness}{doubled}. It stops for company, or a rest.",
                "It is too dark." if in_darkness(table) else "That needs a mining pick." if hopeless else None,
                item=weapon.id if weapon else None,
                variant=name,
                content=_IDS[barrier],
            )
