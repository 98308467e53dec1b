"""Command gives +2 on any Test or Save of a fight."""

import pytest

from greenhack_tui.model.creatures import Condition
from greenhack_tui.model.terms import Save
from greenhack_tui.rules.combat import commands
from greenhack_tui.table.checks import save
from tests.scenario import arena, foe, hero, hireling


def pair(bo):
    return arena("A.Bg", B=bo, g=foe("grave-robber"))


@pytest.mark.parametrize(
    ("order", "action", "bo"),
    [
        ("struggle", "struggle bo", {"conditions": (Condition("webbed", source="g"),)}),
        ("cast", "cast bo bo-tome-of-loaded-dice", {"hands": ["tome-of-loaded-dice"], "feats": ("battle-mage",)}),
        ("examine", "examine bo g", {}),
        ("command", "command bo ada attack", {}),
    ],
)
def test_a_commanded_test_is_two_likelier(order, action, bo):
    plain, told = pair(hero("Bo", **bo)), pair(hero("Bo", **bo))
    told.do(f"command ada bo {order}", command=12)
    for scene in (plain, told):
        scene.do("end ada")
    assert told.offer(action).chance - plain.offer(action).chance == pytest.approx(0.1)


@pytest.mark.parametrize("kind", Save)
def test_each_save_can_be_commanded(kind):
    scene = pair(hero("Bo"))
    scene.do(f"command ada bo {'dodge' if kind is Save.DODGING else kind}", command=12)
    assert [each for each in Save if save(scene.table, "bo", each, "resist").bonus == 2] == [kind]


def test_every_order_has_a_condition_that_gives_two_once():
    conditions = pair(hero("Bo")).game.content.conditions
    for order in commands.ORDERS:
        kind = conditions[f"commanded-{order}"]
        assert (kind.once, [each.bonus for each in kind.modifiers]) == (True, [2])


def test_no_one_is_told_to_do_what_they_could_not_try():
    orders = commands.orders_for(pair(hireling("Bo", "laborer")).table, "bo")
    assert list(orders) == [
        "competence",
        "attack",
        "dodge",
        "deaths-door",
        "break-away",
        "physique",
        "presence",
        "warding",
    ]
