"""What is done unasked in peace moves no one into danger, and spends nothing scarce."""

from greenhack_tui.model.items import Wear
from greenhack_tui.model.terms import Mood
from tests.scenario import Scene, foe, hero
from tests.underground import ROOM, chamber, drawn


def test_a_walk_home_stops_outside_a_known_lair_and_asks():
    scene = Scene(drawn("#<...+..g..+...A#"), rooms=[ROOM], lair=0, A=hero("Ada"), g=foe("deserter"))
    scene.start(scene.state.with_band("band", mood=Mood.HOSTILE))
    scene.do("home")
    assert (scene["ada"].at, scene.notes, scene.state.meeting) == ((12, 2), ["stop-lair"], None)
    assert "lair" in scene.offer("home").label and "lair" in scene.offer("home").warning
    scene.do("home")
    assert scene.state.meeting


def test_a_plain_rest_does_not_risk_the_stakes():
    scene = chamber(hero("Ada", stowed=["hammer-and-stakes"]))
    scene.do("rest")
    assert (len(scene.happened("usage")), len(scene.happened("encounter"))) == (0, 1)


def test_a_sun_rod_is_not_lit_unasked():
    scene = chamber(hero("Ada", stowed=["sun-rod"]))
    scene.do("rest", torch=1)
    assert (scene.hands(), scene.stowed(), scene.offer("light").refusal) == ([], ["sun-rod"], None)


def test_a_night_is_fed_from_the_cheapest_ration():
    scene = chamber(hero("Ada", stowed=["tent", "ration-officer", "ration-enlisted"]))
    scene.do("bivouac", food=1)
    assert scene.stowed() == ["tent", "ration-officer"]


def test_breaking_a_door_stops_when_the_weapon_breaks():
    scene = Scene("#####\n#A=.#\n#####", A=hero("Ada", hands=["mace", "torch"], stowed=["arming-sword"]))
    scene.do("breach east", breach=1)
    assert [item.wear for item in scene["ada"].pack].count(Wear.BROKEN) == 1
