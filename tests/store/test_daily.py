"""The daily delve has one scored try, and no scored game can be scouted by its seed."""

import shutil

import pytest

from greenhack_tui.bots.sim import BOTS
from greenhack_tui.front.lobby import Lobby, daily_name
from greenhack_tui.game import Game
from greenhack_tui.model.errors import Refusal
from greenhack_tui.model.setup import Setup
from greenhack_tui.model.terms import Mode
from greenhack_tui.model.values import evolve
from greenhack_tui.store.hall import SCORES, Hall, Scores, post_card
from greenhack_tui.store.reading import verify
from greenhack_tui.tui.screens.game_menu import game_menu
from greenhack_tui.views.seeds import shown_seed
from tests.playing import moves
from tests.test_cli import run
from tests.tui.player import Player


@pytest.fixture(autouse=True)
def one_day(monkeypatch):
    monkeypatch.setattr("greenhack_tui.front.lobby.daily_name", lambda today=daily_name(): today)  # noqa: B008


def finish(lobby, game):
    list(moves(game, "1", BOTS["reckless"]))
    lobby.leave(game, for_the_title=True)
    assert game.view.ending


def test_only_the_first_try_at_a_daily_is_scored(home):
    lobby = Lobby(home)
    finish(lobby, lobby.daily())
    (first,) = lobby.annals()
    finish(lobby, again := lobby.new(Mode.DELVE, first.seed, quick=True))
    assert not again.view.scored and lobby.annals() == [first]
    with lobby.new(Mode.DELVE, setup=again.view.setup) as another:
        assert another.view.scored
    shutil.move(lobby.daily_save, home / "elsewhere")
    with pytest.raises(Refusal, match="had today's try"):
        lobby.daily()
    # As when a copy of the save, taken earlier, is played to a better end.
    post_card(home / SCORES, Scores("", (worse := evolve(first, score=first.score - 1),)))
    shutil.move(home / "elsewhere", lobby.saves / "copy.greenhack")
    assert lobby.annals() == [worse]


@pytest.mark.parametrize("command", [["pipe"], ["play", "--plain"]])
def test_a_dailys_seed_that_is_typed_is_not_scored(tmp_path, command):
    run(*command, "--seed", " daily-2026-01-02 ", "--save", save := tmp_path / "game")
    assert not verify(save).state.setup.scored


def test_each_server_has_its_own_daily(tmp_path):
    def seed(server, player):
        with Lobby(tmp_path / server / player, hall=Hall(tmp_path / server, player, 10**8)).daily() as game:
            assert game.view.scored and shown_seed(game.view) == "hidden until the end"
            return game.view.seed

    assert seed("one", "ada") == seed("one", "bob") != seed("two", "ada")


def test_a_random_seed_is_shown_only_once_a_scored_game_is_over(home, monkeypatch):
    monkeypatch.setattr("secrets.token_hex", lambda size: "5e" * size)
    lobby = Lobby(home)
    game = lobby.new(Mode.DELVE, quick=True)
    flow, titles = Player(home, game).flow, []
    flow.menu = lambda title, choices: titles.append(title)
    game_menu(flow)
    assert titles == ["Seed hidden until the end"]
    assert game.view.seed not in game.chronicle()
    finish(lobby, game)
    assert shown_seed(game.view) == game.view.seed
    assert game.view.seed in run("export", lobby.saved()[0].path, "--format", "markdown").stdout


def test_a_typed_seed_and_an_unscored_games_are_shown(home):
    with Lobby(home).new(Mode.DELVE, "20261231") as typed, Game.open(setup=Setup(real_dice=True)) as unscored:
        assert (shown_seed(typed.view), shown_seed(unscored.view)) == ("20261231", unscored.view.seed)
