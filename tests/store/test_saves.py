import json
import sqlite3
import subprocess
import sys
import zlib
from contextlib import closing
from itertools import islice

import pytest

from greenhack_tui.game import Game
from greenhack_tui.model.errors import SaveError
from greenhack_tui.store.library import new_save_path, saved_games
from greenhack_tui.store.reading import verify
from greenhack_tui.store.schema import snapshot_row
from tests.playing import moves, state_of


@pytest.fixture
def save(tmp_path):
    path = tmp_path / "a game #1?.greenhack"
    with Game.open(path, "1") as game:
        list(islice(moves(game, "1"), 40))
    return path


def sql(statement):
    def run(path):
        with closing(sqlite3.connect(path)) as db, db:
            db.execute(statement)

    return run


def foreign(path):
    path.unlink()
    sql("CREATE TABLE events (name)")(path)


def scribble(path):
    data = path.read_bytes()
    path.write_bytes(data[:4096] + b"\xff" * 4096 + data[8192:])


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda path: path.write_text("Dear diary, " * 50), "is not a Greenhack save"),
        (lambda path: path.write_bytes(b""), "it is empty"),
        (foreign, "some other program's database"),
        (sql("PRAGMA user_version = 99"), "newer Greenhack"),
        (lambda path: path.write_bytes(path.read_bytes()[:9000]), "is damaged"),
        (scribble, "is damaged"),
        (sql("DELETE FROM events WHERE seq = 7"), "event 7 is missing or has been changed"),
        (sql("UPDATE events SET data = replace(data, '1200', '12') WHERE seq = 1"), "event 1 is missing or has been"),
        (sql("DELETE FROM events WHERE seq > 20"), "its log stops at event 20"),
    ],
)
def test_a_bad_save_is_refused_with_its_cause_and_left_as_it_was(save, spoil, cause):
    spoil(save)
    before = save.read_bytes()
    for opening in (Game.open, verify):
        with pytest.raises(SaveError, match=cause):
            opening(save)
    assert save.read_bytes() == before


@pytest.mark.parametrize(
    "spoil",
    [
        sql("DELETE FROM snapshots"),
        sql("UPDATE snapshots SET data = '{}'"),
        sql("DELETE FROM snapshots WHERE part != 'core'"),
    ],
)
def test_snapshots_can_be_thrown_away(save, spoil):
    sound = verify(save).state
    spoil(save)
    with Game.open(save) as game:
        assert state_of(game) == sound
        game.do(game.legal()[0].id)
    assert verify(save).state == state_of(game)


def test_verify_finds_a_snapshot_that_the_log_does_not_lead_to(save):
    with closing(sqlite3.connect(save)) as db, db:
        seq, data = db.execute("SELECT seq, data FROM snapshots WHERE part = 'core' ORDER BY seq DESC").fetchone()
        text = zlib.decompress(data).decode().replace('"owed":', '"owed":1')
        db.execute("REPLACE INTO snapshots VALUES (?, ?, ?, ?)", snapshot_row("core", seq, text))
    with pytest.raises(SaveError, match="snapshot does not match its log"):
        verify(save)


def test_a_second_player_is_refused_but_a_reader_is_not(save):
    with Game.open(save) as game:
        with pytest.raises(SaveError, match="being played in another terminal"):
            Game.open(save)
        game.do(game.legal()[0].id)
        assert verify(save).seq == game.seq


def test_a_write_that_fails_changes_nothing(save):
    with Game.open(save) as game:
        before = game.seq, state_of(game)
        game._log._db.execute("PRAGMA query_only = ON")
        with pytest.raises(SaveError, match="cannot be written"):
            game.do(game.legal()[0].id)
        assert (game.seq, state_of(game)) == before
        game._log._db.execute("PRAGMA query_only = OFF")
        game.do(game.legal()[0].id)
    assert verify(save).state == state_of(game)


def test_a_kill_after_a_thousand_free_actions_loses_none(tmp_path):
    path = tmp_path / "killed.greenhack"
    command = [sys.executable, "-m", "greenhack_tui", "pipe", "--quick", "--seed", "1", "--save", path]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as player:
        reply = json.loads(player.stdout.readline())
        for _ in range(1000):
            action = [each["id"] for each in reply["actions"] if each["kind"] == "arrange"][1]
            print(json.dumps({"do": action}), file=player.stdin, flush=True)
            reply = json.loads(player.stdout.readline())
        player.kill()
    assert reply["seq"] > 1000
    resumed = json.loads(subprocess.check_output(command, stdin=subprocess.DEVNULL))
    assert [resumed[part] for part in ("seq", "view", "actions")] == [
        reply[part] for part in ("seq", "view", "actions")
    ]


def test_new_games_never_take_an_old_ones_name(tmp_path):
    claimed = new_save_path(tmp_path)
    Game.open(new_save_path(tmp_path), "one").close()
    Game.open(new_save_path(tmp_path), "two").close()
    (tmp_path / "stray.greenhack").write_text("not a save, whatever its name says")
    games = {saved.path.name: saved for saved in saved_games(tmp_path)}
    assert claimed.name not in games
    assert [verify(games[f"delve-{number}.greenhack"].path).state.seed for number in (2, 3)] == ["one", "two"]
    assert "not a Greenhack save" in games["stray.greenhack"].fault
