"""The fires of a fight."""

from greenhack_tui.model.grid import Square
from greenhack_tui.model.values import Value


class Fire(Value):
    at: Square
    last_round: int
    """It goes out as this Round ends."""
