"""Offers that move things between packs, the baggage, the hold and a stash."""

from functools import partial

from greenhack_tui.actions.offer import Offer, Offers
from greenhack_tui.events.travel import CargoLost
from greenhack_tui.rules.campaign import stores
from greenhack_tui.rules.inventory import hands_and_pack
from greenhack_tui.table.table import Table


def store(table: Table) -> Offers:
    owned = [(each, item) for each in table.party for item in each.pack]
    for store in stores.at_hand(table):
        sort = stores.sort_of(store)
        others = table.state.coast.stored(*(each for each in stores.at_hand(table) if each != store))
        for owner, item in (*owned, *((None, item) for item in others)):
            full = None if stores.fits(table, store, item.size) else f"There is no room in the {sort}."
            yield Offer(
                f"store {sort} {item.id}",
                f"Put {table.kind(item).name} in the {sort}",
                partial(stores.put, table, store, [item]),
                refusal=(owner and hands_and_pack.why_bound(table, owner, item)) or full,
                who=owner.id if owner else None,
                target=sort,
                item=item.id,
                content=item.kind,
            )


def fetch(table: Table) -> Offers:
    for item in table.state.coast.stored(*stores.at_hand(table)):
        for each in table.party:
            yield Offer(
                f"fetch {each.id} {item.id}",
                f"{each.name} takes {table.kind(item).name}",
                partial(hands_and_pack.take, table, each.id, item),
                refusal=None if hands_and_pack.has_room(table, each.pack, item) else f"{each.name} has no room for it.",
                who=each.id,
                item=item.id,
                content=item.kind,
            )


def drop(table: Table) -> Offers:
    """Offers to throw away each item for good, since the coast has no floor to leave it on."""
    owned = [(each, item) for each in table.party for item in each.pack]
    for owner, item in (*owned, *((None, item) for item in table.state.coast.stored(*stores.at_hand(table)))):
        yield Offer(
            f"drop {owner.id if owner else 'store'} {item.id}",
            f"Throw away {table.kind(item).name}",
            partial(table.emit, CargoLost((item,), "thrown-away")),
            refusal=hands_and_pack.why_bound(table, owner, item) if owner else None,
            warning="It will be gone for good.",
            who=owner.id if owner else None,
            item=item.id,
            content=item.kind,
        )
