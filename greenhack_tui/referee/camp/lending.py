"""The tome that the creditor lends for a delve."""

from greenhack_tui.events.inventory import ItemGained, ItemSold
from greenhack_tui.model.items import Item
from greenhack_tui.model.terms import Attribute
from greenhack_tui.referee.generation.level_contents import TOMES_ON_OFFER, fighting_tomes
from greenhack_tui.rules.inventory import hands_and_pack
from greenhack_tui.table.table import Table


def on_offer(table: Table) -> list[str]:
    return [] if table.state.campaign else fighting_tomes(table.content, table.state.seed)[:TOMES_ON_OFFER]


def lent(table: Table) -> Item | None:
    return next((item for each in table.party for item in each.pack if item.lent), None)


def lend(table: Table, kind: str) -> None:
    """Lends a tome to the hero with the best Mind and room for it, and takes back any other."""
    if (old := lent(table)) and (holder := table.state.holder(old.id)):
        table.emit(ItemSold(holder.id, old, 0), seen=False)
    if roomy := [hero for hero in table.heroes if hero.pack.free_slots > 0]:
        reader = max(roomy, key=lambda hero: (hero.attribute(Attribute.MIND), hero.max_hp))
        table.emit(ItemGained(reader.id, hands_and_pack.make(table, kind, lent=True), False, "lent"))
