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
from greenhack_tui.tui.canvas import Canvas, Span, width_of
from greenhack_tui.tui.theme import BLACK, BRIGHT, CHOSEN, GOLD, MUTED, ORANGE, PANEL, RED, TEXT, Rgb, ink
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
    Terrain.MOUNTAINS: ((92, 86, 90), (180, 176, 176), (" ▲▲ ▲▲▲▲", " ▲  ▲▲▲ ", "  ▲  ▲▲▲")),
    Terrain.SWAMP: ((48, 74, 68), (120, 160, 124), (' " ,, " ', ', "  " ,', ' ","  " ')),
    Terrain.DESERT: ((136, 112, 66), (190, 168, 112), (" ∙: :  ∙", ": ∙  :∙ ", " : ∙∙ : ")),
    Terrain.SNOW: ((116, 126, 140), (186, 194, 206), (" *    * ", "  *  *  ", "*     * ")),
}
_PLAIN_INKS = dict(zip(Terrain, (4, 12, 2, 10, 3, 7, 6, 11, 7), strict=True))
_BY_MARK = {mark: terrain for terrain, mark in TERRAIN_MARKS.items()}
_RIVER, _ROAD = "#5c9cc8", "#b09c70"
_BLANK = "color(233)"
_UNCHARTED = ink("color(238)", _BLANK)
_PARTY = ink(BLACK, BRIGHT, True)
_SHIP = ink(BRIGHT, "color(94)", True)
_WAY = "color(226)"
_UP, _DOWN, _LEFT, _RIGHT = 1, 2, 4, 8
_ROAD_LINES, _RIVER_LINES = " │││─╯╮┤─╰╭├─┴┬┼", " ║║║═╝╗╣═╚╔╠═╩╦╬"
"""By the sum of the sides that a cell joins."""
_SIDES: Mapping[Spot, int] = {(0, -1): _UP, (0, 1): _DOWN, (-1, 0): _LEFT, (1, 0): _RIGHT}
_CORNERS = (((0, 0), (5, 0), "▟"), ((3, 0), (0, 1), "▙"), ((3, 1), (2, 3), "▛"), ((0, 1), (3, 4), "▜"))
"""A corner cell, the two headings that it faces, and the block that rounds it off."""
_PLACE_INKS: Mapping[Sort, str] = {
    Sort.TOWN: GOLD,
    Sort.DUNGEON: RED,
    Sort.LAIR: ORANGE,
    Sort.WRECK: "color(180)",
    Sort.SHRINE: "color(87)",
}


def corner_of(at: Hex) -> Spot:
    return at[0] * HEX_WIDTH, at[1] * HEX_HEIGHT + at[0] % 2


def place_cell(place: KnownPlace) -> Span:
    """Returns the place's mark, with its grade of danger, or a dot once there is little left in it."""
    mark = PLACE_MARKS[place.sort]
    if place.grade and not place.lead:
        return f"{mark}.", ink(MUTED)
    return f"{mark}{place.grade or mark}", ink(_PLACE_INKS[place.sort], bold=True)


def party_cell(coast: Coast) -> Span:
    return "\\@/" if coast.aboard else "@ ", _PARTY


SHIP_CELL: Span = "\\/", _SHIP


def ground_cell(terrain: Terrain, rich: bool) -> Span:
    """Returns two columns of the ground's texture."""
    on, pen, textures = _LOOKS[terrain]
    style = ink(_tinted(pen, 0.8), _tinted(on, 0.75)) if rich else ink(f"color({_PLAIN_INKS[terrain]})")
    return textures[0].strip()[0] + " ", style


@lru_cache(maxsize=1)
def terrain_of(chart: HexChart) -> Mapping[Hex, Terrain]:
    return {
        (x, y): _BY_MARK[mark] for y, row in enumerate(chart.rows) for x, mark in enumerate(row) if mark in _BY_MARK
    }


@lru_cache(maxsize=1)
def _charted_area(chart: HexChart) -> Region:
    """Returns the part of the whole drawing that has charted hexes in it."""
    return Region.from_union([Region(*corner_of(at), HEX_WIDTH, HEX_HEIGHT) for at in terrain_of(chart)])


def charted_width(coast: Coast) -> int:
    """Returns the columns that the charted hexes take, or 0 if the party is lost."""
    return _charted_area(coast.chart).width if coast.at else 0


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
    """Draws the whole chart. With few colours there are only textures, and what is uncharted is blank."""
    width, height = len(chart.rows[0]) * HEX_WIDTH, len(chart.rows) * HEX_HEIGHT + 1
    glyphs, grounds = [[" "] * width for _ in range(height)], [[_BLANK] * width for _ in range(height)]
    styles = [[_UNCHARTED] * width for _ in range(height)]
    for x, y in map(corner_of, product(range(len(chart.rows[0])), range(len(chart.rows)))):
        glyphs[y][x + 1] = "·" if rich else " "
    terrain = terrain_of(chart)
    charted: set[Spot] = set()

    def light(at: Hex) -> float:
        # No two neighbours have the same shade, so that hexes can be counted.
        return (0.85 if at in in_sight else 0.66) - 0.045 * ((at[1] - at[0] // 2 - at[0]) % 3)

    def ground(at: Hex) -> str:
        return _tinted(_LOOKS[terrain[at]][0], light(at)) if rich and at in terrain else _BLANK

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
        x, y = corner_of(place.at)
        if place.sort is Sort.TOWN:
            start, row = max(0, min(width - len(place.name), x + 2 - len(place.name) // 2)), y - 1 if y else y + 1
            glyphs[row][start : start + len(place.name)] = place.name
            styles[row][start : start + len(place.name)] = [ink(TEXT, PANEL)] * len(place.name)
        mark, style = place_cell(place)
        glyphs[y][x + 1 : x + 3], styles[y][x + 1 : x + 3] = mark, [style] * 2


def _row_clear_of_names(glyphs: list[list[str]], at: Hex) -> int:
    """Returns the row of a hex for a marker: its lower one, unless a town's name runs through that."""
    x, y = corner_of(at)
    return 0 if any(each.isalpha() for each in glyphs[y + 1][x : x + HEX_WIDTH - 1]) else 1


def hex_at(x: int, y: int) -> Hex:
    column = x // HEX_WIDTH
    return column, (y - column % 2) // HEX_HEIGHT


class HexMap:
    def __init__(self, colours: Colours) -> None:
        self.rich = colours in (Colours.TRUE, Colours.MANY)
        self.corner: Spot | None = None
        self._reduced = False
        """Whether it was last painted at two columns and one row to a hex."""

    def _follow(self, focus: Spot, size: Spot, extent: Spot, charted: Region) -> Spot:
        """Moves the camera to keep the focus in view. It jumps, as scrolling would repaint the whole map."""
        corner = list(self.corner or (-extent[0], -extent[1]))
        for axis in (0, 1):
            start, length, last = charted.offset[axis], charted.size[axis], extent[axis] - size[axis]
            inside = size[axis] - _MARGIN[axis] - (HEX_WIDTH, HEX_HEIGHT)[axis]
            if last <= 0:
                corner[axis] = last // 2
            elif length <= size[axis] and start <= focus[axis] < start + length:
                corner[axis] = max(0, min(last, start - (size[axis] - length) // 2))
            elif not _MARGIN[axis] <= focus[axis] - corner[axis] <= inside:
                corner[axis] = max(0, min(last, focus[axis] + 1 - size[axis] // 2))
        self.corner = corner[0], corner[1]
        return self.corner

    def clicked(self, x: int, y: int) -> Hex:
        left, top = self.corner or (0, 0)
        return ((left + x) // 2, top + y) if self._reduced else hex_at(left + x, top + y)

    def label(self, canvas: Canvas, area: Region, pointed_at: Mapping[Hex, str]) -> None:
        """Lights the hexes that players point at, and puts each one's name under it, or above it at the foot."""
        if not self.corner:
            return
        for at, name in pointed_at.items():
            x, y = (2 * at[0], at[1]) if self._reduced else corner_of(at)
            size = (2, 1) if self._reduced else (HEX_WIDTH, HEX_HEIGHT)
            lit = Region(area.x + x - self.corner[0], area.y + y - self.corner[1], *size).intersection(area)
            if not lit.area:
                continue
            for row in lit.line_range:
                canvas.styles[row][lit.x : lit.right] = [ink(BLACK, GOLD, True)] * lit.width
            start = max(area.x, min(lit.x, area.right - width_of(name)))
            row = lit.bottom if lit.bottom < area.bottom else lit.y - 1
            canvas.put(start, row, name, ink(GOLD, BLACK, True), area.right - start)

    def paint_nearby(self, canvas: Canvas, area: Region, coast: Coast, bound: Hex | None, way: Collection[Hex]) -> None:
        """Paints the party's surroundings, and the hex that it is bound for too if both fit."""
        focus, self.corner = coast.at, None
        if focus and bound:
            across, down = abs(focus[0] - bound[0]) + 2, abs(focus[1] - bound[1]) + 2
            if across * HEX_WIDTH <= area.width and down * HEX_HEIGHT <= area.height:
                focus = (focus[0] + bound[0]) // 2, (focus[1] + bound[1]) // 2
        self.paint(canvas, area, coast, bound, way, focus)

    def paint(
        self,
        canvas: Canvas,
        area: Region,
        coast: Coast,
        cursor: Hex | None,
        way: Collection[Hex],
        focus: Hex | None = None,
    ) -> None:
        self._reduced = False
        if coast.at is None:
            self._paint_lost(canvas, area, coast)
            return
        glyphs, styles = _drawing(coast.chart, coast.in_sight, coast.places, self.rich)
        left, top = self._follow(
            corner_of(focus or cursor or coast.at), area.size, (len(glyphs[0]), len(glyphs)), _charted_area(coast.chart)
        )
        canvas.fill(area, _UNCHARTED)
        columns = slice(max(0, left), left + area.width)
        for y in range(max(0, top), min(len(glyphs), top + area.height)):
            canvas.blit(area.x + max(0, -left), area.y + y - top, glyphs[y][columns], styles[y][columns])

        def mark(at: Hex, x: int, y: int, text: str, style: Style) -> None:
            x, y = area.x + corner_of(at)[0] + x - left, area.y + corner_of(at)[1] + y - top
            if area.contains_region(Region(x, y, len(text), 1)):
                canvas.put(x, y, text, style)

        def on_the_ground(at: Hex, pen: str) -> Style:
            ground = styles[corner_of(at)[1] + 1][corner_of(at)[0] + 2].bgcolor
            return ink(pen, ground.name if ground else BLACK, True)

        for at in way:
            # Not over a town's name.
            if not glyphs[corner_of(at)[1] + 1][corner_of(at)[0] + 2].isalpha():
                mark(at, 2, 1, "•", on_the_ground(at, _WAY))
        if cursor:
            x, y = corner_of(cursor)
            _paint_name(canvas, area, coast, cursor, (area.x + x - left + 2, area.y + y - top - 1), 3)
            for x, y, glyph in ((0, 0, "┌"), (3, 0, "┐"), (0, 1, "└"), (3, 1, "┘")):
                mark(cursor, x, y, glyph, on_the_ground(cursor, BRIGHT))
        if coast.ship and coast.ship.at and not coast.aboard:
            mark(coast.ship.at, 1, _row_clear_of_names(glyphs, coast.ship.at), *SHIP_CELL)
        mark(coast.at, 0 if coast.aboard else 1, _row_clear_of_names(glyphs, coast.at), *party_cell(coast))

    def paint_whole(self, canvas: Canvas, area: Region, coast: Coast, cursor: Hex | None, way: Collection[Hex]) -> None:
        """Paints all that is charted: at full size if that fits, or else at two columns and one row to a hex."""
        rows = coast.chart.rows
        fits = coast.at is None or area.reset_offset.contains_region(_charted_area(coast.chart).reset_offset)
        if coast.at is None or fits or 2 * len(rows[0]) > area.width or len(rows) > area.height:
            self.paint(canvas, area, coast, cursor, way)
            return
        left, top = (2 * len(rows[0]) - area.width) // 2, (len(rows) - area.height) // 2
        self.corner, self._reduced = (left, top), True
        canvas.fill(area, _UNCHARTED)
        grounds = {kind: ground_cell(kind, self.rich) for kind in Terrain}
        cells = {at: grounds[kind] for at, kind in terrain_of(coast.chart).items()}
        cells |= {at: ("• ", ink(_WAY, bold=True)) for at in way}
        if coast.ship and coast.ship.at:
            cells[coast.ship.at] = SHIP_CELL
        cells |= {place.at: place_cell(place) for place in coast.places}
        cells[coast.at] = "@ ", _PARTY
        for y in range(len(rows)):
            row = [cells.get((x, y), ("· " if self.rich else "  ", _UNCHARTED)) for x in range(len(rows[0]))]
            styles = [style for _, style in row for _ in range(2)]
            canvas.blit(area.x - left, area.y + y - top, "".join(text for text, _ in row), styles)
        if cursor:
            x, y = area.x + 2 * cursor[0] - left, area.y + cursor[1] - top
            _paint_name(canvas, area, coast, cursor, (x + 1, y - 1), 2)
            canvas.put(max(area.x, x - 1), y, "[", ink(BRIGHT, bold=True))
            canvas.put(min(area.right - 1, x + 2), y, "]", ink(BRIGHT, bold=True))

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
                    ink(_tinted(pen, light), _tinted(on, light)) if self.rich else ink(MUTED),
                )
        canvas.put(area.x + middle_x - 1, area.y + middle_y, " @ ", _PARTY)
        canvas.put(area.x + middle_x - 5, area.y + 1, "  L O S T  ", ink(RED, bold=True))
        self.corner = None


def _paint_name(canvas: Canvas, area: Region, coast: Coast, at: Hex, above: Spot, drop: int) -> None:
    """Names the place in a hex, centred on `above`. At the top of the area, it goes `drop` rows lower."""
    place = next((each for each in coast.places if each.at == at), None)
    if place and area.contains(above[0], above[1] + 1) and (width := width_of(place.name)) <= area.width:
        x, y = max(area.x, min(area.right - width, above[0] - width // 2)), above[1]
        canvas.put(x, y if y >= area.y else y + drop, coast.title(at), ink(BRIGHT, CHOSEN, True))
