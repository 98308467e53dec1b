"""Each kind of terminal is sent what it can show."""

import re
from itertools import product
from pathlib import Path

import pytest

import greenhack_tui
from greenhack_tui.ssh.environment import checked_environment
from greenhack_tui.store.settings import Colours, Theme
from greenhack_tui.tui.detection import terminal_colours
from greenhack_tui.tui.palette import Palette
from greenhack_tui.tui.theme import TO_ASCII, ink, ramp
from tests.tui.real import ENTER, Real

TRUE = {"COLORTERM": "truecolor"}
IN_EVERY_CONSOLE_FONT = set("\xa0·─│┌┐└┘├┤┴┬┼█■▒↑↓←→≈▲•║═╝╗╣╚╔╠╩╦╬")


@pytest.mark.parametrize(
    ("term", "env", "colours"),
    [
        *((term, {}, Colours.TRUE) for term in ("xterm-ghostty", "alacritty", "foot", "xterm-direct", "xterm-kitty")),
        *((term, {}, Colours.MANY) for term in ("xterm", "putty", "xterm-256color", "tmux-256color")),
        *((term, {}, Colours.FEW) for term in ("vt100", "xterm-16color", "linux")),
        *((term, TRUE, Colours.MANY) for term in ("screen", "screen-256color", "screen.xterm-256color")),
        ("screen.alacritty", {}, Colours.MANY),
        ("xterm-256color", {**TRUE, "STY": "1.pts-0"}, Colours.MANY),
        ("screen-256color", {**TRUE, "TMUX": "default,1,0"}, Colours.TRUE),
        ("linux", TRUE, Colours.FEW),
        ("foot", {"NO_COLOR": "1"}, Colours.NONE),
    ],
)
def test_a_terminal_is_known_by_its_name(monkeypatch, term, env, colours):
    for name in ("COLORTERM", "STY", "TMUX"):
        monkeypatch.delenv(name, raising=False)
    for name, value in {"TERM": term, **env}.items():
        monkeypatch.setenv(name, value)
    assert terminal_colours() is colours


@pytest.mark.parametrize(
    ("client", "true_colour"), [("PuTTY_Release_0.83", True), ("PuTTY_Release_0.70", False), ("OpenSSH_9.2", False)]
)
def test_putty_is_known_by_its_greeting(client, true_colour):
    assert ("COLORTERM" in checked_environment("xterm", {}, f"SSH-2.0-{client}")[0]) is true_colour


@pytest.mark.parametrize(
    ("env", "narrow"),
    [({"LANG": "C"}, True), ({"LC_ALL": "POSIX"}, True), ({"LANG": "C", "LC_CTYPE": "C.UTF-8"}, False)],
)
def test_the_c_locale_draws_in_ascii(env, narrow):
    with Real("play", "--quick", "--seed", "1", **env) as terminal:
        terminal.wait_for("Arrows walk")
    assert terminal.sent.isascii() is narrow


def test_the_linux_console_is_sent_only_glyphs_that_its_fonts_have():
    every_glyph = "".join(map(chr, TO_ASCII))
    with Real("play", "--quick", "--seed", "1", TERM="linux") as terminal:
        terminal.wait_for("Arrows walk")
        terminal.after(ENTER, "─ What now")
    for sent in (
        terminal.sent.decode(errors="ignore"),
        Palette(Theme.DARK, Colours.FEW, False, True).drawn(every_glyph),
    ):
        assert {glyph for glyph in sent if not glyph.isascii()} <= IN_EVERY_CONSOLE_FONT


def test_sixteen_colours_leave_out_bright_black_and_still_tell_remembered_walls_from_lit():
    for theme, number in product(Theme, range(256)):
        assert Palette(theme, Colours.FEW, False).style(ink(f"color({number})")).color.number != 8
    palette = Palette(Theme.DARK, Colours.FEW, False)
    remembered, *lit = (palette.style(ink(each)) for each in ramp(Colours.FEW, "ochre").mortar)
    assert remembered not in lit


def test_the_middle_of_the_keypad_opens_nothing():
    with Real("play", "--quick", "--seed", "1") as terminal:
        terminal.wait_for("Arrows walk")
        terminal.after("\x1bOE\x1b[E\x1b[G" + "i", "reach")
    assert b"Carry on" not in terminal.sent


def test_pasted_lines_and_tabs_become_spaces():
    with Real("play", "--quick", "--seed", "1") as terminal:
        terminal.wait_for("Arrows walk")
        terminal.after(":\x1b[200~down\r\nand Ivo\tfell\rin\x1b[201~\tit", "down and Ivo fell in it_")


def test_only_the_driver_uses_private_names_of_textual():
    package = Path(greenhack_tui.__file__).parent
    private = re.compile(r"textual\._|textual\.drivers|\b(self|app)\._(driver|exception|exit|loop|fatal_error)\b")
    using = [path.name for path in (package / "tui").rglob("*.py") if private.search(path.read_text())]
    assert using == ["driver.py"]


def test_pasted_dice_stay_apart():
    with Real("play", "--quick", "--seed", "1", "--real-dice") as terminal:
        terminal.wait_for("Arrows walk")
        terminal.after("s", "Your dice")
        terminal.after("\x1b[200~3 4\t5\x1b[201~", "3 4 5_")
