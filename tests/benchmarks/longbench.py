"""Time a campaign of 100,000 events beside a new one: `python -m tests.benchmarks.longbench greenhack`.

A whole campaign has about 35,000 events, so `tactician` plays this one free of debt, as one may after a win. It is kept
in the folder given as a second argument, if there is one. Each game is timed twice: in a town, where the arrows move a
cursor, and just inside a dungeon, where they walk.
"""

import json
import shutil
import sys
from itertools import groupby
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from greenhack_tui.bots.sim import BOTS
from greenhack_tui.events.camp import DebtPaid
from greenhack_tui.events.towns import PlayedOn
from greenhack_tui.game import SNAPSHOT_EVERY, Game, summary
from greenhack_tui.model.terms import Mode, Situation
from greenhack_tui.store.log import Head, fold
from greenhack_tui.store.save_file import SaveFile
from tests.benchmarks.timing import BARE, KEYS, first_frame_ms, step
from tests.terminal.terminal import LEFT, RIGHT, Terminal

EVENTS, STARTS = 100_000, 9
SHOWN = r"\? help"
"""The end of a frame's last row."""
ARROWS = {"town": ("\x1b[B", "\x1b[A"), "dungeon": (RIGHT, LEFT)}
PLACES = {
    "town": lambda game, last: game.view.situation is Situation.TOWN,
    "dungeon": lambda game, last: (
        last == "visit" and game.view.situation is Situation.EXPLORING and not game.view.ground
    ),
}


def write(game, path):
    """With the snapshots that play would have left."""
    save, head, taken = SaveFile(path), Head(), 0
    save.append(records := list(game._log.records()), summary(game.view))
    for _, action in groupby(records, lambda record: record.action):
        head = fold(action, head)
        if head.seq - taken >= SNAPSHOT_EVERY or head.seq == game.seq:
            save.snapshot(head)
            taken = head.seq
    save.close()


def clear_the_debt(table):
    table.emit(DebtPaid(table.state.debt.owed))
    table.emit(PlayedOn())


def write_saves(folder):
    """Whenever the party is lost, the game is taken up again from an earlier town, with a night at the inn."""
    game, bot, towns = Game.open(None, "long-1", mode=Mode.CAMPAIGN), BOTS["tactician"]("long"), []
    game._play(clear_the_debt)
    wanted = [(age, place, least) for age, least in (("new", 0), ("long", EVENTS)) for place in PLACES]
    while wanted:
        if not (offer := bot.choose(game)):
            del towns[max(1, len(towns) - 3) :]
            del game._log._records[towns[-1].seq :]
            game._arrive(towns.pop() if len(towns) > 1 else towns[0])
            offer = game.legal("camp")[0]
        game.do(offer.id, {name: param.default for name, param in offer.params.items() if param.options})
        if game.view.situation is Situation.TOWN and (not towns or towns[-1].state.day < game.view.day):
            towns.append(game._head)
        age, place, least = wanted[0]
        if game.seq >= least and PLACES[place](game, offer.kind):
            write(game, folder / f"{age}-{place}.greenhack")
            wanted.pop(0)


def compare(command, folder, place, scratch):
    games = {
        age: [*command, "play", "--save", shutil.copy(folder / f"{age}-{place}.greenhack", scratch)]
        for age in ("new", "long")
    }
    starts = [{age: first_frame_ms(argv, shows=SHOWN) for age, argv in games.items()} for _ in range(STARTS)]
    with Terminal(games["new"]) as new, Terminal(games["long"]) as long:
        terminals, keys = {"new": new, "long": long}, {"new": [], "long": []}
        for terminal in terminals.values():
            terminal.wait_for(SHOWN)
            terminal.drain(0.3, 0.3)
        for number in range(KEYS):
            for age, terminal in terminals.items():
                keys[age] += [timed[0]] if (timed := step(terminal, ARROWS[place][number % 2])) else []
        figures = {
            age: {
                "resume_ms": median(each[age] for each in starts),
                "key_median_ms": median(keys[age]),
                "memory_mb": terminal.memory_mb(),
            }
            for age, terminal in terminals.items()
        }
    figures["ratio"] = {name: figures["long"][name] / figure for name, figure in figures["new"].items()}
    return {age: {name: round(figure, 2) for name, figure in each.items()} for age, each in figures.items()}


def new_world(command):
    starts = [
        (
            first_frame_ms([*command, "play", "--quick", "--mode", "campaign", "--seed", str(seed)], shows=SHOWN),
            first_frame_ms(BARE),
        )
        for seed in range(STARTS)
    ]
    world, bare = (median(each) for each in zip(*starts, strict=True))
    return {
        "ms": round(world),
        "slowest_ms": round(max(starts)[0]),
        "bare_ms": round(bare),
        "ratio": round(world / bare, 2),
    }


if __name__ == "__main__":
    if len(sys.argv) < 2:
        raise SystemExit(__doc__)
    with TemporaryDirectory() as made, TemporaryDirectory() as scratch:
        folder = Path(sys.argv[2] if sys.argv[2:] else made)
        if not (folder / "long-dungeon.greenhack").exists():
            write_saves(folder)
        results = {place: compare(sys.argv[1:2], folder, place, scratch) for place in PLACES}
        print(json.dumps({"new_world": new_world(sys.argv[1:2]), **results}, indent=1))
