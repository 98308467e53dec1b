"""What the party owns of a campaign's purchases: its hall, the hall's rooms, and fine arms."""

from greenhack_tui.model.content.purchases import Purchase, Work
from greenhack_tui.model.world import Place
from greenhack_tui.table.table import Table

OWNS, AT_THE_HALL = "owns", "hall"


def owns(table: Table, key: str) -> bool:
    """Whether it has been built, fitted to the present ship, or collected from its smith."""
    if not (coast := table.state.campaign):
        return False
    if holding := coast.holdings.get(key):
        return holding.collected if table.content.purchases[key].work is Work.ARMS else holding.ready <= table.state.day
    return bool(coast.ship and key in coast.ship.refits)


def town_of(table: Table, key: str) -> Place:
    """Returns the town in which something was bought."""
    coast = table.state.coast
    return next(town for town in coast.world.towns.values() if town.id == coast.holdings[key].town)


def hall_town(table: Table) -> Place | None:
    halls = (key for key in table.state.coast.holdings if table.content.purchases[key].work is Work.HALL)
    return next((town_of(table, key) for key in halls), None)


def at_the_hall(table: Table) -> bool:
    town = hall_town(table)
    return town is not None and town.at == table.state.coast.at


def built(table: Table) -> dict[str, Purchase]:
    """Returns the hall and its finished rooms."""
    bought = {key: table.content.purchases[key] for key in table.state.coast.holdings}
    return {key: each for key, each in bought.items() if each.work is not Work.ARMS and owns(table, key)}


def board(table: Table) -> int:
    """Returns the silver a head that the hall takes off tonight's bill."""
    return sum(each.board for each in built(table).values()) if at_the_hall(table) else 0


def has_carter(table: Table) -> bool:
    return any(each.carts for each in built(table).values())


def orders(table: Table) -> list[str]:
    """Lists the arms that are paid for, and yet to be collected."""
    holdings, purchases = table.state.coast.holdings, table.content.purchases
    return [key for key, each in holdings.items() if purchases[key].work is Work.ARMS and not each.collected]


def is_waiting_here(table: Table, key: str) -> bool:
    """Whether an order is ready, and can be collected in this town."""
    coast = table.state.coast
    here = has_carter(table) or town_of(table, key).at == coast.at
    return here and coast.holdings[key].ready <= table.state.day
