"""Tells events in words. The words are in `content/lines.toml`."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from string import Formatter
from typing import Any

from greenhack_tui.actions.offer import listed
from greenhack_tui.events.play import Event, Record, Rolled
from greenhack_tui.model.content import Line, Tone
from greenhack_tui.model.creatures import Character, Monster
from greenhack_tui.model.dice import D6, D20
from greenhack_tui.model.items import COINS, Item, in_silver
from greenhack_tui.model.values import frozen
from greenhack_tui.table.checks import CRIT, CRIT_FAIL
from greenhack_tui.table.table import Table

ENTRIES = {
    **{name: f"{name}s" for name in ("room", "trap", "monster", "language", "feature", "faction", "hireling", "doing")},
    **{"spell": "spells", "brew": "brews", "mishap": "mishaps", "god": "gods"},
    **{name: f"{name}s" for name in ("terrain", "mount", "ship", "sighting", "lifestyle", "retainer")},
    "game": "game",
    **{"kind": "conditions", "wants": "wants", "fears": "fears"},
}
"""For a field that holds a content id, the kind of content."""
_NUMBERS = ("no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine")


@frozen
class Message:
    action: int
    parts: tuple[tuple[str, Tone], ...]

    def __str__(self) -> str:
        return "".join(text for text, _ in self.parts)


def kind_in_id(who: str) -> str:
    """A monster's id is its kind, and then a mark of where it was made."""
    return who.rpartition("-")[0]


def dice_text(rolled: Rolled) -> str:
    """`d20 14+1 vs 11`, or with Advantage `d20 14/3+1 vs 11`; or for an opposed roll, `d6 4+2 against 5`."""
    if rolled.dice.less == rolled.dice.sides == D6.sides:
        return f"d6 {rolled.faces[0]}{f'{rolled.bonus:+}' if rolled.bonus else ''} against {rolled.faces[1]}"
    if rolled.edge:
        thrown = "/".join(map(str, sorted(rolled.faces, reverse=rolled.edge > 0)))
    else:
        thrown = ("-" if rolled.dice.less else "," if rolled.dice.keep else "+").join(map(str, rolled.faces))
    target = f" vs {rolled.target}" if rolled.target is not None else ""
    return f"{rolled.dice} {thrown}{f'{rolled.bonus:+}' if rolled.bonus else ''}{target}"


def counted(table: Table, monsters: Iterable[Monster]) -> str:
    """`an ogre and two giant rats`."""
    names = []
    for kind, count in Counter(monster.kind for monster in monsters).items():
        species = table.content.monsters[kind]
        names.append(
            species.one if count == 1 else f"{_NUMBERS[count] if count < len(_NUMBERS) else count} {species.plural}"
        )
    return listed(names)


def narrate(table: Table, records: Sequence[Record], lines: Mapping[str, Line] | None = None) -> list[Message]:
    narrator, messages = _Narrator(table, lines or table.content.lines), list[Message]()
    for record in records:
        if isinstance(record.event, Rolled):
            narrator.roll = record.event
        line = narrator.line(record.event)
        parts = narrator.say(line, record) if line else ()
        if not isinstance(record.event, Rolled):
            narrator.roll = None
        if not line:
            continue
        if line.joins and messages and messages[-1].action == record.action:
            messages[-1] = Message(record.action, (*messages[-1].parts, (" ", line.tone), *parts))
        elif line.joins and (subject := narrator.subject(record.event, line)):
            messages.append(Message(record.action, ((subject, line.tone), *parts)))
        else:
            messages.append(Message(record.action, parts))
    return messages


class _Narrator:
    def __init__(self, table: Table, lines: Mapping[str, Line]) -> None:
        self.table, self._lines = table, lines
        self.roll: Rolled | None = None
        """The one just made, which the line for its outcome may show."""

    def creature(self, who: str) -> Character | Monster | None:
        """Of a monster on a map that has been left, only its kind is remembered."""
        state = self.table.state
        found = state.characters.get(who) or next(
            (at.monsters[who] for at in state.levels.values() if who in at.monsters), None
        )
        if not found and (species := self.table.content.monsters.get(kind := kind_in_id(who))):
            return Monster(id=who, name=species.name, hp=0, max_hp=0, kind=kind, band="")
        return found

    def subject(self, event: Event, line: Line) -> str:
        """For a line that names no one and has nothing to join, as when a question came between."""
        creature = self.creature(getattr(event, "who", None) or "")
        return f"{creature.title[0].upper()}{creature.title[1:]}: " if creature and "{who}" not in line.say[0] else ""

    def line(self, event: Event) -> Line | None:
        """The line under the most exact key there is: `Rolled.dodge.foe.no`, down to `Rolled`."""
        name, lines = type(event).__name__, self._lines
        stems = [f"{name}.{why}" for why in self._whys(event)] + [name]
        if isinstance(self.creature(getattr(event, "who", None) or ""), Monster):
            stems = [key for stem in stems for key in (f"{stem}.foe", stem)]
        keys = (key for stem in stems for key in (*(f"{stem}.{outcome}" for outcome in _outcomes(event)), stem))
        line = next((lines[key] for key in keys if key in lines), None)
        return line if line and line.say else None

    @staticmethod
    def _whys(event: Any) -> Iterator[str]:
        if getattr(event, "shifted", False):
            yield "shifted"
        if getattr(event, "strength_lost", 0):
            yield "wounded"
        if why := getattr(event, "why", None) or getattr(getattr(event, "condition", None), "kind", None):
            yield why

    def say(self, line: Line, record: Record) -> tuple[tuple[str, Tone], ...]:
        parts: list[tuple[str, Tone]] = []
        for words, field, _, _ in Formatter().parse(line.say[record.seq % len(line.say)]):
            parts.append((words.removesuffix(" ") if field == "roll" else words, line.tone))
            if field == "roll":
                armor = f", armor {blocked}" if (blocked := getattr(record.event, "blocked", 0)) else ""
                parts.append((f" ({dice_text(self.roll)}{armor})" if self.roll else "", Tone.QUIET))
            elif field:
                told = self._told(record.event, field)
                opens = not any(text for text, _ in parts) or words.endswith((". ", "! "))
                keeps_case = isinstance(self.creature(str(getattr(record.event, field, ""))), Character)
                parts.append((told[:1].upper() + told[1:] if opens and not keeps_case else told, line.tone))
        return tuple(part for part in parts if part[0])

    def _item(self, item: Item) -> str:
        name = self.table.kind(item).name
        return str(item.coins) if item.kind == COINS else name[0].lower() + name[1:]

    def _told(self, event: Any, field: str) -> str:
        """`{room.text}` is that field of the content entry that the event's `room` names."""
        content = self.table.content
        name, _, part = field.partition(".")
        value = getattr(event, name)
        if part:
            entries = content.trades if name == "hireling" else getattr(content, ENTRIES.get(name, ""), None)
            return str(getattr(entries[value] if entries else value, part))
        if isinstance(value, Item):
            return self._item(value)
        if name == "items":
            names = Counter(self._item(item) + f" ({item.value} s)" * bool(item.value) for item in value)
            return listed([each + f" x{count}" * (count > 1) for each, count in names.items()])
        if name == "foes" and isinstance(value, tuple):
            return counted(self.table, (monster for who in value if isinstance(monster := self.creature(who), Monster)))
        if name == "price":
            return in_silver(value)
        names_one = isinstance(value, str) and name in ("who", "target", "against", "to", "by", "first")
        creature = self.creature(value) if names_one else None
        return creature.title if creature else str(value)


def _outcomes(event: Event) -> list[str]:
    if not isinstance(event, Rolled) or event.success is None:
        return []
    natural = {CRIT: ["crit"], CRIT_FAIL: ["fumble"]}.get(event.natural, []) if event.dice == D20 else []
    return [*natural, "yes" if event.success else "no"]
