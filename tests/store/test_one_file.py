"""A save can be copied, moved and read anywhere, and a journal is never destroyed."""

import os
import shutil
import sqlite3
import subprocess
import sys
import threading
import time
from contextlib import closing, suppress
from itertools import islice
from pathlib import Path, PureWindowsPath
from urllib.parse import unquote, urlsplit

import pytest

from greenhack_tui.game import Game
from greenhack_tui.model.errors import SaveError
from greenhack_tui.store import checkpoints, reading
from greenhack_tui.store.connecting import has_journal, index_of, journal_of, uri
from greenhack_tui.store.library import new_save_path
from greenhack_tui.store.reading import verify
from greenhack_tui.store.schema import RUN_OF_EVENTS, TABLES
from tests.playing import moves
from tests.test_cli import run


def play(game, actions=20):
    list(islice(moves(game, "1"), actions))


def copy(source, target):
    """By another process, since closing a file drops this one's SQLite locks on it."""
    subprocess.run(["cp", source, target], check=True)
    return target


def reaches(save, seq):
    """Whether a copy of the one file comes to hold that event."""
    for _ in range(200):
        with suppress(SaveError):
            if verify(copy(save, save.with_name("copy"))).seq == seq:
                return True
        time.sleep(0.05)
    return False


def files(folder):
    return {path.name: (path.read_bytes(), path.stat().st_mtime_ns) for path in folder.iterdir()}


def unprivileged(*arguments):
    """The command, bound by file modes even if the tests are run by root."""
    drop = ["setpriv", "--bounding-set=-dac_override,-dac_read_search"] if os.geteuid() == 0 else []
    command = [*drop, sys.executable, "-m", "greenhack_tui", *arguments]
    return subprocess.run(command, input="", capture_output=True, text=True, check=False)


@pytest.fixture
def killed(tmp_path, monkeypatch):
    """A save as a kill leaves it, with actions in its journal; and its last event."""
    live, left = tmp_path / "live", tmp_path / "left" / "delve-1.greenhack"
    left.parent.mkdir()
    with monkeypatch.context() as patch:
        patch.setattr(checkpoints, "DELAY_SECONDS", 600)
        with Game.open(live, "1", quick=True) as game:
            play(game)
            for side in ("", "-wal", "-shm"):
                copy(f"{live}{side}", f"{left}{side}")
    assert has_journal(left)
    return left, game.seq


@pytest.mark.parametrize("size", [0, 16, 32, 33, 4000])
def test_a_save_whose_journal_was_cut_short_before_its_first_commit_is_sound_and_plays_on(killed, size):
    save, _ = killed
    os.truncate(journal_of(save), size)
    seq = verify(save).seq
    with Game.open(save) as game:
        assert game.seq == seq > 0
        play(game, 2)
    assert verify(save).seq > seq


def test_a_copy_of_an_idle_players_save_holds_every_action(tmp_path):
    with Game.open(save := tmp_path / "game", "1", quick=True) as game:
        assert verify(copy(save, tmp_path / "at-once")).seq == game.seq > 0
        play(game)
        assert reaches(save, game.seq)


def test_one_thread_runs_all_of_a_saves_checkpoints_and_ends_with_it(tmp_path, monkeypatch):
    monkeypatch.setattr(checkpoints, "DELAY_SECONDS", 0.01)
    others = set(threading.enumerate())
    with Game.open(save := tmp_path / "game", "1", quick=True) as game:
        (thread,) = set(threading.enumerate()) - others
        for _ in range(2):
            play(game, 1)
            assert reaches(save, game.seq)
        assert set(threading.enumerate()) - others == {thread}
    thread.join(5)
    assert not thread.is_alive()


def test_a_reader_holds_no_player_up_and_the_file_catches_up_after(tmp_path, monkeypatch):
    monkeypatch.setattr(checkpoints, "DELAY_SECONDS", 0.01)
    with Game.open(save := tmp_path / "game", "1", quick=True) as game:
        with reading.reading(save) as reader:
            play(game)
            time.sleep(0.05)
            assert reader.last_seq() < game.seq
        assert reaches(save, game.seq)


def test_a_save_that_is_played_while_it_is_read_is_not_called_damaged(tmp_path):
    Game.open(save := tmp_path / "game", "1", quick=True).close()
    os.utime(save, (0, 0))
    with pytest.raises(SaveError, match="changed while it was being read"), reading.reading(save) as reader:
        with Game.open(save) as game:
            play(game)
        reader.check_log()


def test_an_orphaned_journal_is_kept_and_completes_its_save(killed, tmp_path):
    save, seq = killed
    moved, journal = save.rename(tmp_path / "moved"), journal_of(save).read_bytes()
    with pytest.raises(SaveError, match="-wal holds actions of a save that has been moved"):
        Game.open(save)
    assert run("recover", moved, save).exit_code == 1
    assert new_save_path(save.parent) != save
    assert journal_of(save).read_bytes() == journal and not save.exists()
    journal_of(save).rename(journal_of(moved))
    with Game.open(moved) as game:
        assert game.seq == seq


@pytest.mark.parametrize("other", ["game", "nothing"])
def test_a_journal_is_not_mixed_with_another_file_of_its_saves_name(killed, tmp_path, other):
    save, _ = killed
    Game.open(tmp_path / "game", "2").close()
    (tmp_path / "nothing").touch()
    shutil.copy(tmp_path / other, save)
    before = save.read_bytes(), journal_of(save).read_bytes()
    with pytest.raises(SaveError):
        Game.open(save)
    assert (save.read_bytes(), journal_of(save).read_bytes()) == before


@pytest.mark.parametrize("command", [["verify"], ["export"], ["pipe", "--save"], ["replay", "--plain"]])
def test_a_save_with_no_events_is_not_a_game(tmp_path, command):
    with closing(sqlite3.connect(save := tmp_path / "empty")) as db:
        db.executescript(f"{TABLES} PRAGMA user_version = 1; PRAGMA journal_mode = WAL;")
    before = files(tmp_path)
    result = run(*command, save)
    assert result.exit_code == 1 and "holds no game" in result.stderr and files(tmp_path) == before


@pytest.mark.parametrize("left", ["closed", "journal", "journal and index"])
def test_reading_writes_nothing_and_works_in_a_read_only_folder(killed, home, left):
    save, seq = killed
    if left == "closed":
        Game.open(save).close()
    if left == "journal":
        index_of(save).unlink()
    before = files(save.parent)
    for command in (["verify"], ["export"], ["export", "--format", "markdown"], ["replay", "--plain"]):
        assert run(*command, save).exit_code == 0
    assert files(save.parent) == before and not home.exists()
    for path in save.parent.iterdir():
        path.chmod(0o444)
    save.parent.chmod(0o555)
    assert f"sound: {seq} events" in unprivileged("verify", save).stdout
    if left == "closed":
        assert "is read-only" in unprivileged("pipe", "--save", save).stderr


def test_read_only_side_files_with_nothing_in_them_do_not_bar_play(tmp_path):
    Game.open(save := tmp_path / "game", "1").close()
    save.chmod(0o444)
    with closing(sqlite3.connect(uri(save, "mode=ro"), uri=True)) as db:
        db.execute("SELECT * FROM events").fetchall()
    save.chmod(0o644)
    assert not index_of(save).stat().st_mode & 0o200
    assert unprivileged("pipe", "--save", save).returncode == 0 and not index_of(save).exists()


@pytest.mark.parametrize("command", [["verify"], ["play", "--plain", "--save"]])
def test_an_unreadable_folder_is_named_as_the_cause(tmp_path, command):
    (tmp_path / "shut").mkdir(mode=0)
    result = unprivileged(*command, tmp_path / "shut" / "game")
    (tmp_path / "shut").chmod(0o700)
    assert result.stderr.endswith("Permission denied.\n") and result.stderr.count("\n") == 1


@pytest.mark.parametrize("command", [["verify"], ["export"], ["pipe", "--save"], ["play", "--plain", "--save"]])
def test_a_name_that_is_too_long_gets_a_short_message(tmp_path, command):
    result = run(*command, tmp_path / ("x" * 300))
    assert "File name too long" in result.stderr and len(result.stderr) < 150


@pytest.mark.parametrize(
    "name", ["x" * 250, "file:game?mode=memory", "100%25", "\udcff"], ids=lambda name: name[:4].encode(errors="replace")
)
def test_any_name_that_a_file_can_have_is_a_save(tmp_path, monkeypatch, name):
    monkeypatch.chdir(tmp_path)
    with Game.open(Path(name), "1") as game:
        play(game, 2)
    assert verify(tmp_path / name).seq == game.seq


def test_memory_is_refused_as_a_name(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    assert "A save is a file" in run("pipe", "--save", ":memory:").stderr and not files(tmp_path)


def test_a_windows_share_is_not_given_to_sqlite_as_a_host():
    path = PureWindowsPath(r"\\server\share\a game.greenhack")
    parts = urlsplit(uri(path, "mode=ro"))
    assert (parts.netloc, unquote(parts.path), parts.query) == ("", str(path), "mode=ro")


def test_commits_ask_macos_for_a_full_sync(tmp_path):
    with Game.open(tmp_path / "game", "1") as game:
        settings = [game._log._db.execute(f"PRAGMA {name}").fetchone() for name in ("fullfsync", "synchronous")]
    assert settings == [(1,), (2,)]


def test_a_save_is_sound_in_whatever_order_sqlite_joins_its_rows(killed, monkeypatch):
    save, seq = killed
    backward = RUN_OF_EVENTS.replace("FROM events", "FROM (SELECT * FROM events ORDER BY seq DESC LIMIT 9999)")
    with reading.reading(save) as reader:
        assert reader.db.execute(backward, (0, 9)).fetchone() != reader.db.execute(RUN_OF_EVENTS, (0, 9)).fetchone()
    monkeypatch.setattr(reading, "RUN_OF_EVENTS", backward)
    assert verify(save).seq == seq
