"""An action that is worked out while the player thinks."""

import pytest

from greenhack_tui.game import Game
from greenhack_tui.model.errors import Refusal
from tests.playing import moves, state_of
from tests.tui.player import Player
from tests.tui.test_snapshots import hall


@pytest.mark.parametrize("seed", ["1", "2"])
def test_rehearsing_changes_nothing_whether_or_not_it_is_taken(seed):
    plain, rehearsing = Game.open(None, seed, quick=True), Game.open(None, seed, quick=True)
    for _, offer in zip(range(150), moves(plain, seed), strict=False):
        before = rehearsing.seq, state_of(rehearsing)
        for each in (*rehearsing.legal()[:2], offer):
            rehearsing.rehearse(each.id)
        assert (rehearsing.seq, state_of(rehearsing)) == before
        rehearsing.do(offer.id)
        assert state_of(rehearsing) == state_of(plain)
    assert list(rehearsing._log.records()) == list(plain._log.records())


def test_what_is_given_with_an_action_is_not_lost_to_a_rehearsal():
    game = Game.open(None, "1", quick=True)
    game.rehearse("note")
    assert game.do("note", {"text": "Mine."})[0].event.text == "Mine."


def test_a_refusal_waits_until_the_action_is_taken():
    game = Game.open(None, "1", quick=True)
    game.rehearse("step nowhere")
    with pytest.raises(Refusal, match="not on offer"):
        game.do("step nowhere")


def test_in_a_fight_the_top_offer_is_not_worked_out_again_when_it_is_taken(home, monkeypatch):
    player = Player(home, game := hall().fight().game)
    seq = game.seq
    player.flow.idle()
    monkeypatch.setattr(game, "_played", None)
    player.press("space")
    assert game.seq > seq
