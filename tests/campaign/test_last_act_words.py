"""What the player is told of the last payment, of a failed gamble, and of a favour that is spent."""

import pytest

from greenhack_tui.events.boasts import BoastLost
from greenhack_tui.events.play import GameEnded
from greenhack_tui.events.plots import ActBegan
from greenhack_tui.events.scenes import ChoiceMade
from greenhack_tui.game import Game
from greenhack_tui.model.creatures import Boast
from greenhack_tui.model.state import Ending, Instalment
from greenhack_tui.model.story import Flag, Playing
from greenhack_tui.model.terms import DAY_SECONDS, Mode, Outcome
from greenhack_tui.model.values import evolve
from greenhack_tui.plain import scene
from greenhack_tui.referee.campaign import epilogues
from greenhack_tui.referee.scenes import playing
from greenhack_tui.tui.widgets import bars
from greenhack_tui.views.saga import stories
from greenhack_tui.views.saga.episodes import PLOT, Episode, Ground, Topic, Where
from greenhack_tui.views.saga.gathered import Gathered, Prize
from tests.campaign.coast import CONTENT, traveller
from tests.campaign.test_debt import owing
from tests.campaign.test_plots import PLOTS, face_the_creditor, in_a_plot, in_the_last_act, journal_of
from tests.campaign.test_towns import on_day
from tests.campaign.test_townsfolk import in_town
from tests.playing import state_of
from tests.story.test_saga import happen, played, read


def boasting(key="gudrun"):
    boast = Boast("visit", "see it", "1", 1, 1, "", 120 * DAY_SECONDS, 3, "AGI", 150, "", "nowhere")
    trip = in_the_last_act(key, traveller(silver=450))
    return trip.set("ada", boast=evolve(boast, deed=next(iter(CONTENT.boasts)), attempted=True))


def test_the_last_payment_is_shown_with_what_pending_boasts_add():
    trip = boasting()
    view = trip.game.view
    assert "450 s, in 15 days" in journal_of(trip) and "includes 150 s for Boasts" in journal_of(trip)
    assert "450 is due on day 120, counting 150 for Boasts" in scene.standing(view)["debt"]
    assert bars._due(view, view.coast)[0] == "owe 300+150 s by day 120"


def test_boasts_add_nothing_to_an_earlier_instalment():
    trip = owing(boasting(), owed=500, instalments=(Instalment(7, 110, 300), Instalment(8, 120, 0)))
    assert [each.in_all for each in trip.game.view.coast.bond.instalments] == [200, 450]


@pytest.mark.parametrize("key", PLOTS)
def test_settling_names_the_boasts_share_and_does_not_say_that_its_time_is_up(key):
    trip = face_the_creditor(boasting(key), key)
    assert "you pay 450 s (150 s of it for Boasts not yet kept)" in trip.offer("answer pay").detail
    trip.do("answer pay")
    assert [(each.why, each.silver) for each in trip.happened(BoastLost)] == [("unfinished", 150)]


@pytest.mark.parametrize("key", PLOTS)
@pytest.mark.parametrize(("keys", "left"), [(0, "the one way left is to pay"), (1, "or try for the bond")])
def test_after_a_failed_gamble_it_is_said_to_be_tried_and_the_journal_has_what_is_left(key, keys, left):
    trip = face_the_creditor(in_the_last_act(key, flags={"bond-key": keys, "bond-proof": 2}), key)
    trip.do("answer ruin", approach=2)
    assert left in journal_of(trip) and "try to ruin" not in journal_of(trip)
    assert face_the_creditor(trip, key).offer("answer ruin").refusal.startswith("That has been tried")


@pytest.mark.parametrize("key", ["gudrun-survivor", "marl-captain", "osric-oldest", "tally-auditor"])
def test_a_witness_does_not_repeat_an_offer_that_is_over(key):
    trip, at, written = in_a_plot("marl"), Playing(key, "start"), CONTENT.scenes[key]
    assert playing._text(trip.table, at) == written.text
    trip.start(trip.state.with_story(flags={f"{trip.state.site.id}/site-asked": Flag(1, 1)}))
    assert playing._text(trip.table, at) == written.afterwards != ""


@pytest.mark.parametrize(
    ("day", "said"), [(39, "That was done on day 10, and can be done again on day 40."), (40, None)]
)
def test_a_favour_that_must_be_waited_for_says_until_when(day, said):
    trip = on_day(in_town(edwin_quill=2), day)
    trip.start(trip.state.with_story(flags={"edwin-favour": Flag(1, 10)}))
    assert ("done on day 10" in trip.offer("call edwin-quill").detail) == bool(said)
    trip.do("call edwin-quill")
    assert next(each for each in trip.game.offers("answer") if "your account" in each.label).refusal == said


def test_the_journal_says_that_a_single_favour_is_spent():
    trip = in_town(thora_lawspeaker=2)
    trip.start(trip.state.with_story(flags={"thora-favour": Flag(1, 1)}))
    assert "once. That was done on day 1, and cannot be done again." in journal_of(trip)


def test_no_two_epilogues_cite_one_person():
    trip = in_a_plot("marl", traveller(), traveller("Bo"), traveller("Cy"))
    trip.start(trip.state.with_story(regard={"skipper-oda": 3}))
    assert sum("Oda" in text for _, text in epilogues.for_survivors(trip.table, "marl-paid", "paid")) == 1


def test_the_saga_tells_a_failed_gamble_and_leads_up_to_the_creditor_once():
    game = Game.open(None, "c-1", quick=True, mode=Mode.CAMPAIGN)
    toast = CONTENT.scenes["gudrun-table"].choices[2]
    failure = ChoiceMade(state_of(game).heroes[0].id, "gudrun-table/start/3", toast.label, "failed", "")
    happen(game, ActBegan(3, "The Last Throw", "The fleet is ready."))
    happen(game, *played(game, "gudrun-table", 0, failure))
    happen(game, *played(game, "gudrun-table", 1, GameEnded(Ending(Outcome.PAID, (), "x", "Ebb", "She sails."))))
    text = " ".join(read(game))
    assert text.index("propose a toast") < text.index("We pay her")
    assert sum(each in text for each in CONTENT.saga["scene-heart"]) == 1


@pytest.mark.parametrize(
    ("outcome", "seq", "told"), [(Outcome.PAID, 9, True), (Outcome.PAID, 1, False), (Outcome.WON, 9, False)]
)
def test_a_prize_taken_in_the_last_act_is_told_there_if_the_debt_was_then_paid(outcome, seq, told):
    where = Where(Ground.DUNGEON, "the Pit")
    act, haul = Episode(5, 99, where, PLOT, Topic.ACT), Episode(seq, 103, where, "pit", Topic.MASTER)
    found = Gathered([act, haul], prizes=[Prize(haul, "grunna", "the lode", "seized")], last_act=act)
    stories.join(in_a_plot("marl").change(ending=Ending(outcome, ())).table, found)
    assert (haul.essential, haul.story == PLOT) == (told, told)
