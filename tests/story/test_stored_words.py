"""The chronicle tells an author's words as they stand, whatever they look like."""

import pytest

from greenhack_tui.events.dungeon import Described
from greenhack_tui.events.play import Record
from greenhack_tui.events.towns import JobTaken
from greenhack_tui.game import Game
from greenhack_tui.model.campaign import Job
from greenhack_tui.model.terms import Mode
from greenhack_tui.views.chronicle import story


@pytest.fixture(scope="module")
def told():
    table = Game.open(None, "1", quick=True, mode=Mode.CAMPAIGN)._table
    return lambda event: " ".join(text for _, text in story(table, table.state, [Record(1, 1, True, event)]))


@pytest.mark.parametrize(
    ("kind", "text", "promise"),
    [
        ("commission", "For a karvi: empty the Howe", "to empty the Howe (for a karvi)."),
        ("parcel", "Carry word to Saltby: the herring are in", "to carry word to Saltby: the herring are in."),
    ],
)
def test_only_a_ship_is_taken_from_the_front_of_a_job(told, kind, text, promise):
    assert told(JobTaken(Job("job", kind, text, "", "", 10, 1, 9))).endswith(f"They gave their word {promise}")


@pytest.mark.parametrize(("why", "is_told"), [("arrived", False), ("", False), ("story", True)])
def test_an_arrival_is_left_out_and_a_story_that_reads_like_one_is_not(told, why, is_told):
    assert ("You are at" in told(Described("You are at the end of your rope.", why))) is is_told
