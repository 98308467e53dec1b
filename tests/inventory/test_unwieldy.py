"""Treasure that fits no pack."""

from greenhack_tui.model.places import Lying
from tests.scenario import hero, hireling
from tests.tui.player import Player
from tests.underground import COMB, chamber, on_floor, turns, ware

HOUND = ware("bronze-hound", value=214)


def beside(*items, ada=None, bo=None):
    return chamber(ada, bo, floor=tuple(Lying(item, (9, 2)) for item in items))


def test_it_is_not_counted_in_the_loot_that_is_offered():
    assert beside(HOUND, COMB).offer("loot").label == "Take Ivory comb, 45 s"


def test_its_bearer_stows_what_they_held_and_the_light_stays_where_it_is():
    scene = beside(HOUND, bo=hero("Bo", STR=3, hands=["mace", "shield"], stowed=["chalk"]))
    scene.do("heave bronze-hound")
    assert (scene.hands("bo"), scene.stowed("bo")) == (["bronze-hound"], ["mace", "shield", "chalk"])
    assert (scene.hands(), on_floor(scene), turns(scene)) == (["torch"], [], 0)


def test_a_laborer_carries_it_before_a_hero_does():
    scene = beside(HOUND, ada=hero("Ada", STR=-2, hands=["mace"]), bo=hireling("Bo", "laborer", hands=[]))
    assert scene.offer("heave bronze-hound").who == "bo"


def test_with_no_one_to_bear_it_the_reason_is_given():
    scene = beside(HOUND, bo=hero("Bo", hands=["mace"], stowed=["chalk"] * 12))
    assert not scene.game.offers("heave")
    assert "both hands free" in scene.offer("loot").refusal


def test_it_is_offered_under_the_map_and_the_loot_key_takes_it(home):
    player = Player(home, beside(HOUND, bo=hero("Bo", hands=["mace"])).game)
    assert "g Carry Bronze hound, 214 s" in player.text
    assert [each.kind for each in player.press("g").flow.game.view.party[1].hands] == ["bronze-hound"]
