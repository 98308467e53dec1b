"""A generated dungeon's master, and its twist."""

from enum import StrEnum

from greenhack_tui.model.values import Value


class Rumours(Value):
    """What may be learnt of a master. Each sets a flag for the master's scenes, such as `site-knows-want`."""

    want: str = ""
    fear: str = ""
    bane: str = ""
    habit: str = ""
    way: str = ""


class Master(Value):
    person: str
    prize: str
    """The kind of item. Its worth is a share of the dungeon's hoard."""
    text: str
    """What is heard in the first room."""
    themes: tuple[str, ...]
    rumours: Rumours = Rumours()
    finds: tuple[str, ...] = ()
    """Items that lie on the way down, for the rumours to be acted on."""
    coast: bool = False
    """Only a campaign's dungeons have them."""


class Tick(StrEnum):
    """What may advance a twist's clock, or set it back."""

    TURN = "turn"
    LINGER = "linger"
    """A Turn spent on anything but getting on."""
    FIGHT = "fight"
    TREASURE = "treasure"
    """Picking up a piece."""
    OFFENCE = "offence"
    """Losing standing with a faction."""
    ROOM = "room"
    SPRING = "spring"
    NEW_LEVEL = "new-level"
    SURFACE = "surface"


class Twist(Value):
    """A clock that runs while the party is in the dungeon, and plays a scene each time that it fills."""

    name: str
    text: str
    """Its rule in a sentence, which is on screen while it runs."""
    opening: str
    """The scene that tells of it in the first room."""
    scene: str
    counts: tuple[Tick, ...]
    every: int
    resets: tuple[Tick, ...] = ()
    waits: bool = False
    """Once full, the clock stays so until it is reset."""
    themes: tuple[str, ...] = ()
    band: tuple[str, ...] = ()
    """Who carries off what is plundered."""
    coast: bool = False
    """Only a campaign's dungeons are dealt it."""
    absent: int = 0
    """How many of the master's guards are away until a scene musters them."""
