"""Animals day by day: handling, training, milking, and what they can be loaded with."""

from greenhack_tui.events.combat import TrickPlayed
from greenhack_tui.events.travel import HoursSpent, MountBought, MountLost
from greenhack_tui.model.dice import D3, D6
from greenhack_tui.model.terms import HOUR_SECONDS, Attribute
from greenhack_tui.rules.campaign import hunting, land
from greenhack_tui.rules.harm import hurt
from greenhack_tui.table.checks import DEFAULT_DC, Check, best, passes, test
from greenhack_tui.table.table import Table

BALKING = 3 * HOUR_SECONDS
MILK_ROLL, TRAINING_DC = 5, DEFAULT_DC + 3


def _horsemanship(table: Table, dc: int, why: str) -> Check:
    return best(test(table, each.id, Attribute.SOUL, dc, why, tags=["hail-beast"]) for each in table.party)


def handling(table: Table, temper: int) -> Check:
    return _horsemanship(table, temper, "handle")


def training(table: Table) -> Check:
    return _horsemanship(table, TRAINING_DC, "train")


def train(table: Table, key: str) -> None:
    if passes(table, training(table)):
        table.emit(MountLost(key, "trained"), seen=False)
        table.emit(MountBought(table.content.mounts[key].trains_to), seen=False)


def resale(table: Table, key: str) -> int:
    """What an animal sells for.

    Half its price, but no more than the cheapest animal that could be schooled into it, or schooling would pay.
    """
    return min(table.content.mounts[key].price // 2, _cheapest_way_to(table, key))


def _cheapest_way_to(table: Table, key: str) -> int:
    kinds = table.content.mounts
    prices = [kinds[key].price]
    for pupil, kind in kinds.items():
        grown = pupil
        # Bounded, since a pack's animals may train in a circle.
        for _ in kinds:
            grown = grown and kinds[grown].trains_to
            if grown == key:
                prices.append(kind.price)
    return min(prices)


def break_camp(table: Table) -> None:
    """Tends the animals in the morning. Whatever can be milked is; and the worst-tempered animal must be got moving."""
    stable = land.mounts(table)
    if any(each.milked for each in stable) and table.roll_for(D6, MILK_ROLL, "milk"):
        hunting.butcher(table, 1)
    worst = max(stable, key=lambda each: each.temper, default=None)
    if worst and worst.temper and not passes(table, check := handling(table, worst.temper)):
        table.emit(HoursSpent(BALKING, "working"))
        if worst.bites and table.character(check.who).hp > D3.sides:
            table.emit(TrickPlayed(check.who, "bitten"))
            hurt(table, check.who, table.roll(D3, "damage"), "a horse")
