"""Play the bots on shared seeds, on every core: `python -m tests.benchmarks.balancebench [RUN...]`.

With no RUN named, all are played, which takes an hour or two on two cores.
"""

import gc
import sys
from collections import Counter
from multiprocessing import Pool

from greenhack_tui.bots.habits import Habit
from greenhack_tui.bots.sim import simulate
from greenhack_tui.model.setup import Setup
from greenhack_tui.model.terms import Difficulty, Mode
from greenhack_tui.packs.loading import installed_content

RULES = tuple(sorted(installed_content().house_rules))
HOUSES = {**{rule: (rule,) for rule in RULES}, "all-rules": RULES}
CAMPAIGN = {"mode": Mode.CAMPAIGN}
RUNS = {
    "careful": ("careful", 2000, {}),
    **{f"no-{habit}": ("careful", 2000, {"without": [habit]}) for habit in Habit},
    **{bot: (bot, 500, {}) for bot in ("talker", "reckless", "curious", "random")},
    **{each: ("careful", 300, {"setup": Setup(difficulty=Difficulty(each))}) for each in ("easy", "hard")},
    "careful-campaign": ("careful", 100, CAMPAIGN),
    **{f"{bot}-campaign": (bot, 50, CAMPAIGN) for bot in ("talker", "reckless", "curious", "random")},
    **{name: ("careful", 50, {"setup": Setup(rules=rules)}) for name, rules in HOUSES.items()},
    "curious-all-rules": ("curious", 200, {"setup": Setup(rules=RULES)}),
    **{
        f"{name}-campaign": ("careful", 10, {**CAMPAIGN, "setup": Setup(rules=rules)}) for name, rules in HOUSES.items()
    },
}
COUNTS = ("games", "won", "stuck", "crashed", "games_with_a_death", "games_that_sailed", "actions", "fights")


def play(job):
    name, batch, size = job
    bot, _, options = RUNS[name]
    gc.set_threshold(100_000)
    return name, simulate(bot, size, f"bench-{batch}", **options)


def jobs(names):
    for name in names:
        _, games, options = RUNS[name]
        size = 2 if "mode" in options else 50
        yield from ((name, batch, size) for batch in range(games // size))


if __name__ == "__main__":
    if unknown := set(sys.argv[1:]) - RUNS.keys():
        raise SystemExit(f"There is no run {unknown.pop()!r}. Choose from {', '.join(RUNS)}.")
    totals, came_up, situations = {name: Counter() for name in RUNS}, set(), set()
    with Pool() as pool:
        for name, report in pool.imap(play, jobs(sys.argv[1:] or RUNS)):
            total = totals[name]
            total.update({count: getattr(report, count) for count in COUNTS} | report.endings | report.tally)
            came_up |= report.came_up
            situations |= report.situations
            print(*report.faults, f"{name}: {total['won']} of {total['games']}", sep="\n", file=sys.stderr, flush=True)
            if total["games"] == RUNS[name][1]:
                print(name, {str(count): figure for count, figure in total.items()}, flush=True)
    report.came_up, report.situations, report.mode = came_up, situations, Mode.CAMPAIGN
    print("Never came up:", report.never_came_up)
