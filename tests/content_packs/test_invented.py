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
from tests.content_packs.inventing_scenes import invented_story
from tests.content_packs.showing import Prober, play_shown

SEEDS = range(int(os.environ.get("GREENHACK_SEEDS", "3")))


@pytest.mark.parametrize("seed", SEEDS)
def test_invented_content_is_played_without_a_bug(tmp_path, seed):
    """Of every three, one is an adventure, one is a delve and one a campaign."""
    brought = invented(tmp_path, seed, adventure=seed % 3 == 0)
    assert levels(brought, str(seed))
    mode = Mode.CAMPAIGN if seed % 3 == 2 else Mode.DELVE
    random = Random(seed)
    rules = tuple(sorted(random.sample(sorted(installed_content().house_rules), 3)))
    games = [
        (Setup(brought), Prober(seed), 15),
        (Setup(brought, rules=rules, difficulty=random.choice(list(Difficulty))), Prober(seed), 15),
        (Setup(brought), BOTS["curious"](str(seed)), 40),
    ]
    for number, (setup, bot, most) in enumerate(games):
        game = Game.open(None, f"{seed}-{number}", quick=number < 2, mode=mode, setup=setup)
        assert play_shown(tmp_path / "home", game, bot, most) == most or game.view.ending


class Talker(Prober):
    """Often begins a scene that is at hand, and makes any choice in it."""

    def choose(self, game):
        advised = super().choose(game)
        offers = [offer for kind in ("answer", "scene") if kind in game.kinds for offer in game.legal(kind)]
        return self.random.choice(offers) if offers and self.random.random() < 0.6 else advised


@pytest.mark.parametrize("seed", SEEDS)
def test_invented_scenes_are_played_without_a_bug(tmp_path, seed):
    """Of every three, one is an adventure, one is a delve and one a campaign."""
    brought = invented_story(tmp_path, seed, adventure=seed % 3 == 0)
    mode = Mode.CAMPAIGN if seed % 3 == 2 else Mode.DELVE
    game = Game.open(None, str(seed), quick=True, mode=mode, setup=Setup(brought))
    assert play_shown(tmp_path / "home", game, Talker(seed), 25) == 25 or game.view.ending
    assert any(type(record.event).__name__ == "SceneBegan" for record in game.recent(game.seq))
