"""Scenes on the screens and in line mode."""

import pytest

from greenhack_tui.front.in_view import in_view
from tests.campaign.coast import Trip, town
from tests.plain import typist
from tests.scenes.staging import begun, flags, staged, with_pack
from tests.scenes.test_owners import standing_there
from tests.tui.player import Player

MOUTH = """
[scenes.s]
name = "The mouth"
text = "It sleeps."
choices = [{ id = "wake", label = "Wake it", then.go = "riddle" }]
[scenes.s.steps.riddle]
text = "What has a tongue?"
choices = [
  { label = "Bell", hidden = true, then.set = ["right"] },
  { label = "Adder", hidden = true, then.set = ["wrong"] },
]
"""
PLACES = {
    "map": lambda: staged(MOUTH),
    "camp": lambda: staged(MOUTH).camp(),
    "town": lambda: with_pack(Trip([".."], places=[town((0, 0))]), MOUTH),
    "coast": lambda: with_pack(Trip([".."]), MOUTH),
}


@pytest.mark.parametrize("place", PLACES)
@pytest.mark.parametrize(("keys", "outcome"), [(("escape",), {}), (("down", "down", "enter"), {"right": 1})])
def test_a_riddle_is_shown_once_with_every_answer_and_can_be_answered_or_left(home, place, keys, outcome):
    play = begun(PLACES[place](), "s")
    before = flags(play)
    player = Player(home, play.game, (160, 50)).press("enter")
    assert player.text.count("What has a tongue?") == player.text.count("Leave it") == 1
    assert "Esc leave" in player.text
    assert player.find("Leave it")[1] < player.find("Adder")[1] < player.find("Bell")[1]
    player.press(*keys)
    assert flags(play) == before | outcome and not play.state.waiting
    assert "What has a tongue?" in map(str, player.flow.messages)


@pytest.mark.parametrize("place", PLACES)
def test_esc_does_not_leave_a_scene_that_must_be_answered(home, place):
    play = begun(PLACES[place](), "s")
    Player(home, play.game).press("escape", "escape", "J", "escape")
    assert play.game.view.question == "It sleeps."


def test_line_mode_says_the_question_once_and_lists_the_hidden_answers(home):
    play = begun(staged(MOUTH), "s")
    said = typist.play(home, play.game, typist.typing("=Wake it", "=Bell"))
    assert said.count("What has a tongue?") == 1 and flags(play) == {"right": 1}


def test_a_person_is_drawn_and_named_and_walking_into_them_begins_their_scene(home):
    play = standing_there()
    player = Player(home, play.game, (160, 50))
    assert ("Old Tom", "can be talked to") in [(each.name, each.note) for each in in_view(play.game.view)]
    assert "@A@ " in player.text and "Old Tom" in player.text
    player.press("right")
    assert (play.game.view.question, play["ada"].at) == ("What?", (2, 1))


def test_what_a_choice_says_is_shown_whole_whatever_follows_it(home):
    said = " ".join(f"Word{number}" for number in range(70))
    choice = f'{{ id = "a", label = "Read", done = "{said}", turns = 1, then = {{ silver = 5, give = ["torc"] }} }}'
    play = begun(staged(f'[scenes.s]\nname = "S"\ntext = "?"\nchoices = [{choice}]'), "s")
    assert set(said.split()) <= set(Player(home, play.game).press("enter").text.replace(".", " ").split())
