"""Time walking, two fights and a whole delve, beside the bare app and Debian's Crawl, key for key in one run.

    python -m tests.benchmarks.speedbench [--sittings 4] .venv/bin/greenhack

In a fight the key is Space, so it takes each hero's top offer: charges, attacks, and the ends of turns after which the
foes move. The game is timed at two sizes. Every ratio is to the bare app at 80x24, and a figure over its limit is
marked, which makes the exit status 1. Crawl is left out if it is not installed.
"""

import argparse
import json
import os
import subprocess
from collections import defaultdict
from contextlib import ExitStack
from pathlib import Path
from statistics import median, quantiles
from tempfile import TemporaryDirectory
from time import sleep
from typing import NamedTuple

from greenhack_tui.game import Game
from greenhack_tui.model.creatures import Hire, Orders
from greenhack_tui.store.log import Head
from greenhack_tui.store.save_file import SaveFile
from tests.benchmarks.timing import BARE, CRAWL, crawl, first_frame_ms, step
from tests.scenario import Scene, foe, hero
from tests.terminal.terminal import LEFT, RIGHT, Terminal

KEYS, STARTS = 45, 2
"""In each sitting. The smaller fight is over after about fifty keys."""
DELVES, IDLE_SECONDS = 10, 2
SMALL, LARGE = (80, 24), (200, 60)
WALKING, FIGHTING, SLOWEST, FIRST_FRAME = 1.5, 2, 7, 2
"""The limits at 80x24, as ratios. Those for keys are doubled at 200x60."""
FIGHTS = {"4 against 5": ("ABC", "E", "abcde"), "6 against 12": ("ABCD", "EF", "abcdefghijkl")}
HALL = """
    ##################
    #..........a.b.c.#
    #.EA...I.........#
    #..B.......d.e.f.#
    #..C...~~..g.h.i.#
    #.FD...I.........#
    #..........j.k.l.#
    ##################
"""


def write_save(path, heroes, hired, foes):
    """Saves a fight between those marks of the hall. Everyone is tough enough for the fight to outlast a sitting."""
    kit = {"hp": 18, "armor": "heavy-armor", "stowed": ["mace", "mace", "torch"]}
    names, kinds = dict(zip("ABCD", ("Ada", "Bo", "Cy", "Di"), strict=True)), ["giant-rat", "rattlebones", "knocker"]
    cast = {
        **{mark: hero(names[mark], hands=["mace", "torch"], orders=Orders(), **kit) for mark in heroes},
        **{mark: hero(f"{mark}x", hands=["mace", "shield"], hire=Hire("knight", 1), **kit) for mark in hired},
        **{mark: foe(kinds[n % 3], 60, number=n // 3 + 1) for n, mark in enumerate(foes)},
    }
    hall = "".join("." if mark.isalpha() and mark not in (*cast, "I") else mark for mark in HALL)
    state = Scene(hall, rooms=[((1, 1), (16, 6))], **cast).fight().state
    Game.open(path, "bench").close()
    save = SaveFile(path)
    save.snapshot(Head(state, save.head().seq))
    save.close()


class Contender(NamedTuple):
    command: list[str]
    keys: tuple[str, ...]
    """Typed in turn."""
    size: tuple[int, int] = SMALL
    shows: str = "@"
    """What is on the screen for as long as the keys do what they are meant to."""
    limits: tuple[float | None, ...] = (None, None, None)
    """For the median key, the 99th percentile and the first frame."""


def contenders(greenhack, folder):
    playing = {"bare": Contender(BARE, (RIGHT, LEFT))}
    if CRAWL:
        playing["crawl"] = Contender(crawl(folder.parent / "crawl"), (RIGHT, LEFT))
    for size, scale in ((SMALL, 1), (LARGE, 2)):
        at, limits = "{}x{}".format(*size), (SLOWEST * scale, FIRST_FRAME)
        walk = [*greenhack, "play", "--quick", "--seed", "1"]
        playing[f"walking, {at}"] = Contender(walk, (RIGHT, LEFT), size, "Arrows walk", (WALKING * scale, *limits))
        for name, marks in FIGHTS.items():
            write_save(save := folder / f"{name} {at}.greenhack", *marks)
            fight = [*greenhack, "play", "--save", str(save)]
            playing[f"{name}, {at}"] = Contender(fight, (" ",), size, "Arrows move", (FIGHTING * scale, *limits))
    return playing


def sit(playing, steps):
    """Gives each contender its keys, and adds to its steps. Returns each one's memory and idle CPU afterwards."""
    with ExitStack() as stack:
        terminals = {}
        for name, each in playing.items():
            terminals[name] = stack.enter_context(Terminal(each.command, *each.size))
            terminals[name].wait_for(each.shows)
        # For the last to finish what it does after its first frame.
        sleep(1)
        for number in range(KEYS):
            for name, each in playing.items():
                # The flash of its last key has faded while the others had theirs.
                terminals[name].drain(0, 0)
                if timed := step(terminals[name], each.keys[number % len(each.keys)]):
                    steps[name].append(timed)
        for name, each in playing.items():
            if each.shows not in terminals[name].text():
                raise SystemExit(f"{name} did not last for {KEYS} keys:\n{terminals[name].text()}")
        sleep(0.3)
        busy = {name: terminal.cpu_seconds() for name, terminal in terminals.items()}
        sleep(IDLE_SECONDS)
        return {
            name: (terminal.memory_mb(), (terminal.cpu_seconds() - busy[name]) * 100 / IDLE_SECONDS)
            for name, terminal in terminals.items()
        }


def measure(greenhack, scratch, sittings):
    """Returns the last sitting's contenders, and the figures of each."""
    starts, steps, figures = defaultdict(list), defaultdict(list), {}
    if CRAWL:
        first_frame_ms(crawl(scratch / "crawl"))
    for sitting in range(sittings):
        (folder := scratch / str(sitting)).mkdir()
        playing = contenders(greenhack, folder)
        for name, each in playing.items():
            starts[name] += [first_frame_ms(each.command, each.size) for _ in range(STARTS)]
        at_rest = sit(playing, steps)
    for name in playing:
        if len(steps[name]) < 0.8 * sittings * KEYS:
            raise SystemExit(f"{name}: only {len(steps[name])} of {sittings * KEYS} keys changed the screen")
        times, sizes = zip(*steps[name], strict=True)
        slowest = quantiles(times, n=100, method="inclusive")[98]
        figures[name] = median(times), slowest, median(starts[name]), median(sizes), *at_rest[name]
    return playing, figures


def report(playing, figures):
    """Prints a table, and returns whether any figure is over its limit."""
    key, _, start, *_ = figures["bare"]
    print(f"{'':22}{'key, median':>20}{'99th percentile':>20}{'first frame':>20}   bytes   MB  idle CPU")
    any_over = False
    for name, (*times, size, memory, idle) in figures.items():
        print(f"{name:22}", end="")
        for ms, base, limit in zip(times, (key, key, start), playing[name].limits, strict=True):
            over = limit is not None and ms / base > limit
            any_over |= over
            print(f"{ms:9.1f} ms {ms / base:5.2f}x{'!' if over else ' '}", end="")
        print(f"{size:8.0f}{memory:5.0f}{idle:9.2f}%")
    return any_over


def delve_ms(greenhack):
    played = subprocess.run([*greenhack, "sim", "--games", str(DELVES), "--json"], capture_output=True, check=True)
    return json.loads(played.stdout)["seconds"] * 1000 / DELVES


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--sittings", type=int, default=4, help=f"of {KEYS} keys and {STARTS} starts each")
    parser.add_argument("command", nargs=argparse.REMAINDER)
    given = parser.parse_args()
    if not given.command or given.sittings < 1:
        parser.error("give a command, and at least 1 sitting")
    with TemporaryDirectory() as scratch:
        os.environ["GREENHACK_HOME"] = scratch
        # A frame of one key's Round would be taken for the answer to the next key.
        Path(scratch, "settings.toml").write_text("playback = false")
        playing, figures = measure(given.command, Path(scratch), given.sittings)
    any_over = report(playing, figures)
    cost = delve_ms(given.command)
    print(f"A careful delve: {cost:.0f} ms, {cost / figures['bare'][2]:.1f}x the bare app's start")
    raise SystemExit(any_over)


if __name__ == "__main__":
    main()
