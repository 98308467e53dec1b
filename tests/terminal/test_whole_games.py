"""From the title to the end."""

import sys

from greenhack_tui.game import Game
from greenhack_tui.store.reading import verify
from greenhack_tui.tui.screens import held_key
from tests.plain.typist import advised, play
from tests.playing import state_of
from tests.tui.player import Player
from tests.tui.real import DOWN, ENTER, Real, saved

SEED = "5"
NO_KEY_IS_HELD = """
from greenhack_tui.cli import main
from greenhack_tui.tui.screens import held_key
held_key._FIRST_REPEAT = 0
main()
"""
"""Keys that are typed ahead look like one that is held down, which a meeting would ignore."""


def test_at_80x24_with_enter_and_arrows_alone(home, monkeypatch):
    """The keys are worked out without a terminal, and typed ahead."""
    save = saved(home / "saves", SEED, quick=False)
    monkeypatch.setattr(held_key, "_FIRST_REPEAT", 0)
    player, typed = Player(home, Game.open(None, SEED)), ""
    with Real(command=[sys.executable, "-c", NO_KEY_IS_HELD]) as terminal:
        terminal.wait_for("Continue")
        terminal.send(ENTER)
        for _ in range(4000):
            keys = ["down", "enter"] if "Are you sure" in player.text else ["enter"]
            typed += "".join({"down": DOWN, "enter": ENTER}[key] for key in keys)
            over = player.press(*keys).flow.game.view.ending
            if over or len(typed) > 100:
                terminal.send(typed)
                # The ending differs: only a saved game offers a replay.
                terminal.wait_for("Start again") if over else terminal.mirrors(player)
                typed = ""
            if over:
                break
        assert "Start again" in terminal.text() and verify(save).state == state_of(player.flow.game)
        terminal.after(ENTER, "Roll and equip")
        terminal.send("Q")
        assert terminal.status() == 0


def test_on_a_dumb_terminal_with_no_escape_code_and_a_reload_after_every_action(home):
    save, unbroken = saved(home / "saves", SEED, quick=False), Game.open(None, SEED)
    play(home, unbroken, lambda said: None if unbroken.view.ending else advised(said))
    with Real(TERM="dumb") as terminal:
        said = terminal.answer()
        for _ in range(2000):
            assert "1. Continue" in said
            terminal.answer("1")
            said = terminal.answer("1")
            while "0. Back" in said:
                said = terminal.answer(advised(said))
            if "Start again" in said:
                break
            said = terminal.answer("title")
        terminal.send("\x04")
        assert terminal.status() == 0
    assert "Score " in said and verify(save).state == state_of(unbroken)
    assert {byte for byte in terminal.sent if byte < 32} == set(b"\r\n")
