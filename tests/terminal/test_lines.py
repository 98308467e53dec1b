"""Line mode's menus and waiting."""

import io
import os
import signal
import subprocess

import pytest

from greenhack_tui.game import Game
from greenhack_tui.plain.teletype import Teletype
from tests.plain.typist import listed, play, typing
from tests.tui.real import GREENHACK, Real


def said_last(typed):
    command = [*GREENHACK, "play", "--plain", "--quick", "--seed", "1"]
    return subprocess.run(command, input=typed, text=True, capture_output=True, check=True).stdout.split("> \n")[-2]


@pytest.mark.parametrize("word", ["title", "undo"])
def test_leaving_or_undoing_closes_every_menu(home, word):
    game = Game.open(None, "1", quick=True)
    first = "Continue" if word == "title" else next(game.suggestions()).label
    opening = listed(play(home / "other", game, typing()))
    menu = next(number for number, label in opening.items() if "Look, packs and menu" in label)
    assert f"1. {first}" in said_last(f"{menu}\nsettings\n{word}\n")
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
from greenhack_tui.game import Game
from greenhack_tui.plain.teletype import Teletype
from tests.plain.typist import listed, play, typing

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
