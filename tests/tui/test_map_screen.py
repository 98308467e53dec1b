"""The map screen's layouts: what is listed beside the map, pointing, danger, long questions and hints."""

import pytest

from greenhack_tui.actions.offer import percent
from greenhack_tui.front.choice import Choice
from greenhack_tui.front.in_view import in_view
from greenhack_tui.tui.screens.dungeon.layout import layout_of
from tests.playing import played_until
from tests.tui.crowd import NAMES, crowd
from tests.tui.gallery import SIZES
from tests.tui.listed import foes_told
from tests.tui.player import Player

ODD_SIZES = (160, 50), (100, 50), (200, 24), (110, 24)
STORY = "The ferryman leans on his pole, and tells you at some length what became of the last who crossed. " * 4


def foot(player):
    """The words under the map, as one line."""
    screen = player.flow.stack[0]
    area = layout_of(player.canvas, screen.foot_rows).foot
    return " ".join(" ".join(line[area.x : area.right] for line in player.lines[area.y : area.bottom]).split())


def pointed_row(player):
    return next(line.rpartition("│▸")[2] for line in player.lines if "│▸" in line)


@pytest.mark.parametrize("size", [*SIZES, *ODD_SIZES])
@pytest.mark.parametrize("keys", ["", "x", "x tab tab tab tab tab tab tab"])
@pytest.mark.parametrize("start", ["meet", "fight"])
def test_seven_foes_are_all_listed_or_counted_and_nothing_is_cut(home, start, keys, size):
    game = getattr(crowd(), start)().game
    player = Player(home, game, size).press(*keys.split())
    assert foes_told(player.lines, game.view) == len(game.view.foes) == 7
    assert not player.canvas.cuts


def test_a_foe_that_is_left_out_is_missed(home):
    player = Player(home, game := crowd().fight().game, (120, 35))
    assert foes_told([line for line in player.lines if "shrieker" not in line], game.view) == 6


@pytest.mark.parametrize("size", SIZES)
def test_a_heros_row_tells_their_chance_to_fall_and_who_is_coming(home, size):
    player = Player(home, game := crowd().fight().game, size)
    row = next(line for line in player.lines if "Aethelflaeda  2/9" in line)
    assert game.view.risk > 0 and f"fall {percent(game.view.risk)} ←" in row
    assert "fall" not in next(line for line in player.lines if "Fortinbras    7/9" in line)
    assert ("from grave robber ×5, cockatrice" in player.text) == (size != (80, 24))


@pytest.mark.parametrize("size", SIZES)
def test_stepping_through_the_list_lights_each_row_and_its_squares(home, size):
    player = Player(home, game := crowd().fight().game, size).press("x")
    screen, seen, visited = player.flow.stack[0], in_view(game.view), []
    for _ in range(len(seen) + 3):
        if screen.pointed:
            assert screen.pointed.name in pointed_row(player) and screen.lit_squares == set(screen.pointed.squares)
            visited.append(screen.pointed)
        player.press("tab")
    assert set(visited) == set(seen)
    before = screen.cursor
    assert player.press("tab", "shift+tab") and screen.cursor == before


def test_a_click_on_a_row_describes_it_and_does_nothing_else(home):
    player = Player(home, game := crowd().fight().game, (120, 35))
    seq = game.seq
    player.click(*player.find("shrieker"))
    assert "shrieker" in pointed_row(player) and "Shrieker: 1 Hit Die" in foot(player) and game.seq == seq
    assert "cockatrice" in pointed_row(player.press("down"))


def test_tab_lights_the_targets_row(home):
    player = Player(home, game := crowd().fight().game)
    for _ in game.view.foes:
        target = player.press("tab").flow.stack[0].target
        assert next(foe.name for foe in game.view.foes if foe.id == target) in pointed_row(player)


def test_a_large_screen_has_every_pack_the_order_the_clocks_and_the_level(home):
    text = Player(home, crowd().fight().game, (200, 60)).text
    assert text.count("3  97% Torch") == len(NAMES)
    assert all(words in text for words in ("Now    Aethelflaeda", "To act Bartholomew, ", "Company", "The level"))


@pytest.mark.parametrize("game", [lambda: crowd().fight().game, lambda: played_until(lambda view: view.on_map)])
def test_a_small_screen_keeps_the_top_of_the_pack_and_the_clocks(home, game):
    text = Player(home, game()).text
    assert "│ Pack " in text and "97%" in text and "spare" in text and "Rest in" in text


@pytest.mark.parametrize("size", [*SIZES, *ODD_SIZES])
def test_a_long_question_and_each_of_seven_answers_can_be_whole_content(home, size):
    game = played_until(lambda view: view.question and view.on_map)
    game.view.question = STORY
    player = Player(home, game, size)
    detail = "He will take it, and remember your faces, and tell whoever asks which way you went and what you had."
    answers = [Choice(f"Offer him coin number {n}", print, "5 s", 0.5, f"{n}. {detail}") for n in range(6)]
    answers.append(Choice("Swim", print, refusal="Nobody here can swim in armor."))
    player.flow.stack[0].choices = lambda: answers
    player.paint()
    for answer in answers:
        assert STORY.strip() in foot(player) and (answer.refusal or answer.detail) in foot(player)
        assert all(each.label in foot(player) for each in answers) and not player.canvas.cuts
        assert foes_told(player.lines, game.view) == len(game.view.foes)
        player.press("down")


def test_a_label_that_is_cut_in_a_small_meeting_comes_whole_under_the_cursor(home):
    player = Player(home, crowd().meet().game)
    choices = [Choice(f"Hire their barber-surgeon's apprentice {n}", print, "50 s a day") for n in range(14)]
    player.flow.stack[0].choices = lambda: choices
    assert choices[1].label in foot(player.press("down")) and choices[2].label not in foot(player)
