"""The map: two columns a square, lit by the torch."""

from collections.abc import Mapping
from functools import cache, lru_cache
from math import ceil

from rich.style import Style
from textual.geometry import Region

from greenhack_tui.model.content.bestiary import Nature
from greenhack_tui.model.creatures import Standing
from greenhack_tui.model.grid import Square
from greenhack_tui.model.identity import Same
from greenhack_tui.model.places import Tile
from greenhack_tui.tui.canvas import Canvas
from greenhack_tui.tui.theme import (
    ACTING,
    BLACK,
    BLUE,
    BRIGHT,
    CHOSEN,
    FLAME,
    GOLD,
    GREEN,
    HERO_COLOURS,
    MUTED,
    ORANGE,
    RED,
    TARGETED,
    VIOLET,
    Ramp,
    ink,
)
from greenhack_tui.views.chart import UNKNOWN, Mark
from greenhack_tui.views.flashes import Flash
from greenhack_tui.views.foes import Foe
from greenhack_tui.views.things import Hero
from greenhack_tui.views.view import View

Cell = tuple[str, Style]
NATURES: Mapping[Nature, str] = {Nature.PERSON: RED, Nature.BEAST: ORANGE, Nature.HORROR: VIOLET}
_MARKS: Mapping[Mark, str] = {
    Mark.REMAINS: "color(131)",
    Mark.LAIR: RED,
    Mark.TRAP: "color(207)",
    Mark.GEAR: BLUE,
    Mark.COINS: GOLD,
    Mark.TREASURE: GOLD,
    Mark.FLAME: FLAME,
    Mark.FEATURE: "color(87)",
}
_STATES = {"poised": "*", "wavering": "!", "fleeing": "!", "asleep": "z", "prone": "_", "stunned": "~"}
_FLASHES: Mapping[Flash, Style] = {
    Flash.HIT: ink(BLACK, BRIGHT, True),
    Flash.HURT: ink(BLACK, RED, True),
    Flash.HEALED: ink(BLACK, GREEN, True),
    Flash.PASSED: ink(BLACK, GOLD, True),
    Flash.FAILED: ink(BRIGHT, CHOSEN, True),
}
_REACHED = Style(bgcolor="color(54)", underline=True)
_MARGIN = 5, 3
"""How near the edge the party gets before the camera jumps."""


@cache
def _terrain(ramp: Ramp) -> Mapping[tuple[str, int], Cell]:
    looks: dict[tuple[str, int], Cell] = {}
    for band, (wall, mortar, floor, grit) in enumerate(zip(ramp.wall, ramp.mortar, ramp.floor, ramp.grit, strict=True)):
        door = ink(FLAME if band else "color(137)", floor, bold=True)
        for tile, look in {
            UNKNOWN: ("  ", ink()),
            Tile.WALL: ("##", ink(mortar, wall)),
            Tile.FLOOR: ("· ", ink(grit, floor)),
            Tile.PILLAR: ("()", ink(mortar, wall, bold=True)),
            Tile.RUBBLE: (",.", ink(grit, floor)),
            Tile.PIT: ("▒▒", ink("color(60)" if band else "color(237)", "color(16)")),
            Tile.COVER: ("▄▄", ink(wall if band else mortar, floor)),
            Tile.BRAZIER: ("&&", ink("color(226)", "color(166)", bold=True) if band else ink("color(130)")),
            Tile.WATER: ("≈≈", ink("color(68)", "color(17)") if band else ink("color(24)")),
            Tile.SPRING: ("{}", ink("color(159)", "color(25)", bold=True) if band else ink("color(74)")),
            Tile.TREE: ("♣♣", ink("color(77)" if band else "color(28)", floor, bold=True)),
            Tile.DEEP: ("~ ", ink("color(74)", "color(18)") if band else ink("color(24)", "color(17)")),
            Tile.BEYOND: ("  ", ink()),
            Tile.STAIRS_UP: ("< ", ink(GREEN, floor, bold=True)),
            Tile.STAIRS_DOWN: ("> ", ink(GREEN, floor, bold=True)),
            "'": ("' ", door),
            "+": ("++", ink(FLAME if band else "color(137)", "color(94)" if band else floor, bold=True)),
            "=": ("==", ink(BRIGHT if band else MUTED, "color(94)" if band else floor, bold=True)),
        }.items():
            looks[tile, band] = look
    return looks


@lru_cache(maxsize=256)
def _remembered(ramp: Same[Ramp], tiles: str) -> tuple[str, list[Style]]:
    """A row of the map with no light on it."""
    terrain = _terrain(ramp.value)
    looks = [terrain[tile, 0] for tile in tiles]
    return "".join(glyphs for glyphs, _ in looks), [style for _, style in looks for _ in "ab"]


def hero_glyph(view: View, hero: Hero) -> str:
    """The hero's mark: `@` for whoever the keys move, or else an initial, with a second capital if two share one."""
    if hero.id == (view.round.actor if view.round else view.party[0].id):
        return "@ "
    name = hero.name if hero.name[:2].isascii() and hero.name[:2].isalpha() else hero.id
    shared = any(other.id != hero.id and other.name[0].upper() == name[0].upper() for other in view.party)
    return (name[:2] if shared else name[0]).upper().ljust(2)


def hero_colour(view: View, hero: Hero) -> str:
    return "color(187)" if hero.trade else HERO_COLOURS[view.names.index(hero.name) % len(HERO_COLOURS)]


def foe_glyph(foe: Foe) -> str:
    return (foe.glyph[0] if foe.seen else "?") + (
        str(foe.number % 10) if foe.number else foe.glyph[1] if foe.seen else " "
    )


class MapView:
    def __init__(self, ramp: Ramp) -> None:
        self._ramp, self._terrain = ramp, _terrain(ramp)
        self.corner: Square = 0, 0
        self._depth = -1

    def _follow(self, view: View, focus: Square, size: Square) -> None:
        """Moves the camera to keep the focus in view. It jumps, as scrolling would repaint the whole map."""
        rows, corner = view.chart.rows, list(self.corner)
        for axis, extent in enumerate((len(rows[0]), len(rows))):
            near = focus[axis] - corner[axis]
            if extent <= size[axis]:
                corner[axis] = (extent - size[axis]) // 2
            elif self._depth != view.depth or not _MARGIN[axis] <= near < size[axis] - _MARGIN[axis]:
                corner[axis] = focus[axis] - size[axis] // 2
            if view.ground and extent > size[axis]:
                corner[axis] = max(0, min(corner[axis], extent - size[axis]))
        self.corner, self._depth = (corner[0], corner[1]), view.depth

    def square_at(self, x: int, y: int) -> Square:
        return self.corner[0] + x // 2, self.corner[1] + y

    def paint(
        self,
        canvas: Canvas,
        area: Region,
        view: View,
        focus: Square,
        target: str | None,
        cursor: Square | None,
        reached: frozenset[Square] = frozenset(),
    ) -> None:
        width, height = area.width // 2, area.height
        self._follow(view, focus, (width, height))
        (left, top), chart, terrain = self.corner, view.chart, self._terrain
        light, bands = chart.light, len(self._ramp.floor) - 1
        over = self._figures(view, target, Region(left, top, width, height))
        for square in reached:
            glyphs, style = over.get(square) or terrain[chart.tile(square), bands]
            over[square] = glyphs, style + _REACHED
        if cursor:
            over[cursor] = (over.get(cursor) or terrain[chart.tile(cursor), 0])[0], ink(BLACK, BRIGHT, bold=True)
        for y in range(top, top + height):
            row = chart.rows[y] if 0 <= y < len(chart.rows) else ""
            tiles = (UNKNOWN * -left + row[max(0, left) :])[:width].ljust(width)
            canvas.blit(area.x, area.y + y - top, *_remembered(Same(self._ramp), tiles))
        lit = {square: terrain[chart.tile(square), ceil(brightness * bands)] for square, brightness in light.items()}
        for (x, y), (glyphs, style) in (lit | over).items():
            if 0 <= x - left < width and 0 <= y - top < height:
                column, line = area.x + 2 * (x - left), area.y + y - top
                canvas.glyphs[line][column : column + 2], canvas.styles[line][column : column + 2] = (
                    glyphs,
                    (style, style),
                )

    def flash(self, canvas: Canvas, area: Region, flashes: Mapping[Square, tuple[str, Flash]]) -> None:
        for (x, y), (text, flash) in flashes.items():
            at = area.x + 2 * (x - self.corner[0]), area.y + y - self.corner[1]
            if area.contains(*at):
                canvas.flash(*at, text, _FLASHES[flash])

    def _figures(self, view: View, target: str | None, window: Region) -> dict[Square, Cell]:
        chart, floors = view.chart, self._ramp.floor

        def ground(square: Square) -> str:
            return floors[ceil(chart.light.get(square, 0) * (len(floors) - 1))]

        over: dict[Square, Cell] = {
            square: (
                chart.features.get(square) or mark + ("?" if mark is Mark.LAIR else " "),
                ink(_MARKS[mark], ground(square), mark is not Mark.REMAINS),
            )
            for square, mark in chart.marks.items()
        }
        for hero in sorted(view.party, key=lambda hero: hero.standing is Standing.UP):
            glyph = hero_glyph(view, hero)
            if hero.standing is Standing.DOWN:
                over[hero.at] = glyph[0] + "-", ink(RED, ground(hero.at))
            elif hero.standing is Standing.UP:
                on = ACTING if view.round and glyph == "@ " else ground(hero.at)
                over[hero.at] = glyph, ink(hero_colour(view, hero), on, bold=True)
        for foe in view.foes:
            (x, y), glyph = foe.at, foe_glyph(foe)
            at = min(max(x, window.x), window.right - 1), min(max(y, window.y), window.bottom - 1)
            if at != foe.at:
                glyph = glyph[0] + ("←" if x < at[0] else "→" if x > at[0] else "↑" if y < at[1] else "↓")
            elif mark := next((_STATES[state] for state in foe.states if state in _STATES), None):
                glyph = glyph[0] + mark
            over[at] = (
                glyph,
                ink(BRIGHT, TARGETED, True) if foe.id == target else ink(NATURES[foe.nature], ground(foe.at), True),
            )
        return over
