"""Who a hero is, in plain words that follow from their numbers."""

from collections.abc import Iterator, Mapping

from greenhack_tui.game import Game
from greenhack_tui.model.terms import Attribute, Save
from greenhack_tui.model.values import Value
from greenhack_tui.model.words import uncapitalized
from greenhack_tui.views.things import Hero

STR, AGI, MIND, SOUL = Attribute
USES = {
    STR: "strike, throw and force",
    AGI: "sneak and slip away",
    MIND: "shoot, cast and lie",
    SOUL: "talk, and cling to life",
}
"""What a Test of each attribute is for."""
SAVE_USES = {
    Save.PHYSIQUE: "against poison",
    Save.DODGING: "to leap clear",
    Save.PRESENCE: "to notice things",
    Save.WARDING: "against magic",
}
_ACTIVITIES = {STR: "close fighting", AGI: "sneaking", MIND: "shooting and spells", SOUL: "talking"}
_WORDS = {
    STR: {-3: "feeble", -2: "weak", -1: "slight", 1: "sturdy", 2: "strong", 3: "mighty"},
    AGI: {-3: "blundering", -2: "clumsy", -1: "slow", 1: "spry", 2: "nimble", 3: "cat-footed"},
    MIND: {-3: "witless", -2: "dull", -1: "vague", 1: "alert", 2: "clever", 3: "brilliant"},
    SOUL: {-3: "friendless", -2: "surly", -1: "shy", 1: "likeable", 2: "charming", 3: "magnetic"},
}
_TOUGH, _FRAIL = 10, 5
"""HP."""
_ROLLS = {AGI: "sneak", SOUL: "reaction-person"}
_SKILLED = 2
"""What a skill's Advantage on one of those rolls counts for, in points of the attribute."""
_ROLES = {
    STR: ("Fighter", "Stands in front with the heaviest weapon.", "Guards the flank, and finishes what others start."),
    MIND: ("Marksman", "Shoots from the back, and reads the tomes.", "Adds a second shot, and sizes up the foe."),
    SOUL: ("Speaker", "Hails strangers, and talks foes out of a fight.", "Calls out commands that steady a friend."),
    AGI: ("Scout", "Robs the unwary, and gets out of reach.", "Slips clear of a fight, to fetch and carry."),
}
"""Each role, its task for the party's best, and its task for any other."""
_FRAIL_FIGHTER = "Skirmisher", "Hits hard, and must not stay to be hit back."
_BULWARK = "Bulwark", "Holds the doorway, and takes blows for the rest."
_BEARER = "Torchbearer", "Holds the light, throws the oil and keeps back."


class Portrait(Value):
    role: str
    task: str
    """What they would do in the party."""
    traits: str
    good: tuple[str, ...]
    bad: tuple[str, ...]
    background: str = ""
    """Their life before the debt, in a few sentences. The screens show it where there is one."""


def _talents(game: Game, hero: Hero) -> dict[Attribute, int]:
    """Returns each attribute, raised where a skill gives Advantage on its activity."""
    sheet = game.view.sheet(hero.id)
    rolls = {roll for skill in sheet.skills for roll in game.content.skills[skill].rolls}
    return {each: score + (_SKILLED if _ROLLS.get(each) in rolls else 0) for each, score in sheet.attributes.items()}


def _role(game: Game, hero: Hero, talents: dict[Attribute, int]) -> tuple[str, str]:
    """Returns a hero's role and task. Of equal talents, they take the one that the party has least of."""
    others = [_talents(game, each) for each in game.view.heroes if each.id != hero.id]
    rivals = {each: max((other[each] for other in others), default=0) for each in Attribute}
    best = max(_ROLES, key=lambda each: (talents[each], -rivals[each]))
    if talents[best] <= 0:
        return _BULWARK if hero.max_hp >= _TOUGH - 1 else _BEARER
    if best is STR and hero.max_hp <= _FRAIL:
        return _FRAIL_FIGHTER
    role, first, second = _ROLES[best]
    return role, first if talents[best] >= rivals[best] else second


def _most_marked(scores: Mapping[Attribute, int]) -> list[Attribute]:
    return sorted((each for each in scores if scores[each]), key=lambda each: (-abs(scores[each]), -scores[each]))


def _background(game: Game, hero: Hero) -> str:
    renown = game.view.renown(hero.id)
    if not renown.background:
        return ""
    past = game.content.backgrounds[renown.background]
    wants, keepsake = "Wanted" if renown.want_met else "Wants", game.content.items[past.keepsake].name
    return f"{past.name}. {past.owes} {wants} {past.want}. Keepsake: {uncapitalized(keepsake)}."


def portrait(game: Game, hero: Hero) -> Portrait:
    scores, talents = game.view.sheet(hero.id).attributes, _talents(game, hero)
    traits = [_WORDS[each][max(-3, min(3, scores[each]))] for each in _most_marked(scores)[:2]]
    good = [_ACTIVITIES[each] for each in _most_marked(talents) if talents[each] > 0]
    bad = [_ACTIVITIES[each] for each in _most_marked(talents) if talents[each] < 0]
    if hero.max_hp >= _TOUGH:
        traits, good = [*traits, "tough"], [*good, "taking blows"]
    elif hero.max_hp <= _FRAIL:
        traits, bad = [*traits, "frail"], [*bad, "taking blows"]
    return Portrait(
        *_role(game, hero, talents), ", ".join(traits) or "middling", tuple(good), tuple(bad), _background(game, hero)
    )


def best_at(game: Game) -> Iterator[tuple[str, str]]:
    """Yields each attribute's activity, and whoever is best at it. That is no one if none is above the common run."""
    talents = {hero.name: _talents(game, hero) for hero in game.view.heroes}
    for attribute, activity in _ACTIVITIES.items():
        best = max(1, *(each[attribute] for each in talents.values()))
        yield activity, ", ".join(name for name, each in talents.items() if each[attribute] == best)
