"""The real command on a pseudo-terminal, with all that it has sent."""

import os
import signal
import sys
from time import monotonic

import pexpect

from greenhack_tui.game import Game
from greenhack_tui.store.reading import verify
from tests.terminal.terminal import Terminal

GREENHACK = [sys.executable, "-m", "greenhack_tui"]
ENTER, ESC, UP, DOWN, RIGHT, LEFT, F1 = "\r", "\x1b", "\x1b[A", "\x1b[B", "\x1b[C", "\x1b[D", "\x1bOP"


class Real(Terminal):
    def __init__(self, *arguments, command=GREENHACK, **env):
        super().__init__([*command, *map(str, arguments)], env=env)
        self.sent, feed = b"", self._stream.feed
        self.child.ptyproc.delayafterclose = 0

        def keep(data):
            self.sent += data
            feed(data)

        self._stream.feed = keep

    def __exit__(self, *_):
        if self.child.isalive():
            self.child.kill(signal.SIGKILL)
            self.child.wait()
        self.child.close()

    def after(self, keys, pattern):
        self.send(keys)
        self.wait_for(pattern)
        return self.text()

    def until(self, reached):
        deadline = monotonic() + 30
        while not reached():
            assert monotonic() < deadline, self.text()
            self.drain(0.1, 0.005)

    def mirrors(self, player):
        """Waits for the screen that the same keys gave without a terminal."""
        self.until(lambda: self.screen.display == player.lines)

    def status(self):
        self.child.expect_exact(pexpect.EOF)
        self.sent += self.child.before
        return self.child.wait()

    def answer(self, line=None):
        """In line mode: what is said up to the next prompt."""
        if line is not None:
            self.send(f"{line}\n")
        said = b""
        while not said.endswith(b"\n> "):
            said += os.read(self.child.child_fd, 1 << 16)
        self.sent += said
        return said.decode()


def saved(folder, seed="1", quick=True, **options):
    folder.mkdir(parents=True, exist_ok=True)
    Game.open(path := folder / "game.greenhack", seed, quick=quick, **options).close()
    return path


def actions(save):
    """How many have been taken since the game was made."""
    return verify(save).action - 1
