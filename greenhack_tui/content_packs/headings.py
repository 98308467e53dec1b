"""The kinds of content that a pack may add to or change, and the headings that name them."""

from greenhack_tui.content_packs import (
    hobby_words,
)
from greenhack_tui.content_packs.story_tables import ITEMS
from greenhack_tui.content_packs.type_checks import slug

OPEN = (
    *ITEMS,
    "monsters",
    "spells",
    "brews",
    "feats",
    "backgrounds",
    "conditions",
    "rooms",
    "features",
    "traps",
    "themes",
    "factions",
    "languages",
    "hirelings",
    "scenes",
    "people",
    "endings",
    "locks",
    "jobs",
    "masters",
    "twists",
    "plots",
    "dungeons",
    "epilogues",
    "threads",
    "town_changes",
    "traits",
    "purchases",
)
"""The kinds to which a pack may add entries."""
CHANGED_ONLY = ("mishaps", "terrains", "waters", "delve")
FIXED_FIELDS = {"delve": ("wishes",), "terrains": ("litter", "eased_by")}


def kind_of_heading(heading: str) -> str:
    kind = slug(heading).replace("-", "_")
    return kind if kind in OPEN else hobby_words.KINDS.get(slug(heading), slug(heading))
