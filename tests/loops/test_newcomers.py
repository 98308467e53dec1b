"""A death is no way to come by silver, and a town has no endless queue of hirelings."""

import pytest

from tests.campaign.test_towns import unscripted
from tests.loops.worth import at_counter, attempt, balance, worth


def hire(scene, kind):
    scene.do(f"hire {kind}")
    return scene.state.order[-1]


@pytest.mark.parametrize("where", ["camp", "counting-town"])
def test_a_recruits_purse_goes_on_the_debt(where):
    scene = unscripted(at_counter(where).change(party_size=2))
    scene.do("outfit")
    before, owed = balance(scene.table), scene.state.debt.owed
    events = scene.do("recruit")
    purse = next(event.total for event in events if getattr(event, "why", "") == "starting-silver")
    assert scene.state.debt.owed == owed + purse
    assert balance(scene.table) <= before


def test_a_knight_made_a_partner_and_stripped_makes_no_profit():
    scene = unscripted(at_counter("jarls-seat").change(party_size=2))
    before, knight = worth(scene), hire(scene, "knight")
    cost = str(scene.offer(f"promote {knight}").cost)
    scene.do(f"promote {knight}")
    for item in scene[knight].pack:
        scene.do(f"sell {knight} {item.id}")
    assert (worth(scene) - before, cost) == (-25, "debt +60 s")


@pytest.mark.parametrize("where", ["outfitter", "camp", "counting-town"])
def test_a_hireling_cannot_be_rolled_again_and_again(where):
    scene = unscripted(at_counter(where))
    scene.do(f"dismiss {hire(scene, 'laborer')}")
    assert not attempt(scene, "hire laborer")
    assert attempt(scene, "hire scribe")


def test_there_is_another_of_the_trade_next_day():
    scene = unscripted(at_counter("counting-town"))
    scene.do(f"dismiss {hire(scene, 'laborer')}")
    scene.do("camp")
    assert attempt(scene, "hire laborer")


def test_one_who_has_worked_their_day_can_be_replaced_at_the_camp():
    scene = unscripted(at_counter("outfitter"))
    laborer = hire(scene, "laborer")
    unscripted(scene.camp()).do(f"dismiss {laborer}")
    assert attempt(scene, "hire laborer")
