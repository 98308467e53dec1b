"""Standing orders, a suggested turn, and finishing a fight."""

import pytest
from attrs import evolve

from greenhack_tui.model.creatures import Orders
from greenhack_tui.model.terms import Situation
from tests.scenario import Scene, arena, duel, foe, hero, hireling


@pytest.mark.parametrize(
    ("order", "orders"),
    [
        ("command on", Orders()),
        ("ripostes off", Orders(command=False, ripostes=False)),
        ("mercy on", Orders(command=False, mercy=True)),
        ("hang-back on", Orders(command=False, hang_back=True)),
    ],
)
def test_an_order_is_changed_for_free(order, orders):
    scene = duel()
    scene.do(f"order ada {order}")
    assert (scene["ada"].orders, scene.state.fight.turn.spent) == (evolve(orders, size_up=False), ())


def test_a_leftover_soul_action_spurs_whoever_is_next():
    scene = arena("AB..g", A=hero("Ada", orders=Orders()), B=hero("Bo"), g=foe("shrieker"))
    scene.do("end ada", command=12)
    assert scene.conditions("bo") == ["commanded-attack"]


def test_a_leftover_soul_action_steadies_a_hireling_in_danger_first():
    cast = {"A": hero("Ada", orders=Orders()), "B": hero("Bo"), "C": hireling("Cy", "laborer"), "g": foe("shrieker")}
    scene = arena("AB.Cg", **cast)
    scene.do("end ada", command=12)
    assert (scene.conditions("bo"), scene.conditions("cy")) == ([], ["commanded-competence"])


def test_a_sacrificed_soul_action_commands_no_one():
    scene = arena("BAg", A=hero("Ada", orders=Orders()), B=hero("Bo"), g=foe("shrieker"))
    scene.do("attack ada g", attack=2)
    scene.do("attack ada g", attack=2)
    scene.do("end ada")
    assert (scene.actor, scene.happened("command")) == ("bo", [])


def test_a_suggested_turn_attacks_twice_and_stops_at_the_next_hero():
    scene = arena("BAg", B=hero("Bo"), g=foe("shrieker"))
    scene.do("auto ada", attack=[7, 7], damage=[2, 3])
    assert (scene["g"].hp, scene.actor, scene.state.fight.turn.spent) == (15, "bo", ())


def test_a_hero_who_hangs_back_does_not_close():
    scene = duel(kind="shrieker", row="A..g", orders=Orders(hang_back=True))
    scene.do("auto ada", examine=2)
    assert (scene["ada"].at, scene.state.fight.round) == ((1, 2), 2)


def test_a_suggested_turn_leaves_a_foes_offer_to_the_player():
    scene = duel()
    scene.do("auto ada", attack=[2, 2], dodge=2)
    assert [offer.id for offer in scene.game.legal()] == ["answer damage", "answer maneuver"]


def test_a_fight_in_doubt_cannot_be_finished():
    assert duel(kind="ogre").offer("finish").refusal == "The fight is still in doubt."


def test_finishing_plays_on_until_the_fight_is_won():
    scene = duel(kind="shrieker", foe_hp=4, hp=18)
    scene.do("finish", attack=[2, 2, 7], damage=4, dodge=12)
    assert (scene.state.situation, scene.notes) == (Situation.EXPLORING, [])


def test_finishing_stops_when_doubt_returns():
    scene = duel(kind="eel", foe_hp=3, hp=13)
    scene.do("finish", attack=[2, 2], dodge=1, damage=6)
    assert (scene["ada"].hp, scene.notes, scene.actor, scene.state.fight.turn.spent) == (1, ["stop-doubt"], "ada", ())


def test_an_order_can_be_given_to_everyone_at_once():
    scene = Scene("####\n#AB#\n####", A=hero("Ada", hands=["torch"]), B=hero("Bo"))
    scene.do("order ada mercy on")
    assert scene.offer("order * mercy on").cost == "now 1 of 2"
    scene.do("order * mercy on")
    assert scene["bo"].orders.mercy and scene.offer("order * mercy off")
