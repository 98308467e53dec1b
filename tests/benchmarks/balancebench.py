"""Play the bots on shared seeds, on every core: `python -m tests.benchmarks.balancebench [RUN...]`.

With no RUN named, all are played, which takes an hour or two on two cores.
"""

import sys

from greenhack_tui.bots.habits import TACTICIANS_OWN, Habit
from greenhack_tui.bots.report import Report
from greenhack_tui.bots.sim import simulate
from greenhack_tui.content_packs.loading import installed_content
from greenhack_tui.model.setup import Setup
from greenhack_tui.model.terms import Difficulty, Mode

RULES = tuple(sorted(installed_content().house_rules))
HOUSES = {**{rule: (rule,) for rule in RULES}, "all-rules": RULES}
CAMPAIGN = {"mode": Mode.CAMPAIGN}
RUNS = {
    "careful": ("careful", 2000, {}),
    **{f"no-{habit}": ("careful", 2000, {"without": [habit]}) for habit in Habit if habit not in TACTICIANS_OWN},
    "tactician": ("tactician", 600, {}),
    "no-tactics": ("tactician", 600, {"without": [Habit.TACTICS]}),
    **{bot: (bot, 500, {}) for bot in ("obedient", "talker", "reckless", "curious", "random")},
    **{each: ("careful", 300, {"setup": Setup(difficulty=Difficulty(each))}) for each in ("easy", "hard")},
    "careful-campaign": ("careful", 100, CAMPAIGN),
    **{f"{bot}-campaign": (bot, 50, CAMPAIGN) for bot in ("obedient", "talker", "reckless", "curious", "random")},
    **{name: ("careful", 50, {"setup": Setup(rules=rules)}) for name, rules in HOUSES.items()},
    "curious-all-rules": ("curious", 200, {"setup": Setup(rules=RULES)}),
    **{
        f"{name}-campaign": ("careful", 10, {**CAMPAIGN, "setup": Setup(rules=rules)}) for name, rules in HOUSES.items()
    },
}
COUNTS = ("games", "won", "stuck", "crashed", "games_with_a_death", "games_that_sailed", "actions", "fights")


if __name__ == "__main__":
    if unknown := set(sys.argv[1:]) - RUNS.keys():
        raise SystemExit(f"There is no run {unknown.pop()!r}. Choose from {', '.join(RUNS)}.")
    everything = Report("all", mode=Mode.CAMPAIGN)
    for name in sys.argv[1:] or RUNS:
        bot, games, options = RUNS[name]
        report = simulate(bot, games, "bench", **options)
        everything.add(report)
        figures = {count: getattr(report, count) for count in COUNTS} | report.endings | report.tally
        print(name, {str(count): figure for count, figure in figures.items()}, *report.faults, flush=True)
    print("Never came up:", everything.never_came_up)
