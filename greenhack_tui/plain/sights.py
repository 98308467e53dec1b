"""What is in view, in words: each thing by name, with what it does and where it is."""

from collections.abc import Iterator

from greenhack_tui.front.bearings import way
from greenhack_tui.front.in_view import Drawn, Seen, elsewhere, in_view
from greenhack_tui.model.grid import Square, around, distance
from greenhack_tui.model.words import capitalized, plural
from greenhack_tui.views.chart import DOORS
from greenhack_tui.views.view import View

_PLACES_TOLD = 3


def patches(here: Square, squares: frozenset[Square]) -> list[list[Square]]:
    """Splits squares into groups that touch. The nearest group is first, and so is the nearest square of each."""

    def nearness(square: Square) -> tuple[int, Square]:
        return distance(here, square), square

    left, groups = set(squares), []
    while left:
        group = [min(left, key=nearness)]
        left.remove(group[0])
        for square in group:
            touching = left.intersection(around(square))
            left -= touching
            group += touching
        groups.append(sorted(group, key=nearness))
    return groups


def _told(view: View, seen: Seen) -> str:
    here = view.mover.at
    if seen.count > 1:
        places = [way(here, square) for square in seen.squares]
    else:
        places = [
            f"{plural(len(group), 'square')} from {way(here, group[0])}" if group[1:] else way(here, group[0])
            for group in patches(here, frozenset(seen.squares))
        ]
    if len(places) > _PLACES_TOLD:
        places[_PLACES_TOLD:] = [f"and {len(places) - _PLACES_TOLD} more"]
    count = f", {seen.count} of them" if seen.count > 1 else ""
    return f"{capitalized(seen.name)}{count} ({seen.note}): {', '.join(places)}."


def things(view: View) -> Iterator[str]:
    """Yields all that is in view but foes, most dangerous first; then the doors, and what is known elsewhere."""
    here, tile = view.mover.at, view.chart.tile
    doors = {sight.at: sight.name for sight in view.surroundings.sights if tile(sight.at) in DOORS.values()}
    doors = {at: name for at, name in doors.items() if at not in view.chart.names and at not in view.chart.ways}
    for seen in in_view(view):
        is_door = seen.drawn is Drawn.TILE and tile(seen.squares[0]) in DOORS.values()
        if not seen.foe and not is_door:
            yield _told(view, seen)
    if doors:
        yield capitalized("; ".join(f"{name}, {way(here, at)}" for at, name in doors.items())) + "."
    if known := [f"{seen.name}, {way(here, seen.squares[0])}" for seen in elsewhere(view)]:
        yield f"Out of view: {'; '.join(known)}."
