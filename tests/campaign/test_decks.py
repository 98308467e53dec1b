"""Each coast is dealt only some of the scenes, threads and jobs."""

from greenhack_tui.events.scenes import SceneBegan, SceneScheduled
from greenhack_tui.events.towns import PlaceReached
from greenhack_tui.model.values import evolve
from greenhack_tui.model.world import Sort
from greenhack_tui.referee.campaign import job_board
from greenhack_tui.referee.generation import decks
from greenhack_tui.referee.scenes import cues, roles
from greenhack_tui.rules.scenes import needs
from tests.campaign.coast import CONTENT, LEFT_OUT
from tests.campaign.test_own_jobs import shore
from tests.campaign.test_plots import in_a_plot, settle
from tests.campaign.test_terms_told import with_met
from tests.campaign.test_threads import WORLD, following
from tests.campaign.test_towns import on_day
from tests.campaign.test_townsfolk import in_town
from tests.scenes.staging import begun, moved_on

DECKS = CONTENT.campaign.decks


def without(trip, *ids):
    return trip.with_coast(world=evolve(trip.coast.world, left_out=(*LEFT_OUT, *ids)))


def test_each_card_is_in_one_deck_and_is_something_that_a_coast_can_lack():
    cards = [card for deck in DECKS.values() for card in deck.cards]
    at_moments = {key for key, each in CONTENT.scenes.items() if each.on}
    calls = {each.call for each in CONTENT.people.values()}
    assert len(cards) == len(set(cards))
    assert set(cards) <= {*at_moments, *calls, *CONTENT.threads, *CONTENT.jobs, *CONTENT.people, *CONTENT.purchases}


def test_a_coast_is_dealt_a_hand_of_each_deck_and_every_card_is_dealt_to_some_coast():
    rests = [set(decks.left_out(CONTENT, str(seed))) for seed in range(80)]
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


def test_no_job_is_dealt_whose_giver_is_not_on_the_coast():
    for rest in (set(decks.left_out(CONTENT, str(seed))) for seed in range(10)):
        assert all(key in rest for key, kind in CONTENT.jobs.items() if kind.giver in rest and not kind.town)


def test_someone_who_was_not_dealt_is_gone_plays_no_role_and_has_no_regard():
    trip = without(in_town(), "searcher-pike")
    assert "searcher-pike" not in [each.content for each in trip.game.offers("call")]
    assert needs.hold(trip.table, "gone:searcher-pike")
    assert roles.cast_for(trip.table, evolve(CONTENT.scenes["grudge-pike"], when="")) is None
    begun(trip, "call-sloe").do("answer 1")
    assert "Pike's regard" not in trip.offer("answer 1").detail
    trip.do("answer 1")
    assert set(trip.state.story.regard) == {"mother-sloe"}


def test_a_standing_job_whose_giver_was_not_dealt_is_given_by_someone_who_was():
    board = job_board.board(on_day(without(shore((0, 1)), "searcher-pike"), 40).table)
    assert next(job.giver for job in board if job.kind == "pirate-hunt") in ("edwin-quill", "widow-tarn")


def test_only_the_hall_that_was_dealt_is_for_sale():
    halls = DECKS["halls"].cards
    assert [each.content for each in in_town().game.offers("build") if each.content in halls] == ["hall"]


def test_only_the_informer_who_was_dealt_calls():
    trip = with_met(in_a_plot("gudrun", flags={"instalment": 5}), 6)
    others = tuple(key for key in DECKS["informers"].cards if key != "creditors-nurse")
    trip.with_coast(world=evolve(trip.coast.world, left_out=others))
    assert [each.scene for each in settle(trip) if isinstance(each, SceneBegan)] == ["creditors-nurse"]
