"""The installed command, on a pseudo-terminal."""

import os
import signal
import subprocess
import sys

import pexpect
import pytest

from greenhack_tui.store.reading import verify
from tests.playing import played_until
from tests.terminal.terminal import LEFT, RIGHT, Terminal

GREENHACK = [sys.executable, "-m", "greenhack_tui"]
ENTER, ESC, DOWN = "\r", "\x1b", "\x1b[B"
OVER = "Start again"


def settled(terminal, pattern):
    terminal.wait_for(pattern)
    terminal.drain(0.3, 0.3)
    return terminal.text()


def test_a_whole_game_is_played_from_the_title_with_enter_and_arrows_alone(home):
    with Terminal(GREENHACK) as terminal:
        terminal.wait_for("New game")
        for _ in range(4000):
            text = terminal.text()
            if OVER in text:
                break
            terminal.send(DOWN + ENTER if "Are you sure" in text else ENTER)
            terminal.drain(2, 0.02)
        assert OVER in terminal.text()
        (save,) = home.glob("saves/*.greenhack")
        assert verify(save).state.ending
        terminal.send("a")
        terminal.wait_for("Roll and equip")
        terminal.send("Q")
        terminal.child.expect_exact(pexpect.EOF)
        assert terminal.child.wait() == 0


def test_a_kill_at_a_question_comes_back_to_the_same_question(tmp_path):
    save = tmp_path / "game.greenhack"
    played_until(lambda view: view.question and view.round, path=save).close()
    screens = []
    for _ in range(2):
        with Terminal([*GREENHACK, "play", "--save", str(save)]) as terminal:
            screens.append(settled(terminal, "Enter answer"))
            terminal.child.kill(signal.SIGKILL)
    assert screens[0] == screens[1]


@pytest.mark.parametrize("ending", [signal.SIGKILL, signal.SIGTERM, signal.SIGHUP])
def test_what_was_shown_is_there_after_any_signal(tmp_path, ending):
    command = [*GREENHACK, "play", "--quick", "--seed", "1", "--save", str(tmp_path / "game.greenhack")]
    with Terminal(command) as terminal:
        terminal.wait_for("@")
        terminal.send(RIGHT + LEFT + "s")
        shown = settled(terminal, "08:10").splitlines()[:2]
        terminal.child.kill(ending)
        terminal.child.expect_exact(pexpect.EOF)
        assert (b"\x1b[?1049l" in terminal.child.before) is (ending is not signal.SIGKILL)
    with Terminal(command) as terminal:
        again = settled(terminal, "08:10").splitlines()[:2]
    assert [again[0], again[1][52:]] == [shown[0], shown[1][52:]]


def test_the_game_ends_with_its_terminal_even_if_no_signal_says_so(tmp_path):
    master, slave = os.openpty()
    command = [*GREENHACK, "play", "--quick"]
    with subprocess.Popen(command, stdin=slave, stdout=slave, stderr=slave, start_new_session=True) as game:
        os.close(slave)
        shown = b""
        while b"@" not in shown:
            shown += os.read(master, 1 << 16)
        os.close(master)
        try:
            game.wait(20)
        finally:
            game.kill()
    assert game.returncode != -signal.SIGKILL


def test_bad_bytes_keys_typed_ahead_and_a_resize_inside_a_menu():
    with Terminal([*GREENHACK, "play", "--seed", "1"]) as terminal:
        terminal.wait_for("Roll a hero")
        terminal.send(b"\xff\xc3" + b"rc\r\r[b]Zo\xc3\xab\r")
        before = settled(terminal, "Languages  ")
        assert "[b]Zoë" in before
        terminal.resize(40, 10)
        terminal.wait_for("needs 80x24")
        terminal.resize(80, 24)
        assert settled(terminal, "Languages  ") == before
        terminal.send(ESC)
        terminal.wait_for("Esc menu")


def test_ascii_draws_nothing_else_and_no_color_no_colour():
    with Terminal([*GREENHACK, "play", "--quick", "--ascii"], env={"NO_COLOR": "1"}) as terminal:
        assert settled(terminal, "@").isascii()
        assert {cell.fg for row in terminal.screen.buffer.values() for cell in row.values()} == {"default"}
