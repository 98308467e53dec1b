"""A town's scene that asks for coin waits until the party has sold its treasure."""

from greenhack_tui.events.scenes import SceneScheduled
from greenhack_tui.model.story import Due
from greenhack_tui.referee.advance import advance
from tests.campaign.coast import traveller
from tests.campaign.test_towns import in_town, on_day
from tests.scenario import run
from tests.scenes.staging import answers

CLUB = "port-debtors-dinner"


def arriving(silver, *stowed):
    def arrive(table):
        table.emit(SceneScheduled(Due(CLUB, table.state.clock, waits=False)))
        advance(table)

    return run(on_day(in_town("counting-town", traveller(silver=silver, stowed=stowed)), 3), arrive)


def test_it_opens_after_the_sale_with_every_choice_open():
    trip = arriving(0, "torc")
    assert not answers(trip)
    trip.do("cash")
    assert sorted(answers(trip)) == ["1", "2"]


def test_it_opens_at_once_if_selling_would_change_nothing():
    assert answers(arriving(50, "torc")) and answers(arriving(0))


def test_it_does_not_follow_the_party_out_of_town():
    trip = arriving(0, "torc")
    trip.do("march south")
    assert not trip.state.story.due and CLUB not in trip.state.story.begun
