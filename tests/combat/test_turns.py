"""Initiative, actions and movement."""

import pytest

from greenhack_tui.events.combat import TurnBegan
from greenhack_tui.model.creatures import Condition
from greenhack_tui.model.setup import Setup
from greenhack_tui.model.terms import Side
from greenhack_tui.model.values import evolve
from greenhack_tui.referee.advance import advance
from greenhack_tui.rules.combat.turns import begin_round, yet_to_act
from greenhack_tui.rules.conditions import afflict
from tests.scenario import Scene, arena, duel, foe, hero, run

BO = hero("Bo", hands=["mace"])


def order(scene):
    return [event.who for event in scene.happened(TurnBegan)]


@pytest.mark.parametrize(
    ("surprised", "dice", "turns"),
    [
        ((), {"initiative": 4}, ["ada"]),
        ((), {"initiative": 3, "dodge": 12}, ["g", "ada"]),
        ((Side.FOES,), {}, ["ada"]),
        ((Side.PARTY,), {"dodge": 12}, ["g", "ada"]),
        ((Side.PARTY, Side.FOES), {"initiative": 3, "dodge": 12}, ["g", "ada"]),
    ],
)
def test_who_goes_first(surprised, dice, turns):
    scene = Scene("####\n#Ag#\n####", A=hero("Ada"), g=foe("giant-rat")).fight(surprised, **dice)
    assert order(scene) == turns
    assert len(scene.happened("initiative")) == ("initiative" in dice)


def test_initiative_is_rolled_again_each_round():
    scene = duel()
    scene.do("end ada", dodge=[12, 12], initiative=1)
    assert (order(scene), scene.state.fight.round) == (["g", "g", "ada"], 2)


@pytest.mark.parametrize(
    ("action", "dice", "turns"), [("end ada", {}, ["bo"]), ("end ada g", {"dodge": 12}, ["g", "bo"])]
)
def test_whoever_ends_a_turn_names_the_next(action, dice, turns):
    scene = arena("BAg", B=BO, g=foe("giant-rat"))
    scene.do(action, **dice)
    assert order(scene) == turns


def test_two_actions_are_sacrificed_for_a_second_attack_and_there_is_no_third():
    scene = duel()
    for price in ("STR", "SOUL+MIND"):
        assert str(scene.offer("attack ada g").cost) == price
        scene.do("attack ada g", attack=2)
    assert all(scene.offer(action).refusal for action in ("attack ada g", "examine ada g"))
    assert scene.offer("step north").refusal is None


def test_one_action_left_is_too_few_to_sacrifice():
    scene = duel()
    scene.do("attack ada g", attack=2)
    scene.do("examine ada g", examine=12)
    scene.do("step north")
    assert scene.offer("attack ada g").refusal
    assert scene.state.studied == {"grave-robber"}


def test_a_command_is_worth_two_on_one_roll():
    scene = arena("ABg", B=BO, g=foe("grave-robber"))
    scene.do("command ada bo attack", command=12)
    scene.do("end ada")
    scene.do("attack bo g", attack=9, damage=3)
    scene.do("attack bo g", attack=9)
    assert scene["g"].hp == 17


@pytest.mark.parametrize(
    ("row", "hands", "reached"),
    [("A..........g", ["mace"], 6), ("A..........g", ["cart"], 3)],
)
def test_a_move_is_five_squares_and_half_that_with_a_load(row, hands, reached):
    scene = duel(hands, row=row)
    scene.do("move ada", {"to": [10, 2]})
    assert scene["ada"].at[0] == reached


def test_difficult_squares_cost_two():
    scene = Scene("##########\n#A,,,...g#\n##########", A=hero("Ada"), g=foe("giant-rat")).fight()
    scene.do("move ada", {"to": [7, 1]})
    assert scene["ada"].at == (3, 1)


@pytest.mark.parametrize(("roll", "at"), [(11, (1, 2)), (10, (2, 2))])
def test_leaving_reach_is_agility_against_ten_plus_hit_dice(roll, at):
    scene = duel(kind="ogre", row=".Ag", AGI=2)
    scene.do("step west", break_away=roll)
    assert scene["ada"].at == at
    assert str(scene.offer("step north").cost) == ("" if at == (1, 2) else "SOUL+MIND")


def test_sidling_away_from_the_weaker_of_two_foes_is_no_easier():
    scene = Scene("#####\n#...#\n#Ao.#\n#r..#\n#####", A=hero("Ada"), o=foe("ogre"), r=foe("giant-rat")).fight()
    assert scene.offer("step north").chance == 0.4
    scene.do("step north", break_away=12)
    assert scene["ada"].at == (1, 2)


def test_a_hero_who_is_made_helpless_in_mid_turn_loses_the_rest_of_it():
    scene = arena("AB.g", B=hero("Bo"), g=foe("grave-robber", conditions=(Condition("stunned"),)))
    assert scene.actor == "ada"
    run(scene, lambda table: (afflict(table, "ada", "stunned", 2), advance(table)))
    assert (scene.actor, scene.state.fight.round) == ("bo", 1) and "ada" in scene.state.fight.acted


@pytest.mark.parametrize(
    ("in_turn", "rounds"),
    [(False, ["ada bo cy", "ada bo cy", "ada bo cy"]), (True, ["cy ada bo", "ada bo cy", "bo cy ada"])],
)
def test_the_hero_in_front_rolls_for_initiative_unless_they_take_turns(in_turn, rounds):
    scene = Scene("#######\n#CBA#g#\n#######", A=hero("Ada"), B=BO, C=hero("Cy"), g=foe("giant-rat"))
    table = scene.change(setup=Setup(rolls_in_turn=in_turn), order=("ada", "bo", "cy")).fight(initiative=4).table
    turns_taken = []
    for number in range(3):
        table.state = evolve(table.state, fight=evolve(table.fight, round=number, turn=None, acted=()))
        scene.script.load(initiative=4)
        begin_round(table)
        assert table.fight.named == yet_to_act(table, Side.PARTY)[0]
        turns_taken.append(" ".join(yet_to_act(table, Side.PARTY)))
    assert turns_taken == rounds
