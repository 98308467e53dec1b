"""Offers to give, move, drop, sell or store several things as one action.

Each takes the offers for single things one after another, so it has their rules, costs and warnings. If one of them is
refused, so is the whole action.
"""

from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import partial
from typing import Any

from greenhack_tui.actions.boasts.vows import guarded
from greenhack_tui.actions.camp import camping
from greenhack_tui.actions.cost import Cost
from greenhack_tui.actions.dungeon.exploring import tiring
from greenhack_tui.actions.inventory import packing
from greenhack_tui.actions.offer import Offer, Offers, Param, Source, Takes
from greenhack_tui.model.errors import Refusal
from greenhack_tui.model.items import HANDS, Item, in_silver
from greenhack_tui.model.terms import CreatureId, ItemId, Situation
from greenhack_tui.model.values import evolve
from greenhack_tui.model.words import listed, plural
from greenhack_tui.rules.campaign import stores
from greenhack_tui.rules.inventory import hands_and_pack, money
from greenhack_tui.rules.whereabouts import on_map
from greenhack_tui.table.table import Table

Act = Callable[..., list[Offer]]
"""Given a table and the params, acts on the things and returns the single offers that it took."""


def _in_reach(table: Table) -> dict[ItemId, Item]:
    """Returns what is carried and what is on the floor."""
    items = [item for each in table.party for item in each.pack]
    items += [lying.item for lying in packing.floor_in_reach(table)]
    return {item.id: item for item in items}


def _take_each(source: Source, table: Table, things: Sequence[ItemId]) -> list[Offer]:
    """Takes the source's offer for each thing. One that is refused is tried again after the others."""
    items, taken = _in_reach(table), []
    # The last goes first, since each lands on top of the one before. A chest goes after what may be in it.
    waiting = sorted(things, key=lambda id: (items[id].holds > 0, -things.index(id)))
    while waiting:
        offers = {offer.item: offer for offer in guarded(source)(table)}
        ready = next((id for id in waiting if id in offers and not offers[id].refusal), None)
        if ready is None:
            why = offers[waiting[0]].refusal if waiting[0] in offers else "That cannot be done with it."
            raise Refusal(f"{table.kind(items[waiting[0]]).name}: {why} Nothing was done.")
        offers[ready].run()
        taken.append(offers[ready])
        waiting.remove(ready)
    return taken


def _to(who: CreatureId, table: Table) -> Offers:
    """Yields the offers that bring one thing to them, from another pack or the floor."""
    taker = table.character(who)
    for giver in table.party:
        if giver.id != who:
            yield from (packing.giving(table, giver, item, taker) for item in giver.pack)
    yield from (offer for offer in packing.take(table) if offer.who == who)


def _into(sort: str, table: Table) -> Offers:
    from greenhack_tui.actions.campaign import storing

    return (offer for offer in storing.store(table) if offer.target == sort and offer.who)


def _give(who: CreatureId, table: Table, things: Sequence[ItemId]) -> list[Offer]:
    if taken := _gather(who, table, things):
        return taken
    raise Refusal(f"{table.name(who)} has all of that already.")


def _gather(who: CreatureId, table: Table, things: Sequence[ItemId]) -> list[Offer]:
    pack = table.character(who).pack
    return _take_each(partial(_to, who), table, [id for id in things if not pack.find(id)])


def _move(who: CreatureId, table: Table, things: Sequence[ItemId], slot: int) -> list[Offer]:
    """Brings the things into one pack, and lays them together from as near `slot` as sizes allow."""
    taken = _gather(who, table, things)
    pack = table.character(who).pack
    taken += _take_each(packing.stow, table, [item.id for item in pack.hands if item.id in things])
    if pack.armor and pack.armor.id in things:
        taken += _take_each(packing.wear, table, [pack.armor.id])
    hero = table.character(who)
    moved = [item for id in things if (item := hero.pack.find(id))]
    rest = hands_and_pack.in_order(hero.pack, [item for item in hero.pack.stowed if item not in moved])
    above = sum(rest.slot_of(item) < slot for item in rest.stowed)

    def lay_out() -> None:
        order = [*rest.stowed[:above], *moved, *rest.stowed[above:]]
        hands_and_pack.arrange(table, who, hands_and_pack.in_order(rest, order))
        hands_and_pack.remember_layout(table, who)

    laying = packing.gear_offer(table, "arrange", "", hero, None, lay_out, reorders=True)
    laying.run()
    return [*taken, laying]


def _tried(table: Table, offer: Offer, wording: str, act: Act, given: Mapping[str, Any]) -> Offer:
    """Returns the offer as it stands for these params, by trying it on a copy of the table."""
    trial, items = Table(table.state, table.content), _in_reach(table)
    offer = evolve(offer, label=wording.replace("{}", plural(len(given["things"]), "thing"), 1))
    try:
        taken = act(trial, **given)
    except Refusal as refusal:
        return evolve(offer, refusal=str(refusal))
    if offer.variant == "sell":
        offer = evolve(offer, label=f"{offer.label} for {in_silver(money.funds(trial) - money.funds(table))}")
    tried = evolve(
        offer,
        cost=Cost(turns=max((each.cost.turns for each in taken), default=0)),
        detail=f"{listed([table.kind(items[id]).name for id in given['things']])}.",
        warning=" ".join(dict.fromkeys(each.warning for each in taken if each.warning)),
    )
    return next(tiring(lambda _: iter([tried]))(table)) if on_map(table) else tried


def _several(table: Table, offer: Offer, wording: str, act: Act) -> Offer:
    """Completes an offer. `wording` is its label, with a gap for the things."""

    def fitted(**given: object) -> Offer | None:
        tried = _tried(table, offer, wording, act, given)
        return None if tried.refusal else tried

    def verdict(**given: object) -> str:
        tried = _tried(table, offer, wording, act, given)
        return tried.refusal or tried.detail

    offer = evolve(offer, label=wording.replace("{}", "several things", 1), run=partial(act, table))
    return evolve(offer, fitted=fitted, verdict=verdict)


def _from_singles(table: Table, variant: str, target: str | None, wording: str, source: Source, act: Act) -> Offers:
    """Yields the offer for several things if there is one for a single thing, which is its default."""
    items = _in_reach(table)
    singles = (each for each in guarded(source)(table) if each.item in items and not each.refusal)
    if first := next(singles, None):
        things = Param(Takes.THINGS, [first.item or ""], options=tuple(items))
        id = f"several {variant} {target}" if target else f"several {variant}"
        offer = Offer(id, "", first.run, first.cost, warning=first.warning, target=target, variant=variant)
        yield _several(table, evolve(offer, params={"things": things}), wording, act)


def _moves(table: Table) -> Offers:
    options = tuple(_in_reach(table))
    for hero in (each for each in table.party if each.pack.stowed):
        params = {
            "things": Param(Takes.THINGS, [hero.pack.stowed[0].id], options=options),
            "slot": Param(Takes.SLOT, HANDS + 1),
        }
        offer = packing.gear_offer(table, f"several move {hero.id}", "", hero, None, lambda: None, reorders=True)
        offer = evolve(offer, target=hero.id, variant="move", params=params)
        yield _several(table, offer, f"Move {{}} to a slot of {hero.name}'s", partial(_move, hero.id))


def _ways_to_part(table: Table) -> Iterator[tuple[str, str | None, str, Source]]:
    """Yields the variant, target, wording and source of each way to be rid of things here."""
    phase = table.state.phase
    if phase in (Situation.OUTFITTING, Situation.CAMP, Situation.TOWN):
        yield "sell", None, "Return {}" if phase is Situation.OUTFITTING else "Sell {}", camping.sell
    if phase in (Situation.TOWN, Situation.WILDS):
        from greenhack_tui.actions.campaign import storing

        for sort in map(stores.sort_of, stores.at_hand(table)):
            yield "store", sort, f"Put {{}} in the {sort}", partial(_into, sort)
        yield "drop", None, "Throw away {}", storing.drop
    elif phase is Situation.EXPLORING:
        yield "drop", None, "Drop {}", packing.drop


def several(table: Table) -> Offers:
    for hero in table.party:
        wording = f"Give {{}} to {hero.name}"
        yield from _from_singles(table, "give", hero.id, wording, partial(_to, hero.id), partial(_give, hero.id))
    yield from _moves(table)
    for variant, target, wording, source in _ways_to_part(table):
        yield from _from_singles(table, variant, target, wording, source, partial(_take_each, source))
