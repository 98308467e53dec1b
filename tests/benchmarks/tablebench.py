"""Time an action from one player's key to the other screens of their table, beside a lone player's own key.

    python -m tests.benchmarks.tablebench [--tables 12] [--seconds 15] greenhack

Every player is a real `ssh` client on loopback, so the clients share the machine with the server. Each table has four
players, and its leader walks at 3 keys a second. An action's time runs to the last byte of the last of the other three
screens. Exits 1 if the median is over 4 times the lone player's. Needs Linux, pexpect and pyte.
"""

import argparse
import json
import os
import random
import selectors
from contextlib import ExitStack
from dataclasses import dataclass, field
from pathlib import Path
from statistics import median, quantiles
from tempfile import TemporaryDirectory
from time import perf_counter

from greenhack_tui.game import Game
from tests.benchmarks.sshbench import KEYS_A_SECOND, WARM_UP_KEYS, pss_mb, walk
from tests.ssh.host import Host, events
from tests.ssh.tables import LaidTable, friends
from tests.terminal.terminal import LEFT, RIGHT, Terminal

MOST_RATIO, PLAYERS = 4, 4


@dataclass
class Walk:
    leader: int
    """The descriptor that keys are written to."""
    due: float
    keys: int = 0
    sent: float = 0
    painted: dict[int, float] = field(default_factory=dict)
    """When each of the other screens was last written to."""

    @property
    def is_shown(self) -> bool:
        return min(self.painted.values()) >= self.sent


def action_times(tables: list[list[Terminal]], seconds: float) -> list[float]:
    """Milliseconds from each leader's key to the last byte at the other screens."""
    began, times, walks = perf_counter(), [], []
    with selectors.DefaultSelector() as selector:
        for terminals in tables:
            leader, *others = (each.child.child_fd for each in terminals)
            walks.append(Walk(leader, began + random.random() / KEYS_A_SECOND, painted=dict.fromkeys(others, began)))
            for fd in (leader, *others):
                selector.register(fd, selectors.EVENT_READ, walks[-1])
        while perf_counter() < began + seconds:
            # A key waits for the last one's paints, so that a slow paint is not credited to the next.
            table = min((each for each in walks if each.is_shown), key=lambda each: each.due, default=None)
            for key, _ in selector.select(table.due - perf_counter() if table else 0.1):
                os.read(key.fd, 1 << 16)
                if key.fd in key.data.painted:
                    key.data.painted[key.fd] = perf_counter()
            if table and table.due <= perf_counter():
                if table.keys > WARM_UP_KEYS:
                    times.append((max(table.painted.values()) - table.sent) * 1000)
                table.sent = perf_counter()
                os.write(table.leader, (RIGHT, LEFT)[table.keys % 2].encode())
                table.keys += 1
                table.due = table.sent + random.uniform(0.7, 1.3) / KEYS_A_SECOND
    return times


def together(host: Host, tables: list[LaidTable], save: Path, seconds: float) -> dict[str, float]:
    with ExitStack() as stack:
        seated = [stack.enter_context(table.seated()) for table in tables]
        for terminal in (terminal for terminals in seated for terminal in terminals):
            terminal.drain(0.05, 0.05)
        times = action_times(seated, seconds)
        memory = sum(pss_mb(pid) for pids in host.processes() for pid in pids)
    actions = sum(events(table.save)[-1][1] - events(save)[-1][1] for table in tables)
    if actions < len(times):
        raise SystemExit(f"only {actions} of {len(times)} keys were steps")
    return {
        "tables": len(tables),
        "actions_a_second_each": actions / len(tables) / seconds,
        "others_median_ms": median(times),
        "others_p99_ms": quantiles(times, n=100, method="inclusive")[98],
        "whole_server_pss_mb_a_player": memory / len(tables) / PLAYERS,
    }


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--tables", type=int, default=12)
    parser.add_argument("--seconds", type=float, default=15, help="of walking, alone and again at the tables")
    parser.add_argument("command", nargs=argparse.REMAINDER)
    given = parser.parse_args()
    if not given.command or given.tables < 1 or given.seconds < 3:
        parser.error("give a command, at least 1 table and at least 3 seconds")
    with TemporaryDirectory() as name:
        folder = Path(name)
        Game.open(save := folder / "game.greenhack", "1", quick=True).close()
        tables = [LaidTable(friends(folder, PLAYERS, str(number)), save) for number in range(given.tables)]
        with Host(folder, "--connections", "10000", command=given.command) as host:
            for player in (player for table in tables for player in table.players):
                player.host = host
            alone, shared = walk(host, save, 1, given.seconds), together(host, tables, save, given.seconds)
    ratio = shared["others_median_ms"] / alone["key_median_ms"]
    result = {"alone": {"key_median_ms": alone["key_median_ms"]}, "tables": shared, "ratio": {"median": ratio}}
    print(json.dumps({name: {k: round(v, 2) for k, v in each.items()} for name, each in result.items()}, indent=1))
    raise SystemExit(ratio > MOST_RATIO)


if __name__ == "__main__":
    main()
