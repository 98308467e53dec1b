"""What the party is told of its instalments, the acts and the creditor's calls."""

import pytest

from greenhack_tui.events.dungeon import Noted
from greenhack_tui.model.story import Progress
from greenhack_tui.model.values import evolve
from greenhack_tui.views.threads import followed
from tests.campaign.coast import town
from tests.campaign.test_debt import owing
from tests.campaign.test_plots import in_a_plot, in_the_last_act, journal_of, settle
from tests.campaign.test_towns import on_day
from tests.scenes.staging import begun


def with_met(trip, count):
    return owing(trip, instalments=trip.state.debt.instalments[count:])


@pytest.mark.parametrize(
    ("day", "said", "next_day"),
    [
        (46, "every instalment that is not yet due 9 days sooner", 45),
        (42, "the next instalment 2 days sooner and the rest 9 days sooner", 43),
        (20, "every instalment 9 days sooner", 36),
    ],
)
def test_a_choice_says_how_far_the_instalments_will_really_move_and_being_late_is_no_escape(day, said, next_day):
    trip = with_met(on_day(in_a_plot("gudrun", flags={"instalment": 3}), day), 2)
    begun(trip, "gudrun-levy")
    assert said in trip.offer("answer 2").detail
    trip.do("answer 2")
    assert [each.day for each in trip.state.debt.instalments] == [next_day, 51, 66, 81, 96, 111]
    assert trip.state.debt.last_day == 111


@pytest.mark.parametrize(
    ("act", "met", "said"),
    [
        (1, 0, "Act 2 begins when the instalment of day 45 is"),
        (1, 3, "Act 2 is at hand"),
        (2, 3, "Act 3 begins when the instalment of day 105 is"),
    ],
)
def test_the_journal_says_what_brings_the_next_act(act, met, said):
    assert said in journal_of(with_met(in_a_plot("gudrun", flags={"act": act}), met))


def test_no_act_is_promised_after_the_last():
    assert "Act 4" not in journal_of(in_the_last_act("gudrun"))


@pytest.mark.parametrize("away", [False, True])
def test_a_creditor_away_from_home_is_accounted_for(away):
    trip = with_met(in_a_plot("gudrun", places=[town((2, 3), "mining-town")]), 1)
    if away:
        trip.with_coast(at=(2, 3))
    assert (Noted("creditor-here") in settle(trip)) == away


@pytest.mark.parametrize(("tally", "to_go"), [(-1, 3), (0, 2), (3, 0)])
def test_the_journal_counts_the_setbacks_that_would_stop_a_faction(tally, to_go):
    trip = in_a_plot("gudrun", flags={"enclosure-checks": tally})
    under_way = {"enclosure": Progress(1, 20, {})}
    trip.change(story=evolve(trip.state.story, threads=under_way))
    (thread,) = followed(trip.table)
    assert thread.text.endswith(f"Setbacks still needed to stop it: {to_go}.")
