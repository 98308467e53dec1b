"""The settings by which one bot differs from another on the coast."""

from greenhack_tui.model.values import Value


class Temper(Value):
    hires: tuple[str, ...] = ("laborer", "man-at-arms", "man-at-arms", "man-at-arms")
    daring: int = 0
    """Grades of danger above what it thinks it is fit for."""
    piratical: bool = False
    gallops: bool = False
    pleads: bool = False
    """It asks for time as soon as it is behind, and not only at the last."""
    drives: bool = False
    drinks: bool = False
    lives: str = "meager"
    retains: str = "guards"
