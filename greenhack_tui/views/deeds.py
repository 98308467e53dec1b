"""Turns words that are said to the party into words about it."""

import re

from greenhack_tui.model.words import uncapitalized
from greenhack_tui.table.table import Table

_NOT_VERBS = frozenset(
    """a an the yes no not i we it he she they you your nothing neither both all one two three to by in on at for with
    never half only just our my his her their this that there then now double over under through round up down out
    straight quietly gently carefully everyone nobody someone what who why how where when if as so""".split()  # noqa: SIM905
)
_THEIRS = {"your": "their", "yours": "theirs", "yourselves": "themselves", "yourself": "themselves"}


def about_them(text: str) -> str:
    text = re.sub(r"\b(what|that|if|as|when|while|until|who|how|where|why|all|before|say|and) you\b", r"\1 they", text)
    text = re.sub(r"\byou (?=(?:are|have|were|will|can|had|do|did)\b)", "they ", text)
    return re.sub(r"\byou(?:r|rs|rselves|rself)?\b", lambda word: _THEIRS.get(word[0], "them"), text)


def deed_in(table: Table, label: str) -> str:
    """Returns a choice's label as words that can follow `chose to`, or nothing if it may not begin with a verb."""
    if label.startswith("Do not "):
        return ""
    first, *rest = label.split() or [""]
    names = tuple(each.name for each in table.state.characters.values())
    is_a_verb = first.replace("-", "").isalpha() and first.lower() not in _NOT_VERBS and not label.startswith(names)
    if not (is_a_verb and rest) or label[-1] in '?!"' or ". " in label or ": " in label:
        return ""
    return about_them(uncapitalized(label.rstrip(".")))
