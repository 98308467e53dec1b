"""Gathers the entries that an import adds to the game's content."""

from greenhack_tui.content_packs.merging import Tables
from greenhack_tui.content_packs.one_page.notes import bare
from greenhack_tui.content_packs.type_checks import LONGEST_NAME, LONGEST_TEXT
from greenhack_tui.model.content import Content
from greenhack_tui.model.words import capitalized


def name_for(phrase: str) -> str:
    """Makes a name of a phrase: no article, and no more words from its start than will fit."""
    words = bare(phrase).split()
    while len(words) > 1 and len(" ".join(words)) > LONGEST_NAME - len("The "):
        del words[0]
    return " ".join(words)[: LONGEST_NAME - len("The ")] or "thing"


def sentence(phrase: str) -> str:
    text = capitalized(phrase[: LONGEST_TEXT - 1])
    return text if text.endswith((".", "!", "?")) else f"{text}."


def treasure(name: str, price: int) -> Tables:
    """Returns a treasure that is only where a note puts it, and in no hoard."""
    return {"name": capitalized(name), "price": price, "tags": ["unique"]}


class Entries:
    def __init__(self, content: Content, theme: str) -> None:
        self.content, self.theme = content, content.themes[theme]
        self.tables: Tables = {}
        self.keys: dict[str, int] = {}
        """For each key, the index of its room."""
        self.room = 0
        """The index of the room that is being keyed."""

    def add(self, kind: str, entry: Tables) -> str:
        """Adds an entry, and returns the id that it is given."""
        entries = self.tables.setdefault(kind, {})
        key = f"noted-{kind}-{len(entries) + 1}"
        entries[key] = entry
        return key

    def add_treasure(self, name: str, price: int) -> str:
        return self.add("treasures", treasure(name, price))

    def add_key(self, name: str) -> str:
        key = self.add("keys", {"name": name.capitalize(), "text": "It was cut for a gate in this place."})
        self.keys[key] = self.room
        return key
