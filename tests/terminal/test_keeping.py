"""Nothing that was shown is lost, and nothing is written over."""

import os
import resource
import signal
import subprocess
from contextlib import contextmanager

import pytest

from greenhack_tui.game import Game
from greenhack_tui.model.terms import Mode
from greenhack_tui.store.reading import verify
from tests.playing import played_until, state_of
from tests.terminal.full_disk import FRONT_ENDS, play_through
from tests.terminal.piped import Piped
from tests.tui.player import Player
from tests.tui.real import DOWN, ENTER, ESC, GREENHACK, LEFT, RIGHT, Real, actions, saved


def test_a_kill_at_a_question_comes_back_to_the_same_question_and_dice(home, tmp_path):
    def asked(view):
        return view.question and view.round

    save, unbroken = tmp_path / "game.greenhack", Player(home, played_until(asked))
    played_until(asked, path=save).close()
    question = unbroken.flow.game.view.question[:30]
    with Real("play", "--save", save) as terminal:
        terminal.until(lambda: question in terminal.text())
    with Real("play", "--save", save) as terminal:
        terminal.until(lambda: question in terminal.text())
        terminal.send(ENTER + "Q")
        assert terminal.status() == 0
    assert verify(save).state == state_of(unbroken.press("enter").flow.game)


@pytest.mark.parametrize("ending", [signal.SIGKILL, signal.SIGTERM, signal.SIGHUP])
def test_what_was_shown_is_there_after_any_signal(tmp_path, ending):
    save = saved(tmp_path)
    with Real("play", "--save", save) as terminal:
        terminal.wait_for("@")
        terminal.after(RIGHT + LEFT + "s", "08:10")
        terminal.child.kill(ending)
        terminal.status()
        assert (b"\x1b[?1049l" in terminal.sent) is (ending is not signal.SIGKILL)
    with Game.open(save) as game:
        assert game.view.time == "08:10"


@pytest.mark.parametrize("options", [[], ["--plain"]])
def test_the_game_ends_with_its_terminal_even_if_no_signal_says_so(options):
    master, slave = os.openpty()
    command = [*GREENHACK, "play", "--quick", *options]
    with subprocess.Popen(command, stdin=slave, stdout=slave, stderr=slave, start_new_session=True) as game:
        os.close(slave)
        shown = b""
        while b"1 Turn" not in shown:
            shown += os.read(master, 1 << 16)
        os.close(master)
        try:
            game.wait(20)
        finally:
            game.kill()
    assert game.returncode != -signal.SIGKILL


def test_cancelling_everything_logs_nothing(tmp_path):
    save = saved(tmp_path)
    with Real("play", "--save", save) as terminal:
        terminal.wait_for("@")
        openers = ["H", ENTER, "x" + LEFT, "m", "?", "/t", ESC, "O", "@", "i " + DOWN + ESC]
        terminal.after(ESC.join(openers) + ESC + "i", "reach")
    assert actions(save) == 0


def test_a_thousand_repackings_and_a_kill(tmp_path):
    save = saved(tmp_path)
    with Real("play", "--save", save) as terminal:
        terminal.wait_for("@")
        terminal.send("i" + DOWN * 3)
        for _ in range(4):
            terminal.after("t" * 250 + "?", "^ Help")
            terminal.after(ESC, "(?s)^ Packs.*Esc back")
        packs = terminal.screen.display[:17]
    with Real("play", "--save", save) as terminal:
        terminal.wait_for("@")
        terminal.send("i" + DOWN * 3)
        terminal.until(lambda: terminal.screen.display[:17] == packs)
    assert actions(save) == 1000


def test_one_seed_is_one_world_whatever_the_party_and_the_hash_seed(tmp_path):
    worlds = []
    for hash_seed, keys in (("1", "q"), ("2", "rrrrso")):
        delve, campaign = (tmp_path / f"{mode}{hash_seed}.greenhack" for mode in (Mode.DELVE, Mode.CAMPAIGN))
        for mode, save, typed in ((Mode.DELVE, delve, keys + ">"), (Mode.CAMPAIGN, campaign, keys)):
            with Real("play", "--seed", "one", "--mode", mode, "--save", save, PYTHONHASHSEED=hash_seed) as terminal:
                terminal.wait_for("Roll a hero")
                terminal.send(typed + "Q")
                assert terminal.status() == 0
        state = verify(delve).state
        worlds.append((len(state.party), state.level.plan, state.level.floor, verify(campaign).state.coast.world))
    assert [each[0] for each in worlds] == [3, 4] and worlds[0][1:] == worlds[1][1:]


def test_a_save_that_fails_to_open_is_left_as_it_was_by_a_hang_up(home):
    save = saved(home / "saves")
    save.write_bytes(damaged := save.read_bytes()[:5000])
    with Real("play", "--save", save) as terminal:
        assert terminal.status() == 1 and b"Traceback" not in terminal.sent
    with Real() as terminal:
        terminal.wait_for("Saved games")
        terminal.after("s" + ENTER, "game.greenhack")
        terminal.child.kill(signal.SIGHUP)
        terminal.status()
    assert save.read_bytes() == damaged


def test_continue_pressed_twice_starts_nothing_and_a_second_player_is_refused(home):
    save = saved(home / "saves")
    with Real() as first:
        first.wait_for("Continue")
        first.after(ENTER * 2, "What now")
        with Real("play", "--save", save) as second:
            assert second.status() == 1 and b"another" in second.sent
    assert list(home.glob("saves/*.greenhack")) == [save] and actions(save) == 0


@pytest.mark.parametrize("front_end", FRONT_ENDS)
def test_a_full_disk_refuses_the_action_and_play_goes_on_once_there_is_room(tmp_path, front_end):
    save = saved(tmp_path)

    @contextmanager
    def full(pid):
        # A little is left, so that the write is torn.
        limits = resource.prlimit(pid, resource.RLIMIT_FSIZE)
        resource.prlimit(pid, resource.RLIMIT_FSIZE, (99, limits[1]))
        yield
        resource.prlimit(pid, resource.RLIMIT_FSIZE, limits)

    play_through(front_end, save, full)


FAULTY = """
from greenhack_tui import game
from greenhack_tui.cli import main

advance = game.advance

def once(table):
    game.advance = advance
    advance(table)
    raise KeyError("a fault")

game.advance = once
main()
"""


@pytest.mark.parametrize(("term", "action", "leave"), [("xterm", "s", "Q"), ("dumb", "1\n", "quit\n")])
def test_a_bug_in_an_action_is_logged_and_the_game_goes_on(home, tmp_path, term, action, leave):
    save = saved(tmp_path)
    with Real("play", "--save", save, command=[GREENHACK[0], "-c", FAULTY], TERM=term) as terminal:
        terminal.wait_for("Arrows walk|Look, packs")
        terminal.after(action, "hit a bug")
        terminal.send(action + leave)
        assert terminal.status() == 0
    assert b"Traceback" not in terminal.sent and b"a fault" not in terminal.sent
    assert "KeyError: 'a fault'" in (home / "bugs.log").read_text() and actions(save) == 1


def test_a_bug_in_the_pipe_is_logged_and_the_game_goes_on(home, tmp_path):
    save = saved(tmp_path)
    with Piped("--save", save, command=[GREENHACK[0], "-c", FAULTY]) as pipe:
        first = pipe.read()
        search = next(offer["id"] for offer in first["actions"] if offer["kind"] == "search")
        failed = pipe.do(search)
        assert "hit a bug" in failed["error"] and failed == {**first, "error": failed["error"]}
        assert pipe.do(search)["error"] is None
    assert "KeyError: 'a fault'" in (home / "bugs.log").read_text() and actions(save) == 1


def test_a_bug_in_telling_an_action_leaves_the_pipe_its_events_and_offers(home, tmp_path):
    save, faulty = (
        saved(tmp_path),
        FAULTY.replace("game.advance = once", "game.narrate = lambda _, told, **guard: told and 1 / 0"),
    )
    home.write_text("Not a folder, so there is nowhere for a report.")
    with Piped("--save", save, command=[GREENHACK[0], "-c", faulty]) as pipe:
        pipe.read()
        reply = pipe.do("note", text="kept")
    assert "hit a bug" in reply["error"] and "No report could be written" in reply["error"]
    assert reply["events"] and reply["actions"] and reply["seq"] == verify(save).seq and actions(save) == 1
