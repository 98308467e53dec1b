"""Factions remember. In the barrow, the king's household hates the Spademen."""

import pytest

from greenhack_tui.model.terms import Mood
from tests.scenario import hero
from tests.underground import come_again, lair, met


@pytest.mark.parametrize(("action", "mood"), [("pass", Mood.WARM), ("pay silver", Mood.UNFRIENDLY)])
def test_parting_on_good_terms_pleases_their_faction_and_no_other(action, mood):
    scene = met(mood=mood, faction="spademen")
    scene.do(action)
    assert scene.state.standing == {"spademen": 1}


@pytest.mark.parametrize(
    ("action", "faces"),
    [
        ("fight", {}),
        ("threaten", {"threaten": 19}),
        ("threaten", {"threaten": 2}),
        ("lie", {"lie": 19}),
        ("lie", {"lie": 2}),
    ],
)
def test_an_offence_is_counted_once_and_pleases_those_who_hate_them(action, faces):
    scene = met(faction="spademen")
    assert "This costs 1 standing with the Spademen" in scene.offer("fight").detail
    scene.do(action, **faces)
    assert scene.state.standing == {"spademen": -1, "household": 1}


def test_hatred_need_not_be_returned():
    scene = met(faction="household")
    scene.do("fight")
    assert scene.state.standing == {"household": -1}


@pytest.mark.parametrize("band", [{"mood": Mood.HOSTILE, "faction": "spademen"}, {}])
def test_no_one_minds_a_fight_with_the_hostile_or_the_friendless(band):
    scene = met(**band)
    scene.do("fight")
    assert scene.state.standing == {}


@pytest.mark.parametrize(("standing", "mood"), [(-2, Mood.UNFRIENDLY), (0, Mood.INDIFFERENT), (2, Mood.WARM)])
def test_standing_is_added_to_their_reaction(standing, mood):
    scene = lair(ada=hero("Ada"), mood=None, faction="spademen").change(standing={"spademen": standing})
    scene.do("step east", reaction=[3, 4])
    assert scene.state.level.bands["band"].mood is mood


def test_standing_stops_at_three_either_way():
    scene = met(faction="spademen").change(standing={"spademen": -3, "household": 3})
    scene.do("fight")
    assert scene.state.standing == {"spademen": -3, "household": 3}


def test_a_gift_earns_standing_once_and_coming_and_going_earns_none():
    ada = hero("Ada", stowed=["ration-enlisted"] * 2)
    scene = met(ada=ada, faction="spademen", wants="food", fears="irons", understood=True)
    scene.do("gift")
    come_again(scene)
    assert scene.state.standing == {"spademen": 1} and scene.offer("gift").refusal == "That has been tried."
