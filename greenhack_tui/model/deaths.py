"""How a character died."""

import re
from enum import StrEnum

from greenhack_tui.model.values import Value

MISADVENTURE = "misadventure"
"""The cause of harm that comes of a choice in a scene or at a feature."""


class Demise(StrEnum):
    KILLED = "killed"
    EATEN = "eaten"
    FINISHED_OFF = "finished-off"
    LEFT = "left"
    THIRST = "thirst"
    STARVED = "starved"
    DROWNED = "drowned"


_WORDS = {
    Demise.KILLED: "killed by",
    Demise.EATEN: "eaten by",
    Demise.FINISHED_OFF: "finished off by",
    Demise.LEFT: "left to",
    Demise.THIRST: "of thirst",
    Demise.STARVED: "starved",
    Demise.DROWNED: "drowned",
}
_FATE = rf"({'|'.join(_WORDS.values())}) ?(.*?) on (level|day) (\d+)"


class Death(Value):
    how: Demise
    by: str = ""
    """What did it, as it stands in a sentence: `a ghoul`."""
    depth: int = 0
    """0 above ground."""
    day: int = 0

    def fate(self, site: str = "") -> str:
        """Puts it in words: `killed by a ghoul on level 2 of the Howe`."""
        where = f"on level {self.depth}" if self.depth else f"on day {self.day}"
        return " ".join(filter(None, [_WORDS[self.how], self.by, where, site and f"of {site}"]))


def death_in(fate: str) -> Death | None:
    """Reads a death from its words, for a save that stores nothing else of it."""
    if not (found := re.match(_FATE, fate)):
        return None
    how = next(each for each, words in _WORDS.items() if words == found[1])
    number = int(found[4])
    return Death(how, found[2], depth=number) if found[3] == "level" else Death(how, found[2], day=number)
