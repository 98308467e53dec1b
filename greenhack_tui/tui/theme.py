"""Colours and glyphs."""

from collections.abc import Mapping
from functools import cache

from rich.style import Style

from greenhack_tui.model.content import Tone
from greenhack_tui.model.values import frozen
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
ORANGE, TARGETED, ACTING = "color(208)", "color(88)", "color(24)"
MARKED = "color(160)"
"""The ground of a square that is about to be struck."""
HERO_COLOURS = (BRIGHT, "color(123)", "color(157)", "color(225)")
TONES: Mapping[Tone, str] = {
    Tone.PLAIN: TEXT,
    Tone.QUIET: MUTED,
    Tone.GOOD: GREEN,
    Tone.BAD: RED,
    Tone.NOTE: BLUE,
    Tone.LOOT: GOLD,
}
TO_ASCII = str.maketrans(
    "×✓·─│┌┐└┘├█▆▸↑↓←→≈…†▒▄\xa0♣∩▲∙•╯╮╰╭┤┴┬┼║═╝╗╣╚╔╠╩╦╬▟▙▛▜", "x/.-|+++++##>^v<>~~+:n Tn^.o++++++++===========    "
)
TO_CONSOLE = str.maketrans("×✓▆▸…†▄♣∩∙╯╮╰╭▟▙▛▜", "x/■>~+nTn·┘┐└┌    ")
"""Replacements for the glyphs that the Linux console's usual fonts lack."""
Rgb = tuple[int, int, int]


@cache
def ink(colour: str = TEXT, on: str = BLACK, bold: bool = False) -> Style:
    """The style for these colours: one object for each, so that rows can be compared by identity."""
    return Style(color=colour, bgcolor=on, bold=bold or None)


@frozen
class Ramp:
    """The map's shades. Each runs from what is only remembered to what is right by the torch."""

    wall: tuple[str, ...]
    mortar: tuple[str, ...]
    floor: tuple[str, ...]
    grit: tuple[str, ...]


def _numbered(*numbers: int) -> tuple[str, ...]:
    return tuple(f"color({number})" for number in numbers)


# Torchlit walls of each kind of stone: in true colour, and from the 256-colour palette, dimmest first.
_STONES: Mapping[str, tuple[tuple[int, int, int], tuple[int, ...]]] = {
    "ochre": ((184, 133, 70), (239, 95, 137, 179)),
    "rust": ((186, 104, 64), (239, 95, 131, 173)),
    "moss": ((128, 150, 92), (239, 65, 101, 143)),
    "slate": ((158, 146, 128), (239, 242, 102, 144)),
    "plum": ((168, 112, 132), (239, 60, 96, 138)),
}


# The ground of each map in the open, in full light.
_GROUNDS: Mapping[str, Rgb] = {
    "plains": (58, 74, 36),
    "woods": (34, 58, 34),
    "hills": (74, 68, 38),
    "mountains": (62, 60, 64),
    "swamp": (38, 56, 50),
    "desert": (104, 86, 50),
    "snow": (88, 98, 114),
    "deck": (82, 56, 32),
    "coast": (78, 70, 48),
}


def _shade(colour: tuple[int, int, int], light: float) -> str:
    """The colour in this much light. It fades toward the blue of the dark, not toward black."""
    return "#" + "".join(
        f"{round(lit * light + dark * (1 - light)):02x}" for lit, dark in zip(colour, (22, 22, 30), strict=True)
    )


@cache
def ramp(colours: Colours, stone: str) -> Ramp:
    colour, palette = _STONES.get(stone, _STONES["ochre"])
    if colours is Colours.TRUE:
        return Ramp(
            wall=("#1e2230", *(_shade(colour, light) for light in (0.28, 0.48, 0.73, 1))),
            mortar=("#363c52", *(_shade(colour, light) for light in (0.12, 0.28, 0.5, 0.72))),
            floor=(BLACK, "#14110e", "#1f1811", "#2c2114", "#3c2c17"),
            grit=("#3c4258", "#665a4c", "#8c7658", "#b89462", "#e0b470"),
        )
    if colours is Colours.MANY:
        walls, mortars = _numbered(235, *palette), _numbered(238, 236, *palette[:3])
        return Ramp(walls, mortars, _numbered(232, 233, 234, 235, 236), _numbered(240, 243, 138, 180, 222))
    return Ramp((BLACK,) * 5, _numbered(8, 7, 3, 3, 11), (BLACK,) * 5, _numbered(8, 7, 7, 3, 11))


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
