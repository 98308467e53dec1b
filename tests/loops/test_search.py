"""The quick form of the search, and proof that it can find a loop."""

import pytest

from greenhack_tui.content_packs.loading import installed_content
from greenhack_tui.referee.camp import shop
from tests.loops.counters import gains
from tests.loops.worth import COUNTERS


@pytest.mark.parametrize("where", COUNTERS)
def test_nothing_that_takes_no_time_leaves_the_party_better_off(where):
    assert list(gains(where, 0, 40)) == []


def test_the_search_finds_a_shop_that_sells_too_cheap(monkeypatch):
    monkeypatch.setattr(shop, "price", lambda table, kind: 1)
    assert any("buy" in found for found in gains("camp", 0, 40))


def test_a_call_that_pays_takes_time():
    content = installed_content()
    calls = [content.scenes[person.call] for person in content.people.values() if person.call]
    choices = [choice for scene in calls for step in (scene, *scene.steps.values()) for choice in step.choices]
    paying = [
        choice
        for choice in choices
        for gain in (choice.then, choice.otherwise)
        if gain and (gain.silver > 0 or gain.debt < 0 or gain.give or gain.treasure or gain.heal)
    ]
    assert paying and [choice.label for choice in paying if not choice.hours] == []
