"""What a player gets."""

import asyncio
import os
import signal

import pytest

from greenhack_tui.front.hosted import Hosted
from greenhack_tui.ssh.guest import Visit
from greenhack_tui.ssh.pty import Pty
from tests.playing import played_until
from tests.ssh.host import DUNGEON, PROMPT, TITLE, events, last_words, number_of, until
from tests.terminal.terminal import LEFT, RIGHT, Terminal


def settled(terminal, pattern):
    terminal.wait_for(pattern)
    terminal.drain(0.2, 0.2)
    return terminal.text()


def test_each_key_has_its_own_saves_and_settings(host):
    ada, bob = host.player(), host.player()
    with ada.connect(user="plain") as terminal:
        terminal.wait_for(PROMPT)
        terminal.send("settings\r3\r0\r2\r1\r1\rquit\r")
        assert last_words(terminal)[1] == 0
    with ada.connect(user="bob") as hers, bob.connect(user="bob") as his:
        assert settled(hers, "Continue").isascii()
        text = settled(his, TITLE)
        assert "Continue" not in text
        assert not text.isascii()
        hers.send("c")
        hers.wait_for(DUNGEON)


def test_a_cut_line_ends_its_process_and_comes_back_to_the_same_question(host, tmp_path):
    played_until(lambda view: view.question and view.round, path=tmp_path / "game").close()
    player, screens = host.player().seat_at(tmp_path / "game"), []
    (player.home / "playing.json").unlink()
    for first in (True, False):
        with player.connect() as terminal:
            if first:
                terminal.wait_for("Continue")
                terminal.send("c")
            screens.append(settled(terminal, "Enter answer"))
            assert player.guests()
            terminal.child.kill(signal.SIGKILL)
        until(lambda: not player.guests())
    assert screens[0] == screens[1]
    assert events(player.save) == events(tmp_path / "game")


def test_a_new_connection_takes_over_and_the_old_one_is_told(host, delve):
    player = host.player().seat_at(delve)
    with player.connect() as old:
        old.wait_for(DUNGEON)
        old.send("s")
        old.wait_for("08:10")
        with player.connect() as new:
            new.wait_for("08:10")
            assert len(player.guests()) == 1
            words, status = last_words(old)
    assert status
    assert "connected from somewhere else" in words.rpartition("\x1b[?1049l")[2]
    assert "\x1b[?1049l" in words


def test_a_terminal_is_not_reused_while_its_guest_may_yet_open_it(tmp_path):
    async def cut_at_once():
        pty = Pty((80, 24), {}, lambda data: None)
        name = os.ttyname(pty._slave)
        running = asyncio.create_task(pty.run(Visit(tmp_path, 0, {}, {}, Hosted(), None)))
        await asyncio.sleep(0)
        running.cancel()
        await asyncio.sleep(0)
        ends = [end for _ in range(20) for end in os.openpty()]
        names = [os.ttyname(end) for end in ends]
        for end in ends:
            os.close(end)
        await asyncio.wait([running])
        return name, names

    name, names = asyncio.run(cut_at_once())
    assert name not in names


def test_the_game_follows_the_window_up_to_the_largest(host, delve):
    with host.player().seat_at(delve).connect() as terminal:
        terminal.wait_for(DUNGEON)
        terminal.resize(40, 10)
        terminal.wait_for("This is 40x10")
        terminal.resize(500, 10)
        terminal.wait_for("This is 400x10")
        terminal.resize(100, 30)
        terminal.wait_for(rf"\A(.*\n){{29}} {DUNGEON}")


@pytest.mark.parametrize("how", [{"user": "plain"}, {"env": {"TERM": "dumb"}}])
def test_line_mode_sends_no_escape_codes(host, how):
    with host.player().connect(**how) as terminal:
        terminal.child.expect(PROMPT)
        shown = terminal.child.before.decode()
        terminal.send("1\r1\r1\rquit\r")
        words, status = last_words(terminal)
    assert "You go down" in words
    assert "\x1b" not in shown + words
    assert status == 0


def test_line_mode_rubs_out_whole_letters_with_the_clients_own_key(host):
    player = host.player()
    with Terminal(["sh", "-c", 'stty erase ^H iutf8; exec "$@"', "-", *player.ssh(user="plain")]) as terminal:
        terminal.wait_for(PROMPT)
        terminal.send("settings\r9\rZoë\be\r")
        terminal.wait_for(f"Zoe #{player.id[:4]}")


def test_a_watcher_follows_at_their_own_size_changes_nothing_and_can_be_shut_out(host, delve):
    ada, bob, cat = host.player().seat_at(delve), host.player(), host.player()
    with ada.connect() as hers, bob.connect(columns=120, rows=30) as his, cat.connect(user="plain") as lines:

        def turn_watchers(to):
            hers.send("\x1b")
            hers.wait_for("Carry on")
            hers.send("\x1b[A" * 3 + "\r")
            hers.wait_for("Let others watch")
            hers.send("\x1b[B" * 4 + "\r")
            hers.wait_for(f"Let others watch +{to}")
            hers.send("\x1b")
            until(lambda: hers.drain(0.05) and "Let others watch" not in hers.text())

        hers.wait_for(DUNGEON)
        his.wait_for(TITLE)
        his.send("w")
        his.wait_for("No one who allows watchers")
        turn_watchers("yes")
        his.send("w\r")
        his.wait_for(rf"\A(.*\n){{29}}.*Watching Debtor #{ada.id[:4]}")
        assert len(his.screen.display[0].rstrip()) > 100
        lines.wait_for(PROMPT)
        lines.send(f"{number_of(lines, 'Watch a game')}\r1\r")
        lines.wait_for("Enter stops")

        before = events(ada.save)
        his.send(RIGHT + LEFT + " os")
        his.wait_for("only watching")
        his.send("?")
        until(lambda: his.drain(0.05) and "only watching" not in his.text())
        his.send("\x1b")
        his.wait_for("Watching Debtor")
        assert events(ada.save) == before

        hers.send("s")
        his.wait_for("08:10")
        lines.wait_for(r"Turn.*\(d6 ")
        turn_watchers("no")
        his.wait_for("no longer showing")
        lines.wait_for("no longer showing")
    assert not list(bob.home.glob("saves/*"))
