"""What peace with a band costs, and what it buys."""

import pytest

from greenhack_tui.model.terms import Mood
from tests.scenario import hero
from tests.underground import FLUENT, TORC, band, lair, met


def giver():
    return hero("Ada", languages=FLUENT, stowed=["ration-enlisted"])


@pytest.mark.parametrize(("hoard", "mood"), [([], Mood.WARM), ([TORC], Mood.INDIFFERENT)])
def test_a_band_with_a_hoard_to_guard_is_colder(hoard, mood):
    scene = lair(mood=None, hoard=hoard)
    scene.do("step east", reaction=[4, 5])
    assert band(scene).mood is mood


@pytest.mark.parametrize("kind", ["deserter", "giant-rat"])
def test_parting_in_peace_costs_a_turn_and_the_hoard(kind):
    scene = met(kind, mood=Mood.WARM, hoard=[TORC])
    turns = scene.state.tally.turns
    assert str(scene.offer("pass").cost) == "1 Turn, forgo 120 s"
    scene.do("pass")
    assert (scene.state.tally.turns - turns, scene.state.level.floor) == (1, ())


def test_a_stronghold_wants_a_toll_unless_it_is_friendly():
    warm, friendly = (met(mood=mood, stronghold=True) for mood in (Mood.WARM, Mood.FRIENDLY))
    assert [(each.kind, each.cost.silver) for each in warm.game.legal("pass", "pay")] == [("pay", 2)]
    assert [each.kind for each in friendly.game.legal("pass", "pay")] == ["pass"]


@pytest.mark.parametrize("kind", ["deserter", "giant-rat"])
def test_a_gift_that_leaves_them_short_of_friendly_earns_none_of_the_hoard(kind):
    scene = met(kind, ada=giver(), mood=Mood.UNFRIENDLY, hoard=[TORC], understood=True, wants="food")
    assert "only if already indifferent or better" in scene.offer("gift").detail
    scene.do("gift")
    assert scene.state.meeting and [each.item for each in scene.state.level.floor] == [TORC]


def test_a_band_does_not_steal_back_its_own_gift():
    scene = met(ada=giver(), hoard=[TORC], understood=True, wants="food")
    scene.do("gift")
    assert scene.game.view.showing == 120
    scene.do("pass")
    assert not scene.happened("pilfer") and "torc" in scene.stowed()


def test_paying_a_band_off_shows_the_hoard_that_goes_with_it():
    scene = met("deserter", mood=Mood.INDIFFERENT, hoard=[TORC])
    assert "forgo 120 s" in str(scene.game.offers("pay")[0].cost)
