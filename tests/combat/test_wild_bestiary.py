"""What Examine tells of each monster of the land and the sea is true."""

from collections import defaultdict

import pytest

from greenhack_tui.content_packs.loading import installed_content
from greenhack_tui.events.combat import TrickPlayed, Warned
from greenhack_tui.model.creatures import Condition, Fluency, Standing
from tests.combat.cooling import arena, duel
from tests.scenario import Scene, foe, hero

SPEAKS_TRADE = {"trade": Fluency.SPOKEN}


def profile(species):
    """How it fights, without the names and sizes that make twins look different."""

    def tricks(bearer):
        return frozenset((each.does, each.maneuver, each.condition, each.tag) for each in bearer.tricks)

    attacks = frozenset(
        (each.ranged, each.sweeps, bool(each.windup), each.ignores_shield, each.armor_counts, tricks(each))
        for each in species.attacks
    )
    modifiers = frozenset(
        (each.rolls, each.reaches, each.when, each.bonus + each.edge - each.target > 0) for each in species.modifiers
    )
    body = (species.flies, species.invisible, *map(frozenset, (species.resists, species.suffers, species.shrugs)))
    return species.manner, species.prey, attacks, tricks(species), modifiers, frozenset(species.spells), body


def test_no_two_monsters_fight_alike():
    kinds = defaultdict(list)
    for kind, species in installed_content().monsters.items():
        kinds[profile(species)].append(kind)
    assert [twins for twins in kinds.values() if len(twins) > 1] == []


def test_wolves_pile_onto_one_victim_and_lame_them():
    scene = arena("Ag..h...B", B=hero("Bo", hp=5), g=foe("wolf"), h=foe("wolf"))
    scene.do("wait", dodge=[2, 12], damage=1, resist=11)
    assert (scene.rolled("dodge", "who"), scene.conditions()) == (["ada", "ada"], ["lamed"])
    assert scene["ada"].condition("lamed").lasting


def test_the_boar_runs_onto_a_spear_at_each_charge():
    scene = duel("spear", "boar", row="A..g....")
    for hp in (14, 8):
        scene.do("end ada", attack=13, damage=3, dodge=[12, 12], break_away=19)
        assert scene["g"].hp == hp
        assert scene["g"].at[0] > 2


def test_the_adder_strikes_first_and_its_venom_ignores_armor():
    scene = duel(kind="adder", row="A.g", armor="heavy-armor")
    scene.do("step east", dodge=2, damage=[2, 4], resist=2)
    assert (scene["ada"].hp, scene.conditions()) == (3, ["sickened"])
    scene = duel("quarterstaff", "adder", row="A.g")
    scene.do("step east")
    assert scene.happened("dodge") == []


def test_the_eagle_blinds_the_stray_and_is_off_again_but_is_easily_shot():
    scene = arena("B...g.AC.....", A=hero("Ada", hands=["javelin"]), B=hero("Bo"), C=hero("Cy"), g=foe("great-eagle"))
    assert scene.offer("throw ada g ada-javelin").chance == 0.55
    scene.do("wait", dodge=[12, 2], damage=1, resist=11)
    assert (scene.conditions("bo"), scene.happened("break-away")) == (["blinded"], [])
    assert scene["g"].at[0] > 2


def test_the_leech_latches_on_and_drinks_until_a_friend_burns_it():
    scene = arena("AgB", A=hero("Ada", hands=["mace"], hp=7), B=hero("Bo"), g=foe("bog-leech", 15, max_hp=20))
    scene.do("wait", dodge=2, damage=3)
    assert (scene["g"].hp, scene.conditions()) == (18, ["grappled"])
    scene.do("end ada")
    scene.do("attack bo g", attack=15, damage=3)
    assert scene["g"].hp == 12


def test_the_dune_worm_is_unseen_and_easy_to_step_away_from():
    scene = duel(kind="dune-worm", row=".Ag")
    assert scene.offer("attack ada g").chance == 0.275
    scene.do("step west", break_away=[2, 13])
    assert scene["ada"].at == (1, 2)


def test_the_fen_hag_curses_vanishes_and_holds_a_soul_until_a_wound_shows_her():
    scene = arena("AgB", B=hero("Bo", hp=5), g=foe("fen-hag"))
    scene.do("wait", resist=2)
    scene.do("answer allow", casting_cost=1)
    assert (scene.conditions("bo"), scene.conditions("g")) == (["cursed"], ["invisible", "lurking"])
    scene.do("wait", resist=19)
    scene.do("answer allow", casting_cost=1, ward=[2, 2])
    assert (scene.conditions("bo"), scene.conditions("g")) == (["cursed", "stunned"], ["invisible", "lurking"])
    scene.do("attack ada g", unseen=11, attack=13, damage=1)
    assert "invisible" not in scene.conditions("g")


@pytest.mark.parametrize(("hands", "ac"), [(["javelin"], 17), (["javelin", "torch"], 10)])
def test_the_rime_walker_freezes_feet_and_softens_by_a_flame(hands, ac):
    scene = duel(hands, "rime-walker")
    scene.do("attack ada g", attack=2)
    assert scene.rolled("attack") == [ac]
    scene.do("end ada", dodge=[12, 2], damage=1, resist=11)
    assert scene.conditions() == ["rooted"]


def test_the_outlaw_shoots_the_richest_and_is_better_run_down_than_shot():
    cast = {"A": hero("Ada", hands=["javelin"]), "B": hero("Bo", stowed=["torc"]), "g": foe("outlaw")}
    scene = arena("B..A..g...", **cast)
    assert (scene.offer("throw ada g ada-javelin").chance, scene.offer("attack ada g").chance) == (0.3, 0.6)
    scene.do("wait", dodge=12)
    assert (scene.rolled("dodge", "who"), scene["g"].at[0]) == (["bo"], 8)


@pytest.mark.parametrize(("row", "edge"), [("Ag...B", -1), ("AgB", 0)])
def test_the_outlaw_chief_wins_a_fair_fight(row, edge):
    scene = arena(row, B=hero("Bo"), g=foe("outlaw-chief"))
    scene.do("attack ada g", attack=[2] * (1 - edge))
    assert scene.rolled("attack", "edge") == [edge]
    scene.do("wait", dodge=[12] * (2 - 2 * edge))
    assert scene.rolled("dodge", "edge") == [edge, edge]


def test_the_drover_waits_two_rounds_listens_to_reason_and_whips_at_the_weapon():
    scene = duel(kind="drover", row="A..g", languages=SPEAKS_TRADE)
    assert scene.offer("negotiate ada g").chance == 0.65
    for _ in range(2):
        scene.do("end ada")
    assert scene["g"].at == (4, 2)
    scene.do("end ada", dodge=2)
    scene.do("answer maneuver")
    assert scene.hands() == []


def test_the_collector_collars_the_richest_and_coshes_them_in_the_clinch():
    cast = {"A": hero("Ada", languages=SPEAKS_TRADE), "B": hero("Bo", stowed=["torc"]), "g": foe("collector")}
    scene = arena("B...g.A", **cast)
    assert scene.offer("negotiate ada g").chance == 0.2
    scene.do("wait", dodge=[2, 2], damage=[1, 5], resist=11)
    assert (scene["bo"].hp, scene.conditions("bo")) == (2, ["grappled"])


def test_the_tallyman_jinxes_the_richest_first_unless_he_is_blinded():
    scene = arena("B.A...g", B=hero("Bo", stowed=["torc"]), g=foe("tallyman"))
    scene.do("wait", resist=2)
    assert (scene.conditions(), scene.conditions("bo")) == ([], ["jinxed"])
    scene.set("g", conditions=(Condition("blinded", 1),)).do("wait")
    assert scene.happened(TrickPlayed) == []


@pytest.mark.parametrize(("answer", "dice", "x", "hp"), [("maneuver", {}, 1, 8), ("damage", {"damage": 3}, 2, 5)])
def test_the_deckhand_offers_a_blow_or_a_shove(answer, dice, x, hp):
    scene = duel(kind="deckhand", row=".Ag")
    scene.do("end ada", dodge=2)
    scene.do(f"answer {answer}", **dice)
    assert (scene["ada"].at[0], scene["ada"].hp) == (x, hp)


def test_the_shipmaster_rouses_two_hands_who_outlast_her():
    scene = arena("Ag...", g=foe("shipmaster", 1))
    scene.do("end ada", monster_hp=3, dodge=[12] * 3)
    scene.do("end ada", monster_hp=3, dodge=[12] * 4)
    scene.do("end ada", dodge=[12] * 4)
    scene.do("attack ada g", attack=15, damage=1)
    assert [each.kind for each in scene.table.foes] == ["deckhand", "deckhand"]


def test_the_marine_throws_from_his_post_and_his_pike_shoves_back_whoever_closes_in():
    scene = duel(kind="marine", row="A.g")
    scene.do("end ada", dodge=12)
    assert scene["g"].at == (3, 2)
    scene.do("step east", dodge=2, damage=2, resist=11)
    assert (scene["ada"].at, scene["ada"].hp) == ((1, 2), 6)


@pytest.mark.parametrize(("armor", "lost"), [(None, 6), ("light-armor", 2)])
def test_any_armor_turns_the_pirates_two_cuts_to_scratches(armor, lost):
    scene = duel(kind="pirate", armor=armor)
    scene.do("end ada", dodge=[2, 2], damage=[3, 3])
    assert scene["ada"].hp == 8 - lost


def test_the_pirate_captain_primes_and_then_sprays_the_near_worse_than_the_far():
    scene = arena("BAg", B=hero("Bo"), g=foe("pirate-captain"))
    scene.do("wait", dodge=12)
    assert len(scene.happened(Warned)) == 1
    scene.do("wait", dodge=[2, 2, 2, 2, 12], damage=[2, 2, 2, 2])
    assert (scene["ada"].hp, scene["bo"].hp) == (2, 6)


def test_getting_out_of_sight_wastes_the_pirate_captains_shot():
    scene = Scene("########\n#A....g#\n#.######\n#.######\n########", A=hero("Ada"), g=foe("pirate-captain")).fight()
    scene.set("g", conditions=(Condition("poised", 1),)).do("move ada", {"to": [1, 3]})
    scene.do("end ada")
    assert scene.happened(TrickPlayed) == [TrickPlayed("g", "wasted")]


def test_a_trip_spoils_the_pirate_captains_priming():
    scene = duel(kind="pirate-captain").set("g", conditions=(Condition("poised", 1),))
    scene.do("maneuver ada g trip force", attack=[15, 15])
    assert scene.conditions("g") == ["prone", "reeling", "opening"]


@pytest.mark.parametrize(("row", "chance"), [("A..gh", 0.15), ("A..g.h", 0.45)])
def test_raiders_lock_shields_against_missiles_and_hook_past_yours(row, chance):
    scene = arena(row, A=hero("Ada", hands=["javelin", "shield"]), g=foe("raider"), h=foe("raider"))
    assert (scene.offer("throw ada g ada-javelin").chance, scene.offer("attack ada g").chance) == (chance, 0.45)
    scene.do("end ada", dodge=[12] * 4)
    assert scene.rolled("dodge") == [12, 11, 12, 11]


def test_the_sea_kings_stroke_fells_the_weakest_and_carries_on():
    scene = arena("AgB", B=hero("Bo", hp=2), g=foe("sea-king"))
    scene.do("wait", dodge=[2, 2, 12], damage=[1, 1, 2, 3], deaths_door=2)
    assert (scene["bo"].standing, scene["ada"].hp) == (Standing.DOWN, 3)


def test_the_selkie_roots_the_best_fighter_for_a_turn_and_keeps_off():
    scene = arena("A.B.g...", A=hero("Ada", STR=2), B=hero("Bo"), g=foe("selkie"))
    scene.do("wait", resist=2, dodge=12)
    assert (scene.conditions(), scene.conditions("bo"), scene["g"].at[0]) == (["rooted"], [], 7)
    scene.do("end ada")
    assert scene.conditions() == []


@pytest.mark.parametrize(("weapon", "rises"), [("mace", True), ("torch", False)])
def test_only_fire_keeps_a_drowned_sailor_down_and_they_go_for_the_flame(weapon, rises):
    scene = duel(weapon, "drowned-sailor", foe_hp=2)
    scene.do("attack ada g", attack=15, damage=2)
    assert scene["g"].up is rises
    scene = arena("A.g...B", B=hero("Bo"), g=foe("drowned-sailor"))
    scene.do("wait", dodge=2, damage=1, resist=11)
    assert not scene["bo"].pack.hands[0].lit


def test_the_nicor_sweeps_the_bunched_off_their_feet_and_then_bites():
    scene = arena("BAg", A=hero("Ada", hands=["hand-axe"]), B=hero("Bo"), g=foe("nicor")).set("bo", at=(2, 1))
    scene.do("attack ada g", attack=15, damage=4)
    assert scene["g"].hp == 18
    scene.do("wait", dodge=[2, 2, 12, 12], damage=[1, 1], resist=[11, 11])
    assert (scene.conditions(), scene.conditions("bo")) == (["prone"], ["prone"])
    assert scene.rolled("dodge", "edge") == [0, 0, -1]


def test_the_serpent_reaches_the_weakest_and_coils_round_whoever_spoils_its_aim():
    cast = {"A": hero("Ada", hp=12), "B": hero("Bo", hp=5), "g": foe("sea-serpent")}
    scene = arena("B.....A...g", **cast)
    scene.do("wait", dodge=12)
    assert (scene.rolled("dodge", "who"), scene.rolled("dodge", "edge")) == (["bo"], [0])
    scene = arena("B........Ag", **cast)
    scene.do("wait", dodge=[2, 12, 2], damage=[1, 1, 1], resist=11)
    assert (scene.rolled("dodge", "who"), scene.rolled("dodge", "edge")) == (["bo", "ada"], [1, 0])
    assert scene.conditions() == ["smothered"]


def test_the_kraken_flings_back_whom_it_can_and_bites_whoever_is_left():
    scene = arena(".AgB.", A=hero("Ada", hands=["mace"], hp=7), B=hero("Bo"), g=foe("kraken"))
    scene.do("attack ada g", attack=15, damage=4)
    assert scene["g"].hp == 18
    scene.do("wait", dodge=[2, 12, 12, 12, 2], damage=[1, 2, 2], resist=11)
    assert scene.rolled("dodge", "who") == ["ada", "bo", "bo", "bo", "bo"]
    assert (scene["ada"].at, scene["bo"].hp) == ((1, 2), 4)
