"""Time walking, two fights and a whole delve, beside the bare app and Debian's Crawl, key for key in one run.

    python -m tests.benchmarks.speedbench .venv/bin/greenhack

In a fight the key is Space, so it takes each hero's top offer: charges, attacks, and the ends of turns after which the
foes move. Crawl is left out if it is not installed.
"""

import json
import os
import shutil
import subprocess
import sys
from collections import defaultdict
from contextlib import ExitStack
from pathlib import Path
from tempfile import TemporaryDirectory

from greenhack_tui.game import Game
from greenhack_tui.model.creatures import Hire, Orders
from greenhack_tui.store.log import Head
from greenhack_tui.store.save_file import SaveFile
from tests.benchmarks.timing import BARE, STARTS, first_frame_ms, step, summary
from tests.scenario import Scene, foe, hero
from tests.terminal.terminal import LEFT, RIGHT, Terminal

CRAWL = shutil.which("crawl", path=f"{os.defpath}:/usr/games")
SITTINGS, KEYS, DELVES = 4, 100, 30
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
    """With those marks of the hall. Everyone is tough enough for it to outlast the keys."""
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


def crawl(folder):
    options = ("weapon=flail", "show_more=false", f"morgue_dir={folder}")
    character = ("-name", "bench", "-species", "Human", "-background", "Fighter", "-seed", "1")
    return [CRAWL, "-dir", folder, *character, *(part for each in options for part in ("-extra-opt-first", each))]


def contenders(greenhack, folder):
    """Each command, with the keys that it is given in turn."""
    write_save(small := folder / "small.greenhack", heroes="ABC", hired="E", foes="abcde")
    write_save(big := folder / "big.greenhack", heroes="ABCD", hired="EF", foes="abcdefghijkl")
    return {
        "bare": (BARE, (RIGHT, LEFT)),
        **({"crawl": (crawl(str(folder.parent / "crawl")), (RIGHT, LEFT))} if CRAWL else {}),
        "walking": ([*greenhack, "play", "--quick", "--seed", "1"], (RIGHT, LEFT)),
        "4 against 5": ([*greenhack, "play", "--save", str(small)], (" ",)),
        "6 against 12": ([*greenhack, "play", "--save", str(big)], (" ",)),
    }


def measure(greenhack, scratch):
    starts, steps, figures = defaultdict(list), defaultdict(list), {}
    for sitting in range(SITTINGS):
        (folder := scratch / str(sitting)).mkdir()
        playing = contenders(greenhack, folder)
        for name, (command, _) in playing.items():
            # Crawl builds a cache on its first run, and is ended between runs without saving.
            starts[name] += [first_frame_ms(command) for _ in range(STARTS)][name == "crawl" :]
        with ExitStack() as stack:
            terminals = {name: stack.enter_context(Terminal(command)) for name, (command, _) in playing.items()}
            for terminal in terminals.values():
                terminal.wait_for("@")
                terminal.drain(0.6, 0.3)
            for number in range(KEYS):
                for name, (_, keys) in playing.items():
                    # The flash of its last key has faded while the others had theirs.
                    terminals[name].drain(0, 0)
                    steps[name] += filter(None, [step(terminals[name], keys[number % len(keys)])])
            if sitting == SITTINGS - 1:
                figures = {name: summary(terminals[name], starts[name], steps[name]) for name in playing}
    return figures


def delve_ms(greenhack):
    played = subprocess.run([*greenhack, "sim", "--games", str(DELVES), "--json"], capture_output=True, check=True)
    return json.loads(played.stdout)["seconds"] * 1000 / DELVES


if __name__ == "__main__":
    if len(sys.argv) < 2:
        raise SystemExit(__doc__)
    with TemporaryDirectory() as scratch:
        os.environ["GREENHACK_HOME"] = scratch
        # A frame of one key's Round would be taken for the answer to the next key.
        Path(scratch, "settings.toml").write_text("playback = false")
        measured = measure(sys.argv[1:], Path(scratch))
    bare = measured["bare"]
    for name, figures in measured.items():
        figures["first_frame_ratio"] = figures["first_frame_ms"] / bare["first_frame_ms"]
        figures |= {
            f"{each}_ratio": figures[f"{each}_ms"] / bare["key_median_ms"] for each in ("key_median", "key_p99")
        }
        print(name, json.dumps({label: round(figure, 2) for label, figure in figures.items()}))
    cost = delve_ms(sys.argv[1:])
    print(f"A careful delve: {cost:.0f} ms, {cost / bare['first_frame_ms']:.1f}x the bare app's start")
