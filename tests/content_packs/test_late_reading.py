"""A game reads only the content that it needs, and gets what reading and checking all of it would give."""

import json

import pytest

from greenhack_tui.content_packs import entries, loading
from greenhack_tui.content_packs.checking import check_and_load
from greenhack_tui.content_packs.entries import Entries
from greenhack_tui.content_packs.loading import (
    content_with,
    installed_content,
    installed_tables,
    load_shipped,
    whole_content,
)
from greenhack_tui.content_packs.merging import merge_content
from greenhack_tui.model.content import COAST, TABLE_TYPES
from greenhack_tui.model.errors import ContentError

SHIPPED = [path for path, _, _ in loading.shipped_adventures()]
COAST_SCENE = next(key for key, each in entries.index("scenes").items() if each.setting == COAST)
TREASURE = next(iter(entries.index("treasures")))
PACK = {
    "monsters": {
        "giant-rat": {"hd": 2},
        "zork": {**installed_tables()["monsters"]["giant-rat"], "name": "zork", "plural": "zorks"},
    },
    "goods": {TREASURE: {"name": "Zip", "shelf": "Tools", "price": 10}},
    "scenes": {COAST_SCENE: {"weight": 3}},
    "delve": {"days": 5},
}


def test_each_table_cut_into_entries_is_the_table_parsed_whole():
    for name, whole in installed_tables().items():
        assert list(Entries(name).items()) == list(whole.items()), name


@pytest.mark.parametrize("path", SHIPPED, ids=lambda path: path.stem)
def test_a_shipped_adventure_passes_the_checker_which_changes_nothing_in_it(path):
    assert json.loads(load_shipped(path)) == json.loads(check_and_load((), path))


@pytest.mark.parametrize("brought", [json.dumps(PACK), load_shipped(SHIPPED[0])], ids=["pack", "adventure"])
def test_changes_laid_over_unread_content_give_what_merging_it_all_gives(brought):
    whole = whole_content(merge_content(installed_tables(), json.loads(brought)))
    for name in TABLE_TYPES:
        late, early = getattr(content_with(brought), name), getattr(whole, name)
        assert late == early, name
        assert not isinstance(early, dict) or list(late) == list(early), name


def test_a_pack_leaves_the_installed_content_as_it_was_and_its_own_entries_are_in_every_setting():
    own, installed = content_with(json.dumps(PACK)), installed_content()
    assert (own.monsters["giant-rat"].hd, installed.monsters["giant-rat"].hd) == (2, 1)
    assert (TREASURE in own.treasures, TREASURE in installed.treasures) == (False, True)
    assert set(own.within(own.scenes)) == {*installed.within(installed.scenes), COAST_SCENE}


@pytest.mark.parametrize("brought", [{"monsters": {"giant-rat": {"hd": "many"}}}, {"dragons": {}}])
def test_a_games_own_content_that_cannot_be_read_is_refused_at_once(brought):
    with pytest.raises(ContentError, match="This game's own content cannot be read"):
        content_with(json.dumps(brought))
