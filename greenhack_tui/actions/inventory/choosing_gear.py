"""Offers that choose what the party has to hand: repacking at a door, leaving gear for treasure, borrowing a tome."""

from functools import partial

from greenhack_tui.actions.cost import A_TURN
from greenhack_tui.actions.offer import Offer, Offers, percent
from greenhack_tui.model.items import COPPER_A_SILVER, Item
from greenhack_tui.model.places import Band
from greenhack_tui.model.terms import CreatureId
from greenhack_tui.model.words import listed, the
from greenhack_tui.referee.camp import lending
from greenhack_tui.referee.dungeon.lairs import known_lairs
from greenhack_tui.referee.inventory import looting, preparing
from greenhack_tui.rules import masters
from greenhack_tui.rules.inventory import hands_and_pack, supplies
from greenhack_tui.table.table import Table


def prepare(table: Table) -> Offers:
    """Offers to repack for each known lair, the one at whose door the party stands first."""
    at_hand = preparing.lair_at_hand(table)
    lairs = sorted((band for band, _ in known_lairs(table)), key=lambda band: band != at_hand)
    for band in lairs:
        if raised := preparing.to_raise(table, band):
            yield _preparing(table, band, raised, at_the_door=band == at_hand)


def _preparing(table: Table, band: Band, raised: dict[CreatureId, list[Item]], *, at_the_door: bool) -> Offer:
    carried = [(table.character(who), item) for who, items in raised.items() for item in items]
    kinds = list(dict.fromkeys(the(table.kind(item).name.lower()) for _, item in carried))
    names = listed(kinds)
    briefly = names if len(kinds) == 1 else f"{len(carried)} things"
    hero, deepest = min(carried, key=lambda each: hands_and_pack.search_chance(table, *each))
    odds = percent(hands_and_pack.search_chance(table, hero, deepest))
    chief = next(iter(preparing.kinds_in(table, band).values()))
    person = masters.known_person(table, band)
    return Offer(
        f"prepare {band.id}",
        f"Put {briefly} on top" if at_the_door else f"Repack for {person.name if person else the(chief.name)}",
        partial(preparing.prepare, table, band, names),
        A_TURN,
        detail=f"Puts {names} on top. "
        f"{hero.name} has {the(table.kind(deepest).name.lower())} in slot {hero.pack.slot_of(deepest)}, "
        f"{odds} to find. What is on top can be used before the fight begins. "
        f"Company comes on 1 in 6, and it is {supplies.light_terms(table)}.",
        variant="door" if at_the_door else "afar",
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
            detail=f"No pack has room for it. {table.name(haul.who)} would have less to fight with.",
            who=haul.who,
            item=haul.item.id,
            content=haul.item.kind,
            number=silver,
        )


def borrow(table: Table) -> Offers:
    lent, lender = lending.lent(table), "creditor" if table.content.has_debt else "pedlar"
    for kind in lending.on_offer(table):
        if lent and lent.kind == kind:
            continue
        tome = table.content.items[kind]
        returned = f" {table.kind(lent).name} goes back." if lent else ""
        yield Offer(
            f"borrow {kind}",
            f"Borrow {tome.name}",
            partial(lending.lend, table, kind),
            detail=f"{tome.text} The {lender} lends one tome, which cannot be sold.{returned}",
            refusal=None if lent or any(hero.pack.free_slots > 0 for hero in table.heroes) else "No one has room.",
            content=kind,
        )
