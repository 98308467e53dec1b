"""Nothing that a player has stored is written over because it could not be read."""

import json
from pathlib import Path

import pytest

from greenhack_tui.front.lobby import Lobby
from greenhack_tui.model.terms import Mode, Outcome
from greenhack_tui.store import hints_seen
from greenhack_tui.store.hall import KINDS, SCORES, Hall, Scores, post_card
from greenhack_tui.store.log import Summary
from tests.test_cli import run
from tests.tui.player import Player

WON = Summary("The Pit", Mode.DELVE, "1", ("Ada",), 2, "camp", Outcome.PAID, 900)


@pytest.fixture
def scores(home):
    post_card(home / SCORES, Scores("Ada", (WON,)))
    return home / SCORES


@pytest.mark.parametrize(
    "saved",
    [
        lambda text: text.encode("utf-8-sig"),
        lambda text: text.encode("utf-16"),
        lambda text: json.dumps({**json.loads(text), "mine": 1}, indent=2).encode(),
        lambda text: text.replace('"day"', '"mine":1,"day"').encode(),
    ],
)
def test_a_card_is_read_if_it_can_be(home, scores, saved):
    scores.write_bytes(saved(scores.read_text()))
    lobby = Lobby(home)
    lobby.post_scores()
    assert (Lobby(home).annals(), lobby.take_news()) == ([WON], "")


@pytest.mark.parametrize("file", KINDS)
def test_each_unreadable_card_is_set_aside_and_the_player_told(home, file):
    home.mkdir()
    spoilt = ['{"name":"Ada","games":[', '{"format":99,"name":"","games":[],"save":""}', "[" * 100_000]
    for number, text in enumerate(spoilt, 1):
        (home / file).write_text(text)
        assert f"{file}.unread-{number}" in run("--plain", text="quit\n").stdout
    assert [path.read_text() for path in sorted(home.glob(f"{file}*"))] == spoilt


def test_the_screens_tell_of_it_too(home, scores):
    scores.write_bytes(scores.read_bytes()[:-2])
    player = Player(home, None)
    player.flow.lobby.post_scores()
    player.flow.open(None)
    assert "scores.json.unread-1" in player.flow.notice


def test_a_card_that_cannot_be_set_aside_is_not_written_over(home, scores, monkeypatch):
    def refuse(*_):
        raise PermissionError

    scores.write_text("{")
    monkeypatch.setattr(Path, "rename", refuse)
    lobby = Lobby(home)
    lobby.cards.post(SCORES, Scores("Ada", (WON,)))
    assert scores.read_text() == "{" and "left as it is" in lobby.take_news()


def test_a_servers_player_is_not_locked_out_by_their_settings(home):
    home.mkdir()
    (home / "settings.toml").write_text("name = ")
    lobby = Lobby(home, hall=Hall(home.parent, home.name, 10**8))
    lobby.change("name", "Ada")
    assert "settings.toml.unread-1" in lobby.take_news()
    assert (home / "settings.toml.unread-1").read_text() == "name = "


def test_hints_are_only_added_to(tmp_path):
    (file := tmp_path / "hints.txt").write_bytes(before := b"\xef\xbb\xbftorch\r\n\xff\r\nparley")
    hints_seen.add(file, "boast")
    assert file.read_bytes().startswith(before) and hints_seen.read(file) >= {"torch", "parley", "boast"}
