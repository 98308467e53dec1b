"""Offers on the coast that keep the party where it is: a night, a rest, or half a day of work."""

from functools import partial

from greenhack_tui.actions.cost import Cost
from greenhack_tui.actions.offer import Offer, Offers, first_true
from greenhack_tui.model.dice import D6
from greenhack_tui.referee.campaign import days, lifestyles, routes, shipping, towns, wilds
from greenhack_tui.rules import remarks
from greenhack_tui.rules.boasts import pacts
from greenhack_tui.rules.campaign import hulls, land, sea, stores
from greenhack_tui.rules.inventory import money, supplies
from greenhack_tui.table.table import Table

HALF_A_DAY = Cost(note="half a day")


def camp(table: Table) -> Offers:
    state, coast = table.state, table.state.coast
    run = partial(days.make_camp, table)
    if coast.town and money.can_pay(table, price := towns.inn_price(table)):
        yield Offer("camp", "Sleep at the inn", run, Cost(silver=price), detail=lifestyles.lifestyle(table).text)
        return
    by_day = not (wilds.is_kept(table, night=False) or state.is_night)
    by_night = not (wilds.is_kept(table, night=True) or sea.water(table) or pacts.is_lodged(table))
    rolls = by_day + by_night
    lacks = {
        "There is no food, so no one will mend.": not stores.provisions(table, supplies.FOOD),
        "There is no water, so no one will mend.": routes.is_out_of_water(table),
        "The night has been broken, and mends only d6 HP.": days.is_disturbed(table),
        "The evening goes on work, so the night mends only d6 HP.": lifestyles.has_evening_work(table),
        "With no tent or bedding, it mends only d6 HP.": not days.is_sheltered(table),
    }
    yield Offer(
        "camp",
        "Lie to until dawn" if coast.at_sea else "Wait out the storm" if sea.is_stormy(table) else "Camp until dawn",
        run,
        Cost(note="a night"),
        None if coast.town or not rolls else round(D6.at_least(wilds.QUIET_ROLL) ** rolls, 6),
        first_true(lacks) or "A whole night, fed, mends all wounds.",
    )


def rest(table: Table) -> Offers:
    hurt = any(each.hp < each.max_hp for each in table.party)
    lack = not stores.provisions(table, supplies.FOOD) or routes.is_out_of_water(table)
    refusal = first_true({"No one is hurt.": not hurt, "That takes food and water.": lack})
    detail = "" if refusal else remarks.on_recovery(table)
    yield Offer("rest", "Rest", partial(days.halt, table), Cost(note="10 min"), detail=detail, refusal=refusal)


def why_no_time(table: Table) -> str | None:
    state = table.state
    fits = land.fits_the_day(state.clock, state.coast.journey.marched, days.HALF_A_DAY)
    return None if fits else "There is not half a day left."


def orient(table: Table) -> Offers:
    if table.state.coast.journey.lost:
        check, run = days.orienting(table), partial(days.work, table, partial(days.orient, table))
        refusal = "Not in this weather." if sea.is_stormy(table) else why_no_time(table)
        detail = f"{table.name(check.who)}, MIND {check}, to find your place on the chart."
        yield Offer("orient", "Work out where you are", run, HALF_A_DAY, check.chance, detail, refusal)


def scrounge(table: Table) -> Offers:
    check, at_sea = days.foraging(table), table.state.coast.at_sea
    finds = "a ration and water" if not at_sea and routes.has_skins(table) else "a ration, but no water"
    detail = f"{table.name(check.who)}, MIND {check}, for {finds}."
    run = partial(days.work, table, partial(days.forage, table))
    yield Offer("scrounge", "Fish" if at_sea else "Scrounge", run, HALF_A_DAY, check.chance, detail, why_no_time(table))


def patch(table: Table) -> Offers:
    coast = table.state.coast
    if (ship := coast.ship_here) and ship.hp < ship.max_hp and not coast.at_sea:
        check = shipping.patching(table)
        detail = f"{table.name(check.who)}, MIND {check}, for d6 HP, and 1 more for each 5 over."
        run = partial(days.work, table, partial(shipping.patch, table, ship))
        yield Offer("patch", f"Patch {hulls.title(ship)}", run, HALF_A_DAY, check.chance, detail, why_no_time(table))
