"""The `?` pages, against the registry of actions."""

from greenhack_tui.actions import registry
from greenhack_tui.model.terms import Situation
from greenhack_tui.tui.screens.help import keys_table


def test_a_table_of_keys_keeps_its_own_words_and_takes_the_rest_from_the_registry():
    rows = keys_table("r :: In our own words.\nq ::", Situation.CREATION).splitlines()
    assert rows == [
        "r :: In our own words.",
        f"q :: {registry.KINDS['quick'].help}",
        f"s :: {registry.KINDS['shop'].help}",
    ]


def test_a_row_may_cover_several_keys():
    assert keys_table("q, r s :: All three.", Situation.CREATION) == "q, r s :: All three."


def test_each_variant_with_a_key_gets_a_row():
    assert f"r :: {registry.KINDS['helm'].help}" in keys_table("", Situation.NAVAL).splitlines()
