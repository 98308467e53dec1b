"""The settings file as people write it, and the menu that changes it."""

import pytest

from greenhack_tui.game import Game
from greenhack_tui.model.errors import GreenhackError
from greenhack_tui.store.settings import Colours, Settings, Theme, read_settings, write_setting
from tests.plain.typist import play, typing
from tests.tui.player import Player

CLEAN = """# mine
theme = "light"  # by the window
colours = "256"

[keys]  # left hand
# walking
w = "up"  # north
F2 = "o"  # explore
"""
MEANT = Settings(Theme.LIGHT, Colours.MANY, keys={"w": "up", "f2": "o"})


@pytest.fixture
def file(home):
    home.mkdir()
    return home / "settings.toml"


@pytest.mark.parametrize(
    "text",
    [
        CLEAN,
        "\ufeff" + CLEAN,
        CLEAN.replace("\n", "\r\n"),
        CLEAN.replace("\n", "\r"),
        CLEAN.replace("\n", " \t\n").strip(),
        CLEAN.replace('"', "'"),
        CLEAN.replace("light", "Light").replace("up", "UP").replace('"256"', "256"),
    ],
)
def test_a_file_reads_the_same_however_it_was_saved_and_can_be_changed(file, text):
    file.write_bytes(text.encode())
    assert read_settings(file) == MEANT
    write_setting(file, "ascii", True)
    assert read_settings(file) == MEANT.changed({"ascii": True})


@pytest.mark.parametrize(
    ("written", "cause"),
    [
        (CLEAN.encode("utf-16"), "not UTF-8"),
        ("# café".encode("cp1252"), "not UTF-8"),
        ("\ntheme = “light”", "Line 2, 'theme = “light”'.*straight quotes"),
        ("theme = light", "Line 1.*straight quotes"),
        ("ascii = True", "Line 1.*lower case"),
        ('[keys]\nctrl+e = "o"', 'Line 2.*"ctrl.e"'),
        ('theme = "dark"\ntheme = "light"', "Line 2.*overwrite"),
        ('theme = "dark', "Line 1.*Unterminated"),
        ('ascii = "yes"', "true or false"),
        ('Theme = "light"', "Is it theme"),
        ('colors = "16"', "Is it colours"),
        ('theme = "color blind"', "Is it colour-blind"),
        ('[keys]\ntheme = "light"', "before the line"),
        ('[keys]\nEsc = "o"', "cannot be moved"),
        ('[keys]\nA = "o"', "slow line"),
        ('[keys]\nw = "north"', "cannot stand for 'north'"),
        ("#" * 16_001, "over 16000 bytes"),
    ],
    ids=lambda each: repr(each[:20]),
)
def test_a_mistake_is_told_with_the_file_and_the_cause(file, written, cause):
    file.write_bytes(written if isinstance(written, bytes) else written.encode())
    with pytest.raises(GreenhackError, match=f"settings.toml: .*{cause}"):
        read_settings(file)


def test_changes_from_the_menu_keep_every_comment(home, file):
    file.write_text(CLEAN)
    play(home, None, typing("=Settings", "=Theme", "=ASCII", "=Keys", "=Move a key", "ctrl+e", "space"))
    keys = {**MEANT.keys, "ctrl+e": "space"}
    assert read_settings(file) == MEANT.changed({"theme": "colour-blind", "ascii": True, "keys": keys})
    assert all(line.partition("#")[2] in file.read_text() for line in CLEAN.splitlines())
    play(home, None, typing("=Settings", "=Keys", "=f2 does"))
    assert list(read_settings(file).keys) == ["w", "ctrl+e"] and "# north" in file.read_text()


def test_a_file_that_was_broken_during_play_is_not_written_over(home, file):
    player = Player(home, None)
    file.write_text(broken := '[keys]\nw = "up"\nw = "down"')
    assert "Line 3" in player.press("t", "enter").flow.notice and file.read_text() == broken


def test_a_moved_key_is_shown_in_offers_hints_and_help_and_one_taken_away_is_not(home, file):
    file.write_text('[keys]\nf2 = "o"\nx = "i"\n')
    player = Player(home, game := Game.open(None, "1", quick=True))
    explore = f"f2 {next(each for each in game.suggestions() if each.kind == 'explore').label}"
    assert explore in player.text and "F2" not in player.text
    assert "x packs" in player.text and "x look" not in player.text
    assert "Does what o does" in player.press("?").text
    player.press("escape", "enter")
    assert player.find(f"│▸ {explore}")[0] + len("│▸ f2 ") == player.find("Character sheets")[0]
    seq = game.seq
    assert player.press("f2").flow.game.seq > seq


def test_a_moved_letter_is_still_itself_in_a_name(home, file):
    file.write_text('[keys]\nw = "up"\n')
    player = Player(home, Game.open(None, "1")).press("r", "c", "enter", "enter", "ctrl+u", "w", "enter")
    assert player.flow.game.view.names == ("w",)


def test_a_moved_editing_key_still_edits_a_name(home, file):
    file.write_text('[keys]\nhome = "up"\n')
    player = Player(home, Game.open(None, "1")).press("r", "c", "enter", "enter", "home", "O", "enter")
    assert player.flow.game.view.names[0].startswith("O")
