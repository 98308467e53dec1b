"""A format 2, made up here, reads what a made-up format 1 stored."""

import json
import sqlite3
from contextlib import closing
from itertools import islice

import pytest

from greenhack_tui.game import Game
from greenhack_tui.model.errors import SaveError
from greenhack_tui.model.setup import Remains
from greenhack_tui.store import migrations, reading
from greenhack_tui.store.hall import Legacy, post_card, read_card
from greenhack_tui.store.library import saved_games
from greenhack_tui.store.migrations import Migration, Renamed, latest_format
from greenhack_tui.store.read_only import Follower
from greenhack_tui.store.reading import verify
from greenhack_tui.store.save_file import branch
from greenhack_tui.store.schema import event_checksum
from tests.playing import moves, state_of


def moved(name, old, new):
    return lambda fields: (name, {new if key == old else key: value for key, value in fields.items()})


MIGRATION = Migration(
    {"Threw": moved("Rolled", "pips", "faces"), "Summary": moved("Summary", "heroes", "party")},
    (Renamed("items", "brand", "torch", ("kind", "items")),),
)


def query(path, statement):
    with closing(sqlite3.connect(path)) as db:
        return db.execute(statement).fetchall()


@pytest.fixture
def save(tmp_path):
    path = tmp_path / "game.greenhack"
    with Game.open(path, "1", quick=True) as game:
        game.do("note", {"text": "brand"})
        list(islice(moves(game, "1"), 5))
    return path


@pytest.fixture
def old(save, monkeypatch):
    """Gives the save the old names. Returns its rows and its state, as they were with the new."""
    rows, state, running = query(save, "SELECT * FROM events"), verify(save).state, 0
    with closing(sqlite3.connect(save)) as db, db:
        for *numbers, name, data, _ in rows:
            if name == "Rolled":
                name, data = "Threw", data.replace('"faces"', '"pips"')
            row = *numbers, name, data.replace('"kind":"torch"', '"kind":"brand"')
            running = event_checksum(running, *row)
            db.execute("REPLACE INTO events VALUES (?, ?, ?, ?, ?, ?)", (*row, running))
        db.execute("""UPDATE summary SET data = replace(data, '"party"', '"heroes"')""")
    assert query(save, """SELECT 1 FROM events WHERE data LIKE '%"kind":"brand"%'""")
    monkeypatch.setattr(migrations, "MIGRATIONS", [*migrations.MIGRATIONS, MIGRATION])
    return rows, state


def test_an_old_save_is_read_without_being_changed(save, old):
    before = save.read_bytes()
    assert verify(save).state == Follower(save).head().state == old[1]
    assert saved_games(save.parent)[0].summary.party == tuple(hero.name for hero in old[1].heroes)
    assert save.read_bytes() == before


def test_an_old_save_is_upgraded_whole_when_it_is_played(save, old):
    with Game.open(save) as game:
        assert query(save, "SELECT * FROM events") == old[0]
        assert query(save, "PRAGMA user_version") == [(latest_format(),)]
        assert saved_games(save.parent)[0].summary
        list(islice(moves(game, "on"), 5))
    assert verify(save).state == state_of(game) != old[1]


def test_an_upgrade_that_fails_leaves_the_old_save(save, old, monkeypatch):
    def full(*_):
        raise sqlite3.OperationalError("database or disk is full")

    before = query(save, "SELECT * FROM events")
    monkeypatch.setattr("greenhack_tui.store.save_file._insert", full)
    with pytest.raises(SaveError, match="disk is full"):
        Game.open(save)
    assert query(save, "SELECT * FROM events") == before and verify(save).state == old[1]


def test_a_branch_of_an_old_save_is_in_the_latest_format(save, old):
    branch(save, copy := save.with_name("branch.greenhack"), *Game(Follower(save)).branch_mark())
    assert query(copy, "SELECT * FROM events")[:-1] == old[0] and verify(copy).state.setup.branch


def test_a_card_is_upgraded_once(tmp_path, monkeypatch):
    card, legacy = tmp_path / "card.json", Legacy((Remains(("brand",), "lost", ("brand",), 3),))
    post_card(card, legacy)
    monkeypatch.setattr(migrations, "MIGRATIONS", [*migrations.MIGRATIONS, MIGRATION])
    assert read_card(card, Legacy) == Legacy((Remains(("brand",), "lost", ("torch",), 3),))
    post_card(card, legacy)
    assert read_card(card, Legacy) == legacy and json.loads(card.read_text())["format"] == latest_format()


def test_snapshots_of_another_shape_of_state_are_passed_over_and_then_replaced(save, monkeypatch):
    with reading.reading(save) as reader:
        stale = reader.base()
    monkeypatch.setattr(reading, "fingerprint", lambda: "changed")
    with reading.reading(save) as reader:
        assert stale.seq and reader.base().seq == 0
    with Game.open(save) as game:
        assert state_of(game) == verify(save).state == stale.state
        game.do("note", {"text": "on"})
    assert query(save, "SELECT DISTINCT seq FROM snapshots") == [(game.seq,)]
    with reading.reading(save) as reader:
        assert reader.base().state == state_of(game)
