"""Turns the game's words to the party, in the present tense, into the party's own: `you` becomes `we` or `us`."""

import re
from collections.abc import Collection

from greenhack_tui.model.words import uncapitalized
from greenhack_tui.table.table import Table
from greenhack_tui.views.deeds import begins_with, is_an_order

_OURS = {"your": "our", "yours": "ours", "yourself": "ourselves", "yourselves": "ourselves"}
_BEFORE_A_CLAUSE = """
    although and as because before but how if now once or say since so than that then though till unless until
    what whatever when whenever where wherever whether which while who whoever whom why
"""
_PREPOSITIONS = """
    about above against among at behind below beside between by down for from in into like of off on out over past
    round through to toward under up with without
"""
_AUXILIARIES = "are can cannot could did do had have may might must shall should were will would"
_VERBS = "came drink feel fell hear know left meet need sleep think want wanted went wish"
"""Verbs that show the word before them to be a subject, as an auxiliary does."""
_BEFORE_AN_OBJECT = "has hears help helps let lets make makes see sees watches"
_NEVER_NAMES = """
    a all an another at both each eight eleven every everyone everything five four half he her his in it its most nine
    no nobody nothing on one our seven she six some somebody someone something ten the their there they three two
    under we what
"""
_WORD_BEFORE, _WORD_AFTER = re.compile(r"(\w+) $"), re.compile(r" (?:all |both )?([\w']+)")


def _is_the_subject(before: str, after: str) -> bool:
    """Whether a `you` between these two texts is the subject of a verb."""
    last, following = _WORD_BEFORE.search(before), _WORD_AFTER.match(after)
    if not last or re.search(rf"\b(so|nor|neither) ({'|'.join(_AUXILIARIES.split())}) $", before, re.IGNORECASE):
        return True
    previous, word = last[1].lower(), following[1] if following else ""
    if previous in _BEFORE_A_CLAUSE.split():
        return bool(word) and (word == "like" or word not in ("and", "a", "the", *_PREPOSITIONS.split()))
    if previous in (*_PREPOSITIONS.split(), *_BEFORE_AN_OBJECT.split()):
        return False
    is_a_question = previous in _AUXILIARIES.split() and after.endswith("?")
    return is_a_question or word in (*_AUXILIARIES.split(), *_VERBS.split())


def as_ours(text: str, names: Collection[str] = ()) -> str:
    """Returns text in the first person plural. Speeches and `names` stay as they are."""
    kept = "|".join([r'"[^"]*"', "“[^”]*”", *(rf"(?<!\w){re.escape(name)}(?!\w)" for name in names)])

    def changed(found: re.Match[str]) -> str:
        if not (word := found["pronoun"]):
            return found[0]
        is_subject = _is_the_subject(text[: found.start()], text[found.end() :])
        ours = _OURS.get(word.lower(), "we" if is_subject else "us")
        return ours.capitalize() if word[0].isupper() else ours

    return re.sub(rf"{kept}|\b(?P<pronoun>[Yy]ou(?:r|rs|rself|rselves)?)\b", changed, text)


def names_in(table: Table) -> list[str]:
    return [each.name for each in table.state.characters.values()]


def deed(table: Table, label: str) -> str:
    """Returns a choice's label as words that can follow `we try to`, or nothing if it may not begin with a verb."""
    return as_ours(uncapitalized(label.rstrip(".")), names_in(table)) if is_an_order(table, label) else ""


def done_by_all(words: str) -> str:
    """Returns a deed as it follows `we`."""
    return re.sub(r"(^|\band )be\b", r"\1are", words)


def done_by_one(words: str) -> str:
    """Returns a deed as it follows a name, or nothing if it may have a second verb or speaks of the party."""
    if re.search(r",|\b(and|or|then|we|us|our|ours|ourselves)\b", words):
        return ""
    verb, space, rest = words.partition(" ")
    if verb in ("be", "have"):
        verb = "is" if verb == "be" else "has"
    elif re.search(r"[^aeiou]y$", verb):
        verb = f"{verb[:-1]}ies"
    else:
        verb += "es" if verb.endswith(("s", "sh", "ch", "x", "z", "o")) else "s"
    return f"{verb}{space}{rest}"


def after_a_comma(text: str, names: Collection[str]) -> str:
    """Returns text as it goes on from an opening phrase, or nothing if its first word may or may not be a name."""
    if begins_with(text, names):
        return text
    return uncapitalized(text) if text.partition(" ")[0].lower() in _NEVER_NAMES.split() else ""
