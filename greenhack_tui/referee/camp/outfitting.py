"""The shopping list that equips a party without being told how."""

from collections.abc import Iterable, Iterator, Sequence

from greenhack_tui.events.inventory import ItemBought, Outfitted
from greenhack_tui.events.travel import CargoLoaded
from greenhack_tui.model.campaign import BAGGAGE, HOLD
from greenhack_tui.model.content.people import Role, Wish
from greenhack_tui.model.creatures import Character
from greenhack_tui.model.items import COPPER_A_SILVER, Item, Wear
from greenhack_tui.model.terms import Attribute, CreatureId, Situation
from greenhack_tui.model.values import evolve
from greenhack_tui.model.words import the
from greenhack_tui.referee.camp import lore
from greenhack_tui.referee.camp.shop import buy, price, stock, why_not_buy
from greenhack_tui.referee.inventory import rearming, repacking
from greenhack_tui.rules.campaign import stores
from greenhack_tui.rules.inventory import banes, hands_and_pack, money, supplies
from greenhack_tui.table.caching import until_next_event
from greenhack_tui.table.table import Table

_AMMO_CARRIED = 2
_BAGGAGE_NEEDS = ("torch", supplies.FOOD, supplies.WATER, "tent")
"""What is of use from the baggage: it is unpacked when it is wanted."""


def _roles(table: Table) -> dict[CreatureId, Role]:
    """Gives each character a role to shop for.

    The weakest arm carries the light; a better head than arm takes a bow or sling.
    """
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


def _wishes(table: Table) -> tuple[Wish, ...]:
    return (*table.content.delve.wishes, *(table.content.campaign.wishes if table.state.campaign else ()))


def _has(table: Table, who: Character, need: str) -> int:
    return sum(need in table.kind(item).tags and item.sound for item in who.pack)


def _goes_in_baggage(table: Table, wish: Wish) -> bool:
    return wish.role is Role.PARTY and wish.need in _BAGGAGE_NEEDS and BAGGAGE in stores.at_hand(table)


def _party_lacks(table: Table, wish: Wish) -> bool:
    baggage = table.state.coast.stored(BAGGAGE) if _goes_in_baggage(table, wish) else ()
    stored = sum(wish.need in table.kind(item).tags and item.sound for item in baggage)
    return stored + sum(_has(table, each, wish.need) for each in table.party) < wish.count


def _buyers(table: Table, wish: Wish, among: Sequence[Character]) -> list[Character]:
    """Lists those who might carry what is wished for, best first. Hirelings carry only the party's supplies."""
    if wish.role is Role.PARTY:
        among = [each for each in among if not (wish.assorted and each.hire)]
        ranked = sorted(among, key=lambda each: (bool(each.hire), _has(table, each, wish.need), -each.pack.free_slots))
        return ranked if _party_lacks(table, wish) else []
    roles = _roles(table)
    return [
        each
        for each in among
        if not each.hire and wish.role in (Role.EACH, roles[each.id]) and _has(table, each, wish.need) < wish.count
    ]


def _choices(table: Table, wish: Wish) -> list[str]:
    """The wares that would meet a wish, best first."""
    if not wish.assorted:
        return list(wish.buy)
    owned, common = {item.kind for each in table.party for item in each.pack}, lore.common_banes(table)
    lacking = [kind for kind in wish.buy if kind not in owned]
    return sorted(lacking, key=lambda kind: -common[banes.tag_of(table.content.items[kind])])


def _affordable(table: Table, wish: Wish, budget: int, heroes: int) -> Iterator[str]:
    """Yields the wish's wares that are on sale and leave enough of the budget, which is in copper."""
    on_sale = stock(table)
    for kind in (each for each in _choices(table, wish) if each in on_sale):
        left = (budget - price(table, kind)) // COPPER_A_SILVER
        if left >= wish.spare and (kind == wish.buy[-1] or left >= wish.keep * heroes):
            yield kind


def _can_carry(table: Table, who: Character, kind: str) -> bool:
    return (
        who.pack.free_slots >= table.content.items[kind].size
        and not hands_and_pack.shuns(table, who, hands_and_pack.make(table, kind))
        and not why_not_buy(table, who, kind)
    )


def _buy_next(table: Table, wish: Wish, among: Sequence[Character], budget: int) -> Item | None:
    """Buys one thing toward a wish: for a pack, or for the baggage if none has room."""
    buyers = _buyers(table, wish, among)
    kinds = list(_affordable(table, wish, budget, sum(not each.hire for each in among))) if buyers else []
    for each in buyers:
        for kind in kinds:
            if _can_carry(table, each, kind):
                return buy(table, each.id, kind)
    return _load(table, kinds, BAGGAGE) if _goes_in_baggage(table, wish) else None


def _load(table: Table, kinds: Iterable[str], store: str) -> Item | None:
    """Buys the first of the wares that fits in a store."""
    for kind in kinds:
        item = hands_and_pack.make(table, kind)
        if stores.fits(table, store, item.size):
            money.trade(table, -price(table, kind))
            table.emit(CargoLoaded((item,), store), seen=False)
            return item
    return None


def _buy_for_the_journey(table: Table, skins: int) -> Item | None:
    """Buys one more thing for the next trip: a skin, for the baggage if it has room, or stores for the hold."""
    from greenhack_tui.referee.campaign import provisioning

    wishes, budget = {wish.need: wish for wish in table.content.campaign.wishes}, money.funds(table)
    if supplies.WATER in wishes and _party_lacks(table, water := evolve(wishes[supplies.WATER], count=skins)):
        loaded = _goes_in_baggage(table, water) and _load(table, _affordable(table, water, budget, 0), BAGGAGE)
        if item := loaded or _buy_next(table, water, table.party, budget):
            return item
    for need, count in provisioning.IN_THE_HOLD.items() if HOLD in stores.at_hand(table) else ():
        aboard = sum(need in table.kind(item).tags and item.sound for item in table.state.coast.stored(HOLD))
        if (
            need in wishes
            and aboard < count
            and (item := _load(table, _affordable(table, wishes[need], budget, 0), HOLD))
        ):
            return item
    return None


def _next_ammo(table: Table, among: Sequence[Character], budget: int) -> tuple[CreatureId, str] | None:
    for hero in among:
        for item in hero.pack:
            weapon = table.kind(item).weapon
            if (
                weapon
                and weapon.ammo
                and item.sound
                and sum(each.kind == weapon.ammo for each in hero.pack) < _AMMO_CARRIED
                and price(table, weapon.ammo) <= budget
                and hero.pack.free_slots
                and not why_not_buy(table, hero, weapon.ammo)
            ):
                return hero.id, weapon.ammo
    return None


def outfit(table: Table) -> None:
    """Buys what the party lacks, most needed first, and packs it for a fight."""
    _outfit(table, _skins_needed(table))


def _skins_needed(table: Table) -> int:
    """Returns the waterskins for the next trip; or 0 in a delve, and before a campaign's party is on the coast."""
    if table.state.phase is not Situation.TOWN:
        return 0
    from greenhack_tui.referee.campaign import provisioning

    return provisioning.skins_needed(table)


def _outfit(table: Table, skins: int) -> None:
    _shop_for(table, [each.id for each in table.party], money.funds(table), skins)


def outfit_recruit(table: Table, who: CreatureId) -> None:
    """Equips a newcomer with no more than the coins that they bring."""
    _shop_for(table, [who], table.character(who).pack.coins.worth)


def _shop_for(table: Table, shoppers: Sequence[CreatureId], budget: int, skins: int = 0) -> None:
    before, mark = money.funds(table), len(table.events)

    def among() -> list[Character]:
        return [table.character(who) for who in shoppers]

    def left() -> int:
        return budget - (before - money.funds(table))

    for wish in _wishes(table):
        while _buy_next(table, wish, among(), left()):
            pass
    while purchase := _next_ammo(table, among(), left()):
        buy(table, *purchase)
    while skins and _buy_for_the_journey(table, skins):
        pass
    events = [event for event, _ in table.events[mark:]]
    loaded = [item for event in events if isinstance(event, CargoLoaded) for item in event.items]
    if bought := (*(event.item for event in events if isinstance(event, ItemBought)), *loaded):
        table.emit(Outfitted(bought, before - money.funds(table)))
    for store in (BAGGAGE, HOLD) if loaded else ():
        # They are there already: this tells of it.
        stores.put(table, store, [item for item in loaded if item in table.state.coast.stored(store)])
    rearming.rearm(table)
    for each in among():
        ordered = repacking.by_urgency(table, each, each.pack.stowed)
        hands_and_pack.arrange(table, each.id, hands_and_pack.in_order(each.pack, ordered))
        hands_and_pack.favour(table, each.id)


@until_next_event
def outfit_cost(table: Table) -> int:
    """What `outfit` would spend, in copper. Shopping rolls no dice, so it is tried on a table of its own."""
    trial = Table(table.state, table.content)
    _outfit(trial, _skins_needed(table))
    return money.funds(table) - money.funds(trial)


@until_next_event
def no_room_warning(table: Table) -> str:
    """Names the supplies that the party is short of and has no room for. Empty if there are none."""
    names = []
    for wish in _wishes(table):
        if wish.role is not Role.PARTY or wish.spare or not _party_lacks(table, wish):
            continue
        ware = table.content.items[wish.buy[-1]]
        in_packs = any(each.pack.free_slots >= ware.size for each in table.party)
        if not in_packs and not (_goes_in_baggage(table, wish) and stores.fits(table, BAGGAGE, ware.size)):
            names.append(ware.name.lower())
    return (
        f"The party is short of supplies, and has no room for more: {', '.join(dict.fromkeys(names))}." if names else ""
    )


def no_room_for_gear(table: Table) -> str:
    """Names a hero who lacks gear that the party could pay for and has no room for it. Empty if there is none."""
    for wish in _wishes(table):
        kinds = list(_affordable(table, wish, money.funds(table), len(table.heroes)))
        for hero in _buyers(table, wish, table.party) if kinds and wish.role is not Role.PARTY else ():
            ware = min((table.content.items[kind] for kind in kinds), key=lambda each: each.size)
            if ware.size > hero.pack.free_slots:
                ruined = [table.kind(item).name.lower() for item in hero.pack if item.wear is Wear.RUINED]
                remedy = f"Drop the ruined {ruined[0]}." if ruined else "Drop or sell something."
                return f"{hero.name} has no room for {the(ware.name.lower())} that would be bought. {remedy}"
    return ""
