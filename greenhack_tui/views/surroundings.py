"""What is around the party, as a list. It is read off the chart, so it tells no more than the map does."""

from collections import defaultdict
from collections.abc import Iterator

from greenhack_tui.model.grid import Square, around, distance
from greenhack_tui.model.places import DoorState, Tile
from greenhack_tui.model.values import Value
from greenhack_tui.model.words import plural
from greenhack_tui.table.table import Table
from greenhack_tui.views.chart import DOORS, UNKNOWN, Chart, Mark

_WAYS = {
    DOORS[DoorState.OPEN]: "an open door",
    DOORS[DoorState.SHUT]: "a shut door",
    DOORS[DoorState.LOCKED]: "a locked door",
}
_STAIRS = {Tile.STAIRS_UP: "stairs up", Tile.STAIRS_DOWN: "stairs down"}
_GROUND = {
    Tile.PILLAR: "pillar",
    Tile.WATER: "shallow water",
    Tile.RUBBLE: "rough going",
    Tile.STEPS: "steps",
    Tile.PIT: "pit",
    Tile.COVER: "low cover",
    Tile.BRAZIER: "fire",
    Tile.SPRING: "spring",
    Tile.TREE: "tree",
    Tile.DEEP: "deep water",
    Tile.BEYOND: "edge to run from",
}


class Sight(Value):
    name: str
    at: Square
    """Of the nearest, if there are several."""


class Surroundings(Value):
    place: str
    sights: tuple[Sight, ...]


def _place(table: Table, here: Square) -> str:
    room = table.level.plan.room_at.get(here)
    if table.level.ground:
        return "On deck" if table.level.ground == "deck" else "In the open"
    if not room:
        return "A passage"
    name = table.content.rooms[room.kind].name if room.kind and room.id in table.level.entered else "A room"
    size = f"{plural(room.size[0], 'square')} by {room.size[1]}"
    return f"{name}, {size}" if here in room.inside else f"{name}, in its doorway"


def _sights(table: Table, chart: Chart, here: Square) -> Iterator[Sight]:
    room = table.level.plan.room_at.get(here)
    near = sorted({*chart.light, *(room.squares if room else ())}, key=lambda square: (distance(here, square), square))
    ground = defaultdict(list)
    for square in near:
        tile = chart.tile(square)
        if square in chart.ways:
            yield Sight(f"way {chart.ways[square][0]}", square)
        elif tile in _WAYS and square != here:
            name = _WAYS[tile]
            if chart.marks.get(square) is Mark.LAIR:
                name += ", with something heard behind it"
            elif any(chart.tile(each) == UNKNOWN for each in around(square)):
                name += " to somewhere unexplored"
            yield Sight(name, square)
        elif square in chart.names:
            yield Sight(chart.names[square], square)
        elif chart.marks.get(square) is Mark.TRAP:
            yield Sight("a trap", square)
        elif tile in _GROUND:
            ground[_GROUND[Tile(tile)]].append(square)
    yield from (Sight(f"nearest {name}" if at[1:] else name, at[0]) for name, at in ground.items())
    for y, row in enumerate(chart.rows):
        yield from (Sight(name, (row.index(tile), y)) for tile, name in _STAIRS.items() if tile in row)


def surroundings(table: Table, chart: Chart, here: Square) -> Surroundings:
    return Surroundings(_place(table, here), tuple(_sights(table, chart, here)))
