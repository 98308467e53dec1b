"""What a creature can be tripped or shoved into."""

from enum import StrEnum

from greenhack_tui.model.places import Tile


class Hazard(StrEnum):
    """What a creature is forced into. One that is a tile has the tile's value."""

    PIT = Tile.PIT.value
    BRAZIER = Tile.BRAZIER.value
    DEEP = Tile.DEEP.value
    WATER = Tile.WATER.value
    WALL = Tile.WALL.value
    FIRE = "fire"
    FRIEND = "friend"
    MARKED = "marked"
