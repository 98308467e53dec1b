"""Chooses among random seeds for a delve that is unlike the last few."""

from collections.abc import Iterable, Sequence

from greenhack_tui.model.content import Content
from greenhack_tui.referee.generation.level_contents import delve_site
from greenhack_tui.referee.generation.level_network import FEWEST_ROOMS
from greenhack_tui.referee.generation.room_dealing import hands

THEMES_AVOIDED = 4
MOST_REPEATED = 0.4
"""The share of a delve's rooms that may have been in the last delve of its theme."""
_DEALS = 8
"""How many seeds have their rooms dealt before the best of them is taken."""


def _rooms_dealt(content: Content, seed: str) -> set[str]:
    dealt = hands(content, delve_site(content, seed), seed)
    return {key for hand in dealt for key in (*hand.special.values(), *hand.set_pieces, *hand.ordinary)}


def freshest(content: Content, candidates: Iterable[str], played: Sequence[str]) -> str:
    """Returns the first candidate that repeats neither a recent theme nor too many rooms, or else the nearest to it.

    `played` has the seeds of earlier delves, the latest last.
    """
    themes = [delve_site(content, seed).theme for seed in played]
    avoided, last_of = themes[-THEMES_AVOIDED:], dict(zip(themes, played, strict=True))
    allowed = MOST_REPEATED * FEWEST_ROOMS * len(content.delve.levels)
    repeats: dict[str, int] = {}
    seed = ""
    for seed in candidates:
        theme = delve_site(content, seed).theme
        if theme in avoided:
            continue
        if theme not in last_of:
            return seed
        repeats[seed] = len(_rooms_dealt(content, seed) & _rooms_dealt(content, last_of[theme]))
        if repeats[seed] <= allowed or len(repeats) == _DEALS:
            break
    return min(repeats, key=repeats.__getitem__, default=seed)
