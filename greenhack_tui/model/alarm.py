"""A dungeon's alarm: how far it has been roused, and what it has set against the party."""

from enum import StrEnum

from greenhack_tui.model.terms import PlaceId
from greenhack_tui.model.values import Value


class Response(StrEnum):
    """What a step of the alarm brings."""

    PATROL = "patrol"
    BARS = "bars"
    HUNTERS = "hunters"
    WAKING = "waking"


class Patrol(Value):
    place: PlaceId
    trail: tuple[int, ...]
    """The last rooms that it has been in, ending with the one that it is in."""
    moved: int
    """The time at which it came to that room."""


class Alarm(Value):
    count: int = 0
    day: int = 1
    """The day on which the party last went down."""
    faced: tuple[Response, ...] = ()
    """What the party has met that day. Each comes once."""
    patrol: Patrol | None = None
