"""The escape codes that turn one canvas into the next.

Textual would send each changed row from its left edge, with every colour spelled out. This sends only the cells that
differ, and names each colour once.
"""

from collections import defaultdict
from collections.abc import Iterator
from functools import cache
from itertools import compress
from operator import is_not, ne, or_

from rich.style import Style

from greenhack_tui.tui.canvas import Canvas
from greenhack_tui.tui.palette import Palette

_BRIDGED = 4
"""Unchanged cells that are cheaper to send again than to jump."""
Run = tuple[int, int, str]
"""Its row, its column and its text."""


@cache
def _codes(style: Style) -> str:
    marks = {"1": style.bold, "2": style.dim, "4": style.underline, "7": style.reverse}
    pen = style.color.get_ansi_codes() if style.color else ()
    ground = style.bgcolor.get_ansi_codes(foreground=False) if style.bgcolor else ()
    return f"\x1b[{';'.join(['0', *(code for code, on in marks.items() if on), *pen, *ground])}m"


def _stretches(changed: list[int], glyphs: list[str], styles: list[Style]) -> Iterator[tuple[int, int]]:
    """Groups changed columns into stretches, each of one style and holding the whole of any wide character."""
    start = end = -_BRIDGED - 1
    for x in changed:
        style = styles[x]
        joins = x - end <= _BRIDGED and style is styles[start]
        if not joins or (x > end and any(each is not style for each in styles[end:x])):
            if end > 0:
                yield start, end
            start = x - (not glyphs[x])
        end = x + 1
    yield start, end


def _runs(before: Canvas, after: Canvas) -> dict[int, tuple[Style, list[Run]]]:
    by_style: dict[int, tuple[Style, list[Run]]] = {}
    columns = range(after.width)
    for y, (glyphs, styles) in enumerate(zip(after.glyphs, after.styles, strict=True)):
        old_glyphs, old_styles = before.glyphs[y], before.styles[y]
        if glyphs != old_glyphs or styles != old_styles:
            changed = list(compress(columns, map(or_, map(ne, glyphs, old_glyphs), map(is_not, styles, old_styles))))
            for start, end in _stretches(changed, glyphs, styles):
                runs = by_style.setdefault(id(styles[start]), (styles[start], []))[1]
                runs.append((y, start, "".join(glyphs[start:end])))
    return by_style


def repaint(before: Canvas, after: Canvas, palette: Palette) -> str:
    """The escape codes that turn `before` into `after`, which is the same size. Empty if nothing differs."""
    by_codes: dict[str, list[Run]] = defaultdict(list)
    for style, runs in _runs(before, after).values():
        by_codes[_codes(palette.style(style))] += runs
    sent = "".join(
        codes + "".join(f"\x1b[{y + 1};{x + 1}H{text}" for y, x, text in runs) for codes, runs in by_codes.items()
    )
    return sent and palette.drawn(sent) + "\x1b[0m\x1b[H"
