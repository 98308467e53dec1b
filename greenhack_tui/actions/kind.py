"""A kind of action: its words, its default keys and where its offers come from."""

from collections.abc import Mapping
from enum import Enum, auto

from greenhack_tui.actions.offer import Source
from greenhack_tui.model.terms import Situation
from greenhack_tui.model.values import Value, field


class Group(Enum):
    """Where the screens have a kind chosen."""

    GENERAL = auto()
    """In the list of every offer."""
    MAP = auto()
    PACKS = auto()
    FLOOR = auto()
    """In the packs, and during a fight in the list of every offer too."""
    ORDERS = auto()
    BOASTS = auto()
    MAGIC = auto()


class Kind(Value):
    id: str
    """The first word of its offers' ids."""
    title: str
    """The heading of a menu of its offers."""
    help: str
    sources: Mapping[Situation, Source | None]
    """None for a kind that plays the advice. The advice reads the registry, so `auto_play` supplies its source."""
    keys: Mapping[Situation, str] = field(default_factory=dict)
    """Its default keys, with spaces between. The last is the one shown."""
    variant_keys: Mapping[str, str] = field(default_factory=dict)
    """For a kind whose variants each have a default key."""
    group: Group = Group.GENERAL
    map_title: str = ""
    """Its title on the map screen, where that differs."""
