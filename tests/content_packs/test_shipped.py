"""What ships with the game is played on the screens."""

from functools import partial

import pytest

from greenhack_tui.bots.sim import BOTS
from greenhack_tui.content_packs.checking import check_and_load
from greenhack_tui.content_packs.loading import shipped_adventures
from greenhack_tui.game import Game
from greenhack_tui.model.setup import Setup
from tests.content_packs.brought import ROOT
from tests.content_packs.showing import Meddler, play_shown

SHIPPED = {path.stem: partial(check_and_load, [], path) for path, _, _ in shipped_adventures()}
SHIPPED["example-pack"] = partial(check_and_load, [ROOT / "docs" / "example-pack"], None)


@pytest.mark.parametrize("bot", [BOTS["careful"], Meddler], ids=["careful", "meddler"])
@pytest.mark.parametrize("name", SHIPPED)
def test_it_is_played_on_the_screens_without_a_bug(home, name, bot):
    game = Game.open(None, "1", quick=True, setup=Setup(SHIPPED[name]()))
    taken = play_shown(home, game, bot("1"), 100 if bot is Meddler else 2000)
    assert game.view.ending or (bot is Meddler and taken == 100)
    assert "the the " not in " ".join([game.chronicle(), *map(str, game.tell(game.recent(game.seq)))]).lower()
