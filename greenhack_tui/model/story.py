"""What scenes remember."""

from collections.abc import Mapping
from enum import StrEnum

from greenhack_tui.model.values import Value, field


class Fate(StrEnum):
    SLAIN = "slain"
    FLED = "fled"
    GONE = "gone"
    JOINED = "joined"


class Playing(Value):
    """A scene that is under way."""

    scene: str
    """Its id. For a feature's own steps, empty."""
    step: str
    cast: Mapping[str, str] = field(default_factory=dict)
    """For each role, the id of a hero or of a person."""
    feature: str = ""
    """The id of the feature that it is at."""
    kind: str = ""
    """That feature's kind, since it may be gone before the scene is over."""

    site: str = ""
    """The id of the site that the feature is in. Another site may have a feature of the same id."""
    chooser: str = ""
    """Whoever made the choice that led to this step."""

    @property
    def key(self) -> str:
        """What its choices are remembered under."""
        if self.feature and self.site:
            return f"{self.site}:{self.feature}"
        return self.feature or self.scene


class Due(Value):
    """A scene that is to come."""

    scene: str
    clock: int
    cast: Mapping[str, str] = field(default_factory=dict)
    waits: bool = True
    """Whether it waits for its conditions to hold, or is dropped if they do not."""


class Flag(Value):
    count: int
    day: int
    """When it last changed."""


class Progress(Value):
    """How far a thread has come."""

    stage: int
    """How many of its stages have been played."""
    day: int
    """When the next is due."""
    cast: Mapping[str, str] = field(default_factory=dict)
    met: bool = False
    """The next stage's `sooner` has been played."""
    over: bool = False


class Story(Value):
    flags: Mapping[str, Flag] = field(default_factory=dict)
    begun: frozenset[str] = frozenset()
    """The scenes that have come up, and the rooms, features and people that have had theirs."""
    tries: Mapping[str, int] = field(default_factory=dict)
    """How often each choice has been made."""
    successes: frozenset[str] = frozenset()
    last: Mapping[str, int] = field(default_factory=dict)
    """The time at which each scene last began, and each choice was last made."""
    due: tuple[Due, ...] = ()
    regard: Mapping[str, int] = field(default_factory=dict)
    fates: Mapping[str, Fate] = field(default_factory=dict)
    """For each person who is not where they were."""
    opened: Mapping[str, bool] = field(default_factory=dict)
    """For each `site/feature` that a scene has opened or shut, which."""
    threads: Mapping[str, Progress] = field(default_factory=dict)
