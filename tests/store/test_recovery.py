import shutil
import sqlite3
from contextlib import closing, suppress
from itertools import islice
from random import Random

import pytest

from greenhack_tui.game import Game
from greenhack_tui.model.errors import SaveError
from greenhack_tui.store.reading import reading, verify
from greenhack_tui.store.schema import PAGE_BYTES
from tests.playing import moves
from tests.test_cli import run


def rows(path):
    with reading(path) as reader:
        return list(reader.rows())


@pytest.fixture(scope="module")
def sound(tmp_path_factory):
    path = tmp_path_factory.mktemp("sound") / "game.greenhack"
    with Game.open(path, "1", quick=True) as game:
        list(islice(moves(game, "1"), 60))
        game.do("note", {"text": "the last word"})
    return path


@pytest.fixture
def save(sound, tmp_path):
    return shutil.copy(sound, tmp_path / "game.greenhack")


def flip(path, at, bit=1):
    data = bytearray(path.read_bytes())
    data[at] ^= bit
    path.write_bytes(data)


def sql(path, statement):
    with closing(sqlite3.connect(path)) as db, db:
        db.execute(statement)


def recovered(save, sound):
    """The new save's rows, which must be whole actions from the start of the sound one."""
    new, before = save.with_name("new"), save.read_bytes()
    result = run("recover", save, new)
    assert result.exit_code == 0, result.stderr
    kept, whole = rows(new), rows(sound)
    assert kept == whole[: len(kept)] and f"{len(kept)} events" in result.stdout
    assert kept == whole or whole[len(kept)][1] != kept[-1][1]
    assert save.read_bytes() == before and sorted(save.parent.iterdir()) == [save, new]
    return kept


@pytest.mark.parametrize("bit", [1, 128])
def test_a_flipped_bit_in_the_last_event_costs_one_action(save, sound, bit):
    flip(save, save.read_bytes().index(b"the last word"), bit)
    for command in (["verify"], ["export"], ["pipe", "--save"]):
        refusal = run(*command, save).stderr
        assert "greenhack recover" in refusal and "last word" not in refusal
    save.with_name(f"{save.name}.lock").unlink()
    assert recovered(save, sound) == rows(sound)[:-1]
    with reading(new := save.with_name("new")) as reader:
        assert reader.summary().seed == "1"
    with Game.open(new) as game:
        assert list(islice(moves(game, "on"), 5))
    assert verify(new).seq == game.seq


@pytest.mark.parametrize("lost", [1, PAGE_BYTES, 3 * PAGE_BYTES + 100])
def test_a_save_that_is_cut_short_keeps_what_is_before_the_cut(save, sound, lost):
    save.write_bytes(save.read_bytes()[:-lost])
    if lost > 1:
        assert "greenhack recover" in run("pipe", "--save", save).stderr
    assert len(recovered(save, sound)) > len(rows(sound)) / 2


def test_a_lost_page_of_events_costs_its_own_and_the_action_that_may_run_onto_it(tmp_path_factory):
    save, sound = (tmp_path_factory.mktemp("cut") / "game" for _ in range(2))
    notes = [f"Number {number} of the notes." for number in range(200)]
    with Game.open(sound, "1") as game:
        game._log.snapshot = lambda head: None
        for note in notes:
            game.do("note", {"text": note})
    save.write_bytes(left := sound.read_bytes()[:-PAGE_BYTES])
    gone = sum(note.encode() not in left for note in notes)
    assert gone and recovered(save, sound) == rows(sound)[: -gone - 1]


def test_a_log_that_stops_within_an_action_loses_that_action(save, sound):
    whole = rows(sound)
    seq, action, *_ = next(row for row in whole[::-1] if row[1] == whole[row[0] - 2][1] and row[1] % 2 == 0)
    for statement in (
        f"UPDATE events SET action = action + 1 WHERE seq = {seq}",
        f"DELETE FROM events WHERE seq >= {seq}",
    ):
        sql(save, statement)
        assert recovered(save, sound)[-1][1] == action - 1
        save.with_name("new").unlink()


@pytest.mark.parametrize("at", [0, 17, 30, 70, PAGE_BYTES - 50])
def test_a_flipped_bit_in_the_first_page_costs_nothing(save, sound, at):
    flip(save, at)
    assert recovered(save, sound) == rows(sound)


@pytest.mark.parametrize("seed", range(25))
def test_any_flipped_bit_gives_whole_actions_or_a_refusal(save, sound, seed):
    chance = Random(seed)
    page = chance.randrange(1, save.stat().st_size // PAGE_BYTES)
    # Half are among the pointers at the head of a page.
    flip(save, page * PAGE_BYTES + chance.randrange(chance.choice([24, PAGE_BYTES])), 1 << chance.randrange(8))
    with suppress(SaveError):
        assert verify(save).state == verify(sound).state
    if run("recover", save, save.with_name("new")).exit_code == 0:
        save.with_name("new").unlink()
        recovered(save, sound)
    else:
        assert not save.with_name("new").exists()


def test_nothing_is_overwritten_and_nothing_is_made_of_what_is_no_save(save):
    (other := save.with_name("diary")).write_text("Dear diary")
    before = save.read_bytes()
    for new in (save, other):
        assert "already exists" in run("recover", save, new).stderr
    assert "Nothing can be recovered" in run("recover", other, save.with_name("new")).stderr
    assert (save.read_bytes(), other.read_text(), len(list(save.parent.iterdir()))) == (before, "Dear diary", 2)


def test_a_byte_that_is_not_utf_8_is_not_quoted(save):
    sql(save, "UPDATE events SET data = CAST(data || x'ff' AS TEXT) WHERE type = 'LevelDug'")
    with pytest.raises(SaveError, match=r"is damaged: event \d+ is missing or has been changed\. `greenhack recover"):
        verify(save)
    with pytest.raises(SaveError, match="is damaged: some of its text is not UTF-8"), reading(save) as reader:
        list(reader.records())
