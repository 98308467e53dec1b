"""A bug in one kind of offer, or in the advice, leaves the rest of the game to be played."""

import pytest

from greenhack_tui.actions.advice import exploring
from greenhack_tui.front.lobby import Lobby
from greenhack_tui.game import Game
from greenhack_tui.model.terms import Mode
from greenhack_tui.rules.dungeon import secrets
from tests.tui.player import Player


def faulty(*_):
    raise KeyError("a fault")


@pytest.mark.parametrize("where", [(secrets, "search_chance"), (exploring, "advice")])
def test_the_screens_go_on_and_a_report_is_written(home, monkeypatch, where):
    game = Lobby(home).new(Mode.DELVE, "1", quick=True)
    monkeypatch.setattr(*where, faulty)
    player, seq = Player(home, game), game.seq
    assert "Explore" in player.press("enter").text
    player.press("escape", "space")
    assert game.seq > seq and "KeyError: 'a fault'" in (home / "bugs.log").read_text()
    player.flow.close()


def test_a_bot_is_not_spared_it(monkeypatch):
    game = Game.open(None, "1", quick=True)
    monkeypatch.setattr(secrets, "search_chance", faulty)
    with pytest.raises(KeyError):
        game.legal("search")
