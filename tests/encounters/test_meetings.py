"""Meeting a band, and getting away from one."""

import pytest

from greenhack_tui.events.encounters import BandMet
from greenhack_tui.model.creatures import Fluency, Standing
from greenhack_tui.model.items import Item
from greenhack_tui.model.places import Lying
from greenhack_tui.model.terms import Mood, Pace, Side, Situation
from tests.scenario import Scene, foe, hero

LAIR = """
    ###############
    #.......'A...g#
    ###############
"""
HOARD = {"floor": (Lying(Item("torc", "torc", value=120), (12, 1)),)}


def passage(kind="grave-robber", march=None, **ada):
    wall = "#" * 30
    drawing = f"{wall}\n#A{'.' * 26}g#\n{wall}"
    return Scene(drawing, A=hero("Ada", **ada), g=foe(kind, standing=Standing.AWAY), march=march)


def lair(kind="grave-robber", drawing=LAIR, bo=None, **ada):
    cast = {"A": hero("Ada", **ada), "B": bo, "g": foe(kind, 4)}
    return Scene(drawing, rooms=[((9, 1), (5, 1))], lair=0, level=HOARD, **cast)


def mood(scene):
    return scene.state.level.bands["band"].mood


@pytest.mark.parametrize(
    ("options", "dice", "surprised", "feet"),
    [
        ({}, {"surprise": 3, "distance": [3, 4]}, (), 70),
        ({}, {"surprise": 2, "distance": 3}, (Side.PARTY,), 30),
        ({"hands": []}, {"foes_surprise": 2, "distance": 3}, (Side.FOES,), 30),
        ({"hands": []}, {"surprise": 1, "foes_surprise": 1, "distance": 6}, (Side.PARTY, Side.FOES), 60),
        ({"march": {"pace": Pace.HASTY}}, {"distance": 1}, (Side.PARTY,), 10),
    ],
)
def test_surprise_and_distance(options, dice, surprised, feet):
    scene = passage("bone-sentry", **options)
    scene.do("rest", encounter=1, **dice)
    assert [(met.foes, met.feet, met.surprised) for met in scene.happened(BandMet)] == [(("g",), feet, surprised)]
    assert len(scene.happened("foes-surprise")) == ("foes_surprise" in dice)


@pytest.mark.parametrize(
    ("kind", "soul", "faces", "expected"),
    [
        ("grave-robber", 0, [1, 1], "hostile"),
        ("grave-robber", 0, [1, 2], "unfriendly"),
        ("grave-robber", 0, [1, 4], "unfriendly"),
        ("grave-robber", 0, [1, 5], "indifferent"),
        ("grave-robber", 0, [4, 4], "indifferent"),
        ("grave-robber", 1, [4, 4], "warm"),
        ("grave-robber", 0, [5, 6], "warm"),
        ("grave-robber", 0, [6, 6], "friendly"),
        ("cave-spider", 0, [1, 4], "hostile"),
        ("verdigris", 3, [], "hostile"),
    ],
)
def test_reaction(kind, soul, faces, expected):
    scene = passage(kind, SOUL=soul)
    scene.do("rest", encounter=1, distance=[1, 1], reaction=faces)
    assert mood(scene) == expected


def test_a_language_is_declared_from_reserve_at_the_first_meeting():
    scene = passage(language_slots=1)
    scene.do("rest", encounter=1, distance=[1, 1])
    scene.do("answer spoken", reaction=[4, 4])
    assert (scene["ada"].fluency("cant"), mood(scene)) == (Fluency.SPOKEN, Mood.WARM)


def test_a_language_refused_is_not_offered_again_and_the_mood_is_kept():
    scene = passage(language_slots=1)
    scene.do("rest", encounter=1, distance=[1, 1])
    scene.do("answer no", reaction=[3, 4])
    scene.do("back-off", encounter=1, distance=[1, 1])
    assert (scene.state.situation, mood(scene)) == (Situation.MEETING, Mood.INDIFFERENT)


def test_an_ancient_tongue_cannot_be_declared():
    scene = passage("ghoul", language_slots=1)
    scene.do("rest", encounter=1, distance=[1, 1], reaction=[1, 1])
    assert scene.state.situation is Situation.MEETING


@pytest.mark.parametrize(("languages", "left"), [({"cant": Fluency.HALF}, 16), ({}, 12)])
def test_a_band_paid_off_takes_its_hoard_and_never_comes_back(languages, left):
    scene = lair(silver=20, languages=languages).meet(Mood.UNFRIENDLY)
    scene.do("pay silver")
    assert (scene["ada"].pack.coins.silver, scene.state.level.floor) == (left, ())
    assert not scene.state.level.roster and not scene.state.level.holds_out("band")


def test_beasts_take_food_and_their_hoard():
    scene = lair("giant-rat", stowed=["ration-enlisted"]).meet(Mood.UNFRIENDLY)
    scene.do("pay food", usage=1)
    assert (scene.stowed(), scene.state.level.floor) == ([], ())


@pytest.mark.parametrize(("roll", "situation"), [(11, Situation.EXPLORING), (10, Situation.FIGHT)])
def test_backing_off_from_the_hostile_takes_a_test(roll, situation):
    scene = lair().meet()
    scene.do("back-off", back_off=roll)
    assert scene.state.situation is situation


@pytest.mark.parametrize(("quarters", "weary"), [(0, False), (1, True)])
def test_a_fight_wearies_only_a_party_that_walked_on_from_its_rest(quarters, weary):
    scene = passage("bone-sentry", march={"rest_due": True, "quarters": quarters, "company": True})
    scene.do("drop ada ada-torch", distance=[1, 1])
    scene.do("fight")
    assert scene.state.march.weary is weary


def test_pursuers_must_hold_their_conviction():
    scene = lair().fight()
    scene.do("flee ada", conviction=[3, 4])
    assert (scene.state.situation, scene.notes, scene.state.march.rest_due) == (
        Situation.EXPLORING,
        ["shaken-off"],
        True,
    )


@pytest.mark.parametrize(
    ("kind", "answer", "dice", "situation", "kept"),
    [
        ("grave-robber", "coins", {}, Situation.EXPLORING, (5, 1)),
        ("ghoul", "food", {"usage": 1}, Situation.EXPLORING, (15, 0)),
        ("grave-robber", "outrun", {"outrun": 11}, Situation.EXPLORING, (15, 1)),
        ("grave-robber", "outrun", {"outrun": 10, "bearing": 1, "dodge": 19}, Situation.FIGHT, (15, 1)),
    ],
)
def test_ways_that_a_chase_ends(kind, answer, dice, situation, kept):
    scene = lair(kind, silver=15, stowed=["ration-enlisted"]).fight()
    scene.do("flee ada")
    scene.do(f"answer {answer}", **dice)
    assert (scene.state.situation, (scene["ada"].pack.coins.silver, len(scene.stowed()))) == (situation, kept)


def test_the_fallen_who_are_left_behind_die():
    scene = lair("bone-sentry", LAIR.replace("A.", "AB"), hero("Bo", standing=Standing.DOWN)).fight()
    assert "Bo will be left behind" in scene.offer("flee ada").warning
    scene.do("flee ada")
    assert scene.state.order == ("ada",)


def test_a_friendly_band_that_was_attacked_is_friendly_no_more():
    scene = lair().meet(Mood.FRIENDLY)
    scene.do("fight")
    scene.do("flee ada", conviction=[6, 6])
    scene.do("enter band")
    assert (mood(scene), scene.offer("pass")) == (Mood.HOSTILE, None)


def test_what_was_left_in_an_earlier_fight_is_not_gathered_up_after_a_later_one():
    far_off = {"floor": (Lying(Item("javelin", "javelin"), (4, 1), owner="ada"),)}
    scene = Scene("######\n#Ag#.#\n######", A=hero("Ada"), g=foe("giant-rat", 1), level=far_off).fight()
    scene.do("attack ada g", attack=10, damage=1)
    assert (scene.state.fight, scene["ada"].pack.find("javelin")) == (None, None)
