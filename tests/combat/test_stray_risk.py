"""The chance to fall counts a foe's shot that may stray."""

import pytest

from greenhack_tui.model.dice import D6
from greenhack_tui.referee.combat.monster_plans import planned_blows
from greenhack_tui.rules.combat import arms
from greenhack_tui.rules.combat.danger import Threat, down_chance
from tests.scenario import Scene, foe, hero


def shot_at_ada(row):
    cast = {"A": hero("Ada", hp=1), "B": hero("Bo", hp=1), "g": foe("knocker")}
    scene = Scene(row, **cast).fight(initiative=6)
    (shot,) = planned_blows(scene.table)
    assert shot.target == "ada"
    return scene, shot


def test_a_hero_beside_the_target_is_hit_by_half_of_the_shots_that_are_dodged():
    scene, shot = shot_at_ada("BA....g")
    table = scene.table
    strays = arms.dodge_save(table, shot).chance * D6.at_least(4)
    expected = down_chance(table, "bo", [Threat(arms.damage_dice(table, shot), 0, strays, 0.0)])
    assert scene.game.view.risks["bo"] == pytest.approx(expected) and expected > 0


def test_a_hero_further_off_is_in_no_danger_from_it():
    assert shot_at_ada("B.A....g")[0].game.view.risks["bo"] == 0
