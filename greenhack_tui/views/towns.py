"""The town that the party is in."""

from greenhack_tui.model.content.purchases import Street
from greenhack_tui.model.creatures import Fluency
from greenhack_tui.model.values import Value
from greenhack_tui.rules.campaign import holdings, town_changes
from greenhack_tui.rules.party.characters import best_fluency
from greenhack_tui.table.table import Table


class Town(Value):
    name: str
    about: str
    port: bool
    god: str
    holders: str
    standing: int
    language: str
    spoken: bool
    cheap: tuple[str, ...]
    dear: tuple[str, ...]
    craves: tuple[str, ...]
    factor: bool
    """The debt can be paid here."""
    street: Street
    rooms: int | None
    """How many the party's hall has, if it is in this town."""


def town_here(table: Table) -> Town | None:
    coast, content = table.state.coast, table.content
    if not (town := coast.town):
        return None
    market = town_changes.market_of(table, town)
    return Town(
        town.name,
        market.text,
        coast.world.is_port(town.at),
        content.gods[town.god].name,
        content.factions[market.faction].name,
        table.state.standing.get(market.faction, 0),
        content.languages[market.language].name,
        best_fluency(table, market.language) >= Fluency.SPOKEN,
        market.cheap,
        market.dear,
        tuple(content.items[kind].name for kind in town.craves),
        not market.free,
        content.streets[town.kind],
        len(holdings.built(table)) - 1 if holdings.at_the_hall(table) else None,
    )
