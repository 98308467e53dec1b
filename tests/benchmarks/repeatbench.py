"""Measure how many rooms two delves of a theme share: `python -m tests.benchmarks.repeatbench [DELVES]`.

It generates so many delves of each theme, from the seeds `bench-1` onward, and compares every pair.
"""

import sys
from itertools import count, islice, permutations
from statistics import mean

from greenhack_tui.content_packs.loading import installed_content
from greenhack_tui.referee.generation.fresh_seeds import MOST_REPEATED
from greenhack_tui.referee.generation.level_contents import delve_site, generate_level


def rooms_in(seed):
    content = installed_content()
    levels = (generate_level(content, seed, delve_site(content, seed), depth) for depth in (1, 2, 3))
    return [room.kind for level in levels for room in level.plan.rooms]


def repeated(rooms, earlier):
    return sum(each in earlier for each in rooms) / len(rooms)


def repeats(theme, delves):
    """Returns, for each ordered pair of delves, the share of the one's rooms that were in the other."""
    seeds = (seed for n in count(1) if delve_site(installed_content(), seed := f"bench-{n}").theme == theme)
    return [repeated(*pair) for pair in permutations(map(rooms_in, islice(seeds, delves)), 2)]


def main(delves=40):
    for theme in installed_content().themes:
        shares = repeats(theme, delves)
        within = mean(share <= MOST_REPEATED for share in shares)
        print(f"{theme:8} mean {mean(shares):.0%}  worst {max(shares):.0%}  pairs within the limit {within:.1%}")


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
