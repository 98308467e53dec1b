"""Turns words that are said to the party into words about it."""

import re
from collections.abc import Iterable

from greenhack_tui.model.words import uncapitalized
from greenhack_tui.table.table import Table

_NOT_VERBS = """
    a all an as at both by caltrops carefully double down ears everybody everyone for gently half he heads her his how
    i if in it just my neither never no nobody not nothing now on one only our out over quietly round she so someone
    straight that the their then there they this three through to two under up we what when where who why with yes
    you your
"""
_VERBS = """
    abstain accept agree apologise bail confess decline desert dig dive draw drink duck explain fight grab grovel haggle
    heave hide hop leave listen pay plod pull pump refuse run salute sign sleep snore subscribe swear throw trade wait
    walk watch whisper withdraw
"""
"""Labels of one word that are known to be orders."""
_AFTER_A_SUBJECT = ("is", "are", "was", "were", "has", "will", "can")
"""Second words that make a label a statement."""
_THEIRS = {"your": "their", "yours": "theirs", "yourselves": "themselves", "yourself": "themselves"}


def about_them(text: str) -> str:
    text = re.sub(r"\b(what|that|if|as|when|while|until|who|how|where|why|all|before|say|and) you\b", r"\1 they", text)
    text = re.sub(r"\byou (?=(?:are|have|were|will|can|had|do|did)\b)", "they ", text)
    return re.sub(r"\byou(?:r|rs|rselves|rself)?\b", lambda word: _THEIRS.get(word[0], "them"), text)


def begins_with(text: str, phrases: Iterable[str]) -> bool:
    """Whether text begins with one of the phrases, as whole words."""
    return any(text.startswith(each) and not text[len(each) : len(each) + 1].isalpha() for each in phrases)


def is_an_order(table: Table, label: str) -> bool:
    """Whether a choice's label is known to begin with a verb, and is one sentence."""
    first, *rest = label.split() or [""]
    names = (each.name for each in table.state.characters.values())
    if begins_with(label, ("Do not", *names)) or (rest and rest[0] in _AFTER_A_SUBJECT):
        return False
    word = first.removesuffix(",") if rest[:1] == ["and"] else first
    if not word.replace("-", "").isalpha() or word.lower() in _NOT_VERBS.split():
        return False
    is_one_sentence = label[-1] not in '?!"' and ". " not in label and ": " not in label
    return is_one_sentence and bool(rest or word.lower() in _VERBS.split())


def deed_in(table: Table, label: str) -> str:
    """Returns a choice's label as words that can follow `chose to`, or nothing if it may not begin with a verb."""
    return about_them(uncapitalized(label.rstrip("."))) if is_an_order(table, label) else ""
