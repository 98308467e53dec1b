"""The cursor that looks around the map, and steps through the list of what is in view."""

from greenhack_tui.front.in_view import Seen, in_view
from greenhack_tui.model.grid import DIRECTIONS, Square, distance, shifted
from greenhack_tui.tui.screens.dungeon.state import MapScreen


def start(screen: MapScreen) -> None:
    """Puts the cursor on the target, or else the first foe, or else whoever is moving."""
    view, target = screen.view, screen.target
    look_at(screen, next((foe.at for foe in view.foes if foe.id == target or not target), view.mover.at))


def stop(screen: MapScreen) -> None:
    screen.cursor = screen.picked = None


def look_at(screen: MapScreen, square: Square) -> None:
    screen.cursor, screen.picked = square, None


def point_at(screen: MapScreen, seen: Seen) -> None:
    """Picks a row of the list, and puts the cursor on the nearest of its squares."""
    screen.cursor, screen.picked = _nearest(screen, seen), seen


def _nearest(screen: MapScreen, seen: Seen) -> Square:
    here = screen.view.mover.at
    return min(seen.squares, key=lambda square: (distance(square, here), square), default=here)


def move(screen: MapScreen, cursor: Square, direction: str) -> None:
    (x, y), rows = shifted(cursor, DIRECTIONS[direction]), screen.view.chart.rows
    look_at(screen, (min(max(x, 0), len(rows[0]) - 1), min(max(y, 0), len(rows) - 1)))


def jump(screen: MapScreen, cursor: Square, by: int) -> None:
    """Moves to the next stop: each row of the list, then other known things by distance, then whoever is moving."""
    view, seen = screen.view, in_view(screen.view)
    places = [(x, y) for y, row in enumerate(view.chart.rows) for x, tile in enumerate(row) if tile in "<>{+="]
    others = {*view.chart.marks, *places} - {view.mover.at, *(_nearest(screen, each) for each in seen)}
    stops: list[tuple[Square, Seen | None]] = [(_nearest(screen, each), each) for each in seen]
    stops += [(square, None) for square in sorted(others, key=lambda each: (distance(each, view.mover.at), each))]
    stops.append((view.mover.at, None))
    now = next((stop for stop in ((cursor, screen.picked), (cursor, screen.pointed)) if stop in stops), stops[-1])
    screen.cursor, screen.picked = stops[(stops.index(now) + by) % len(stops)]
