"""Whatever `content check` passes can be played. For more seeds: GREENHACK_SEEDS=500 pytest THIS_FILE."""

import os
from random import Random

import pytest

from greenhack_tui.bots.sim import BOTS
from greenhack_tui.content_packs.loading import installed_content
from greenhack_tui.game import Game
from greenhack_tui.model.setup import Setup
from greenhack_tui.model.terms import Difficulty, Mode
from tests.content_packs.brought import levels
from tests.content_packs.inventing import invented
from tests.content_packs.showing import Prober, play_shown

SEEDS = range(int(os.environ.get("GREENHACK_SEEDS", "8")))


@pytest.mark.parametrize("seed", SEEDS)
def test_invented_content_is_played_without_a_bug(tmp_path, seed):
    """Of every eight, six are adventures, one is a delve and one a campaign."""
    brought = invented(tmp_path, seed, adventure=seed % 8 < 6)
    assert levels(brought, str(seed))
    mode = Mode.CAMPAIGN if seed % 8 == 7 else Mode.DELVE
    random = Random(seed)
    rules = tuple(sorted(random.sample(sorted(installed_content().house_rules), 3)))
    games = [
        (Setup(brought), Prober(seed), 30),
        (Setup(brought, rules=rules, difficulty=random.choice(list(Difficulty))), Prober(seed), 30),
        (Setup(brought), BOTS["curious"](str(seed)), 80),
    ]
    for number, (setup, bot, most) in enumerate(games):
        game = Game.open(None, f"{seed}-{number}", quick=number < 2, mode=mode, setup=setup)
        assert play_shown(tmp_path / "home", game, bot, most) == most or game.view.ending
