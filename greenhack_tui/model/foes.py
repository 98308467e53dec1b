"""Reads an entry of an adventure's `foes`, such as `ghoul`, `2 ghouls`, `1d4 rats` or `Old Tom`."""

import re
from collections.abc import Callable, Iterable, Mapping, Sequence

from greenhack_tui.model.content import Content
from greenhack_tui.model.dice import Dice
from greenhack_tui.model.values import Value

_COUNTED = re.compile(r"(?:([1-9]\d?)|((?:[1-9]\d?)?d[1-9]\d?(?:-?\+-?\d\d?|-+\d\d?)?))-(.+)", re.ASCII)
Names = Mapping[str, Sequence[str]]
"""For each id, the other names that it goes by."""


class Foes(Value):
    kind: str
    """The id of a monster or a person."""
    count: int | Dice = 1

    @property
    def least(self) -> int:
        return self.roll(lambda sides: 1)

    @property
    def most(self) -> int:
        return self.roll(lambda sides: sides)

    def roll(self, die: Callable[[int], int]) -> int:
        return self.count if isinstance(self.count, int) else max(0, self.count.throw(die)[1])


def _hyphenated(text: str) -> str:
    return "-".join(text.lower().replace("_", " ").split())


def _id_of(name: str, names: Names) -> str | None:
    """Finds an id by itself, by a name or a plural, or by the last words of just one of those."""
    if name in names:
        return name
    forms = {key: {key, f"{key}s", *map(_hyphenated, others)} for key, others in names.items()}
    whole = [key for key, each in forms.items() if name in each]
    ending = [key for key, each in forms.items() if any(form.endswith(f"-{name}") for form in each)]
    # A pack's own come last, and are likelier to be meant.
    return whole[-1] if whole else ending[0] if len(ending) == 1 else None


def foes_among(text: str, names: Names) -> Foes | None:
    text = _hyphenated(text)
    if kind := _id_of(text, names):
        return Foes(kind)
    if not (found := _COUNTED.fullmatch(text)) or not (kind := _id_of(found[3], names)):
        return None
    if found[1]:
        return Foes(kind, int(found[1]))
    return Foes(kind, Dice.parse(re.sub("-+", "-", re.sub(r"-?\+-?", "+", found[2]))))


def read_foes(text: str, content: Content) -> Foes:
    """Reads one entry. A KeyError holds an entry that names no monster or person, or might mean several."""
    if text in content.monsters:
        return Foes(text)
    names: dict[str, Sequence[str]] = {key: (each.name, each.plural) for key, each in content.monsters.items()}
    names |= {key: (each.name,) for key, each in content.people.items() if key not in names}
    if not (foes := foes_among(text, names)):
        raise KeyError(text)
    return foes


def roll_foes(entries: Iterable[str], content: Content, die: Callable[[int], int]) -> list[str]:
    """Returns an id for each monster or person that the entries stand for, with their counts rolled."""
    groups = [read_foes(text, content) for text in entries]
    return [group.kind for group in groups for _ in range(group.roll(die))]
