"""How a dead character died, for those who tell of it."""

from greenhack_tui.model.content import Content
from greenhack_tui.model.creatures import Character
from greenhack_tui.model.deaths import MISADVENTURE, Death, Demise, death_in
from greenhack_tui.model.values import evolve
from greenhack_tui.model.words import the, uncapitalized


def death_of(content: Content, hero: Character) -> Death | None:
    """Returns a character's death. One that is stored only as words may blame a feature, which is misadventure."""
    if hero.death:
        return hero.death
    death = death_in(hero.fate)
    may_be_a_feature = death and death.how is Demise.KILLED and death.by.startswith("the ")
    if (
        death
        and may_be_a_feature
        and any(the(uncapitalized(each.name)) == death.by for each in content.features.values())
    ):
        return evolve(death, by=MISADVENTURE)
    return death


def fate_of(content: Content, hero: Character) -> str:
    """Returns a character's fate in words, which blame no feature."""
    stored, death = death_in(hero.fate), death_of(content, hero)
    return hero.fate.replace(stored.by, death.by, 1) if stored and death else hero.fate
