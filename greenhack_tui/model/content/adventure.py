"""A hand-written dungeon: text maps, and a key to their rooms."""

from collections.abc import Mapping

from greenhack_tui.model.grid import Square
from greenhack_tui.model.terms import Mood
from greenhack_tui.model.values import Value, field


class KeyedRoom(Value):
    name: str = "A room"
    text: str = ""
    foes: tuple[str, ...] = ()
    """One band, as `model.foes` reads it. A person leads, or else the first of those with most HD."""
    stronghold: bool = False
    mood: Mood | None = None
    """In place of a reaction roll. The party knows where such a band is, as if they had met."""
    doing: str = ""
    wants: str = ""
    fears: str = ""
    treasure: int = 0
    hidden: int = 0
    """Both in silver."""
    items: tuple[str, ...] = ()
    hidden_items: tuple[str, ...] = ()
    """Found only by searching."""
    trap: str = ""
    feature: str = ""
    shrine: str = ""
    hints: tuple[str, ...] = ()
    """Held back until the party has come in."""
    scenes: tuple[str, ...] = ()
    corner: Square | None = None
    size: Square | None = None
    """With `corner`, in place of its number on the map."""


class KeyedCorridor(Value):
    """The passage around a number on the map."""

    name: str = "A passage"
    text: str = ""
    trap: str = ""
    scenes: tuple[str, ...] = ()
    items: tuple[str, ...] = ()
    treasure: int = 0
    """In silver."""


class Lock(Value):
    """A gate or a door that bars a passage."""

    name: str
    text: str = "It is locked."
    glyph: str = "[]"
    keys: tuple[str, ...] = ()
    """All are needed. With none, only a scene opens it."""
    open: bool = False
    """How it starts."""
    pick: int = 0
    force: int = 0
    """Both are DCs. With 0, it cannot be done."""


class Floor(Value):
    map: str
    arrival: str = ""
    key: Mapping[str, str] = field(default_factory=dict)
    """For a letter on the map, the monster, feature, item, trap, lock, person or scene that is there."""
    rooms: Mapping[str, KeyedRoom] = field(default_factory=dict)
    corridors: Mapping[str, KeyedCorridor] = field(default_factory=dict)
    wanderers: tuple[tuple[str, ...], ...] = ()
    wandering: bool = True
    """False if no wandering band is ever made for it."""
    danger: int = 1
    """The level of a delve that its traps, and whatever the referee adds, are like."""
    stock: bool = False
    """The referee adds foes, traps and treasure."""


class GivenHero(Value):
    name: str
    hp: int
    strength: int = 0
    agility: int = 0
    mind: int = 0
    soul: int = 0
    skills: tuple[str, ...] = ()
    languages: tuple[str, ...] = ()
    hands: tuple[str, ...] = ()
    pack: tuple[str, ...] = ()
    """From the top."""
    wears: str = ""
    silver: int = 0


class Adventure(Value):
    title: str
    levels: tuple[Floor, ...]
    story: str = ""
    creditor: str = ""
    debt: int = 0
    days: int = 3
    theme: str = "barrow"
    party: tuple[GivenHero, ...] = ()
    """It starts in the first room, leader first."""
    scored: bool = True
    goal: str = ""
    author: str = ""
    licence: str = ""
    out_of_time: str = ""
    """The ending for when the days run out."""

    @property
    def has_debt(self) -> bool:
        return bool(self.debt or not self.goal)

    @property
    def credit(self) -> str:
        return credit(self.author, self.licence)


def credit(author: str, licence: str) -> str:
    """Returns `By Ann Other. Licence: CC BY 4.0.`, or as much of that as is known."""
    parts = [f"By {author}" if author else "", f"Licence: {licence}" if licence else ""]
    return " ".join(f"{part.removesuffix('.')}." for part in parts if part)


def room_kind(depth: int, number: str) -> str:
    """The id of an adventure's room among the rooms of the content."""
    return f"level-{depth}-room-{number}"
