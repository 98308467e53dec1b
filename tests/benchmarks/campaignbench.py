"""Play whole campaigns with `tactician`: `python -m tests.benchmarks.campaignbench [N [FIRST]]`.

It plays the seeds from `bench-FIRST` onward. The share of scenes that two campaigns have in common is of the one that
had fewer.
"""

import sys
import traceback
from collections import Counter
from itertools import combinations
from pathlib import Path
from statistics import mean, median
from typing import NamedTuple

from greenhack_tui.bots.report import Report
from greenhack_tui.bots.sim import BOTS, on_every_core, play_out
from greenhack_tui.content_packs.loading import installed_content
from greenhack_tui.events.plots import ActBegan
from greenhack_tui.events.scenes import SceneBegan
from greenhack_tui.events.towns import JobClosed, JobTaken
from greenhack_tui.game import Game
from greenhack_tui.model.terms import Mode, Outcome

CAUSES = {Outcome.FALLEN: "death", Outcome.TIME_UP: "the debt", Outcome.FLED: "the debt", Outcome.LOST: "a scene"}
FAULT = "a fault"
COMMONEST = 12


class Played(NamedTuple):
    seed: str
    cause: str
    """Of the loss. Empty for a win."""
    ending: str
    """Its id, or else the outcome, or what went wrong."""
    day: int = 0
    act: int = 0
    owed: int = 0
    scenes: frozenset[str] = frozenset()
    jobs_taken: tuple[str, ...] = ()
    jobs_paid: tuple[str, ...] = ()


def crash(error):
    where = traceback.extract_tb(error.__traceback__)[-1]
    return f"crashed in {Path(where.filename).name}:{where.lineno}: {error!r}"


def summed_up(game, seed, fault):
    view, events = game.view, [record.event for record in game.recent(game.seq)]
    if view.ending:
        named = {each.name: key for key, each in game.content.endings.items()}
        cause = "" if view.ending.won else CAUSES[view.ending.outcome]
        ending = named.get(view.ending.name, view.ending.outcome.value)
    else:
        cause, ending = FAULT, fault
    return Played(
        seed,
        cause,
        ending,
        view.day,
        max((each.act for each in events if isinstance(each, ActBegan)), default=0),
        view.debt.owed,
        frozenset(each.scene for each in events if isinstance(each, SceneBegan) and each.scene),
        tuple(each.job.kind for each in events if isinstance(each, JobTaken)),
        tuple(each.job.kind for each in events if isinstance(each, JobClosed) and each.why not in ("failed", "lapsed")),
    )


def play(seed):
    try:
        game = Game.open(None, seed, mode=Mode.CAMPAIGN)
    except Exception as error:
        return Played(seed, FAULT, crash(error))
    try:
        fault = play_out(game, BOTS["tactician"](seed), Report("tactician", 1, Mode.CAMPAIGN))
    except Exception as error:
        fault = crash(error)
    return summed_up(game, seed, fault)


def in_common(one, other):
    return len(one.scenes & other.scenes) / max(1, min(len(one.scenes), len(other.scenes)))


def counted(names, most=None):
    return ", ".join(f"{name} {count}" for name, count in Counter(names).most_common(most)) or "none"


def plot_endings():
    content = installed_content()
    for plot in content.plots.values():
        yield from dict.fromkeys(each.then.end for each in content.scenes[plot.heart].choices if each.then.end)
        yield plot.foreclosure


def on_overlap(title, results):
    shares = {(one, other): in_common(one, other) for one, other in combinations(results, 2)}
    if shares:
        worst = max(shares, key=shares.get)
        over = sum(share > 0.5 for share in shares.values())
        yield f"Scenes in common, {title}: at most {shares[worst]:.0%}, mean {mean(shares.values()):.0%}"
        yield f"  Pairs that share more than half: {over} of {len(shares)}"
        yield f"  Most alike: {' and '.join(f'{each.seed} ({len(each.scenes)} scenes)' for each in worst)}"


def report(results):
    wins, losses = [each for each in results if not each.cause], [each for each in results if each.cause]
    endings = [each.ending for each in results if each.cause != FAULT]
    yield f"Won {len(wins)} of {len(results)}"
    yield f"Lost to: {counted(each.cause for each in losses)}"
    yield f"Endings: {counted(endings)}"
    yield f"Endings that did not come up: {', '.join(key for key in plot_endings() if key not in endings) or 'none'}"
    for title, games in (("won", wins), ("lost", losses)):
        if days := [each.day for each in games]:
            yield f"Days, {title}: {min(days)} to {max(days)}, median {median(days):g}"
    taken, paid = Counter(), Counter()
    for each in results:
        taken.update(each.jobs_taken)
        paid.update(each.jobs_paid)
    yield f"Jobs paid of those taken: {', '.join(f'{key} {paid[key]}/{count}' for key, count in taken.most_common())}"
    yield from on_overlap("all campaigns", results)
    yield from on_overlap("those that reached the second act", [each for each in results if each.act > 1])
    yield f"Commonest scenes: {counted((key for each in results for key in sorted(each.scenes)), COMMONEST)}"
    yield from (f"{each.seed}: {each.ending}" for each in results if each.cause == FAULT)


def main(campaigns=100, first=1):
    results = []
    for each in on_every_core(play, [f"bench-{int(first) + number}" for number in range(int(campaigns))]):
        results.append(each)
        where = f"day {each.day}, act {each.act}, {each.owed} s owed, {len(each.scenes)} scenes"
        print(f"{each.seed}: {each.ending}; {where}", flush=True)
    print(*report(results), sep="\n")


if __name__ == "__main__":
    main(*sys.argv[1:])
