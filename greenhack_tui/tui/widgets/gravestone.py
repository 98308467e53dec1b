"""A dead hero's stone."""

from collections.abc import Sequence

from greenhack_tui.tui.canvas import Canvas, width_of
from greenhack_tui.tui.theme import BRIGHT, TEXT, ink

WIDTH, HEIGHT = 22, 7
_STONE, _TURF = "color(237)", "color(64)"


def paint_gravestone(canvas: Canvas, x: int, y: int, name: str, epitaph: Sequence[str]) -> None:
    canvas.put(x + 2, y, f"▄▄{'█' * (WIDTH - 8)}▄▄", ink(_STONE))
    lines = [f"† {name}", "", *epitaph] if len(epitaph) < 4 else [f"† {name}", *epitaph]
    for row in range(HEIGHT - 2):
        line, style = lines[row] if row < len(lines) else "", ink(TEXT if row else BRIGHT, _STONE, bold=not row)
        canvas.put(x + 1, y + 1 + row, " " * (WIDTH - 2), style)
        canvas.put(x + max(1, (WIDTH - width_of(line)) // 2), y + 1 + row, line, style, WIDTH - 2)
    canvas.put(x, y + HEIGHT - 1, ('"\',".' * WIDTH)[:WIDTH], ink(_TURF))
