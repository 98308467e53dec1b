import json

import pytest
from click.testing import CliRunner

from greenhack_tui.cli import main
from greenhack_tui.content_packs.loading import installed_content
from greenhack_tui.store.reading import verify
from tests.house.ruled import ruled
from tests.playing import state_of
from tests.tui.player import Player


def test_a_wrong_name_lists_the_right_ones():
    result = CliRunner().invoke(main, ["pipe", "--quick", "--rule", "wonds"])
    assert result.exit_code
    assert all(name in result.output for name in ("wonds", *installed_content().house_rules))


def test_the_rules_are_recorded_in_the_save(tmp_path):
    path = tmp_path / "game.greenhack"
    arguments = ["pipe", "--quick", "--seed", "3", "--rule", "wounds", "--rule", "Load", "--save", str(path)]
    result = CliRunner().invoke(main, arguments, input="")
    assert json.loads(result.stdout.splitlines()[0])["error"] is None
    assert verify(path).state.setup.rules == ("load", "wounds")


def test_a_rule_chosen_on_the_title_screen_is_in_the_new_game(home):
    player = Player(home, None).press("u", "enter", "escape", "enter", "enter", "enter")
    assert state_of(player.flow.game).setup.rules == (next(iter(installed_content().house_rules)),)


@pytest.mark.parametrize(("rules", "by_depth"), [("", True), ("readied", False)])
def test_the_packs_show_depth_odds_only_as_printed(home, rules, by_depth):
    text = Player(home, ruled(rules, stowed=["chalk"] * 7).game).press("i").text
    assert ("97%" in text) == by_depth
    assert text.count("100%") == 5 * (not by_depth)


def test_the_packs_give_a_grade_once(home):
    assert Player(home, ruled("quality").game).press("i").text.count("T3 +0/+0") == 1
