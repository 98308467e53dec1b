"""Write the latest save format's sample games and its record, in saves/format-N."""

import argparse
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from unittest.mock import patch

from greenhack_tui.bots.sim import BOTS
from greenhack_tui.content_packs.checking import check_and_load
from greenhack_tui.content_packs.loading import installed_content, shipped_adventures
from greenhack_tui.front.tables import sitting
from greenhack_tui.game import Game
from greenhack_tui.model.setup import Setup
from greenhack_tui.model.terms import Mode, Situation
from greenhack_tui.seating.messages import Keep, Say
from greenhack_tui.store.migrations import MIGRATIONS, latest_format
from greenhack_tui.store.table_card import SAVE
from tests.playing import moves
from tests.seating.friends import Table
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
    "open-scene": lambda view: view.scene_name and not view.on_map,
}
TABLE, PLAYERS = "table", ("Ann", "Bob", "Cy")
"""The sample that is a shared table's folder, and who sits at it."""
CAMPAIGNS = ("at-sea", "open-scene")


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
    options = {"quick": name != "mid-creation", "mode": Mode.CAMPAIGN if name in CAMPAIGNS else Mode.DELVE}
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
    _shrink(path)


def _shrink(path):
    with closing(sqlite3.connect(path)) as db:
        db.execute("VACUUM")


def _play_at_a_table(table):
    """Three players roll a hero each, chat, and play into a fight. Returns whether they got there."""
    for friend in table.seat(*PLAYERS):
        friend.take("roll")
    ann, bob, _ = table.friends
    ann.request(Say("Mind the step."))
    bob.request(Say("What step?"))
    bob.request(Keep(1))
    bot = BOTS["careful"]("table")
    while not (table.game.view.ending or table.game.seq > MOST_EVENTS // 4):
        if table.game.view.situation is Situation.FIGHT and table.game.view.round.acted:
            return True
        table.act(bot.choose(table.game).id)
    return False


def write_table(folder):
    for number in range(SEEDS):
        with TemporaryDirectory() as scratch:
            table = Table(Path(scratch), f"sample-{number}")
            with table.game, patch.object(sitting, "monotonic", lambda table=table: table.now):
                is_there = _play_at_a_table(table)
            if is_there:
                _shrink(table.folder / SAVE)
                shutil.copytree(table.folder, folder, ignore=shutil.ignore_patterns("*.lock"))
                return
    raise SystemExit(f"None of {SEEDS} tables got as far as a fight. Nothing was written.")


def write_samples(folder, *, overwrite):
    """Writes the samples that the folder lacks, or all of them. If one cannot be made, none is written."""
    with TemporaryDirectory() as scratch:
        for name in REACHED:
            if overwrite or not (folder / f"{name}.greenhack").exists():
                write_sample(name, Path(scratch, f"{name}.greenhack"))
        if overwrite or not (folder / TABLE).exists():
            write_table(Path(scratch, TABLE))
        if overwrite:
            shutil.rmtree(folder, ignore_errors=True)
        shutil.copytree(scratch, folder, ignore=shutil.ignore_patterns("*.lock"), dirs_exist_ok=True)
    folder.chmod(0o755)


def main(arguments=None, saves=record.SAVES):
    parser = argparse.ArgumentParser(description=__doc__)
    flags = parser.add_mutually_exclusive_group()
    flags.add_argument("--add", action="store_true", help="record compatible changes, and write only missing samples")
    flags.add_argument("--overwrite", action="store_true", help="write it all again: only for an unreleased format")
    given, folder = parser.parse_args(arguments), saves / f"format-{latest_format()}"
    present = record.describe(installed_content())
    if folder.exists() and not (given.add or given.overwrite):
        raise SystemExit(f"{folder} exists. Give --add to record what is new, or --overwrite if it was never released.")
    if not given.overwrite and (broken := what_breaks(saves, present, MIGRATIONS)):
        raise SystemExit(broken)
    write_samples(folder, overwrite=given.overwrite)
    record.write(folder, present)


if __name__ == "__main__":
    main()
