"""The random source for generation. What it gives depends on the seed and a place's id alone."""

from collections.abc import Iterable, Sequence
from hashlib import blake2b
from random import Random
from typing import TypeVar

T = TypeVar("T")


def rank(seed: str, key: str) -> float:
    """Returns a fraction by which to shuffle ids. Any two keep their order whichever others are shuffled with them."""
    return int.from_bytes(blake2b(f"{seed}/{key}".encode(), digest_size=4).digest()) / 2**32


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
