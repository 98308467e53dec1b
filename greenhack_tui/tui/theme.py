"""Colours and glyphs."""

from collections.abc import Mapping
from functools import cache

from attrs import frozen
from rich.style import Style

from greenhack_tui.model.content import Tone

# Interface colours are all in the 256-colour palette, so they look the same with or without true colour.
BLACK, PANEL, CHOSEN = "color(232)", "color(234)", "color(238)"
TEXT, BRIGHT, MUTED, FAINT = "color(252)", "color(231)", "color(246)", "color(242)"
GOLD, FLAME, GREEN, RED, BLUE, VIOLET = (
    "color(221)",
    "color(215)",
    "color(114)",
    "color(203)",
    "color(110)",
    "color(183)",
)
HERO_COLOURS = (BRIGHT, "color(123)", "color(157)", "color(225)")
TONES: Mapping[Tone, str] = {
    Tone.PLAIN: TEXT,
    Tone.QUIET: MUTED,
    Tone.GOOD: GREEN,
    Tone.BAD: RED,
    Tone.NOTE: BLUE,
    Tone.LOOT: GOLD,
}
TO_ASCII = str.maketrans("·─│┌┐└┘├┤█░▸↑↓←→≈…■▓†", ".-|++++++#.>^v<>~~I#+")


@cache
def ink(colour: str = TEXT, on: str = BLACK, bold: bool = False) -> Style:
    """One object for each look, so that rows can be compared by identity."""
    return Style(color=colour, bgcolor=on, bold=bold or None)


@frozen
class Ramp:
    """Each runs from what is only remembered to what is right by the torch."""

    wall: tuple[str, ...]
    mortar: tuple[str, ...]
    floor: tuple[str, ...]
    grit: tuple[str, ...]


def _numbered(*numbers: int) -> tuple[str, ...]:
    return tuple(f"color({number})" for number in numbers)


RAMPS: Mapping[str, Ramp] = {
    "truecolor": Ramp(
        wall=("#1e2230", "#40362e", "#624c36", "#8c673c", "#b88546"),
        mortar=("#363c52", "#2a231e", "#443424", "#664a2a", "#8c6232"),
        floor=(BLACK, "#14110e", "#1f1811", "#2c2114", "#3c2c17"),
        grit=("#3c4258", "#665a4c", "#8c7658", "#b89462", "#e0b470"),
    ),
    "256": Ramp(
        wall=_numbered(235, 239, 95, 137, 179),
        mortar=_numbered(238, 236, 238, 95, 137),
        floor=_numbered(232, 233, 234, 235, 236),
        grit=_numbered(240, 243, 138, 180, 222),
    ),
    "standard": Ramp(
        wall=(BLACK,) * 5,
        mortar=_numbered(8, 7, 3, 3, 11),
        floor=(BLACK,) * 5,
        grit=_numbered(8, 7, 7, 3, 11),
    ),
}
