"""Reads the generator's notes, which are written for the referee, by the shapes of their sentences."""

import re
from enum import Enum, auto

from greenhack_tui.content_packs.type_checks import LONGEST_TEXT
from greenhack_tui.model.values import Value


class Sort(Enum):
    SCENERY = auto()
    REAR_ENTRANCE = auto()
    GATE = auto()
    CURIOSITY = auto()
    TRAP = auto()
    HIDDEN = auto()
    LOCKED_UP = auto()
    CONTAINER = auto()
    IN_SIGHT = auto()
    DYING = auto()
    PERSON = auto()
    UNKNOWN = auto()


class Reading(Value):
    sort: Sort
    text: str
    subject: str = ""
    """The gate, person, container, hiding place or curiosity."""
    things: str = ""
    """What can be carried off."""
    detail: str = ""
    """A gate's keyholes, what a curiosity does, or what a person is doing or wants."""
    trigger: str = ""


_BOX = r"(?P<subject>an? (?:[\w-]+ ){0,2}(?:chest|crate|box|trunk|basket|coffin|sarcophagus|locker|strongbox|urn|sack))"
_PICTURE = r"painting|tapestry|fresco|relief|mosaic|graffiti|carving|mural"
_WHO = r"(?P<subject>an? [\w -]{1,40}?)"
_THINGS = r"(?P<things>.+?)"
_DOING = r"\w+ing|mortally|slightly drunk|chained|(?:tightly )?tied|apparently|utterly|weak|lost|eager|locked in a cage"
_DESIRE = r"needs|desperately|claims|wants|would|pleads|has|can be"
_SHAPES = (
    (Sort.SCENERY, rf"an? (?:\w+ )?(?:{_PICTURE})(?: on the \w+)?(?: depicting|, totally| of) .*"),
    (Sort.SCENERY, r"an? (?:sign|writing) on the [\w ]+:.*"),
    (Sort.CURIOSITY, r"the [\w ]+ is filled with (?P<subject>[\w ]+)\. it (?P<detail>.+) when (?P<trigger>[\w ]+)"),
    (Sort.CURIOSITY, r"(?P<subject>an? [^,.]+), (?P<detail>.+) (?:when|if) (?P<trigger>[\w ]+)"),
    (
        Sort.GATE,
        r"(?P<subject>an? [\w -]*\b(?:gate|door)(?: with (?P<detail>\w+) keyholes?)?) "
        r"(?:to|on) the (?:north|south|east|west)[\w ]*",
    ),
    (Sort.PERSON, rf"{_WHO}\. (?P<detail>(?:{_DESIRE}) .+)"),
    (Sort.DYING, rf"(?P<subject>a dying [\w -]+), {_THINGS} among \w+ belongings"),
    (Sort.IN_SIGHT, rf"[^,]*\b(?:corpse|body|remains) of [^,]+, {_THINGS} (?:nearby|close to it|close by)"),
    (Sort.IN_SIGHT, rf"[^,]*\b(?:remains|statue|sculpture) of [^,]+, {_THINGS} (?:clutched )?in \w+ hands"),
    (Sort.IN_SIGHT, rf"a stuffed [\w ]+? with {_THINGS} in \w+ hands"),
    (Sort.PERSON, rf"{_WHO}, (?P<detail>checking .+|trying to .+|examining .+|locked in a cage)"),
    (Sort.HIDDEN, rf"(?P<subject>an? [\w ]+) (?:hides|conceals) {_THINGS}"),
    (Sort.HIDDEN, rf"{_THINGS} (?:hidden (?:in|under|behind)|tucked under|under|at the bottom of) (?P<subject>.+)"),
    (Sort.HIDDEN, rf"{_THINGS} among (?P<subject>rubble.*)"),
    (Sort.LOCKED_UP, rf"{_THINGS} locked in (?P<subject>an? [\w ]+)"),
    (Sort.LOCKED_UP, rf"{_THINGS} in (?P<subject>an? (?:\w+ )?locked [\w ]+)"),
    (Sort.CONTAINER, rf"{_BOX} (?:containing|holds|with) {_THINGS}(?: in it)?"),
    (Sort.CONTAINER, rf"{_THINGS} in {_BOX}"),
    (Sort.IN_SIGHT, rf"{_THINGS} (?:hovering .+|in the middle of .+|in an? [\w ]*\bcase)"),
    (Sort.IN_SIGHT, rf"{_THINGS} on an? (?:pedestal|altar|table|shelf|hook|rack)[\w ]*"),
    (Sort.PERSON, rf"{_WHO}, (?P<detail>(?:{_DOING})\b.*)"),
    (Sort.TRAP, r".*\b(?:traps?|trapped|tripwire|pressure plate)\b.*"),
)
"""The first that fits a whole note is used."""
_REAR = re.compile(r"a rear entrance[^.]*\.?", re.IGNORECASE)


def read_note(text: str) -> list[Reading]:
    """Returns what a note tells of: a rear entrance, one other thing, or both."""
    text, readings = " ".join(text[:LONGEST_TEXT].split()), []
    if rear := _REAR.match(text):
        readings.append(Reading(Sort.REAR_ENTRANCE, rear[0]))
        text = text[rear.end() :].strip()
    if text:
        readings.append(_reading(text))
    return readings


def _reading(text: str) -> Reading:
    for sort, shape in _SHAPES:
        if found := re.fullmatch(shape, text.rstrip("."), re.IGNORECASE):
            return Reading(sort, text, **found.groupdict(""))
    return Reading(Sort.UNKNOWN, text)


def has_word(words: str, text: str) -> bool:
    """Whether the text has one of some whole words or phrases, which have | between them."""
    return bool(re.search(rf"\b(?:{words})\b", text, re.IGNORECASE))


def bare(phrase: str) -> str:
    """Returns a phrase without its article."""
    return re.sub(r"^(?:an?|the|some) ", "", phrase, flags=re.IGNORECASE)
