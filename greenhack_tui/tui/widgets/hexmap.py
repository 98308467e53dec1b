"""The coast: four columns and two rows to a hex."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Mapping
from functools import lru_cache
from itertools import pairwise, product
from math import hypot

from rich.style import Style
from textual.geometry import Region

from greenhack_tui.model.hexes import Hex, ring
from greenhack_tui.model.world import SEAS, TERRAIN_MARKS, Sort, Terrain
from greenhack_tui.store.settings import Colours
from greenhack_tui.tui.canvas import Canvas
from greenhack_tui.tui.theme import ACTING, BLACK, BRIGHT, MUTED, PANEL, RED, Rgb, ink
from greenhack_tui.views.coast import PLACE_MARKS, Coast, HexChart, KnownPlace

HEX_WIDTH, HEX_HEIGHT = 4, 2
_MARGIN = 8, 3
"""How near the edge the focus gets before the camera jumps."""
Spot = tuple[int, int]
"""A column and a row of the whole drawing."""
Grid = tuple[list[list[str]], list[list[Style]]]

# Its ground, its ink, and the textures that hexes take in turn.
_LOOKS: Mapping[Terrain, tuple[Rgb, Rgb, tuple[str, ...]]] = {
    Terrain.OCEAN: ((14, 34, 78), (44, 78, 140), ("      ≈ ", " ≈      ", "        ")),
    Terrain.COAST: ((26, 72, 120), (84, 146, 196), (" ~      ", "      ~ ", "  ~  ~  ")),
    Terrain.PLAINS: ((92, 112, 52), (146, 164, 88), (" .    ' ", "  '  .  ", " '    . ")),
    Terrain.WOODS: ((32, 76, 42), (84, 156, 84), (" ♣ ♣♣ ♣ ", "♣ ♣  ♣ ♣", " ♣♣  ♣♣ ")),
    Terrain.HILLS: ((120, 106, 58), (196, 174, 106), (" ∩∩ ∩  ∩", "∩ ∩  ∩∩ ", " ∩ ∩∩ ∩ ")),
    Terrain.MOUNTAINS: ((92, 86, 90), (226, 222, 222), (" ▲▲ ▲▲▲▲", " ▲  ▲▲▲ ", "  ▲  ▲▲▲")),
    Terrain.SWAMP: ((48, 74, 68), (120, 160, 124), (' " ,, " ', ', "  " ,', ' ","  " ')),
    Terrain.DESERT: ((168, 140, 84), (226, 204, 140), (" ∙: :  ∙", ": ∙  :∙ ", " : ∙∙ : ")),
    Terrain.SNOW: ((170, 182, 196), (250, 252, 255), (" *    * ", "  *  *  ", "*     * ")),
}
_PLAIN_INKS = dict(zip(Terrain, (4, 12, 2, 10, 3, 15, 6, 11, 15), strict=True))
_BY_MARK = {mark: terrain for terrain, mark in TERRAIN_MARKS.items()}
_RIVER, _ROAD = "#8cd2ff", "#f0dcaa"
_UP, _DOWN, _LEFT, _RIGHT = 1, 2, 4, 8
_ROAD_LINES, _RIVER_LINES = " │││─╯╮┤─╰╭├─┴┬┼", " ║║║═╝╗╣═╚╔╠═╩╦╬"
"""By the sum of the sides that a cell joins."""
_SIDES: Mapping[Spot, int] = {(0, -1): _UP, (0, 1): _DOWN, (-1, 0): _LEFT, (1, 0): _RIGHT}
_CORNERS = (((0, 0), (5, 0), "▟"), ((3, 0), (0, 1), "▙"), ((3, 1), (2, 3), "▛"), ((0, 1), (3, 4), "▜"))
"""A corner cell, the two headings that it faces, and the block that rounds it off."""
PLACE_INKS: Mapping[Sort, tuple[str, str]] = {
    Sort.TOWN: (BLACK, "color(230)"),
    Sort.DUNGEON: (BRIGHT, "color(124)"),
    Sort.LAIR: (BLACK, "color(208)"),
    Sort.WRECK: (BLACK, "color(180)"),
    Sort.SHRINE: (BLACK, "color(87)"),
}


def corner_of(at: Hex) -> Spot:
    return at[0] * HEX_WIDTH, at[1] * HEX_HEIGHT + at[0] % 2


def place_glyph(place: KnownPlace) -> str:
    """The place's mark, with its grade of danger, or a dot once there is little left in it."""
    mark = PLACE_MARKS[place.sort]
    return mark + (mark if not place.grade else str(place.grade) if place.lead else ".")


def _tinted(colour: Rgb, light: float) -> str:
    return "#" + "".join(f"{round(each * light):02x}" for each in colour)


def _line(a: Hex, b: Hex) -> list[Spot]:
    """The cells from the middle of one hex to that of its neighbour."""
    (x, y), (to_x, to_y) = sorted((corner_of(a), corner_of(b)))
    if x == to_x:
        return [(x + 1, row) for row in range(y, to_y + 1)]
    return [(x + 1, y), (x + 2, y), (x + 3, y), (x + 3, to_y), (x + 4, to_y), (x + 5, to_y)]


def _joined(pairs: Iterable[tuple[Hex, Hex]]) -> dict[Spot, int]:
    sides: dict[Spot, int] = defaultdict(int)
    for one, other in (step for pair in pairs for step in pairwise(_line(*pair))):
        sides[one] |= _SIDES[other[0] - one[0], other[1] - one[1]]
        sides[other] |= _SIDES[one[0] - other[0], one[1] - other[1]]
    return sides


@lru_cache(maxsize=1)
def _drawing(chart: HexChart, in_sight: frozenset[Hex], places: tuple[KnownPlace, ...], rich: bool) -> Grid:
    """Draws the whole chart. With few colours there are no backgrounds, only textures."""
    width, height = len(chart.rows[0]) * HEX_WIDTH, len(chart.rows) * HEX_HEIGHT + 1
    glyphs, grounds = [[" "] * width for _ in range(height)], [[BLACK] * width for _ in range(height)]
    styles = [[ink()] * width for _ in range(height)]
    terrain = {
        (x, y): _BY_MARK[mark] for y, row in enumerate(chart.rows) for x, mark in enumerate(row) if mark in _BY_MARK
    }
    charted: set[Spot] = set()

    def light(at: Hex) -> float:
        # No two neighbours have the same shade, so that hexes can be counted.
        return (1 if at in in_sight else 0.8) - 0.045 * ((at[1] - at[0] // 2 - at[0]) % 3)

    def ground(at: Hex) -> str:
        return _tinted(_LOOKS[terrain[at]][0], light(at)) if rich and at in terrain else BLACK

    for at, kind in terrain.items():
        (left, top), (_, pen, textures), on = corner_of(at), _LOOKS[kind], ground(at)
        style = ink(_tinted(pen, light(at)) if rich else f"color({_PLAIN_INKS[kind]})", on)
        for cell, glyph in enumerate(textures[(at[0] * 7 + at[1] * 5) % len(textures)]):
            x, y = left + cell % HEX_WIDTH, top + cell // HEX_WIDTH
            glyphs[y][x], styles[y][x], grounds[y][x] = glyph, style, on
            charted.add((x, y))
        if not rich:
            continue
        for (x, y), headings, block in _CORNERS:
            beyond = [ring(at)[each] for each in headings]
            if all(to not in terrain or (terrain[to] in SEAS) != (kind in SEAS) for to in beyond):
                glyphs[top + y][left + x], styles[top + y][left + x] = block, ink(on, ground(beyond[0]))
    for pairs, lines, pen_colour in ((chart.rivers, _RIVER_LINES, _RIVER), (chart.roads, _ROAD_LINES, _ROAD)):
        for (x, y), sides in _joined(pairs).items():
            if (x, y) in charted and terrain.get(hex_at(x, y)) not in SEAS:
                glyphs[y][x], styles[y][x] = lines[sides], ink(pen_colour, grounds[y][x])
    _draw_places((glyphs, styles), places)
    return glyphs, styles


def _draw_places(grid: Grid, places: Iterable[KnownPlace]) -> None:
    """Draws each place's mark, and each town's name."""
    glyphs, styles = grid
    width = len(glyphs[0])
    for place in sorted(places, key=lambda place: place.sort is not Sort.TOWN):
        (x, y), worn = corner_of(place.at), place.grade and not place.lead
        if place.sort is Sort.TOWN:
            start, row = max(0, min(width - len(place.name), x + 2 - len(place.name) // 2)), y - 1 if y else y + 1
            glyphs[row][start : start + len(place.name)] = place.name
            styles[row][start : start + len(place.name)] = [ink(BRIGHT, PANEL, True)] * len(place.name)
        glyphs[y][x + 1 : x + 3] = place_glyph(place)
        styles[y][x + 1 : x + 3] = [ink(MUTED, "color(237)") if worn else ink(*PLACE_INKS[place.sort], True)] * 2


def hex_at(x: int, y: int) -> Hex:
    column = x // HEX_WIDTH
    return column, (y - column % 2) // HEX_HEIGHT


class HexMap:
    def __init__(self, colours: Colours) -> None:
        self._rich = colours in (Colours.TRUE, Colours.MANY)
        self.corner: Spot | None = None

    def _follow(self, focus: Spot, size: Spot, extent: Spot) -> Spot:
        """Moves the camera to keep the focus in view. It jumps, as scrolling would repaint the whole map."""
        corner = list(self.corner or (-extent[0], -extent[1]))
        for axis in (0, 1):
            if extent[axis] <= size[axis]:
                corner[axis] = (extent[axis] - size[axis]) // 2
            elif (
                not _MARGIN[axis]
                <= focus[axis] - corner[axis]
                < size[axis] - _MARGIN[axis] - (HEX_WIDTH, HEX_HEIGHT)[axis] + 1
            ):
                corner[axis] = max(0, min(extent[axis] - size[axis], focus[axis] + 1 - size[axis] // 2))
        self.corner = corner[0], corner[1]
        return self.corner

    def clicked(self, x: int, y: int) -> Hex:
        left, top = self.corner or (0, 0)
        return hex_at(left + x, top + y)

    def paint(self, canvas: Canvas, area: Region, coast: Coast, cursor: Hex | None, way: Collection[Hex]) -> None:
        if coast.at is None:
            self._paint_lost(canvas, area, coast)
            return
        glyphs, styles = _drawing(coast.chart, coast.in_sight, coast.places, self._rich)
        left, top = self._follow(
            corner_of(cursor or coast.at), (area.width, area.height), (len(glyphs[0]), len(glyphs))
        )
        columns = slice(max(0, left), left + area.width)
        for y in range(max(0, top), min(len(glyphs), top + area.height)):
            canvas.blit(area.x + max(0, -left), area.y + y - top, glyphs[y][columns], styles[y][columns])

        def mark(at: Hex, x: int, y: int, text: str, pen: str, on: str = "") -> None:
            """Paints text in a hex. With no colour to put it `on`, it keeps the ground's."""
            x, y = corner_of(at)[0] + x, corner_of(at)[1] + y
            ground = styles[corner_of(at)[1] + 1][corner_of(at)[0] + 2].bgcolor
            if 0 <= x - left <= area.width - len(text) and 0 <= y - top < area.height:
                canvas.put(
                    area.x + x - left, area.y + y - top, text, ink(pen, on or (ground.name if ground else BLACK), True)
                )

        for at in way:
            # Not over a town's name.
            if not glyphs[corner_of(at)[1] + 1][corner_of(at)[0] + 2].isalpha():
                mark(at, 2, 1, "•", "color(226)")
        if coast.ship and coast.ship.at and not coast.aboard:
            mark(coast.ship.at, 1, 1, "\\/", BRIGHT, "color(94)")
        mark(coast.at, 0 if coast.aboard else 1, 1, "\\@/" if coast.aboard else "@ ", BRIGHT, ACTING)
        if cursor:
            for x, y, glyph in ((0, 0, "┌"), (3, 0, "┐"), (0, 1, "└"), (3, 1, "┘")):
                mark(cursor, x, y, glyph, BRIGHT)

    def _paint_lost(self, canvas: Canvas, area: Region, coast: Coast) -> None:
        """Paints the same ground in every direction, fading out."""
        on, pen, textures = _LOOKS[coast.terrain]
        middle_x, middle_y = area.width // 2, area.height // 2
        for y, x in product(range(area.height), range(area.width)):
            light = max(0.0, round(0.9 - hypot((x - middle_x) / 20, (y - middle_y) / 7), 1))
            glyph = textures[(x // 4 * 7 + y // 2 * 5) % len(textures)][x % 4 + y % 2 * 4]
            if light:
                canvas.put(
                    area.x + x,
                    area.y + y,
                    glyph,
                    ink(_tinted(pen, light), _tinted(on, light)) if self._rich else ink(MUTED),
                )
        canvas.put(area.x + middle_x - 1, area.y + middle_y, " @ ", ink(BRIGHT, ACTING, True))
        canvas.put(area.x + middle_x - 5, area.y + 1, "  L O S T  ", ink(RED, bold=True))
        self.corner = None
