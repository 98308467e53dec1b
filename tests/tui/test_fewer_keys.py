"""What the screens do not ask twice, and do not let scroll away."""

from greenhack_tui.model.creatures import Orders
from tests.scenario import hero
from tests.tui.player import Player
from tests.underground import chamber, lair


def interrupted_on_the_way_home(home):
    scene = chamber(hero("Ada", stowed=["torch"]))
    scene.start(scene.state.with_march(room=None, quarters=3, turns_since_rest=5))
    player = Player(home, scene.game).press("H")
    assert "Are you sure" in player.text
    assert player.press("down", "enter").flow.game.view.on_map
    assert "▸ r Rest" in player.text
    return player.press("space")


def test_going_home_is_agreed_to_once_and_stays_the_top_offer(home):
    player = interrupted_on_the_way_home(home)
    assert "▸ H Go back" in player.text
    assert not player.press("space").flow.game.view.on_map


def test_it_is_asked_again_after_a_change_of_mind(home):
    player = interrupted_on_the_way_home(home)
    player.flow.do("travel")
    assert "Are you sure" in player.press("H").text


def test_a_band_is_still_described_once_it_has_been_sized_up(home):
    scene = lair("notary", ada=hero("Ada", orders=Orders()), wants="food", fears="irons")
    player = Player(home, scene.game)
    scene.script.load(size_up=19)
    assert "A notary, " in player.press("right").text and "something to eat" in player.text
