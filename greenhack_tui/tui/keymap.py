"""Which key does what. Nothing is bound to `[` or to capitals A to D, which a split arrow key can arrive as."""

from collections.abc import Mapping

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
_ALWAYS = ("", "enter", "escape")

# A key stands for kinds of offer, in order of preference.
EXPLORING: Mapping[str, tuple[str, ...]] = {
    "o": ("explore",),
    "g": ("loot", "heave"),
    "r": ("rest",),
    "s": ("search",),
    "f": ("approach", "trap", "pick", "force", "enter"),
    "U": ("use",),
    "Z": ("bivouac",),
    "M": ("mend",),
    "w": ("light",),
    "p": ("pace",),
    ">": ("down",),
    "<": ("up", "home"),
    "H": ("home",),
}
# No key here is one that might still be held down from walking or resting.
MEETING: Mapping[str, tuple[str, ...]] = {
    "f": ("fight",),
    "p": ("pass", "pay"),
    "w": ("back-off",),
    "a": ("ambush",),
    "z": ("sneak",),
    "e": ("size-up",),
    "c": ("hail",),
    "t": ("threaten",),
    "d": ("lie",),
    "S": ("steal",),
    "v": ("gift",),
    "q": ("ask",),
}
FIGHTING: Mapping[str, tuple[str, ...]] = {
    "f": ("attack", "shoot", "close"),
    "a": ("auto",),
    "z": ("finish",),
    "e": ("end",),
    "M": ("maneuver",),
    "S": ("subdue",),
    "U": ("use",),
    "K": ("carry",),
    ".": ("wait",),
    "s": ("search-pack", "draw"),
    "r": ("reload", "stand", "struggle", "cure"),
    "t": ("throw",),
    "g": ("take",),
    "d": ("drop",),
    "w": ("light",),
    "v": ("revive",),
    "c": ("command",),
    "T": ("negotiate",),
    "X": ("examine",),
    "R": ("flee",),
}
CREATION: Mapping[str, tuple[str, ...]] = {"q": ("quick",), "r": ("roll",), "s": ("shop",)}
CAMP: Mapping[str, tuple[str, ...]] = {
    ">": ("descend", "begin"),
    "o": ("outfit",),
    "p": ("repay",),
    "r": ("recruit",),
    "M": ("mend",),
}
WILDS: Mapping[str, tuple[str, ...]] = {">": ("visit",), "z": ("camp",), "r": ("rest",), "f": ("scrounge",)}
# By the offer's id, since one kind holds several orders.
NAVAL: Mapping[str, str] = {
    "helm close": "c",
    "helm flee": "f",
    "helm ram": "r",
    "helm beach": "a",
    "board": "b",
    "loose fire-pot": "t",
    "loose artillery": "o",
    "loose volley": "v",
    "douse": "d",
    "save": "s",
    "hold": "e",
    "strike": "p",
    "tribute": "p",
    "sail-on": "w",
    "evade": "w",
    "hail": "c",
}


def key_for(keys: Mapping[str, tuple[str, ...]], kind: str) -> str:
    """The last key that is bound to the kind, since a key's first choice may hide its others."""
    return next((key for key in reversed(list(keys)) if kind in keys[key]), "")


def relabelled(moved: Mapping[str, str]) -> dict[str, str]:
    """What to show in place of a key whose job the player has given to another, or taken away."""
    return {**dict.fromkeys(moved, ""), **{meant: pressed for pressed, meant in moved.items() if meant not in _ALWAYS}}
