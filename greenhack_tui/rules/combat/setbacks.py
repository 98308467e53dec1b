"""What a hero's maneuver costs a monster besides the maneuver itself, and how that is put to the player."""

from collections.abc import Mapping

from greenhack_tui.model.steps import Blow
from greenhack_tui.model.terms import Maneuver
from greenhack_tui.rules.combat import maneuver_offers, maneuvers, telegraphs
from greenhack_tui.rules.conditions import afflict
from greenhack_tui.table.table import Table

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
    """Makes the maneuver of a blow that has hit, and lays its setback on a monster."""
    maneuvers.perform(table, blow.who, blow.target, maneuver, blow.limb)
    if maneuver in _SETBACKS and not table.is_character(blow.target):
        afflict(table, blow.target, *_SETBACKS[maneuver], source=blow.who)


def describe(table: Table, blow: Blow) -> tuple[str, str, str]:
    """Returns the id, label and outcome of a blow's maneuver on a monster."""
    assert blow.maneuver
    id, label, outcome = maneuvers.describe(table, blow)
    if not maneuvers.hazard_of(table, blow):
        outcome = _OUTCOMES[blow.maneuver]
    if maneuver_offers.breaks_telegraph(table, blow) and (telegraph := telegraphs.telegraph_of(table, blow.target)):
        outcome = f"Stops its {telegraph.name}. {outcome}"
    return id, label, outcome
