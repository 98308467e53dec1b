"""A bug in a view, a line or the advice never bars a save."""

import io
import json
import shutil
from pathlib import Path

import pytest
from click.testing import CliRunner

from greenhack_tui import pipe
from greenhack_tui.cli import main
from greenhack_tui.content_packs.checking import check_and_load
from greenhack_tui.front.lobby import Lobby
from greenhack_tui.front.replay import Replay
from greenhack_tui.game import Game
from greenhack_tui.model.setup import Setup
from greenhack_tui.model.terms import Mode, Situation
from greenhack_tui.plain.session import Session
from greenhack_tui.plain.teletype import Teletype
from greenhack_tui.tui.screens.fallback import FallbackScreen
from greenhack_tui.views import wording
from greenhack_tui.views.view import View
from tests.content_packs.showing import Meddler, play_shown
from tests.tui.player import Player

HERE = Path(__file__).parent
PARTS = ["chart", "party", "clocks", "meeting", "where", "payoff", "question", "lines"]


def faulty(*_):
    raise KeyError("a fault")


@pytest.fixture
def save(home):
    lobby = Lobby(home)
    with lobby.new(Mode.DELVE, "1", quick=True) as game:
        game.do(next(game.suggestions()).id)
    return lobby.playing


@pytest.fixture(params=PARTS)
def broken(request, save, monkeypatch):
    if request.param == "lines":
        monkeypatch.setattr(wording.Wording, "say", faulty)
    else:
        monkeypatch.setattr(View, request.param, property(faulty))
    return request.param


def reports(home):
    log = home / "bugs.log"
    return log.read_text().count("KeyError: 'a fault'") if log.exists() else 0


def events_in(save):
    with Game.open(save) as game:
        return game.seq


def test_the_save_that_a_band_with_no_fear_locked_plays_on(tmp_path, home):
    with Game.open(Path(shutil.copy(HERE / "low-water.greenhack", tmp_path))) as game:
        assert (game.view.meeting.wants, game.view.meeting.fears) == (game.content.wants["shroud"].text, "")
        assert "fear nothing" in " ".join(map(str, game.tell(game.recent(80))))
        assert play_shown(home, game, Meddler("1"), 10) == 10


def test_a_mindless_band_may_be_given_a_want(home):
    for seed in map(str, range(20)):
        game = Game.open(None, seed, quick=True, setup=Setup(check_and_load([], HERE / "wants.toml")))
        if game.view.situation is Situation.MEETING and game.view.meeting.wants:
            break
    assert (bool(game.view.meeting.wants), game.view.meeting.fears) == (True, "")
    assert play_shown(home, game, Meddler("1"), 5)


def test_the_screens_open_and_play_on(home, save, broken):
    player = Player(home, Lobby(home).open(save))
    game = player.flow.game
    for _ in range(3):
        seq = game.seq
        listed = isinstance(player.flow.stack[0], FallbackScreen) or game.view.situation is not Situation.EXPLORING
        # Another key between, or the next would count as held down.
        player.press("enter" if listed else "space", "f12")
        assert game.seq > seq
    player.flow.open(None)
    assert reports(home) == 1
    assert player.flow.lobby.saved()[0].summary.seed == "1"


def test_the_usual_screen_comes_back_when_it_can(home, save, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr(View, "chart", property(faulty))
        player = Player(home, Lobby(home).open(save))
        assert "That hit a bug" in player.text
    assert "That hit a bug" not in player.press("enter").text
    player.flow.close()


def test_a_second_bug_in_a_key_brings_the_list_of_offers(home, save):
    player = Player(home, Lobby(home).open(save))
    for listed in (False, True):
        player.flow.recover(KeyError("a fault"))
        assert isinstance(player.flow.stack[0], FallbackScreen) == listed
    player.flow.close()


@pytest.mark.parametrize("broken", ["chart", "party", "clocks", "lines"], indirect=True)
def test_a_replay_opens_and_steps(home, save, broken):
    player, replay = Player(home, None), Replay(save)
    player.flow.spectate(replay)
    seq = replay.game.seq
    player.paint()
    player.press("right")
    assert replay.game.seq > seq
    assert reports(home) == 1


def test_line_mode_opens_and_plays_on(home, save, broken):
    lobby, sink, before = Lobby(home), io.StringIO(), events_in(save)
    Session(lobby, Teletype(io.StringIO("1\n1\n1\n"), sink)).run(lobby.open(save))
    assert events_in(save) > before
    assert reports(home) == 1
    assert "That hit a bug" in sink.getvalue()


def test_the_pipe_opens_and_plays_on(home, save, broken):
    sink = io.StringIO()
    with Game.open(save) as game:
        pipe.run(game, io.BytesIO(json.dumps({"do": next(game.suggestions()).id}).encode()), sink)
    first, second = map(json.loads, sink.getvalue().splitlines())
    assert second["seq"] > first["seq"]
    assert second["actions"]
    assert second["view"]["day"] == 1
    assert "hit a bug" in second["error"]
    assert reports(home) == 1


@pytest.mark.parametrize("broken", ["where", "lines"], indirect=True)
def test_the_chronicle_is_exported(home, save, broken):
    result = CliRunner().invoke(main, ["export", str(save), "--format", "markdown"])
    assert result.exit_code == 0
    assert "## The party" in result.output
    assert "hit a bug" in result.output
    assert reports(home) == 1
