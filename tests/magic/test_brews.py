"""The five potions, and the laboratory that makes them."""

import pytest

from greenhack_tui.model.creatures import Condition, Standing
from greenhack_tui.model.errors import Refusal
from greenhack_tui.model.items import Wear
from greenhack_tui.model.terms import Attribute
from greenhack_tui.model.values import evolve
from tests.scenario import arena, duel, foe, hero
from tests.underground import chamber, silver, ware

POTIONS = ["cordial", "antidote", "stonemilk", "grenade", "birdlime"]
GRENADE = "quaff ada ada-grenade"


def test_a_cordial_gives_back_2d6_hp_with_no_roll_and_no_toll():
    scene = chamber(hero("Ada", stowed=["cordial"], hp=1, max_hp=12))
    scene.do("quaff ada ada-cordial ada", recovery=[4, 3])
    assert (scene["ada"].hp, scene.stowed()) == (8, [])


@pytest.mark.parametrize("kind", ["cordial", "antidote"])
def test_a_remedy_is_not_wasted_on_the_well(kind):
    scene = chamber(hero("Ada", stowed=[kind]))
    assert scene.offer(f"quaff ada ada-{kind}").refusal == "There is no one for it to work on."


def beside_the_fallen(row):
    scene = arena(row, A=hero("Ada", hands=["cordial"]), B=hero("Bo"), g=foe("grave-robber"))
    return scene.set("bo", hp=0, standing=Standing.DOWN)


def test_a_cordial_gets_the_fallen_up_for_the_mind_action():
    scene = beside_the_fallen("AB...g")
    scene.do("quaff ada ada-cordial bo", recovery=[2, 3])
    assert (scene["bo"].up, scene["bo"].hp, list(scene.state.fight.turn.spent)) == (True, 1 + 5, [Attribute.MIND])


def test_a_cordial_cannot_be_given_across_the_room():
    assert beside_the_fallen("A.B..g").game.legal("quaff") == []


def test_in_a_fight_a_potion_must_be_in_hand():
    assert duel(stowed=["stonemilk"]).game.offers("quaff") == []


def test_an_antidote_ends_what_is_bad_and_gives_back_strength():
    ailing = tuple(map(Condition, ["sickened", "cursed", "blessed"]))
    scene = chamber(hero("Ada", stowed=["antidote"], conditions=ailing, strength_lost=2))
    scene.do("quaff ada ada-antidote ada")
    assert (scene.conditions(), scene["ada"].strength_lost, scene.stowed()) == (["blessed"], 0, [])


def test_stonemilk_halves_damage():
    scene = duel("stonemilk", "giant-rat")
    scene.do("quaff ada ada-stonemilk")
    scene.do("end ada", dodge=2, damage=4)
    assert scene["ada"].hp == 6


def test_stonemilk_lasts_ten_minutes_a_level():
    scene = chamber(hero("Ada", stowed=["stonemilk"], level=2))
    scene.do("quaff ada ada-stonemilk")
    scene.do("rest")
    assert scene.conditions() == ["flint-skinned"]
    scene.do("rest")
    assert scene.conditions() == []


def test_a_grenade_burns_a_square_and_its_neighbours_and_is_loud():
    robbers = {who: foe("grave-robber") for who in "ghi"}
    scene = arena("A..ghi", A=hero("Ada", hands=["grenade"]), **robbers)
    scene.do(GRENADE, {"to": [4, 2]}, resist=[10, 11], damage=[3, 4, 3, 4])
    assert [scene[who].hp for who in ("ada", *"ghi")] == [8, 13, 16, 20]
    assert (scene.hands(), list(scene.state.fight.turn.spent)) == ([], [Attribute.STRENGTH])
    assert len(scene.happened("encounter")) == 1


def test_a_grenade_does_not_spare_its_thrower_but_is_aimed_to():
    scene = duel("grenade", row="Ag.")
    assert scene["ada"].at not in scene.offer(GRENADE).area()
    scene.do(GRENADE, {"to": [2, 2]}, resist=[2, 2], damage=[1, 2, 1, 2])
    assert (scene["ada"].hp, scene["g"].hp) == (5, 17)


def test_a_grenade_is_kept_for_a_fight():
    assert chamber(hero("Ada", stowed=["grenade"])).offer(GRENADE).refusal == "It works only in a fight."


FAR = "A.......g"


def test_a_sling_sends_a_grenade_farther():
    scene = duel(["grenade", "sling"], row=FAR)
    scene.do(GRENADE, {"to": [9, 2]}, resist=2, damage=[3, 3])
    assert (scene["g"].hp, scene.hands()) == (14, ["sling"])


def test_a_sling_launches_with_mind_once_strength_is_spent():
    scene = duel(["grenade", "sling"], row=FAR)
    scene.start(scene.state.with_fight(turn=evolve(scene.state.fight.turn, spent=(Attribute.STRENGTH,))))
    assert str(scene.offer(GRENADE).cost) == "MIND"
    scene.do(GRENADE, {"to": [9, 2]}, resist=2, damage=[3, 3])
    assert set(scene.state.fight.turn.spent) == {Attribute.STRENGTH, Attribute.MIND}


@pytest.mark.parametrize("other", ["mace", ware("sling", wear=Wear.BROKEN)], ids=["no sling", "broken sling"])
def test_an_arm_alone_cannot_throw_so_far(other):
    scene = duel(["grenade", other], row=FAR)
    with pytest.raises(Refusal, match="cannot be aimed"):
        scene.do(GRENADE, {"to": [9, 2]})


def test_birdlime_holds_those_it_lands_on_until_they_struggle_free():
    scene = arena("A..gh", A=hero("Ada", hands=["birdlime"]), g=foe("giant-rat"), h=foe("giant-rat"))
    scene.do("quaff ada ada-birdlime")
    assert [scene.conditions(who) for who in ("ada", *"gh")] == [[], ["webbed"], ["webbed"]]
    scene.do("end ada", struggle=[2, 19])
    assert (scene["g"].at, scene.conditions("g"), scene.conditions("h")) == ((4, 2), ["webbed"], [])


def at_camp(stowed=("laboratory", "bottle"), silver=30, bo=None):
    return chamber(hero("Ada", stowed=stowed, silver=silver), bo).camp()


def test_the_laboratory_offers_poison_and_the_five_potions_and_only_at_the_camp():
    assert [each.id for each in at_camp().game.legal("brew")] == [f"brew {kind}" for kind in ("poison-black", *POTIONS)]
    assert at_camp(["bottle"]).game.offers("brew") == []
    assert chamber(hero("Ada", stowed=["laboratory", "bottle"], silver=30)).game.offers("brew") == []


@pytest.mark.parametrize("kind", POTIONS)
def test_brewing_takes_10_silver_a_bottle_and_mind_12(kind):
    scene = at_camp()
    assert scene.offer(f"brew {kind}").chance == 0.45
    scene.do(f"brew {kind}", brew=12)
    assert (sorted(scene.stowed()), silver(scene)) == (sorted(["laboratory", kind]), 20)


@pytest.mark.parametrize(("face", "left"), [(11, ["bottle"]), (20, ["cordial", "cordial"])])
def test_a_failure_keeps_the_bottle_and_a_natural_20_makes_two(face, left):
    scene = at_camp()
    scene.do("brew cordial", brew=face)
    assert (sorted(scene.stowed()), silver(scene)) == ([*left, "laboratory"], 20)


def test_the_best_mind_brews():
    scene = at_camp(bo=hero("Bo", MIND=2))
    assert scene.offer("brew cordial").chance == 0.55
    scene.do("brew cordial", brew=10)
    assert "cordial" in scene.stowed() + scene.stowed("bo")


@pytest.mark.parametrize(
    ("stowed", "purse", "refusal"),
    [(["laboratory"], 30, "takes a bottle"), (["laboratory", "bottle"], 9, "cost 10 s")],
)
def test_brewing_is_refused_without_its_makings(stowed, purse, refusal):
    with pytest.raises(Refusal, match=refusal):
        at_camp(stowed, purse).do("brew cordial")


def test_there_is_one_batch_a_night():
    scene = at_camp(["laboratory", "bottle", "ration-enlisted"])
    scene.do("brew cordial", brew=2)
    assert "one batch" in scene.offer("brew grenade").refusal
    scene.do("descend")
    assert scene.camp().offer("brew grenade").refusal is None
