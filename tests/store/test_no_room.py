"""On a server, a spent quota and a full disk are told apart."""

import shutil
from types import SimpleNamespace

import pytest

from greenhack_tui.game import Game
from greenhack_tui.model.errors import SaveError
from greenhack_tui.store.reading import verify
from tests.tui.real import saved


@pytest.mark.parametrize(("free", "words"), [(10**9, "Delete a game"), (0, "the server's disk is full")])
def test_a_player_is_told_to_delete_a_game_only_if_their_own_quota_is_spent(tmp_path, monkeypatch, free, words):
    monkeypatch.setattr(shutil, "disk_usage", lambda path: SimpleNamespace(free=free))
    with Game.open(path := saved(tmp_path, quick=False), room=1) as game, pytest.raises(SaveError, match=words):
        for _ in range(200):
            game.do("note", {"text": "word " * 30})
    assert verify(path).seq == game.seq
