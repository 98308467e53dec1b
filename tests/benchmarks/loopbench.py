"""Searches for free silver, HP and Boasts at counters, on maps, at meetings, in scenes and at sea.

python -m tests.benchmarks.loopbench [SEEDS [STEPS [AREA...]]]
"""

import sys
import traceback
from collections import Counter

from tests.loops.counters import gains
from tests.loops.starts import AREAS, search
from tests.loops.worth import COUNTERS


def at_a_counter(area, where, seed, steps):
    return Counter(actions=5 * steps), list(gains(where, seed, 5 * steps))


def main(seeds="1", steps="20", *areas):
    faults = 0
    for area in areas or ("counters", *AREAS):
        names, run = (COUNTERS, at_a_counter) if area == "counters" else (AREAS[area], search)
        total = Counter()
        for seed in range(int(seeds)):
            for name in names:
                try:
                    counts, reports = run(area, name, seed, int(steps))
                except Exception:
                    counts, reports = Counter(), [f"{area}, {name}, seed {seed}: {traceback.format_exc(-3)}"]
                total += counts + Counter(faults=len(reports))
                for report in reports:
                    print(report, flush=True)
        faults += total["faults"]
        print(
            f"{area}: {len(names)} starts, {total['actions']} actions, {total['gains']} gains followed up, "
            f"{total['faults']} loops or crashes",
            flush=True,
        )
    return bool(faults)


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
