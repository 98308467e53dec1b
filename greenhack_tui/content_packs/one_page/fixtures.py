"""Containers, safes and ways out."""

from greenhack_tui.content_packs.merging import Tables
from greenhack_tui.content_packs.one_page.entries import Entries, name_for, sentence
from greenhack_tui.content_packs.one_page.export import DoorType
from greenhack_tui.content_packs.one_page.notes import Reading, Sort, has_word
from greenhack_tui.model.words import uncapitalized

_WAYS_OUT = {
    DoorType.WAY_OUT: ("rear entrance", "Fresh air comes down a stair. It can be left by, but not found from outside."),
    DoorType.STAIRS_DOWN: ("stair down", "It goes down to a drain, which drops steeply to the open air."),
}


def _ways_to_unlock(note: Reading) -> list[Tables]:
    ways: list[Tables] = [{"label": "Break it open", "test": "STR", "dc": 15, "rolls": ["force"], "noisy": True}]
    if has_word("magical|magically", note.subject):
        ways.append({"label": "Unpick the ward", "test": "MIND", "dc": 13})
    else:
        ways.append({"label": "Pick the lock", "test": "AGI", "dc": 13, "rolls": ["pick-lock"]})
    return [{**way, "done": sentence(f"Inside: {uncapitalized(note.things)}"), "failed": "It holds."} for way in ways]


def container(entries: Entries, note: Reading, items: list[str]) -> str:
    """Adds a feature that gives up the items when it is opened, and returns its id."""
    if note.sort is Sort.LOCKED_UP:
        text = note.text if has_word("case", note.subject) else "It is locked."
        approaches = _ways_to_unlock(note)
    else:
        text = "There is something in it."
        approaches = [{"label": "Open it", "turns": 0, "done": sentence(f"Inside: {uncapitalized(note.things)}")}]
    feature = {"name": name_for(note.subject), "glyph": "[]", "text": text, "approaches": approaches, "gives": items}
    return entries.add("features", feature)


def way_out(entries: Entries, kind: DoorType) -> str:
    """Adds the scene of a way out, and returns its id."""
    name, text = _WAYS_OUT[kind]
    leave = {"label": "Go out this way", "done": "You come out, and walk round to the camp.", "then": {"surface": True}}
    return entries.add("scenes", {"name": name, "text": text, "glyph": "<<", "blocks": True, "choices": [leave]})
