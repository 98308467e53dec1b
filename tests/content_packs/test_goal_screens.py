"""What the screens, line mode and the lists show of an adventure with a goal and no debt."""

import pytest

from greenhack_tui.front.endings import in_brief
from greenhack_tui.game import Game, summary
from greenhack_tui.model.setup import Setup
from greenhack_tui.plain import scene
from greenhack_tui.views.data import as_data
from tests.content_packs.brought import adventure
from tests.content_packs.test_goals import CROWN, OF_A_DEBT, no_wanderers, obey, started  # noqa: F401
from tests.tui.player import Player

GOAL = "Bring the crown out"


@pytest.fixture
def home(tmp_path):
    (tmp_path / "home").mkdir()
    return tmp_path / "home"


@pytest.mark.parametrize("size", [(80, 24), (120, 35), (200, 60)])
def test_each_screen_shows_the_goal_and_no_debt(tmp_path, home, size):
    game = Game.open(None, "1", setup=Setup(adventure(tmp_path, CROWN)))
    assert "Ann Other" in Player(home, game, size).text
    shown = [Player(home, game, size).text]
    game = started(tmp_path)
    for action in ("descend", "home", "descend"):
        shown += [Player(home, game, size).text, Player(home, game, size).press("?").text]
        game.do(action)
    assert [text for text in shown if GOAL not in text or OF_A_DEBT.search(text)] == []
    obey(game)
    ending = Player(home, game, size).text
    assert "C R O W N E D" in ending
    assert "The village has its crown again." in ending
    assert not OF_A_DEBT.search(ending), ending


def test_line_mode_the_pipe_and_the_lists_tell_the_goal_and_the_ending(tmp_path):
    game = started(tmp_path)
    standing = " ".join(scene.standing(game.view).values())
    assert f"Goal: {GOAL}." in standing
    assert not OF_A_DEBT.search(standing)
    obey(game)
    data = as_data(game.view)
    assert (data["goal"], data["ending"]["name"]) == (GOAL, "Crowned")
    assert in_brief(summary(game.view)) == 'won, with the ending "Crowned"'


def test_the_chronicle_gives_the_author_the_goal_and_the_ending(tmp_path):
    game = started(tmp_path)
    assert not OF_A_DEBT.search(game.chronicle())
    obey(game)
    chronicle = game.chronicle()
    for words in ("By Ann Other. Licence: CC0.", GOAL, "Crowned", "The village has its crown again."):
        assert words in chronicle
    assert not OF_A_DEBT.search(chronicle)
