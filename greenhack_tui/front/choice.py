"""A row of a menu."""

from collections.abc import Callable

from greenhack_tui.model.values import frozen

OF_LITTLE_USE = "Those that are of little use just now."
"""The detail of the row that minor offers are kept behind."""


@frozen
class Choice:
    label: str
    run: Callable[[], object]
    cost: str = ""
    chance: float | None = None
    detail: str = ""
    refusal: str | None = None
    key: str = ""
