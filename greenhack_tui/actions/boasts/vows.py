"""Wraps any offer that would break a vow or a handicap, so that the player is warned and the god takes note."""

from functools import partial

from greenhack_tui.actions.offer import Offer, Offers, Source
from greenhack_tui.events.dungeon import Noted
from greenhack_tui.events.play import Change
from greenhack_tui.model.content.bestiary import Nature
from greenhack_tui.model.content.boasts import Breach, Measure
from greenhack_tui.model.content.magic import Does, Vow
from greenhack_tui.model.creatures import Character
from greenhack_tui.model.dice import TWO_D6
from greenhack_tui.model.items import Item
from greenhack_tui.model.terms import CreatureId, Mood
from greenhack_tui.model.values import evolve
from greenhack_tui.referee.encounters import meetings
from greenhack_tui.rules.boasts import pacts
from greenhack_tui.rules.boasts.duels import duellist
from greenhack_tui.rules.dungeon import rest
from greenhack_tui.rules.harm import bearable, hurt
from greenhack_tui.rules.inventory import hands_and_pack, money
from greenhack_tui.rules.magic import casting
from greenhack_tui.table.caching import cached_despite
from greenhack_tui.table.table import Table

_BREAKS = {
    Vow.PEACE: "to look for the peaceful way",
    Vow.SOLVENCY: "never to be without a coin",
    Vow.NO_METAL: "never to touch metal, and would take 2d6 damage",
    Vow.SUCCOUR: "to help wild things",
    Vow.TRUTH: "to speak only the truth",
    Vow.VARIETY: "never to cast the same spell twice running",
}
_SENDS_AWAY = ("pass", "pay", "hire", "threaten")
_BLOWS = ("attack", "shoot", "throw", "subdue", "step")
"""A step that has a foe as its target is an attack."""
_HURTING = (Does.HARM, Does.SIPHON, Does.HALVE, Does.BANE)
_WALKING_AWAY = ("fight", "ambush", "pass", "pay", "back-off", "sneak", "threaten")


def _taken_up(table: Table, hero: Character, offer: Offer) -> Item | None:
    """What the offer would put in their hand or on their back."""
    if (offer.target if offer.kind == "give" else offer.who) != hero.id:
        return None
    match offer.kind:
        case "draw" | "search-pack" | "dump" | "wear":
            item = hero.pack.find(offer.item)
            return item if item != hero.pack.armor else None
        case "take" | "heave":
            item = next((lying.item for lying in table.level.floor if lying.item.id == offer.item), None)
        case "fetch":
            item = next(each for each in table.state.coast.stored(*table.state.coast.stores) if each.id == offer.item)
        case "give" if offer.who:
            item = table.character(offer.who).pack.find(offer.item)
        case "buy":
            item = Item(offer.content, offer.content, table.content.items[offer.content].size)
        case _:
            return None
    return item if item and hands_and_pack.belongs_in_hand(table, hero.pack, item) else None


def _metal_touching(table: Table, hero: Character) -> set[tuple[str, bool]]:
    """Returns the id of each metal thing that they hold or wear, with whether it is worn."""
    borne = (*hero.pack.hands, hero.pack.armor)
    return {(item.id, item == hero.pack.armor) for item in borne if item and hands_and_pack.is_metal(table, item)}


def _wrongs_a_creature(table: Table, kind: str) -> bool:
    """Whether this kind of action, at a meeting, leaves a creature in danger or attacks a harmless beast."""
    if kind in _WALKING_AWAY and meetings.is_in_danger(table):
        return True
    harmless = meetings.band_met(table).mood not in (Mood.HOSTILE, Mood.UNFRIENDLY)
    return kind in ("fight", "ambush") and harmless and meetings.speaker(table).nature is Nature.BEAST


def _breaks(table: Table, hero: Character, vow: Vow, offer: Offer) -> bool:
    kind, meeting = offer.kind, table.state.meeting
    match vow:
        case Vow.PEACE if kind == "engage":
            from greenhack_tui.referee.campaign import sightings

            return not sightings.is_threat(table)
        case Vow.PEACE:
            return kind in ("fight", "ambush") and meetings.band_met(table).mood is not Mood.HOSTILE
        case Vow.SOLVENCY:
            return kind in ("descend", "bivouac") and bool(table.state.place) and not money.funds(table)
        case Vow.NO_METAL:
            item = _taken_up(table, hero, offer)
            return item is not None and hands_and_pack.is_metal(table, item)
        case Vow.SUCCOUR if meeting:
            return _wrongs_a_creature(table, kind)
        case Vow.TRUTH:
            return kind == "lie"
        case Vow.VARIETY if kind == "cast" and offer.who == hero.id:
            return hero.last_spell == offer.content
    return False


def _vows(table: Table) -> list[tuple[Character, Vow]]:
    return [(hero, vow) for hero in table.heroes if hero.pact for vow in table.content.gods[hero.pact.god].vows]


def _break(table: Table, offer: Offer, broken: list[tuple[Character, Vow]], **given: object) -> None:
    """Runs the offer, and takes Favor for each vow that it breaks.

    Being without a coin is judged at dawn, and metal only if it does come to hand.
    """
    for hero, vow in broken:
        if vow not in (Vow.SOLVENCY, Vow.NO_METAL):
            pacts.change_favor(table, hero.id, -1, vow)
    offer.run(**given)
    for hero, vow in broken:
        now = table.character(hero.id)
        if vow is Vow.NO_METAL and _metal_touching(table, now) - _metal_touching(table, hero):
            pacts.change_favor(table, hero.id, -1, vow)
            table.emit(Noted("metal-burns"))
            hurt(table, hero.id, bearable(table, hero.id, table.roll(TWO_D6, "damage")), "the touch of metal")


def _is_wanted(table: Table, hero: Character) -> bool:
    """Whether their Boast is to beat the band that has been met, or one of it."""
    boast, meeting = hero.boast, table.state.meeting
    if not (boast and meeting) or table.content.boasts[boast.deed].measure is Measure.OUTTALK:
        return False
    return boast.target in (meeting.band, *(foe.id for foe in table.foes))


def may_hurt_its_target(table: Table, offer: Offer) -> bool:
    match offer.kind:
        case "maneuver":
            # A forced one deals damage only by a hazard, which is what it is `about`.
            return offer.variant == "offer" or bool(offer.about)
        case "cast" | "quaff":
            spells = table.content.spells if offer.kind == "cast" else table.content.brews
            return any(each.does in _HURTING for each in spells[offer.content].works)
        case "use":
            bane = table.content.items[offer.content].bane
            return offer.variant == "bane" and bool(bane and bane.damage)
    return offer.kind in _BLOWS


def duel_spoiled_by(table: Table, offer: Offer) -> CreatureId | None:
    """Returns the hero who has boasted of beating a foe unaided, if the offer would have another hurt it."""
    boaster = duellist(table, offer.target) if offer.target else None
    return boaster if boaster and boaster != offer.who and may_hurt_its_target(table, offer) else None


def _forfeits(table: Table, hero: Character, offer: Offer) -> bool:
    """Whether it goes against the terms of their Boast."""
    kind = offer.kind
    if duel_spoiled_by(table, offer) == hero.id:
        return True
    if kind in _SENDS_AWAY and not offer.refusal and _is_wanted(table, hero):
        return True
    handicap = table.content.handicaps.get(hero.boast.handicap) if hero.boast and not offer.refusal else None
    match handicap.breach if handicap else None:
        case Breach.RETREAT:
            return kind in ("back-off", "pay", "flee", "evade", "tribute")
        case Breach.HIRELINGS:
            return kind == "hire"
        case Breach.HEALING:
            return kind == "rest" and hero.hp < hero.max_hp and not rest.lacking(table)
        case Breach.ARMOR:
            return kind in ("fight", "ambush") and hero.pack.armor is not None
    return False


def _price(table: Table, hero: Character) -> str:
    assert hero.pact
    lower = evolve(hero, pact=evolve(hero.pact, favor=hero.pact.favor - 1))
    lost = [
        table.content.spells[key].name for key in casting.innate(table, hero) if key not in casting.innate(table, lower)
    ]
    return ", and with it ".join(["-1 Favor", *lost])


@cached_despite(Change.SQUARES)
def _is_anyone_bound(table: Table) -> bool:
    return any(hero.pact or hero.boast for hero in table.party)


def guarded(source: Source) -> Source:
    def offers(table: Table) -> Offers:
        vows, boasters = _vows(table), [hero for hero in table.heroes if hero.boast]
        for offer in source(table):
            if vows and not offer.refusal and (broken := [each for each in vows if _breaks(table, *each, offer)]):
                warning = " ".join(
                    f"{hero.name} has vowed {_BREAKS[vow]}: {_price(table, hero)}." for hero, vow in broken
                )
                offer = evolve(
                    offer, run=partial(_break, table, offer, broken), warning=f"{offer.warning} {warning}".strip()
                )
            if risks := [f"{hero.name}'s Boast would fail." for hero in boasters if _forfeits(table, hero, offer)]:
                offer = evolve(offer, warning=" ".join([offer.warning, *risks]).strip())
            yield offer

    return lambda table: offers(table) if _is_anyone_bound(table) else source(table)
