"""Finding the way out with no light and no map."""

from greenhack_tui.model.terms import Situation
from tests.scenario import Scene, hero
from tests.underground import ROOM, drawn


def beyond_the_room(*hands):
    return Scene(drawn("#<...+.....+...A#"), rooms=[ROOM], mapped=False, A=hero("Ada", hands=hands))


def test_a_party_with_no_light_is_advised_to_grope_its_way_home():
    scene = beyond_the_room()
    for _ in range(3):
        if scene.state.situation is Situation.EXPLORING:
            assert next(scene.game.suggestions()).id == "home"
            scene.do("home")
    assert scene.state.situation is Situation.CAMP


def test_a_party_with_a_light_must_find_the_stairs():
    assert beyond_the_room("torch").offer("home").refusal
