"""Fills in the fields of a line from `content/lines.toml`: names, items, content and dice."""

import re
from collections import Counter
from collections.abc import Iterable, Sequence
from functools import cache
from string import Formatter
from typing import Any

from greenhack_tui.events.combat import Attacked
from greenhack_tui.events.play import Event, Rolled
from greenhack_tui.model.content import Line, Tone
from greenhack_tui.model.creatures import Character, Monster
from greenhack_tui.model.items import COINS, Item, in_silver
from greenhack_tui.model.words import capitalized, has_article, listed, uncapitalized
from greenhack_tui.table.table import Table
from greenhack_tui.views.blow_lines import BlowLine
from greenhack_tui.views.dice_text import dice_text
from greenhack_tui.views.prose import Part

_NAMED_FOR_THEIR_CONTENT = """room trap monster language feature faction hireling doing spell brew mishap god
terrain mount ship sighting lifestyle retainer"""
ENTRIES = {
    **{name: f"{name}s" for name in _NAMED_FOR_THEIR_CONTENT.split()},
    "game": "game",
    "kind": "conditions",
    "wants": "wants",
    "fears": "fears",
}
"""For a field that holds a content id, the kind of content."""
_NUMBERS = ("no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine")
_PLURAL = re.compile(r"^((?: more)? (?:day|Round|ration))s")
_LAST_ARTICLE = re.compile(r"\b(the|an?) $", re.IGNORECASE)
Telling = tuple[Event, Rolled | None]
"""An event, and the roll just made, which its line may show."""


def kind_in_id(who: str) -> str:
    """Returns the kind of a monster from its id, which is its kind and then a mark of where it was made."""
    return who.rpartition("-")[0]


def counted(table: Table, monsters: Iterable[Monster]) -> str:
    """Lists monsters by kind and number: `an ogre and two giant rats`."""
    monsters = list(monsters)
    names = [each.name for each in monsters if each.person]
    for kind, count in Counter(each.kind for each in monsters if not each.person).items():
        species = table.content.monsters[kind]
        names.append(
            species.one if count == 1 else f"{_NUMBERS[count] if count < len(_NUMBERS) else count} {species.plural}"
        )
    return listed(names)


@cache
def _parsed(words: str) -> tuple[tuple[str, str | None], ...]:
    return tuple((text, field) for text, field, _, _ in Formatter().parse(words))


class Wording:
    """Fills in a line's fields."""

    def __init__(self, table: Table) -> None:
        self.table = table
        self._creatures: dict[str, Character | Monster | None] = {}

    def creature(self, who: str) -> Character | Monster | None:
        """Finds a creature by id. A monster on a map that has been left is rebuilt from its kind alone."""
        if who in self._creatures:
            return self._creatures[who]
        state = self.table.state
        found = state.characters.get(who) or next(
            (at.monsters[who] for at in state.levels.values() if who in at.monsters), None
        )
        if not found and (species := self.table.content.monsters.get(kind := kind_in_id(who))):
            found = Monster(id=who, name=species.name, hp=0, max_hp=0, kind=kind, band="")
        self._creatures[who] = found
        return found

    def blow(self, event: Attacked) -> BlowLine:
        verb = f"tries to {event.why}" if event.why else event.verb
        return BlowLine(self._name(event.who), verb, self._name(event.target), event.target, event.why)

    def _name(self, who: str) -> str:
        """Returns a creature's name as it stands in a column, with no article."""
        creature = self.creature(who)
        if not isinstance(creature, Monster):
            return creature.name if creature else who
        name = creature.title if creature.number else creature.name
        return capitalized(name)

    def subject(self, event: Event, line: Line) -> list[Part]:
        """Returns a `Name:` prefix for a line that names no one and has no message to join."""
        creature = self.creature(getattr(event, "who", None) or "")
        if not creature or "{who}" in line.say[0]:
            return []
        title = creature.title
        return [(f"{title if isinstance(creature, Character) else capitalized(title)}:", line.tone)]

    def say(self, template: str, tone: Tone, run: Sequence[Telling]) -> list[Part]:
        """Fills in a template's fields. With several events, each field lists the values of all of them."""
        parts: list[Part] = []
        event, told = run[0][0], ""
        for words, field in _parsed(template):
            if told == "1":
                words = _PLURAL.sub(r"\1", words)
            if field and field != "roll":
                is_shared = not run[1:] or field.startswith("condition.")
                told = self._told(event, field) if is_shared else listed([self._told(each, field) for each, _ in run])
                words, told = _with_one_article(words, told)
            if text := words.removesuffix(" ") if field == "roll" else words:
                parts.append((text, tone))
            if field == "roll":
                if dice := "; ".join(dice_text(roll) + _armor(each) for each, roll in run if roll):
                    parts.append((f" ({dice})", Tone.QUIET))
            elif field:
                opens = not parts or words.endswith((". ", "! "))
                if opens and not isinstance(self.creature(str(getattr(event, field, ""))), Character):
                    told = capitalized(told)
                if told:
                    parts.append((told, tone))
        return parts

    def _item(self, item: Item) -> str:
        name = self.table.kind(item).name
        return str(item.coins) if item.kind == COINS else uncapitalized(name)

    def _told(self, event: Any, field: str) -> str:
        """Returns one field as text. `{room.text}` is that field of the entry that the event's `room` names."""
        content = self.table.content
        name, _, part = field.partition(".")
        value = getattr(event, name)
        if field == "condition.kind":
            return content.conditions[value.kind].name
        if field == "condition.text":
            return content.conditions[value.kind].text
        if part:
            entries = content.trades if name == "hireling" else getattr(content, ENTRIES.get(name, ""), None)
            return str(getattr(entries[value] if entries else value, part))
        if isinstance(value, Item):
            return self._item(value)
        if name == "items":
            names = Counter(
                f"{self._item(item)} ({item.value} s)" if item.value else self._item(item) for item in value
            )
            return listed([f"{each} x{count}" if count > 1 else each for each, count in names.items()])
        if name == "foes" and isinstance(value, tuple):
            return counted(self.table, (monster for who in value if isinstance(monster := self.creature(who), Monster)))
        if name == "price":
            return in_silver(value)
        names_one = isinstance(value, str) and name in ("who", "target", "against", "to", "by", "first")
        creature = self.creature(value) if names_one else None
        return creature.title if creature else str(value)


def _with_one_article(words: str, name: str) -> tuple[str, str]:
    """Drops the article that the words end in, if the name that follows has its own."""
    if has_article(name) and (article := _LAST_ARTICLE.search(words)):
        return words[: article.start()], uncapitalized(name)
    return words, name


def _armor(event: Event) -> str:
    return f", armor {blocked}" if (blocked := getattr(event, "blocked", 0)) else ""
