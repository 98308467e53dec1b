"""Advice on meeting a band."""

from collections.abc import Iterator

from greenhack_tui.actions.advice import memory, scenes
from greenhack_tui.actions.advice.outlook import is_deadly, is_worth_raiding, should_press_on
from greenhack_tui.actions.advice.picking import GOOD_ODDS, first, legal
from greenhack_tui.actions.cost import Danger
from greenhack_tui.actions.encounters.meeting import danger
from greenhack_tui.actions.offer import Offer
from greenhack_tui.actions.registry import SINGLE
from greenhack_tui.actions.scenes.offers import choice_offers
from greenhack_tui.model.content.scenes import START
from greenhack_tui.model.places import Tile
from greenhack_tui.model.story import Playing
from greenhack_tui.model.terms import Mood, Situation
from greenhack_tui.referee.dungeon import auto_explore
from greenhack_tui.referee.encounters import meetings
from greenhack_tui.referee.scenes import playing, roles
from greenhack_tui.rules.combat.flight import loot_on
from greenhack_tui.rules.whereabouts import underground
from greenhack_tui.table.table import Table

_HOSTILE_ACTS = ("fight", "ambush", "lie", "threaten", "steal")


def advice(table: Table) -> Iterator[Offer]:
    """Ranks a meeting's offers. What commits the party to nothing comes first, since a stray Enter takes it."""
    deadly, cornered = is_deadly(table, meetings.band_met(table)), _is_cornered(table)
    kinds = _openings(table, deadly=deadly)
    if deadly:
        kinds += _ways_out(table, cornered=cornered)
    elif cornered and is_worth_raiding(table, meetings.band_met(table)):
        kinds += _ways_to_the_hoard(table)
    elif _is_not_worth_fighting(table):
        kinds += [offer.kind for offer in legal(table, "sneak", "back-off") if offer.likelihood >= GOOD_ODDS]
    if any(offer.likelihood < GOOD_ODDS for offer in first(legal(table, "steal"))):
        kinds.append("back-off")
    kinds += ["steal", "ambush", "sneak"]
    if meetings.band_met(table).mood not in (Mood.HOSTILE, Mood.UNFRIENDLY):
        kinds += ["hail", "ask", "pay", "back-off", "pass"]
    kinds += [kind for kind in SINGLE[Situation.MEETING] if kind != "scene"]
    if cornered:
        kinds = [*(kind for kind in kinds if kind != "back-off"), "back-off"]
    if _would_overpay(table):
        kinds = [*(kind for kind in kinds if kind != "pay"), "pay"]
    offers = legal(table, *dict.fromkeys([*kinds, "scene"]))
    return offers if cornered else _offences_last(offers)


def _offences_last(offers: Iterator[Offer]) -> Iterator[Offer]:
    """Moves to the end each hostile act that has a warning, such as one that would break a truce."""
    offences = []
    for offer in offers:
        if offer.warning and offer.kind in _HOSTILE_ACTS:
            offences.append(offer)
        else:
            yield offer
    yield from offences


def _openings(table: Table, *, deadly: bool) -> list[str]:
    """Lists the kinds of offer to try first, which risk little and give up no hoard."""
    kinds = [offer.kind for offer in legal(table, "succour") if not (deadly and offer.chance)]
    if any(_has_more_to_say(table, offer) for offer in legal(table, "scene")):
        kinds.append("scene")
    if not meetings.forfeit(table):
        kinds.append("pass")
    return [*kinds, "size-up", *(offer.kind for offer in legal(table, "gift") if not offer.warning)]


def _ways_to_the_hoard(table: Table) -> list[str]:
    """Lists the kinds of offer that may win a hoard. Failing at any of them leads at worst to the fight."""
    thefts = [offer.kind for offer in first(legal(table, "steal")) if offer.likelihood >= GOOD_ODDS]
    bluffs = sorted(legal(table, "lie", "threaten"), key=lambda offer: -offer.likelihood)
    return [*thefts, "ambush", *(offer.kind for offer in bluffs), "fight"]


def _would_overpay(table: Table) -> bool:
    return any(offer.variant == "treasure" and offer.warning for offer in legal(table, "pay"))


def _is_not_worth_fighting(table: Table) -> bool:
    """Whether they are wanderers in a dungeon, who guard nothing, and would be more than a routine fight."""
    band = meetings.band_met(table)
    ill_disposed = band.mood in (Mood.HOSTILE, Mood.UNFRIENDLY)
    wanders = band.lair is None and underground(table) and not any(loot_on(table, foe) for foe in table.foes)
    return ill_disposed and wanders and danger(table, band) is not Danger.ROUTINE


def _has_more_to_say(table: Table, offer: Offer) -> bool:
    """Whether the choice that would be advised in a person's scene is worth making, and has not been made."""
    at = Playing(offer.content, START, roles.cast_for(table, table.content.scenes[offer.content]) or {})
    told = [each for each in choice_offers(table, at) if not (each.refusal or each.hidden)]
    best = max(told, key=lambda each: scenes.merit_now(table, at, each), default=None)
    if best is None or best.number is None or playing.choice_key(at, best.number) in table.state.story.tries:
        return False
    return scenes.merit_now(table, at, best) > 0


def _ways_out(table: Table, *, cornered: bool) -> list[str]:
    """Lists the kinds of offer that may spare the party a fight, the least likely to start one first."""
    kinds = ["pass", "pay", "sneak", "lie", "threaten"] if cornered else ["back-off", "pass", "pay", "lie", "threaten"]
    odds = {offer.kind: offer.likelihood for offer in legal(table, *kinds)}
    return sorted(odds, key=lambda kind: -odds[kind])


def _is_cornered(table: Table) -> bool:
    """Whether the party has retreated from this lair today, and has come back because it has no other course."""
    band = meetings.band_met(table)
    if band.lair is None or not memory.retreats(table, band.id):
        return False
    if not is_deadly(table, band):
        return True
    return table.state.march.homeward or should_press_on(table) or not auto_explore.knows_the_way(table, Tile.STAIRS_UP)
