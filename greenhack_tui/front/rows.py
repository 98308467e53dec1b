"""The rows of a page of text. They are built from parts, so that nothing a player wrote is ever read as markup."""

import re
from collections.abc import Iterator
from enum import Enum, auto

from greenhack_tui.content_packs.sections import INSTALLED
from greenhack_tui.model.values import Value


class Form(Enum):
    PROSE = auto()
    HEADING = auto()
    ENTRY = auto()
    BULLET = auto()


class Row(Value):
    form: Form
    parts: tuple[str, ...]
    """The text, in parts of which every second one is stressed."""
    lead: str = ""
    """An entry's left-hand column."""

    def __str__(self) -> str:
        text = "".join(self.parts)
        return f"{self.lead}: {text}" if self.lead else text


def prose(text: str) -> Row:
    return Row(Form.PROSE, (text,))


def heading(text: str) -> Row:
    return Row(Form.HEADING, (text,))


def entry(lead: str, text: str) -> Row:
    return Row(Form.ENTRY, (text,), lead)


def bullet(stressed: str, text: str) -> Row:
    return Row(Form.BULLET, ("", stressed, text))


def manual(text: str) -> Iterator[Row]:
    """Parses the game's own text, never a player's: `# ` starts a heading, `- ` a bullet, `lead :: text` an entry."""
    for line in text.strip().splitlines():
        lead, is_entry, what = line.partition(" :: ")
        if line.startswith("#"):
            yield heading(line.lstrip("# "))
        elif is_entry:
            yield entry(lead, what)
        else:
            yield Row(Form.BULLET if line.startswith("- ") else Form.PROSE, tuple(line.removeprefix("- ").split("**")))


def rules() -> Iterator[Row]:
    text = (INSTALLED / "rules.md").read_text(encoding="utf-8").partition("\n")[2]
    # A comment names its entry for the tests, and is not for players.
    return manual(re.sub(r" *<!--.*?-->", "", text))
