"""Lets the monkey loose at the title, and at each kind of moment in seeded delves and campaigns, alone and at a table.

    python -m tests.benchmarks.monkeybench [SECONDS [SEED]]

It stops after so many seconds of CPU. A run is decided by the seed and its own name, which is printed if it fails.
"""

import shutil
import sys
import traceback
from collections import Counter
from itertools import count
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from time import process_time

from greenhack_tui.game import Game
from greenhack_tui.model.setup import Setup
from greenhack_tui.model.terms import Mode
from tests.loops.counters import HOUSE_RULES
from tests.seating.moments import copy_open_save
from tests.tui import monkey, walking

GESTURES, BOTS_ACTIONS = 200, 500
SAMPLES = sorted((Path(__file__).parents[2] / "saves").rglob("*.greenhack"))


def starts(folder, seed):
    """Yields a name and a save: none for the title, each sample, and then new games' moments without end."""
    yield "title", None
    for sample in SAMPLES:
        yield f"{sample.parent.name}-{sample.stem}", sample
    for number in count():
        name, mode = f"{seed}-{number}", list(Mode)[(number + 1) % 2]
        yield f"title-{number}", None
        setup = Setup(rules=tuple(rule for rule in HOUSE_RULES if Random(f"{name}/{rule}").random() < 0.2))
        with Game.open(path := folder / f"{name}.greenhack", name, mode=mode, setup=setup) as game:
            met = set()
            for _ in walking.moments(game, name, "careful", BOTS_ACTIONS):
                if (moment := (game.view.phase, game.view.situation)) not in met:
                    met.add(moment)
                    copy = copy_open_save(path, folder / f"{name}-{game.seq}.greenhack")
                    yield f"{mode}-{name}-{game.view.situation}-{game.seq}", copy
        Game.open(path := folder / f"dice-{name}.greenhack", name, mode=mode, setup=Setup(real_dice=True)).close()
        yield f"dice-{name}", path


def main(seconds="120", seed="monkey"):
    seen, runs, faults = Counter(), Counter(), 0
    with TemporaryDirectory() as scratch:
        for name, save in starts(Path(scratch), seed):
            can_be_shared = save and not name.startswith("dice")
            for run in (monkey.alone, monkey.at_a_table) if can_be_shared else (monkey.alone,):
                runs[run.__name__] += 1
                try:
                    seen += run(Path(scratch, "run"), save, f"{seed}/{name}", GESTURES)
                except Exception:
                    faults += 1
                    print(f"{name}, {run.__name__}:", traceback.format_exc(-4), flush=True)
                shutil.rmtree(Path(scratch, "run"))
            if process_time() > int(seconds):
                break
    print(f"Runs: {dict(runs)}", f"Gestures and screens: {dict(seen.most_common())}", f"{faults} faults", sep="\n")
    return bool(faults)


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
