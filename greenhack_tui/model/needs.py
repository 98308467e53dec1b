"""The conditions that scenes are written with, such as `rope, not flag:alarm, silver >= 20`."""

import operator
import re
from functools import lru_cache

from greenhack_tui.model.values import Value

TAG = ""
"""The sort of a bare word, which is the tag of an item."""
_COMPARISONS = {">=": operator.ge, "<=": operator.le, ">": operator.gt, "<": operator.lt, "=": operator.eq}
_NEED = re.compile(r"(not )?(?:([a-z]+) ?: ?)?([\w-]+)(?: ?([<>]=?|=) ?(-?\d{1,6}))?")
_OF_A_JOURNEY = ("ahead", "due", "hungry", "lost", "fallen", "masters", "hull", "crew", "shelter")
_OF_THE_BOND = ("surplus", "moored")
COUNTS = (
    *_OF_A_JOURNEY,
    *_OF_THE_BOND,
    "silver",
    "debt",
    "day",
    "depth",
    "heroes",
    "calls",
    "shortfall",
    "unfound",
    "alarm",
)
"""The sorts that name nothing, and are only compared."""


class Need(Value):
    sort: str
    name: str = ""
    comparison: str = ">="
    number: int = 1
    negated: bool = False

    def is_met_by(self, amount: int) -> bool:
        return bool(_COMPARISONS[self.comparison](amount, self.number)) != self.negated


def _need(text: str, *, counted: bool = False) -> Need:
    if not (found := _NEED.fullmatch(" ".join(text.lower().split()))):
        raise ValueError(text.strip())
    negated, sort, name, comparison, number = found.groups()
    if not sort and name in COUNTS and (comparison or counted):
        sort, name = name, ""
    return Need(sort or TAG, name, comparison or ">=", int(number or 1), bool(negated))


def count_in(text: str) -> Need:
    """Reads one condition that is counted and not compared, such as `flag:alarm` or `depth`."""
    return _need(text, counted=True)


@lru_cache(maxsize=2048)
def needs_in(text: str) -> tuple[Need, ...]:
    """Reads conditions, with commas between, all of which must hold. A ValueError holds the one that is not one."""
    return tuple(_need(each) for each in text.split(",") if each.strip())
