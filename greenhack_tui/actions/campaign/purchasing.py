"""Offers of a hall and its rooms, of refits, and of arms made to order."""

from collections.abc import Iterator
from functools import partial

from greenhack_tui.actions.cost import Cost
from greenhack_tui.actions.offer import Offer, Offers
from greenhack_tui.model.campaign import HOLD, Ship
from greenhack_tui.model.content.purchases import Purchase, Refit, Work
from greenhack_tui.model.content.scenes import START
from greenhack_tui.model.story import Playing
from greenhack_tui.model.words import listed, plural
from greenhack_tui.referee.campaign import purchases
from greenhack_tui.referee.scenes import playing, roles
from greenhack_tui.rules import allowances
from greenhack_tui.rules.boasts.forfeits import forfeits
from greenhack_tui.rules.campaign import holdings, sea, stores
from greenhack_tui.rules.inventory import money
from greenhack_tui.rules.scenes import needs
from greenhack_tui.table.table import Table


def _on_sale(table: Table, *works: Work) -> Iterator[tuple[str, Purchase]]:
    coast = table.state.coast
    for key, each in table.content.purchases.items():
        is_to_be_had = key not in coast.holdings and key not in coast.world.left_out
        if each.work in works and is_to_be_had and needs.hold(table, each.when):
            yield key, each


def _why_not_here(table: Table, bought: Purchase) -> str | None:
    coast = table.state.coast
    if not bought.sold_in or (coast.town and coast.town.kind in bought.sold_in):
        return None
    known = {town.kind: town.name for town in coast.world.towns.values() if town.id in coast.known}
    towns = [known.get(kind) or table.content.markets[kind].name for kind in bought.sold_in]
    return f"That is to be had in {listed(towns)}."


def _against_the_debt(table: Table, price: int) -> tuple[str, str]:
    """Says what a price leaves for the next instalment; and returns a warning, if that would not meet it."""
    debt, left = table.state.debt, money.funds_in_silver(table) - price
    if not debt.instalments:
        return "", ""
    day = debt.instalments[0].day
    due = debt.due_by(max(day, table.state.day))
    payment = f"the {due} s due on day {day}"
    if not debt.instalments[1:] and (added := forfeits(table)):
        payment += f", to which Boasts not yet kept would add {added} s"
    if left < 0:
        return f"It would come before {payment}.", ""
    if left >= due:
        return f"It leaves {left} s, enough for {payment}.", ""
    short = f"It leaves {left} s, {due - left} short of {payment}."
    return short, short


def _offer(table: Table, kind: str, key: str, label: str, about: str, refusal: str | None = None) -> Offer:
    bought = table.content.purchases[key]
    leaves, warning = _against_the_debt(table, bought.price)
    return Offer(
        f"{kind} {key}",
        label,
        partial(purchases.buy, table, key),
        Cost(silver=bought.price, note=plural(bought.days, "day") if bought.days else ""),
        detail=f"{about} {leaves}".strip(),
        refusal=refusal or _why_not_here(table, bought) or money.why_not_pay(table, bought.price),
        warning=warning,
        content=key,
    )


def build(table: Table) -> Offers:
    town = holdings.hall_town(table)
    if not town:
        for key, hall in _on_sale(table, Work.HALL):
            yield _offer(table, "build", key, f"Buy: {hall.name}", hall.text)
    elsewhere = f"Your hall is in {town.name}." if town else "You have no hall."
    refusal = None if holdings.at_the_hall(table) else elsewhere
    for key, room in _on_sale(table, Work.ROOM):
        yield _offer(table, "build", key, f"Build: {room.name}", room.text, refusal)


def _use(table: Table, key: str, at: Playing) -> None:
    allowances.claim(table, f"room/{key}")
    playing.begin(table, at)


def room(table: Table) -> Offers:
    for key, built in holdings.built(table).items() if holdings.at_the_hall(table) else ():
        if not built.scene or not needs.hold(table, (scene := table.content.scenes[built.scene]).when):
            continue
        if (cast := roles.cast_for(table, scene)) is not None:
            wait = allowances.days_until(table, f"room/{key}")
            yield Offer(
                f"room {key}",
                f"Use: {built.name}",
                partial(_use, table, key, Playing(built.scene, START, cast)),
                detail=built.text,
                refusal=f"It can be used again in {plural(wait, 'day')}." if wait else None,
                content=key,
            )


def commission(table: Table) -> Offers:
    """Offers this town's arms first. The rest are refused, and say where their smiths are."""
    for key, arms in sorted(_on_sale(table, Work.ARMS), key=lambda each: bool(_why_not_here(table, each[1]))):
        about = f"{table.content.items[arms.item].text} {arms.text}"
        yield _offer(table, "commission", key, f"{arms.maker or 'Order'}: {arms.name}", about)


def collect(table: Table) -> Offers:
    for key in holdings.orders(table):
        kind = table.content.items[table.content.purchases[key].item]
        for hero in table.heroes if holdings.is_waiting_here(table, key) else ():
            yield Offer(
                f"collect {key} {hero.id}",
                f"{hero.name} collects: {kind.name}",
                partial(purchases.collect, table, key, hero.id),
                detail=f"{kind.text} What there is then no room for is stashed.",
                who=hero.id,
                content=key,
            )


def _why_unfit(table: Table, ship: Ship, change: Refit) -> str | None:
    kind = sea.kind_of(table, ship)
    if kind.hd < change.least_hd:
        return f"That takes a ship of {change.least_hd} HD or more."
    if (change.deep and kind.deep) or (change.artillery and kind.artillery):
        return "She has no need of it."
    if change.slots < 0 and not stores.fits(table, HOLD, -change.slots):
        return f"That takes {plural(-change.slots, 'free slot')} in her hold."
    return None


def refit(table: Table) -> Offers:
    coast = table.state.coast
    ship = coast.ship_here
    for key, each in _on_sale(table, Work.REFIT) if ship else ():
        if ship and each.refit and key not in ship.refits:
            yield _offer(table, "refit", key, f"Refit: {each.name}", each.text, _why_unfit(table, ship, each.refit))
