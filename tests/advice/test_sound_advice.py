"""Advice and bots that do not throw a delve away."""

import pytest

from greenhack_tui.bots.careful import CarefulBot
from greenhack_tui.model.items import Item
from greenhack_tui.model.terms import Mood
from tests.scenario import Scene, foe, hero
from tests.underground import COMB, FLUENT, ROOM, chamber, drawn, lair, met

PRIZE = Item("prize", "torc", value=700)


def top(scene):
    return next(scene.game.suggestions())


@pytest.mark.parametrize(("treasure", "ruinous"), [(COMB, False), (PRIZE, True)])
def test_a_toll_that_would_cost_far_more_than_is_asked_is_warned_of_and_advised_last(treasure, ruinous):
    scene = met(ada=hero("Ada", languages=FLUENT, stowed=[treasure]))
    assert ("no change" in scene.offer("pay treasure").warning) is ruinous
    assert (list(scene.game.suggestions())[-1].kind == "pay") is ruinous


@pytest.mark.parametrize(("treasure", "buried"), [(COMB, False), (PRIZE, True)])
def test_a_rich_treasure_that_shows_is_to_be_buried(treasure, buried):
    assert (top(chamber(hero("Ada", stowed=[treasure, "chalk"]))).kind == "tidy") is buried


def test_wanderers_who_would_be_a_hard_fight_are_to_be_left():
    scene = lair("drowned-monk", lair=None, ada=hero("Ada", hp=14), tried=("size-up",)).meet(Mood.HOSTILE)
    assert str(scene.offer("fight").cost.danger) not in ("routine", "deadly")
    assert top(scene).kind == "back-off"


@pytest.mark.parametrize(("stowed", "advised"), [(["torch"], "enter"), ([], "home")])
def test_a_fit_party_with_light_to_spare_does_not_go_home_from_the_only_way_on(stowed, advised):
    cast = {"A": hero("Ada", stowed=stowed), "g": foe("troll")}
    scene = Scene(drawn("#<..A+...g.+...>#"), rooms=[ROOM], lair=0, **cast)
    scene.start(scene.state.with_band("band", mood=Mood.INDIFFERENT))
    scene.do("step east")
    scene.do("back-off")
    assert next(each.kind for each in scene.game.suggestions() if each.kind in ("enter", "home")) == advised


def test_a_bot_whose_torch_has_gone_out_lights_another_and_goes_on():
    scene, bot = chamber(hero("Ada", hands=[], stowed=["torch"] * 4 + ["tinderbox"])), CarefulBot("1")
    assert bot.choose(scene.game).kind == "light" and not bot.memory.going_home


@pytest.mark.parametrize(("hands", "swaps"), [(["torch"], True), (["torch", "mace"], False)])
def test_an_unarmed_hero_in_a_passage_makes_way_for_an_armed_friend(hands, swaps):
    cast = {"A": hero("Ada", hands=hands), "B": hero("Bo", hands=["mace"]), "g": foe("deserter")}
    scene = Scene("######\n#BAg.#\n######", **cast).fight()
    assert (top(scene).kind == "swap") is swaps
