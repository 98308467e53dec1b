"""The escape codes that turn one canvas into the next.

Textual would send each changed row from its left edge, with every colour spelled out. This sends only the cells that
differ, and names each colour once.
"""

import re
from collections.abc import Callable, Iterator
from functools import cache
from itertools import chain, groupby
from operator import is_not, ne, or_

from rich.style import Style

from greenhack_tui.tui.canvas import Canvas
from greenhack_tui.tui.palette import Palette

_STRETCH = re.compile(rb"\x01+(?:\x00{1,4}\x01+)*")
"""Changed cells, with any gaps between them that are cheaper to send again than to jump."""


def _codes(style: Style) -> str:
    marks = {"1": style.bold, "2": style.dim, "4": style.underline, "7": style.reverse}
    pen = style.color.get_ansi_codes() if style.color else ()
    ground = style.bgcolor.get_ansi_codes(foreground=False) if style.bgcolor else ()
    return f"\x1b[{';'.join(['0', *(code for code, on in marks.items() if on), *pen, *ground])}m"


@cache
def _codes_under(palette: Palette) -> Callable[[Style], str]:
    return cache(lambda style: _codes(palette.style(style)))


def _runs(changed: bytes, glyphs: list[str], styles: list[Style]) -> Iterator[tuple[int, int]]:
    """Groups a row's changed cells into runs, each of one style and holding the whole of any wide character."""
    for stretch in _STRETCH.finditer(changed):
        start, last = stretch.span()
        start -= not glyphs[start]
        for _, alike in groupby(styles[start:last], id):
            end = start + len(list(alike))
            if changed.find(1, start, end) >= 0:
                yield start, end
            start = end


def repaint(before: Canvas, after: Canvas, palette: Palette) -> str:
    """The escape codes that turn `before` into `after`, which is the same size. Empty if nothing differs."""
    by_style: dict[int, list[str]] = {}
    codes = _codes_under(palette)
    for y, (glyphs, styles) in enumerate(zip(after.glyphs, after.styles, strict=True)):
        old_glyphs, old_styles = before.glyphs[y], before.styles[y]
        if glyphs != old_glyphs or styles != old_styles:
            changed = bytes(map(or_, map(ne, glyphs, old_glyphs), map(is_not, styles, old_styles)))
            for start, end in _runs(changed, glyphs, styles):
                if id(style := styles[start]) not in by_style:
                    by_style[id(style)] = [codes(style)]
                by_style[id(style)].append(f"\x1b[{y + 1};{start + 1}H{''.join(glyphs[start:end])}")
    sent = "".join(chain.from_iterable(by_style.values()))
    return sent and palette.drawn(sent) + "\x1b[0m\x1b[H"
