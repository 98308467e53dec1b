"""Long jobs: a challenge clock, filled by Tests that workers add to."""

from greenhack_tui.events.companion import Worked
from greenhack_tui.model.content.hooks import Modifier
from greenhack_tui.model.items import Item
from greenhack_tui.model.terms import Attribute
from greenhack_tui.rules.inventory import gear, hands_and_pack
from greenhack_tui.table.checks import CRIT_FAIL, Check, attempt, best, test
from greenhack_tui.table.hooks import Influence, is_unpaid
from greenhack_tui.table.table import Table

A_HAND, A_TRADE = 1, 2
_MARGIN_PER_SUCCESS = 5


def workers(table: Table, trade: str) -> list[Influence]:
    """The bonus from hirelings: each who has been paid adds 1, or 2 if it is their trade."""
    bonus = sum(
        A_TRADE if trade in kind.rolls else A_HAND
        for each in table.party
        if each.up and (kind := table.trade(each)) and not is_unpaid(table, each)
    )
    return [Influence("workers", Modifier((), bonus=bonus))] if bonus else []


def makeshift(table: Table) -> Item | None:
    """The weapon that would make the best tool."""
    blades = [
        item
        for each in table.party
        for item in each.pack
        if hands_and_pack.is_arm(table, item) and hands_and_pack.is_metal(table, item)
    ]
    blades = [item for item in blades if not ((weapon := table.kind(item).weapon) and weapon.ranged)]
    return max(blades, key=lambda item: (gear.as_a_tool(table.kind(item)), -table.kind(item).price), default=None)


def job(table: Table, attribute: Attribute, dc: int, why: str, trade: str, weapon: Item | None = None) -> Check:
    also = workers(table, trade)
    if weapon:
        also.append(Influence(table.kind(weapon).name, Modifier((), bonus=gear.as_a_tool(table.kind(weapon)))))
    return best(test(table, each.id, attribute, dc, why, tags=[trade], also=also) for each in table.heroes)


def successes(table: Table, check: Check, weapon: Item | None = None) -> int:
    """Rolls the check and counts its successes: one for passing, and one more for each 5 over.

    With a weapon for a tool they are halved, and a 2 is as bad as a 1.
    """
    rolled = attempt(table, check)
    if weapon and not rolled.success and rolled.natural <= CRIT_FAIL + 1:
        gear.mistreat(table, weapon)
    if not rolled.success:
        return 0
    count = 1 + max(0, rolled.total - check.target) // _MARGIN_PER_SUCCESS
    return -(-count // 2) if weapon else count


def margin_in_words(weapon: Item | None) -> str:
    """Says what a roll must be over by to count again. A weapon's halved successes take twice as much."""
    return f"each {_MARGIN_PER_SUCCESS * (2 if weapon else 1)} over counts again"


def fill(table: Table, clock: str, segments: int, count: int, why: str) -> bool:
    """Fills `count` segments of the clock, and returns whether the job is done."""
    filled = min(segments, table.state.works.get(clock, 0) + count)
    table.emit(Worked(clock, filled, segments, why))
    return filled == segments
