"""Offers that choose what the party has to hand: repacking at a door, leaving gear for treasure, borrowing a tome."""

from functools import partial

from greenhack_tui.actions.cost import A_TURN
from greenhack_tui.actions.offer import Offer, Offers, listed, percent
from greenhack_tui.model.items import COPPER_A_SILVER
from greenhack_tui.model.words import the
from greenhack_tui.referee.camp import lending
from greenhack_tui.referee.inventory import looting, preparing
from greenhack_tui.rules.inventory import hands_and_pack, supplies
from greenhack_tui.table.table import Table


def prepare(table: Table) -> Offers:
    band = preparing.lair_at_hand(table)
    raised = preparing.to_raise(table, band) if band else {}
    if not band or not raised:
        return
    carried = [(table.character(who), item) for who, items in raised.items() for item in items]
    names = listed(list(dict.fromkeys(the(table.kind(item).name.lower()) for _, item in carried)))
    hero, deepest = min(carried, key=lambda each: hands_and_pack.search_chance(table, *each))
    odds = percent(hands_and_pack.search_chance(table, hero, deepest))
    yield Offer(
        "prepare",
        f"Put {names} on top",
        partial(preparing.prepare, table, band, names),
        A_TURN,
        detail=f"{hero.name}'s {table.kind(deepest).name.lower()} is in slot {hero.pack.slot_of(deepest)}, "
        f"{odds} to find. Company comes on 1 in 6, and it is {supplies.light_terms(table)}.",
        about=band.id,
    )


def exchange(table: Table) -> Offers:
    for haul in looting.exchanges(table):
        left = listed([the(table.kind(item).name.lower()) for item in haul.leaving])
        silver = haul.item.worth // COPPER_A_SILVER
        yield Offer(
            f"exchange {haul.who} {haul.item.id}",
            f"Leave {left} for {table.kind(haul.item).name}, {silver} s",
            partial(looting.exchange, table, haul),
            detail=f"The packs are full. {table.name(haul.who)} would have less to fight with.",
            who=haul.who,
            item=haul.item.id,
            content=haul.item.kind,
            number=silver,
        )


def borrow(table: Table) -> Offers:
    lent = lending.lent(table)
    for kind in lending.on_offer(table):
        if lent and lent.kind == kind:
            continue
        tome = table.content.items[kind]
        instead = f", in place of {table.kind(lent).name}" if lent else ""
        yield Offer(
            f"borrow {kind}",
            f"Borrow {tome.name}{instead}",
            partial(lending.lend, table, kind),
            detail=f"{tome.text} The creditor lends one tome, which cannot be sold.",
            refusal=None if lent or any(hero.pack.free_slots > 0 for hero in table.heroes) else "No one has room.",
            content=kind,
        )
