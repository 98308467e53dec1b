"""Play whole campaigns with `tactician`: `python -m tests.benchmarks.campaignbench [N [FIRST]]`.

It plays the seeds from `bench-FIRST` onward. The share of scenes that two campaigns have in common is of the one that
had fewer.
"""

import sys
from collections import Counter
from itertools import combinations
from statistics import mean, median
from typing import NamedTuple

from greenhack_tui.bots.report import Report
from greenhack_tui.bots.sim import BOTS, on_every_core, play_out
from greenhack_tui.events.plots import ActBegan
from greenhack_tui.events.scenes import SceneBegan
from greenhack_tui.game import Game
from greenhack_tui.model.terms import Mode, Outcome

CAUSES = {Outcome.FALLEN: "death", Outcome.TIME_UP: "the debt", Outcome.FLED: "the debt", Outcome.LOST: "a scene"}


class Played(NamedTuple):
    seed: str
    cause: str
    """Of the loss. Empty for a win."""
    ending: str
    day: int
    act: int
    owed: int
    scenes: frozenset[str]


def play(seed):
    game = Game.open(None, seed, mode=Mode.CAMPAIGN)
    try:
        fault = play_out(game, BOTS["tactician"](seed), Report("tactician", 1, Mode.CAMPAIGN))
    except Exception as error:
        fault = f"crashed with {error!r}"
    view, events = game.view, [record.event for record in game.recent(game.seq)]
    scenes = frozenset(each.scene for each in events if isinstance(each, SceneBegan) and each.scene)
    act = max((each.act for each in events if isinstance(each, ActBegan)), default=0)
    if not view.ending:
        return Played(seed, "a fault", fault, view.day, act, view.debt.owed, scenes)
    cause = "" if view.ending.won else CAUSES[view.ending.outcome]
    return Played(seed, cause, view.ending.name or view.ending.outcome.value, view.day, act, view.debt.owed, scenes)


def in_common(one, other):
    return len(one & other) / max(1, min(len(one), len(other)))


def counted(names):
    return ", ".join(f"{name} {count}" for name, count in Counter(names).most_common()) or "none"


def report(results):
    wins, losses = [each for each in results if not each.cause], [each for each in results if each.cause]
    yield f"Won {len(wins)} of {len(results)}"
    yield f"Lost to: {counted(each.cause for each in losses)}"
    yield f"Endings: {counted(each.ending for each in results)}"
    for title, games in (("won", wins), ("lost", losses)):
        if days := [each.day for each in games]:
            yield f"Days, {title}: {min(days)} to {max(days)}, median {median(days):g}"
    if shares := [in_common(one.scenes, other.scenes) for one, other in combinations(results, 2)]:
        yield f"Scenes in common: at most {max(shares):.0%}, mean {mean(shares):.0%}"


def main(campaigns=100, first=1):
    results = []
    for each in on_every_core(play, [f"bench-{int(first) + number}" for number in range(int(campaigns))]):
        results.append(each)
        where = f"day {each.day}, act {each.act}, {each.owed} s owed, {len(each.scenes)} scenes"
        print(f"{each.seed}: {each.ending}; {where}", flush=True)
    print(*report(results), sep="\n")


if __name__ == "__main__":
    main(*sys.argv[1:])
