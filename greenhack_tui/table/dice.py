"""The seam between the rules and whatever throws their dice."""

from collections import deque
from collections.abc import Callable
from random import Random
from typing import Protocol

from greenhack_tui.model.dice import Dice

Die = Callable[[int], int]
"""Throws one die of so many sides."""


class DiceSource(Protocol):
    def __call__(self, seed: str, number: int, why: str) -> Die:
        """The dice for a game's `number`th roll."""


def seeded_dice(seed: str, number: int, why: str) -> Die:
    """Dice that depend only on the seed and the number of rolls so far, so quitting rerolls nothing."""
    generator = Random(f"{seed}/roll/{number}")
    # random() is the one method whose sequence Python keeps the same between versions.
    return lambda sides: int(generator.random() * sides) + 1


class FacesWanted(Exception):
    """Raised when the player must throw real dice. The action is given up, and run again with their faces."""

    def __init__(self, count: int, sides: int, why: str, who: str | None, needs: int | None) -> None:
        self.count, self.sides, self.why, self.who, self.needs = count, sides, why, who, needs


def by_hand(faces: deque[int], dice: Dice, why: str, who: str | None, needs: int | None) -> Die:
    """The dice of one roll, taken from those that the player has thrown."""
    left = dice.count + (dice.less == dice.sides)

    def die(sides: int) -> int:
        nonlocal left
        if not faces:
            raise FacesWanted(max(1, left), sides, why, who, needs)
        if not (dice.exploding and faces[0] == sides):
            left -= 1
        return faces.popleft()

    return die
