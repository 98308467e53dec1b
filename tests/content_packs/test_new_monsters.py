"""A pack's new monster is met in every theme, unless another entry of the pack has a place for it."""

import pytest

from greenhack_tui.content_packs.loading import installed_tables
from greenhack_tui.content_packs.merging import merge_content

WIGHT = {"name": "bog wight", "plural": "bog wights", "hd": 1}


@pytest.mark.parametrize(
    ("others", "is_everywhere"),
    [
        ({}, True),
        ({"scenes": {"mire": {"then": {"band": ["2 bog-wights"]}}}}, False),
        ({"features": {"pool": {"approaches": [{"then": {"band": ["bog-wight"]}}]}}}, False),
        ({"people": {"hag": {"guards": ["1d4 bog-wight"]}}}, False),
        ({"twists": {"rising": {"band": ["bog-wight"]}}}, False),
        ({"dungeons": {"fen": {"levels": [{"wanderers": [["2 bog-wight"]]}]}}}, False),
        ({"monsters": {"hag": {"name": "hag", "hd": 2, "telegraphs": [{"monster": "bog-wight"}]}}}, False),
    ],
)
def test_a_monster_that_is_named_is_met_only_there(others, is_everywhere):
    brought = {**others, "monsters": {"bog-wight": WIGHT, **others.get("monsters", {})}}
    themes = merge_content(installed_tables(), brought)["themes"]
    assert ("bog-wight" in themes["barrow"]["encounters"][0]) == is_everywhere
