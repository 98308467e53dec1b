"""Dice expressions and their exact distributions."""

import re
from collections import defaultdict
from collections.abc import Callable, Mapping
from functools import cache, cached_property, lru_cache
from itertools import product
from typing import Final

_NOTATION = re.compile(
    r"([1-9]\d?)? ?d ?([1-9]\d{0,2})(!?)(?:k([1-9]))?(?: ?- ?d([1-9]\d?))?(?: ?([+-]) ?(\d{1,3}))?", re.ASCII
)
_DASHES = dict.fromkeys((0x2013, 0x2212), "-")
# An exploding die has no highest roll. Chains longer than this are left out of distributions.
_LONGEST_CHAIN = 14


class Dice:
    """Dice such as `2d6+1`. `10d6!` explodes on its top face; `3d6k2` keeps the best two; `d4-d4` subtracts a die.

    It is no `Value`, because it is read and written as text.
    """

    def __init__(
        self, count: int, sides: int, bonus: int = 0, exploding: bool = False, keep: int = 0, less: int = 0
    ) -> None:
        self.count: Final = count
        self.sides: Final = sides
        self.bonus: Final = bonus
        self.exploding: Final = exploding
        self.keep: Final = keep
        self.less: Final = less
        self._parts = count, sides, bonus, exploding, keep, less

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Dice) and self._parts == other._parts

    def __hash__(self) -> int:
        return hash(self._parts)

    def __repr__(self) -> str:
        return f"Dice.parse('{self}')"

    @staticmethod
    def parse(text: str) -> "Dice":
        match = _NOTATION.fullmatch(" ".join(text.lower().translate(_DASHES).split()))
        if not match or (match[3] and (match[2] == "1" or match[4])):
            raise ValueError(f"{text[:30]!r} is not dice such as d6 or 2d6+1")
        count, sides, bang, keep, less, sign, bonus = match.groups()
        return Dice(
            int(count or 1), int(sides), int(sign + bonus) if sign else 0, bool(bang), int(keep or 0), int(less or 0)
        )

    def __str__(self) -> str:
        return (
            f"{self.count if self.count != 1 else ''}d{self.sides}"
            + ("!" if self.exploding else "")
            + (f"k{self.keep}" if self.keep else "")
            + (f"-d{self.less}" if self.less else "")
            + (f"{self.bonus:+}" if self.bonus else "")
        )

    def with_sides(self, sides: int) -> "Dice":
        return Dice(self.count, sides, *self._parts[2:])

    def doubled(self) -> "Dice":
        return Dice(self.count * 2, *self._parts[1:])

    def throw(self, die: Callable[[int], int]) -> tuple[tuple[int, ...], int]:
        """Throws the dice, and returns every face and the total."""
        faces: list[int] = []
        for _ in range(self.count):
            faces.append(die(self.sides))
            while self.exploding and faces[-1] == self.sides:
                faces.append(die(self.sides))
        total = sum(sorted(faces)[-self.keep :]) + self.bonus
        if self.less:
            faces.append(die(self.less))
            total -= faces[-1]
        return tuple(faces), total

    @property
    def odds(self) -> Mapping[int, float]:
        """The chance of each total."""
        return _odds(self)

    @cached_property
    def mean(self) -> float:
        return _mean(self)

    def at_least(self, target: int) -> float:
        return _at_least(self, target)


@cache
def _odds(dice: Dice) -> Mapping[int, float]:
    sides = dice.sides
    totals: dict[int, float] = defaultdict(float)
    if dice.keep:
        for faces in product(range(1, sides + 1), repeat=dice.count):
            totals[sum(sorted(faces)[-dice.keep :]) + dice.bonus] += sides**-dice.count
    else:
        die = dict.fromkeys(range(1, sides + 1), 1 / sides)
        if dice.exploding:
            die = {n * sides + face: sides ** -(n + 1.0) for n in range(_LONGEST_CHAIN) for face in range(1, sides)}
        totals[dice.bonus] = 1.0
        for _ in range(dice.count):
            totals = _add(totals, die)
    if dice.less:
        totals = _add(totals, {-face: 1 / dice.less for face in range(1, dice.less + 1)})
    return dict(totals)


@lru_cache(maxsize=512)
def _at_least(dice: Dice, target: int) -> float:
    return min(1.0, sum((chance for total, chance in dice.odds.items() if total >= target), 0.0))


@cache
def _mean(dice: Dice) -> float:
    return sum(total * chance for total, chance in dice.odds.items())


def _add(one: Mapping[int, float], other: Mapping[int, float]) -> dict[int, float]:
    totals: dict[int, float] = defaultdict(float)
    for (a, p), (b, q) in product(one.items(), other.items()):
        totals[a + b] += p * q
    return totals


D2, D3, D4, D6, D20, TWO_D6 = Dice(1, 2), Dice(1, 3), Dice(1, 4), Dice(1, 6), Dice(1, 20), Dice(2, 6)
