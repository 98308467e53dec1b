"""Threads, which are scenes that follow one another through a campaign, and the lasting changes that scenes make."""

from collections.abc import Mapping
from enum import StrEnum

from greenhack_tui.model.content.hooks import Modifier, Perk
from greenhack_tui.model.values import Value, field

PLACE = "place"
"""The sort of role that a place plays, and the name of the role that is a thread's own place."""
TALLY, TO_GO = "tally", "to-go"


class Topic(StrEnum):
    """The journal's heading for a thread."""

    FACTION = "faction"
    RIVAL = "rival"
    WANT = "want"
    SECRET = "secret"
    MASTER = "master"


class Venue(StrEnum):
    """Where the party must be for a stage to be played. None is played on a map."""

    ANYWHERE = "anywhere"
    TOWN = "town"
    COUNTRY = "country"
    """On land, outside a town."""
    PLACE = "place"


class ThreadStage(Value):
    scenes: tuple[str, ...]
    """The first that can come up is played."""
    note: str = ""
    """What the journal says while it is waited for."""
    days: int = 0
    spread: int = 0
    """It is due `days` after the stage before, and up to `spread` more, as the seed has it."""
    at: Venue = Venue.TOWN
    sooner: str = ""
    """A scene that is played once if the party comes to the thread's place first."""


class Thread(Value):
    name: str
    topic: Topic
    stages: tuple[ThreadStage, ...]
    when: str = ""
    """It begins when these conditions hold, and runs only while they do."""
    chance: int = 100
    """In per cent, that a coast has it."""
    cast: Mapping[str, str] = field(default_factory=dict)
    """Roles that are kept for all its scenes."""
    repeats: bool = False
    tally: str = ""
    """A flag, whose count its notes give as `{tally}`."""
    goal: int = 0
    """Its notes give what the tally lacks of this as `{to-go}`."""
    outcome: str = ""
    """What the journal keeps once its last stage has been played."""


class Service(StrEnum):
    """What a town can refuse. Each is a kind of offer."""

    JOB = "job"
    MOUNT = "mount"
    RUMOUR = "rumour"
    CLEANSE = "cleanse"


class TownChange(Value):
    """How a town differs while some conditions hold."""

    town: str
    when: str
    text: str
    holder: str = ""
    cheap: tuple[str, ...] = ()
    dear: tuple[str, ...] = ()
    dearest: int = 0
    tomes: int = 0
    """Added to those on sale."""
    toll: int = 0
    """Silver, taken on coming in, once a week at most."""
    refuses: tuple[Service, ...] = ()


class Trait(Value):
    """A lasting change that a scene makes to a hero."""

    name: str
    text: str
    modifiers: tuple[Modifier, ...] = ()
    perks: tuple[Perk, ...] = ()
