"""Offers at the shipwright's and on the quay."""

from functools import partial

from greenhack_tui.actions.cost import Cost
from greenhack_tui.actions.offer import Offer, Offers
from greenhack_tui.events.sea import CrewChanged
from greenhack_tui.model.campaign import HOLD
from greenhack_tui.model.content.travel import ShipKind
from greenhack_tui.model.values import evolve
from greenhack_tui.model.words import plural
from greenhack_tui.referee.campaign import markets, shipping
from greenhack_tui.rules.campaign import hulls, sea, stores
from greenhack_tui.rules.inventory import money
from greenhack_tui.table.table import Table

_MORE_HANDS = 4


def figures(kind: ShipKind) -> str:
    crew = f"{kind.crew[0]}-{kind.crew[1]}" if kind.crew[1] > kind.crew[0] else kind.crew[0]
    river = f"{kind.river} on a river" if kind.river else "no rivers"
    return f"HD {kind.hd}, speed {kind.speed} ({river}), {kind.slots} slots, crew {crew}."


def ship(table: Table) -> Offers:
    coast, market = table.state.coast, markets.market(table)
    if not market or not coast.world.is_port(coast.at):
        return
    yield from _repair(table)
    for key in market.ships:
        if not coast.ship or key != coast.ship.kind:
            yield _purchase(table, key)
    yield from _sale(table)


def _repair(table: Table) -> Offers:
    own = table.state.coast.ship_here
    if own and own.hp < own.max_hp:
        silver = shipping.repair_price(table, own)
        label, detail = f"Repair {hulls.title(own)}", f"She has {own.hp} of {own.max_hp} HP."
        yield Offer(
            "ship repair",
            label,
            partial(shipping.repair, table, own),
            Cost(silver=silver),
            detail=detail,
            refusal=money.why_not_pay(table, silver),
            variant="repair",
        )


def _purchase(table: Table, key: str) -> Offer:
    coast = table.state.coast
    elsewhere = "Your ship is not here, and has cargo in her." if not coast.ship_here and coast.stored(HOLD) else None
    kind, silver = table.content.ships[key], shipping.price(table, key)
    wages = max(0, kind.crew[0] - len(table.party)) * kind.wage
    upkeep = f" Her crew cost {wages} s a day out of port." if wages else ""
    laden = "The cargo would not fit in her." if stores.used(table, HOLD) > kind.slots else None
    trapped = "She is too big for the river." if shipping.would_be_trapped(table, kind) else None
    return Offer(
        f"ship buy {key}",
        f"{'Trade her in for' if coast.ship else 'Buy'} a {kind.name.lower()}",
        partial(shipping.buy, table, key),
        Cost(silver=silver) if silver >= 0 else Cost(gain=-silver),
        detail=f"{kind.text} {figures(kind)}{upkeep}",
        refusal=trapped or elsewhere or laden or money.why_not_pay(table, silver),
        warning=f"You would give up {hulls.title(coast.ship)} in part payment." if coast.ship else "",
        content=key,
        variant="buy",
    )


def _sale(table: Table) -> Offers:
    if own := table.state.coast.ship_here:
        run, value = partial(shipping.sell, table, own), sea.kind_of(table, own).value
        warning = "A new one would cost three times as much."
        yield Offer(
            "ship sell",
            f"Sell {hulls.title(own)}",
            run,
            Cost(gain=value),
            detail="Her cargo goes to the stash.",
            warning=warning,
            variant="sell",
        )


def crew(table: Table) -> Offers:
    if not (own := table.state.coast.ship_here):
        return
    kind = sea.kind_of(table, own)

    def signing(id: str, label: str, crew: int, navigator: bool, detail: str) -> Offer:
        changed = evolve(own, crew=crew, navigator=navigator)
        event = CrewChanged(
            crew, navigator, "signed" if sea.wages(table, changed) > sea.wages(table, own) else "paid-off"
        )
        return Offer(
            f"crew {id}",
            label,
            partial(table.emit, event),
            Cost(silver=sea.wages(table, changed), per="day"),
            detail=f"{detail} A crew in port costs nothing.",
            variant=id,
        )

    if short := shipping.short_of(table, own):
        yield signing(
            "enough",
            f"Sign on the {plural(short, 'hand')} she needs",
            own.crew + short,
            own.navigator,
            "With too few, she goes at half speed.",
        )
    elif (more := min(_MORE_HANDS, kind.crew[1] - sea.hands(table, own))) > 0:
        yield signing(
            "more",
            f"Sign on {plural(more, 'more hand')}",
            own.crew + more,
            own.navigator,
            "With twice the least, half can fight a fire or a leak and she loses no speed.",
        )
    if (spare := min(own.crew, sea.hands(table, own) - kind.crew[0])) > 0:
        yield signing(
            "least", f"Pay off {plural(spare, 'hand')}", own.crew - spare, own.navigator, "She will have just enough."
        )
    label = "Pay off the navigator" if own.navigator else "Sign on a navigator"
    yield signing("navigator", label, own.crew, not own.navigator, "With one, only a storm can lose you at sea.")
