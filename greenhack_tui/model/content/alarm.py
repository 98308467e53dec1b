"""The numbers and words of a dungeon's alarm."""

from collections.abc import Mapping

from greenhack_tui.model.alarm import Response
from greenhack_tui.model.values import Value


class AlarmStep(Value):
    at: int
    brings: Response
    brief: str
    """A word or two, for the clocks."""
    text: str
    """What it does to play."""
    omen: str
    """What is told on reaching it, in a theme that has no words of its own."""


class AlarmTerms(Value):
    most: int
    rest: int
    search: int
    noise: int
    fight: int
    prize: int
    peace: int
    """These six are what each adds to the count."""
    long_way: int
    """The Turns that it takes to go round what waits on the way home."""
    steps: tuple[AlarmStep, ...]
    omens: Mapping[str, Mapping[str, str]]
    """For each theme, what is told on reaching each step."""
