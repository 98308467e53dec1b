"""Standing orders, a suggested turn, and finishing a fight."""

import pytest

from greenhack_tui.model.creatures import Condition, Orders
from greenhack_tui.model.terms import Situation
from greenhack_tui.model.values import evolve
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
    scene = duel(kind="giant-rat", foe_hp=3, hp=9).set("g", max_hp=6)
    scene.do("finish", attack=[2, 2], dodge=1, damage=4)
    assert (scene["ada"].hp, scene.notes, scene.actor, scene.state.fight.turn.spent) == (1, ["stop-doubt"], "ada", ())


def test_an_order_can_be_given_to_everyone_at_once():
    scene = Scene("####\n#AB#\n####", A=hero("Ada", hands=["torch"]), B=hero("Bo"))
    scene.do("order ada mercy on")
    assert str(scene.offer("order * mercy on").cost) == "now 1 of 2"
    scene.do("order * mercy on")
    assert scene["bo"].orders.mercy and scene.offer("order * mercy off")


LUCKY = (Condition("lucky", lasting=True),)


def test_the_automatic_command_does_not_spend_luck():
    scene = arena("AB..g", A=hero("Ada", orders=Orders(), conditions=LUCKY), B=hero("Bo"), g=foe("shrieker"))
    scene.do("end ada")
    assert (scene.happened("command"), scene.conditions()) == ([], ["lucky"])


def test_a_suggested_turn_does_not_spend_luck_on_a_look():
    ada = hero("Ada", orders=Orders(hang_back=True), conditions=LUCKY)
    scene = arena("AB..g", A=ada, B=hero("Bo"), g=foe("shrieker"))
    scene.do("auto ada")
    assert (scene.actor, scene.conditions()) == ("bo", ["lucky"])


def test_a_suggested_turn_leaves_a_counterspell_to_the_player():
    scene = duel(kind="doppelganger", row="A..g", orders=Orders(hang_back=True))
    scene.do("auto ada", examine=2)
    assert {offer.id for offer in scene.game.legal()} == {"answer counter ada", "answer allow"}


def test_finishing_leaves_a_counterspell_to_the_player():
    scene = duel(kind="doppelganger", foe_hp=4, hp=60).set("g", max_hp=8)
    scene.do("finish", attack=[2, 2])
    assert {offer.id for offer in scene.game.legal()} == {"answer counter ada", "answer allow"}


def test_finishing_declines_a_foes_offer_only_while_the_damage_cannot_fell_the_hero():
    scene = duel(foe_hp=1, hp=18)
    scene.do("finish", attack=[2, 2, 19], dodge=2, damage=[1, 1])
    assert (scene.state.situation, scene["ada"].hp) == (Situation.EXPLORING, 17)
    scene = arena("BAg", A=hero("Ada", hands=["mace"], hp=6, SOUL=3), B=hero("Bo", hp=30), g=foe("grave-robber", 1))
    scene.start(scene.state.with_fight(acted=("bo",)))
    scene.do("finish", attack=[2, 2], dodge=2)
    assert scene.state.situation is Situation.QUESTION


def test_a_suggested_turn_pays_no_hp_for_a_third_shot():
    scene = arena("BA...g", A=hero("Ada", hands=["shortbow"], stowed=["arrows"]), B=hero("Bo"), g=foe("shrieker"))
    scene.do("auto ada", attack=[2, 2])
    assert (scene["ada"].hp, scene.actor) == (8, "bo")


def test_a_suggested_turn_pays_no_hp_for_a_bouncing_axe():
    scene = arena("BAg", A=hero("Ada", hands=["hand-axe"]), B=hero("Bo"), g=foe("shrieker"))
    scene.do("auto ada", attack=[19, 2], damage=6)
    assert (scene["ada"].hp, scene.actor) == (8, "bo")


@pytest.mark.parametrize(
    ("row", "kind", "ada"),
    [
        ("AB.g", "shrieker", {"hands": ["mace"], "hp": 4, "max_hp": 8}),
        ("AB.g", "bone-sentry", {"hands": ["mace"]}),
        ("A.Bg", "shrieker", {"hands": ["crossbow"], "stowed": ["bolts"]}),
    ],
    ids=["badly hurt", "a free attack", "a friend in the way"],
)
def test_a_suggested_turn_leaves_a_risk_to_the_player(row, kind, ada):
    scene = arena(row, A=hero("Ada", **ada), B=hero("Bo"), g=foe(kind))
    assert "for you to choose" in scene.offer("auto ada").refusal
    assert not {"auto", "finish"} & {offer.kind for offer in scene.game.suggestions()}


def test_a_hired_archer_holds_a_shot_that_could_fell_a_hero():
    archer = hireling("Bo", "archer", hands=["shortbow"], stowed=["arrows"])
    scene = arena("B..Ag", A=hero("Ada", hands=["mace"], hp=6), B=archer, g=foe("shrieker"))
    scene.do("end ada", competence=[4, 4], dodge=12)
    assert (scene.happened("attack"), scene["bo"].at) == ([], (1, 2))
