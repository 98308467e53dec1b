"""Turns what the screens paint, which is for a dark terminal with true colour, into what this one shows well."""

from colorsys import hls_to_rgb, rgb_to_hls
from functools import cache

from rich.color import Color, ColorSystem
from rich.style import Style

from greenhack_tui.model.values import Value
from greenhack_tui.store.settings import Colours, Theme
from greenhack_tui.tui.theme import (
    ACTING,
    BLACK,
    BLUE,
    CHOSEN,
    FAINT,
    GOLD,
    GREEN,
    MUTED,
    ORANGE,
    RED,
    SALMON,
    TARGETED,
    TO_ASCII,
    TO_CONSOLE,
    Layer,
    Rgb,
)

READABLE = 4.5
"""A ratio of contrast."""
_MEANT_TO_BE_READ = 3
_COLOUR_BLIND = {
    GREEN: "color(75)",
    RED: "color(202)",
    GOLD: "color(227)",
    BLUE: "color(152)",
    ORANGE: "color(185)",
    "color(157)": "color(229)",
}
_WEAK_INKS = (FAINT, MUTED, BLUE, RED, SALMON, _COLOUR_BLIND[RED], _COLOUR_BLIND[GREEN])
"""Colours of text that are too dim for some of the grounds that they are put on."""
_HIGHLIGHTS = (CHOSEN, TARGETED, ACTING)
_LOUD, _GREY, _DIM = 170, 45, 135
"""A channel that makes a background a highlight; the spread within a grey; the brightest channel of a dim colour."""
# By hue, from red round to magenta. On black, blue cannot be read; on white, yellow, green and cyan cannot.
_ON_BLACK, _ON_WHITE = (1, 3, 2, 6, 6, 5), (1, 5, 4, 4, 4, 5)
_ON_PAPER = {Layer.HERO: 13, Layer.FOE: 9, Layer.THING: 5.2}
"""The contrast with the page of each layer of the map in the light theme. The ground keeps its own, up to a limit."""
_GROUND_ON_PAPER = 2.8
_BLUE_OF_SIXTEEN = 4
_WHITE = 255, 255, 255


def rgb(colour: str) -> Rgb:
    return Color.parse(colour).get_truecolor()


def contrast(one: Rgb, other: Rgb) -> float:
    darker, lighter = sorted(
        0.05
        + sum(weight * (channel / 255) ** 2.2 for weight, channel in zip((0.2126, 0.7152, 0.0722), each, strict=True))
        for each in (one, other)
    )
    return float(lighter / darker)


def _hls(colour: Rgb) -> tuple[float, float, float]:
    return rgb_to_hls(*(channel / 255 for channel in colour))


def _lit(colour: Rgb, shift: float = 0, *, on_paper: bool) -> Rgb:
    """The same hue, made lighter. On paper, it starts as dark as it was light."""
    hue, lightness, saturation = _hls(colour)
    red, green, blue = hls_to_rgb(hue, min(1, max(0, (1 - lightness if on_paper else lightness) + shift)), saturation)
    return round(red * 255), round(green * 255), round(blue * 255)


def _hue(colour: Rgb) -> int:
    """Returns the nearest of six hues, from red round to magenta."""
    return int(_hls(colour)[0] * 6 + 0.6) % 6


def _on_paper(colour: Rgb, wanted: float) -> Rgb:
    """Returns the same hue, at the lightness that has the wanted contrast with white."""
    lightness, dark, light = _hls(colour)[1], 0.0, 1.0
    for _ in range(8):
        middle = (dark + light) / 2
        shade = _lit(colour, middle - lightness, on_paper=False)
        dark, light = (middle, light) if contrast(shade, _WHITE) > wanted else (dark, middle)
    return shade


def _is_dark_grey(colour: Rgb) -> bool:
    return max(colour) - min(colour) < _GREY and max(colour) < _DIM


class Palette(Value):
    theme: Theme
    colours: Colours
    ascii: bool
    console_font: bool = False

    def drawn(self, text: str) -> str:
        """The text, in glyphs that the terminal has."""
        if self.ascii:
            return text.translate(TO_ASCII)
        return text.translate(TO_CONSOLE) if self.console_font else text

    def _shown(self, colour: Rgb) -> Color:
        return Color.from_rgb(*colour).downgrade(
            ColorSystem.TRUECOLOR if self.colours is Colours.TRUE else ColorSystem.EIGHT_BIT
        )

    def _many(self, pen: str, on: str) -> tuple[Color, Color]:
        light = self.theme is Theme.LIGHT
        was = contrast(rgb(pen), rgb(on)) if light else 0
        wanted = READABLE if pen in _WEAK_INKS else min(was, READABLE) if light and was >= _MEANT_TO_BE_READ else 0
        if light:
            shown, ground = (self._shown(_lit(rgb(each), on_paper=True)) for each in (pen, on))
        else:
            shown, ground = (Color.parse(each) if each[0] != "#" else self._shown(rgb(each)) for each in (pen, on))
        if not wanted:
            return shown, ground
        away = -0.04 if contrast(ground.get_truecolor(), (0, 0, 0)) > READABLE else 0.04
        for step in range(1, 26):
            if contrast(shown.get_truecolor(), ground.get_truecolor()) >= wanted:
                break
            shown = self._shown(_lit(rgb(pen), step * away, on_paper=light))
        return shown, ground

    def _of_sixteen(self, colour: Rgb) -> int:
        """The nearest of the sixteen colours, except bright black, which is the background in some palettes."""
        light, brightest = self.theme is Theme.LIGHT, max(colour)
        if brightest - min(colour) < _GREY:
            return 0 if light else 15 if brightest > 240 else 7
        hue = _hue(colour)
        return _ON_WHITE[hue] if light else _ON_BLACK[hue] + (8 if brightest > 220 else 0)

    def _map_on_paper(self, layer: Layer, pen: str, on: str) -> tuple[Color, Color]:
        """Returns a layer's ink and ground for the light theme. Inverting lightness would not keep layers in order."""
        pen_was, on_was = (contrast(rgb(each), rgb(BLACK)) for each in (pen, on))
        wanted = _ON_PAPER.get(layer, min(pen_was, _GROUND_ON_PAPER))
        ground = _on_paper(rgb(on), on_was**0.7) if on != BLACK else _lit(rgb(on), on_paper=True)
        return self._shown(_on_paper(rgb(pen), wanted)), self._shown(ground)

    def _map_of_sixteen(self, layer: Layer, colour: Rgb) -> int:
        """Returns a layer's ink. The sixteen differ so much in brightness that each layer has only a few."""
        if self.theme is Theme.LIGHT:
            return {Layer.HERO: 0, Layer.FOE: 1, Layer.THING: 5}.get(layer, 4 if _hue(colour) in (3, 4) else 0)
        if layer >= Layer.FOE:
            return 15 if layer is Layer.HERO else 11
        grey = max(colour) == min(colour)
        if layer is Layer.GROUND and (grey or _hue(colour) in (3, 4)):
            return _BLUE_OF_SIXTEEN
        return 7 if grey else _ON_BLACK[_hue(colour)]

    def _map_style(self, layer: Layer, painted: Style, pen: str, on: str) -> Style:
        """Fits a style of the map. With few colours or none, the ground is dim."""
        light = self.theme is Theme.LIGHT
        colour: Color | None = None
        ground: Color | None = None
        if self.colours is Colours.FEW:
            colour, ground = Color.from_ansi(self._map_of_sixteen(layer, rgb(pen))), Color.from_ansi(15 if light else 0)
        elif self.colours is not Colours.NONE:
            colour, ground = self._map_on_paper(layer, pen, on) if light else self._many(pen, on)
        dim = layer is Layer.GROUND and self.colours in (Colours.FEW, Colours.NONE)
        if colour and not light and colour.number == _BLUE_OF_SIXTEEN:
            dim = False  # It is dark already.
        return Style(color=colour, bgcolor=ground, bold=painted.bold, underline=painted.underline, dim=dim or None)

    @cache  # noqa: B019 (there are only a few palettes)
    def style(self, painted: Style) -> Style:
        """Fits a style to the terminal. With few colours there are no backgrounds, and a highlight is reversed."""
        pen, on = (each.name if each else BLACK for each in (painted.color, painted.bgcolor))
        stands_out = on in _HIGHLIGHTS or max(rgb(on)) >= _LOUD
        if not stands_out and "layer" in painted.meta:
            return self._map_style(Layer(painted.meta["layer"]), painted, pen, on)
        if self.theme is Theme.COLOUR_BLIND:
            pen, on = _COLOUR_BLIND.get(pen, pen), _COLOUR_BLIND.get(on, on)
        colour: Color | None = None
        ground: Color | None = None
        if self.colours in (Colours.TRUE, Colours.MANY):
            colour, ground = self._many(pen, on)
        elif self.colours is Colours.FEW:
            page, text = (15, 0) if self.theme is Theme.LIGHT else (0, 7)
            numbers = (
                (page, text if on == CHOSEN else self._of_sixteen(rgb(on)))
                if stands_out
                else (self._of_sixteen(rgb(pen)), page)
            )
            colour, ground = (Color.from_ansi(number) for number in numbers)
        bare = self.colours is Colours.NONE
        return Style(
            color=colour,
            bgcolor=ground,
            bold=painted.bold,
            underline=painted.underline,
            reverse=(bare and stands_out) or None,
            dim=(self.colours in (Colours.FEW, Colours.NONE) and not stands_out and _is_dark_grey(rgb(pen))) or None,
        )
