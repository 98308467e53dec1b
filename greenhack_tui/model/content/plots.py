"""A campaign's creditors and their plots, drawn dungeons, and the epilogues of those who survive."""

from collections.abc import Mapping

from greenhack_tui.model.content.adventure import Floor
from greenhack_tui.model.values import Value, field

ACT, INSTALMENT, PAID_AHEAD = "act", "instalment", "paid-ahead"
"""The flags that the game sets for a plot's scenes."""
LAST_ACT = 3
ROOM, PERSON, SCENE = "room", "person", "scene"
"""What a room or a feature of a drawn dungeon is made from."""


def plot_flag(key: str) -> str:
    return f"plot-{key}"


def drawn_id(*parts: str) -> str:
    """Returns the id of a room or a feature that is made from a drawn dungeon's key. No written id has a dot."""
    return ".".join(parts)


class Act(Value):
    title: str
    text: str


class Note(Value):
    """A line of the journal."""

    text: str
    when: str = ""


class Plot(Value):
    creditor: str
    acts: tuple[Act, ...]
    dungeon: str
    """The drawn dungeon that the last act opens."""
    heart: str
    """The scene there whose first step has the choices that win."""
    foreclosure: str = ""
    """The ending for when the days run out."""
    notes: Mapping[str, Note] = field(default_factory=dict)


class DrawnDungeon(Value):
    """A place on the coast whose levels are written as an adventure's are."""

    name: str
    levels: tuple[Floor, ...]
    text: str = ""
    theme: str = "barrow"

    @property
    def silver(self) -> int:
        """The treasure that its key puts in rooms and corridors."""
        rooms = sum(room.treasure + room.hidden for floor in self.levels for room in floor.rooms.values())
        return rooms + sum(each.treasure for floor in self.levels for each in floor.corridors.values())


class EpilogueLine(Value):
    text: str
    after: tuple[str, ...] = ()
    """The ids of endings, or outcomes, one of which it must follow."""
    when: str = ""
    hero: str = ""
    """Conditions that this hero must meet."""
    cast: Mapping[str, str] = field(default_factory=dict)


class EpiloguePart(Value):
    lines: Mapping[str, EpilogueLine]
