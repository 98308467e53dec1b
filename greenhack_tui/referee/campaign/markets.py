"""How one town's market differs from another's."""

from greenhack_tui.model.content.campaign import Market
from greenhack_tui.model.content.gear import ItemKind
from greenhack_tui.model.creatures import Fluency
from greenhack_tui.model.items import Item
from greenhack_tui.model.terms import Situation
from greenhack_tui.referee.generation.seeded_random import Chance
from greenhack_tui.rules.campaign import town_changes
from greenhack_tui.rules.party.characters import best_fluency
from greenhack_tui.table.table import Table

CHEAP, DEAR, CRAVED = 80, 130, 130
"""Per cent of the list."""
NATIVE, EACH_STANDING = 5, 3
"""Per cent off, for speaking the town's tongue and for each point of standing with those who hold it."""
LEAST = 55
"""The lowest per cent that a market charges. Gear sells at half, so buying to sell never pays."""
_STAPLES = "Supplies"
_TOMES_CHANGE = 10
"""Days."""


def market(table: Table) -> Market | None:
    """The market that the party is in. None before it has set out, when it shops at the printed prices."""
    town = table.state.coast.town if table.state.phase is Situation.TOWN else None
    return town_changes.market_of(table, town) if town else None


def stock(table: Table, market: Market) -> dict[str, ItemKind]:
    content, state = table.content, table.state
    sold = {
        key: ware
        for key, ware in content.wares.items()
        if ware.price <= market.dearest or ware.shelf in (_STAPLES, *market.cheap)
    }
    tomes = Chance(state.seed, f"tomes/{market.name}/{state.day // _TOMES_CHANGE}").shuffled(content.tomes)
    return sold | {key: content.tomes[key] for key in tomes[: market.tomes]}


def goodwill(table: Table, market: Market) -> int:
    native = best_fluency(table, market.language) >= Fluency.SPOKEN
    return NATIVE * native + EACH_STANDING * table.state.standing.get(market.faction, 0)


def rate(table: Table, market: Market, shelf: str, discount: int) -> int:
    """What the market charges, as a percentage of the list price."""
    listed = CHEAP if shelf in market.cheap else DEAR if shelf in market.dear else 100
    return max(LEAST, listed * (100 - goodwill(table, market)) * (100 - discount) // 10_000)


def demand(table: Table, item: Item) -> int:
    """What a treasure fetches here, as a percentage of its worth."""
    town = table.state.coast.town if market(table) else None
    return CRAVED if town and item.kind in town.craves else 100
