"""The quick form of the search away from the shops, and proof that it can find a loop."""

from random import Random

import pytest

from greenhack_tui.referee.campaign import sea_trade
from greenhack_tui.referee.encounters import parley
from tests.loops.roaming import roam
from tests.loops.starts import AREAS, search
from tests.scenario import hero
from tests.scenes.staging import begun, staged

WELL = """
[scenes.well]
name = "well"
text = "A well."
choices = [
    {{ id = "wish", label = "Wish", {wish}, then.go = "after" }},
    {{ id = "wind", label = "Wind the bucket up", then.set = ["wound"], then.go = "start" }},
]
steps.after = {{ text = "A splash.", choices = [{{ id = "again", label = "Look again", then.go = "start" }}] }}
"""


def loops_at_a_well(wish):
    play = staged(WELL.format(wish=wish), A=hero("Ada", silver=50, hp=9, max_hp=99))
    return roam(begun(play, "well").state, Random(1), 12)[2]


@pytest.mark.parametrize("area", AREAS)
def test_no_gain_can_be_had_over_and_over_in_no_time(area):
    results = [search(area, name, 0, 10) for name in Random(0).sample(sorted(AREAS[area]), 6)]
    assert [report for _, reports in results for report in reports] == []
    assert sum(counts["actions"] for counts, _ in results) >= 40


@pytest.mark.parametrize(
    ("wish", "gain"),
    [
        ("silver = 1, then.silver = 5", "copper"),
        ('needs = "flag:wound", then.clear = ["wound"], then.heal = "1d4", then.on = "party"', "hp"),
    ],
)
def test_a_loop_in_a_packs_scene_is_found(wish, gain):
    (report,) = loops_at_a_well(wish)
    assert report.startswith(f"{gain} from") and report.endswith("'answer wish']")


@pytest.mark.parametrize(
    "wish", ["then.silver = 5", "silver = 1, then.silver = 5, turns = 1", 'silver = 1, then.heal = "1d4"']
)
def test_what_is_given_once_or_takes_time_or_is_paid_for_is_no_loop(wish):
    assert loops_at_a_well(wish) == []


def test_a_band_that_never_tires_of_losing_wagers_is_found(monkeypatch):
    monkeypatch.setattr(parley, "why_not", lambda *_, **__: None)
    monkeypatch.setattr("greenhack_tui.referee.encounters.trading.passes", lambda *_: True)
    assert any("wager" in report for seed in range(4) for report in search("meetings", "deserter", seed, 10)[1])


def test_a_wreck_that_is_never_picked_clean_is_found(monkeypatch):
    monkeypatch.setattr(sea_trade, "deal", lambda table, which: sea_trade.haul_aboard(table, 50))
    assert any("deal salvage" in report for seed in range(2) for report in search("sea", "wreck-0", seed, 5)[1])
