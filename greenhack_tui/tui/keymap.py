"""Which key does what. Nothing is bound to `[` or to capitals A to D, which a split arrow key can arrive as."""

from collections.abc import Mapping

from greenhack_tui.actions import registry
from greenhack_tui.model.terms import Situation

MOVES: Mapping[str, str] = {
    key: direction
    for direction, keys in {
        "north": "up k 8",
        "south": "down j 2",
        "west": "left h 4",
        "east": "right l 6",
        "northwest": "home y 7",
        "northeast": "pageup u 9",
        "southwest": "end b 1",
        "southeast": "pagedown n 3",
    }.items()
    for key in keys.split()
}
UP, DOWN, LEFT, RIGHT = ("up", "k"), ("down", "j"), ("left", "h"), ("right", "l")
KEYPAD = {"8": "up", "2": "down", "4": "left", "6": "right"}
"""The arrow that each keypad key stands for with Num Lock on."""
ROWS = ("space", "f2", "f3", "f4", "f5", "f6")
"""The key that takes each offer under the map. The digits are the keypad's moves."""
_ALWAYS = ("", "enter", "escape")

Bindings = Mapping[str, tuple[str, ...]]
"""The kinds of offer that each key stands for, in order of preference."""
BINDINGS: Mapping[Situation, Bindings] = {situation: registry.keys(situation) for situation in Situation}
CAMP: Bindings = registry.keys(Situation.CAMP, Situation.OUTFITTING)
"""The camp's screen serves two situations."""


def key_for(keys: Bindings, kind: str) -> str:
    """The last key that is bound to the kind, since a key's first choice may hide its others."""
    bound = [key for key, kinds in keys.items() if kind in kinds]
    return bound[-1] if bound else ""


def relabelled(moved: Mapping[str, str]) -> dict[str, str]:
    """What to show in place of a key whose job the player has given to another, or taken away."""
    return {**dict.fromkeys(moved, ""), **{meant: pressed for pressed, meant in moved.items() if meant not in _ALWAYS}}
