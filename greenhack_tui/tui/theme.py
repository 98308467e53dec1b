"""Colours and glyphs."""

from collections.abc import Mapping
from enum import IntEnum
from functools import cache

from rich.style import Style

from greenhack_tui.model.content import Tone
from greenhack_tui.model.values import Value
from greenhack_tui.store.settings import Colours

# Interface colours are all in the 256-colour palette, so they look the same with or without true colour.
BLACK, PANEL, CHOSEN = "color(232)", "color(234)", "color(238)"
TEXT, BRIGHT, MUTED, FAINT = "color(252)", "color(231)", "color(246)", "color(243)"
GOLD, FLAME, GREEN, RED, BLUE, VIOLET = (
    "color(221)",
    "color(215)",
    "color(114)",
    "color(203)",
    "color(110)",
    "color(183)",
)
ORANGE, TARGETED, ACTING = "color(208)", "color(90)", "color(24)"
SALMON = "color(210)"
MARKED = "color(160)"
"""The ground of a square that is about to be struck."""
HERO_COLOURS = (BRIGHT, "color(123)", "color(157)", "color(153)")
TONES: Mapping[Tone, str] = {
    Tone.PLAIN: TEXT,
    Tone.QUIET: MUTED,
    Tone.GOOD: GREEN,
    Tone.BAD: RED,
    Tone.NOTE: BLUE,
    Tone.LOOT: GOLD,
}
TO_ASCII = str.maketrans(
    "×✓·─│┌┐└┘├█▆▸↑↓←→≈…†▒▄\xa0♣∩▲∙•╯╮╰╭┤┴┬┼║═╝╗╣╚╔╠╩╦╬▟▙▛▜▀", 'x/.-|+++++##>^v<>~~+:n Tn^.o++++++++===========    "'
)
TO_CONSOLE = str.maketrans("×✓▆▸…†▄♣∩∙╯╮╰╭▟▙▛▜▀", 'x/■>~+nTn·┘┐└┌    "')
"""Replacements for the glyphs that the Linux console's usual fonts lack."""
Rgb = tuple[int, int, int]


@cache
def ink(colour: str = TEXT, on: str = BLACK, bold: bool = False) -> Style:
    """The style for these colours: one object for each, so that rows can be compared by identity."""
    return Style(color=colour, bgcolor=on, bold=bold or None)


class Layer(IntEnum):
    """What a style on the map is for. Every palette draws actors brightest, then things, then ground."""

    GROUND = 0
    THING = 1
    FOE = 2
    HERO = 3


@cache
def map_ink(layer: Layer, colour: str, on: str = BLACK, bold: bool = False) -> Style:
    """Returns a style that carries its layer, for the palette to read."""
    return Style(color=colour, bgcolor=on, bold=bold or None, meta={"layer": layer.value})


class Ramp(Value):
    """The map's shades. Each runs from what is only remembered to what is right by the torch."""

    wall: tuple[str, ...]
    mortar: tuple[str, ...]
    floor: tuple[str, ...]
    grit: tuple[str, ...]


def _numbered(*numbers: int) -> tuple[str, ...]:
    return tuple(f"color({number})" for number in numbers)


# Each kind of stone: a torchlit wall in true colour, and its mortar from the 256-colour palette.
_STONES: Mapping[str, tuple[Rgb, int]] = {
    "ochre": ((104, 78, 44), 94),
    "rust": ((108, 66, 40), 94),
    "moss": ((70, 86, 54), 58),
    "slate": ((82, 82, 80), 241),
    "plum": ((72, 68, 100), 60),
    "brine": ((40, 88, 92), 23),
    "brick": ((122, 54, 58), 88),
    "tar": ((88, 80, 30), 58),
}


# The ground of each map in the open, in full light.
_GROUNDS: Mapping[str, Rgb] = {
    "plains": (36, 48, 24),
    "woods": (24, 42, 24),
    "hills": (48, 44, 26),
    "mountains": (42, 41, 44),
    "swamp": (26, 40, 36),
    "desert": (54, 45, 26),
    "snow": (41, 46, 56),
    "deck": (54, 38, 22),
    "coast": (50, 45, 32),
}


def _shade(colour: tuple[int, int, int], light: float) -> str:
    """The colour in this much light. It fades toward the blue of the dark, not toward black."""
    return "#" + "".join(
        f"{round(lit * light + dark * (1 - light)):02x}" for lit, dark in zip(colour, (22, 22, 30), strict=True)
    )


@cache
def ramp(colours: Colours, stone: str) -> Ramp:
    colour, mortar = _STONES.get(stone, _STONES["ochre"])
    if colours is Colours.TRUE:
        return Ramp(
            wall=("#1c202c", *(_shade(colour, light) for light in (0.4, 0.6, 0.8, 1))),
            mortar=("#2c3244", *(_shade(colour, light) for light in (0.2, 0.38, 0.56, 0.74))),
            floor=(BLACK, "#13100d", "#1a150f", "#221a11", "#2a2013"),
            grit=("#3c4258", "#4e463c", "#5e5240", "#6c5a42", "#786244"),
        )
    if colours is Colours.MANY:
        walls, mortars = _numbered(234, 236, 237, 238, 239), _numbered(237, 239, mortar, mortar, mortar)
        return Ramp(walls, mortars, _numbered(232, 233, 233, 234, 234), _numbered(238, 240, 241, 94, 94))
    # With few colours, these are blue for what is remembered, and yellow for what is lit.
    shades = _numbered(24, 94, 94, 94, 94)
    return Ramp((BLACK,) * 5, shades, (BLACK,) * 5, shades)


@cache
def open_air(colours: Colours, ground: str, night: bool) -> Ramp:
    walls, colour = ramp(colours, "ochre" if ground in ("deck", "coast") else "slate"), _GROUNDS[ground]
    if colours not in (Colours.TRUE, Colours.MANY):
        return walls
    lights = (0.1, 0.25, 0.4, 0.55, 0.7) if night else (0.45, 0.6, 0.75, 0.9, 1)
    bright = min(255, colour[0] * 2), min(255, colour[1] * 2), min(255, colour[2] * 2)
    return Ramp(
        walls.wall, walls.mortar, *(tuple(_shade(each, light) for light in lights) for each in (colour, bright))
    )
