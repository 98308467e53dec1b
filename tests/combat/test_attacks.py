"""Blows given and taken, crits, and breakage."""

import pytest

from greenhack_tui.model.creatures import Condition
from greenhack_tui.model.items import Item, Wear
from tests.scenario import Scene, arena, duel, foe, hero


@pytest.mark.parametrize(
    ("strength", "dice", "hp"),
    [
        (2, {"attack": 9, "damage": 4}, 16),
        (2, {"attack": 8}, 20),
        (-3, {"attack": 20, "damage": [4, 1]}, 15),
    ],
)
def test_meeting_ac_hits_and_a_crit_rolls_twice_the_dice(strength, dice, hp):
    scene = duel(STR=strength)
    scene.do("attack ada g", **dice)
    assert scene["g"].hp == hp


def test_a_natural_one_breaks_the_weapon_and_a_fumbled_punch_is_a_fall():
    scene = duel()
    scene.do("attack ada g", attack=1)
    assert scene["ada"].pack.hands[0].wear is Wear.BROKEN
    assert "Fist, d2" in scene.offer("attack ada g").detail
    scene.do("attack ada g", attack=1)
    assert scene.conditions() == ["prone"]


@pytest.mark.parametrize(("roll", "wear"), [(11, Wear.SOUND), (10, Wear.RUINED)])
def test_mending_is_tried_once(roll, wear):
    scene = Scene("###\n#A#\n###", A=hero("Ada", MIND=1, stowed=[Item("mace", "mace", wear=Wear.BROKEN)]))
    scene.do("mend mace", mend=roll)
    assert scene.offer("mend mace") is None
    assert scene["ada"].pack.find("mace").wear is wear


@pytest.mark.parametrize(
    ("armor", "hands", "target", "taken"),
    [
        (None, [], 12, 3),
        (None, ["shield"], 11, 3),
        ("light-armor", [], 12, 2),
        ("medium-armor", [], 13, 1),
        ("heavy-armor", [], 14, 1),
        (None, ["great-axe"], 14, 3),
    ],
)
def test_dodging_and_armor(armor, hands, target, taken):
    scene = duel(hands, "giant-rat", armor=armor, AGI=2)
    scene.do("end ada", dodge=target)
    scene.do("end ada", dodge=target - 1, damage=3)
    assert scene["ada"].hp == 8 - taken


def test_a_fumbled_dodge_doubles_the_damage_before_armor():
    scene = duel(kind="giant-rat", armor="light-armor")
    scene.do("end ada", dodge=1, damage=3)
    assert scene["ada"].hp == 3


def test_a_critical_dodge_hits_back_without_disadvantage():
    scene = duel()
    scene.do("end ada", dodge=20, attack=11, damage=5)
    assert scene["g"].hp == 15


@pytest.mark.parametrize(
    ("row", "chance"), [("A.g", 0.6), ("Ag", 0.36), (f"A{'.' * 11}g", 0.6), (f"A{'.' * 12}g", 0.36)]
)
def test_shots_roll_mind_and_are_hampered_in_reach_and_past_sixty_feet(row, chance):
    offer = duel("crossbow", row=row, MIND=2).offer("shoot ada g ada-crossbow")
    assert (offer.chance, str(offer.cost)) == (chance, "MIND")


@pytest.mark.parametrize(("dice", "hp"), [({"stray": 4, "damage": 6}, 5), ({"stray": 3}, 8)])
def test_half_of_all_misses_hit_a_bystander(dice, hp):
    scene = arena("A.Bg", A=hero("Ada", hands=["crossbow"]), B=hero("Bo", armor="heavy-armor"), g=foe("giant-rat"))
    scene.do("shoot ada g ada-crossbow", attack=2, **dice)
    assert scene["bo"].hp == hp


def test_the_last_shot_lands_and_then_the_ammo_is_gone():
    scene = duel("shortbow", row="A.g", stowed=["chalk", "arrows"])
    scene.do("shoot ada g ada-shortbow", attack=11, damage=6, ammo=1)
    assert (scene["g"].hp, scene.stowed()) == (14, ["chalk"])
    assert scene.offer("shoot ada g ada-shortbow").refusal == "Ada has no arrows."


def test_reloading_is_an_agility_action_with_ammo_from_any_slot():
    scene = duel("crossbow", row="A.g", stowed=["ladder", "bolts"])
    scene.do("shoot ada g ada-crossbow", attack=2)
    assert scene.offer("shoot ada g ada-crossbow").refusal == "The crossbow is not loaded."
    assert str(scene.offer("reload ada ada-crossbow").cost) == "AGI"
    scene.do("reload ada ada-crossbow")
    assert scene["ada"].pack.hands[0].loaded


@pytest.mark.parametrize(("kind", "die"), [("dagger", "d4"), ("hand-axe", "d6"), ("javelin", "d6"), ("crowbar", "d2")])
def test_thrown_things_roll_strength_and_land_at_the_target(kind, die):
    scene = duel(kind, row="A.....g", STR=1)
    scene.do(f"throw ada g ada-{kind}", attack=10, damage=2)
    assert str(scene.happened("damage")[0].dice) == die
    assert (scene.hands(), scene.state.level.floor[-1].at) == ([], (7, 2))


def test_a_throw_reaches_thirty_feet():
    assert duel("javelin", row="A......g").offer("throw ada g ada-javelin").refusal == "It is more than 30 feet away."


def test_a_thrown_weapon_is_picked_up_after_a_win():
    scene = duel("javelin", row="A..g", foe_hp=2)
    scene.do("throw ada g ada-javelin", attack=11, damage=2)
    assert (scene.state.fight, scene.hands()) == (None, ["javelin"])


@pytest.mark.parametrize(("action", "dice"), [("drop ada ada-lantern", {}), ("throw ada g ada-lantern", {"attack": 2})])
def test_a_lantern_breaks_when_it_hits_the_floor(action, dice):
    scene = duel("lantern", row="A.g")
    scene.do(action, **dice)
    lantern = scene.state.level.floor[-1].item
    assert (lantern.wear, lantern.lit) == (Wear.BROKEN, False)


@pytest.mark.parametrize("gun", ["arquibus", "blunderbuss", "pistolet"])
@pytest.mark.parametrize(("dice", "conditions"), [({"resist": 12}, []), ({"resist": 11, "duration": 3}, ["blinded"])])
def test_blackpowder_bursts_through_armor_and_is_loud(gun, dice, conditions):
    scene = duel(gun, row="A.g", armor="heavy-armor")
    scene.do(f"shoot ada g ada-{gun}", attack=1, burst=5, encounter=1, **dice)
    assert (scene["ada"].hp, scene.conditions(), scene.state.march.company) == (3, conditions, True)


def test_a_round_of_blindness_outlasts_the_turn_that_it_began_in():
    scene = duel("pistolet", "giant-rat")
    scene.do("shoot ada g ada-pistolet", attack=1, burst=1, resist=2, duration=1)
    scene.do("end ada", dodge=[12, 12])
    assert scene.conditions() == ["blinded"]
    scene.do("end ada", dodge=12)
    assert scene.conditions() == []


def test_the_unseen_must_first_be_found_on_eleven():
    scene = Scene("####\n#Ag#\n####", A=hero("Ada", hands=["mace"]), g=foe("grave-robber")).fight()
    assert scene.offer("attack ada g").chance == 0.25
    scene.do("attack ada g", unseen=10)
    scene.do("attack ada g", unseen=11, attack=11, damage=2)
    assert scene["g"].hp == 18


def test_a_fumbled_shot_is_a_miss_and_may_stray():
    scene = arena("A..Bg", A=hero("Ada", hands=["shortbow"], stowed=["arrows"]), B=hero("Bo"), g=foe("ghoul"))
    scene.do("shoot ada g ada-shortbow", attack=1, stray=4, damage=3)
    assert (scene["bo"].hp, scene["ada"].pack.hands[0].sound) == (5, False)


@pytest.mark.parametrize(("face", "attack"), [(12, []), (13, [2])])
def test_weariness_counts_against_finding_the_unseen(face, attack):
    scene = duel(conditions=(Condition("blinded"),))
    scene.start(scene.state.with_march(weary=True))
    scene.do("attack ada g", unseen=face, attack=attack)
    assert len(scene.happened("attack")) == len(attack)


@pytest.mark.parametrize("usage", [1, 6])
def test_mending_is_told_with_its_own_die_and_not_the_tools(usage):
    scene = Scene("###\n#A#\n###", A=hero("Ada", stowed=[Item("spear", "spear", wear=Wear.BROKEN), "iron-nails"]))
    scene.do("mend spear", mend=[3, 2], usage=usage)
    assert "There is no mending the spear (d20 3/2 vs 12)." in " ".join(
        map(str, scene.game.tell(scene.game.recent(20)))
    )
