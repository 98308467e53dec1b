"""Nothing is bought, made or written over and over at a profit."""

import pytest

from greenhack_tui.referee.camp import shop
from greenhack_tui.rules.inventory import crafting, hands_and_pack
from tests.loops.worth import COUNTERS, at_counter, attempt, held, worth
from tests.scenario import hireling


@pytest.mark.parametrize("where", COUNTERS)
def test_no_ware_sells_for_more_than_the_best_price_that_it_can_be_had_for(where):
    table = at_counter(where).table
    for kind, ware in shop.stock(table).items():
        parts = [kind, *([ware.weapon.ammo] if ware.weapon and ware.weapon.ammo else [])]
        assert sum(shop.offered_for(table, hands_and_pack.make(table, each)) for each in parts) <= shop.price(
            table, kind
        )


@pytest.mark.parametrize("where", ["outfitter", "camp", "mining-town"])
@pytest.mark.parametrize("kind", crafting.MAKES)
def test_materials_bought_worked_and_sold_make_no_profit(where, kind):
    scene = at_counter(where, stowed=["dagger"])
    before = worth(scene)
    for _ in range(crafting.slots(scene.table, kind)):
        scene.do("buy ada crafting-materials")
    if attempt(scene, f"craft {kind}", craft=19):
        scene.do(f"sell ada {held(scene, kind)}")
    assert worth(scene) <= before


def test_letting_the_brewer_go_does_not_free_the_laboratory():
    scribe = hireling("Bo", "scribe", MIND=3, paid_until=2)
    scene = at_counter("camp", scribe, stowed=["laboratory", "bottle", "bottle"])
    scene.do("brew cordial", brew=[19, 19])
    assert scene.rolled("brew", "who") == ["bo"]
    scene.do("dismiss bo")
    assert "one batch" in scene.offer("brew cordial").refusal


def test_a_spent_tome_changed_for_a_fresh_one_writes_no_second_scroll():
    scene = at_counter("abbey-town", stowed=["ritual-kit", "scroll", "scroll", "scroll"])
    first, second = [kind for kind in shop.stock(scene.table) if kind.startswith("tome-of-")][:2]
    written = []
    for kind in (first, first, second):
        scene.do(f"buy ada {kind}")
        written.append(attempt(scene, f"inscribe scroll {held(scene, kind)}"))
        scene.do(f"sell ada {held(scene, kind)}")
    assert written == [True, False, True]
    scene.do("camp", discount=[1, 1])
    scene.do(f"buy ada {first}")
    assert attempt(scene, f"inscribe scroll {held(scene, first)}")
