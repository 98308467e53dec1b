"""Rolling a character."""

from collections.abc import Sequence

from greenhack_tui.events.characters import HeroJoined
from greenhack_tui.events.inventory import CoinsSettled
from greenhack_tui.model.content.bestiary import MonsterKind, Nature
from greenhack_tui.model.content.hooks import Perk
from greenhack_tui.model.creatures import Character, Fluency
from greenhack_tui.model.dice import D3, Dice
from greenhack_tui.model.items import Coins
from greenhack_tui.model.terms import Attribute, CreatureId
from greenhack_tui.model.values import evolve
from greenhack_tui.rules.party import backgrounds
from greenhack_tui.table.hooks import anyone_has, has
from greenhack_tui.table.table import Table

ATTRIBUTE_DICE = Dice(1, 4, less=4)
HP_DICE = Dice(3, 4)
SILVER_DICE = Dice(10, 6, exploding=True)
SKILLS = 3
BEAST_SPEECH = "beast-speech"
DEFAULT_PARTY, LARGEST_PARTY = 3, 4


def roll_character(table: Table) -> Character:
    """Rolls a new character. Names with an initial of their own come first, since the map shows initials."""
    names, characters = table.content.delve.names, table.state.characters
    free = [name for name in names if name.lower() not in characters]
    # A long campaign runs through the names, and then those of hirelings who have gone are used again.
    free = free or [name for name in names if all(each.name != name for each in table.party)]
    initials = {each.name[0] for each in table.party}
    name = table.pick([name for name in free if name[0] not in initials] or free, "name")
    who = name.lower()
    if who in characters:
        who += f"-{len(characters)}"
    attributes = roll_attributes(table, who)
    hp = table.roll(HP_DICE, "starting-hp", who)
    return Character(id=who, name=name, hp=hp, max_hp=hp, attributes=attributes, language_slots=0)


def roll_hero(table: Table) -> CreatureId:
    """Rolls a hero for the party.

    Name, skills and languages are suggestions, which the player may change before the game begins.
    """
    hero = backgrounds.dealt_to(table, roll_character(table))
    slots = table.roll(D3, "languages", hero.id)
    purse = Coins(silver=table.roll(SILVER_DICE, "starting-silver", hero.id))
    skills, languages = suggested_skills(table), _suggested_languages(table, slots)
    table.emit(HeroJoined(evolve(hero, skills=skills, languages=languages, language_slots=slots)))
    table.emit(CoinsSettled(purse.worth, ((hero.id, purse),)))
    return hero.id


def roll_attributes(table: Table, who: CreatureId) -> dict[Attribute, int]:
    while True:
        attributes = {attribute: table.roll(ATTRIBUTE_DICE, "attribute", who) for attribute in Attribute}
        if len(set(attributes.values())) > 1:
            return attributes


def suggested_skills(table: Table, known: Sequence[str] = ()) -> tuple[str, ...]:
    taken = {skill for hero in table.party for skill in hero.skills}
    skills = list(known)
    while len(skills) < SKILLS:
        left = [skill for skill in table.content.skills if skill not in skills]
        skills.append(table.pick([skill for skill in left if skill not in taken] or left, "skill"))
    return tuple(skills)


def _suggested_languages(table: Table, slots: int) -> dict[str, Fluency]:
    """Suggests one spoken language. The other slots are held in reserve, but for a third spent on its letters."""
    languages = table.content.languages
    known = {name: Fluency.HALF for name, language in languages.items() if language.trade}
    spoken = table.pick([name for name in languages if name not in known], "language")
    return {**known, spoken: Fluency.WRITTEN if slots > 2 else Fluency.SPOKEN}


def reserve(table: Table, hero: Character) -> int:
    """Halves of a language slot not yet spent. Half of the trade tongue is free."""
    free = sum(language.trade for language in table.content.languages.values())
    return 0 if hero.hire else hero.language_slots * Fluency.SPOKEN + free - sum(hero.languages.values())


def fluency(table: Table, who: Character, language: str) -> Fluency:
    gifted = has(table, who.id, Perk.BEAST_SPEECH if language == BEAST_SPEECH else Perk.TONGUES)
    return max(who.fluency(language), Fluency.SPOKEN if gifted and language else Fluency.NONE)


def best_fluency(table: Table, language: str) -> Fluency:
    return max((fluency(table, each, language) for each in table.standing), default=Fluency.NONE)


def tongue_of(table: Table, species: MonsterKind) -> str:
    """The language that a monster speaks. Beasts have one only for a party that can speak it."""
    understood = species.nature is Nature.BEAST and anyone_has(table, Perk.BEAST_SPEECH)
    return species.language or (BEAST_SPEECH if understood else "")
