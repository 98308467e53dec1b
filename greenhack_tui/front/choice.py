"""A row of a menu."""

from collections.abc import Callable

from greenhack_tui.model.values import frozen


@frozen
class Choice:
    label: str
    run: Callable[[], object]
    cost: str = ""
    chance: float | None = None
    detail: str = ""
    refusal: str | None = None
    key: str = ""
