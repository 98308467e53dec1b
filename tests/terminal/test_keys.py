"""What keyboards, mice and slow lines send."""

from time import sleep

import pytest

from greenhack_tui.game import Game
from greenhack_tui.model.terms import Situation
from greenhack_tui.store.reading import verify
from tests.playing import played_until, state_of
from tests.tui.player import Player
from tests.tui.real import ENTER, ESC, F1, LEFT, RIGHT, UP, Real, actions, saved

ON_THE_MAP = "Arrows walk"


def test_bad_bytes_keys_typed_ahead_and_a_resize_inside_a_menu():
    with Real("play", "--seed", "1") as terminal:
        terminal.wait_for("Roll a hero")
        terminal.after(b"\xff\xc3" + b"rc\r\r\x15[b]Zo\xc3\xab\r", r"(?s)─ \[b\]Zoë ─.*Esc back")
        terminal.drain(0.1, 0.1)
        before = terminal.text()
        terminal.resize(40, 10)
        terminal.wait_for("needs 80x24")
        terminal.resize(80, 24)
        terminal.until(lambda: terminal.text() == before)
        terminal.after(ESC, "Esc menu")


def test_escape_and_the_key_after_it_are_two_keys():
    with Real("play", "--quick", "--seed", "1") as terminal:
        terminal.wait_for(ON_THE_MAP)
        for gap in (0, 0.01):
            for key, opens in (("i", "reach"), (ENTER, "What now"), ("O", "─ Standing orders"), (ESC, "Carry on")):
                terminal.after("m", "^ Messages")
                terminal.send(ESC)
                sleep(gap)
                terminal.after(key, opens)
                terminal.after(ESC, ON_THE_MAP)


def test_a_key_or_click_that_arrives_in_pieces_does_nothing_costly(tmp_path):
    save = saved(tmp_path)
    with Real("play", "--save", save) as terminal:
        terminal.wait_for(ON_THE_MAP)
        # Up, Left, Page Down and a click. The Esc closes a page, so the rest would land on the map.
        for pieces in (["[", "A"], ["[D"], ["[6~"], ["[<0;", "26;8M"]):
            terminal.after("m", "^ Messages")
            terminal.after(ESC, ON_THE_MAP)
            for piece in pieces:
                terminal.send(piece)
                sleep(0.05)
        terminal.after("i", "reach")
    assert actions(save) == 0


def test_arrows_vi_keys_the_keypad_and_the_mouse_all_walk(home):
    player = Player(home, Game.open(None, "1", quick=True))
    with Real("play", "--quick", "--seed", "1") as terminal:
        terminal.mirrors(player)
        # Arrows in both modes; vi keys; the keypad with Num Lock, in application mode, and as kitty sends it.
        for east, west in (
            (RIGHT, LEFT),
            ("\x1bOC", "\x1bOD"),
            ("l", "h"),
            ("6", "4"),
            ("\x1bOv", "\x1bOt"),
            ("\x1b[57418u", "\x1b[57417u"),
        ):
            for sent, key in ((east, "right"), (west, "left")):
                before = player.lines
                terminal.send(sent)
                terminal.mirrors(player.press(key))
                assert player.lines != before
        y, x = next((y, line.index("@")) for y, line in enumerate(player.lines) if "@" in line[:50])
        before = player.lines
        player.click(x + 2, y)
        terminal.send(f"\x1b[<0;{x + 3};{y + 1}M\x1b[<0;{x + 3};{y + 1}m")
        terminal.mirrors(player)
        assert player.lines != before
        terminal.after("\x1b[<64;5;5M", "^ Messages")
        terminal.after(F1, "^ Help")


def test_fifty_repeats_confirm_nothing(tmp_path):
    save = saved(tmp_path)
    with Real("play", "--save", save) as terminal:
        terminal.wait_for(ON_THE_MAP)
        terminal.after("H", "Are you sure")
        terminal.after("".join(key * 50 for key in (UP, "y", "j", "2", " ", "H")) + "?", "^ Help")
    assert actions(save) == 0


def seed_with_foes_ahead(home):
    """A delve in which exploring stops at least once, and comes to foes before it comes to a lair's door."""
    for seed in map(str, range(1, 60)):
        player = Player(home, game := Game.open(None, seed, quick=True))
        for stops in range(40):
            seq = game.seq
            player.press("o")
            if stops and game.view.foes:
                return seed
            if game.seq == seq or game.view.situation is not Situation.EXPLORING:
                break
    raise AssertionError("no delve got there")


def test_a_held_explore_key_stops_at_danger_and_every_stop_says_why(home, tmp_path):
    seed = seed_with_foes_ahead(tmp_path / "trial")
    save, player = tmp_path / "game.greenhack", Player(home, Game.open(None, seed, quick=True))
    game = player.flow.game
    with Real("play", "--quick", "--seed", seed, "--save", save) as terminal:
        terminal.mirrors(player)
        for _ in range(40):
            terminal.send("o")
            terminal.mirrors(player.press("o"))
            if game.view.situation is not Situation.EXPLORING:
                break
            assert player.flow.notice or "Stopped" in " ".join(map(str, game.tell(player.flow.latest)))
        assert game.view.foes
        terminal.after("o" * 50 + "?", "^ Help")
    assert verify(save).state == state_of(game)


def test_a_refusal_says_why(tmp_path):
    played_until(lambda view: view.situation is Situation.FIGHT, path=(save := tmp_path / "game.greenhack")).close()
    with Real("play", "--save", save) as terminal:
        terminal.wait_for("Tab foe")
        terminal.after("V", "no time for a Boast")


@pytest.mark.parametrize(("sent", "name"), [("\x1bOQ", "f2"), ("\x05", "ctrl+e"), ("é", "é")])
def test_a_moved_key_works_and_is_shown(home, sent, name):
    home.mkdir()
    (home / "settings.toml").write_text(f'[keys]\n"{name}" = "i"\nQ = ""\n')
    with Real("play", "--quick", "--seed", "1") as terminal:
        terminal.until(lambda: f"{name} packs" in terminal.text())
        terminal.after("Q" + sent, "reach")
