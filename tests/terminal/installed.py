"""Plays an installed `greenhack` on the screens and over SSH: python -m tests.terminal.installed COMMAND"""

import os
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from tests.ssh.host import DUNGEON, PROMPT, TITLE, Host, last_words, number_of
from tests.tui.real import ESC, Real


def play_on_the_screens(command):
    with Real("play", "--quick", "--seed", "1", command=command) as terminal:
        terminal.wait_for(DUNGEON)
        terminal.after("s", "08:10")
        terminal.after(":龍 Zoë", "龍 Zoë")
        terminal.after(ESC + "i", "reach")
        terminal.send("Q")
        assert terminal.status() == 0
    with Real(command=command) as terminal:
        terminal.wait_for("Continue")
        terminal.after("\r", "08:10")
        terminal.send("Q")
        assert terminal.status() == 0


def play_over_ssh(command, folder):
    with Host(folder, command=command) as host:
        player = host.player()
        with player.connect() as terminal:
            terminal.wait_for(TITLE)
        with player.connect(user="plain") as terminal:
            terminal.wait_for(PROMPT)
            terminal.send("settings\r")
            terminal.send(f"{number_of(terminal, 'Theme')}\rrules\rquit\r")
            said, status = last_words(terminal)
            assert status == 0 and "Foreword" in said, said
    assert "light" in (player.home / "settings.toml").read_text()


if __name__ == "__main__":
    # The command must find its own package, and not the checkout's.
    os.environ.pop("PYTHONPATH", None)
    with TemporaryDirectory() as scratch:
        os.environ["GREENHACK_HOME"] = scratch
        play_on_the_screens(sys.argv[1:])
        play_over_ssh(sys.argv[1:], Path(scratch))
        bugs = [path.read_text() for path in Path(scratch).rglob("bugs.log")]
        assert not bugs, bugs
