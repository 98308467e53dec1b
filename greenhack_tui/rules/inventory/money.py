"""The party's pooled coins. Sums are in copper."""

from greenhack_tui.events.camp import DebtPaid
from greenhack_tui.events.inventory import CoinsDropped, CoinsSettled
from greenhack_tui.events.play import Change
from greenhack_tui.model.campaign import BAGGAGE, HOLD
from greenhack_tui.model.items import COINS, COINS_A_SLOT, COPPER_A_GOLD, COPPER_A_SILVER, PURSE, Coins, Item, in_silver
from greenhack_tui.model.terms import CreatureId, ItemId, Situation
from greenhack_tui.table.caching import cached_despite
from greenhack_tui.table.table import Table


@cached_despite(Change.SQUARES)
def funds(table: Table) -> int:
    return sum(hero.pack.coins.worth for hero in table.party)


def funds_in_silver(table: Table) -> int:
    """The party's coins, rounded down to whole silver."""
    return funds(table) // COPPER_A_SILVER


def cargo(table: Table) -> list[Item]:
    """Lists what is in the baggage, and in the hold of a ship that is here."""
    coast = table.state.campaign
    if not coast:
        return []
    return list(coast.stored(BAGGAGE, HOLD) if coast.ship_here else coast.stored(BAGGAGE))


@cached_despite(Change.SQUARES)
def wealth(table: Table) -> int:
    """The worth of the party's coins and treasure, carried or among the cargo."""
    carried = (item for hero in table.party for item in hero.pack)
    return funds(table) + sum(item.worth for item in (*cargo(table), *carried))


def new_item_id(table: Table, kind: str) -> ItemId:
    return f"{kind}-{table.state.items_made + 1}"


def trade(table: Table, gain: int) -> None:
    """Settles with someone who makes change. The heroes' purses are filled before any coin takes a slot."""
    left, heroes = Coins.fewest(funds(table) + gain), table.heroes
    share = min(PURSE, -(-left.count // len(heroes)))
    purses = {each.id: Coins() for each in table.party}
    for hero in heroes:
        purses[hero.id] = left.best(share)
        left -= purses[hero.id]
    roomiest = max(heroes, key=lambda hero: hero.pack.free_slots + hero.pack.coin_slots)
    purses[roomiest.id] += left
    table.emit(CoinsSettled(gain, tuple(purses.items())))


def receive(table: Table, silver: int) -> None:
    """Gives the party silver away from any shop: the coins that there is no room for are left at the leader's feet."""
    left, purses = Coins.fewest(silver * COPPER_A_SILVER), []
    for each in table.party:
        taken = left.best(max(0, each.pack.room_for_coins))
        purses.append((each.id, each.pack.coins + taken))
        left -= taken
    who, coins = purses[0]
    table.emit(CoinsSettled(silver * COPPER_A_SILVER, ((who, coins + left), *purses[1:])))
    if left.count:
        drop_coins(table, who, left, discarded=False)


def can_pay(table: Table, silver: int) -> bool:
    return funds(table) >= silver * COPPER_A_SILVER


def why_not_pay(table: Table, silver: int) -> str | None:
    if can_pay(table, silver):
        return None
    return f"That needs {silver} s in coin, and the party has {in_silver(funds(table))}."


def hand_over(table: Table, price: int) -> None:
    """Pays away from any shop: small coins go first, and only a last coin is broken."""
    owed, purses = price, []
    for hero in table.party:
        coins = hero.pack.coins
        copper = min(coins.copper, owed)
        silver = min(coins.silver, -(-(owed - copper) // COPPER_A_SILVER))
        gold = min(coins.gold, max(0, -(-(owed - copper - silver * COPPER_A_SILVER) // COPPER_A_GOLD)))
        given = Coins(gold, silver, copper)
        change = Coins.fewest(max(0, given.worth - owed)).best(hero.pack.room_for_coins + given.count)
        owed = max(0, owed - given.worth)
        purses.append((hero.id, coins - given + change))
    table.emit(CoinsSettled(sum(coins.worth for _, coins in purses) - funds(table), tuple(purses)))


def last_slot_of_coins(table: Table, who: CreatureId) -> Coins:
    """The least valuable coins, enough of them to free a slot; or the purse, if that is all there is."""
    pack = table.character(who).pack
    kept = PURSE + (pack.coin_slots - 1) * COINS_A_SLOT if pack.coin_slots else 0
    return pack.coins - pack.coins.best(kept)


def drop_coins(table: Table, who: CreatureId, coins: Coins, *, discarded: bool) -> None:
    pile = Item(new_item_id(table, COINS), COINS, coins=coins)
    table.emit(CoinsDropped(who, pile, table.character(who).at, discarded), seen=discarded)


def spill(table: Table, who: CreatureId) -> None:
    """Drops all their coins, for anyone to pick up."""
    if (coins := table.character(who).pack.coins).count:
        drop_coins(table, who, coins, discarded=False)


def pay(table: Table, price: int) -> None:
    """Pays a price in copper, with change, if there is anyone to make it."""
    if table.state.phase in (Situation.OUTFITTING, Situation.CAMP, Situation.TOWN):
        trade(table, -price)
    else:
        hand_over(table, price)


def pay_debt(table: Table, silver: int) -> None:
    pay(table, silver * COPPER_A_SILVER)
    table.emit(DebtPaid(silver))
