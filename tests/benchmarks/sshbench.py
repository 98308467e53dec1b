"""Time a server's first frame, and its keys with one player and with many; weigh its processes, and cut its lines.

    python -m tests.benchmarks.sshbench [--players 100] [--seconds 15] [--cuts 100] greenhack

Every player is a real `ssh` client on loopback, so the clients share the machine with the server.
The first frame is timed from the client's word that it has logged in, beside Crawl's start if that is installed.
Exits 1 if a limit is passed. Needs Linux, pexpect and pyte.
"""

import argparse
import json
import os
import random
import selectors
import signal
from contextlib import ExitStack
from dataclasses import dataclass
from math import inf
from pathlib import Path
from statistics import median, quantiles
from tempfile import TemporaryDirectory
from time import perf_counter, sleep

from greenhack_tui.game import Game
from greenhack_tui.model.grid import shifted
from greenhack_tui.model.places import Tile
from greenhack_tui.store.reading import verify
from tests.benchmarks.timing import CRAWL, crawl, first_frame_ms
from tests.ssh.host import DUNGEON, TITLE, Host, Player, events, until
from tests.terminal.terminal import LEFT, RIGHT, Terminal

KEYS_A_SECOND, WARM_UP_KEYS = 3, 2
LOGINS = 9
MOST_RATIO, MOST_MB = 2, 30
ARROWS = {LEFT: (-1, 0), RIGHT: (1, 0), "\x1b[A": (0, -1), "\x1b[B": (0, 1)}
ROUTE_STEPS = 10


@dataclass
class Walker:
    fd: int
    due: float
    keys: int = 0
    sent: float = 0
    painted: float = 0


def key_times(terminals: list[Terminal], seconds: float) -> list[float]:
    """Milliseconds from each key to the last byte before the next. Output is not parsed, which would be slow."""
    began, times = perf_counter(), []
    walkers = [Walker(each.child.child_fd, began + random.random() / KEYS_A_SECOND) for each in terminals]
    with selectors.DefaultSelector() as selector:
        for walker in walkers:
            selector.register(walker.fd, selectors.EVENT_READ, walker)
        while perf_counter() < began + seconds:
            # A key waits for the last one's paint, so that a slow paint is not credited to the next.
            ready = [each for each in walkers if each.painted >= each.sent]
            walker = min(ready, key=lambda each: each.due, default=None)
            for key, _ in selector.select(walker.due - perf_counter() if walker else 0.1):
                os.read(key.fd, 1 << 16)
                key.data.painted = perf_counter()
            if walker and walker.due <= perf_counter():
                if walker.keys > WARM_UP_KEYS:
                    times.append((walker.painted - walker.sent) * 1000)
                walker.sent = perf_counter()
                os.write(walker.fd, (RIGHT, LEFT)[walker.keys % 2].encode())
                walker.keys += 1
                walker.due = walker.sent + random.uniform(0.7, 1.3) / KEYS_A_SECOND
    return times


def after_login_ms(player: Player, shown: str) -> float:
    """Milliseconds from the login to the last byte of the first frame."""
    with player.connect("-oLogLevel=VERBOSE") as terminal:
        said = ""
        while "Authenticated to" not in said:
            if not (more := terminal.read(20)):
                raise SystemExit(f"the client did not log in: {said}")
            said += more
        logged_in = perf_counter()
        return (terminal.wait_for(shown) - logged_in) * 1000


def first_frames(host: Host, save: Path) -> dict[str, float]:
    """Times a new player's title screen, and a dungeon that a player comes back to."""
    figures = {
        "title_ms": median(after_login_ms(host.player(), TITLE) for _ in range(LOGINS)),
        "dungeon_ms": median(after_login_ms(host.player().seat_at(save), DUNGEON) for _ in range(LOGINS)),
    }
    until(lambda: not host.processes()[1])
    if CRAWL:
        _, *starts = (first_frame_ms(crawl(host.folder / "crawl")) for _ in range(LOGINS + 1))
        figures["crawl_ms"] = median(starts)
    return figures


def pss_mb(pid: int) -> float:
    return int(Path(f"/proc/{pid}/smaps_rollup").read_text().split("Pss:")[1].split()[0]) / 1024


def walk(host: Host, save: Path, count: int, seconds: float) -> dict[str, float]:
    players, terminals = [host.player().seat_at(save) for _ in range(count)], []
    with ExitStack() as stack:
        for player in players:
            terminals.append(stack.enter_context(player.connect()))
            terminals[-1].child.ptyproc.delayafterclose = 0.01
            terminals[-1].wait_for(DUNGEON)
        times = key_times(terminals, seconds)
        own, guests = ([pss_mb(pid) for pid in pids] for pids in host.processes())
    until(lambda: not host.processes()[1])
    actions = sum(events(player.save)[-1][1] for player in players) - count * events(save)[-1][1]
    if actions < len(times):
        raise SystemExit(f"only {actions} of {len(times)} keys were steps")
    return {
        "players": len(guests),
        "keys_a_second_each": actions / count / seconds,
        "key_median_ms": median(times),
        "key_p99_ms": quantiles(times, n=100, method="inclusive")[98],
        "pss_median_mb": median(guests),
        "pss_most_mb": max(guests),
        "whole_server_pss_mb_each": (sum(own) + sum(guests)) / count,
    }


def route_from(save: Path) -> list[str]:
    """The keys of a walk over bare floor with no square twice, so that a screen tells how far the party has come."""
    with Game.open(save) as game:
        chart, walks = game.view.chart, [([], [game.view.mover.at])]
    bare = {at for at in chart.near if chart.tile(at) == Tile.FLOOR} - chart.marks.keys()
    while walks:
        keys, squares = walks.pop()
        if len(keys) == ROUTE_STEPS:
            return keys
        onward = {key: shifted(squares[-1], by) for key, by in ARROWS.items()}
        walks += [([*keys, key], [*squares, at]) for key, at in onward.items() if at in bare and at not in squares]
    raise SystemExit("the first room is too small for the route")


def rehearse(player: Player, route: list[str]) -> dict[str, int]:
    """For each screen along the route, how many events lie behind it."""
    screens: dict[str, int] = {}
    with player.connect() as terminal:
        terminal.wait_for(DUNGEON)
        terminal.drain(0.2, 0.2)
        for key in route:
            terminal.send(key)
            terminal.drain(2, 0.2)
            screens[terminal.text()] = len(events(player.save))
    if len(set(screens.values())) < len(route):
        raise SystemExit("not every key of the route was a step to somewhere new")
    return screens


def cut(player: Player, route: list[str], screens: dict[str, int]) -> int:
    """Kills the client amid its keys. Returns how many events it had shown."""
    with player.connect() as terminal:
        terminal.child.ptyproc.delayafterclose = 0.01
        terminal.wait_for(DUNGEON)
        *keys, last = route[: random.randint(1, len(route))]
        shown = 0
        for key in keys:
            terminal.send(key)
            terminal.drain(0.05, 0.002)
            shown = max(shown, screens.get(terminal.text(), 0))
        terminal.send(last)
        # The key is on its way, being saved or being painted.
        sleep(random.uniform(0, 0.012))
        terminal.child.kill(signal.SIGKILL)
        terminal.drain(0.1, 0.01)
        return max(shown, screens.get(terminal.text(), 0))


def cuts(host: Host, save: Path, count: int) -> dict[str, float]:
    model, *players = (host.player().seat_at(save) for _ in range(count + 1))
    screens = rehearse(model, route := route_from(save))
    shown = [cut(player, route, screens) for player in players]
    until(lambda: not host.processes()[1])
    whole, kept = events(model.save), [verify(player.save).seq for player in players]
    after_an_action = sum(each > len(events(save)) for each in shown)
    if after_an_action < count // 3:
        raise SystemExit(f"only {after_an_action} of {count} cuts came after an action had been shown")
    return {
        "cuts": count,
        "after_an_action_was_shown": after_an_action,
        "with_more_saved_than_shown": sum(saved > seen > 0 for saved, seen in zip(kept, shown, strict=True)),
        "lost": sum(events(player.save)[:seen] != whole[:seen] for player, seen in zip(players, shown, strict=True)),
    }


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--players", type=int, default=100)
    parser.add_argument("--seconds", type=float, default=15, help="of walking, alone and again together")
    parser.add_argument("--cuts", type=int, default=100)
    parser.add_argument("command", nargs=argparse.REMAINDER)
    given = parser.parse_args()
    if not given.command or given.players < 1 or given.cuts < 0 or given.seconds < 3:
        parser.error("give a command, at least 1 player and at least 3 seconds")
    room = [each for name in ("connections", "signups", "players") for each in (f"--{name}", "10000")]
    with TemporaryDirectory() as folder, Host(Path(folder), *room, command=given.command) as host:
        Game.open(save := Path(folder) / "game.greenhack", "1", quick=True).close()
        frames = first_frames(host, save)
        one, many = (walk(host, save, count, given.seconds) for count in (1, given.players))
        ratio = many["key_median_ms"] / one["key_median_ms"]
        result = {"first_frame": frames, "one": one, "many": many, "ratio": {"key_median_ms": ratio}}
        result["cut"] = cuts(host, save, given.cuts)
    print(json.dumps({name: {k: round(v, 2) for k, v in each.items()} for name, each in result.items()}, indent=1))
    is_late = max(frames["title_ms"], frames["dungeon_ms"]) >= frames.get("crawl_ms", inf)
    is_heavy = many["whole_server_pss_mb_each"] > MOST_MB
    raise SystemExit(is_late or is_heavy or ratio > MOST_RATIO or bool(result["cut"]["lost"]))


if __name__ == "__main__":
    main()
