"""Every spell, cast from its tome. A test's name begins with its spell's."""

import pytest

from greenhack_tui.model.creatures import Condition, Fluency, Standing
from greenhack_tui.model.items import Wear
from greenhack_tui.model.places import DoorState, Feature, Lying, Trap
from greenhack_tui.model.steps import FoeCommits
from greenhack_tui.model.terms import Mood, Side, Situation
from greenhack_tui.model.values import evolve
from greenhack_tui.referee.combat import monster_turns
from greenhack_tui.referee.encounters import parley
from greenhack_tui.rules.combat import ground
from greenhack_tui.rules.conditions import afflict
from greenhack_tui.rules.harm import deaths_door
from greenhack_tui.rules.inventory.hands_and_pack import search_chance
from greenhack_tui.rules.sight import in_darkness, sees, visible
from tests.magic.tomes import IDLE, battle, cast, dealing, mage, meeting, next_round, peace, servant, step_at
from tests.scenario import Scene, foe, hero, run
from tests.underground import COMB, CONTENT, ROOM, TORC, band, drawn, lair, on_floor, silver, ware


def test_every_spell_has_a_test():
    named = [f"test_{key.replace('-', '_')}_" for key in CONTENT.spells]
    assert [each for each in named if not any(name.startswith(each) for name in globals())] == []


def test_honest_face_lifts_a_mood_three_steps():
    assert band(cast(meeting("honest-face", mood=Mood.HOSTILE))).mood is Mood.WARM


def test_provenance_adds_half_to_the_dearest_treasure():
    scene = cast(peace("provenance", stowed=[COMB, TORC]))
    assert [item.value for item in scene["ada"].pack.stowed] == [45, 180]


def test_severance_sends_off_only_people_within_twenty_feet():
    scene = cast(battle("severance", "A.m.gh", m=foe("gap-mite", conditions=IDLE)))
    assert ["fleeing" in scene.conditions(who) for who in "mgh"] == [False, True, False]


def test_consignment_delivers_the_two_best_things_unnoticed():
    scene = cast(meeting("consignment", hoard=[COMB, TORC, evolve(COMB, id="poor", value=5)]))
    assert {"torc", "comb"} <= {item.id for item in scene["ada"].pack}
    assert ([each.item.id for each in scene.state.level.floor], band(scene).mood) == (["poor"], Mood.INDIFFERENT)


def test_liquidate_turns_the_two_bulkiest_treasures_to_coin():
    scene = cast(peace("liquidate", stowed=[TORC, evolve(COMB, size=2), evolve(COMB, id="big", size=3)]))
    assert (scene.stowed(), silver(scene)) == (["torc"], 90)


def test_repossess_disarms_foes_within_fifteen_feet():
    scene = cast(battle("repossess", "A..gh"))
    assert (scene["g"].disarmed, scene["h"].disarmed) == ((0,), ())


@pytest.mark.parametrize(("owed", "left"), [(1200, 1140), (40, 0)])
def test_clerical_error_takes_6d20_off_the_debt(owed, left):
    scene = peace("clerical-error")
    cast(scene.change(debt=evolve(scene.state.debt, owed=owed)), forgiveness=[10] * 6)
    assert scene.state.debt.owed == left


def test_greenwort_heals_and_raises_the_fallen():
    scene = cast(battle("greenwort", "BA.g").set("bo", hp=3), "bo", recovery=[2, 4])
    assert scene["bo"].hp == 9
    scene = cast(battle("greenwort", "BA.g").set("bo", hp=0, standing=Standing.DOWN), "bo", recovery=[2, 4])
    assert scene["bo"].up
    assert scene["bo"].hp in (6, 7)


def test_bindweed_holds_friend_and_foe_around_a_square():
    scene = cast(battle("bindweed", "A.B.gh"), to=(4, 2))
    assert ["rooted" in scene.conditions(who) for who in ("ada", "bo", "g", "h")] == [False, True, True, False]
    scene.do("end ada")
    assert not scene.game.legal("move")


def test_call_the_wolf_brings_one_that_bites():
    scene = next_round(cast(battle("call-the-wolf", "A..g")), competence=[3, 3], attack=15, damage=3, resist=2)
    assert (servant(scene).name, scene["g"].hp < 20, "prone" in scene.conditions("g")) == ("Wolf", True, True)


def test_clay_cousin_stands_up_with_room_to_carry_and_takes_its_turn():
    scene = next_round(cast(battle("clay-cousin", "A.......g")), competence=[4, 4])
    assert scene.rolled("competence", "who") == [servant(scene).id]
    assert servant(scene).pack.free_slots >= 10


@pytest.mark.parametrize("level", [1, 3])
@pytest.mark.parametrize(("spell", "minutes"), [("call-the-wolf", 30), ("clay-cousin", 60)])
def test_a_servant_fades_by_its_casters_level_and_leaves_nothing(spell, minutes, level):
    scene = cast(peace(spell).set("ada", level=level))
    ends = scene.state.clock + level * minutes * 60
    assert servant(step_at(scene, ends - 60))
    assert (servant(step_at(scene, ends)), on_floor(scene)) == (None, [])


def test_a_servant_fades_between_rounds():
    scene = cast(battle("call-the-wolf", "A..........g"))
    next_round(scene.change(clock=servant(scene).hire.until), competence=[3, 3])
    assert (servant(scene), scene.actor) == (None, "ada")


@pytest.mark.parametrize("level", [1, 3])
@pytest.mark.parametrize(("spell", "minutes"), [("wick", 120), ("owl-eyes", 60), ("felt-slippers", 30)])
def test_a_condition_ends_by_its_casters_level(spell, minutes, level):
    scene = cast(peace(spell).set("ada", level=level))
    ends = scene.state.clock + level * minutes * 60
    assert scene.conditions() == step_at(scene, ends - 60).conditions() != []
    assert step_at(scene, ends).conditions() == []


@pytest.mark.parametrize(
    ("spell", "on", "who", "minutes"),
    [("flint-hide", "ada", "ada", 10), ("nobody", "ada", "ada", 5), ("glass-jaw", "g", "g", 5), ("hush", "", "g", 5)],
)
def test_a_condition_ends_between_rounds(spell, on, who, minutes):
    scene = cast(battle(spell, ada={"level": 2}), on)
    ends, kind = scene.state.clock + 2 * minutes * 60, CONTENT.spells[spell].works[0].condition
    assert kind in next_round(scene.change(clock=ends - 30)).conditions(who)
    assert kind not in next_round(scene.change(clock=ends)).conditions(who)


def test_long_winter_puts_a_band_to_sleep():
    scene = cast(meeting("long-winter", mood=Mood.HOSTILE))
    assert (band(scene).doing, scene.state.meeting.surprised) == ("sleeping", (Side.FOES,))
    scene.do("ambush", ambush=[19, 19])
    assert scene.conditions("g") == ["asleep"]


def test_windfall_ripens_rations_and_fills_skins():
    skin = next(key for key, kind in CONTENT.items.items() if "water" in kind.tags)
    scene = cast(peace("windfall", stowed=[ware(skin, empty=True)]), conjure=2)
    assert (scene.stowed().count("ration-enlisted"), scene["ada"].pack.find(skin).empty) == (2, False)


def test_back_to_ore_crumbles_weapons_within_ten_feet():
    scene = cast(battle("back-to-ore", "A.gh"))
    assert (scene["g"].disarmed, scene["h"].disarmed) == ((0,), ())


def test_new_skin_sheds_ailments_and_keeps_blessings():
    ailments = tuple(Condition(kind, lasting=True) for kind in ("cursed", "blessed", "sickened"))
    scene = cast(peace("new-skin", hero("Bo", conditions=ailments, strength_lost=2)), "bo")
    assert (scene.conditions("bo"), scene["bo"].strength_lost) == (["blessed"], 0)


def test_wildfire_burns_for_three_turns():
    scene = cast(battle("wildfire", "A..g.h"), to=(4, 2), damage=dealing("wildfire", 4))
    for _ in range(3):
        next_round(scene, damage=4)
    assert (scene["g"].hp, scene["h"].hp, scene.conditions("g")) == (4, 20, ["stunned"])


def test_wick_lights_thirty_feet_with_no_hand():
    scene = Scene("############\n#A.........#\n############", A=mage("wick", hands=[]))
    assert in_darkness(scene.table)
    assert max(x for x, _ in visible(cast(scene).table)) == 7


def test_flashpan_blinds_for_two_turns():
    scene = cast(battle("flashpan", "A.....gh"))
    assert "blinded" not in scene.conditions("h")
    assert ["blinded" in next_round(scene).conditions("g") for _ in range(2)] == [True, False]


def test_reforge_mends_the_broken_and_the_ruined():
    scene = peace(
        "reforge", hero("Bo", stowed=[ware("mace", wear=Wear.BROKEN)]), stowed=[ware("dagger", wear=Wear.RUINED)]
    )
    assert not any(item.sound for who in ("ada", "bo") for item in scene[who].pack.stowed)
    assert all(item.sound for each in cast(scene).state.party for item in each.pack)


def locked(spell):
    return Scene("#######\n#.A=..#\n#######", A=mage(spell))


def test_short_way_burns_through_a_lock_or_an_obstacle():
    assert cast(locked("short-way")).state.level.layout.doors[0].state is not DoorState.LOCKED
    scene = peace("short-way", level={"features": (Feature("it", "portcullis", (8, 2)),)})
    assert cast(scene).state.level.features == ()


def test_hinge_prayer_opens_a_lock_or_a_coffer():
    assert cast(locked("hinge-prayer")).state.level.layout.doors[0].state is not DoorState.LOCKED
    scene = peace("hinge-prayer", level={"features": (Feature("it", "paymasters-chest", (9, 2), (TORC,)),)})
    assert on_floor(cast(scene)) == ["torc"]


def test_hot_iron_sets_one_victim_burning():
    scene = cast(battle("hot-iron", "A.Bg"))
    scene.do("end ada")
    scene.do("attack bo g", attack=15, damage=2)
    assert ("burning" in scene.conditions("g"), scene.conditions("bo"), scene.conditions()) == (
        True,
        ["mantled"],
        ["mantled", "white-hot"],
    )


def test_stoke_rests_and_heals_in_no_time():
    scene = peace("stoke", hero("Bo", hp=2, max_hp=9))
    cast(scene.change(march=evolve(scene.state.march, rest_due=True, weary=True)), recovery=[1, 5])
    assert (scene.state.march.rest_due, scene.state.march.weary, scene["bo"].hp, scene.state.clock) == (0, 0, 7, 0)


def test_sounding_maps_only_what_is_near_with_its_secret_doors():
    scene = cast(Scene(drawn(f"#<...+.A...S{'.' * 20}#"), rooms=[ROOM], mapped=False, A=mage("sounding")))
    assert (25, 2) in scene.state.level.mapped
    assert (27, 2) not in scene.state.level.mapped
    assert DoorState.SECRET not in [door.state for door in scene.state.level.layout.doors]


def test_flint_hide_halves_a_blow():
    scene = cast(battle("flint-hide", "Ag", g=foe("gap-mite")), "ada")
    assert next_round(scene, dodge=2, damage=3)["ada"].hp == 17


def test_shrug_throws_foes_back_and_down():
    scene = cast(battle("shrug", "A.g...h"))
    assert (scene["g"].at, "prone" in scene.conditions("g"), scene["h"].at) == ((5, 2), True, (7, 2))


def test_dowse_marks_treasure_caches_and_traps():
    level = {"floor": (Lying(TORC, (14, 2), hidden=True), Lying(COMB, (15, 2))), "traps": (Trap((13, 2), "pit"),)}
    scene = Scene(drawn("#<...+.A...+....#"), rooms=[ROOM], mapped=False, level=level, A=mage("dowse"))
    found = cast(scene).state.level
    assert {(13, 2), (14, 2), (15, 2)} <= found.mapped
    assert (found.traps[0].found, [each.hidden for each in found.floor]) == (True, [False, False])


def test_scree_hurts_all_under_it_and_leaves_rubble():
    scene = cast(battle("scree", "A..g....h"), to=(5, 2), damage=dealing("scree", 6))
    assert (scene["g"].hp, scene["h"].hp, scene.state.level.plan.rows[2]) == (14, 20, "#..,,,,,..#")


def test_molehill_brings_the_party_and_its_treasure_to_the_camp():
    scene = cast(peace("molehill", stowed=[TORC], hp=2), casting_cost=3)
    assert (scene.state.situation, scene["ada"].up, silver(scene)) == (Situation.CAMP, True, 120)


def test_lucky_dip_casts_two_other_spells_on_the_foe():
    others = [key for key, each in CONTENT.spells.items() if each.targets == "foe" and key != "lucky-dip"]
    picks = [others.index(key) + 1 for key in ("glass-jaw", "final-notice")]
    scene = cast(battle("lucky-dip"), "g", wild_spell=picks, damage=dealing("final-notice", 6))
    assert (scene["g"].hp, "jinxed" in scene.conditions("g")) == (14, True)


def test_elsewhere_slips_any_grip():
    scene = battle("elsewhere", "Ag....").set("ada", conditions=(Condition("grappled", source="g"),))
    assert (cast(scene, to=(6, 1))["ada"].at, scene.conditions()) == ((6, 1), ["mantled"])
    scene = battle("elsewhere", "A.g...").set("ada", conditions=(Condition("webbed", source="g"),))
    assert (cast(scene, to=(6, 1))["ada"].at, scene.conditions()) == ((6, 1), ["mantled"])


def test_wild_goose_sends_a_band_off_without_its_hoard():
    scene = cast(meeting("wild-goose", hoard=[TORC]))
    assert (scene.state.meeting, scene["g"].up, on_floor(scene)) == (None, False, ["torc"])


def test_changeling_swaps_and_costs_the_foe_a_turn():
    scene = cast(battle("changeling", g=foe("grave-robber")), "g")
    assert (scene["ada"].at, scene["g"].at) == ((3, 2), (1, 2))
    assert (next_round(scene)["g"].at, scene.conditions("g")) == ((1, 2), ["exposed"])


def test_loaded_dice_give_each_one_advantage():
    scene = cast(battle("loaded-dice", "A.Bg"))
    scene.do("end ada")
    scene.do("attack bo g", attack=[2, 15], damage=2)
    assert (scene["g"].hp, scene.conditions("bo")) == (18, ["mantled", "on-a-roll"])
    assert scene.conditions() == ["mantled", "lucky", "on-a-roll"]


def test_nobody_hides_a_friend_until_they_attack():
    scene = cast(battle("nobody", "A.Bg"), "bo")
    assert (sees(scene.table, "g", "bo"), sees(scene.table, "g", "ada")) == (False, True)
    scene.do("end ada")
    scene.do("attack bo g", attack=2)
    assert sees(scene.table, "g", "bo")


def test_nobody_adds_2d6_to_the_hit_from_hiding():
    scene = cast(battle("nobody", "A.Bg"), "bo")
    scene.do("end ada")
    scene.do("attack bo g", attack=15, damage=[1, 2, 3])
    assert (scene["g"].hp, scene.conditions("bo")) == (14, ["mantled"])


def test_curfew_puts_beasts_to_sleep():
    scene = cast(battle("curfew", "A.gh", h=foe("war-hound")))
    assert ["asleep" in scene.conditions(who) for who in "gh"] == [False, True]


def test_moth_wings_cross_rubble_and_leave_reach_freely():
    scene = cast(battle("moth-wings", "gA,,,,,", g=foe("grave-robber")))
    scene.do("move ada", {"to": (7, 2)})
    assert (scene["ada"].at, scene["ada"].hp, len(scene.state.fight.turn.spent)) == ((7, 2), 19, 2)


def test_owl_eyes_see_in_the_dark_and_see_the_invisible():
    scene = cast(Scene("##########\n#A.......#\n##########", A=mage("owl-eyes", hands=[])))
    assert max(x for x, _ in visible(scene.table)) == 4
    scene = battle("owl-eyes", g=foe("grave-robber", conditions=(Condition("invisible"),)))
    assert (sees(scene.table, "ada", "g"), sees(cast(scene).table, "ada", "g")) == (False, True)


@pytest.mark.parametrize(("alert", "surprised"), [(False, (Side.FOES,)), (True, ())])
def test_felt_slippers_surprise_the_unalerted(alert, surprised):
    scene = cast(lair(ada=mage("felt-slippers"), alert=alert))
    scene.do("step east")
    assert scene.state.meeting.surprised == surprised


def test_dripping_fells_whoever_is_on_it_or_crosses_it():
    scene = cast(battle("dripping", "A..g"), to=(3, 2), trap=2)
    assert "prone" in scene.conditions("g")
    scene = cast(battle("dripping", "A....g", g=foe("grave-robber")), to=(3, 2))
    assert (next_round(scene, trap=2).conditions("g"), scene["g"].at[0]) == (["prone"], 4)


def test_hush_stops_a_witch_from_countering():
    scene = battle("hush", ada={"hands": ["tome-of-glass-jaw"]}, g=foe("hedge-witch", conditions=IDLE))
    next_round(cast(scene)).set("g", conditions=(scene["g"].condition("mute"),))
    assert "countered" not in scene.offer("cast ada ada-tome-of-glass-jaw g").detail
    assert "countered" in scene.set("g", conditions=()).offer("cast ada ada-tome-of-glass-jaw g").detail


def test_foreclose_idles_a_foe_for_three_turns():
    scene = cast(battle("foreclose", g=foe("grave-robber")), "g")
    assert [next_round(scene).conditions("g") for _ in range(3)] == [["stunned"], ["stunned"], []]
    assert scene["g"].at == (3, 2)


@pytest.mark.parametrize(("kind", "hp"), [("deserter", 11), ("gap-mite", 2)])
def test_final_notice_is_magic_and_ignores_armor(kind, hp):
    assert cast(battle("final-notice", g=foe(kind)), "g", damage=dealing("final-notice", 9))["g"].hp == hp


def test_glass_jaw_helps_attacks_and_dodges():
    scene = cast(battle("glass-jaw", "Ag", g=foe("grave-robber")), "g")
    scene.do("attack ada g", attack=[2, 15], damage=2)
    assert (next_round(scene, dodge=[2, 19])["ada"].hp, scene["g"].hp) == (19, 18)


def test_curfew_snuffs_every_flame_and_shakes_foes():
    scene = cast(battle("curfew", "A...gh", ada={"hands": ["torch"]}))
    assert (in_darkness(scene.table), "shaken" in scene.conditions("h")) == (True, False)
    assert ["shaken" in next_round(scene).conditions("g") for _ in range(2)] == [True, False]


def aiming(spell):
    """The troll `g` has committed to a charge at Ada and Bo."""
    return run(battle(spell, "AB...g", g=foe("troll")), monster_turns.commit, FoeCommits("g"))


def test_cold_water_floors_a_foe_and_leaves_water():
    scene = cast(battle("cold-water", "A...g"), to=(5, 2), damage=[1, 2])
    assert (scene["g"].hp, "prone" in scene.conditions("g"), scene.state.level.plan.tiles[5, 2]) == (17, True, "~")


def test_hearthside_sets_the_floor_alight():
    scene = cast(battle("hearthside", "A....g"), to=(4, 2))
    assert ground.burning(scene.table) == {(x, y) for x in (3, 4, 5) for y in (1, 2, 3)}


def test_point_of_order_breaks_a_telegraph_and_waits_for_one():
    assert battle("point-of-order").offer("cast ada ada-tome-of-point-of-order").refusal
    scene = aiming("point-of-order")
    assert [each.variant for each in scene.game.legal("cast")] == ["timely"]
    scene.do("cast ada ada-tome-of-point-of-order", cast=[19, 19], casting_cost=1)
    assert (scene.state.fight.commitments, "reeling" in scene.conditions("g")) == ((), True)


@pytest.mark.parametrize(("kind", "dice", "condition"), [("barrow-wight", 4, "stunned"), ("shroud", 3, "ablaze")])
def test_just_the_thing_is_whatever_the_foe_cannot_bear(kind, dice, condition):
    scene = cast(battle("just-the-thing", g=foe(kind)), "g", damage=[1] * dice)
    assert scene["g"].hp < 20 and condition in scene.conditions("g")


def test_roll_call_brings_a_friend_out_of_a_web():
    scene = cast(battle("roll-call", "A.....Bg").set("bo", conditions=(Condition("webbed"),)))
    assert scene["bo"].at[0] <= 2 and "webbed" not in scene.conditions("bo")


def test_subpoena_drags_a_foe_to_your_feet():
    scene = cast(battle("subpoena", "A.....g"), "g")
    assert (scene["g"].at, scene["ada"].hp) == ((2, 2), 19) and {"prone", "opening"} <= {*scene.conditions("g")}


def test_crossed_wires_sets_two_foes_on_each_other():
    scene = cast(battle("crossed-wires", "A.gh.i", g=foe("ogre", conditions=IDLE)), "g", damage=[2, 2, 2, 1])
    assert [scene[who].hp for who in "ghi"] == [19, 14, 20]


def test_garnish_pays_the_worst_hurt_what_the_foe_loses():
    scene = cast(battle("garnish", "AB.gh").set("bo", hp=2).set("g", hp=5), "g", damage=[3, 3, 3])
    assert (scene["g"].up, scene["bo"].hp) == (False, 7)


def test_cut_to_size_takes_half_of_what_is_left():
    assert cast(battle("cut-to-size", g=foe("lindworm", 41)), "g")["g"].hp == 21


def test_last_straw_routs_the_wounded_who_have_minds():
    scene = cast(battle("last-straw", "A.ghi", i=foe("rattlebones")).set("g", hp=19).set("i", hp=19))
    assert ["fleeing" in scene.conditions(who) for who in "ghi"] == [True, False, False]


def test_last_orders_throws_every_foe_back_and_harms_only_horrors():
    scene = cast(battle("last-orders", "....h.A.g....", g=foe("ghoul")), damage=[2, 2])
    assert (scene["g"].hp, scene["g"].at, scene["h"].hp, scene["h"].at) == (16, (12, 2), 20, (2, 2))


def test_small_print_finds_an_opening_in_every_foe():
    scene = cast(battle("small-print", "A.g..h"))
    assert all("opening" in scene.conditions(who) for who in "gh")


def test_joint_account_shares_out_the_wounds():
    scene = cast(peace("joint-account", hero("Bo", hp=20)).set("bo", hp=1), recovery=[1, 1])
    assert (scene["ada"].hp + 1, scene["bo"].hp) == (11, 11)


def test_stay_of_execution_adds_ten_at_deaths_door():
    assert deaths_door(cast(peace("stay-of-execution")).table, "ada", 0).chance >= 0.95


def test_top_drawer_makes_a_deep_search_likelier():
    scene = peace("top-drawer", stowed=["dagger"] * 7)
    before = search_chance(scene.table, scene["ada"], scene["ada"].pack.stowed[-1])
    assert search_chance(cast(scene).table, scene["ada"], scene["ada"].pack.stowed[-1]) > before


def test_small_talk_opens_a_tongue_that_no_one_speaks():
    scene = meeting("small-talk", "grave-robber")
    scene.do("answer no")
    assert not parley.speakers(scene.table, Fluency.SPOKEN)
    assert parley.speakers(cast(scene).table, Fluency.SPOKEN)


def test_hush_leaves_any_foe_easier_to_hit():
    assert "muffled" in cast(battle("hush")).conditions("g")


def test_reforge_tempers_weapons_when_nothing_is_broken():
    assert cast(peace("reforge")).conditions() == ["tempered"]


@pytest.mark.parametrize(("hp", "advised"), [(19, False), (5, True)])
def test_a_spell_is_advised_but_never_first_once_its_moment_has_come(hp, advised):
    scene = peace("greenwort", hero("Bo", hp=20)).set("bo", hp=hp)
    kinds = [offer.kind for offer in scene.game.suggestions()]
    assert (kinds[0] == "cast", "cast" in kinds) == (False, advised)


def test_a_short_stun_does_not_cut_a_long_one_short():
    scene = run(cast(battle("foreclose", g=foe("grave-robber")), "g"), afflict, "g", "stunned", 1)
    assert scene["g"].condition("stunned").turns == 3
