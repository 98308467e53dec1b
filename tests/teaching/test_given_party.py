"""What an adventure can fix in advance: its party, a band's mood and a room's hints."""

import pytest

from greenhack_tui.game import Game
from greenhack_tui.model.setup import Setup
from greenhack_tui.model.terms import Mood, Situation
from tests.content_packs.brought import adventure, dungeon, ending, levels, refusal

ODO = {"name": "Odo", "hp": 9, "soul": 2, "hands": ["torch", "shield"], "pack": ["chalk", "mace"], "silver": 7}


def with_party(*party):
    tables = dungeon()
    tables["adventure"]["party"] = list(party)
    return tables


@pytest.mark.parametrize("quick", [False, True])
def test_a_given_party_starts_in_the_first_room_as_written(tmp_path, quick):
    brought = adventure(tmp_path, with_party({**ODO, "wears": "light-armor"}, {"name": "Ælf", "hp": 3}))
    view = Game.open(None, "1", quick=quick, setup=Setup(brought)).view
    assert (view.situation, view.names, view.wealth) == (Situation.EXPLORING, ("Odo", "Ælf"), 7)
    slots = [(each.place, each.thing.kind) for each in view.sheet("odo").slots if each.place != "coins"]
    assert slots == [
        ("hand", "torch"),
        ("hand", "shield"),
        ("pack", "chalk"),
        ("pack", "mace"),
        ("worn", "light-armor"),
    ]
    assert view.clocks.light == "lit" and view.sheet("odo").attributes["SOUL"] == 2
    assert ending(brought).won


@pytest.mark.parametrize(
    ("change", "told"),
    [
        ({"name": "Odo the Bold"}, "party[1].name: It must be one word"),
        ({"name": "ulf"}, "party[2].name: Another hero"),
        ({"hp": 0}, "from 1 to 18"),
        ({"hands": ["torch", "battle-axe"]}, "takes 3 hands"),
        ({"pack": ["torch"] * 13}, "1 more than there are slots"),
        ({"pack": ["mase"]}, "Did you mean 'mace'"),
        ({"pack": ["coins"]}, "silver = 20"),
        ({"pack": ["throne"]}, "too unwieldy"),
        ({"wears": "torch"}, "not armor"),
        ({"skills": ["stealth", "stealth"]}, "all different"),
        ({"languages": ["french"]}, "not among the languages"),
    ],
)
def test_a_faulty_hero_is_told_of(tmp_path, change, told):
    assert told in refusal(adventure, tmp_path, with_party({**ODO, **change}, {"name": "Ulf", "hp": 5}))


def test_a_party_has_a_size_and_a_hero_needs_hp(tmp_path):
    told = refusal(adventure, tmp_path, with_party(*({"name": name} for name in "ABCDE")))
    assert "up to 4 heroes" in told and "party[5].hp: It is missing" in told


def test_a_band_has_the_mood_that_it_is_given(tmp_path):
    (level,) = levels(adventure(tmp_path, dungeon(second={"foes": "ghoul", "mood": "Warm"})))
    assert [band.mood for band in level.bands.values()] == [Mood.WARM]
    told = refusal(adventure, tmp_path, dungeon(first={"hints": ["torches"]}, second={"mood": "warm"}))
    assert "no one here to have it" in told and "Did you mean 'torch'" in told
