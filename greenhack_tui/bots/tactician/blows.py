"""What a hit, a maneuver or a bane is worth if it lands."""

from greenhack_tui.bots.tactician.appraisal import FIRE_DAMAGE, Appraisal
from greenhack_tui.model.content.gear import Bane
from greenhack_tui.model.grid import distance
from greenhack_tui.model.hazards import Hazard
from greenhack_tui.model.terms import Maneuver
from greenhack_tui.views.foes import Foe
from greenhack_tui.views.things import Hero

_FIST = 1.5
_FOLLOW_UP_HITS = 0.7
_SLAIN_UNAWARE = 2
"""The most HD that one hit kills in an ambush."""


def hit(worth: Appraisal, hero: Hero, foe: Foe, item: str = "") -> float:
    """Returns the worth of a hit with this kind of item, or else with the best melee weapon in hand."""
    kinds = [item] if item else [thing.kind for thing in hero.hands if thing.usable]
    weapons = [weapon for each in kinds if (weapon := worth.content.items[each].weapon) and (item or not weapon.ranged)]
    unaware = any(worth.content.conditions[each].unaware for each in foe.conditions)
    if unaware and foe.hd <= _SLAIN_UNAWARE:
        return worth.removal(foe)
    times = 2 if unaware else 1
    blows = [worth.damage(foe, times * each.damage.mean, each.deals) for each in weapons if each.damage]
    return max(blows, default=0) or worth.damage(foe, _FIST)


def maneuver(worth: Appraisal, foe: Foe, which: Maneuver, hazard: str) -> float:
    """Returns the worth of a maneuver that lands, and of the hazard that it would put the foe into, if any."""
    parts = []
    if hazard in (Hazard.PIT, Hazard.DEEP) and not worth.species(foe).flies:
        return worth.removal(foe)
    if hazard == Hazard.WATER:
        parts.append(worth.condition(foe, "floundering", 1))
    elif hazard in (Hazard.WALL, Hazard.FRIEND):
        parts += [worth.damage(foe, 3.5 if hazard == Hazard.WALL else 6), worth.condition(foe, "prone", 1)]
    elif hazard:
        parts.append(worth.damage(foe, 1.5 * FIRE_DAMAGE, "fire"))
    if which is Maneuver.TRIP:
        parts += [worth.condition(foe, "prone", 1), worth.threat(foe) if not foe.telegraph else 0]
    elif which is Maneuver.BLIND:
        parts.append(worth.condition(foe, "blinded", 2))
    elif which is Maneuver.DISARM:
        parts.append(worth.threat(foe) * worth.rounds * _best_attacks_share(worth, foe))
    elif which is Maneuver.SHOVE:
        parts.append(worth.pending(foe))
    if foe.telegraph and which is not Maneuver.DISARM:
        parts.append(worth.damage(foe, foe.telegraph.damage))
    beside = (each for each in worth.party.values() if each.id != worth.actor.id and distance(each.at, foe.at) <= 1)
    parts += [_FOLLOW_UP_HITS * hit(worth, each, foe) for each in beside if not each.trade]
    return worth.together(foe, parts)


def bane(worth: Appraisal, thrown: Bane, target: Foe) -> float:
    """Returns the worth of a bane that lands."""
    caught = [
        foe
        for foe in worth.foes.values()
        if distance(foe.at, target.at) <= thrown.radius and thrown.tag in worth.species(foe).banes
    ]
    gain = 0 if target in caught else worth.pending(target)
    for foe in caught:
        parts = [worth.damage(foe, thrown.damage.mean, thrown.tag)] if thrown.damage else []
        if thrown.condition:
            parts.append(worth.condition(foe, thrown.condition, thrown.turns))
        if thrown.needs_flame:
            parts += [worth.condition(foe, "stunned", 1), worth.condition(foe, "ablaze", 2)]
        gain += worth.together(foe, parts)
    return gain


def _best_attacks_share(worth: Appraisal, foe: Foe) -> float:
    """Returns the share of a foe's damage that it would lose with its hardest attack."""
    means = [each.damage.mean for each in worth.species(foe).attacks if each.damage]
    if not means:
        return 0
    share = (max(means) - (_FIST if len(means) == 1 else 0)) / sum(means)
    return share * (0.6 if worth.species(foe).telegraphs else 1)
