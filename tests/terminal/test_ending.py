"""The game ends with its terminal, and comes back whole after a stop."""

import os
import signal
import subprocess
import termios
from contextlib import contextmanager

import pytest

from greenhack_tui.game import Game
from tests.ssh.host import until
from tests.tui.real import GREENHACK, LEFT, RIGHT, Real, actions, saved

ON_THE_MAP = "Arrows walk"
PATIENCE = 20


@contextmanager
def playing(save, *options):
    """The process, and its terminal's two ends. No signal tells it of a hang-up."""
    master, slave = os.openpty()
    command = [*GREENHACK, "play", "--save", save, *options]
    with (
        os.fdopen(master, "r+b", buffering=0) as keyboard,
        os.fdopen(slave, "r+b", buffering=0) as device,
        subprocess.Popen(command, stdin=device, stdout=device, stderr=device, start_new_session=True) as game,
    ):
        try:
            shown = b""
            while b"1 Turn" not in shown:
                shown += keyboard.read(1 << 16)
            yield game, keyboard, device
        finally:
            game.kill()


def test_closing_the_terminal_ends_the_game_without_playing_the_keys_that_wait(home, tmp_path):
    save = saved(tmp_path)
    with playing(save) as (game, keyboard, _):
        keyboard.write((RIGHT + LEFT).encode() * 500)
        keyboard.read(1)
        keyboard.close()
        assert game.wait(PATIENCE) == 0
    Game.open(save).close()
    assert actions(save) < 1000 and not (home / "bugs.log").exists()


@pytest.mark.parametrize("ending", [signal.SIGTERM, signal.SIGHUP])
@pytest.mark.parametrize(
    ("options", "keys"), [([], b"m\x1b[27u" * 40), (["--plain"], b"look\n" * 40)], ids=["screens", "lines"]
)
def test_a_signal_ends_a_game_whose_terminal_takes_no_output(home, tmp_path, options, keys, ending):
    save = saved(tmp_path)
    with playing(save, *options) as (game, keyboard, device):
        termios.tcflow(device, termios.TCOOFF)
        keyboard.write(keys)
        with pytest.raises(subprocess.TimeoutExpired):
            game.wait(0.2)
        game.send_signal(ending)
        assert game.wait(PATIENCE) == 0
    Game.open(save).close()
    assert not (home / "bugs.log").exists()


def is_stopped(pid):
    return os.waitid(os.P_PID, pid, os.WSTOPPED | os.WNOHANG | os.WNOWAIT) is not None


@pytest.mark.parametrize("stop", [signal.SIGTSTP, signal.SIGSTOP])
def test_the_whole_screen_comes_back_after_a_stop(stop):
    with Real("play", "--quick", "--seed", "1") as terminal:
        terminal.wait_for(ON_THE_MAP)
        terminal.drain(0.1, 0.1)
        before = terminal.text()
        terminal.child.kill(stop)
        until(lambda: is_stopped(terminal.child.pid))
        terminal.drain(0.05)
        assert (b"\x1b[?1049l" in terminal.sent) is (stop is signal.SIGTSTP)
        terminal.screen.reset()
        terminal.child.kill(signal.SIGCONT)
        terminal.until(lambda: terminal.text() == before)
        terminal.after("i", "reach")
        terminal.send("Q")
        assert terminal.status() == 0
        assert termios.tcgetattr(terminal.child.child_fd)[3] & termios.ECHO


def test_ctrl_l_paints_over_stray_text():
    with Real("play", "--quick", "--seed", "1") as terminal:
        terminal.wait_for(ON_THE_MAP)
        terminal.drain(0.1, 0.1)
        before = terminal.text()
        terminal.screen.alignment_display()
        terminal.send("\x0c")
        terminal.until(lambda: terminal.text() == before)
