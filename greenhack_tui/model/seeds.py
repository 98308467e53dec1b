"""The forms of the seeds that the game chooses itself."""

import re

from greenhack_tui.model.setup import Setup
from greenhack_tui.model.values import evolve

_DAILY = re.compile(r"daily-\d{4}-\d\d-\d\d(-[0-9a-f]+)?")
"""On a server, the date is followed by a part made from its secret."""
_RANDOM = re.compile(r"(daily-\d{4}-\d\d-\d\d-)?[0-9a-f]{8,}")


def is_daily(seed: str) -> bool:
    return bool(_DAILY.fullmatch(seed))


def is_secret(seed: str, setup: Setup) -> bool:
    """Whether the game drew it. Whoever knows it can scout the world in another game."""
    return bool(_RANDOM.fullmatch(seed)) and not setup.seed_given


def with_given_seed(setup: Setup, seed: str | None) -> Setup:
    """The setup for a new game on a seed that the player typed, or on none."""
    typed = (seed or "").strip()
    return evolve(setup, practice=is_daily(typed), seed_given=bool(_RANDOM.fullmatch(typed)))
