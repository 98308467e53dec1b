"""A stat block as it was written, and the labels that its fields go by."""

import re
import unicodedata
from dataclasses import dataclass, field

LONGEST_FIELD = 400
_QUOTED = 80
_LABELS = {
    "ac": "ac, armor class, armour class",
    "hd": "hd, hit dice, hit die",
    "hp": "hp, hit points",
    "attacks": "at, att, atk, attack, attacks, no of attacks, number of attacks, no attacks",
    "damage": "d, dam, dmg, damage, damage attack",
    "speed": "mv, move, movement, speed",
    "morale": "ml, morale, moral",
    "special": "sa, sd, special, special attacks, special defenses, special defences, special abilities",
}
_STAT_OF = {label: stat for stat, labels in _LABELS.items() for label in labels.split(", ")}
_PLAIN_MARKS = str.maketrans(
    {
        **dict.fromkeys("\u2018\u2019\u2032\u00b4", "'"),
        **dict.fromkeys("\u201c\u201d\u2033", '"'),
        **dict.fromkeys("\u2010\u2011\u2012\u2013\u2014\u2212", "-"),
        "\u2044": "/",
    }
)


class Unreadable(Exception):
    """A file or a block that gives no monster. The message names the cause."""


@dataclass
class Block:
    """One monster's text, and the remarks on what could not be converted."""

    name: str
    line: int
    stats: dict[str, str] = field(default_factory=dict)
    """By `ac`, `hd`, `hp`, `attacks`, `damage`, `speed` and `morale`."""
    powers: list[tuple[str, str]] = field(default_factory=list)
    """The name and the text of each."""
    unused: list[str] = field(default_factory=list)
    """The labels of fields that Greenhack has no use for."""
    description: list[str] = field(default_factory=list)
    remarks: list[str] = field(default_factory=list)
    fault: str = ""
    """Why it could not be read, if it could not."""

    def add(self, label: str, value: str) -> None:
        """Files a field by its label."""
        stat, value = stat_of(label), plain(value)
        if not value:
            return
        if stat == "special":
            self.powers += [(each.strip(), "") for each in re.split("[,;]", value) if _says_something(each)]
        elif not stat:
            self.unused.append(label)
        elif stat not in self.stats:
            self.stats[stat] = value
        elif self.stats[stat] != value:
            self.remark(f"{quoted(label)} is given twice: {quoted(value)} is left out.")

    def remark(self, text: str) -> None:
        self.remarks.append(text)


def _says_something(text: str) -> bool:
    return text.strip(" .-").lower() not in ("", "nil", "none")


def stat_of(label: str) -> str:
    """Returns the stat that a label names, or "" if it is none that is converted."""
    return _STAT_OF.get(" ".join(re.findall(r"[a-z0-9]+", label.lower())), "")


def printable(text: str) -> str:
    """Returns the text on one line, with single spaces and without control characters."""
    spaced = " ".join(text.split())
    return unicodedata.normalize("NFC", " ".join("".join(filter(str.isprintable, spaced)).split()))


def plain(text: str) -> str:
    """Returns printable text, with ASCII in place of a word processor's quotes and dashes."""
    return printable(text).translate(_PLAIN_MARKS)


def quoted(text: str) -> str:
    text = printable(text)
    return f'"{text}"' if len(text) <= _QUOTED else f'"{text[:_QUOTED]}..."'


def outside_brackets(text: str) -> str:
    """Returns the text with whatever is in brackets replaced by as many NULs, for searching."""
    depth, masked = 0, []
    for char in text:
        if char in "([":
            depth += 1
        masked.append("\0" if depth else char)
        if char in ")]" and depth:
            depth -= 1
    return "".join(masked)
