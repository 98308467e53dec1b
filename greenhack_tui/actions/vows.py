"""Wraps any offer that would break a vow, so that the player is warned and the god takes note."""

from collections.abc import Iterator
from functools import partial

from attrs import evolve

from greenhack_tui.actions.offer import Offer, Offers, Source
from greenhack_tui.events.dungeon import Noted
from greenhack_tui.model.content.bestiary import Nature
from greenhack_tui.model.content.magic import Vow
from greenhack_tui.model.creatures import Character
from greenhack_tui.model.dice import TWO_D6
from greenhack_tui.model.terms import Mood
from greenhack_tui.referee import meetings
from greenhack_tui.rules import inventory, money, pacts
from greenhack_tui.rules.harm import hurt
from greenhack_tui.table.table import Table

_BREAKS = {
    Vow.PEACE: "to look for the peaceful way",
    Vow.SOLVENCY: "never to be without a coin",
    Vow.NO_METAL: "never to touch metal, and would take 2d6 damage",
    Vow.SUCCOUR: "to help wild things",
    Vow.TRUTH: "to speak only the truth",
    Vow.VARIETY: "never to cast the same spell twice running",
}
_WALKING_AWAY = ("fight", "ambush", "pass", "pay", "back-off", "sneak", "threaten")


def _breaks(table: Table, hero: Character, vow: Vow, offer: Offer) -> bool:
    kind, meeting = offer.kind, table.state.meeting
    match vow:
        case Vow.PEACE:
            return kind in ("fight", "ambush") and meetings.band_met(table).mood is not Mood.HOSTILE
        case Vow.SOLVENCY:
            return kind in ("descend", "bivouac") and bool(table.state.place) and not money.funds(table)
        case Vow.NO_METAL:
            item = (
                hero.pack.find(offer.item) if kind in ("draw", "search-pack", "wear") and offer.who == hero.id else None
            )
            return item is not None and item != hero.pack.armor and inventory.is_metal(table, item)
        case Vow.SUCCOUR if meeting:
            harmless = (
                meetings.speaker(table).nature is Nature.BEAST and meetings.band_met(table).mood is not Mood.HOSTILE
            )
            return (kind in _WALKING_AWAY and meetings.is_in_danger(table)) or (
                kind in ("fight", "ambush") and harmless
            )
        case Vow.TRUTH:
            return kind == "lie"
        case Vow.VARIETY if kind == "cast" and offer.who == hero.id:
            tome = hero.pack.find(offer.item)
            return hero.last_spell == (table.kind(tome).spell if tome else offer.id.split()[2])
    return False


def _broken(table: Table, offer: Offer) -> Iterator[tuple[Character, Vow]]:
    for hero in table.heroes:
        for vow in table.content.gods[hero.pact.god].vows if hero.pact and not offer.refusal else ():
            if _breaks(table, hero, vow, offer):
                yield hero, vow


def _break(table: Table, offer: Offer, broken: list[tuple[Character, Vow]], **given: object) -> None:
    """Being without a coin is judged at dawn, and metal only if it does come to hand."""
    for hero, vow in broken:
        if vow not in (Vow.SOLVENCY, Vow.NO_METAL):
            pacts.change_favor(table, hero.id, -1, vow)
    offer.run(**given)
    for hero, vow in broken:
        pack = table.character(hero.id).pack
        if vow is Vow.NO_METAL and any(item and item.id == offer.item for item in (*pack.hands, pack.armor)):
            pacts.change_favor(table, hero.id, -1, vow)
            table.emit(Noted("metal-burns"))
            hurt(table, hero.id, table.roll(TWO_D6, "damage"), "the touch of metal")


def guarded(source: Source) -> Source:
    def offers(table: Table) -> Offers:
        for offer in source(table):
            if broken := list(_broken(table, offer)):
                warning = " ".join(f"{hero.name} has vowed {_BREAKS[vow]}: -1 Favor." for hero, vow in broken)
                offer = evolve(
                    offer, run=partial(_break, table, offer, broken), warning=f"{offer.warning} {warning}".strip()
                )
            yield offer

    return lambda table: offers(table) if any(each.pact for each in table.party) else source(table)
