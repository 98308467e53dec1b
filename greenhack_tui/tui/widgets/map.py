"""The map: two columns a square, lit by the torch."""

from collections.abc import Mapping
from functools import cache, lru_cache
from math import ceil

from rich.style import Style
from textual.geometry import Region

from greenhack_tui.front import tactics
from greenhack_tui.model.content.bestiary import Nature
from greenhack_tui.model.content.telegraphs import Shape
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
    MARKED,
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
_STATES = {"poised": "*", "fleeing": "?", "asleep": "z", "prone": "_", "stunned": "~"}
"""The second column of a foe's glyph, by the id of a condition."""
_ON_A_MARK = ink(BRIGHT, MARKED, True)
_FIRE = "^^", ink("color(226)", "color(130)", True)
_OIL = "oo", ink("color(143)", "color(236)")
_SPIKED = "+x", ink(BRIGHT, "color(94)", True)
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


def _state_mark(foe: Foe) -> str:
    if foe.telegraph:
        return "*"
    return next((_STATES[each] for each in foe.conditions if each in _STATES), "?" if foe.wavering else "")


def _fighters(view: View) -> list[Square]:
    return [hero.at for hero in view.party if hero.standing is not Standing.AWAY] + [foe.at for foe in view.foes]


def _holding(start: int, size: int, places: list[int]) -> int:
    """Shifts a window on one axis to hold all the places, with a square to spare, as far as they fit."""
    for spare in (1, 0):
        least, most = max(places) + spare + 1 - size, min(places) - spare
        if least <= most:
            return max(least, min(start, most))
    return start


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
            if view.round:
                corner[axis] = _holding(corner[axis], size[axis], [each[axis] for each in (focus, *_fighters(view))])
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
        read = next((foe for foe in view.foes if (foe.at == cursor if cursor else foe.id == target)), None)
        over = (
            self._plans(view, read) | self._things(view) | self._figures(view, target, Region(left, top, width, height))
        )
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

    def _floor(self, view: View, square: Square) -> str:
        floors = self._ramp.floor
        return floors[ceil(view.chart.light.get(square, 0) * (len(floors) - 1))]

    def _plans(self, view: View, foe: Foe | None) -> dict[Square, Cell]:
        """The bare floor that one foe could strike next turn and the way it would go, and the run of any alarm."""
        drawn: dict[Square, tuple[str, str]] = {}
        if foe and view.round and not foe.telegraph:
            drawn |= dict.fromkeys(foe.reach, (": ", "color(174)"))
            drawn |= dict.fromkeys(foe.path, ("• ", RED))
        for each in view.foes:
            if each.telegraph and each.telegraph.shape is Shape.ALARM:
                drawn |= dict.fromkeys(each.telegraph.squares, ("• ", GOLD))
        return {
            square: (glyphs, ink(colour, self._floor(view, square)))
            for square, (glyphs, colour) in drawn.items()
            if view.chart.tile(square) == Tile.FLOOR
        }

    def _things(self, view: View) -> dict[Square, Cell]:
        """What is on the ground. A marked square hides all else."""
        chart = view.chart
        over: dict[Square, Cell] = dict.fromkeys(chart.oil, _OIL) | dict.fromkeys(chart.spiked, _SPIKED)
        for square, mark in chart.marks.items():
            glyphs = chart.features.get(square) or mark + ("?" if mark is Mark.LAIR else " ")
            over[square] = glyphs, ink(_MARKS[mark], self._floor(view, square), mark is not Mark.REMAINS)
        over |= dict.fromkeys(chart.fire, _FIRE)
        return over | dict.fromkeys(tactics.marks(view), ("!!", _ON_A_MARK))

    def _underfoot(self, view: View, square: Square) -> str:
        """The ground that a creature is drawn on."""
        return "color(130)" if square in view.chart.fire else self._floor(view, square)

    def _figures(self, view: View, target: str | None, window: Region) -> dict[Square, Cell]:
        over: dict[Square, Cell] = {}
        for hero in sorted(view.party, key=lambda hero: hero.standing is Standing.UP):
            glyph, on = hero_glyph(view, hero), self._underfoot(view, hero.at)
            if hero.standing is Standing.DOWN:
                over[hero.at] = glyph[0] + "-", ink(RED, on)
            elif hero.standing is Standing.UP:
                on = ACTING if view.round and hero is view.mover else on
                glyph = glyph[0] + "^" if hero.at in view.chart.fire else glyph
                over[hero.at] = glyph, ink(hero_colour(view, hero), on, bold=True)
        for hero in tactics.on_marks(view):
            over[hero.at] = hero_glyph(view, hero)[0] + "!", _ON_A_MARK
        marked = tactics.marks(view)
        for foe in view.foes:
            at, glyph = _placed(foe, window)
            if foe.at in marked and at == foe.at and not foe.telegraph:
                over[at] = glyph[0] + "!", _ON_A_MARK
            elif foe.id == target:
                over[at] = glyph, ink(BRIGHT, TARGETED, True)
            else:
                over[at] = glyph, ink(NATURES[foe.nature], self._underfoot(view, foe.at), True)
        return over


def _placed(foe: Foe, window: Region) -> tuple[Square, str]:
    """Where a foe is drawn, and as what. One that is outside the window is at its edge, with an arrow."""
    (x, y), glyph = foe.at, foe_glyph(foe)
    at = min(max(x, window.x), window.right - 1), min(max(y, window.y), window.bottom - 1)
    if at != foe.at:
        return at, glyph[0] + ("←" if x < at[0] else "→" if x > at[0] else "↑" if y < at[1] else "↓")
    return at, glyph[0] + (_state_mark(foe) or glyph[1])
