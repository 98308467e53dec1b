import pytest

from greenhack_tui.game import Game
from greenhack_tui.model.setup import Setup
from greenhack_tui.model.terms import Difficulty, Mode
from tests.playing import state_of
from tests.tui.player import Player


@pytest.mark.parametrize(("difficulty", "delve", "campaign"), [("easy", 900, 15750), ("hard", 1440, 25200)])
def test_it_sets_the_debt_and_leaves_the_dungeon_alone(difficulty, delve, campaign):
    setup = Setup(difficulty=Difficulty(difficulty))
    game, usual = Game.open(None, "1", quick=True, setup=setup), Game.open(None, "1", quick=True)
    assert (game.view.debt.owed, game.view.marks) == (delve, (difficulty,))
    assert state_of(game).level == state_of(usual).level
    debt = Game.open(None, "1", mode=Mode.CAMPAIGN, setup=setup).view.debt
    assert (debt.owed, debt.instalments[-1].balance) == (campaign, 0)


def test_it_is_chosen_on_the_title_screen_but_not_for_the_daily_delve(home):
    player = Player(home, None).press("i", "up", "enter")
    assert "Difficulty easy" in " ".join(player.text.split())
    assert player.press("n").flow.game.view.debt.owed == 900
    player.flow.open(None)
    assert player.press("d").flow.game.view.debt.owed == 1200
    player.flow.close()
