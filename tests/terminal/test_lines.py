"""Line mode's menus and waiting."""

import io
import os
import signal
import subprocess

import pytest

from greenhack_tui.plain.teletype import Teletype
from tests.tui.real import GREENHACK, Real


def said_last(typed):
    command = [*GREENHACK, "play", "--plain", "--quick", "--seed", "1"]
    return subprocess.run(command, input=typed, text=True, capture_output=True, check=True).stdout.split("> \n")[-2]


@pytest.mark.parametrize(("word", "first"), [("title", "1. Continue"), ("undo", "1. Explore")])
def test_leaving_or_undoing_closes_every_menu(home, word, first):
    assert first in said_last(f"5\nsettings\n{word}\n")
    assert not (home / "bugs.log").exists()


def test_waiting_for_a_line_needs_no_file_descriptor_and_loses_no_line():
    teletype = Teletype(io.StringIO("one\ttwo\nthree\n"), io.StringIO())
    assert teletype.has_input(20) and teletype.has_input(20)
    assert [teletype.line(), teletype.line()] == ["one two", "three"]


def test_a_line_that_comes_after_the_wait_is_still_read():
    reading, writing = os.pipe()
    with os.fdopen(reading) as source, os.fdopen(writing, "w") as keyboard:
        teletype = Teletype(source, io.StringIO())
        assert not teletype.has_input(0.01)
        print("late", file=keyboard, flush=True)
        assert teletype.line() == "late"


WAITING = """
import sys
from greenhack_tui.plain.teletype import Teletype

try:
    teletype = Teletype(sys.stdin, sys.stdout)
    teletype.has_input(0.05)
    teletype.say("waiting")
    teletype.has_input(60)
except KeyboardInterrupt:
    pass
"""


def test_an_interrupt_during_the_wait_ends_cleanly():
    with Real(command=[GREENHACK[0], "-c", WAITING]) as terminal:
        terminal.wait_for("waiting")
        terminal.child.kill(signal.SIGINT)
        assert terminal.status() == 0 and terminal.sent.strip() == b"waiting"
