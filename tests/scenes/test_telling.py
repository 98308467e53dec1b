"""A scene as it is offered, advised, saved, undone, thrown for and told."""

import json
import tomllib

import pytest

from greenhack_tui.game import Game
from greenhack_tui.model.errors import Refusal
from greenhack_tui.model.setup import Setup
from greenhack_tui.model.values import evolve
from greenhack_tui.store.codec import load_event
from greenhack_tui.store.log import MemoryLog
from tests.campaign.test_debt import found
from tests.campaign.test_towns import silver
from tests.scenes.staging import answers, begun, flags, staged, told

RIDDLE = """
[scenes.s]
name = "The brass mouth"
text = "What has a tongue and no teeth?"
choices = [
  { label = "Bell", hidden = true, done = "It yawns.", then.silver = 30 },
  { label = "Wolf", hidden = true, hurts = "1d6" },
  { label = "Adder", hidden = true, then.set = ["wrong"] },
]
"""
DOOR = """
[scenes.s]
name = "The stuck door"
text = "It is stuck."
choices = [{ id = "push", label = "Push", test = "STR", failed = "It holds.", then.set = ["open"] }]
"""


def test_hidden_choices_are_alike_in_order_of_their_labels_and_never_advised():
    play = begun(staged(RIDDLE), "s")
    offers = play.game.legal("answer")
    assert [each.label for each in offers] == ["Adder", "Bell", "Wolf", "Leave it"]
    assert len({(each.detail, str(each.cost), each.chance) for each in offers[:3]}) == 1
    assert [each.id for each in play.game.suggestions()] == ["answer leave"]


@pytest.mark.parametrize("answer", ["1", "leave"])
def test_no_answer_is_undone(answer):
    play = begun(staged(RIDDLE), "s")
    play.do(f"answer {answer}")
    with pytest.raises(Refusal):
        play.do("undo")


def test_a_choice_is_told_before_its_roll_and_what_came_of_it():
    play = begun(staged(DOOR), "s")
    play.do("answer push", approach=3)
    assert told(play).startswith("Push. Ada does not manage it") and told(play).endswith("It holds.")


def test_real_dice_stop_at_a_choices_roll():
    play = staged(DOOR)
    begun(play.change(setup=evolve(play.state.setup, real_dice=True)), "s").do("answer push")
    assert play.state.throw and not flags(play)
    play.do("dice", {"faces": "15"})
    assert flags(play) == {"open": 1} and not play.state.waiting


def test_a_scene_is_saved_in_the_middle_and_told_in_the_chronicle(tmp_path):
    setup = Setup(json.dumps(tomllib.loads(RIDDLE + 'on = ["level"]')))
    with Game.open(tmp_path / "a.greenhack", "1", quick=True, setup=setup) as game:
        offered = [each.id for each in game.legal("answer")]
    with Game.open(tmp_path / "a.greenhack") as game:
        assert [each.id for each in game.legal("answer")] == offered == [f"answer {n}" for n in (1, 2, 3, "leave")]
        game.do("answer 2")
        assert (
            'The brass mouth: What has a tongue and no teeth? They chose: "Bell." It yawns. '
            "They were 30 silver the richer."
        ) in game.chronicle()


def test_a_released_save_that_waits_on_the_collectors_plays_on():
    trip = found(silver=450)
    trip.start(load_event("Asked", '{"waiting":[["Collectors",{"who":"ada"}]]}').apply(trip.state))
    assert answers(trip) == ["pay", "stall", "run", "fight"] and trip.game.view.question.startswith("Collectors want")
    trip.do("answer pay")
    assert silver(trip) == 50


@pytest.mark.parametrize(
    ("coins", "label", "advised"),
    [(450, "Pay the arrears", "pay"), (50, "Give them all you have", "stall"), (0, "Give them all you have", "pay")],
)
def test_the_advice_is_to_stall_the_collectors_only_if_they_would_take_what_is_short(coins, label, advised):
    trip = found(silver=coins)
    assert (trip.offer("answer pay").label, next(trip.game.suggestions()).variant) == (label, advised)


def test_the_log_folds_back_to_a_scenes_question(tmp_path):
    setup = Setup(json.dumps(tomllib.loads(RIDDLE + 'on = ["level"]')))
    with Game.open(tmp_path / "a.greenhack", "1", quick=True, setup=setup) as game:
        asked_at = game.seq
        game.do("answer 1")
        earlier = Game(MemoryLog(game._log.head_at(asked_at).state))
        assert earlier.view.question == "What has a tongue and no teeth?" and not game.view.question
