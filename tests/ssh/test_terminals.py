"""A guest's terminal: its size, its modes and its going away."""

import re

import pytest

from tests.ssh.host import DUNGEON, last_words, until
from tests.tui.real import LEFT, RIGHT


def modes_left_on(sent):
    """Those that differ from a new terminal's."""
    last = dict(re.findall(r"\x1b\[\?(\d+)([hl])", sent))
    return [mode for mode, state in last.items() if state != ("h" if mode in ("7", "25") else "l")]


@pytest.mark.parametrize("taken_over", [False, True])
def test_a_size_sent_with_the_keys_is_ignored_and_every_mode_is_reset(host, delve, taken_over):
    player = host.player().seat_at(delve)
    with player.connect(columns=450, rows=170) as terminal:
        terminal.child.expect_exact(b"walk")
        sent = terminal.child.before.decode(errors="replace")
        terminal.send("\x1b[?2048;2$y\x1b[48;170;450;1700;4500t" + "s")
        terminal.child.expect_exact(b"\x1b[0m\x1b[H")
        sent += terminal.child.before.decode(errors="replace")
        if taken_over:
            with player.connect() as second:
                second.wait_for(DUNGEON)
        else:
            terminal.send("Q")
        sent += last_words(terminal)[0]
    assert max(int(row) for row in re.findall(r"\x1b\[(\d+);\d+H", sent)) == 150
    assert "\x1b[?1049h" in sent and not modes_left_on(sent)
    assert not (player.home / "bugs.log").exists()


@pytest.mark.parametrize(
    ("user", "shown", "keys"), [("anyone", DUNGEON, RIGHT + LEFT), ("plain", "Look, packs", "look\r")]
)
def test_a_dropped_line_is_no_bug(host, delve, user, shown, keys):
    player = host.player().seat_at(delve)
    with player.connect(user=user) as terminal:
        terminal.wait_for(shown)
        terminal.send(keys * 30)
    until(lambda: not player.guests())
    assert not (player.home / "bugs.log").exists()
