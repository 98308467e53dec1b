"""How the ground is drawn, and what lies on it."""

from collections.abc import Mapping
from functools import cache

from greenhack_tui.model.places import Tile
from greenhack_tui.tui.theme import BLACK, Layer, Ramp, ink, map_ink
from greenhack_tui.tui.widgets.glyphs import Cell
from greenhack_tui.views.chart import UNKNOWN, Mark

STAIRS, BURNING = "color(71)", "color(52)"
_WOOD, _TIMBER, _EMBERS = "color(137)", "color(235)", "color(202)"
MARK_COLOURS: Mapping[Mark, str] = {
    Mark.REMAINS: "color(95)",
    Mark.LAIR: "color(167)",
    Mark.TRAP: "color(169)",
    Mark.GEAR: "color(68)",
    Mark.COINS: "color(136)",
    Mark.TREASURE: "color(136)",
    Mark.FLAME: "color(172)",
    Mark.FEATURE: "color(37)",
}


def _thing(glyphs: str, colour: str, on: str = BLACK) -> Cell:
    return glyphs, map_ink(Layer.THING, colour, on)


def _ground(glyphs: str, colour: str, on: str = BLACK) -> Cell:
    return glyphs, map_ink(Layer.GROUND, colour, on)


FIRE = _thing("^^", _EMBERS, BURNING)
OIL = _thing("oo", "color(101)", "color(234)")
SPIKED = _thing("+x", "color(246)", _TIMBER)


def mark_cell(mark: Mark, feature: str | None, floor: str) -> Cell:
    glyphs = feature or mark + ("?" if mark is Mark.LAIR else " ")
    return (_ground if mark is Mark.REMAINS else _thing)(glyphs, MARK_COLOURS[mark], floor)


@cache
def terrain(ramp: Ramp) -> Mapping[tuple[str, int], Cell]:
    """Returns the look of each tile in each band of light. Band 0 is what is only remembered."""
    looks: dict[tuple[str, int], Cell] = {}
    for band, (wall, mortar, floor, grit) in enumerate(zip(ramp.wall, ramp.mortar, ramp.floor, ramp.grit, strict=True)):
        timber = _TIMBER if band else floor
        for tile, look in {
            UNKNOWN: ("  ", ink()),
            Tile.BEYOND: ("  ", ink()),
            Tile.WALL: _ground("##", mortar, wall),
            Tile.FLOOR: _ground("· ", grit, floor),
            Tile.PILLAR: _ground("()", mortar if wall == BLACK or not band else floor, wall),
            Tile.RUBBLE: _ground(",.", grit, floor),
            Tile.STEPS: _ground("//", grit, floor),
            Tile.COVER: _ground("▄▄", grit, floor),
            Tile.WATER: _ground("≈≈", "#38649c", "#101c38") if band else _ground("≈≈", "#28405c"),
            Tile.TREE: _ground("♣♣", "#2e6e34" if band else "color(22)", floor),
            Tile.DEEP: _ground("~ ", "color(25)", "color(18)" if band else "color(17)"),
            Tile.PIT: _ground("▒▒", "color(60)" if band else "color(238)", "color(16)"),
            Tile.BRAZIER: _thing("&&", _EMBERS, BURNING if band else floor),
            Tile.SPRING: _thing("{}", "color(37)" if band else "color(31)", floor),
            Tile.STAIRS_UP: _thing("< ", STAIRS, floor),
            Tile.STAIRS_DOWN: _thing("> ", STAIRS, floor),
            "'": _thing("' ", _WOOD, floor),
            "+": _thing("++", _WOOD, timber),
            "=": _thing("==", "color(246)", timber),
        }.items():
            looks[tile, band] = look
    return looks
