"""Offers to deal with a trap that the party knows of."""

from functools import partial
from math import prod

from greenhack_tui.actions.cost import A_TURN, Cost
from greenhack_tui.actions.offer import Offer, Offers
from greenhack_tui.model.grid import distance
from greenhack_tui.model.places import Trap
from greenhack_tui.model.words import the
from greenhack_tui.referee.dungeon import auto_explore, walking
from greenhack_tui.rules.dungeon import traps
from greenhack_tui.table.table import Table


def trap(table: Table) -> Offers:
    """Offers the ways past each trap at hand, the safest first. A trap that bars the way comes before the rest."""
    near = traps.at_hand(table)
    barring = auto_explore.barring_trap(table) if len(near) > 1 else None
    for each in sorted(near, key=lambda each: each != barring):
        yield from _ways_past(table, each)


def _ways_past(table: Table, trap: Trap) -> Offers:
    name, where = the(table.content.traps[trap.kind].name), f"{trap.at[0]},{trap.at[1]}"
    far = "Go up to it first." if distance(trap.at, table.leader.at) > 1 else None
    check = traps.triggering(table)
    yield Offer(
        f"trap spring {where}",
        f"Spring {name} from afar",
        partial(traps.trigger, table, trap),
        Cost(turns=1, loud=True),
        check.chance,
        f"{table.name(check.who)}, STR {check}. No one is hurt, but the noise is a second roll for company.",
        variant="spring",
    )
    check = traps.disarming(table)
    yield Offer(
        f"trap disarm {where}",
        f"Disarm {name}",
        partial(traps.disarm, table, trap),
        A_TURN,
        check.chance,
        f"{table.name(check.who)}, AGI {check}. Quiet, but a failure sets it off.",
        far,
        variant="disarm",
    )
    landing = None if far else traps.landing(table, trap)
    yield Offer(
        f"trap jump {where}",
        f"Jump {name}",
        partial(walking.cross, table, trap, landing),
        chance=round(prod(each.chance for each in traps.jumping(table)), 6),
        detail="Everyone makes a Dodging Save, and the first to fail sets it off. If no one does, it stays set.",
        refusal=far or (None if landing else "There is nowhere to land."),
        variant="jump",
    )
    check = traps.enduring(table, trap, table.leader.id)
    yield Offer(
        f"trap walk {where}",
        f"Walk into {name}",
        partial(walking.cross, table, trap, None),
        chance=check.chance,
        detail=f"It goes off, and is spent. The odds shown are that {table.leader.title} is unharmed: {check}.",
        refusal=far,
        variant="walk",
    )
