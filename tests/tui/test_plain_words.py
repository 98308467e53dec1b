"""Rows that a new player must be able to read without help."""

import pyte
import pytest

from greenhack_tui.front import tactics
from greenhack_tui.front.lobby import Lobby
from greenhack_tui.front.settings import settings_menu
from greenhack_tui.model.content.telegraphs import Shape
from greenhack_tui.model.terms import Situation
from greenhack_tui.model.values import evolve
from greenhack_tui.store.hall import Hall
from greenhack_tui.views.foes import Telegraphed
from tests.playing import played_until
from tests.terminal.picture import DimmingScreen, picture_of
from tests.tui.player import Player
from tests.tui.test_tactics import fight


def test_the_round_is_not_labelled_like_a_foe(home):
    assert "─ Round 1 Ragna STR" in Player(home, fight()).text


def test_a_chant_is_coming_for_those_who_hear_it():
    ragna = fight().view.mover.id
    view = fight(telegraph=Telegraphed("dirge", Shape.CHANT, (), 7, "2d6.", hearers=(ragna,))).view
    assert [who for who, foes in tactics.coming_for(view).items() if view.foes[0] in foes] == [ragna]


def test_a_hero_who_stands_in_fire_is_warned(home):
    game = fight()
    assert "FIRE" not in Player(home, game, (120, 35)).text
    game.view.chart = evolve(game.view.chart, fire=frozenset({game.view.mover.at}))
    assert [line for line in Player(home, game, (120, 35)).lines if "Ragna" in line and "FIRE" in line]


def test_a_question_shows_the_hands_of_whoever_is_asked(home):
    def asks_another(view):
        return "before the fight begins" in (view.question or "") and not view.question.startswith(view.mover.name)

    game = played_until(asks_another)
    text = Player(home, game, (120, 35)).text
    assert f" {game.view.question.split()[0]} holds " in text
    assert "Round 0" not in text


def test_the_name_is_edited_from_the_present_one(home, tmp_path):
    player = Player(home, None)
    player.flow.lobby = Lobby(home, {"name": "Ada"}, Hall(tmp_path, home.name, 10**8))
    settings_menu(player.flow)
    player.paint()
    player.click(*player.find("Your name"))
    assert player.flow.stack[-1].editor.text == "Ada"


@pytest.mark.parametrize("keys", ["", "i"])
def test_a_large_camp_and_its_packs_give_the_log_a_column(home, keys):
    player = Player(home, played_until(lambda view: view.situation is Situation.CAMP), (200, 60)).press(*keys)
    assert player.find("Lately")[1] < 8
    assert "What would sell" in player.text


def test_pictures_show_dim_and_underlined_text():
    def drawn(codes):
        screen = DimmingScreen(1, 1)
        pyte.Stream(screen).feed(f"\x1b[38;2;200;2;22m\x1b[{codes}ma")
        return picture_of(screen).tobytes()

    assert len({drawn("24"), drawn("2"), drawn("4")}) == 3
    assert drawn("2;22") == drawn("24")
