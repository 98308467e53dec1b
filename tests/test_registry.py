"""The registry of action kinds."""

import pytest

from greenhack_tui.actions import registry
from greenhack_tui.actions.combat.auto_play import SOURCES
from greenhack_tui.actions.kind_order import ORDER
from greenhack_tui.actions.kind_table import ENTRIES
from greenhack_tui.model.terms import Situation

SHARED_KEYS = {
    Situation.OUTFITTING: {">": ("descend", "begin")},
    Situation.EXPLORING: {
        "g": ("loot", "heave"),
        "f": ("approach", "trap", "pick", "force", "enter", "climb"),
        "<": ("up", "home"),
    },
    Situation.MEETING: {"p": ("pass", "pay")},
    Situation.FIGHT: {
        "f": ("attack", "shoot", "close"),
        "r": ("reload", "stand", "struggle", "cure"),
        "s": ("search-pack", "draw"),
    },
    Situation.SIGHTING: {"w": ("sail-on", "evade")},
}


def test_each_kind_has_one_entry_with_a_title_a_line_of_help_and_a_source():
    assert len(registry.KINDS) == len(ENTRIES)
    assert [kind.id for kind in ENTRIES if not (kind.title and kind.help.endswith(".") and kind.sources)] == []


def test_a_kind_has_keys_only_where_it_is_offered():
    assert [kind.id for kind in ENTRIES if not kind.keys.keys() <= kind.sources.keys()] == []


@pytest.mark.parametrize("situation", Situation)
def test_kinds_share_a_key_only_where_that_is_meant(situation):
    bound = registry.keys(situation)
    for kind in registry.offered_in(situation):
        for key in kind.variant_keys.values():
            bound[key] = (*bound.get(key, ()), kind.id)
    assert {key: kinds for key, kinds in bound.items() if len(kinds) > 1} == SHARED_KEYS.get(situation, {})


@pytest.mark.parametrize("situation", ORDER)
def test_the_order_names_only_kinds_that_are_offered(situation):
    named = ORDER[situation].split()
    assert list(SOURCES[situation])[: len(named)] == named


@pytest.mark.parametrize("situation", Situation)
def test_every_kind_of_a_situation_has_its_source(situation):
    assert list(SOURCES[situation]) == [kind.id for kind in registry.offered_in(situation)]
