"""Geometry on five-foot squares: reach, sight and routes."""

from collections import deque
from collections.abc import Callable, Container, Iterable, Iterator, Mapping, Set
from functools import lru_cache
from heapq import heappop, heappush
from sys import maxsize

Square = tuple[int, int]
Path = tuple[Square, ...]
Cost = Callable[[Square], int | None]
"""What it costs to enter a square, or None if it cannot be entered."""

FEET = 5
DIRECTIONS: Mapping[str, Square] = {
    "north": (0, -1),
    "east": (1, 0),
    "south": (0, 1),
    "west": (-1, 0),
    "northeast": (1, -1),
    "southeast": (1, 1),
    "southwest": (-1, 1),
    "northwest": (-1, -1),
}


def distance(a: Square, b: Square) -> int:
    across, down = abs(a[0] - b[0]), abs(a[1] - b[1])
    return across if across > down else down


@lru_cache(maxsize=256)
def least_distance(square: Square, others: tuple[Square, ...]) -> int:
    """The distance to the nearest of the others, or 0 if there are none."""
    return min([distance(square, each) for each in others], default=0)


def is_beside(a: Square, b: Square) -> bool:
    """Whether two squares are within Arm's-reach."""
    return distance(a, b) <= 1


def shifted(square: Square, by: Square) -> Square:
    return square[0] + by[0], square[1] + by[1]


def around(square: Square) -> list[Square]:
    """The eight neighbouring squares, in the order of `DIRECTIONS`."""
    x, y = square
    west, east, north, south = x - 1, x + 1, y - 1, y + 1
    return [(x, north), (east, y), (x, south), (west, y), (east, north), (east, south), (west, south), (west, north)]


def heading(origin: Square, to: Square) -> Square:
    """The one of the eight directions that points most nearly at `to`."""
    reach = distance(origin, to) or 1
    return round((to[0] - origin[0]) / reach), round((to[1] - origin[1]) / reach)


def field_of_view(origin: Square, radius: int, clear: Container[Square]) -> frozenset[Square]:
    """The squares in view, by symmetric shadowcasting: if one clear square sees another, it is seen back."""
    ox, oy = origin
    seen = {origin}
    for fx, fy in ((0, -1), (1, 0), (0, 1), (-1, 0)):
        # Slopes are kept as fractions: float ties would break the symmetry.
        rows = [(1, -1, 1, 1, 1)]
        while rows:
            depth, low, low_by, high, high_by = rows.pop()
            first = (2 * depth * low + low_by) // (2 * low_by)
            last = -((high_by - 2 * depth * high) // (2 * high_by))
            was_clear = None
            for column in range(first, last + 1):
                square = (ox + fx * depth + fy * column, oy + fy * depth + fx * column)
                is_clear = square in clear
                if not is_clear or (column * low_by >= depth * low and column * high_by <= depth * high):
                    seen.add(square)
                if is_clear and was_clear is False:
                    low, low_by = 2 * column - 1, 2 * depth
                elif was_clear and not is_clear and depth < radius:
                    rows.append((depth + 1, low, low_by, 2 * column - 1, 2 * depth))
                was_clear = is_clear
            if was_clear and depth < radius:
                rows.append((depth + 1, low, low_by, high, high_by))
    return frozenset(seen)


class Flood:
    """Squares in order of the cost of walking to them. Iterating goes only as far as it is asked to.

    Of ways that cost the same, it takes the one that enters fewest of the squares to `avoid`. It never
    enters those to `shun`.
    """

    def __init__(
        self,
        start: Square,
        neighbours: Mapping[Square, Iterable[Square]],
        cost: Cost,
        avoid: Container[Square] = (),
        shun: Iterable[Square] = (),
    ) -> None:
        self._shun = shun
        self._start, self._neighbours, self._cost, self._avoid = start, neighbours, cost, avoid
        self._came_from: dict[Square, Square] = {}

    def __iter__(self) -> Iterator[tuple[Square, int]]:
        return self._within(maxsize)

    def _within(self, most: int) -> Iterator[tuple[Square, int]]:
        # A square that counts as found already is not entered.
        came_from = self._came_from = dict.fromkeys((*self._shun, self._start), self._start)
        queue, neighbours, cost_of, avoid = [(0, 0, 0, self._start)], self._neighbours, self._cost, self._avoid
        while queue:
            spent, risks, _, square = heappop(queue)
            yield square, spent
            for onward in neighbours[square] if spent < most else ():
                # A square costs the same from every side, so the first way found to it is a cheapest.
                if onward not in came_from:
                    came_from[onward] = square
                    if (cost := cost_of(onward)) is not None and spent + cost <= most:
                        heappush(queue, (spent + cost, risks + (onward in avoid), len(came_from), onward))

    def path(self, square: Square) -> Path:
        """The squares to enter, in order, to get to one that has been reached."""
        backwards = []
        while square != self._start:
            backwards.append(square)
            square = self._came_from[square]
        return tuple(reversed(backwards))

    def paths(self, most: int) -> dict[Square, Path]:
        """The path to each square that costs no more than `most` to walk to, nearest first."""
        paths: dict[Square, Path] = {}
        for square, _ in self._within(most):
            paths[square] = (*paths[self._came_from[square]], square) if paths else ()
        return paths

    def route(self, goal: Callable[[Square], bool]) -> Path | None:
        return next((self.path(square) for square, _ in self if goal(square)), None)


class EvenFlood(Flood):
    """A quicker flood, for when each of the `passable` squares costs 1 to enter and no other can be entered."""

    def __init__(self, start: Square, neighbours: Mapping[Square, Iterable[Square]], passable: Set[Square]) -> None:
        super().__init__(start, neighbours, lambda square: 1 if square in passable else None)
        self._passable = passable

    def _within(self, most: int) -> Iterator[tuple[Square, int]]:
        came_from = self._came_from = {self._start: self._start}
        queue, neighbours, unreached = deque([(self._start, 0)]), self._neighbours, set(self._passable)
        unreached.discard(self._start)
        while queue:
            square, spent = queue.popleft()
            yield square, spent
            for onward in neighbours[square] if spent < most else ():
                if onward in unreached:
                    unreached.remove(onward)
                    came_from[onward] = square
                    queue.append((onward, spent + 1))


class Routes:
    """Routes to many goals by one flood, which is taken only as far as they need.

    `stops` yields the squares of the flood at which a route may end, nearest first.
    """

    def __init__(self, flood: Flood, stops: Iterator[Square]) -> None:
        self._flood, self._stops = flood, stops
        self._reached: list[Square] = []

    def to(self, goal: Callable[[Square], bool]) -> Path | None:
        """The path to the nearest stop that meets `goal`."""
        if square := next(filter(goal, self._reached), None):
            return self._flood.path(square)
        for square in self._stops:
            self._reached.append(square)
            if goal(square):
                return self._flood.path(square)
        return None
