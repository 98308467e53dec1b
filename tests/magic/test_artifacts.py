"""Each artifact in a scene that it changes, beside the same scene without it; and the curses."""

import pytest

from greenhack_tui.events.magic import SpellBegun
from greenhack_tui.model.content.magic import Targets
from greenhack_tui.model.creatures import Condition, Fluency
from greenhack_tui.model.items import Wear
from greenhack_tui.model.places import Lying, Trap
from greenhack_tui.model.terms import Side
from greenhack_tui.rules import sight
from tests.combat import cooling
from tests.scenario import Scene, arena, duel, foe, hero
from tests.underground import CONTENT, FLUENT, TORC, chamber, lair, met, on_floor, silver, turns, ware

TESTED = set()
CURSES = {
    "hanged-mans-rope": "throttled",
    "usurers-scales": "cursed",
    "dead-mans-boots": "lamed",
    "creditor": "sickened",
    "jesters-bauble": "jinxed-all-day",
}


def artifact(key):
    """Runs a test twice: with `kit` holding this one, and with it empty."""
    TESTED.add(key)
    return pytest.mark.parametrize("kit", [[key], []], ids=["with", "without"])


def test_every_artifact_and_every_curse_has_a_test():
    assert set(CONTENT.artifacts) == TESTED
    assert {key: each.curse for key, each in CONTENT.artifacts.items() if each.curse} == CURSES


@artifact("cold-lantern")
def test_the_locket_shows_fifteen_feet_with_no_light(kit):
    seen = sight.visible(Scene("########\n#A.....#\n########", A=hero("Ada", hands=[], stowed=kit)).table)
    assert ((4, 1) in seen, (5, 1) in seen) == (bool(kit), False)


@artifact("hagstone")
def test_the_hagstone_shows_the_invisible(kit):
    scene = duel(kind="homunculus", stowed=kit)
    assert scene.offer("attack ada g").chance == (0.55 if kit else 0.275)


@artifact("hagstone")
def test_the_hagstone_gives_advantage_on_finding_a_trap(kit):
    scene = chamber(hero("Ada", stowed=kit), traps=(Trap((9, 2), "pit"),))
    scene.do("step east", **({"spot_trap": [2, 15]} if kit else {"spot_trap": 2, "trap": 19}))
    assert [trap.found for trap in scene.state.level.traps] == [True] * len(kit)


def test_a_broken_charm_does_nothing():
    scene = duel(kind="homunculus", stowed=[ware("hagstone", wear=Wear.BROKEN)])
    assert scene.offer("attack ada g").chance == 0.275


@artifact("hanged-mans-rope")
def test_the_rope_rolls_again_at_deaths_door(kit):
    scene = arena("BAg", A=hero("Ada", hp=1, stowed=kit), B=hero("Bo"), g=foe("bone-sentry"))
    scene.do("end ada g", dodge=2, damage=1, deaths_door=[2, 15] if kit else 2)
    assert scene["ada"].up == bool(kit)


@artifact("salamander-glove")
def test_the_glove_halves_fire_and_nothing_else(kit):
    scene = cooling.duel(kind="fire-eater", stowed=kit).set("g", spent=CONTENT.monsters["fire-eater"].spells)
    scene.do("end ada", dodge=2, damage=4)
    assert scene["ada"].hp == (6 if kit else 4)
    scene = duel(kind="bone-sentry", stowed=kit)
    scene.do("end ada", dodge=2, damage=4)
    assert scene["ada"].hp == 4


@artifact("salamander-glove")
def test_the_glove_lights_and_snuffs_a_flame_at_once(kit):
    assert (chamber(hero("Ada", stowed=kit)).offer("snuff ada-torch") is not None) == bool(kit)
    scene = chamber(hero("Ada", hands=[], stowed=["torch", *kit]))
    assert scene.offer("light").refusal == (None if kit else "No one has flint or a tinderbox.")
    if kit:
        scene.do("light")
        assert (sight.in_darkness(scene.table), turns(scene)) == (False, 0)
        scene.do("snuff ada-torch")
        assert sight.in_darkness(scene.table)
        scene.do("light")
        assert not sight.in_darkness(scene.table)


@artifact("parrots-tongue")
@pytest.mark.parametrize("kind", ["grave-robber", "giant-rat"])
def test_the_tongue_speaks_to_people_and_beasts(kit, kind):
    scene = duel(kind=kind, stowed=kit)
    assert (scene.offer("negotiate ada g").refusal is None) == bool(kit)
    if kit:
        scene.do("negotiate ada g", negotiate=2)
        assert scene.rolled("negotiate", "edge") == [0]


def trader(*stowed):
    return hero("Ada", languages=FLUENT, silver=50, stowed=stowed)


@artifact("usurers-scales")
def test_the_scales_catch_bad_coin_and_false_directions(kit):
    scene = met(ada=trader(TORC, *kit))
    scene.do("trade sell torc", conned=[] if kit else 2)
    assert silver(scene) == (140 if kit else 110)
    scene = met(ada=trader(*kit), mapped=False)
    scene.do("ask", honesty=2, conned=[] if kit else 2)
    assert ("saw-through" if kit else "misled") in scene.notes


@artifact("usurers-scales")
def test_the_scales_give_advantage_on_a_game_of_wits(kit):
    scene = met(ada=trader("checkers", *kit))
    scene.do("wager checkers", wager=[2, 15] if kit else 2)
    assert silver(scene) == (60 if kit else 40)


@artifact("usurers-scales")
def test_the_scales_give_advantage_on_a_ransom(kit):
    ada = hero("Ada", languages={"cant": Fluency.SPOKEN}, stowed=kit)
    scene = Scene("#####\n#Ag.#\n#####", A=ada, g=foe("grave-robber", 1), mapped=False).fight()
    scene.start(scene.state.with_band("band", faction=next(iter(CONTENT.factions))))
    scene.do("subdue ada g", attack=15, damage=1)
    scene.do("answer ransom", ransom=[2, 15] if kit else 2)
    assert silver(scene) == (12 if kit else 0)


@artifact("dead-mans-boots")
def test_no_reach_holds_the_boots(kit):
    scene = duel(row=".Ag", stowed=kit)
    scene.do("step west", break_away=[] if kit else 2)
    assert scene["ada"].at == (1 if kit else 2, 2)


@artifact("dead-mans-boots")
def test_no_ground_slows_the_boots(kit):
    ada = hero("Ada", hands=["torch"], stowed=kit)
    scene = Scene("#############\n#A~,~,~,~..g#\n#############", A=ada, g=foe("grave-robber")).fight()
    scene.do("move ada", {"to": [7, 1]})
    assert scene["ada"].at[0] - 1 == (5 if kit else 2)


@artifact("iron-thimble")
def test_the_thimble_gives_advantage_on_a_counterspell_and_on_warding(kit):
    scene = duel(kind="hedge-witch", row="A....g", stowed=kit)
    scene.do("end ada")
    dice = 1 + len(kit)
    scene.do("answer counter ada", counterspell=[2] * dice, counter_mishap=6, casting_cost=[1, 1], ward=[19] * dice)
    assert (scene.rolled("counterspell", "edge"), scene.rolled("ward", "edge")) == ([len(kit)], [len(kit)])


@artifact("watch-goose")
def test_the_goose_keeps_the_party_from_surprise(kit):
    scene = lair(bo=hero("Bo", stowed=kit), mood=None)
    scene.do("step east", surprise=[] if kit else 1, reaction=[4, 4])
    assert scene.state.meeting.surprised == (() if kit else (Side.PARTY,))


@artifact("creditor")
@pytest.mark.parametrize(("conditions", "dealt"), [((), 4), ((Condition("flint-skinned"),), 2)])
def test_the_creditor_heals_by_the_damage_it_deals(kit, conditions, dealt):
    scene = duel(kit or "mace", hp=1, max_hp=20).set("g", conditions=conditions)
    scene.do("attack ada g", attack=15, damage=4)
    assert (scene["g"].hp, scene["ada"].hp) == (20 - dealt, 1 + dealt * len(kit))
    assert not kit or str(scene.happened("damage")[0].dice) == "d8"


def test_the_creditor_does_not_heal_a_wielder_felled_by_its_victims_end():
    ada = hero("Ada", hands=["creditor"], hp=1, max_hp=20)
    scene = arena("B.Ag.....h", A=ada, B=hero("Bo"), g=foe("powder-monkey", 1), h=foe("bone-sentry"))
    scene.do("attack ada g", attack=19, damage=[6, 2], resist=2, deaths_door=2)
    assert (scene["ada"].up, scene["ada"].hp) == (False, 0)


@artifact("ember-spit")
@pytest.mark.parametrize(("face", "saved"), [(2, False), (19, True)])
def test_what_the_spit_hits_must_save_or_burn(kit, face, saved):
    scene, burns = duel(kit or "mace"), bool(kit) and not saved
    scene.do("attack ada g", attack=15, damage=3, resist=[face] * len(kit))
    assert (scene["g"].hp, scene.conditions("g")) == (17, ["burning"] * burns)


@artifact("rowan-cudgel")
def test_the_cudgel_wounds_a_ghost(kit):
    scene = duel(kit or "mace", "tithe-ghost")
    scene.do("attack ada g", attack=19, damage=5)
    assert scene["g"].hp == (15 if kit else 19)


@artifact("rowan-cudgel")
def test_the_cudgel_ignores_armor_and_survives_a_fumble(kit):
    kind, species = next((key, each) for key, each in CONTENT.monsters.items() if each.armor == 2 and not each.tricks)
    scene = duel(kit or "torch", kind)
    scene.do("attack ada g", attack=1)
    assert scene.rolled("attack") == [species.stat(species.ac) - 2 * len(kit)]
    assert any(item.sound for item in scene["ada"].pack.hands) == bool(kit)


@artifact("tinkers-wand")
def test_the_wand_casts_reforge_once_a_day(kit):
    scene = chamber(hero("Ada", stowed=[ware("mace", wear=Wear.RUINED), *kit]))
    assert (scene.offer("cast ada ada-tinkers-wand") is not None) == bool(kit)
    if kit:
        scene.do("cast ada ada-tinkers-wand", casting_cost=2)
        assert (scene["ada"].pack.find("mace").sound, scene["ada"].hp) == (True, 6)
        assert scene.offer("cast ada ada-tinkers-wand").refusal == "It has been cast today."


@artifact("tinkers-wand")
def test_the_wand_lets_the_party_try_again_at_what_is_ruined(kit):
    scene = chamber(hero("Ada", stowed=[ware("mace", wear=Wear.RUINED)]), hero("Bo", stowed=kit))
    for offer in scene.game.legal("mend"):
        scene.do(offer.id, mend=15)
    assert scene["ada"].pack.find("mace").sound == bool(kit)


@artifact("shepherds-crook")
def test_the_crook_strikes_for_d6_and_calls_a_wolf(kit):
    scene = duel(kit)
    scene.do("attack ada g", attack=15, damage=2)
    assert str(scene.happened("damage")[0].dice) == ("d6" if kit else "d2")
    scene = chamber(hero("Ada", stowed=kit))
    for offer in scene.game.legal("cast"):
        scene.do(offer.id, casting_cost=1)
    assert [each.hire.kind for each in scene.table.party if each.hire] == ["wolf"] * len(kit)


@artifact("bishops-finger")
def test_the_finger_casts_greenwort_on_one_die_with_a_foe_in_reach(kit):
    scene = duel(["mace", *kit], hp=4, max_hp=20)
    for offer in scene.game.legal("cast"):
        scene.do(offer.id, cast=15, recovery=[3, 4], casting_cost=1)
    assert scene["ada"].hp == (10 if kit else 4)


def test_the_finger_steadies_no_one_from_the_pack():
    scene = duel("shepherds-crook", stowed=["bishops-finger"])
    scene.do("cast ada ada-shepherds-crook", cast=[2, 2], casting_cost=1)
    assert scene.rolled("cast", "edge") == [-1]


@artifact("jesters-bauble")
def test_the_bauble_offers_a_choice_of_two_mishaps(kit):
    scene = duel("shepherds-crook", row="A.....g", stowed=kit)
    if kit:
        scene.do("cast ada ada-shepherds-crook", cast=1, mishap_tens=[1, 1], mishap_units=[1, 2])
        assert [offer.id for offer in scene.game.legal("answer")] == ["answer 11", "answer 12"]
        scene.do("answer 12", casting_cost=1)
    else:
        scene.do("cast ada ada-shepherds-crook", cast=1, mishap_tens=1, mishap_units=2, casting_cost=1)
    assert (scene.state.level.withered, scene["ada"].hp) == (True, 7)


def test_the_bauble_casts_two_other_spells_on_a_foe():
    others = [key for key, each in CONTENT.spells.items() if each.targets is Targets.FOE and key != "lucky-dip"]
    chosen = ["foreclose", "glass-jaw"]
    scene = duel("jesters-bauble", row="A..g")
    faces = [others.index(key) + 1 for key in chosen]
    scene.do("cast ada ada-jesters-bauble g", cast=19, wild_spell=faces, casting_cost=1)
    assert scene.happened(SpellBegun) == [SpellBegun("ada", "lucky-dip")]
    assert set(scene.conditions("g")) == {CONTENT.spells[key].works[0].condition for key in chosen}


def beside(kind, ada=None):
    return chamber(ada, hero("Bo"), floor=(Lying(ware(kind, cursed=True), (8, 2)),))


@pytest.mark.parametrize(("kind", "curse"), CURSES.items())
@pytest.mark.parametrize(("face", "saved"), [(16, False), (17, True)])
def test_a_curse_falls_on_the_first_to_take_it_without_a_warding_save(kind, curse, face, saved):
    scene = beside(kind)
    offer = scene.offer(f"take ada {kind}")
    assert offer.chance == 0.2
    assert CONTENT.conditions[curse].text in offer.warning
    scene.do(offer.id, curse=face)
    assert (scene.conditions(), on_floor(scene)) == ([] if saved else [curse], [])
    scene.do(f"drop ada {kind}")
    assert not scene.offer(f"take bo {kind}").warning
    scene.do(f"take bo {kind}")
    assert (scene.conditions(), scene.conditions("bo")) == ([] if saved else [curse], [])


@artifact("iron-thimble")
def test_the_thimble_wards_off_a_curse(kit):
    scene = beside("creditor", hero("Ada", stowed=kit))
    scene.do("take ada creditor", curse=[2, 17] if kit else 2)
    assert scene.conditions() == ([] if kit else ["sickened"])


def test_the_ropes_curse_stops_a_spell():
    scene = beside("hanged-mans-rope", hero("Ada", stowed=["shepherds-crook"]))
    assert scene.offer("cast ada ada-shepherds-crook").refusal is None
    scene.do("take ada hanged-mans-rope", curse=2)
    assert scene.offer("cast ada ada-shepherds-crook").refusal == "Ada has no voice."
