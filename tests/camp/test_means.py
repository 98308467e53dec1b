"""What would sell counts toward the debt."""

import pytest

from greenhack_tui.model.items import COPPER_A_SILVER, Coins
from greenhack_tui.model.terms import Outcome
from greenhack_tui.model.values import evolve
from greenhack_tui.referee.camp import shop
from tests.scenario import hero
from tests.underground import chamber

TOME = "tome-of-provenance"


def with_tomes(silver):
    """Nine tomes fetch 135 s, and the debt is 1200."""
    return chamber(hero("Ada", stowed=[TOME] * 9, silver=silver))


def test_tomes_count_and_a_torch_that_may_burn_out_does_not():
    assert shop.means(with_tomes(50).table) == 185 * COPPER_A_SILVER


def test_paying_off_sells_only_as_much_gear_as_it_takes():
    scene = with_tomes(1100).camp()
    assert scene.offer("repay all").label == "Sell gear, and pay off the debt"
    scene.do("repay all")
    assert scene.state.ending.outcome is Outcome.PAID and scene.stowed() == [TOME] * 2


def test_gear_that_is_not_enough_is_not_sold():
    assert with_tomes(1060).camp().offer("repay all") is None


def test_only_one_written_journal_counts_in_full():
    scene = chamber(hero("Ada", hands=[], stowed=["book", "book"])).camp()
    scene.change(tally=evolve(scene.state.tally, rooms=20))
    expected = shop.means(scene.table)
    scene.do("sell ada ada-book")
    scene.do("sell ada ada-book-2")
    assert scene["ada"].pack.coins.worth == expected > 75 * COPPER_A_SILVER


@pytest.mark.parametrize(("gold", "short"), [(89, False), (88, True)])
def test_going_home_counts_what_would_sell(gold, short):
    scene = with_tomes(0)
    scene.set("ada", pack=evolve(scene["ada"].pack, coins=Coins(gold=gold)))
    assert ("9 s short" in scene.offer("home").warning) == short
    assert scene.offer("home").label.endswith("and pay") != short
