"""What is wrong with a player's file, and where."""

from collections.abc import Collection
from difflib import get_close_matches
from heapq import nsmallest
from typing import NamedTuple

from greenhack_tui.model.errors import ContentError
from greenhack_tui.model.values import Value
from greenhack_tui.model.words import plural

_LISTED, _COMPARED, _MOST_TOLD = 14, 12, 200
_SHORTEST_STEM, _SUGGESTED = 3, 5


def shown(value: object) -> str:
    """Quotes a value for a message, cut short and with control characters escaped."""
    text = repr(value)
    return text if len(text) <= 40 else f"{text[:36]}..."


def closest(word: str, known: Collection[str]) -> str:
    """Returns what the word is probably a misspelling of, or an empty string."""
    # Comparing is slow, so only those with much the same letters are compared.
    letters = set(word := word[:60])
    alike = nsmallest(_COMPARED, known, key=lambda each: len(letters.symmetric_difference(each)))
    return next(iter(get_close_matches(word, alike, 1, 0.7)), "")


def _containing(word: str, known: Collection[str]) -> list[str]:
    """Returns the ids that contain the word or its singular, shortest first, and those with it whole before others."""
    stems = [each for each in (word, word.removesuffix("s"), word.removesuffix("es")) if len(each) >= _SHORTEST_STEM]
    whole = [each for each in known if any(f"-{stem}-" in f"-{each}-" for stem in stems)]
    partly = [each for each in known if any(stem in each for stem in stems)]
    return list(dict.fromkeys([*sorted(whole, key=len), *sorted(partly, key=len)]))[:_SUGGESTED]


def likely(word: str, known: Collection[str], listing: str = "") -> str:
    """A sentence that suggests what was meant."""
    if close := closest(word, known):
        return f"Did you mean {close!r}?"
    if len(known) > _LISTED and (found := _containing(word, known)):
        return f"Did you mean {' or '.join(map(repr, found))}?"
    return listing if listing and not 0 < len(known) <= _LISTED else f"Choose from: {', '.join(known)}."


class Finding(NamedTuple):
    """A fault, and the file and field that it is in."""

    file: str
    path: str
    text: str

    def __str__(self) -> str:
        return ": ".join(filter(None, self))


class Place(Value):
    """A position in a file. Faults found there are added to a shared list."""

    faults: list[Finding]
    file: str
    path: str = ""

    def __truediv__(self, step: str | int) -> "Place":
        name = step if isinstance(step, int) or (step.isprintable() and len(step) < 50) else shown(step)
        path = f"{self.path}[{name}]" if isinstance(step, int) else f"{self.path}.{name}".removeprefix(".")
        return Place(self.faults, self.file, path)

    def at(self, field: str) -> "Place":
        """Returns the place of a path that is made of checked ids, such as `steps.ask.choices[2].then.go`."""
        return Place(self.faults, self.file, f"{self.path}.{field}".strip("."))

    @property
    def is_faulty(self) -> bool:
        """Whether a fault has been recorded here, or in something within."""
        paths = (each.path for each in self.faults if each.file == self.file)
        return any(path == self.path or path.startswith((f"{self.path}.", f"{self.path}[")) for path in paths)

    def fault(self, text: str) -> None:
        """Records a fault here. Raises once there are more than would be shown."""
        if (fault := Finding(self.file, self.path, text)) not in self.faults:
            self.faults.append(fault)
        if len(self.faults) > _MOST_TOLD:
            raise _error(f"Over {_MOST_TOLD} faults. The first are:", self.faults[:_MOST_TOLD])


def _error(heading: str, faults: list[Finding]) -> ContentError:
    return ContentError("\n".join([heading, *map(str, faults)]))


def refuse(faults: list[Finding]) -> None:
    """Raises a `ContentError` that lists the faults, if there are any."""
    if faults:
        raise _error(f"{plural(len(faults), 'fault')}:", faults)
