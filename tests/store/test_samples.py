"""Saves of every format open whole, and nothing is changed that would stop them."""

import shutil
from itertools import islice
from pathlib import Path

import pytest

from greenhack_tui.content_packs.loading import installed_content
from greenhack_tui.events.meta import TakenBy
from greenhack_tui.front.tables import sitting
from greenhack_tui.game import Game, summary
from greenhack_tui.store.migrations import MIGRATIONS, latest_format
from greenhack_tui.store.reading import reading, verify
from greenhack_tui.store.table_card import CARD, SAVE, read_table_card
from tests.playing import moves, state_of
from tests.seating.friends import Table
from tests.store import record
from tests.store.compatibility import what_breaks, what_is_unrecorded
from tests.store.make_samples import PLAYERS, REACHED, TABLE, main


def test_every_format_can_still_be_read_and_all_that_is_stored_is_recorded():
    given = record.SAVES, record.describe(installed_content()), MIGRATIONS
    if advice := what_breaks(*given) or what_is_unrecorded(*given):
        pytest.fail(advice, pytrace=False)


@pytest.mark.parametrize("name", REACHED)
@pytest.mark.parametrize("number", range(1, latest_format() + 1))
def test_a_sample_opens_where_it_was_left_and_plays_on(number, name, tmp_path):
    path = Path(shutil.copy(record.SAVES / f"format-{number}" / f"{name}.greenhack", tmp_path))
    stored = verify(path)
    with reading(path) as reader:
        assert reader.format == number
        left = reader.summary()
    with Game.open(path) as game:
        assert REACHED[name](game.view)
        now = summary(game.view)
        assert (now.party, now.day, now.outcome, now.score) == (left.party, left.day, left.outcome, left.score)
        assert game.tell(game.recent(stored.seq)) and game.chronicle()
        taken = len(list(islice(moves(game, "on"), 30)))
    assert (taken > 0) is (name != "finished")
    assert verify(path).state == state_of(game)


@pytest.mark.parametrize("number", range(1, latest_format() + 1))
def test_a_sample_table_reopens_with_its_seats_and_chat_and_plays_on(number, tmp_path, monkeypatch):
    sample = record.SAVES / f"format-{number}" / TABLE
    table = Table(tmp_path, save=sample / SAVE)
    monkeypatch.setattr(sitting, "monotonic", lambda: table.now)
    shutil.copy(sample / CARD, table.folder)
    table.restart()
    with reading(table.folder / SAVE) as reader:
        assert {each.event.name for each in reader.records() if isinstance(each.event, TakenBy)} == set(PLAYERS)
    with table.game:
        seq, friends = verify(table.folder / SAVE).seq, table.seat(*PLAYERS)
        assert table.card == read_table_card(sample) and table.game.view.round
        assert [table.hero_of(each) for each in friends] == [hero.id for hero in table.game.view.heroes]
        assert [line.text for line in table.card.chat] == ["Mind the step.", "What step?"]
        assert "Ann: Mind the step." in table.game.chronicle()
        for _ in range(8):
            table.act(next(table.game.suggestions()).id)
    assert verify(table.folder / SAVE).state == state_of(table.game) and not table.bugs()
    assert [each.game.seq for each in friends] == [table.game.seq] * 3 and table.game.seq > seq


def test_the_command_changes_a_format_only_as_far_as_it_is_told_to(tmp_path):
    folder, present = tmp_path / f"format-{latest_format()}", record.describe(installed_content())
    shutil.copytree(record.SAVES, tmp_path, dirs_exist_ok=True)

    def files():
        return {path: path.read_bytes() for path in folder.rglob("*.*")}

    record.write(folder, present)
    whole = files()
    record.write(folder, {"ids": {**present["ids"], "monsters": ["snark"]}})
    before = files()
    for arguments, refusal in (([], "--overwrite"), (["--add"], "snark has gone")):
        with pytest.raises(SystemExit, match=refusal):
            main(arguments, tmp_path)
        assert files() == before
    record.write(folder, {"ids": {**present["ids"], "monsters": []}})
    main(["--add"], tmp_path)
    assert files() == whole
