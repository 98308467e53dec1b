"""Coming to a town or a shrine, and what can be had done there."""

from greenhack_tui.events.dungeon import Noted
from greenhack_tui.events.inventory import ItemMended, ItemSold
from greenhack_tui.events.threads import NewsHeard
from greenhack_tui.events.towns import ChargedToDebt, PlaceReached, Promoted, TreasureSold
from greenhack_tui.model.items import COPPER_A_SILVER, Item, Wear
from greenhack_tui.model.terms import CreatureId
from greenhack_tui.model.values import evolve
from greenhack_tui.model.world import Place
from greenhack_tui.referee.camp import shop
from greenhack_tui.referee.campaign import lifestyles, rumours, shipping
from greenhack_tui.referee.encounters import meetings
from greenhack_tui.referee.inventory import rearming
from greenhack_tui.rules import allowances
from greenhack_tui.rules.boasts import pacts
from greenhack_tui.rules.campaign import land, stores, town_changes
from greenhack_tui.rules.conditions import lift
from greenhack_tui.rules.inventory import money, supplies
from greenhack_tui.rules.party import hirelings
from greenhack_tui.rules.party.characters import suggested_skills
from greenhack_tui.table.table import Table

CLEANSING = 25
"""Silver, for a rite."""


def arrive(table: Table) -> None:
    """Brings the party to whatever place is in this hex."""
    coast = table.state.coast
    place = coast.here
    if not place or place.site:
        return
    market, visit = table.content.markets.get(place.kind), coast.visits.get(place.id)
    text = f"{place.name}. {market.text}".removesuffix(".") if market and not visit else place.name
    table.emit(PlaceReached(place.id, text, place.sort, not visit))
    stores.fill_skins(table)
    faithful = [hero for hero in table.heroes if hero.pact and hero.pact.god == place.god and hero.pact.favor > 0]
    pacts.meet_contacts(table, [hero for hero in faithful if allowances.claim(table, f"contact/{hero.id}")])
    if not market:
        return
    if not visit or visit.day < table.state.day:
        pacts.roll_discount(table)
    if coast.journey.bound is None:
        land.ease_off(table)
    hirelings.pay_wages(table)
    shipping.in_port(table)
    money.trade(table, 0)
    _meet_changes(table, place)
    rumours.gossip(table)
    if not table.content.languages[market.language].trade:
        meetings.hear(table, market.language)


def _meet_changes(table: Table, town: Place) -> None:
    """Tells how a town has changed and takes its tolls, or what there is toward them. Both are once a week."""
    changes = town_changes.in_force(table, town)
    if not changes or not allowances.claim(table, f"gate/{town.id}"):
        return
    for change in changes:
        table.emit(NewsHeard(change.text, "town"))
    if toll := min(sum(each.toll for each in changes), money.funds_in_silver(table)):
        money.trade(table, -toll * COPPER_A_SILVER)
        table.emit(NewsHeard(f"The gate takes {toll} s.", "toll"))


def _fetches(table: Table, item: Item, share: int = 100) -> int:
    """Returns the copper that a treasure sells for with the rest, which the party's station adds to."""
    return shop.offered_for(table, item) * (share + lifestyles.station(table)) // 100


def takings(table: Table) -> int:
    """What all the treasure that is to hand would fetch, in copper."""
    return sum(_fetches(table, item) for item in stores.treasure(table))


def sell_treasure(table: Table, share: int = 100) -> None:
    """Sells the treasure that is to hand, for `share` per cent of what a market would give."""
    items, total = stores.treasure(table), 0
    for item in items:
        price = _fetches(table, item, share)
        total += price
        table.emit(ItemSold(None, item, price), seen=False)
    money.trade(table, total)
    table.emit(TreasureSold(len(items), total))
    lifestyles.show_off(table)
    rearming.rearm(table)


def inn_price(table: Table) -> int:
    return lifestyles.bill(table, lifestyles.lifestyle(table))


def stand_a_round(table: Table) -> None:
    money.trade(table, -rumours.ROUND_OF_DRINKS * COPPER_A_SILVER)
    rumours.hear_rumour(table)


def afflictions(table: Table) -> list[tuple[CreatureId, str]]:
    """The party's conditions that outlast a fight. A god's mark is not one."""
    kinds = table.content.conditions
    return [
        (each.id, condition.kind)
        for each in table.party
        for condition in each.conditions
        if kinds[condition.kind].lasting and not kinds[condition.kind].good and condition.kind != pacts.MARKED
    ]


def ruined(table: Table) -> list[supplies.Carried]:
    return [(each.id, item) for each in table.party for item in each.pack if item.wear is Wear.RUINED]


def cleanse(table: Table) -> None:
    money.pay(table, CLEANSING * COPPER_A_SILVER)
    table.emit(Noted("rite"))
    for who, kind in afflictions(table):
        lift(table, who, kind)
    for who, item in ruined(table):
        table.emit(ItemMended(who, item))
    rearming.rearm(table)


def kit_price(table: Table, who: CreatureId) -> int:
    """The silver that a hireling's own gear would fetch, once it was the party's to sell."""
    kit = [evolve(item, kit=False) for item in table.character(who).pack if item.kit]
    return -(-sum(shop.offered_for(table, item) for item in kit) // COPPER_A_SILVER)


def promote(table: Table, who: CreatureId) -> None:
    """Makes a hireling a hero, who shares the debt and makes up their skills to three."""
    skills = table.character(who).skills
    if silver := kit_price(table, who):
        table.emit(ChargedToDebt(silver, "newcomer"))
    table.emit(Promoted(who, suggested_skills(table, skills)))
