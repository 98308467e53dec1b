"""Each coast is dealt only some of the scenes, threads and jobs."""

from attrs import evolve

from greenhack_tui.events.scenes import SceneScheduled
from greenhack_tui.events.towns import PlaceReached
from greenhack_tui.model.world import Sort
from greenhack_tui.referee.campaign import job_board
from greenhack_tui.referee.generation import decks
from greenhack_tui.referee.scenes import cues
from tests.campaign.coast import CONTENT
from tests.campaign.test_threads import WORLD, following
from tests.campaign.test_townsfolk import in_town
from tests.scenes.staging import moved_on

DECKS = CONTENT.campaign.decks


def without(trip, *ids):
    return trip.with_coast(world=evolve(trip.coast.world, left_out=ids))


def test_each_card_is_in_one_deck_and_is_something_that_a_coast_can_lack():
    cards = [card for deck in DECKS.values() for card in deck.cards]
    at_moments = {key for key, each in CONTENT.scenes.items() if each.on}
    calls = {each.call for each in CONTENT.people.values()}
    assert len(cards) == len(set(cards))
    assert set(cards) <= {*at_moments, *calls, *CONTENT.threads, *CONTENT.jobs}


def test_a_coast_is_dealt_a_hand_of_each_deck_and_every_card_is_dealt_to_some_coast():
    rests = [set(decks.left_out(CONTENT, str(seed))) for seed in range(40)]
    assert all(len(set(deck.cards) - rest) == deck.hand for deck in DECKS.values() for rest in rests)
    assert set.intersection(*rests) == set()
    assert WORLD.left_out == decks.left_out(CONTENT, "threads")


def test_a_scene_that_was_not_dealt_does_not_come_up():
    def scheduled(*dealt):
        trip = without(in_town(), *(key for key in CONTENT.scenes if key not in dealt))
        table = trip.table
        table.dice = lambda seed, number, why: lambda sides: 1
        table.emit(PlaceReached("counting-town", "Town", Sort.TOWN, first=False))
        cues.watch(table)
        return [event.due.scene for event, _ in table.events if isinstance(event, SceneScheduled)]

    assert (scheduled("port-the-town-bear"), scheduled()) == (["port-the-town-bear"], [])


def test_a_thread_that_was_not_dealt_does_not_begin():
    def begins(*left_out):
        trip = following("levy")
        threads = {key: each for key, each in trip.state.story.threads.items() if key != "levy"}
        without(trip.change(story=evolve(trip.state.story, threads=threads)), *left_out)
        return "levy" in moved_on(trip).state.story.threads

    assert (begins("enclosure"), begins("levy")) == (True, False)


def test_someone_whose_call_was_not_dealt_receives_only_friends_and_enemies():
    def is_received(regard):
        trip = without(in_town(widow_tarn=regard), "call-tarn")
        return "widow-tarn" in [each.content for each in trip.game.legal("call")]

    assert [is_received(regard) for regard in (-2, 0, 1, 2)] == [True, False, False, True]


def test_a_job_that_was_not_dealt_is_not_on_the_board():
    def is_posted(*left_out):
        return "brannocks-debt" in [job.kind for job in job_board.board(without(in_town(), *left_out).table)]

    assert (is_posted("sloes-tally"), is_posted("brannocks-debt")) == (True, False)
