"""How a town stands, with the changes that the story has made to it."""

from greenhack_tui.model.content.campaign import Market
from greenhack_tui.model.content.threads import TownChange
from greenhack_tui.model.values import evolve
from greenhack_tui.model.world import Place
from greenhack_tui.rules.scenes import needs
from greenhack_tui.table.caching import until_next_event
from greenhack_tui.table.table import Table


def in_force(table: Table, town: Place) -> list[TownChange]:
    return _in_force(table, town.kind)


@until_next_event
def _in_force(table: Table, kind: str) -> list[TownChange]:
    changes = table.content.town_changes.values()
    return [each for each in changes if each.town == kind and needs.hold(table, each.when)]


def _changed(market: Market, change: TownChange) -> Market:
    shelves = {*change.cheap, *change.dear}
    return evolve(
        market,
        faction=change.holder or market.faction,
        cheap=(*(each for each in market.cheap if each not in shelves), *change.cheap),
        dear=(*(each for each in market.dear if each not in shelves), *change.dear),
        dearest=change.dearest or market.dearest,
        tomes=market.tomes + change.tomes,
    )


def market_of(table: Table, town: Place) -> Market:
    market = table.content.markets[town.kind]
    for change in in_force(table, town):
        market = _changed(market, change)
    return market


def why_refused(table: Table, kind: str) -> str | None:
    """Says why this town will have nothing to do with a kind of offer, if it will not."""
    town = table.state.coast.town
    changes = in_force(table, town) if town else []
    return next((each.text for each in changes if kind in each.refuses), None)
