"""Wanderers that are not worth fighting, and the ways of not fighting them."""

import pytest

from greenhack_tui.model.creatures import Boast, Orders, Standing
from greenhack_tui.model.sites import Site
from greenhack_tui.model.terms import DAY_SECONDS, Mood
from greenhack_tui.referee.generation.level_contents import generate_level
from tests.scenario import hero
from tests.underground import CONTENT, FLUENT, TORC, band, lair, met

SLOW, TALKS = (True, False), (False, True)
"""Whether a band is slow enough to walk from, and whether its leader has a language."""


@pytest.mark.parametrize("theme", CONTENT.themes)
def test_each_theme_has_none_on_the_first_level_and_below_it_one_to_walk_from_and_one_to_talk_to(theme):
    first, *below = CONTENT.themes[theme].prowlers
    bands = [[CONTENT.monsters[kind] for kind in kinds] for kinds in below]
    sorts = [(all(each.speed <= 3 for each in members), bool(members[0].language)) for members in bands]
    assert not first and sorted(sorts) == [TALKS, SLOW]
    for depth, kinds in enumerate(below, 2):
        level = generate_level(CONTENT, "1", Site("", theme, 1000), depth)
        assert kinds in [tuple(each.kind for each in level.members(wanderers.id)) for wanderers in level.roster]


def test_the_slow_cannot_stop_the_party_and_are_left_behind_for_good():
    scene = lair("pallbearer", lair=None).meet()
    assert scene.offer("back-off").chance is None
    scene.do("back-off")
    assert scene["g"].standing is Standing.ROUTED


def test_the_quick_must_be_got_away_from_and_come_again():
    scene = lair("berserk", lair=None).meet()
    assert scene.offer("back-off").chance == 0.4
    scene.do("back-off", back_off=13)
    assert scene.state.level.roster


def test_a_band_is_sized_up_unasked_and_once():
    scene = lair(ada=hero("Ada", orders=Orders()), wants="food", fears="fire")
    scene.do("step east", size_up=12)
    assert band(scene).understood and not scene.offer("size-up")


def test_sending_away_what_a_hero_has_sworn_to_beat_is_warned_of():
    sworn = Boast("storm", "storm it", "band", 1, 1, "", 3 * DAY_SECONDS, 4, "STR", 80)
    scene = met(ada=hero("Ada", languages=FLUENT, boast=sworn), mood=Mood.WARM, hoard=[TORC])
    assert [kind for kind in ("pass", "threaten", "fight", "back-off") if scene.offer(kind).warning] == [
        "pass",
        "threaten",
    ]
