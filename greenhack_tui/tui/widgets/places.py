"""What is on the coast map, named: the places with their distances, and the kinds of ground."""

from collections.abc import Callable
from functools import lru_cache, partial

from textual.geometry import Region

from greenhack_tui.model.hexes import Hex, bearing, hexes_apart
from greenhack_tui.model.words import capitalized
from greenhack_tui.tui.canvas import Canvas, Span, wrapped
from greenhack_tui.tui.theme import BLACK, BLUE, BRIGHT, CHOSEN, MUTED, TEXT, ink
from greenhack_tui.tui.widgets.hexmap import SHIP_CELL, ground_cell, party_cell, place_cell, terrain_of
from greenhack_tui.tui.widgets.sections import Lines, paint_entries, section
from greenhack_tui.views.coast import Coast, KnownPlace

_POINTS = {
    "north": "N",
    "northeast": "NE",
    "east": "E",
    "southeast": "SE",
    "south": "S",
    "southwest": "SW",
    "west": "W",
    "northwest": "NW",
}
_NAME_AT = 9


def point(direction: str) -> str:
    return _POINTS[direction]


def distance(here: Hex | None, to: Hex) -> str:
    """Returns the hexes and the point of the compass, or nothing if the party is lost."""
    if here is None:
        return ""
    return "here" if here == to else f"{hexes_apart(here, to)} {point(bearing(here, to))}"


def nearest_first(coast: Coast) -> list[KnownPlace]:
    return sorted(coast.places, key=lambda place: (hexes_apart(coast.at or place.at, place.at), place.at))


def unbroken(text: str) -> str:
    """Returns the text with spaces at which it will not be wrapped."""
    return text.replace(" ", "\xa0")


@lru_cache(maxsize=256)
def _entry(place: KnownPlace, here: Hex | None, width: int, pointed: bool, about: bool) -> Lines:
    on, name = CHOSEN if pointed else BLACK, place.name.removeprefix("the ")
    pen = BRIGHT if pointed else MUTED if place.grade and not place.lead else TEXT
    spans = [
        place_cell(place),
        ("\xa0", ink(on=on)),
        (unbroken(f"{distance(here, place.at):<6}"), ink(BLUE, on)),
        (capitalized(name), ink(pen, on, pointed)),
    ]
    if about:
        return wrapped([*spans, (f". {place.about}", ink(MUTED, on))], width, _NAME_AT)
    if place.lead and len(lines := wrapped([*spans, (f", {place.worth} s", ink(MUTED, on))], width)) == 1:
        return lines
    return wrapped(spans, width, _NAME_AT)


def paint_places(
    canvas: Canvas, area: Region, coast: Coast, pointed: Hex | None, look_at: Callable[[Hex], object]
) -> None:
    """Lists the known places, nearest first, with what is said of each if there is room. A click looks at one."""
    inner, places = section(canvas, area, "Places", "hexes away" if coast.at else ""), nearest_first(coast)
    keep = next((number for number, place in enumerate(places) if place.at == pointed), 0)
    brief, full = (
        [_entry(place, coast.at, inner.width, place.at == pointed, about) for place in places]
        for about in (False, True)
    )
    spare = inner.height - sum(map(len, brief))
    entries = []
    for short, long in zip(brief, full, strict=True):
        extra = len(long) - len(short)
        entries.append(long if extra <= max(0, spare) else short)
        spare -= len(entries[-1]) - len(short)

    def clicked(at: Hex, x: int, y: int) -> None:
        look_at(at)

    for number, rows in paint_entries(canvas, inner, entries, keep).items():
        canvas.button(rows, partial(clicked, places[number].at))


def legend_lines(coast: Coast, width: int, rich: bool) -> Lines:
    """Names the party's marks, each sort of place that is known, and each kind of ground that is charted."""
    cells: list[tuple[Span, str]] = [(party_cell(coast), "you")]
    if coast.ship and not coast.aboard:
        cells.append((SHIP_CELL, "your ship"))
    sorts = {place.sort: place for place in coast.places}
    for sort, place in sorts.items():
        mark, style = place_cell(place)
        cells.append(((mark[0], style), sort.value))
    examples = {kind: at for at, kind in terrain_of(coast.chart).items()}
    cells += [(ground_cell(kind, rich), coast.ground_name(at)) for kind, at in examples.items()]
    cells += [(("─", ink()), "road"), (("═", ink(BLUE)), "river"), (("1-5", ink()), "danger")]
    spans = [
        span
        for (mark, style), name in cells
        for span in ((unbroken(mark), style), (unbroken(f" {name} ") + " ", ink(MUTED)))
    ]
    return wrapped(spans, width)
