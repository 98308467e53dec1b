"""The shopping list that equips a party without being told how."""

from greenhack_tui.events.inventory import ItemBought, Outfitted
from greenhack_tui.model.content.people import Role, Wish
from greenhack_tui.model.items import COPPER_A_SILVER, Pack
from greenhack_tui.model.terms import Attribute, CreatureId
from greenhack_tui.referee import rearming, repacking
from greenhack_tui.referee.shop import buy, price, stock, why_not_buy
from greenhack_tui.rules import inventory, money
from greenhack_tui.table.table import Table

_AMMO_CARRIED = 2


def _roles(table: Table) -> dict[CreatureId, Role]:
    """The weakest arm carries the light; a better head than arm takes a bow or sling."""
    party = table.heroes
    one_handed = [hero for hero in party if not any(item.size > 1 for item in hero.pack.hands)]
    bearer = min(one_handed or party, key=lambda hero: hero.attributes[Attribute.STRENGTH])
    return {
        hero.id: Role.MARKSMAN
        if hero.attributes[Attribute.MIND] > hero.attributes[Attribute.STRENGTH] + 1 and len(party) > 1
        else Role.BEARER
        if hero is bearer
        else Role.FIGHTER
        for hero in party
    }


def _has(table: Table, packs: list[Pack], need: str) -> int:
    return sum(need in table.kind(item).tags and item.sound for pack in packs for item in pack)


def _next_purchase(table: Table, wish: Wish) -> tuple[CreatureId, str] | None:
    party, roles, on_sale = table.heroes, _roles(table), stock(table)
    if wish.role is Role.PARTY:
        short = _has(table, [each.pack for each in table.party], wish.need) < wish.count
        buyers = sorted(party, key=lambda hero: (_has(table, [hero.pack], wish.need), -hero.pack.free_slots)) * short
    else:
        buyers = [
            h for h in party if wish.role in (Role.EACH, roles[h.id]) and _has(table, [h.pack], wish.need) < wish.count
        ]
    funds = money.funds(table)
    for hero in buyers:
        for kind in wish.buy:
            if kind not in on_sale or inventory.shuns(table, hero, inventory.make(table, kind)):
                continue
            left = (funds - price(table, kind)) // COPPER_A_SILVER
            within_means = kind == wish.buy[-1] or left >= wish.keep * len(party)
            within_means &= not wish.spare or left >= wish.spare
            if (
                within_means
                and hero.pack.free_slots >= table.content.items[kind].size
                and not why_not_buy(table, hero, kind)
            ):
                return hero.id, kind
    return None


def _next_ammo(table: Table) -> tuple[CreatureId, str] | None:
    for hero in table.party:
        for item in hero.pack:
            weapon = table.kind(item).weapon
            if (
                weapon
                and weapon.ammo
                and item.sound
                and sum(each.kind == weapon.ammo for each in hero.pack) < _AMMO_CARRIED
            ):
                if hero.pack.free_slots and not why_not_buy(table, hero, weapon.ammo):
                    return hero.id, weapon.ammo
    return None


def outfit(table: Table) -> None:
    """Buys what the party lacks, most needed first, and packs it for a fight."""
    before, mark = money.funds(table), len(table.events)
    for wish in (*table.content.delve.wishes, *(table.content.campaign.wishes if table.state.campaign else ())):
        while purchase := _next_purchase(table, wish):
            buy(table, *purchase)
    while purchase := _next_ammo(table):
        buy(table, *purchase)
    if bought := tuple(event.item for event, _ in table.events[mark:] if isinstance(event, ItemBought)):
        table.emit(Outfitted(bought, before - money.funds(table)))
    rearming.rearm(table)
    for each in table.party:
        inventory.arrange(
            table, each.id, inventory.in_order(each.pack, repacking.by_urgency(table, each, each.pack.stowed))
        )
        inventory.favour(table, each.id)


def outfit_cost(table: Table) -> int:
    """In copper. Shopping rolls no dice, so it can be tried on a table of its own."""
    trial = Table(table.state, table.content)
    outfit(trial)
    return money.funds(table) - money.funds(trial)
