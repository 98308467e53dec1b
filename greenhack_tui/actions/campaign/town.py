"""Offers in a town: its market, inn, hall, shrine and stable."""

from functools import partial

from greenhack_tui.actions.camp.camping import why_cramped
from greenhack_tui.actions.cost import FREE, Cost
from greenhack_tui.actions.offer import Offer, Offers, first_true
from greenhack_tui.events.travel import MountBought, MountLost
from greenhack_tui.model.campaign import BAGGAGE, Job
from greenhack_tui.model.hexes import bearing, hexes_apart, in_hexes
from greenhack_tui.model.items import COPPER_A_SILVER
from greenhack_tui.model.words import one, plural
from greenhack_tui.referee.campaign import job_board, jobs, leads, markets, rumours, towns, world_turn
from greenhack_tui.rules.campaign import horses, land, stores
from greenhack_tui.rules.inventory import money
from greenhack_tui.rules.party import hirelings
from greenhack_tui.table.table import Table


def begin(table: Table) -> Offers:
    if coast := table.state.campaign:
        yield Offer(
            "begin",
            f"Step out into {coast.world.places[0].name}",
            partial(world_turn.step_out, table),
            detail="From then on gear sells at half, and each market has its own prices.",
            refusal=why_cramped(table),
        )


def cash(table: Table) -> Offers:
    items = stores.treasure(table)
    craved = sum(markets.demand(table, item) > 100 for item in items)
    detail = f"{plural(len(items), 'piece')}, from packs, baggage and hold."
    if craved:
        detail += f" This town pays more for {craved} of them." if len(items) > 1 else " This town pays more for it."
    yield Offer(
        "cash",
        "Sell the treasure",
        partial(towns.sell_treasure, table),
        Cost(gain=towns.takings(table) // COPPER_A_SILVER),
        detail=detail,
        refusal=None if items else "The party has none.",
    )


def rumour(table: Table) -> Offers:
    refusal = (
        money.why_not_pay(table, rumours.ROUND_OF_DRINKS) if rumours.next_rumour(table) else "You have heard it all."
    )
    run, price = partial(towns.stand_a_round, table), Cost(silver=rumours.ROUND_OF_DRINKS)
    yield Offer(
        "rumour",
        "Stand a round",
        run,
        price,
        detail="Someone will know of another place, and the way to it.",
        refusal=refusal,
    )


def _asking(table: Table, job: Job) -> str:
    if not job.giver:
        return ""
    name, asks = table.content.people[job.giver].name, table.content.jobs[job.kind].asks
    return f"{asks.replace('{giver}', name)} " if asks else f"For {name}. "


def job(table: Table) -> Offers:
    coast = table.state.coast
    for each in job_board.board(table):
        place, kind = coast.world.place[each.place], table.content.jobs[each.kind]
        way = f"{in_hexes(hexes_apart(coast.at, place.at))} {bearing(coast.at, place.at)}"
        yield Offer(
            f"job {each.id}",
            each.text,
            partial(jobs.take, table, each),
            Cost(note=f"a {table.content.ships[kind.ship].name.lower()}") if kind.ship else Cost(gain=each.silver),
            detail=f"{_asking(table, each)}By day {each.due}; {way}. {leads.about(table, place)}",
            refusal=jobs.why_not_take(table, each),
            target=place.id,
            content=each.kind,
            about=each.id,
        )


def cleanse(table: Table) -> Offers:
    if (place := table.state.coast.here) and place.god:
        needed = towns.afflictions(table) or towns.ruined(table)
        yield Offer(
            "cleanse",
            "Pay for a rite",
            partial(towns.cleanse, table),
            Cost(silver=towns.CLEANSING),
            detail="It lifts every curse and ailment, and makes whole whatever is past mending.",
            refusal=money.why_not_pay(table, towns.CLEANSING) if needed else "No one is cursed, and nothing is ruined.",
        )


def promote(table: Table) -> Offers:
    if len(table.heroes) >= table.state.party_size:
        return
    for each in hirelings.hired(table):
        silver = towns.kit_price(table, each.id)
        detail = "They take a dead hero's place on the bond, and are paid no more. Their kit is bought on credit."
        yield Offer(
            f"promote {each.id}",
            f"Make {each.name} a partner",
            partial(towns.promote, table, each.id),
            Cost(debt=silver) if silver else FREE,
            detail=detail,
            who=each.id,
        )


def _buy_mounts(table: Table, key: str, number: int, silver: int) -> None:
    money.trade(table, -silver * COPPER_A_SILVER)
    for each in range(number):
        table.emit(MountBought(key), seen=not each)


def _sell_mount(table: Table, key: str) -> None:
    money.trade(table, horses.resale(table, key) * COPPER_A_SILVER)
    table.emit(MountLost(key, "sold"))


def _free_to_haul(table: Table) -> int:
    """Counts the draught animals that have no wagon to draw."""
    return sum(each.hauls - each.hauled for each in land.mounts(table))


def mount(table: Table) -> Offers:
    yield from _mounts_to_buy(table)
    yield from _mounts_to_sell(table)


def _mounts_to_buy(table: Table) -> Offers:
    market, galloped = markets.market(table), table.state.coast.journey.galloped > 0
    assert market
    for key in market.mounts:
        kind = table.content.mounts[key]
        short = land.riders(table) - sum(each.ridden for each in land.mounts(table))
        unfit = first_true(
            {
                "There is nothing to draw it.": kind.hauled and _free_to_haul(table) < 1,
                "Ease off first, or it would be lost with the rest.": kind.ridden and galloped,
            }
        )
        for number in (short, 1) if kind.ridden and short > 1 else (1,):
            yield Offer(
                f"mount buy {key} all" if number > 1 else f"mount buy {key}",
                f"Buy {number} {kind.name.lower()}s" if number > 1 else f"Buy {one(kind.name.lower())}",
                partial(_buy_mounts, table, key, number, kind.price * number),
                Cost(silver=kind.price * number),
                detail=f"{kind.text} It takes {plural(kind.berth, 'slot')} on a ship.",
                refusal=unfit or money.why_not_pay(table, kind.price * number),
                content=key,
                variant="buy-all" if number > 1 else "buy",
            )


def _mounts_to_sell(table: Table) -> Offers:
    coast = table.state.coast
    for key in dict.fromkeys(coast.mounts):
        kind = table.content.mounts[key]
        refusals = {
            "Unload it first.": not stores.fits(table, BAGGAGE, stores.borne_by(table, key)),
            "The wagon needs it.": kind.hauls and _free_to_haul(table) < 1,
            "It has been ridden to death. Ease off, and be done with it.": kind.ridden and coast.journey.galloped > 0,
        }
        yield Offer(
            f"mount sell {key}",
            f"Sell {one(kind.name.lower())}",
            partial(_sell_mount, table, key),
            Cost(gain=horses.resale(table, key)),
            refusal=first_true(refusals),
            content=key,
            variant="sell",
        )
