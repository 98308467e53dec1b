"""What is really sent to each kind of terminal."""

import re

import pytest

from greenhack_tui.game import Game
from greenhack_tui.model.terms import Mode
from tests.tui.player import Player
from tests.tui.real import ENTER, ESC, Real, saved

CLEAR = "\x15"
"""Ctrl+U, which empties a text box."""


def depths(sent):
    found = set()
    for codes in re.findall(rb"\x1b\[([0-9;]*)m", sent):
        numbers = iter(int(each or 0) for each in codes.split(b";"))
        for number in numbers:
            if number in (38, 48):
                form = next(numbers)
                found.add("true" if form == 2 else "256")
                for _ in range(3 if form == 2 else 1):
                    next(numbers)
            elif number // 10 in (3, 4, 9, 10) and number % 10 < 8:
                found.add("16")
    return found


def quiet_seed(home):
    """A campaign whose first journey meets nothing on the way to the camp."""
    for seed in map(str, range(1, 40)):
        player = Player(home, Game.open(None, seed, quick=True, mode=Mode.CAMPAIGN))
        if "Go down into" in player.press("M", "space").text and "Arrows walk" in player.press(">").text:
            return seed
    raise AssertionError("no journey was quiet")


@pytest.mark.parametrize(
    ("env", "theme", "richest"),
    [
        ({"COLORTERM": "truecolor"}, "dark", "true"),
        ({}, "dark", "256"),
        ({}, "light", "256"),
        ({"TERM": "linux"}, "light", "16"),
        ({"TERM": "xterm-color"}, "colour-blind", "16"),
        ({"NO_COLOR": "1", "COLORTERM": "truecolor"}, "light", None),
    ],
)
def test_a_terminal_is_sent_the_colours_it_has_and_no_more(tmp_path, env, theme, richest):
    seed = quiet_seed(tmp_path / "trial")
    with Real("play", "--quick", "--seed", seed, "--mode", "campaign", "--theme", theme, **env) as terminal:
        terminal.wait_for("Market")
        terminal.after("M", "M chart")
        terminal.after(" ", "Go down into")
        terminal.after(">", "Arrows walk")
    assert next((each for each in ("true", "256", "16") if each in depths(terminal.sent)), None) == richest


def test_ascii_draws_nothing_else():
    with Real("play", "--quick", "--seed", "1", "--ascii") as terminal:
        terminal.wait_for("Arrows walk")
        terminal.after(ENTER, "What now")
    assert terminal.sent.isascii()


def test_names_stay_text_and_keep_the_columns_in_line(tmp_path):
    names = ["[/", "[@click=a]x", "龍之介", "सत्यम", "مريم", "🐉x", "Zo\u0308e\u0323\u0301", "{0}"]
    with Real("play", "--save", saved(tmp_path, quick=False)) as terminal:
        terminal.wait_for("Roll a hero")
        terminal.after("rc" + ENTER, "Languages  ")
        for name in names:
            terminal.after(ENTER, "Enter done")
            terminal.after(CLEAR + name + ENTER, "Esc back")
            terminal.drain(0.03, 0.03)
            rows = [[row[x].data for x in range(80)] for row in terminal.screen.buffer.values()]
            (top,), (bottom,) = ([row for row in rows if corner in row] for corner in "┐┘")
            assert top.index("┐") == bottom.index("┘"), name
            assert not name.isascii() or f" {name} " in "".join(top)
        terminal.after(ENTER + CLEAR + "\x1b[200~a\x1b]0;b\x07c\x1b[201~" + ENTER + ESC, "Esc menu")
    assert b"\x1b]0;b" not in terminal.sent


def test_a_mistyped_settings_file_is_named_and_no_screen_is_drawn(home):
    home.mkdir()
    (home / "settings.toml").write_text("theme = “light”")
    with Real() as terminal:
        assert terminal.status() == 1
    assert b"settings.toml: Line 1" in terminal.sent and b"\x1b" not in terminal.sent
