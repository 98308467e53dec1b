"""The three sizes of terminal that screens are laid out for."""

from enum import IntEnum

from greenhack_tui.tui.canvas import Canvas


class Size(IntEnum):
    SMALL = 0
    MEDIUM = 1
    LARGE = 2


LEAST = {Size.SMALL: (80, 24), Size.MEDIUM: (110, 32), Size.LARGE: (150, 45)}
"""The columns and rows that each layout needs."""


def size_of(canvas: Canvas) -> Size:
    """Returns the largest layout that fits. A screen still uses whatever room it has beyond that layout's least."""
    fitting = [size for size, (width, height) in LEAST.items() if canvas.width >= width and canvas.height >= height]
    return max(fitting, default=Size.SMALL)
