"""The random source for generation. What it gives depends on the seed and a place's id alone."""

from collections.abc import Iterable, Sequence
from random import Random
from typing import TypeVar

T = TypeVar("T")


class Chance:
    """A random number generator seeded for one place."""

    def __init__(self, seed: str, place: str) -> None:
        # random() is the one method whose sequence Python keeps the same between versions.
        self.fraction = Random(f"{seed}/place/{place}").random

    def between(self, low: int, high: int) -> int:
        return low + int(self.fraction() * (high - low + 1))

    def die(self, sides: int) -> int:
        return self.between(1, sides)

    def pick(self, options: Sequence[T]) -> T:
        return options[self.die(len(options)) - 1]

    def shuffled(self, options: Iterable[T]) -> list[T]:
        return sorted(options, key=lambda _: self.fraction())
