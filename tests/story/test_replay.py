import shutil
from random import Random

import pytest

from greenhack_tui.events.combat import FightBegan
from greenhack_tui.events.harm import Died
from greenhack_tui.events.meta import Undone
from greenhack_tui.front.lobby import Lobby
from greenhack_tui.front.replay import Replay
from greenhack_tui.game import Game
from greenhack_tui.model.errors import Refusal
from greenhack_tui.model.terms import Mode
from greenhack_tui.store.reading import verify
from tests.plain import typist
from tests.playing import state_of
from tests.story.games import finish, lost, sql, wavering
from tests.tui.player import Player


@pytest.fixture(scope="module", params=Mode)
def played(request, tmp_path_factory):
    path = tmp_path_factory.mktemp("played") / "game.greenhack"
    with Game.open(path, "seek", mode=request.param) as game:
        states = wavering(game, "seek", 70)
        undoings = [each for each in game._log.records() if isinstance(each.event, Undone)]
    taken = [seq for (seq,) in sql(path, "SELECT seq FROM snapshots")]
    assert any(each.event.back_to < seq < each.seq for each in undoings for seq in taken)
    return path, states


@pytest.fixture(scope="module")
def finished(tmp_path_factory):
    folder = tmp_path_factory.mktemp("finished")
    with lost(lambda seed: Game.open(folder / f"{seed}.greenhack", seed)) as game:
        return game._log.path, list(game._log.records())


def shown(replay):
    replay.poll()
    return state_of(replay.game)


def test_steps_both_ways_show_what_play_had(played):
    path, states = played
    replay, ends = Replay(path), sorted(states)
    for forward, route in ((True, ends[1:]), (False, ends[-2::-1])):
        for seq in route:
            replay.step(forward=forward)
            assert shown(replay) == states[seq]
            assert replay.game.seq == seq
        with pytest.raises(Refusal, match="That is the"):
            replay.step(forward=forward)


@pytest.mark.parametrize("harm", ["SELECT 1", "DELETE FROM snapshots", "DROP TABLE snapshots"])
def test_any_seek_shows_what_play_had_with_or_without_snapshots(played, harm, tmp_path):
    path, states = shutil.copy(played[0], tmp_path / "copy.greenhack"), played[1]
    sql(path, harm)
    before, replay = path.read_bytes(), Replay(path)
    for seq in Random(1).sample(range(1, max(states) + 1), 12):
        replay.seek(seq)
        assert shown(replay) == states[min(end for end in states if end >= seq)]
    assert verify(path).state == states[max(states)]
    assert path.read_bytes() == before


@pytest.mark.parametrize(("sight", "kind"), [("fight", FightBegan), ("death", Died)])
def test_jumps_stop_at_each_action_that_has_one(finished, sight, kind):
    path, records = finished
    ends = {each.action: each.seq for each in records}
    stops = sorted({ends[each.action] for each in records if isinstance(each.event, kind)})
    replay = Replay(path)
    assert stops
    for forward, route in ((True, stops), (False, stops[-2::-1])):
        for seq in route:
            replay.jump(sight, forward=forward)
            replay.poll()
            assert replay.game.seq == seq
        with pytest.raises(Refusal, match="There is no"):
            replay.jump(sight, forward=forward)


def test_playing_tells_everything_and_stops_at_the_end(finished):
    path, records = finished
    replay, told = Replay(path), []
    first, controls = replay.game.seq, {each.key: each for each in replay.controls()}
    for key in ("+", "+", "space"):
        controls[key].run()
    while replay.live:
        told += replay.poll()
    assert told == [each for each in records[first:] if each.seen]


def test_a_branch_is_sound_and_unscored_and_leaves_the_original(finished, home):
    path, records = finished
    before, replay, lobby = path.read_bytes(), Replay(path), Lobby(home)
    replay.seek(len(records) * 2 // 3)
    there, game = shown(replay), lobby.branch(replay)
    assert (state_of(game).characters, state_of(game).levels) == (there.characters, there.levels)
    assert not game.legal("undo")
    branch = lobby.playing
    lobby.leave(finish(game), for_the_title=True)
    assert verify(branch).state == state_of(game)
    assert (game.view.scored, game.view.marks) == (False, ("branch",))
    assert lobby.annals() == []
    assert path.read_bytes() == before


def test_only_a_finished_game_branches_and_not_at_its_end(finished, home, tmp_path):
    Game.open(begun := tmp_path / "begun.greenhack", "1", quick=True).close()
    with pytest.raises(Refusal, match="Only a finished game"):
        Lobby(home).branch(Replay(begun))
    replay = Replay(finished[0])
    replay.seek(len(finished[1]))
    replay.poll()
    with pytest.raises(Refusal, match="Step back first"):
        Lobby(home).branch(replay)
    assert Lobby(home).saved() == []


def test_the_screens_seek_and_branch(finished, home):
    player = Player(home, None)
    player.flow.spectate(Replay(finished[0]))
    assert "Paused, 100%" in player.press("end").text
    assert "Step back first" in player.press("b").text
    assert "Paused, 0%" in player.press("home").text
    assert "only watching" in player.press(":").text
    assert any(isinstance(each.event, FightBegan) for each in player.press("f").flow.latest)
    assert "not scored" in player.press("b").text
    assert not player.flow.watched
    player.flow.close()


def test_line_mode_seeks_and_branches(finished, home):
    said = typist.play(home, Replay(finished[0]), typist.typing("=The next fight", "=Play on from here"))
    assert "Round 1" in said
    assert "This game is not scored" in said
