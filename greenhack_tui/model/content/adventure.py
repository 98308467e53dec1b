"""A hand-written dungeon: text maps, and a key to their rooms."""

from collections.abc import Mapping

from attrs import field

from greenhack_tui.model.grid import Square
from greenhack_tui.model.values import frozen


@frozen
class KeyedRoom:
    name: str = "A room"
    text: str = ""
    foes: tuple[str, ...] = ()
    """One band, chief first."""
    stronghold: bool = False
    doing: str = ""
    wants: str = ""
    fears: str = ""
    treasure: int = 0
    hidden: int = 0
    """Both in silver."""
    items: tuple[str, ...] = ()
    trap: str = ""
    feature: str = ""
    shrine: str = ""
    corner: Square | None = None
    size: Square | None = None
    """With `corner`, in place of its number on the map."""


@frozen
class Floor:
    map: str
    arrival: str = ""
    key: Mapping[str, str] = field(factory=dict)
    """For a letter on the map, the monster, feature, item or trap that is there."""
    rooms: Mapping[str, KeyedRoom] = field(factory=dict)
    wanderers: tuple[tuple[str, ...], ...] = ()
    danger: int = 1
    """The level of a delve that its traps, and whatever the referee adds, are like."""
    stock: bool = False
    """The referee adds foes, traps and treasure."""


@frozen
class Adventure:
    title: str
    levels: tuple[Floor, ...]
    story: str = ""
    creditor: str = ""
    debt: int = 0
    days: int = 3
    theme: str = "barrow"


def room_kind(depth: int, number: str) -> str:
    """Its id among the rooms of the content."""
    return f"level-{depth}-room-{number}"
