"""Has a bot play many games, on every core."""

import gc
import os
import traceback
from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from pathlib import Path
from time import perf_counter
from typing import Protocol, TypeVar

from greenhack_tui.actions.offer import Offer
from greenhack_tui.bots import stalling
from greenhack_tui.bots.careful import CarefulBot
from greenhack_tui.bots.curious import CuriousBot
from greenhack_tui.bots.habits import TACTICIANS_OWN, Habit
from greenhack_tui.bots.obedient import ObedientBot
from greenhack_tui.bots.random_bot import RandomBot
from greenhack_tui.bots.reckless import RecklessBot
from greenhack_tui.bots.report import Report, count
from greenhack_tui.bots.tactician.bot import TacticianBot
from greenhack_tui.bots.talker import TalkerBot
from greenhack_tui.game import Game, check_start
from greenhack_tui.model.errors import GreenhackError, SaveError
from greenhack_tui.model.setup import Setup
from greenhack_tui.model.terms import Mode, Situation
from greenhack_tui.store.library import new_save_path

_T = TypeVar("_T")


class Bot(Protocol):
    def choose(self, game: Game) -> Offer | None: ...


BOTS: Mapping[str, Callable[..., Bot]] = {
    "careful": CarefulBot,
    "tactician": TacticianBot,
    "obedient": ObedientBot,
    "reckless": RecklessBot,
    "talker": TalkerBot,
    "curious": CuriousBot,
    "random": RandomBot,
}


def play_out(game: Game, bot: Bot, report: Report) -> str | None:
    """Plays to the end. Returns how the game is stuck, if it is."""
    progress, doing = stalling.Progress(game.view), "the first choice"
    try:
        with stalling.Watchdog() as watchdog:
            while not (before := game.view).ending:
                if not (offer := bot.choose(game)):
                    return "nothing is on offer"
                doing = repr(offer.id)
                report.situations.add(before.situation)
                records = game.do(offer.id, {name: each.default for name, each in offer.params.items()})
                game.idle()
                watchdog.feed()
                report.actions += 1
                if before.situation is Situation.FIGHT:
                    report.fight_actions[offer.kind] += 1
                report.came_up.add(("actions", offer.kind))
                if stuck := progress.stalled(before, offer, records, game.view):
                    return stuck
    except stalling.ActionHung:
        return f"{doing}, or the choice after it, did not return in {stalling.LONGEST_ACTION:g} seconds"
    return None


def _play_one(bot: str, mode: Mode, setup: Setup, without: Collection[Habit], seed: str, save: Path | None) -> Report:
    report = Report(bot, 1, mode)
    try:
        with Game.open(save, seed, mode=mode, setup=setup) as game:
            stuck = play_out(game, BOTS[bot](seed, without) if without else BOTS[bot](seed), report)
            # A game that cannot be told would have crashed a screen.
            game.tell(game.recent(game.seq))
            count(report, game, seed, stuck)
    except SaveError:
        raise
    except Exception as error:
        where = traceback.extract_tb(error.__traceback__)[-1]
        report.crashed += 1
        report.faults.append(f"{seed} crashed in {Path(where.filename).name}:{where.lineno}: {error!r}")
    return report


def _collect_garbage_seldom() -> None:
    """Makes garbage collection rare, since play makes a great many small objects and hardly any cycles."""
    gc.set_threshold(100_000)


def on_every_core(play: Callable[..., _T], *columns: Sequence[object]) -> Iterator[_T]:
    """Maps `play` over the columns in a pool of processes, and yields the results in order."""
    workers = min(len(columns[0]), os.cpu_count() or 1)
    if workers < 2:
        yield from map(play, *columns)
        return
    pool = ProcessPoolExecutor(workers, initializer=_collect_garbage_seldom)
    try:
        yield from pool.map(play, *columns)
    finally:
        pool.shutdown(cancel_futures=True)


def simulate(
    bot: str,
    games: int,
    seed: str,
    saves: Path | None = None,
    mode: Mode = Mode.DELVE,
    setup: Setup | None = None,
    without: Collection[Habit] = (),
    on_game: Callable[[], object] = lambda: None,
) -> Report:
    """Plays the seeds `seed-1` onward. The report is the same on any number of cores."""
    if bot not in BOTS:
        raise GreenhackError(f"There is no bot called {bot!r}. Choose from {', '.join(BOTS)}.")
    if without and (bot not in ("careful", "tactician") or mode is not Mode.DELVE):
        raise GreenhackError("Habits can be left out only by the careful bot or the tactician, in a delve.")
    if bot != "tactician" and (own := TACTICIANS_OWN.intersection(without)):
        raise GreenhackError(f"Only the tactician has the habit {min(own)}.")
    check_start(seed, mode, setup := setup or Setup())
    report, started = Report(bot, 0, mode, brought=setup.brought), perf_counter()
    seeds = [f"{seed}-{number}" for number in range(1, games + 1)]
    paths = [new_save_path(saves, mode) if saves else None for _ in seeds]
    for played in on_every_core(partial(_play_one, bot, mode, setup, without), seeds, paths):
        report.add(played)
        on_game()
    report.seconds = round(perf_counter() - started, 2)
    return report
