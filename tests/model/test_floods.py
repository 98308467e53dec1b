"""The quick searches find what the plain ones find."""

from itertools import product
from random import Random

import pytest

from greenhack_tui.model.grid import EvenFlood, Flood, Routes, around
from greenhack_tui.model.hexes import hexes_apart, within

SQUARES = list(product(range(12), range(9)))
NEIGHBOURS = {square: [near for near in around(square) if near in SQUARES] for square in SQUARES}


@pytest.mark.parametrize("seed", range(10))
def test_an_even_flood_takes_the_same_paths_in_the_same_order(seed):
    random = Random(seed)
    start, passable = random.choice(SQUARES), frozenset(random.sample(SQUARES, 65))
    plain = Flood(start, NEIGHBOURS, lambda square: 1 if square in passable else None)
    even = EvenFlood(start, NEIGHBOURS, passable)
    reached = list(plain)
    assert list(even) == reached
    assert [even.path(square) for square, _ in reached] == [plain.path(square) for square, _ in reached]


def test_routes_are_the_same_in_whatever_order_they_are_asked_for():
    random = Random(1)
    passable = frozenset(random.sample(SQUARES, 65))
    shared, fresh = EvenFlood((0, 0), NEIGHBOURS, passable), EvenFlood((0, 0), NEIGHBOURS, passable)
    routes = Routes(shared, (square for square, _ in shared))
    for goal in [(1, 1), *random.sample(SQUARES, 40), (0, 0)]:
        assert routes.to(goal.__eq__) == fresh.route(goal.__eq__)


def test_routes_flood_no_farther_than_the_goal():
    flood = EvenFlood((0, 0), NEIGHBOURS, frozenset(SQUARES))
    stops = (square for square, _ in flood)
    assert Routes(flood, stops).to(lambda square: square == (1, 0)) == ((1, 0),)
    assert len(list(stops)) == len(SQUARES) - 2


@pytest.mark.parametrize("at", [(4, 7), (5, 7), (-3, 0)])
def test_within_lists_the_hexes_in_reach_of_odd_and_even_columns(at):
    assert within(at, 3) == [to for to in product(range(-9, 12), repeat=2) if hexes_apart(at, to) <= 3]
