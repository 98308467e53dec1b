"""Sites: places that have maps of their own, and keep them while the party is away."""

from collections.abc import Callable, Mapping
from functools import cached_property

from greenhack_tui.model.places import Level, Plan
from greenhack_tui.model.terms import PlaceId
from greenhack_tui.model.values import Value, evolve

SiteId = str
Levels = Mapping[PlaceId, Level]


class Site(Value):
    name: str = ""
    theme: str = ""
    """Empty for one in the open."""
    hoard: int = 0
    """In silver."""
    id: SiteId = ""
    """Empty for a delve's one dungeon."""
    tiers: tuple[int, ...] = (1, 2, 3)
    """For each of its levels, the level of a delve that it is stocked like."""
    richness: float = 1
    """What the price of each piece of treasure is multiplied by."""
    reinforced: int = 0
    """Added to the budget of each band."""
    grade: int = 1
    kept: bool = True
    """If not, it is forgotten once it is left."""
    dealt_after: tuple[int, ...] | None = None
    """The tiers of the levels on its coast that are dealt its theme's rooms before it. None if it is dealt alone."""
    master: str = ""
    twist: str = ""
    """These two are ids of content. An adventure has neither."""
    drawn: str = ""
    """The id of the drawn dungeon that it is, if it is not generated."""

    def seed(self, of_the_game: str) -> str:
        return f"{of_the_game}/{self.id}" if self.id else of_the_game


class Shelved:
    """The levels of a site that the party has left. Those in a save are read only if it goes back."""

    def __init__(self, fetch: Callable[[], Levels]) -> None:
        self._fetch = fetch

    @classmethod
    def of(cls, levels: Levels) -> "Shelved":
        """Shelves levels without what is cached about their plans, which is most of their size."""
        bare = {
            place: evolve(
                level, layout=evolve(level.layout, plan=Plan(level.plan.rows, tuple(map(evolve, level.plan.rooms))))
            )
            for place, level in levels.items()
        }
        return cls(lambda: bare)

    @cached_property
    def levels(self) -> Levels:
        return self._fetch()

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Shelved) and other.levels == self.levels
