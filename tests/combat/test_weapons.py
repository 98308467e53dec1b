"""What is special about each weapon."""

import pytest

from greenhack_tui.game import Game
from greenhack_tui.model.creatures import Condition, Orders
from greenhack_tui.model.values import evolve
from tests.content_packs.tables import with_tables
from tests.scenario import Scene, arena, duel, foe, hero


@pytest.mark.parametrize(
    ("weapon", "ripostes", "made"),
    [("arming-sword", True, 2), ("greatsword", True, 1), ("mace", True, 0), ("arming-sword", False, 0)],
)
def test_ripostes_are_counted_by_the_round_and_have_disadvantage(weapon, ripostes, made):
    scene = arena(
        "gAh", A=hero("Ada", hands=[weapon], orders=Orders(ripostes=ripostes)), g=foe("ghoul"), h=foe("ghoul")
    )
    for _ in range(2):
        scene.do("end ada", dodge=[12] * 4, attack=[19, 2] * made)
        assert [roll.success for roll in scene.happened("attack")] == [False] * made


@pytest.mark.parametrize(
    ("weapon", "deserter", "wight"),
    [("javelin", 13, 14), ("mace", 12, 13), ("flail", 13, 13), ("crossbow", 11, 13), ("arquibus", 11, 13)],
)
def test_weapons_that_get_past_armor_and_shields(weapon, deserter, wight):
    """The deserter's AC of 13 has medium armor in it; the wight's 14 has light armor and a shield."""
    for kind, ac in (("deserter", deserter), ("barrow-wight", wight)):
        ranged = weapon in ("crossbow", "arquibus")
        scene = duel(weapon, kind, row="A.g" if ranged else "Ag")
        scene.do(f"shoot ada g ada-{weapon}" if ranged else "attack ada g", attack=2)
        assert scene.happened("attack")[0].target == ac


@pytest.mark.parametrize(("roll", "damage"), [(11, "d2"), (10, "3d6")])
def test_the_battle_axe_gives_up_three_damage_to_try_a_strip(roll, damage):
    scene = duel("battle-axe", "ogre", hp=18)
    scene.do("attack ada g", attack=11, damage=3)
    scene.do("answer strip", strip=roll)
    scene.do("end ada", dodge=2, **({"damage": 1} if damage == "d2" else {"damage": [1, 1, 1], "resist": 12}))
    assert (scene["g"].hp, str(scene.happened("damage")[0].dice)) == (20, damage)


@pytest.mark.parametrize(("row", "attack", "dice"), [("Ag", [11, 11], 4), ("A.g", 11, 2)])
def test_the_blunderbuss_doubles_its_dice_up_close(row, attack, dice):
    scene = duel("blunderbuss", row=row)
    scene.do("shoot ada g ada-blunderbuss", attack=attack, damage=[2] * dice)
    assert scene["g"].hp == 20 - 2 * dice


@pytest.mark.parametrize(("resist", "dodges"), [(10, []), (11, [12])])
def test_the_club_stuns_for_a_turn_in_place_of_damage(resist, dodges):
    scene = duel("club")
    scene.do("attack ada g", attack=11)
    scene.do("answer stun", resist=resist)
    scene.do("end ada", dodge=dodges)
    assert (scene["g"].hp, len(scene.happened("dodge")), scene.conditions("g")) == (20, len(dodges), [])


@pytest.mark.parametrize(("weapon", "used"), [("dagger", "Dagger"), ("mace", "Fist")])
def test_only_a_dagger_works_in_a_grapple(weapon, used):
    scene = duel(weapon, conditions=(Condition("grappled", source="g"),))
    assert scene.offer("attack ada g").detail.startswith(used)


def test_the_espadon_cannot_be_swung_underground():
    assert duel("espadon").offer("attack ada g").detail.startswith("Fist")


def test_each_kill_with_the_espadon_earns_another_attack():
    cast = {mark: foe("bone-sentry", hp) for mark, hp in (("g", 3), ("h", 3), ("i", 9))}
    scene = Scene("#####\n#gAh#\n#.i&#\n#####", A=hero("Ada", hands=["espadon"]), **cast).fight()
    content, espadon = scene.game.content, scene.game.content.weapons["espadon"]
    indoors = evolve(espadon, weapon=evolve(espadon.weapon, indoors=True))
    scene.game = Game(scene.log, with_tables(content, weapons={**content.weapons, "espadon": indoors}), scene.script)
    scene.do("attack ada g", attack=[11] * 3, damage=[1] * 9)
    assert ([scene[who].hp for who in "ghi"], scene.state.fight.turn.spent) == ([0, 0, 6], ("STR",))


@pytest.mark.parametrize(("weapon", "most"), [("dagger", 4), ("hand-axe", 6), ("javelin", 6)])
def test_throwable_weapons_deal_their_own_die_when_thrown_and_never_bounce(weapon, most):
    scene = duel(weapon, row="A.g")
    scene.do(f"throw ada g ada-{weapon}", attack=11, damage=most)
    assert (scene["g"].hp, scene.hands(), scene.state.waiting) == (20 - most, [], ())


@pytest.mark.parametrize(("weapon", "ac"), [("mace", 15), ("flail", 15), ("crossbow", 16), ("arquibus", 13)])
def test_what_plate_and_shield_are_worth(weapon, ac):
    ranged = weapon in ("crossbow", "arquibus")
    scene = duel(weapon, "robber-knight", row="A.g" if ranged else "Ag")
    scene.do(f"shoot ada g ada-{weapon}" if ranged else "attack ada g", attack=2)
    assert scene.happened("attack")[0].target == ac


def test_the_hand_axe_bounces_on_five_for_one_hp_but_never_the_last():
    scene = duel("hand-axe", hp=3, foe_hp=40)
    scene.do("attack ada g", attack=11, damage=5)
    scene.do("answer strike g", attack=11, damage=4)
    scene.do("attack ada g", attack=11, damage=6)
    scene.do("answer strike g", attack=11, damage=6)
    assert (scene["ada"].hp, scene["g"].hp, scene.state.waiting) == (1, 19, ())


def test_the_pistolet_is_not_hampered_in_reach():
    assert duel("pistolet").offer("shoot ada g ada-pistolet").chance == 0.5


@pytest.mark.parametrize(("row", "target"), [("BAg", 11), ("B.Ag", 12)])
def test_a_polearm_guards_allies_beside_it_and_not_its_wielder(row, target):
    scene = arena(row, A=hero("Ada", hands=["polearm"]), B=hero("Bo", hands=["polearm"]), g=foe("grave-robber"))
    scene.do("wait", dodge=15)
    assert scene.happened("dodge")[0].target == target


@pytest.mark.parametrize(("weapon", "die"), [("poleaxe", "d10"), ("spear", "d8")])
def test_a_free_attack_meets_each_foe_that_closes(weapon, die):
    scene = arena("g.A.h", A=hero("Ada", hands=[weapon]), g=foe("grave-robber"), h=foe("grave-robber"))
    scene.do("end ada", attack=[11, 11], damage=[2, 2], dodge=[12, 12])
    assert [str(roll.dice) for roll in scene.happened("damage")] == [die, die]


def test_a_two_handed_weapon_draws_no_free_attack():
    scene = duel("spear", "ogre", row="A.g")
    scene.do("end ada", dodge=12)
    assert not scene.happened("attack")


@pytest.mark.parametrize(("row", "chance"), [("Ag.h", 0.75), ("hAg", 0.5), ("AgB", 0.5)])
def test_the_quarterstaff_likes_a_duel(row, chance):
    scene = arena(row, A=hero("Ada", hands=["quarterstaff"]), B=hero("Bo"), g=foe("grave-robber"), h=foe("knocker"))
    assert scene.offer("attack ada g").chance == chance


def test_the_shortbow_rolls_strength_and_buys_a_third_shot_with_hp():
    scene = duel("shortbow", "bone-sentry", row="A..g", stowed=["arrows"], STR=2, MIND=-3)
    scene.do("shoot ada g ada-shortbow", attack=8)
    scene.do("shoot ada g ada-shortbow", attack=8)
    scene.do("shoot ada g ada-shortbow", strain=3, attack=9, damage=2)
    assert (scene["ada"].hp, scene["g"].hp, scene.game.view.round.unused) == (5, 18, ())


def test_the_sling_shoots_with_either_attribute():
    scene = duel("sling", row="A.g", stowed=["stones"], STR=2, MIND=1)
    for price, chance in (("STR", 0.6), ("MIND", 0.55), ("SOUL+AGI", 0.6)):
        offer = scene.offer("shoot ada g ada-sling")
        assert (str(offer.cost), offer.chance) == (price, chance)
        scene.do(offer.id, attack=2)


def test_each_six_of_the_great_axe_adds_a_die():
    scene = duel("great-axe", foe_hp=50)
    scene.do("attack ada g", attack=11, damage=[6, 6, 1, 6, 2])
    assert scene["g"].hp == 29


@pytest.mark.parametrize(
    ("dice", "x"),
    [
        ({"damage": 2}, 2),
        ({"damage": 7, "resist": 10}, 3),
        ({"damage": 8, "resist": 10}, 4),
        ({"damage": 8, "resist": 11}, 2),
    ],
)
def test_the_warhammer_throws_back_by_damage_less_twice_the_hit_dice(dice, x):
    scene = duel("warhammer", row="Ag....")
    scene.do("attack ada g", attack=11, **dice)
    assert scene["g"].at == (x, 2)
