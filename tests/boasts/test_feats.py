"""Each feat in a scene that it changes, beside the same scene without it."""

import pytest

from greenhack_tui.events.combat import Attacked
from greenhack_tui.model.creatures import Condition, Standing
from greenhack_tui.model.items import Wear
from greenhack_tui.model.terms import Side
from greenhack_tui.rules import sight
from tests.scenario import Scene, arena, duel, foe, hero
from tests.underground import CONTENT, chamber, lair, ware

TESTED = set()
ROBBER = foe("grave-robber")


def feat(key):
    """Runs a test twice: with `feats` holding this one, and with it empty."""
    TESTED.add(key)
    return pytest.mark.parametrize("feats", [(key,), ()], ids=["with", "without"])


def fighter(name="Ada", **more):
    return hero(name, **{"hands": ["mace"], **more})


def blows(scene):
    return [(each.who, each.target) for each in scene.happened(Attacked)]


def test_every_feat_has_a_test():
    assert {key for key, each in CONTENT.feats.items() if not each.reflexes} == TESTED


@feat("die-hard")
def test_die_hard_rolls_again_at_deaths_door_once_a_day(feats):
    scene = arena("BAg", A=fighter(hp=1, feats=feats), B=fighter("Bo"), g=foe("bone-sentry"))
    scene.do("end ada g", dodge=2, damage=1, deaths_door=[2, 15] if feats else 2)
    assert scene["ada"].up == bool(feats)
    if feats:
        scene.do("end bo")
        scene.do("end ada g", dodge=2, damage=1, deaths_door=2)
        assert scene["ada"].standing is Standing.DOWN


@feat("fencer")
def test_a_fencer_ripostes_once_a_round_with_a_mace(feats):
    scene = arena("gAh", A=fighter(feats=feats), g=ROBBER, h=ROBBER)
    scene.do("end ada", dodge=[12, 12], **({"attack": [15, 15], "damage": 3} if feats else {}))
    assert scene["g"].hp + scene["h"].hp == (37 if feats else 40)


@feat("fencer")
def test_a_fencer_ripostes_once_more_with_a_weapon_that_can(feats):
    kind = next(
        key
        for key, each in CONTENT.items.items()
        if each.weapon and [(trick.does, trick.times) for trick in each.weapon.tricks] == [("riposte", 1)]
    )
    ripostes = 2 if feats else 1
    scene = arena("gAh", A=fighter(hands=[kind], feats=feats), g=ROBBER, h=ROBBER)
    scene.do("end ada", dodge=[12, 12], attack=[2, 2] * ripostes)
    assert len(scene.happened("attack")) == ripostes


@feat("reaper")
def test_a_reaper_who_fells_one_foe_strikes_the_next(feats):
    scene = arena("gAh", A=fighter(feats=feats), g=foe("bone-sentry", 1), h=foe("bone-sentry"))
    scene.do("attack ada g", attack=[19, 2] if feats else 19, damage=1)
    assert blows(scene) == [("ada", "g"), ("ada", "h")][: 1 + len(feats)]


@feat("bull")
def test_a_bull_throws_a_foe_back(feats):
    scene = duel(row="Ag...", feats=feats)
    scene.do("attack ada g", attack=15, damage=4, resist=[2] * len(feats))
    assert scene["g"].at == (3 if feats else 2, 2)


@feat("bull")
def test_a_bull_throws_a_foe_over_an_edge(feats):
    scene = arena("Ag:...h", A=fighter(feats=feats), g=ROBBER, h=foe("bone-sentry"))
    scene.do("attack ada g", attack=15, damage=[4, 1] if feats else 4, resist=[2] * len(feats))
    assert scene["g"].up != bool(feats)


@feat("bull")
def test_a_warhammer_throws_a_foe_back_only_once_whoever_swings_it(feats):
    scene = duel("warhammer", row="Ag....", feats=feats)
    scene.do("attack ada g", attack=15, damage=7, resist=2)
    assert scene["g"].at == (3, 2)


@feat("backbiter")
@pytest.mark.parametrize(("row", "shared"), [("AgB", True), ("A.gB", True), ("BAg", False)])
def test_a_backbiter_has_advantage_on_a_foe_in_a_friends_reach(feats, row, shared):
    scene, edge = arena(row, A=fighter(feats=feats), B=fighter("Bo"), g=ROBBER), int(bool(feats) and shared)
    promised = scene.offer("attack ada g").chance
    scene.do("attack ada g", attack=[2] * (1 + edge))
    assert (scene.rolled("attack", "edge"), scene.rolled("attack", "chance")) == ([edge], [promised])


@feat("cornered-rat")
@pytest.mark.parametrize(("hp", "cornered"), [(4, True), (5, False)])
def test_a_cornered_rat_has_advantage_at_half_hp(feats, hp, cornered):
    scene, edge = duel(hp=hp, max_hp=8, feats=feats), int(bool(feats) and cornered)
    scene.do("attack ada g", attack=[2] * (1 + edge))
    assert scene.rolled("attack", "edge") == [edge]


@feat("shield-wall")
@pytest.mark.parametrize(("row", "beside"), [("BAg", True), ("B.Ag", False)])
def test_a_shield_wall_helps_a_friend_in_reach_to_dodge(feats, row, beside):
    scene, edge = arena(row, A=fighter(), B=fighter("Bo", feats=feats), g=ROBBER), int(bool(feats) and beside)
    scene.do("end ada g", dodge=[12] * (1 + edge))
    assert (scene.rolled("dodge", "who"), scene.rolled("dodge", "edge")) == (["ada"], [edge])


@feat("bodyguard")
@pytest.mark.parametrize(("hp", "stronger"), [(9, True), (8, False)])
def test_a_bodyguard_takes_a_blow_meant_for_a_weaker_friend(feats, hp, stronger):
    scene = arena("BAg", A=fighter(), B=fighter("Bo", hp=hp, feats=feats), g=foe("bone-sentry"))
    scene.do("end ada g", dodge=2, damage=2)
    assert (8 - scene["ada"].hp, hp - scene["bo"].hp) == ((0, 2) if feats and stronger else (2, 0))


def shielded(feats, hp):
    return duel(["mace", "shield"], "bone-sentry", hp=hp, feats=feats)


def shield_is_sound(scene):
    return scene["ada"].pack.find("ada-shield").sound


@feat("splinter")
def test_splinters_gives_up_a_shield_in_place_of_deaths_door(feats):
    scene = shielded(feats, hp=3)
    scene.do("end ada", dodge=2, damage=3, deaths_door=[] if feats else 15)
    assert (shield_is_sound(scene), scene["ada"].hp == 3) == (not feats, bool(feats))


@feat("splinter")
@pytest.mark.parametrize(("conditions", "damage"), [((), 2), ((Condition("flint-skinned", None, None, True),), 4)])
def test_splinters_keeps_the_shield_from_a_blow_that_can_be_borne(feats, conditions, damage):
    scene = shielded(feats, hp=3).set("ada", conditions=conditions)
    scene.do("end ada", dodge=2, damage=damage)
    assert (shield_is_sound(scene), scene["ada"].hp) == (True, 1)


@feat("parting-blow")
def test_a_parting_blow_falls_on_a_foe_that_leaves(feats):
    scene = duel(kind="knocker", row="Ag......", feats=feats)
    scene.do("end ada", break_away=19, dodge=12, **({"attack": 19, "damage": 3} if feats else {}))
    assert (scene["g"].hp, scene["g"].at[0] > 2) == (17 if feats else 20, True)


@feat("eel")
def test_an_eel_leaves_a_foes_reach_without_a_test(feats):
    scene = duel(row=".Ag", feats=feats)
    scene.do("step west", break_away=[] if feats else 2)
    assert scene["ada"].at == (1 if feats else 2, 2)


@feat("wrestler")
def test_a_wrestler_forces_a_maneuver_on_one_die(feats):
    scene = duel(feats=feats)
    scene.do("maneuver ada g trip force", attack=15 if feats else [15, 2])
    assert scene.conditions("g") == (["prone", "reeling", "opening"] if feats else [])


@feat("brawler")
@pytest.mark.parametrize(("hands", "usual"), [([], "d2"), (["torch"], "d4"), (["dagger"], "d4")])
def test_a_brawler_punches_for_d6_unless_holding_something_better(feats, hands, usual):
    scene = duel(hands, feats=feats)
    scene.do("attack ada g", attack=15, damage=2)
    assert [str(dice) for dice in scene.rolled("damage", "dice")] == ["d6" if feats else usual]


@feat("point-blank")
@pytest.mark.parametrize(("verb", "weapon"), [("shoot", "crossbow"), ("throw", "javelin")])
def test_point_blank_is_no_worse_for_a_foe_in_reach(feats, verb, weapon):
    scene = duel(weapon, feats=feats)
    scene.do(f"{verb} ada g ada-{weapon}", attack=2 if feats else [2, 2])
    assert scene.rolled("attack", "edge") == [0 if feats else -1]


@feat("needle-eye")
def test_a_needles_eye_never_hits_a_friend(feats):
    scene = arena("A..gB", A=fighter(hands=["crossbow"], feats=feats), B=fighter("Bo"), g=ROBBER)
    stray = {} if feats else {"stray": 6, "damage": 2}
    scene.do("shoot ada g ada-crossbow", attack=2, **stray)
    assert (scene["bo"].hp, len(scene.happened("stray"))) == ((8, 0) if feats else (6, 1))


@feat("good-steward")
def test_a_good_stewards_weapon_survives_a_fumble(feats):
    scene = duel(feats=feats)
    scene.do("attack ada g", attack=1)
    assert scene["ada"].pack.find("ada-mace").sound == bool(feats)


@feat("pack-rat")
def test_a_pack_rat_searches_with_three_dice(feats):
    scene = duel(stowed=["chalk", "salt", "lard", "dagger"], feats=feats)
    scene.do("search-pack ada ada-dagger", pack_search=[2] * (3 if feats else 2))
    assert ("dagger" in scene.hands()) == bool(feats)


@feat("quick-draw")
def test_a_quick_draw_reaches_only_the_top_thing_without_a_search(feats):
    scene = duel(stowed=["dagger", "chalk"], feats=feats)
    assert scene.offer("draw ada ada-chalk") is None
    assert (scene.offer("search-pack ada ada-dagger") is None) == bool(feats)
    if feats:
        scene.do("draw ada ada-dagger")
        assert scene.hands() == ["mace", "dagger"]


@feat("mule")
def test_a_mule_walks_at_full_speed_under_a_throne(feats):
    scene = chamber(bo=hero("Bo", hands=["throne"], feats=feats))
    scene.start(scene.state.with_march(room=None))
    scene.do("step east")
    assert scene.state.march.quarters == (1 if feats else 2)


@feat("mule")
def test_a_mule_moves_at_full_speed_in_a_fight(feats):
    scene = duel("throne", row="A.........g", feats=feats)
    scene.do("move ada", {"to": [10, 2]})
    assert scene["ada"].at[0] - 1 == (5 if feats else 2)


@feat("cat-eyes")
def test_cats_eyes_see_fifteen_feet_for_the_party(feats):
    scene = Scene("#########\n#BA.....#\n#########", A=hero("Ada", hands=[]), B=hero("Bo", hands=[], feats=feats))
    seen = sight.visible(scene.table)
    assert ((5, 1) in seen, (6, 1) in seen) == (bool(feats), False)


@feat("cat-eyes")
def test_cats_eyes_give_no_light_for_a_foe_to_see_by(feats):
    table = Scene("####\n#Ag#\n####", A=fighter(feats=feats), g=ROBBER).fight().table
    assert (sight.sees(table, "ada", "g"), sight.sees(table, "g", "ada")) == (bool(feats), False)


@feat("linkboy")
def test_a_linkboys_torch_must_fail_twice(feats):
    scene = chamber(hero("Ada", feats=feats))
    scene.do("rest", torch=[1, 6] if feats else 1)
    assert scene.hands() == ["torch"] * len(feats)
    if feats:
        scene.do("rest", torch=[1, 1])
        assert scene.hands() == []


@feat("light-sleeper")
def test_a_light_sleeper_keeps_the_party_from_surprise(feats):
    scene = lair(bo=hero("Bo", feats=feats), mood=None)
    scene.do("step east", surprise=[] if feats else 1, reaction=[4, 4])
    assert scene.state.meeting.surprised == (() if feats else (Side.PARTY,))


@feat("sawbones")
def test_a_sawbones_gives_hp_to_the_revived(feats):
    scene = arena("BAg", A=fighter(hp=1, max_hp=8), B=fighter("Bo", feats=feats), g=foe("bone-sentry"))
    scene.do("end ada g", dodge=2, damage=1, deaths_door=2)
    scene.do("revive bo ada", revive=15, recovery=[4] * len(feats))
    assert (scene["ada"].up, scene["ada"].hp) == (True, 5 if feats else 1)


@feat("sergeant")
def test_a_sergeant_commands_every_friend(feats):
    scene = arena("CBA.g", A=fighter(feats=feats), B=fighter("Bo"), C=fighter("Cy"), g=ROBBER)
    scene.do("command ada bo attack", command=12)
    told = [who for who in ("ada", "bo", "cy") if scene.conditions(who) == ["commanded-attack"]]
    assert told == (["bo", "cy"] if feats else ["bo"])


@feat("magpie-ear")
def test_a_magpies_ear_speaks_to_people_but_not_to_beasts(feats):
    assert duel(feats=feats).offer("negotiate ada g").refusal == (None if feats else "Ada knows no Cant.")
    assert duel(kind="giant-rat", feats=feats).offer("negotiate ada g").refusal


@feat("iron-stomach")
def test_an_iron_stomach_heals_its_owner_on_nothing(feats):
    scene = chamber(hero("Ada", hp=2, max_hp=8, feats=feats), hero("Bo", hp=2, max_hp=8))
    scene.do("rest", recovery=[3] * len(feats))
    assert (scene["ada"].hp, scene["bo"].hp) == (5 if feats else 2, 2)


@feat("tinker")
def test_a_tinker_tries_again_at_what_a_friend_has_ruined(feats):
    scene = chamber(hero("Ada", stowed=[ware("mace", wear=Wear.RUINED)]), hero("Bo", feats=feats))
    for offer in scene.game.legal("mend"):
        scene.do(offer.id, mend=15)
    assert scene["ada"].pack.find("mace").wear is (Wear.SOUND if feats else Wear.RUINED)


@feat("battle-mage")
def test_a_battle_mage_casts_on_one_die_with_a_foe_in_reach(feats):
    scene = duel("shepherds-crook", feats=feats)
    scene.do("cast ada ada-shepherds-crook", cast=2 if feats else [2, 2], casting_cost=1)
    assert scene.rolled("cast", "edge") == [0 if feats else -1]


@feat("spellbreaker")
def test_a_spellbreaker_counters_for_nothing(feats):
    scene = arena("A....g", A=fighter(feats=feats), g=foe("hedge-witch"))
    scene.do("end ada")
    price = {"casting_cost": 2} if feats else {"casting_cost": [2, 2], "counter_mishap": 6}
    scene.do("answer counter ada", counterspell=19, **price)
    assert (scene["ada"].hp, len(scene.happened("counter-mishap"))) == ((8, 0) if feats else (6, 1))
    assert scene.conditions() == []
