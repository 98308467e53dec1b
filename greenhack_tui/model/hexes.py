"""Geometry on six-mile hexes. They are flat-topped, and odd columns stand half a hex lower."""

from collections.abc import Callable, Iterable
from functools import cache
from heapq import heappop, heappush
from itertools import count
from typing import Generic, TypeVar

Hex = tuple[int, int]
"""Column and row."""
HEADINGS = ("north", "northeast", "southeast", "south", "southwest", "northwest")
"""Clockwise. A heading is an index into these."""
_Node = TypeVar("_Node")


@cache
def ring(at: Hex) -> tuple[Hex, ...]:
    """Its six neighbours, by heading."""
    x, y = at
    low = y + x % 2
    return (x, y - 1), (x + 1, low - 1), (x + 1, low), (x, y + 1), (x - 1, low), (x - 1, low - 1)


def hexes_apart(a: Hex, b: Hex) -> int:
    across, slant = b[0] - a[0], (b[1] - b[0] // 2) - (a[1] - a[0] // 2)
    return max(abs(across), abs(slant), abs(across + slant))


def within(at: Hex, reach: int) -> list[Hex]:
    column, row = at
    return [(column + x, row + y) for x, y in _offsets_within(column % 2, reach)]


@cache
def _offsets_within(parity: int, reach: int) -> list[Hex]:
    """The offsets of the hexes within reach of one in an even column (0) or an odd one (1)."""
    span = range(-reach, reach + 1)
    return [(x, y) for x in span for y in span if hexes_apart((parity, 0), (parity + x, y)) <= reach]


def turns_between(one: int, other: int) -> int:
    """How many directions distant two headings are."""
    return min((one - other) % 6, (other - one) % 6)


def bearing(origin: Hex, to: Hex) -> str:
    """The direction from `origin` to `to`, as a point of the compass."""
    east, south = (to[0] - origin[0]) * 0.866, to[1] - origin[1] + (to[0] % 2 - origin[0] % 2) / 2
    point = ""
    if abs(south) * 2 > abs(east):
        point += "south" if south > 0 else "north"
    if abs(east) * 2 > abs(south):
        point += "east" if east > 0 else "west"
    return point


class Ways(Generic[_Node]):
    """The cheapest way from `start` to everywhere that `steps` leads."""

    def __init__(self, start: _Node, steps: Callable[[_Node], Iterable[tuple[_Node, float]]]) -> None:
        self.cost: dict[_Node, float] = {start: 0}
        self._came_from: dict[_Node, _Node] = {}
        order = count()
        queue = [(0.0, next(order), start)]
        while queue:
            spent, _, node = heappop(queue)
            if spent != self.cost[node]:
                continue
            for onward, cost in steps(node):
                if onward not in self.cost or spent + cost < self.cost[onward]:
                    self.cost[onward], self._came_from[onward] = spent + cost, node
                    heappush(queue, (spent + cost, next(order), onward))

    def path(self, node: _Node) -> list[_Node]:
        """The nodes from the start to one that has been reached, including both."""
        backwards = [node]
        while backwards[-1] in self._came_from:
            backwards.append(self._came_from[backwards[-1]])
        return backwards[::-1]


def in_hexes(count: int) -> str:
    """Puts a distance in words: `1 hex`, `2 hexes`."""
    return "1 hex" if count == 1 else f"{count} hexes"
