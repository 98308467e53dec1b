"""What Examine tells of each monster is true."""

import pytest

from greenhack_tui.events.combat import HelpArrived, TrickPlayed, TurnLost
from greenhack_tui.model.creatures import Condition, Fluency, Standing
from greenhack_tui.model.places import Band
from greenhack_tui.model.terms import Mood, Side
from greenhack_tui.model.values import evolve
from greenhack_tui.referee.combat import aftermath
from tests.combat.cooling import arena, cooled, duel
from tests.scenario import Scene, foe, hero, run


def standing(scene):
    return [(each.kind, each.hp) for each in scene.state.level.monsters.values() if each.up]


@pytest.mark.parametrize(
    ("kind", "weapon", "damage", "lost"),
    [
        ("rattlebones", "javelin", 3, 2),
        ("shroud", "mace", 3, 2),
        ("shroud", "javelin", 3, 2),
        ("shroud", "arming-sword", 3, 3),
        ("shroud", "torch", 3, 6),
        ("brass-man", "arming-sword", 5, 3),
        ("brass-man", "mace", 5, 5),
        ("salamander", "torch", 4, 2),
    ],
)
def test_what_is_halved_rounds_up_and_what_is_feared_is_doubled(kind, weapon, damage, lost):
    scene = duel(weapon, kind)
    scene.do("attack ada g", attack=19, damage=damage)
    assert scene["g"].hp == 20 - lost


def test_rattlebones_gets_up_once_unless_something_blunt_broke_it():
    scene = duel("arming-sword", "rattlebones", foe_hp=4)
    scene.do("attack ada g", attack=10, damage=4)
    assert scene["g"].up
    scene.do("attack ada g", attack=10, damage=4)
    assert (scene["g"].standing, scene.state.tally.beaten) == (Standing.DEAD, 1)
    scene = duel("mace", "rattlebones", foe_hp=4)
    scene.do("attack ada g", attack=10, damage=4)
    assert scene["g"].standing is Standing.DEAD


def test_the_corpse_candle_bursts_on_friend_and_foe():
    scene = arena("Agh.i", g=foe("corpse-candle", 1), h=foe("bone-sentry"), i=foe("bone-sentry"))
    scene.do("attack ada g", attack=11, damage=[1, 3, 5], resist=[11, 10])
    assert [scene[who].hp for who in ("ada", "h", "i")] == [5, 15, 20]


@pytest.mark.parametrize(("resist", "chance"), [(16, 0.4), (17, 0.55)])
def test_the_keener_shakes_the_best_fighter(resist, chance):
    scene = arena("AB...g", A=hero("Ada", hands=["javelin"], STR=2), B=hero("Bo"), g=foe("keener"))
    scene.do("wait", resist=resist, dodge=12)
    assert (scene.offer("throw ada g ada-javelin").chance, scene.conditions("bo")) == (chance, [])


def test_the_shroud_squeezes_through_armor_until_its_victim_struggles_free():
    scene = duel(kind="shroud", armor="light-armor")
    scene.do("end ada", dodge=2, damage=[2, 4])
    assert (scene["ada"].hp, scene.conditions()) == (3, ["smothered"])
    scene.do("struggle ada", struggle=12)
    assert scene.conditions() == []


def test_a_dead_shroud_lets_go_even_of_the_webbed():
    held = (Condition("webbed", source="h"), Condition("smothered", source="g"))
    scene = arena("Ag..h", g=foe("shroud", 1), h=foe("cave-spider")).set("ada", conditions=held)
    scene.do("attack ada g", attack=10, damage=1)
    assert scene.conditions() == ["webbed"]


@pytest.mark.parametrize(
    ("kind", "bo", "dodges"),
    [("black-dog", {}, [12]), ("robber-knight", {"STR": 1}, [12, 12]), ("bailiff", {"stowed": ["torc"]}, [12, 12])],
)
def test_prey_is_sought_past_whoever_is_nearer(kind, bo, dodges):
    """The stray, the champion and the rich."""
    cast = {"B": hero("Bo", hands=[], **bo), "C": hero("Cy", hands=[]), "g": foe(kind)}
    scene = arena("B....g.AC", **cast)
    scene.do("wait", dodge=dodges)
    assert set(scene.rolled("dodge", "who")) == {"bo"}


@pytest.mark.parametrize(("hands", "dodge", "edge"), [(["torch"], [2, 12], 1), (["mace"], [12], 0)])
def test_the_black_dog_flinches_from_a_carried_flame(hands, dodge, edge):
    scene = duel(hands, "black-dog")
    scene.do("end ada", dodge=dodge)
    assert scene.rolled("dodge", "edge") == [edge]


def test_the_draugr_kings_household_rises_each_turn_and_drops_with_him():
    scene = arena("Ag...", g=foe("draugr-king", 1))
    for _ in range(2):
        scene.do("end ada", monster_hp=3, dodge=[12] * (3 + len(standing(scene)) - 1))
    assert standing(scene) == [("draugr-king", 1), ("rattlebones", 3), ("rattlebones", 3)]
    scene.do("attack ada g", attack=15, damage=1)
    assert {each.standing for each in scene.state.level.monsters.values()} == {Standing.DEAD}


def test_the_foreman_whistles_back_one_who_runs():
    scene = arena("A.h....g...", g=foe("knocker-foreman"), h=foe("grave-robber", 10, max_hp=20))
    scene.do("end ada", conviction=[6, 6])
    assert (scene["h"].up, scene.conditions("h")) == (True, [])
    assert scene.happened(TrickPlayed) == [TrickPlayed("g", "rally", "h")]


@pytest.mark.parametrize("kind", ["knocker-foreman", "robber-knight"])
def test_when_a_leader_falls_the_rest_test_their_conviction(kind):
    scene = arena("Ag.h.i", g=foe(kind, 1), h=foe("knocker"), i=foe("knocker"))
    scene.do("attack ada g", attack=19, damage=1, conviction=[3, 3, 2, 3])
    assert (scene.conditions("h"), scene.conditions("i")) == (["fleeing"], [])


def alarm_raised():
    """The pit boy has committed to his run on one turn, and left by the door on the next."""
    drawing = "###########\n#.......#.#\n#A..h.g.'.#\n#.......#.#\n###########"
    scene = Scene(drawing, rooms=[((1, 1), (7, 3))], A=hero("Ada"), g=foe("pit-boy"), h=foe("shrieker"))
    level, away = scene.state.level, evolve(foe("bone-sentry", standing=Standing.AWAY), id="k", band="shift")
    scene.fight().start(
        scene.state.with_level(bands={**level.bands, "shift": Band("shift")}, monsters={**level.monsters, "k": away})
    )
    scene.do("end ada")
    assert scene["g"].up
    scene.do("end ada")
    return scene


def test_the_pit_boy_fetches_help_which_comes_two_rounds_later():
    scene = alarm_raised()
    assert (scene["g"].standing, scene["k"].standing) == (Standing.AWAY, Standing.AWAY)
    scene.do("end ada", bearing=1)
    assert (scene.state.fight.round, scene.happened(HelpArrived)) == (4, [HelpArrived(("g", "k"))])


def test_help_that_comes_too_late_for_the_fight_is_hostile():
    scene = alarm_raised()
    run(scene, aftermath.regroup, "won")
    assert scene.state.march.company and scene.state.level.bands["shift"].mood is Mood.HOSTILE


def test_a_lurker_that_surprises_the_party_takes_its_victim_to_deaths_door():
    scene = Scene("#####\n#A.g#\n#####", A=hero("Ada"), g=foe("cutthroat")).meet(surprised=(Side.PARTY,))
    scene.do("fight", dodge=11, damage=1, deaths_door=10, resist=12)
    assert (scene["ada"].hp, scene.rolled("deaths-door")) == (1, [10])


@pytest.mark.parametrize(("weapon", "chance"), [("javelin", 0.3), ("mace", 0.35), ("crossbow", 0.4)])
def test_the_dripstones_shell_yields_to_a_mace_or_a_bolt(weapon, chance):
    scene = duel(weapon, "dripstone", row="A.g")
    assert scene.offer("shoot ada g ada-crossbow" if weapon == "crossbow" else "attack ada g").chance == chance


def test_the_troll_heals_unless_fire_has_touched_it_since_its_last_turn():
    scene = duel("torch", "troll")
    scene.do("attack ada g", attack=12, damage=4)
    scene.do("end ada", damage=1)
    scene.do("end ada", damage=1, dodge=[12, 12])
    assert scene["g"].hp == 14
    scene.do("end ada", dodge=[12, 12], recovery=3)
    assert scene["g"].hp == 17


def test_a_burning_troll_does_not_heal():
    scene = duel(kind="troll").set("g", conditions=(Condition("burning", 1, "ada"),))
    scene.do("end ada", damage=4)
    assert (scene["g"].hp, scene.happened("recovery")) == (16, [])


@pytest.mark.parametrize(("row", "chance"), [("Agh", 0.4), ("Ag.h", 0.55)])
def test_novices_are_hard_to_hit_side_by_side(row, chance):
    assert arena(row, g=foe("novice"), h=foe("novice")).offer("attack ada g").chance == chance


@pytest.mark.parametrize(
    ("kind", "wet", "ac", "dodge"), [("eel", False, 9, 10), ("eel", True, 14, 15), ("salamander", True, 8, 7)]
)
def test_water_suits_the_eel_and_not_the_salamander(kind, wet, ac, dodge):
    scene = duel("javelin", kind, row="A~g" if wet else "Ag").set("g", at=(2, 2))
    scene.do("attack ada g", attack=2)
    assert scene.rolled("attack") == [ac]
    scene.do("end ada", dodge=19)
    assert scene.rolled("dodge") == [dodge]


@pytest.mark.parametrize(("resist", "strength"), [(11, -1), (12, 0)])
def test_the_drowned_monk_saps_strength(resist, strength):
    scene = duel(kind="drowned-monk")
    scene.do("end ada", dodge=2, damage=1, resist=resist)
    assert scene["ada"].strength_lost == -strength


def test_the_almoner_keeps_back_and_heals_the_worst_hurt():
    hurt = {mark: foe("shrieker", hp, max_hp=20) for mark, hp in (("h", 15), ("i", 10))}
    scene = arena("A.g....hi", g=foe("almoner"), **hurt)
    scene.do("end ada", recovery=4, dodge=12)
    assert (scene["h"].hp, scene["i"].hp, scene["g"].at[0]) == (15, 14, 5)


def test_the_wrecker_holds_her_post_and_hauls_in_the_weakest():
    scene = arena("B...g...A", B=hero("Bo", hp=5), g=foe("wrecker"))
    scene.do("wait", dodge=[2, 12], damage=1, resist=11)
    assert (scene["g"].at, scene["bo"].at, scene["bo"].hp) == ((5, 2), (4, 2), 4)


def test_the_crab_takes_a_weapon():
    scene = duel(kind="giant-crab")
    scene.do("end ada", dodge=[12, 2], damage=1, resist=11)
    assert scene.hands() == []


def test_the_gulper_drags_in_the_light_and_digests_its_bearer():
    scene = arena("A.....g...B", A=hero("Ada", hp=18), B=hero("Bo", hands=[]), g=foe("gulper"))
    scene.do("wait", dodge=[2, 2], damage=[1, 1, 1, 6], resist=[11, 11])
    assert (scene["ada"].hp, scene.conditions()) == (9, ["swallowed"])
    scene.do("struggle ada", struggle=16)
    assert scene.conditions() == []


def test_the_war_hound_drags_its_victim_down():
    scene = duel(kind="war-hound", row="A........g")
    scene.do("end ada", dodge=2, damage=1, resist=11)
    assert scene.conditions() == ["prone"]


@pytest.mark.parametrize(
    ("kind", "blow", "condition"), [("cutthroat", [1], "bleeding"), ("salamander", [1, 1], "burning")]
)
@pytest.mark.parametrize("cured", [True, False])
def test_bleeding_and_burning_last_three_turns_unless_cured(kind, blow, condition, cured):
    scene = duel(kind=kind, hp=18)
    scene.do("end ada", dodge=2, damage=[*blow, 2], resist=11)
    if cured:
        scene.do(f"cure ada {condition}")
        assert scene.state.fight.turn.spent == ("AGI",)
    for ticks in ([], [], []) if cured else ([2], [2], []):
        scene.do("end ada", dodge=12, damage=ticks)
    assert (scene["ada"].hp, scene.conditions()) == (18 - len(blow) - (2 if cured else 6), [])


def test_bleeding_can_bring_a_hero_down():
    scene = arena("AB..g", A=hero("Ada", hp=1), B=hero("Bo"), g=foe("shrieker"))
    scene.set("ada", conditions=(Condition("bleeding", 3, "g"),)).do("wait", damage=2, deaths_door=10)
    assert (scene["ada"].standing, scene["ada"].strength_lost, scene.actor) == (Standing.DOWN, 1, "bo")


@pytest.mark.parametrize(("kind", "dodges"), [("bailiff", [12, 12]), ("glass-footman", [12])])
def test_some_get_between_the_party_and_the_door(kind, dodges):
    scene = Scene("#######\n#.....#\n+..A.g#\n#.....#\n#######", A=hero("Ada"), g=foe(kind)).fight()
    cooled(scene).do("end ada", dodge=dodges)
    assert scene["g"].at[0] == 2


def test_the_bailiff_is_hard_to_break_away_from():
    assert duel(kind="bailiff", row=".Ag").offer("step west").chance == 0.16


def test_flankers_go_round_to_the_far_side():
    scene = arena(".Ag.h", g=foe("giant-rat"), h=foe("giant-rat"))
    scene.do("end ada", dodge=[15, 15])
    assert (scene["h"].at[0], scene.rolled("dodge")) == (1, [12, 14])


@pytest.mark.parametrize(("hp", "edge"), [(11, 0), (10, -1)])
def test_the_berserk_sweeps_and_is_worse_when_half_dead(hp, edge):
    scene = Scene("####\n#Ag#\n#B.#\n####", A=hero("Ada"), B=hero("Bo"), g=foe("berserk", hp, max_hp=20)).fight()
    cooled(scene).do("wait", dodge=[12] * (2 - 2 * edge))
    assert (scene.rolled("dodge", "who"), scene.rolled("dodge", "edge")) == (["ada", "bo"], [edge, edge])


def test_the_bear_strikes_three_times_and_hugs():
    scene = duel(kind="baited-bear")
    scene.do("end ada", dodge=[12, 2, 12], damage=1, resist=11)
    assert scene.conditions() == ["grappled"]


def test_the_bear_runs_when_badly_hurt():
    scene = arena("A.g...", g=foe("baited-bear", 10, max_hp=20))
    scene.do("end ada", conviction=[3, 3])
    assert scene["g"].standing is Standing.ROUTED


def test_the_shrieker_stays_put_and_rolls_for_company():
    scene = duel(kind="shrieker", row="A.g")
    scene.do("end ada", encounter=1)
    assert (scene["g"].at, scene.state.march.company) == ((3, 2), True)


def test_the_homunculus_is_hard_to_find_and_to_dodge_but_can_be_talked_to():
    scene = duel(kind="homunculus", languages={"trade": Fluency.SPOKEN})
    assert (scene.offer("attack ada g").chance, scene.offer("negotiate ada g").chance) == (0.275, 0.5)
    scene.do("end ada", dodge=[12, 12])
    assert scene.rolled("dodge", "edge") == [-1]


@pytest.mark.parametrize(("weapon", "pieces"), [("arming-sword", [4, 3]), ("mace", [7])])
def test_a_blade_cuts_quicksilver_in_two(weapon, pieces):
    scene = duel(weapon, "quicksilver", foe_hp=10)
    scene.do("attack ada g", attack=10, damage=3)
    assert [hp for _, hp in standing(scene)] == pieces


def test_the_glass_footman_sheds_splinters_in_melee_only():
    scene = duel(["mace", "javelin"], "glass-footman")
    scene.do("attack ada g", attack=12, damage=[3, 2], resist=11)
    assert (scene["g"].hp, scene["ada"].hp) == (14, 6)
    scene.do("throw ada g ada-javelin", attack=[12, 12], damage=3)
    assert (scene["g"].hp, scene["ada"].hp) == (11, 6)


def test_the_cockatrices_stare_costs_a_turn():
    scene = duel(kind="cockatrice")
    scene.do("end ada", resist=[16, 17], dodge=[12, 12])
    assert (scene.happened(TurnLost), scene.state.fight.round) == ([TurnLost("ada", "stunned")], 3)


@pytest.mark.parametrize("gear", [{"hands": ["mirror-small"]}, {"stowed": ["mirror-large"]}])
def test_a_mirror_costs_the_cockatrice_one_turn(gear):
    scene = arena("Ag", A=hero("Ada", **gear), g=foe("cockatrice"))
    scene.do("end ada")
    assert (scene.happened(TrickPlayed), scene.conditions("g")) == ([TrickPlayed("g", "gaze-turned", "ada")], [])
