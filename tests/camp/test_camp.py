"""The shop, the nights and the debt."""

import pytest

from greenhack_tui.content_packs.loading import installed_content
from greenhack_tui.model.state import Debt
from greenhack_tui.model.terms import DAY_SECONDS, Outcome, Situation
from greenhack_tui.rules.inventory import money
from tests.scenario import Scene, hero


def place(**ada):
    return Scene("#####\n#<A.#\n#####", rooms=[((1, 1), (3, 1))], A=hero("Ada", **{"hands": [], **ada}))


def silver(scene):
    return money.funds(scene.table) / 20


@pytest.mark.parametrize(("phase", "share"), [(Situation.OUTFITTING, 1), (Situation.CAMP, 0.5)])
def test_buying_and_selling_back_never_makes_silver(phase, share):
    for kind, ware in installed_content().wares.items():
        scene = place(silver=240).change(phase=phase)
        scene.do(f"buy ada {kind}")
        assert silver(scene) == 240 - ware.price
        for item in scene["ada"].pack:
            scene.do(f"sell ada {item.id}")
        assert silver(scene) == 240 - ware.price * (1 - share), kind


def test_silver_is_pooled_and_cannot_be_overspent():
    scene = Scene("AB", A=hero("Ada", hands=[], silver=6), B=hero("Bo", silver=9)).camp()
    assert scene.offer("buy ada battle-axe").refusal
    scene.do("buy ada shortbow")
    assert (silver(scene), scene.hands(), scene.stowed()) == (0, ["shortbow"], ["arrows"])


def test_treasure_is_sold_in_full_on_coming_home():
    scene = place(hands=["torch"], stowed=["torc", "mace"], silver=5)
    scene.do("home")
    assert (scene.state.situation, silver(scene)) == (Situation.CAMP, 125)


@pytest.mark.parametrize(("stowed", "hp", "lost"), [(["ration-enlisted"], 8, 0), ([], 2, 3)])
def test_a_night_adds_a_tenth_and_heals_the_fed(stowed, hp, lost):
    scene = place(hp=2, max_hp=8, strength_lost=3, stowed=stowed, silver=235).camp()
    scene.do("repay part")
    scene.do("descend")
    assert (scene.state.day, scene.state.debt.owed) == (2, 965 + 97)
    assert (scene["ada"].hp, scene["ada"].strength_lost) == (hp, lost)


def test_dawn_adds_interest_underground_too():
    scene = place().change(clock=DAY_SECONDS - 600)
    scene.do("rest")
    assert scene.state.debt.owed == 1320


def test_paying_off_the_debt_wins():
    scene = place(silver=1210).camp()
    scene.do("repay all")
    assert (scene.state.ending.outcome, silver(scene)) == (Outcome.PAID, 10)


@pytest.mark.parametrize(("phase", "action"), [(Situation.CAMP, "descend"), (Situation.EXPLORING, "rest")])
def test_time_is_up_at_dawn_after_the_last_day(phase, action):
    scene = place().change(phase=phase, clock=3 * DAY_SECONDS - 600, debt=Debt("the bank", 1452, 0, 3, 2))
    scene.do(action)
    assert (scene.state.ending.outcome, scene.state.debt.owed) == (Outcome.TIME_UP, 1452)
