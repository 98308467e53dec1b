"""The effects by which a scene changes a campaign's bond."""

from greenhack_tui.events.plots import BondSold
from greenhack_tui.events.sea import ShipLost
from greenhack_tui.model.campaign import HOLD
from greenhack_tui.model.content.scenes import Effects
from greenhack_tui.referee.boasts import boasting
from greenhack_tui.referee.campaign import creditor
from greenhack_tui.rules.campaign import hulls, stores
from greenhack_tui.rules.campaign.arrears import moored
from greenhack_tui.rules.inventory import money
from greenhack_tui.table.table import Table


def change(table: Table, effects: Effects) -> None:
    creditor.move_instalments(table, effects.postpone)
    if effects.sell and effects.sell != table.state.debt.creditor:
        table.emit(BondSold(effects.sell))
    if effects.impound and moored(table):
        _impound(table)
    if effects.settle:
        _settle(table)


def _impound(table: Table) -> None:
    """Takes the party's ship. Her cargo goes into the stash."""
    coast = table.state.coast
    assert coast.town and coast.ship
    stores.put(table, coast.town.id, coast.stored(HOLD))
    table.emit(ShipLost(hulls.title(coast.ship), "seized"))


def _settle(table: Table) -> None:
    """Judges pending Boasts, and pays as much of the debt as the coins will."""
    boasting.lose_all(table)
    if silver := min(table.state.debt.owed, money.funds_in_silver(table)):
        money.pay_debt(table, silver)
