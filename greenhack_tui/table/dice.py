"""The seam between the rules and whatever throws their dice."""

from collections.abc import Callable
from random import Random
from typing import Protocol

Die = Callable[[int], int]
"""Throws one die of so many sides."""


class DiceSource(Protocol):
    def __call__(self, seed: str, number: int, why: str) -> Die:
        """The dice for a game's `number`th roll."""


def seeded_dice(seed: str, number: int, why: str) -> Die:
    """They depend on the seed and the number of rolls so far alone, so quitting rerolls nothing."""
    generator = Random(f"{seed}/roll/{number}")
    # random() is the one method whose sequence Python keeps the same between versions.
    return lambda sides: int(generator.random() * sides) + 1
