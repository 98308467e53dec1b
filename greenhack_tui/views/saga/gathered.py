"""All that has been gathered from a log for its saga."""

from collections import Counter
from dataclasses import dataclass, field

from greenhack_tui.model.state import Debt
from greenhack_tui.model.values import Value
from greenhack_tui.views.saga.episodes import Episode, Line


class Prize(Value):
    """A master's prize that the party took."""

    episode: Episode
    person: str
    item: str
    how: str
    """`given`, `stolen` or `seized`."""


@dataclass
class Gathered:
    """All that the party saw which a saga might tell."""

    episodes: list[Episode] = field(default_factory=list)
    bond: Debt | None = None
    goal: str = ""
    founders: list[str] = field(default_factory=list)
    arrivals: dict[str, Episode] = field(default_factory=dict)
    """For each dungeon, by its site's id, the latest coming to it."""
    unbeaten: dict[str, str] = field(default_factory=dict)
    """For each master who was heard of and still has their prize, the dungeon's name."""
    prizes: list[Prize] = field(default_factory=list)
    boasts_kept: Counter[str] = field(default_factory=Counter)
    felled: Counter[str] = field(default_factory=Counter)
    falls: Counter[str] = field(default_factory=Counter)
    """Like the two before it, by hero."""
    deaths: dict[str, Episode] = field(default_factory=dict)
    joinings: dict[str, Episode] = field(default_factory=dict)
    """For each hero who came later, their coming."""
    callings: dict[str, str] = field(default_factory=dict)
    """How each hero who began as a hireling is introduced."""
    meetings: dict[str, list[Episode]] = field(default_factory=dict)
    """With each person."""
    threads: dict[str, list[Episode]] = field(default_factory=dict)
    """The scenes of each."""
    purchases: list[tuple[Line, int]] = field(default_factory=list)
    """Each with its price."""
    first_act: tuple[str, str] | None = None
    """Its title and text."""
    last_act: Episode | None = None
    """Its beginning."""
    arrears: tuple[int, int] | None = None
    """The day on which an instalment was first missed, and by how much."""
    collectors: int = 0

    @property
    def last_death(self) -> Episode | None:
        return next(reversed(self.deaths.values()), None)
