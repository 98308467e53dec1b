"""Play the bots on shared seeds, on every core: `python -m tests.benchmarks.balancebench [RUN...]`.

With no RUN named, all are played, which takes about an hour on two cores.
"""

import sys

from greenhack_tui.bots.habits import Habit
from greenhack_tui.bots.report import Report
from greenhack_tui.bots.sim import simulate
from greenhack_tui.content_packs.loading import installed_content
from greenhack_tui.model.setup import Setup
from greenhack_tui.model.terms import Difficulty, Mode

RULES = tuple(sorted(installed_content().house_rules))
CAMPAIGNS = {"careful": 20, "obedient": 14, "talker": 10, "reckless": 14, "curious": 10, "random": 14}
"""`campaignbench` plays the tactician's."""
CAMPAIGN = {"mode": Mode.CAMPAIGN}
RUNS = {
    **{bot: (bot, 1000, {}) for bot in ("tactician", "careful", "talker", "obedient", "random")},
    "no-tactics": ("tactician", 150, {"without": [Habit.TACTICS]}),
    "easy": ("obedient", 100, {"setup": Setup(difficulty=Difficulty.EASY)}),
    "hard": ("tactician", 100, {"setup": Setup(difficulty=Difficulty.HARD)}),
    **{bot: (bot, 50, {}) for bot in ("reckless", "curious")},
    **{rule: ("careful", 15, {"setup": Setup(rules=(rule,))}) for rule in RULES},
    "all-rules": ("careful", 30, {"setup": Setup(rules=RULES)}),
    "curious-all-rules": ("curious", 20, {"setup": Setup(rules=RULES)}),
    **{f"{bot}-campaign": (bot, games, CAMPAIGN) for bot, games in CAMPAIGNS.items()},
    **{f"{rule}-campaign": ("careful", 2, {**CAMPAIGN, "setup": Setup(rules=(rule,))}) for rule in RULES},
    "all-rules-campaign": ("careful", 4, {**CAMPAIGN, "setup": Setup(rules=RULES)}),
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
