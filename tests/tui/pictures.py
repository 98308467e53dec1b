"""Draws screens as PNGs: `python -m tests.tui.pictures FOLDER [SCREEN...]`. Needs Pillow and DejaVu Sans Mono."""

import argparse
from pathlib import Path
from tempfile import TemporaryDirectory

import pyte

from greenhack_tui.store.settings import Colours, Theme
from greenhack_tui.tui.canvas import Canvas
from greenhack_tui.tui.palette import Palette
from greenhack_tui.tui.repaint import repaint
from tests.terminal.picture import DimmingScreen, picture_of
from tests.tui.gallery import SCREENS, SIZES, shown

FULL_COLOUR = Palette(Theme.DARK, Colours.TRUE, False)


def picture(canvas, palette=FULL_COLOUR):
    """Returns the canvas as a terminal would show it."""
    screen, unlike = DimmingScreen(canvas.width, canvas.height), Canvas(canvas.width, canvas.height)
    unlike.glyphs = [["\0"] * canvas.width for _ in unlike.glyphs]
    pyte.Stream(screen).feed(repaint(unlike, canvas, palette))
    return picture_of(screen)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("screens", nargs="*", default=SCREENS)
    parser.add_argument("--theme", type=Theme, default=Theme.DARK)
    parser.add_argument("--colours", type=Colours, default=Colours.TRUE)
    parser.add_argument("--ascii", action="store_true")
    options = parser.parse_args()
    options.folder.mkdir(parents=True, exist_ok=True)
    for name in options.screens:
        for width, height in SIZES:
            with TemporaryDirectory() as home:
                Path(home, "settings.toml").write_text(f'hints = false\ncolours = "{options.colours}"')
                canvas = shown(Path(home), name, size=(width, height)).canvas
            drawn = picture(canvas, Palette(options.theme, options.colours, options.ascii))
            drawn.save(options.folder / f"{name}-{width}x{height}.png")
