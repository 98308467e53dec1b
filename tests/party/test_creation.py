import pytest

from greenhack_tui.model.creatures import Fluency
from greenhack_tui.model.state import State
from greenhack_tui.model.terms import Attribute, Save
from tests.scenario import Scene, hero


def rolled(attribute=(4, 1, 1, 4, 2, 2, 3, 2), languages=2):
    scene = Scene("A", A=hero("Ada"))
    scene.start(State())
    dice = {"starting_hp": [1, 2, 4], "starting_silver": [6, 6, 2, *[1] * 9], "skill": [1, 1, 1]}
    scene.do("roll", name=1, language=1, attribute=list(attribute), languages=languages, **dice)
    return scene


def test_a_hero_is_rolled_in_order():
    ragna = rolled()["ragna"]
    assert [ragna.attribute(Attribute(each)) for each in ("STR", "AGI", "MIND", "SOUL")] == [3, -3, 0, 1]
    assert (ragna.hp, ragna.max_hp, ragna.pack.coins.silver, len(set(ragna.skills))) == (7, 7, 23, 3)


def test_four_equal_attributes_are_rolled_again_but_three_are_kept():
    scene = rolled([4, 1] * 4 + [2, 2] * 4 + [2, 1] * 3 + [1, 1])
    assert list(scene["ragna"].attributes.values()) == [1, 1, 1, 0]


@pytest.mark.parametrize(("score", "change"), [(3, -1), (2, 0), (-2, 0), (-3, 1)])
@pytest.mark.parametrize(
    ("attribute", "save", "base"),
    [("STR", Save.PHYSIQUE, 12), ("AGI", Save.DODGING, 12), ("MIND", Save.PRESENCE, 15), ("SOUL", Save.WARDING, 17)],
)
def test_saves_follow_the_unwounded_attribute(attribute, save, base, score, change):
    assert hero("Ada", strength_lost=2, **{attribute: score}).save(save) == base + change


def test_a_slot_speaks_two_write_and_half_the_trade_tongue_is_free():
    scene = rolled(languages=2)
    scene.do("language ragna cant written")
    assert scene.offer("language ragna knock half").refusal
    scene.do("language ragna cant half")
    scene.do("language ragna knock spoken")
    scene.do("language ragna trade spoken")
    assert scene["ragna"].languages == {"trade": Fluency.SPOKEN, "cant": Fluency.HALF, "knock": Fluency.SPOKEN}
    assert scene.offer("language ragna jotun half").refusal
    assert scene.offer("language ragna trade none") is None
