"""Time seeks in the replay of a game of 100,000 events: `python -m tests.benchmarks.seekbench greenhack [folder]`.

The game is longbench's, and is kept in the folder if one is given. The worst seek may take a fifth of the time to the
first frame of a new game.
"""

import json
import shutil
import sys
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from tests.benchmarks.longbench import write_saves
from tests.benchmarks.timing import first_frame_ms
from tests.terminal.terminal import LEFT, Terminal

STARTS = 5
KEYS = {
    **{"end": "\x1b[F", "home": "\x1b[H", "tenth on": "\x1b[B", "tenth back": "\x1b[A", "step back": LEFT},
    **{"fight": "f", "Boast": "v", "death": "d", "fight before": "F", "Boast before": "V", "death before": "X"},
}
ROUTE = [
    *["end", "home"] * 2,
    *["tenth on"] * 10,
    *["tenth back", "step back", "step back", "fight before"] * 8,
    # The last Boast may be near the start, so these go from the end.
    *["end", "Boast before"] * 4,
    "home",
    *["death", "death before", "tenth on", "Boast", "fight"] * 5,
]


def seeks(command, save):
    """Milliseconds from each key to the last byte of its paint. One that has nowhere to go is left out."""
    with Terminal([*command, "replay", str(save)]) as terminal:
        terminal.wait_for("Paused")
        terminal.drain(0.3, 0.3)
        for name in ROUTE:
            sent = terminal.send(KEYS[name])
            last, _ = terminal.drain(1)
            if last and "Paused" in terminal.screen.display[-1]:
                yield name, (last - sent) * 1000


def measure(command, save, scratch):
    starts = [
        first_frame_ms([*command, "play", "--quick", "--save", f"{scratch}/{number}.greenhack"])
        for number in range(STARTS)
    ]
    timed = list(seeks(command, shutil.copy(save, scratch)))
    if len(timed) < len(ROUTE) * 0.8:
        raise SystemExit(f"only {len(timed)} of {len(ROUTE)} keys moved the replay")

    def figures(times):
        return {"seeks": len(times), "median_ms": round(median(times), 1), "worst_ms": round(max(times), 1)}

    limit, overall = median(starts) / 5, figures([ms for _, ms in timed])
    return {
        "first_frame_ms": round(median(starts)),
        "limit_ms": round(limit, 1),
        **overall,
        "within_limit": overall["worst_ms"] <= limit,
        "by_key": {name: figures([ms for key, ms in timed if key == name]) for name in dict(timed)},
    }


if __name__ == "__main__":
    if len(sys.argv) < 2:
        raise SystemExit(__doc__)
    with TemporaryDirectory() as made, TemporaryDirectory() as scratch:
        save = Path(sys.argv[2] if sys.argv[2:] else made) / "long-town.greenhack"
        if not save.exists():
            write_saves(save.parent)
        print(json.dumps(measure(sys.argv[1:2], save, scratch), indent=1))
