"""Offers when something has been sighted on the water."""

from collections.abc import Callable, Mapping
from functools import partial

from greenhack_tui.actions.cost import FREE, Cost, Danger
from greenhack_tui.actions.offer import Offer, Offers, percent
from greenhack_tui.model.content.travel import Deal
from greenhack_tui.model.dice import D6
from greenhack_tui.model.terms import Mood, Side
from greenhack_tui.model.words import listed
from greenhack_tui.referee.campaign import boarding, naval_combat, rumours, sea_trade, sightings
from greenhack_tui.rules.campaign import sea, stores
from greenhack_tui.rules.inventory import money, supplies
from greenhack_tui.table.table import Table

_DEALS: Mapping[Deal, tuple[str, str]] = {
    Deal.FISH: ("Buy fish", "Two rations."),
    Deal.NEWS: ("Ask for news", "They will know of a place that you do not, and the way to it."),
    Deal.MARKET: ("Sell them the treasure", f"They give {sea_trade.AT_SEA_MARKET}% of its worth."),
    Deal.HANDS: ("Take on their pilot", "A navigator, and what hands your ship lacks, at the usual wages."),
    Deal.PILOT: ("Ask where you are", "They chart the water for four hexes round, and set you right if you are lost."),
    Deal.PEARLS: ("Trade for a pearl", "They give a black pearl for what they cannot make: a mirror, or metal."),
    Deal.SONG: ("Listen to their song", "It is of sunken treasure. Whoever fails the Warding Save goes over the side."),
    Deal.SALVAGE: ("Fish out the casks", "For 2d6 tens of silver in goods, without setting foot on her."),
    Deal.WATER: ("Fill the skins", "There is fresh water to be had."),
}
_HEAVIEST = ((4, Danger.ROUTINE), (9, Danger.DANGEROUS), (17, Danger.VERY_DANGEROUS))
"""The most HD squared that each rating covers, against three of the party who are unhurt."""


def outlook(table: Table) -> Danger:
    """Rates how dangerous a fight on deck would be."""
    kind, ship = sightings.entry(table), sightings.stranger(table).ship
    budget = boarding.guard(table) if ship and ship.kind else table.content.monsters[kind.leader].hd ** 2
    health = sum(max(1, each.hp) / each.max_hp for each in table.party)
    return next((danger for most, danger in _HEAVIEST if budget * 3 / health <= most), Danger.DEADLY)


def sail_on(table: Table) -> Offers:
    if not sightings.is_threat(table):
        yield Offer("sail-on", "Sail on", partial(sightings.part, table))


def evade(table: Table) -> Offers:
    if sightings.is_threat(table):
        lead = sightings.evading(table)
        detail = f"A d6 each, with Speed and cover: yours has {lead:+}, and must win. Fail, and it is a chase"
        detail += ", and they are a mood the worse." if sightings.entry(table).demands else "."
        yield Offer("evade", "Slip away", partial(sightings.evade, table), FREE, sightings.outsail_chance(lead), detail)


def hail(table: Table) -> Offers:
    kind, stranger = sightings.entry(table), sightings.stranger(table)
    if kind.leader and not kind.blow and "hail" not in stranger.tried and stranger.mood is not Mood.FRIENDLY:
        check = sightings.hailing(table)
        detail = f"{table.name(check.who)}, SOUL {check}. To better their mood a step."
        yield Offer("hail", "Hail them", partial(sightings.hail, table), FREE, check.chance, detail)


def in_kind(table: Table) -> str:
    """Returns a sentence naming the treasure that a tribute would take, or "" if coins will do."""
    names = [table.kind(item).name.lower() for item in sightings.forfeit(table)[0]]
    return f" The coins will not do: they take the {listed(names)}, and give no change." if names else ""


def tribute(table: Table) -> Offers:
    kind = sightings.entry(table)
    if kind.blow:
        short = len(supplies.stock(table, supplies.FOOD)) < sightings.MONSTER_MEAL
        yield Offer(
            "tribute",
            "Throw it food",
            partial(sightings.feed, table),
            Cost(note=f"maybe {sightings.MONSTER_MEAL} rations"),
            D6.at_least(sightings.FED_OFF),
            "If that is not enough, it wants the ship.",
            "The party has too little food." if short else None,
        )
    elif sightings.is_threat(table):
        detail = "A share of all that you have, and double for each mood worse than indifferent." + in_kind(table)
        yield Offer(
            "tribute",
            "Pay what they ask",
            partial(sightings.pay_tribute, table),
            Cost(silver=sightings.tribute(table)),
            detail=detail,
        )


def _why_no_deal(table: Table, which: Deal) -> str | None:
    kind, mood = sightings.entry(table), sightings.stranger(table).mood
    if sightings.is_threat(table) or (kind.leader and mood in (Mood.HOSTILE, Mood.UNFRIENDLY)):
        return "They are in no mood for it."
    if which is Deal.FISH:
        return money.why_not_pay(table, sea_trade.FISH_PRICE)
    ship = table.state.coast.ship
    needs: Mapping[Deal, tuple[Callable[[], object], str]] = {
        Deal.NEWS: (lambda: rumours.next_rumour(table), "You have heard it all."),
        Deal.MARKET: (lambda: stores.treasure(table), "The party has none."),
        Deal.HANDS: (lambda: ship and not ship.navigator, "You have a navigator."),
        Deal.PEARLS: (lambda: sea_trade.trinkets(table), "No hero has a mirror or any metal gear to spare."),
        Deal.WATER: (lambda: stores.skins_to_fill(table), "They are full."),
    }
    holds, reason = needs.get(which, (lambda: True, ""))
    return None if holds() else reason


def deal(table: Table) -> Offers:
    rolls = {Deal.SONG: sea_trade.listening, Deal.SALVAGE: sea_trade.salvaging}
    for which in (each for each in sightings.entry(table).deals if each not in sightings.stranger(table).tried):
        (label, detail), refusal = _DEALS[which], _why_no_deal(table, which)
        price = Cost(silver=sea_trade.FISH_PRICE) if which is Deal.FISH else FREE
        if which is Deal.PEARLS and not refusal:
            price = Cost(note=table.kind(sea_trade.trinkets(table)[0][1]).name.lower())
        chance = rolls[which](table).chance if which in rolls else None
        yield Offer(
            f"deal {which}", label, partial(sea_trade.deal, table, which), price, chance, detail, refusal, variant=which
        )


def land(table: Table) -> Offers:
    if key := sightings.entry(table).haunt:
        haunt = table.content.haunts[key]
        crew = ", and whatever is left of her crew" if haunt.band else ""
        detail = f"There may be {haunt.hoard} s there{crew}."
        yield Offer(
            "land", "Go aboard" if haunt.wreck else "Land on it", partial(sightings.set_foot, table), detail=detail
        )


def engage(table: Table) -> Offers:
    kind, ship = sightings.entry(table), sightings.stranger(table).ship
    if not ship:
        return
    prize = (
        f"Her ransom is {sea.kind_of(table, ship).value} s, or she could be yours."
        if ship.kind
        else f"It deals a hull {kind.blow} a Round."
    )
    word = (
        f" Word would reach {table.content.factions[kind.faction].name}."
        if kind.faction and not sightings.is_threat(table)
        else ""
    )
    if ship.kind and not kind.tactics:
        lead = sightings.speed(table, Side.PARTY) - sightings.speed(table, Side.FOES)
        prize = (
            f"They will run: you close {percent(sightings.outsail_chance(lead))} of the time, for "
            f"{naval_combat.STALEMATE_ROUNDS} Rounds. {prize}"
        )
    label = "Stand and fight" if sightings.is_threat(table) else "Attack them"
    yield Offer(
        "engage", label, partial(sightings.engage, table, "joined"), Cost(danger=outlook(table)), detail=prize + word
    )
