"""Times a program on a pseudo-terminal. It must show `@` when it is ready."""

import os
import random
import shutil
import sys
import time
from collections.abc import Sequence
from pathlib import Path

from tests.terminal.terminal import Terminal

BARE = [sys.executable, str(Path(__file__).with_name("bare_app.py"))]
CRAWL = shutil.which("crawl", path=f"{os.defpath}:/usr/games")
KEYS = 120


def crawl(folder: Path) -> list[str]:
    """The command that starts Crawl in its dungeon. Its first run in a folder builds a cache, and is slow."""
    options = ("weapon=flail", "show_more=false", f"morgue_dir={folder}")
    character = ("-name", "bench", "-species", "Human", "-background", "Fighter", "-seed", "1")
    extra = (part for each in options for part in ("-extra-opt-first", each))
    return [CRAWL, "-dir", str(folder), *character, *extra]


def first_frame_ms(argv: Sequence[str], size: tuple[int, int] = (80, 24), shows: str = "@") -> float:
    with Terminal(argv, *size) as terminal:
        return (terminal.wait_for(shows) - terminal.started) * 1000


def step(terminal: Terminal, key: str) -> tuple[float, int] | None:
    """Milliseconds from the key to the last byte, and the bytes; None if nothing changed."""
    before = terminal.text()
    time.sleep(random.uniform(0, 0.017))  # keeps out of step with the frame clock
    sent = terminal.send(key)
    last, size = terminal.drain()
    return ((last - sent) * 1000, size) if last and terminal.text() != before else None
