"""Directions in words, both ways."""

import re

from greenhack_tui.model.errors import Refusal
from greenhack_tui.model.grid import DIRECTIONS, Square, shifted
from greenhack_tui.model.hexes import HEADINGS, Hex, ring

_LEG = r"(\d{1,2}) ?([a-z]+)"
_SHORT = {"".join(part[0] for part in re.findall("north|south|east|west", name)): name for name in DIRECTIONS}


def way(origin: Square, to: Square) -> str:
    across, down = to[0] - origin[0], to[1] - origin[1]
    legs = ((down, "south" if down > 0 else "north"), (across, "east" if across > 0 else "west"))
    return " ".join(f"{abs(steps)} {name}" for steps, name in legs if steps) or "here"


def destination(origin: Square | Hex, typed: str, *, hexes: bool) -> Square | Hex:
    """Returns where directions such as `3 north 2 east` or `3n 2e` lead."""
    text, names = " ".join(typed.lower().replace(",", " ").replace("-", "").split()), HEADINGS if hexes else DIRECTIONS
    legs = [(int(steps), _SHORT.get(name, name)) for steps, name in re.findall(_LEG, text)]
    negative = re.search(r"-\s*\d", typed)
    if not legs or negative or re.sub(_LEG, "", text).strip() or any(name not in names for _, name in legs):
        raise Refusal(f"Give a number and a direction, as in 3 north 2 southeast. They are: {', '.join(names)}.")
    at = origin
    for name in (name for steps, name in legs for _ in range(steps)):
        at = ring(at)[HEADINGS.index(name)] if hexes else shifted(at, DIRECTIONS[name])
    return at
