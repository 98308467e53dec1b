"""Times a program on a pseudo-terminal. It must show `@` when it is ready."""

import random
import sys
import time
from collections.abc import Sequence
from pathlib import Path
from statistics import median, quantiles

from tests.terminal.terminal import Terminal

BARE = [sys.executable, str(Path(__file__).with_name("bare_app.py"))]
STARTS, KEYS, IDLE_SECONDS = 3, 120, 2


def first_frame_ms(argv: Sequence[str]) -> float:
    with Terminal(argv) as terminal:
        return (terminal.wait_for("@") - terminal.started) * 1000


def step(terminal: Terminal, key: str) -> tuple[float, int] | None:
    """Milliseconds from the key to the last byte, and the bytes; None if nothing changed."""
    before = terminal.text()
    time.sleep(random.uniform(0, 0.017))  # keeps out of step with the frame clock
    sent = terminal.send(key)
    last, size = terminal.drain()
    return ((last - sent) * 1000, size) if last and terminal.text() != before else None


def summary(terminal: Terminal, starts: list[float], steps: list[tuple[float, int]]) -> dict[str, float]:
    if len(steps) < KEYS * 0.8:
        raise SystemExit(f"only {len(steps)} of {KEYS} keys changed the screen")
    times = [ms for ms, _ in steps]
    busy = terminal.cpu_seconds()
    time.sleep(IDLE_SECONDS)
    return {
        "first_frame_ms": median(starts),
        "key_median_ms": median(times),
        "key_p99_ms": quantiles(times, n=100, method="inclusive")[98],
        "bytes_median": median(size for _, size in steps),
        "memory_mb": terminal.memory_mb(),
        "idle_cpu_percent": (terminal.cpu_seconds() - busy) * 100 / IDLE_SECONDS,
    }
