"""Buying and selling, at the pedlar's or in a market."""

from greenhack_tui.events.camp import GearPlaced, JournalSold
from greenhack_tui.events.inventory import ItemBought, ItemSold
from greenhack_tui.events.play import Change
from greenhack_tui.model.content.campaign import Market
from greenhack_tui.model.content.gear import ItemKind
from greenhack_tui.model.content.hooks import Perk
from greenhack_tui.model.creatures import Character
from greenhack_tui.model.items import COPPER_A_SILVER, Item, in_silver
from greenhack_tui.model.terms import CreatureId, Situation
from greenhack_tui.model.values import evolve
from greenhack_tui.referee.generation.seeded_random import Chance
from greenhack_tui.rules.inventory import crafting, hands_and_pack, money, supplies
from greenhack_tui.rules.party import hirelings
from greenhack_tui.rules.whereabouts import on_map
from greenhack_tui.table.caching import cached_despite, until_next_event
from greenhack_tui.table.hooks import anyone_has
from greenhack_tui.table.table import Table

BEAST_PRICE = 3
_ASSAY = 10
"""Treasure that has been assayed fetches one part in this many more."""
_PEDLARS_SHARE_OF_A_TOME = 10
"""The pedlar pays one part in this many of its price."""
_JOURNAL_ROOMS, _JOURNAL_PRICE = 12, 75


def _wares(table: Table, kind: str) -> list[str]:
    """The kinds of item that buying this ware gives: a new ranged weapon comes with a slot of ammo."""
    weapon = table.content.items[kind].weapon
    return [kind, weapon.ammo] if weapon and weapon.ammo else [kind]


def market_here(table: Table) -> Market | None:
    """Returns the market of the town that the party is in. None anywhere else, where the printed prices hold."""
    if table.state.phase is not Situation.TOWN:
        return None
    from greenhack_tui.referee.campaign import markets

    return markets.market(table)


def stock(table: Table) -> dict[str, ItemKind]:
    """What is on sale here. The pedlar has every printed ware, and from the second day, two tomes."""
    content, state = table.content, table.state
    if market := market_here(table):
        from greenhack_tui.referee.campaign import markets

        return markets.stock(table, market)
    if state.phase is not Situation.CAMP:
        return dict(content.wares)
    tomes = Chance(state.seed, f"pedlar/day-{state.day}").shuffled(content.dealt_tomes)[:2]
    return {**content.wares, **{key: content.tomes[key] for key in tomes}}


@until_next_event
def price(table: Table, kind: str) -> int:
    """What a ware costs here, in copper."""
    discount = table.state.discount if anyone_has(table, Perk.DISCOUNT) else 0
    ware, rate = table.content.items[kind], 100 - discount
    if market := market_here(table):
        from greenhack_tui.referee.campaign import markets

        rate = markets.rate(table, market, ware.shelf, discount)
    # At the list, materials cost all that their work sells for: any less, and crafting would pay.
    return ware.price * COPPER_A_SILVER * (max(100, rate) if crafting.MATERIALS in ware.tags else rate) // 100


def sell_beast(table: Table, who: CreatureId) -> None:
    hirelings.dismiss(table, who, "sold")
    money.trade(table, BEAST_PRICE * COPPER_A_SILVER)


def why_not_buy(table: Table, hero: Character, kind: str) -> str | None:
    pack = hero.pack
    if price(table, kind) > money.funds(table):
        return f"It costs {in_silver(price(table, kind))}, and the party has {in_silver(money.funds(table))}."
    for each in _wares(table, kind):
        item = hands_and_pack.make(table, each)
        if not hands_and_pack.has_room(table, pack, item):
            return hands_and_pack.no_room_refusal(table, hero, item)
        pack = pack.with_item(item, in_hand=hands_and_pack.belongs_in_hand(table, pack, item))
    return None


def buy(table: Table, who: CreatureId, kind: str) -> Item:
    """Buys a ware. Armor is put on, if it is better than what is worn."""
    money.trade(table, -price(table, kind))
    bought = []
    for each in _wares(table, kind):
        item = hands_and_pack.make(table, each)
        table.emit(ItemBought(who, item, hands_and_pack.belongs_in_hand(table, table.character(who).pack, item)))
        bought.append(item)
    _wear_if_better(table, table.character(who), bought[0])
    hands_and_pack.favour(table, who)
    return bought[0]


def buy_and_tell(table: Table, who: CreatureId, kind: str) -> None:
    """Buys a ware, and tells whether it has been put on or lies idle in the pack."""
    item = buy(table, who, kind)
    if item == table.character(who).pack.armor:
        table.emit(GearPlaced(who, item, "worn"))
    else:
        hands_and_pack.tell_if_idle(table, who, item)


def _wear_if_better(table: Table, hero: Character, item: Item) -> None:
    pack, worn = hero.pack, hero.pack.armor
    stopped = table.kind(worn).armor if worn and worn.sound else 0
    if table.kind(item).armor > stopped and item in pack.stowed and not hands_and_pack.shuns(table, hero, item):
        rest = pack.without(item.id)
        stowed = (*rest.stowed, worn) if worn else rest.stowed
        hands_and_pack.arrange(table, hero.id, evolve(rest, stowed=stowed, armor=item))


def offered_for(table: Table, item: Item) -> int:
    """What an item sells for, in copper: treasure in full, and gear at half, or at cost before the first descent."""
    if item.value:
        assayed = item.worth // _ASSAY if supplies.stock(table, "assay") else 0
        if not market_here(table):
            return item.worth + assayed
        from greenhack_tui.referee.campaign import markets

        return item.worth * markets.demand(table, item) // 100 + assayed
    return _JOURNAL_PRICE * COPPER_A_SILVER if _is_worth_reading(table, item) else _as_gear(table, item)


def _is_worth_reading(table: Table, item: Item) -> bool:
    return (
        hands_and_pack.JOURNAL in table.kind(item).tags
        and item.sound
        and not item.kit
        and table.state.tally.rooms - item.begun >= _JOURNAL_ROOMS
        and not table.state.journal_sold
    )


def _as_gear(table: Table, item: Item) -> int:
    if item.kit or item.lent or not item.sound:
        return 0
    if item.kind in table.content.tomes and not table.state.campaign:
        return table.kind(item).price * COPPER_A_SILVER // _PEDLARS_SHARE_OF_A_TOME
    prices = [table.content.items[kind].price * COPPER_A_SILVER for kind in _wares(table, item.kind)]
    # The ammo that came with a weapon is sold on its own, so it is not paid for twice.
    cost = prices[0] - sum(prices[1:])
    return cost if table.state.phase is Situation.OUTFITTING else cost // 2


def sell(table: Table, who: CreatureId, item: Item) -> None:
    paid = offered_for(table, item)
    table.emit(ItemSold(who, item, paid))
    if hands_and_pack.JOURNAL in table.kind(item).tags and paid == _JOURNAL_PRICE * COPPER_A_SILVER:
        table.emit(JournalSold(), seen=False)
    money.trade(table, paid)


def saleable(table: Table) -> list[tuple[CreatureId, Item]]:
    """Lists what is carried that would fetch something, dearest first."""
    carried = [(each.id, item) for each in table.party for item in each.pack if offered_for(table, item)]
    return sorted(carried, key=lambda each: -offered_for(table, each[1]))


@cached_despite(Change.SQUARES)
def means(table: Table) -> int:
    """Totals, in copper, the party's coins and what all that it has with it would sell for.

    Until it sets out, only the coins count. On a map supplies do not, since the way home may use them up.
    """
    if table.state.phase is Situation.OUTFITTING:
        return money.wealth(table)
    items = [*(item for each in table.party for item in each.pack), *money.cargo(table)]
    if on_map(table):
        items = [item for item in items if not (table.kind(item).expedition or table.kind(item).light)]
    # Only one journal is ever bought for what is written in it.
    journals = [item for item in items if _is_worth_reading(table, item)]
    prices = [_as_gear(table, item) if item in journals[1:] else offered_for(table, item) for item in items]
    return money.funds(table) + sum(prices)


def gear(table: Table) -> int:
    """Totals, in copper, the part of the party's means that is neither coins nor treasure."""
    items = (*(item for each in table.party for item in each.pack), *money.cargo(table))
    return means(table) - money.funds(table) - sum(offered_for(table, item) for item in items if item.value)


def raise_funds(table: Table, silver: int) -> None:
    """Sells what is carried, dearest first, until the party has so much."""
    for who, item in saleable(table):
        if not money.can_pay(table, silver):
            sell(table, who, item)
