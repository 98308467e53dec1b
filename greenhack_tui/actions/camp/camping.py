"""Offers at the shop and the camp."""

from functools import partial

from greenhack_tui.actions.cost import FREE, Cost
from greenhack_tui.actions.offer import Offer, Offers, all_true
from greenhack_tui.events.towns import ChargedToDebt
from greenhack_tui.model.creatures import Character
from greenhack_tui.model.items import COPPER_A_SILVER, Item, in_silver
from greenhack_tui.model.terms import Situation
from greenhack_tui.referee.boasts import boasting
from greenhack_tui.referee.camp import delve_days, outfitting, shop
from greenhack_tui.referee.inventory import rearming
from greenhack_tui.rules.dungeon.light import spare_lights
from greenhack_tui.rules.inventory import hands_and_pack, money, supplies
from greenhack_tui.rules.party import hirelings
from greenhack_tui.rules.party.characters import roll_hero
from greenhack_tui.table.table import Table

# What a part payment leaves for torches and food.
_KEPT_BACK = 30


def buy(table: Table) -> Offers:
    stock = shop.stock(table)
    for hero in table.party:
        for kind, ware in stock.items():
            yield Offer(
                f"buy {hero.id} {kind}",
                f"Buy {ware.name} for {hero.name}",
                partial(shop.buy_and_tell, table, hero.id, kind),
                cost=Cost(copper=shop.price(table, kind)),
                refusal=shop.why_not_buy(table, hero, kind),
                who=hero.id,
                content=kind,
            )


def _why_not_sell(table: Table, hero: Character, item: Item) -> str | None:
    if item.lent:
        return "That is the creditor's." if table.content.has_debt else "That is only lent."
    if table.kind(item).is_quest_item:
        return "You will need that."
    return hands_and_pack.why_bound(table, hero, item)


def sell(table: Table) -> Offers:
    verb = "Return" if table.state.phase is Situation.OUTFITTING else "Sell"
    for hero in table.party:
        for item in hero.pack:
            label = f"{verb} {table.kind(item).name} for {in_silver(shop.offered_for(table, item))}"
            yield Offer(
                f"sell {hero.id} {item.id}",
                label,
                partial(shop.sell, table, hero.id, item),
                refusal=_why_not_sell(table, hero, item),
                who=hero.id,
                item=item.id,
                content=item.kind,
            )


def _why_buy_nothing(table: Table) -> str:
    no_room = outfitting.no_room_warning(table) or outfitting.no_room_for_gear(table)
    return no_room or "The party has the basics, or cannot pay for more. Better arms are yours to choose."


def outfit(table: Table) -> Offers:
    price = outfitting.outfit_cost(table)
    refusal = None if price else _why_buy_nothing(table)
    detail = "Weapons and spares, armor, torches, food, water and fight gear, as far as the silver goes."
    if table.state.campaign:
        detail += " Water for the nearest trips, and stores for the hold."
    yield Offer(
        "outfit",
        "Buy what the party lacks",
        partial(outfitting.outfit, table),
        Cost(copper=price),
        detail=detail,
        refusal=refusal,
    )


def hire(table: Table) -> Offers:
    if table.state.phase is Situation.CAMP and table.state.day >= table.state.debt.last_day:
        return
    market = shop.market_here(table)
    for kind in market.hirelings if market else table.content.hirelings:
        trade = table.content.hirelings[kind]
        rate = hirelings.day_rate(table, kind)
        detail = f"{trade.text} {trade.wage} s a day, doubled for danger, paid at dawn."
        run = partial(hirelings.hire, table, kind)
        refusal = hirelings.why_not_hire(table, kind) or hirelings.why_none_comes(table, kind)
        yield Offer(
            f"hire {kind}",
            f"Hire: {trade.name}",
            run,
            Cost(silver=rate, per="day"),
            detail=detail,
            refusal=refusal,
            content=kind,
        )


def dismiss(table: Table) -> Offers:
    for pig in (each for each in table.party if each.hire and each not in hirelings.hired(table)):
        yield Offer(
            f"dismiss {pig.id}",
            f"Sell the {pig.name.lower()}",
            partial(shop.sell_beast, table, pig.id),
            Cost(gain=shop.BEAST_PRICE),
            who=pig.id,
        )
    for each in hirelings.hired(table):
        room = sum(other.pack.free_slots for other in table.party if other is not each)
        laden = sum(item.size for item in each.pack if not item.kit) > room
        warning = f"The party has no room for all that {each.name} is carrying for it." if laden else ""
        yield Offer(
            f"dismiss {each.id}",
            f"Let {each.name} go",
            partial(hirelings.dismiss, table, each.id, "dismissed"),
            warning=warning,
            who=each.id,
        )


def recruit(table: Table) -> Offers:
    def join() -> None:
        # A purse that came free would make a death a source of silver.
        purse = table.character(who := roll_hero(table)).pack.coins
        if table.content.has_debt:
            table.emit(ChargedToDebt(purse.worth // COPPER_A_SILVER, "newcomer"))
        outfitting.outfit_recruit(table, who)

    state = table.state
    if len(table.heroes) < state.party_size and (state.campaign or state.day < state.debt.last_day):
        detail = "Another debtor. The silver that they bring to buy gear, about 42 s, goes on the debt."
        if not table.content.has_debt:
            detail = "Another hero, who brings about 42 s to buy gear."
        yield Offer("recruit", "Take on a recruit", join, detail=detail)


def repay(table: Table) -> Offers:
    if not table.content.has_debt:
        return
    owed, total, silver = table.state.debt.owed, boasting.payoff(table), money.funds_in_silver(table)
    judged = f"Pending Boasts are judged first, which adds {total - owed} s." if total > owed else ""
    if silver >= total:
        yield Offer(
            "repay all",
            "Pay off the debt",
            partial(delve_days.pay_off, table),
            Cost(silver=total),
            detail=judged,
            variant="all",
        )
        return
    if shop.means(table) >= total * COPPER_A_SILVER:
        detail = f"The coins are {total - silver} s short, so gear is sold, dearest first. {judged}".strip()
        run = partial(delve_days.sell_up, table)
        yield Offer(
            "repay all", "Sell gear, and pay off the debt", run, Cost(silver=total), detail=detail, variant="all"
        )
    silver = min(silver, owed)
    detail = "What is paid gathers no interest."
    kept = _KEPT_BACK + hirelings.wage_bill(table)
    if silver > kept and table.state.day < table.state.debt.last_day:
        part = silver - kept
        label = f"Pay down the debt, keeping {kept} s"
        yield Offer(
            "repay most",
            label,
            partial(money.pay_debt, table, part),
            Cost(silver=part),
            detail=detail,
            variant="most",
        )
    if silver:
        run = partial(money.pay_debt, table, silver)
        yield Offer(
            "repay part", "Pay down the debt with every coin", run, Cost(silver=silver), detail=detail, variant="part"
        )


def why_cramped(table: Table) -> str | None:
    cramped = (hero for hero in table.party if hero.pack.free_slots < 0)
    return next((f"{hero.name} has more coins than room. Spend some." for hero in cramped), None)


def _lacks(table: Table) -> str:
    """Returns a warning of all that the party would go down without."""
    no_room = outfitting.no_room_warning(table)
    wages = hirelings.wage_bill(table) if table.state.phase is Situation.CAMP else 0
    armed = all(any(rearming.is_ready(table, hero, item) for item in hero.pack) for hero in table.heroes)
    return all_true(
        {
            no_room: bool(no_room),
            "The party has no light.": not spare_lights(table),
            "The party has no food: no one will heal.": not supplies.stock(table, supplies.FOOD),
            "There is not enough for the wages: someone will leave.": not money.can_pay(table, wages),
            "The party has no waterskin.": not supplies.stock(table, supplies.WATER),
            "Someone has no weapon.": not armed,
        }
    )


def descend(table: Table) -> Offers:
    state, run = table.state, partial(delve_days.descend, table)
    if state.campaign:
        return
    if state.phase is Situation.CAMP and state.day >= state.debt.last_day:
        if table.content.has_debt:
            label, warning = "Wait for the collectors", "The debt is due at dawn. This ends the game."
        else:
            label, warning = "Break camp", "There are no days left. This ends the game."
        yield Offer("descend", label, run, warning=warning)
        return
    if state.phase is Situation.CAMP:
        label = "Sleep, and go down again"
        if table.content.has_debt:
            price = Cost(debt=delve_days.interest(table))
        else:
            price = Cost(note=f"day {state.day + 1} of {state.debt.last_day}")
        detail = "A night's sleep mends all wounds, if there is food. Some rooms will have new tenants."
    else:
        label, price, detail = "Go down into the dark", FREE, ""
    yield Offer("descend", label, run, price, detail=detail, refusal=why_cramped(table), warning=_lacks(table))
