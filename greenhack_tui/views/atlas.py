"""Every map that the party has made, as text."""

from collections.abc import Iterator, Sequence
from textwrap import dedent

from greenhack_tui.model.grid import distance
from greenhack_tui.model.places import Level, Tile
from greenhack_tui.model.sites import Site
from greenhack_tui.table.table import Table
from greenhack_tui.views.chart import charted_rows
from greenhack_tui.views.coast import PLACE_MARKS, Coast

Map = tuple[str, list[str], str]
"""A title, rows and a key."""


def _trimmed(rows: Sequence[str]) -> list[str]:
    return dedent("\n".join(row.rstrip() for row in rows)).strip("\n").split("\n")


def _level(table: Table, site: Site, level: Level) -> Map:
    """Draws a level at two columns a square, numbering each room that was entered."""
    cells = [
        [tile * 2 if tile in (Tile.WALL, Tile.WATER) else f"{tile} " for tile in row]
        for row in charted_rows(level, level.mapped)
    ]
    key: list[str] = []
    for room in (each for each in level.plan.rooms if each.id in level.entered):
        if floor := [(x, y) for x, y in room.inside if cells[y][x][0] in (Tile.FLOOR, Tile.WATER)]:
            x, y = min(floor, key=lambda at: distance(at, room.middle))
            key.append(f"({len(key) + 1}) {table.content.rooms[room.kind].name}.")
            cells[y][x] = f"{len(key):<2}"
    return f"{site.name}, level {level.depth}", _trimmed(["".join(row) for row in cells]), " ".join(key)


def maps(table: Table) -> Iterator[Map]:
    state = table.state
    sites = [(state.site, state.levels)]
    if state.campaign:
        coast, places = Coast(table), state.coast.world.place
        key = ", ".join(f"{mark} {sort}" for sort, mark in PLACE_MARKS.items())
        if rows := coast.map:
            yield coast.name, _trimmed([" ".join(row) for row in rows]), f"Six miles a hex: {key}, and @ for the party."
        sites += [
            (site, shelved.levels)
            for key, shelved in state.shelf.items()
            if key in places and (site := places[key].site) and site.theme
        ]
    for site, levels in sites:
        yield from (_level(table, site, level) for level in levels.values() if level.mapped and not level.ground)
