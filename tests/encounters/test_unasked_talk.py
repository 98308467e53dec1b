"""What meeting a band may spend."""

from greenhack_tui.model.creatures import Condition, Orders
from tests.scenario import hero
from tests.underground import FLUENT, lair, met


def test_sizing_up_unasked_spends_no_luck():
    scene = met(ada=hero("Ada", orders=Orders(), conditions=(Condition("lucky", lasting=True),)))
    assert scene.conditions() == ["lucky"] and scene.offer("size-up")


def test_a_gift_of_food_rolls_its_usage_die():
    for face, left in ((6, ["ration-enlisted"]), (1, [])):
        scene = met(ada=hero("Ada", stowed=["ration-enlisted"], languages=FLUENT), wants="food", understood=True)
        scene.do("gift", usage=face)
        assert scene.stowed() == left


def test_listening_at_a_door_spends_no_luck():
    scene = lair(ada=hero("Ada", conditions=(Condition("lucky", lasting=True),)), mood=None)
    scene.set("g", kind="cutthroat").set("ada", at=(3, 2)).do("step east")
    assert scene.rolled("listen", "edge") == [0] and scene.conditions() == ["lucky"]
