"""Names, numbers and quotations, as they stand in a saga's sentences."""

import re
from collections.abc import Iterable

from greenhack_tui.model.content.heroes import Background
from greenhack_tui.model.creatures import Monster
from greenhack_tui.model.words import has_article, in_a_sentence, noun_for, the, uncapitalized
from greenhack_tui.table.table import Table
from greenhack_tui.views.saga.episodes import Field, Line, Name, line
from greenhack_tui.views.wording import counted

_NUMBERS = ("no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "eleven", "twelve")
_ORDINALS = ("first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth", "ninth", "tenth")
_SENTENCE = re.compile(r"\S.*?(?:[.!?][\"”]?(?= [\"“A-Z])(?<!\bMrs\.)(?<!\b(?:Mr|Dr|St)\.)|$)")


def number(count: int) -> str:
    return _NUMBERS[count] if 0 <= count < len(_NUMBERS) else f"{count:,}"


def some(count: int, noun: str) -> str:
    """`one day`, `three days`."""
    return f"{number(count)} {noun_for(count, noun)}"


def times(count: int) -> str:
    return {1: "once", 2: "twice"}.get(count, f"{number(count)} times")


def ordinal(count: int) -> str:
    if 0 < count <= len(_ORDINALS):
        return _ORDINALS[count - 1]
    ending = "th" if count % 100 in (11, 12, 13) else {1: "st", 2: "nd", 3: "rd"}.get(count % 10, "th")
    return f"{count}{ending}"


def roman(count: int) -> str:
    return "X" * (count // 10) + ("", "I", "II", "III", "IV", "V", "VI", "VII", "VIII", "IX")[count % 10]


def sentences(text: str) -> list[str]:
    """Splits text into sentences, keeping each speech whole."""
    found: list[str] = []
    for each in _SENTENCE.findall(" ".join(text.split())):
        if found and found[-1].count('"') % 2:
            found[-1] += f" {each}"
        else:
            found.append(each)
    return found


def opening_of(text: str, words: int) -> str:
    """Returns the first sentence, and as many more as fit in so many words."""
    kept: list[str] = []
    for each in sentences(text):
        if kept and len(" ".join([*kept, each]).split()) > words:
            break
        kept.append(each)
    return " ".join(kept)


def character(table: Table, who: str) -> Name:
    """Names a hero or a hireling: `Ada the juggler`, and then `Ada`."""
    found, content = table.state.characters[who], table.content
    if found.person:
        return person(table, found.person)
    calling = content.trades.get(found.hire.kind) if found.hire else content.backgrounds.get(found.background)
    full = f"{found.name} {the(uncapitalized(calling.name))}" if calling else found.name
    return Name(who, full, found.name, typed=True)


def owing(table: Table, who: str, past: Background) -> Line:
    """Returns the line that introduces a hero by how they came to owe."""
    return line("owes", who=character(table, who), why=uncapitalized(past.owes.rstrip(".")))


def person(table: Table, key: str) -> Name:
    """Names a person: `Sir Amaury the Unrelieved`, and then `Sir Amaury`."""
    name = in_a_sentence(table.content.people[key].name)
    return Name(name, name, re.split(r",| the (?=\S+$)", name)[0])


def first_words_of_names(table: Table) -> set[str]:
    """Returns the first word of each person's name, unless it is an article."""
    return {each.name.partition(" ")[0] for each in table.content.people.values() if not has_article(each.name)}


def foe(table: Table, monster: Monster, band: Iterable[Monster]) -> Field:
    """Names one of a band that has been told of: `the ogre`, or `a wolf` if there are several."""
    if monster.person:
        return person(table, monster.person)
    species = table.content.monsters[monster.kind]
    alone = not any(each.kind == monster.kind and each.id != monster.id and not each.person for each in band)
    return the(species.name) if alone else species.one


def band(table: Table, monsters: Iterable[Monster]) -> tuple[Name, ...]:
    """Names those who are met, people first."""
    monsters = list(monsters)
    names = [person(table, each.person) for each in monsters if each.person]
    for kind in dict.fromkeys(each.kind for each in monsters if not each.person):
        words = counted(table, (each for each in monsters if each.kind == kind and not each.person))
        names.append(Name("", words, words))
    return tuple(names)
