"""A monster's plan is what its turn does, and what warnings of danger are read from."""

from greenhack_tui.events.combat import Attacked
from greenhack_tui.referee.combat import monster_plans
from tests.scenario import arena, foe, hero


def test_planning_changes_nothing_and_the_turn_follows_the_plan():
    scene = arena("A....g", g=foe("giant-rat"))
    table = scene.table
    plan = monster_plans.plan(table, "g")
    assert not table.events and len(plan.path) == 4
    scene.do("end ada", dodge=15)
    assert scene["g"].at == plan.path[-1]
    assert [each.target for each in scene.happened(Attacked)] == ["ada"]


def test_only_the_hero_whom_a_foe_means_to_attack_is_warned():
    scene = arena("AB...g", B=hero("Bo", hp=2), g=foe("knocker"))
    threats = {each.id: monster_plans.threats(scene.table, each) for each in scene.table.party}
    assert (len(threats["ada"]), len(threats["bo"]), scene.game.view.risk) == (0, 1, 0)
