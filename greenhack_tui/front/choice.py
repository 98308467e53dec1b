"""A row of a menu."""

from collections.abc import Callable

from greenhack_tui.actions.offer import percent
from greenhack_tui.model.values import Value

OF_LITTLE_USE = "Those that are of little use just now."
"""The detail of the row that minor offers are kept behind."""


class Choice(Value):
    label: str
    run: Callable[[], object]
    cost: str = ""
    chance: float | None = None
    detail: str = ""
    refusal: str | None = None
    key: str = ""


def with_terms(label: str, cost: str, chance: float | None) -> str:
    """Returns a label with its cost and odds in brackets, if it has any."""
    terms = ", ".join(filter(None, [cost, "" if chance is None else percent(chance)]))
    return f"{label} ({terms})" if terms else label
