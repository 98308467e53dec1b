"""What the party is behind with, who is sent for it, and what they could take."""

from collections import Counter

from greenhack_tui.model.items import COPPER_A_SILVER
from greenhack_tui.rules.boasts.forfeits import payoff
from greenhack_tui.rules.campaign import sea, stores
from greenhack_tui.rules.inventory import money
from greenhack_tui.table.table import Table

GOODS_AT = 0.75
"""The share of its worth at which treasure is seized."""


def arrears(table: Table) -> int:
    return table.state.debt.due_by(table.state.day - 1)


def days_moved(table: Table, days: int) -> list[int]:
    """Returns how far each instalment would move, of the days asked for. None is brought before tomorrow."""
    return [max(days, min(0, table.state.day + 1 - each.day)) for each in table.state.debt.instalments]


def surplus(table: Table) -> int:
    """Returns the coins that would be left after paying everything, in silver. It is negative if they fall short."""
    return money.funds_in_silver(table) - payoff(table)


def moored(table: Table) -> int:
    """Returns the price of the party's ship if she lies in this town, and otherwise 0."""
    coast = table.state.campaign
    if not (coast and coast.town and coast.ship and coast.ship.at == coast.at):
        return 0
    return max(1, sea.kind_of(table, coast.ship).value)


def seizable(table: Table) -> int:
    """Returns how much of the arrears the party's coins and treasure would meet."""
    if not arrears(table):
        return 0
    goods = int(sum(item.worth for item in stores.treasure(table)) * GOODS_AT) // COPPER_A_SILVER
    return min(arrears(table), money.funds_in_silver(table) + goods)


def collectors_sent(table: Table) -> tuple[str, ...]:
    """Returns the kinds of monster that the creditor sends, which are harder at each call."""
    bands = table.content.campaign.collectors
    return bands[min(len(bands), max(1, table.state.debt.calls)) - 1]


def collectors_in_words(table: Table) -> str:
    names = Counter(table.content.monsters[kind].name for kind in collectors_sent(table))
    return ", ".join(f"{name} x{count}" if count > 1 else name for name, count in names.items())
