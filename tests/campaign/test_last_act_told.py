"""What the last act says of its three ways out, and how its ending is shown and retold."""

import pytest

from greenhack_tui.actions.scenes.offers import choice_offers
from greenhack_tui.events.play import GameEnded
from greenhack_tui.events.scenes import OutcomeTold, SceneBegan, StepReached
from greenhack_tui.game import Game
from greenhack_tui.model.state import Ending
from greenhack_tui.model.story import Playing
from greenhack_tui.model.terms import Mode, Outcome
from greenhack_tui.views.saga import voice
from tests.campaign.coast import CONTENT
from tests.campaign.test_plots import PLOTS, face_the_creditor, in_a_plot, in_the_last_act, journal_of
from tests.story.test_saga import happen, played, read
from tests.tui.player import Player

ENDED = GameEnded(Ending(Outcome.WON, (), "tally-stolen", "A page missing", "He begins again."))


@pytest.mark.parametrize("key", PLOTS)
def test_the_journal_names_all_three_ways_once_the_last_act_begins(key):
    assert all(way in journal_of(in_the_last_act(key)) for way in ("You can pay", "steal the bond", "to ruin"))
    assert "steal the bond" not in journal_of(in_a_plot(key))


@pytest.mark.parametrize("key", PLOTS)
def test_a_way_that_is_shut_says_what_it_takes_and_what_a_failure_spoils(key):
    trip = face_the_creditor(in_the_last_act(key), key)
    assert trip.offer("answer ruin").refusal.startswith("Not as things stand. It takes two")
    assert "failing makes stealing the bond harder" in trip.offer("answer ruin").refusal
    assert "failing makes ruining" in trip.offer("answer steal").refusal


@pytest.mark.parametrize("key", ["gudrun-survivor", "marl-captain", "osric-oldest", "tally-auditor"])
def test_a_witness_is_said_to_be_only_half_of_the_proof(key):
    (proof,) = (each for each in CONTENT.scenes[key].choices if "bond-proof" in each.then.count)
    assert "It takes two to ruin" in proof.detail


def test_a_choice_that_needs_only_a_flag_says_what_is_missing():
    steps = (step for scene in CONTENT.scenes.values() for step in (scene.step("start"), *scene.steps.values()))
    flagged = [each for step in steps for each in step.choices if each.needs.startswith("flag:")]
    assert flagged and [each.label for each in flagged if not each.detail] == []


@pytest.mark.parametrize("size", [(80, 24), (100, 30), (160, 50)])
def test_the_ending_opens_with_what_decided_it(tmp_path, size):
    game = Game.open(None, "c-1", quick=True, mode=Mode.CAMPAIGN)
    happen(game, OutcomeTold("Ada times the tearing to the Amen.", "done"), ENDED)
    player = Player(tmp_path, game, size)
    assert player.find("times the tearing")[1] == player.find("P A G E")[1] - 1


def test_the_saga_writes_a_scenes_silver_as_it_writes_its_own():
    game = Game.open(None, "c-1", quick=True, mode=Mode.CAMPAIGN)
    asked = StepReached("tally-audit", "start", '"3303 silver," says Brother Tally.', "asks")
    happen(game, SceneBegan("tally-audit", "The last account", ""), asked, played(game, "tally-audit", 1)[-1], ENDED)
    assert '"3,303 silver,"' in " ".join(read(game))


def test_the_saga_leaves_an_inscription_as_it_is_written():
    assert "What You Have Had" in voice.as_ours(CONTENT.scenes["tally-scales"].text)


def test_a_master_who_returns_is_named_in_every_wording():
    assert all("{person}" in each for each in CONTENT.saga["master-again"])


def test_a_save_for_everyone_is_named_and_its_odds_are_explained():
    detail = next(iter(choice_offers(in_a_plot("tally").table, Playing("tally-grave", "start")))).detail
    assert "Everyone, Warding Save d20" in detail and "The odds shown are that no one fails" in detail
