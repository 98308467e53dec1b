"""What can be done about a band that is off its guard."""

import pytest

from greenhack_tui.model.terms import Mood, Pace, Side
from tests.scenario import hero
from tests.underground import COMB, TORC, band, come_again, lair, met, on_floor


def unaware(**options):
    scene = lair(**{"doing": "dicing", "hoard": [COMB, TORC], **options})
    scene.do("step east", foes_surprise=2)
    return scene


def stealthy(scene):
    return {each.id for kind in ("sneak", "steal", "ambush") for each in scene.game.offers(kind)}


def test_only_those_off_their_guard_can_be_crept_up_on_and_a_word_gives_the_party_away():
    assert not stealthy(met(doing="watching"))
    scene = unaware()
    scene.do("size-up", size_up=5)
    assert stealthy(scene) == {"sneak", "steal torc", "ambush"}
    scene.do("hail", hail=5)
    come_again(scene)
    assert not stealthy(scene)


def test_the_clumsiest_rolls_to_sneak_and_the_deftest_to_steal_or_ambush():
    scene = unaware(ada=hero("Ada", AGI=2), bo=hero("Bo", AGI=-1))
    assert [scene.offer(each).chance for each in ("sneak", "ambush", "steal torc")] == [0.4, 0.55, 0.4]


@pytest.mark.parametrize(
    ("ada", "doing", "chance"),
    [
        ({}, "sleeping", 1 - 0.55**2),
        ({"skills": ("stealth",)}, "dicing", 1 - 0.55**2),
        ({"armor": "medium-armor"}, "dicing", 0.45**2),
        ({"armor": "light-armor"}, "dicing", 0.45),
        ({"hands": ["cart"]}, "dicing", 0.45**2),
    ],
)
def test_sleep_and_skill_help_a_sneak_and_metal_and_wheels_hinder_it(ada, doing, chance):
    assert unaware(ada=hero("Ada", **ada), doing=doing).offer("sneak").chance == pytest.approx(chance)


def test_sneaking_puts_the_party_beyond_the_far_door_and_leaves_the_band_none_the_wiser():
    scene = unaware(bo=hero("Bo"))
    scene.do("sneak", sneak=12)
    assert (scene["ada"].at, scene["bo"].at, scene.state.meeting, band(scene).alert) == ((12, 2), (13, 2), None, False)


def test_a_failed_sneak_is_seen_for_good_but_is_not_a_fight():
    scene = unaware()
    scene.do("sneak", sneak=11)
    come_again(scene)
    assert not stealthy(scene) and band(scene).mood is Mood.INDIFFERENT


def test_each_theft_makes_the_next_harder_even_after_going_away():
    scene = unaware()
    scene.do("steal torc", steal=15)
    scene.do("back-off")
    scene.do("enter band", foes_surprise=2)
    assert (scene.stowed(), scene.offer("steal comb").chance) == (["torc"], 0.15)
    scene.do("steal comb", steal=17)
    assert scene.state.fight.surprised == () and on_floor(scene) == ["ivory-comb"]


def test_a_theft_on_a_natural_20_leaves_no_trace():
    scene = unaware()
    scene.do("steal torc", steal=20)
    assert scene.offer("steal comb").chance == 0.3


def test_an_ambush_takes_them_unaware():
    scene = unaware(ada=hero("Ada", hands=["mace", "torch"]))
    scene.do("ambush", ambush=12)
    assert (scene.conditions("g"), scene.state.fight.surprised, scene.actor) == (["unaware"], (Side.FOES,), "ada")


def test_a_failed_ambush_is_a_fair_fight():
    scene = unaware()
    scene.do("ambush", ambush=11)
    assert (scene.conditions("g"), scene.state.fight.surprised) == ([], ())


def test_those_who_saw_the_party_blunder_in_are_not_off_their_guard_when_it_creeps_back():
    scene = lair(mood=None, doing="dicing")
    scene.do(f"pace {Pace.HASTY}")
    scene.do("step east", reaction=[3, 4])
    scene.do("back-off")
    scene.do(f"pace {Pace.CAUTIOUS}")
    scene.do("enter band")
    assert scene.state.meeting.surprised == ()
