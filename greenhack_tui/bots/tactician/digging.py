"""What is worth digging out of the acting hero's pack in a fight."""

from collections.abc import Collection

from greenhack_tui.bots.habits import Habit
from greenhack_tui.bots.tactician import blows, spells
from greenhack_tui.bots.tactician.appraisal import GEAR_SPENT, Appraisal
from greenhack_tui.model.grid import around, distance
from greenhack_tui.model.items import HANDS
from greenhack_tui.model.terms import Attribute, ItemId
from greenhack_tui.views.things import Slot

_WORTH_DIGGING = 1.0
_OUT_OF_RANGE = 0.5
"""The share of a bane's worth that is left if its foe has yet to come near enough."""

Find = tuple[float, Attribute]
"""What using a thing would gain, and the action that it would take."""


def wanted(worth: Appraisal, habits: Collection[Habit]) -> dict[ItemId, Find]:
    """Returns the stowed things that would be worth using at once."""
    finds = {}
    for slot in worth.view.stowed(worth.actor.id):
        if slot.thing.usable and (found := _worth_finding(worth, habits, slot)) and found[0] > _WORTH_DIGGING:
            finds[slot.thing.id] = found
    return finds


def would_disarm(worth: Appraisal, kind: str) -> bool:
    """Whether the hero's hands have no room for that kind of item beside their weapons and lights."""
    items = worth.content.items
    kept = sum(thing.size for thing in worth.actor.hands if thing.burning or items[thing.kind].weapon)
    return kept + items[kind].size > HANDS


def _worth_finding(worth: Appraisal, habits: Collection[Habit], slot: Slot) -> Find | None:
    content, hero = worth.content, worth.actor
    kind = content.items[slot.thing.kind]
    if kind.spell and Habit.SPELLS in habits and not slot.thing.spent:
        gain = spells.odds(worth) * spells.best_worth(worth, content.spells[kind.spell])
        return gain - spells.cost(worth, hero), Attribute.MIND
    if Habit.GEAR not in habits:
        return None
    if kind.brew:
        return 0.8 * spells.best_worth(worth, content.brews[kind.brew]) - GEAR_SPENT, Attribute.MIND
    if not (bane := kind.bane) or (bane.needs_flame and not _has_a_flame(worth)):
        return None
    near = [worth.foes[each] for each in slot.answers if each in worth.view.in_line]
    gains = [
        blows.bane(worth, bane, foe) * (1 if distance(foe.at, hero.at) <= bane.range else _OUT_OF_RANGE) for foe in near
    ]
    return 0.75 * max(gains, default=0) - GEAR_SPENT, bane.action


def _has_a_flame(worth: Appraisal) -> bool:
    near = {worth.actor.at, *around(worth.actor.at)}
    return any(thing.burning for each in worth.party.values() if each.at in near for thing in each.hands)
