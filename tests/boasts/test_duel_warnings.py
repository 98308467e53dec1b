"""Whatever would have a friend hurt the foe of a duel warns of it, or keeps off."""

from greenhack_tui.model.values import evolve
from greenhack_tui.rules.combat import commands
from greenhack_tui.table.table import Table
from tests.boasts.test_deeds import boast, hold
from tests.scenario import hero

WARNING = "Ada's Boast would fail."


def bos_turn(row="#<..ABg...#", hands=("mace",)):
    scene = boast(hold(row, hp=20, B=hero("Bo", hands=list(hands))), "duel").fight()
    scene.do("end ada")
    return scene


def test_stepping_into_the_foe_warns_as_attacking_it_does():
    assert bos_turn().offer("step east").warning == WARNING


def test_a_maneuver_warns_if_it_may_deal_damage():
    scene = bos_turn()
    assert scene.offer("maneuver bo g offer").warning == WARNING
    assert not scene.offer("maneuver bo g blind force").warning


def test_a_spell_warns_only_if_it_hurts():
    warned = {
        each.content: each.warning
        for each in bos_turn(hands=["tome-of-garnish", "tome-of-subpoena"]).game.legal("cast")
    }
    assert warned == {"garnish": WARNING, "subpoena": ""}


def test_a_shove_into_a_wall_is_not_put_forward():
    scene = bos_turn("#<..ABg#")
    assert scene.offer("maneuver bo g shove force").warning == WARNING
    assert "maneuver bo g shove force" not in [each.id for each in scene.game.suggestions()]


def test_an_order_to_strike_draws_a_blow_only_from_the_duellist():
    table = boast(hold("#<..AgB..#", hp=20), "duel").fight().table
    both_acted = evolve(table.fight, acted=(*table.fight.acted, "ada", "bo"))
    table = Table(evolve(table.state, fight=both_acted), table.content)
    assert commands.blow_at_once(table, "ada", "attack").target == "g"
    assert commands.blow_at_once(table, "bo", "attack") is None
