"""What a saga is made of: episodes, each a few lines whose words are chosen only when it is told."""

from collections.abc import Mapping
from enum import StrEnum

from attrs import define, field

from greenhack_tui.model.state import Debt
from greenhack_tui.model.values import frozen


@frozen
class Name:
    """Someone who is introduced once, and referred to after that."""

    id: str
    full: str
    short: str
    typed: bool = False
    """A player may have typed it, so its letters are never changed."""


Field = str | int | Name | tuple[Name, ...]


@frozen
class Line:
    key: str
    """Of its wordings in `content/saga.toml`. With none, `quote` is told instead."""
    fields: Mapping[str, Field] = field(factory=dict)
    quote: str = ""
    """The game's own words or a player's, which follow in italics."""
    plain: str = ""
    """Words that are told as they stand."""


def line(key: str, **fields: Field) -> Line:
    return Line(key, fields)


def quoted(text: str) -> Line:
    return Line("", quote=text)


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
    PURCHASE = "purchase"
    SCENE = "scene"
    SEA = "sea"
    SHIP = "ship"
    WANT = "want"
    OTHER = "other"


@frozen
class Where:
    ground: Ground
    name: str = ""
    depth: int = 0


@define(eq=False)
class Episode:
    seq: int
    day: int
    where: Where
    debt: Debt
    """As it stood when the episode was over."""
    topic: Topic
    subject: str = ""
    """The scene or the foe. Each episode that is told makes others of its topic and subject count for less."""
    weight: float = 0
    lines: list[Line] = field(factory=list)
    title: Line | None = None
    """For a chapter in which it is the weightiest."""
    needs: list["Episode"] = field(factory=list)
    """Earlier ones, without which it would make no sense."""
    briefing: list[Line] = field(factory=list)
    """Of an arrival: the dungeon's master and twist, which are told before the master is first met."""
    climax: bool = False
    """The dungeon's master is in it."""
    action: int = 0
    """The last that it was part of."""
    had_a_fight: bool = False
    essential: bool = False
    """It is told whatever else is left out."""

    def add(self, weight: float, *lines: Line) -> None:
        self.weight += weight
        self.lines += lines
