"""A server on loopback, and players who reach it with the OpenSSH client. Linux only."""

import os
import re
import subprocess
import sys
from base64 import b64decode
from contextlib import suppress
from hashlib import sha256
from itertools import count
from pathlib import Path
from time import monotonic, sleep

import pexpect

from greenhack_tui.store.hall import PLAYING, Showing, post_card
from greenhack_tui.store.reading import reading
from tests.terminal.terminal import Terminal

GREENHACK = [sys.executable, "-m", "greenhack_tui"]
TITLE, DUNGEON, PROMPT = "New campaign", "Arrows walk", r"\d\. Quit"
SAVE = "saves/delve-1.greenhack"


def until(condition, seconds=20):
    deadline = monotonic() + seconds
    while not (result := condition()):
        assert monotonic() < deadline, "it never came about"
        sleep(0.02)
    return result


def living():
    """The parent of each process that has not ended."""
    parents = {}
    for path in Path("/proc").glob("[0-9]*"):
        with suppress(OSError):
            state, parent = (path / "stat").read_text().rpartition(")")[2].split()[:2]
            if state != "Z":
                parents[int(path.name)] = int(parent)
    return parents


def cpu_seconds(pid):
    return sum(int(stat.read_text().split()[0]) for stat in Path(f"/proc/{pid}/task").glob("*/schedstat")) / 1e9


def events(save):
    with reading(save) as reader:
        return reader.db.execute("SELECT * FROM events ORDER BY seq").fetchall()


def number_of(terminal, label):
    """What to type for this choice of a list in line mode."""
    terminal.wait_for(pattern := rf"(\d+)\. {label}")
    return re.findall(pattern, terminal.text())[-1]


def last_words(terminal):
    """All that the client prints from now until it ends, and its status."""
    terminal.child.expect_exact(pexpect.EOF, searchwindowsize=1)
    return terminal.child.before.decode(errors="replace"), terminal.child.wait()


class Host:
    def __init__(self, folder, *options, env=None, command=GREENHACK):
        self.folder, self.data, self.log = folder, folder / "data", folder / "log"
        self._numbers = count()
        with self.log.open("w") as log:
            self.process = subprocess.Popen(
                [*command, "serve", "--port", "0", "--data", self.data, *options],
                stdin=subprocess.DEVNULL,
                stdout=subprocess.PIPE,
                stderr=log,
                text=True,
                env={**os.environ, **(env or {})},
            )
        self.said = "".join(self.process.stdout.readline() for _ in range(3))
        found = re.search(r"ssh -p (\d+) (\S+)", self.said)
        assert found, self.log.read_text()
        self.port, self.name = found.groups()

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.process.terminate()
        try:
            self.process.wait(20)
        finally:
            self.process.kill()
            self.process.stdout.close()

    def player(self):
        return Player(self, new_key(self.folder / f"key-{next(self._numbers)}"))

    def processes(self):
        """The server's own, and those of its guests."""
        parents = living()
        own = [self.process.pid, *(pid for pid, parent in parents.items() if parent == self.process.pid)]
        return own, [pid for pid, parent in parents.items() if parent in own[1:]]


def new_key(path):
    if not path.exists():
        subprocess.run(["ssh-keygen", "-q", "-t", "ed25519", "-N", "", "-C", "a player", "-f", path], check=True)
    return path


def public(key):
    return Path(f"{key}.pub").read_text().strip()


class Player:
    def __init__(self, host, key):
        self.host, self.key = host, key
        self.id = sha256(b64decode(public(key).split()[1])).hexdigest()[:32]
        self.home = host.data / "players" / self.id
        self.save = self.home / SAVE

    def options(self):
        settings = {
            "Port": self.host.port,
            "IdentityFile": self.key,
            "IdentityAgent": "none",
            "IdentitiesOnly": "yes",
            "BatchMode": "yes",
            "UserKnownHostsFile": self.host.folder / "known_hosts",
            "GlobalKnownHostsFile": os.devnull,
            "StrictHostKeyChecking": "accept-new",
        }
        return ["-F", "none", *(f"-o{name}={value}" for name, value in settings.items())]

    def ssh(self, *options, user="anyone"):
        return ["ssh", *options, *self.options(), f"{user}@{self.host.name}"]

    def connect(self, *options, user="anyone", **terminal):
        return Terminal(self.ssh(*options, user=user), **terminal)

    def told(self, *options):
        """What a player who is sent away reads."""
        with self.connect(*options) as terminal:
            words, status = last_words(terminal)
        assert status
        return words

    def seat_at(self, save):
        """As if their line had dropped in a copy of this game."""
        self.save.parent.mkdir(parents=True)
        self.save.write_bytes(save.read_bytes())
        post_card(self.home / PLAYING, Showing("Debtor", SAVE))
        return self

    def guests(self):
        found = []
        for pid in self.host.processes()[1]:
            with suppress(OSError):
                if Path(f"/proc/{pid}/cwd").readlink() == self.home.resolve():
                    found.append(pid)
        return found
