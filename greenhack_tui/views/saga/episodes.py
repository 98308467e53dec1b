"""What a saga is made of: episodes, each a few lines whose words are chosen only when it is told."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import StrEnum
from types import MappingProxyType

from greenhack_tui.model.values import Value

PLOT = "plot"
"""The story of the creditor."""


class Name(Value):
    """Someone who is introduced once, and referred to after that."""

    id: str
    full: str
    short: str
    typed: bool = False
    """A player may have typed it, so its letters are never changed."""


class Line(Value):
    key: str
    """Of its wordings in `content/saga.toml`, if it has any."""
    fields: Mapping[str, "Field"] = MappingProxyType({})
    prose: str = ""
    """The game's words to the party, which follow as the party's own."""
    quote: str = ""
    """A player's words or a goal, which follow in italics."""
    plain: str = ""
    """Words that are told as they stand."""


Field = str | int | Name | Line | tuple[Name | Line, ...]
"""A `Line` as a field is a phrase within the sentence."""


def line(key: str, **fields: Field) -> Line:
    return Line(key, fields)


def retold(text: str) -> Line:
    return Line("", prose=text)


class Ground(StrEnum):
    DUNGEON = "dungeon"
    CAMP = "camp"
    PLACE = "place"
    ROAD = "road"
    SEA = "sea"


class Topic(StrEnum):
    ACT = "act"
    ARRIVAL = "arrival"
    BOAST = "boast"
    DEATH = "death"
    DEBT = "debt"
    FIGHT = "fight"
    MASTER = "master"
    NOTE = "note"
    PROMOTION = "promotion"
    SCENE = "scene"
    SEA = "sea"
    SHIP = "ship"
    THREAD = "thread"
    WANT = "want"
    OTHER = "other"


class Where(Value):
    ground: Ground
    name: str = ""
    depth: int = 0


@dataclass(eq=False)
class Episode:
    seq: int
    day: int
    where: Where
    story: str
    """Episodes of one story are told together: `PLOT`, or the id of a dungeon or a thread."""
    topic: Topic
    subject: str = ""
    """The scene, of which only one playing is told."""
    weight: float = 0
    lines: list[Line] = field(default_factory=list)
    title: Line | None = None
    """For a chapter in which it is the weightiest."""
    needs: list["Episode"] = field(default_factory=list)
    """Earlier ones, without which it would make no sense."""
    leads_to: list["Episode"] = field(default_factory=list)
    """Later ones, without which it would be a loose end."""
    promises: bool = False
    """It made another scene due."""
    is_a_postscript: bool = False
    """It is told only if what it needs is told already, and a story has only one."""
    briefing: list[Line] = field(default_factory=list)
    """Of an arrival: what is told of the dungeon's master before they are first met."""
    climax: bool = False
    """The dungeon's master is in it."""
    action: int = 0
    """The last that it was part of."""
    had_a_fight: bool = False
    had_a_choice: bool = False
    essential: bool = False
    """It is told whatever else is left out."""

    def add(self, weight: float, *lines: Line) -> None:
        self.weight += weight
        self.lines += lines

    def follow_from(self, cause: "Episode") -> None:
        """Makes it the sequel of another, in that one's story."""
        self.story = cause.story
        self.needs.append(cause)
        cause.leads_to.append(self)

    def has(self, *keys: str) -> bool:
        return any(each.key in keys for each in self.lines)
