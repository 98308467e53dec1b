"""The party's hall, refits and orders, in words."""

from collections.abc import Iterator

from greenhack_tui.model.content.purchases import Work
from greenhack_tui.model.words import listed
from greenhack_tui.referee.campaign import purchases
from greenhack_tui.rules.campaign import holdings
from greenhack_tui.table.table import Table


def in_words(table: Table) -> Iterator[str]:
    coast, kinds = table.state.coast, table.content.purchases
    if town := holdings.hall_town(table):
        rooms = [each.name.lower() for each in holdings.built(table).values() if each.work is Work.ROOM]
        yield f"Your hall in {town.name}" + (f", with {listed(rooms)}" if rooms else "")
    for key, holding in coast.holdings.items():
        if not holdings.owns(table, key):
            ready = f"on day {holding.ready}" if holding.ready > table.state.day else "now"
            yield f"{kinds[key].name}: ready {ready}, in {holdings.town_of(table, key).name}"
        elif silver := purchases.takings(table, key):
            yield f"{kinds[key].name}: {silver} s waiting"
    if coast.ship and coast.ship.refits:
        yield f"The {coast.ship.name} has {listed([kinds[key].name.lower() for key in coast.ship.refits])}"
