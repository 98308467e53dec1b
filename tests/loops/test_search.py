"""The quick form of the search, and proof that it can find a loop."""

import pytest

from greenhack_tui.referee.camp import shop
from tests.loops.search import gains
from tests.loops.worth import COUNTERS


@pytest.mark.parametrize("where", COUNTERS)
def test_nothing_that_takes_no_time_leaves_the_party_better_off(where):
    assert list(gains(where, 0, 40)) == []


def test_the_search_finds_a_shop_that_sells_too_cheap(monkeypatch):
    monkeypatch.setattr(shop, "price", lambda table, kind: 1)
    assert any("buy" in found for found in gains("camp", 0, 40))
