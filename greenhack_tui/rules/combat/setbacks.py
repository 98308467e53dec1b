"""What a hero's maneuver costs a monster besides the maneuver itself, and how that is put to the player."""

from collections.abc import Mapping

from greenhack_tui.events.combat import TrickPlayed
from greenhack_tui.model.steps import Blow
from greenhack_tui.model.terms import Maneuver
from greenhack_tui.model.values import evolve
from greenhack_tui.model.words import listed
from greenhack_tui.rules.boasts.duels import duellist
from greenhack_tui.rules.combat import arms, maneuver_offers, maneuvers, openings, telegraphs, turns
from greenhack_tui.rules.conditions import afflict, is_helpless
from greenhack_tui.rules.harm import hurt
from greenhack_tui.table.table import Table

_FOLLOW_UP, _BACKFIRES = "follows-up", "backfires"
_SETBACKS: Mapping[Maneuver, tuple[str, int]] = {
    Maneuver.TRIP: ("reeling", 1),
    Maneuver.SHOVE: ("off-balance", 1),
    Maneuver.GRAPPLE: ("winded", 2),
}
"""A condition, and the monster's turns that it lasts."""
_OUTCOMES: Mapping[Maneuver, str] = {
    Maneuver.TRIP: "It loses its next turn, and melee on it has Advantage until then.",
    Maneuver.SHOVE: "Five feet back: +2 on it, and Advantage on dodging its next turn.",
    Maneuver.DISARM: "It loses that attack for good. With none left it deals d2.",
    Maneuver.BLIND: "For two turns its blows nearly all miss, and it is easy to hit and to leave.",
    Maneuver.GRAPPLE: "Advantage on it and on dodging it, for two turns. Neither of you moves or swings a weapon.",
}


def perform(table: Table, blow: Blow, maneuver: Maneuver) -> None:
    """Makes the maneuver of a blow that has hit. A monster is left with a setback, an opening and blows to come."""
    backfires = maneuver_offers.backfire(table, evolve(blow, maneuver=maneuver))
    maneuvers.perform(table, blow.who, blow.target, maneuver, blow.limb)
    if backfires and table.creature(blow.target).up:
        table.emit(TrickPlayed(blow.target, _BACKFIRES))
        hurt(table, blow.target, table.roll(backfires, "damage", blow.who), _BACKFIRES, by=blow.who)
    if table.is_character(blow.target) or not table.creature(blow.target).up:
        return
    if maneuver in _SETBACKS:
        afflict(table, blow.target, *_SETBACKS[maneuver], source=blow.who)
    openings.find(table, blow.target)
    for each in follow_ups(table, blow):
        turns.claim(table, each.who, _FOLLOW_UP)
        table.emit(TrickPlayed(each.who, _FOLLOW_UP))
        table.push(each)


def follow_ups(table: Table, blow: Blow) -> list[Blow]:
    """Returns the blows that a maneuver would draw from the other armed heroes beside its target, once a Round each."""
    if duellist(table, blow.target):
        return []
    friends = [each.id for each in table.in_reach(blow.target) if each.id != blow.who and table.is_hero(each.id)]
    ready = [who for who in friends if not is_helpless(table, who) and not turns.uses(table, who, _FOLLOW_UP)]
    blows = (arms.melee_blows(table, who, blow.target)[0] for who in ready)
    return [each for each in blows if arms.is_armed(table, each)]


def describe(table: Table, blow: Blow) -> tuple[str, str, str]:
    """Returns the id, label and outcome of a blow's maneuver on a monster."""
    assert blow.maneuver
    id, label, outcome = maneuvers.describe(table, blow)
    if not maneuvers.hazard_of(table, blow):
        outcome = _OUTCOMES[blow.maneuver]
    # A shove may take the foe out of their reach.
    if blow.maneuver is not Maneuver.SHOVE and (names := [table.name(each.who) for each in follow_ups(table, blow)]):
        outcome = f"A free blow for {listed(names)}. {outcome}"
    if not maneuvers.is_fatal(table, blow):
        outcome += " It is left with a weak spot."
    if maneuver_offers.breaks_telegraph(table, blow) and (telegraph := telegraphs.telegraph_of(table, blow.target)):
        stops = f"Turns its {telegraph.name} on itself, for {telegraph.damage}." if telegraph.damage else ""
        outcome = f"{stops or f'Stops its {telegraph.name}.'} {outcome}"
    return id, label, outcome
