"""Goods that are used from the hand."""

import pytest

from greenhack_tui.model.creatures import Condition
from tests.scenario import Scene, arena, duel, foe, hero


def passage(good, kind="rattlebones", hp=20):
    return Scene("#######\n#A...g#\n#######", A=hero("Ada", hands=[good, "torch"]), g=foe(kind, hp)).fight()


@pytest.mark.parametrize(
    ("good", "damage", "hp", "conditions"),
    [("beartrap", [3, 4], 13, []), ("caltrops", [4], 16, []), ("lard", [], 20, ["prone"])],
)
@pytest.mark.parametrize("saved", [True, False])
def test_what_is_laid_calls_for_a_save_from_whoever_steps_on_it(good, damage, hp, conditions, saved):
    scene = passage(good)
    scene.do(f"use ada ada-{good}")
    assert (scene.hands(), scene.state.fight.turn.spent) == (["torch"], ("MIND",))
    scene.do("end ada", trap=10 + saved, damage=[] if saved else damage, dodge=12)
    assert (scene["g"].hp, scene.conditions("g")) == ((20, []) if saved else (hp, conditions))


def test_caltrops_cover_two_squares():
    scene = duel("caltrops", row="A...g")
    scene.do("use ada ada-caltrops")
    assert [(trap.kind, trap.at[0]) for trap in scene.state.level.traps] == [("caltrops", 2)] * 2


@pytest.mark.parametrize(
    ("good", "dice", "kept"),
    [("beartrap", {}, True), ("caltrops", {"usage": 2}, True), ("caltrops", {"usage": 1}, False)],
)
def test_what_was_laid_is_gathered_up_after_a_win(good, dice, kept):
    scene = passage(good, hp=1)
    scene.do(f"use ada ada-{good}", **dice)
    scene.do("end ada", trap=2, damage=[1] * (1 + (good == "beartrap")), dodge=12)
    scene.do("attack ada g", attack=10, damage=1)
    assert (bool(scene["ada"].pack.find(f"ada-{good}")), scene.state.level.traps) == (kept, ())


@pytest.mark.parametrize(("good", "kind"), [("lantern-oil", "troll"), ("magnesium-strip", "grave-robber")])
def test_oil_and_magnesium_need_a_flame(good, kind):
    scene = arena("...Ag", A=hero("Ada", hands=[good]), g=foe(kind))
    assert [offer.refusal for offer in scene.game.offers("use")] == ["That needs a flame within reach."]


def test_magnesium_blinds_those_within_ten_feet_once():
    cast = {mark: foe("grave-robber") for mark in "ghi"}
    scene = arena("Aghi", A=hero("Ada", hands=["magnesium-strip", "torch"]), **cast)
    scene.do("use ada ada-magnesium-strip", resist=[11, 10])
    assert ([scene.conditions(who) for who in "ghi"], scene.hands()) == ([[], ["blinded"], []], ["torch"])


@pytest.mark.parametrize(("struggle", "conditions"), [(9, ["netted"]), (10, [])])
def test_a_net_holds_a_foe_until_it_struggles_free(struggle, conditions):
    scene = duel("net", row="A..g")
    scene.do("use ada ada-net g", attack=11)
    assert (scene["g"].hp, scene.offer("attack ada g").chance) == (20, 0.75)
    scene.do("end ada", struggle=struggle)
    assert (scene["g"].at, scene.conditions("g")) == ((4, 2), conditions)


@pytest.mark.parametrize(
    ("before", "resist", "poison", "after"),
    [((), 11, [], []), ((), 10, [3, 4], ["blinded"]), ((Condition("blinded", 1),), 10, [3, 4], ["blinded"])],
)
def test_black_poison_goes_with_the_next_hit(before, resist, poison, after):
    scene = duel(["mace", "poison-black"]).set("g", conditions=before)
    scene.do("use ada ada-poison-black")
    scene.do("attack ada g", attack=11, damage=[1, *poison], resist=resist)
    assert (scene["g"].hp, scene.conditions("g")) == (19 - sum(poison), after)
    assert (scene.conditions(), scene.hands()) == ([], ["mace"])


def test_salt_tests_the_conviction_of_horrors_only():
    scene = arena("gAhi", A=hero("Ada", hands=["salt"]), g=foe("ghoul"), h=foe("eel"), i=foe("rattlebones"))
    scene.do("use ada ada-salt", conviction=[1, 1, 6, 6], usage=1)
    assert ([scene.conditions(who) for who in "ghi"], scene.hands()) == ([[], [], ["fleeing"]], [])


def test_tobacco_puts_off_a_rest_by_one_turn():
    scene = Scene(
        "####\n#A.#\n####",
        A=hero("Ada", stowed=["chewing-tobacco"]),
        march={"rest_due": True},
        rooms=[((1, 1), (2, 1))],
    )
    scene.do("use ada ada-chewing-tobacco")
    assert scene.offer("use ada ada-chewing-tobacco").refusal == "No rest is due."
    scene.do("search", search=2)
    assert (scene.state.march.weary, scene.state.march.rest_due) == (False, True)
