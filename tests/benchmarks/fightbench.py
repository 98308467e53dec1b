"""Time a fight of 6 against 12 beside the bare app: `python -m tests.benchmarks.fightbench greenhack`.

The key is Space, so it takes each hero's top offer: charges, attacks, and the ends of turns after which the foes move.
"""

import json
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from greenhack_tui.game import Game
from greenhack_tui.model.creatures import Hire, Orders
from greenhack_tui.store.log import Head
from greenhack_tui.store.save_file import SaveFile
from tests.benchmarks.keybench import compare
from tests.scenario import Scene, foe, hero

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


def write_save(path):
    """Everyone is tough enough for it to outlast the keys."""
    kit = {"hp": 18, "armor": "heavy-armor", "stowed": ["mace", "mace", "torch"]}
    names = dict(zip("ABCD", ("Ada", "Bo", "Cy", "Di"), strict=True))
    heroes = {mark: hero(name, hands=["mace", "torch"], orders=Orders(), **kit) for mark, name in names.items()}
    hired = {mark: hero(f"{mark}x", hands=["mace", "shield"], hire=Hire("knight", 1), **kit) for mark in "EF"}
    kinds = ["giant-rat", "rattlebones", "knocker"] * 4
    foes = {
        mark: foe(kind, 40, number=n // 3 + 1) for n, (mark, kind) in enumerate(zip("abcdefghijkl", kinds, strict=True))
    }
    state = Scene(HALL, rooms=[((1, 1), (16, 6))], **heroes, **hired, **foes).fight().state
    Game.open(path, "bench").close()
    save = SaveFile(path)
    save.snapshot(Head(state, save.head().seq))
    save.close()


if __name__ == "__main__":
    if len(sys.argv) < 2:
        raise SystemExit(__doc__)
    with TemporaryDirectory() as folder:
        write_save(path := Path(folder) / "fight.greenhack")
        print(json.dumps(compare([*sys.argv[1:], "play", "--save", str(path)], keys=(" ",)), indent=1))
