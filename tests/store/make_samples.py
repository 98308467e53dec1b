"""Write the latest save format's sample games and its record, in saves/format-N."""

import argparse
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from greenhack_tui.bots.sim import BOTS
from greenhack_tui.content_packs.checking import check_and_load
from greenhack_tui.content_packs.loading import installed_content, shipped_adventures
from greenhack_tui.game import Game
from greenhack_tui.model.setup import Setup
from greenhack_tui.model.terms import Mode, Situation
from greenhack_tui.store.migrations import MIGRATIONS, latest_format
from tests.playing import moves
from tests.store import record
from tests.store.compatibility import what_breaks

SEEDS, AT_LEAST, MOST_EVENTS = 100, 8, 2500
"""Seeds are tried until a game gets there, and a few in any case. The shortest game is kept."""
REACHED = {
    "mid-creation": lambda view: view.situation is Situation.CREATION and view.party,
    "open-question": lambda view: view.question and view.round,
    "at-sea": lambda view: view.coast.at_sea and not view.ending,
    "finished": lambda view: view.ending and view.graves,
    "house-rules-and-adventure": lambda view: view.round and view.round.number > 1,
}


class Sailor:
    """Sells its gear for the first thing that floats, which `careful` is too wise to do."""

    def __init__(self, seed):
        self.careful, self.random = BOTS["careful"](seed), Random(seed)

    def choose(self, game):
        if game.view.coast.ship:
            wanted = [offer for offer in game.legal("march") if offer.label.startswith("Sail")]
        else:
            wanted = game.legal("ship", "sell")
        return self.random.choice(wanted) if wanted else self.careful.choose(game)


class Roller:
    """Takes creation a step at a time."""

    def __init__(self, seed):
        pass

    def choose(self, game):
        return (game.legal("roll") or game.legal())[0]


def _play(name, seed, path=None, most_events=MOST_EVENTS):
    """Returns how many events it took, if it got there."""
    options = {"quick": name != "mid-creation", "mode": Mode.CAMPAIGN if name == "at-sea" else Mode.DELVE}
    if name == "house-rules-and-adventure":
        options["setup"] = Setup(
            check_and_load((), shipped_adventures()[-1][0]), rules=tuple(installed_content().house_rules)
        )
    bot = {"at-sea": Sailor, "mid-creation": Roller, "finished": BOTS["reckless"]}.get(name, BOTS["careful"])
    with Game.open(path, seed, **options) as game:
        for _ in moves(game, seed, bot):
            if game.seq >= most_events:
                break
            if REACHED[name](game.view):
                return game.seq
    return None


def write_sample(name, path):
    found = {}
    for number in range(SEEDS):
        if events := _play(name, seed := f"sample-{number}", most_events=min(found, default=MOST_EVENTS)):
            found[events] = seed
        if found and number + 1 >= AT_LEAST:
            break
    if not found:
        raise SystemExit(f"None of {SEEDS} games got as far as {name}. Nothing was written.")
    _play(name, found[min(found)], path)
    with closing(sqlite3.connect(path)) as db:
        db.execute("VACUUM")


def main(arguments=None, saves=record.SAVES):
    parser = argparse.ArgumentParser(description=__doc__)
    flags = parser.add_mutually_exclusive_group()
    flags.add_argument("--add", action="store_true", help="record compatible changes, and leave the samples alone")
    flags.add_argument("--overwrite", action="store_true", help="write it all again: only for an unreleased format")
    given, folder = parser.parse_args(arguments), saves / f"format-{latest_format()}"
    present = record.describe(installed_content())
    if folder.exists() and not (given.add or given.overwrite):
        raise SystemExit(f"{folder} exists. Give --add to record what is new, or --overwrite if it was never released.")
    if not given.overwrite and (broken := what_breaks(saves, present, MIGRATIONS)):
        raise SystemExit(broken)
    if given.overwrite or not folder.exists():
        with TemporaryDirectory() as scratch:
            for name in REACHED:
                write_sample(name, Path(scratch, f"{name}.greenhack"))
            shutil.rmtree(folder, ignore_errors=True)
            shutil.copytree(scratch, folder, ignore=shutil.ignore_patterns("*.lock"))
        folder.chmod(0o755)
    record.write(folder, present)


if __name__ == "__main__":
    main()
