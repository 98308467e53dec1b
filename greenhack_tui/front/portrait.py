"""Who a hero is, in plain words that follow from their numbers."""

from collections.abc import Iterator

from greenhack_tui.model.terms import Attribute
from greenhack_tui.model.values import frozen
from greenhack_tui.views.things import Hero
from greenhack_tui.views.view import View

STR, AGI, MIND, SOUL = Attribute
USES = {
    STR: "strike, throw and force",
    AGI: "sneak and slip away",
    MIND: "shoot, cast and lie",
    SOUL: "talk, and cling to life",
}
"""What a Test of each attribute is for."""
_ACTIVITIES = {STR: "close fighting", AGI: "sneaking", MIND: "shooting and spells", SOUL: "talking"}
_WORDS = {
    STR: {-3: "feeble", -2: "weak", -1: "slight", 1: "sturdy", 2: "strong", 3: "mighty"},
    AGI: {-3: "blundering", -2: "clumsy", -1: "slow", 1: "spry", 2: "nimble", 3: "cat-footed"},
    MIND: {-3: "witless", -2: "dull", -1: "vague", 1: "alert", 2: "clever", 3: "brilliant"},
    SOUL: {-3: "friendless", -2: "surly", -1: "shy", 1: "likeable", 2: "charming", 3: "magnetic"},
}
_TOUGH, _FRAIL = 10, 5
"""HP."""
_ROLES = {
    STR: ("Fighter", "Stands in front with the heaviest weapon."),
    MIND: ("Marksman", "Shoots from behind the others, and reads the tomes."),
    SOUL: ("Speaker", "Hails strangers, and talks foes out of a fight."),
    AGI: ("Scout", "Robs the unwary, and gets out of reach."),
}
_FRAIL_FIGHTER = "Skirmisher", "Hits hard, and must not stay to be hit back."
_BULWARK = "Bulwark", "Holds the doorway, and takes blows for the rest."
_BEARER = "Torchbearer", "Holds the light, throws the oil and keeps back."


@frozen
class Portrait:
    role: str
    task: str
    """What they would do in the party."""
    traits: str
    good: tuple[str, ...]
    bad: tuple[str, ...]
    background: str = ""
    """Their life before the debt, in a few sentences. The screens show it where there is one."""


def _role(scores: dict[Attribute, int], hp: int) -> tuple[str, str]:
    best = max(_ROLES, key=lambda attribute: scores[attribute])
    if scores[best] <= 0:
        return _BULWARK if hp >= _TOUGH - 1 else _BEARER
    return _FRAIL_FIGHTER if best is STR and hp <= _FRAIL else _ROLES[best]


def portrait(view: View, hero: Hero) -> Portrait:
    scores = dict(view.sheet(hero.id).attributes)
    marked = sorted((each for each in scores if scores[each]), key=lambda each: (-abs(scores[each]), -scores[each]))
    traits = [_WORDS[each][max(-3, min(3, scores[each]))] for each in marked[:2]]
    good = [_ACTIVITIES[each] for each in marked if scores[each] > 0]
    bad = [_ACTIVITIES[each] for each in marked if scores[each] < 0]
    if hero.max_hp >= _TOUGH:
        traits, good = [*traits, "tough"], [*good, "taking blows"]
    elif hero.max_hp <= _FRAIL:
        traits, bad = [*traits, "frail"], [*bad, "taking blows"]
    return Portrait(*_role(scores, hero.max_hp), ", ".join(traits) or "middling", tuple(good), tuple(bad))


def best_at(view: View) -> Iterator[tuple[str, str, float]]:
    """Yields each attribute's activity, whoever is best at it, and their odds."""
    tests = {hero.name: view.abilities(hero.id).tests for hero in view.heroes}
    for attribute, activity in _ACTIVITIES.items():
        chance = max(each[attribute].chance for each in tests.values())
        yield activity, ", ".join(name for name, each in tests.items() if each[attribute].chance == chance), chance
