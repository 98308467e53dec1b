"""Whatever `content check` passes can be played. For more seeds: GREENHACK_SEEDS=500 pytest THIS_FILE."""

import os

import pytest

from greenhack_tui.game import Game
from greenhack_tui.model.setup import Setup
from greenhack_tui.model.terms import Mode
from tests.packs.brought import levels
from tests.packs.inventing import invented
from tests.packs.showing import Prober, play_shown

ACTIONS = 30
SEEDS = range(int(os.environ.get("GREENHACK_SEEDS", "8")))


@pytest.mark.parametrize("seed", SEEDS)
def test_invented_content_is_played_without_a_bug(tmp_path, seed):
    """Of every eight, six are adventures, one is a delve and one a campaign."""
    brought = invented(tmp_path, seed, adventure=seed % 8 < 6)
    assert levels(brought, str(seed))
    mode = Mode.CAMPAIGN if seed % 8 == 7 else Mode.DELVE
    for attempt in range(3):
        game = Game.open(None, f"{seed}-{attempt}", quick=attempt > 0, mode=mode, setup=Setup(brought))
        assert play_shown(tmp_path / "home", game, Prober(seed), ACTIONS) == ACTIONS or game.view.ending
