"""The dice that a Dungeon Turn brings, as they are kept for the clocks."""

from greenhack_tui.model.values import Value

TURNS_KEPT = 12


class Die(Value):
    face: int
    bit: bool
    """It cost a light or a stock, or brought company."""


class TurnDice(Value):
    why: str
    lights: tuple[Die, ...]
    """The deciding die of each light in hand that rolled one."""
    company: Die | None
    """None if nothing could come."""
