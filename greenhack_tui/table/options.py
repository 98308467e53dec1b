"""What a question puts to whoever must answer it."""

from collections.abc import Callable

from greenhack_tui.model.terms import CreatureId, Maneuver
from greenhack_tui.model.values import Value


class Option(Value):
    id: str
    label: str
    choose: Callable[[], object]
    chance: float | None = None
    detail: str = ""
    content: str = ""
    """The kind of item that it would use."""
    target: CreatureId | None = None
    maneuver: Maneuver | None = None


class Prompt(Value):
    """A question's text and options. They come best first, as the asked creature's own tactics would rank them."""

    text: str
    options: tuple[Option, ...]
