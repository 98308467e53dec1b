"""What Examine tells of the casters, and of the things that need magic or wit, is true."""

import pytest

from greenhack_tui.events.magic import SpellBegun
from greenhack_tui.model.creatures import Pact, Standing
from greenhack_tui.model.grid import distance
from greenhack_tui.model.places import Band
from greenhack_tui.model.terms import Situation
from greenhack_tui.model.values import evolve
from tests.combat.cooling import arena, duel
from tests.magic.tomes import IDLE, dealing
from tests.scenario import Scene, foe, hero
from tests.underground import edit, lair


def suffer(scene, spell, **faces):
    """The party passes, and lets `g` cast this for 1 HP."""
    while scene.state.situation is Situation.FIGHT and not scene.happened(SpellBegun):
        scene.do(f"end {scene.actor}")
    assert scene.happened(SpellBegun) == [SpellBegun("g", spell)]
    scene.do("answer allow", casting_cost=1, **faces)


def lost(scene):
    return 20 - scene["g"].hp


@pytest.mark.parametrize(
    ("kind", "counters"),
    [
        *((kind, True) for kind in ("hedge-witch", "rune-reader", "precentor", "notary", "grimoire", "doppelganger")),
        *((kind, False) for kind in ("apprentice", "fire-eater", "merrow", "powder-monkey", "lode-toad")),
    ],
)
def test_who_counters(kind, counters):
    scene = duel("tome-of-wick", kind, "A..g")
    dice = {"counterspell": 19, "counter_mishap": 2, "casting_cost": [1, 1]}
    scene.do("cast ada ada-tome-of-wick", **(dice if counters else {"cast": 10, "casting_cost": 1}))
    assert scene.conditions() == ([] if counters else ["mantled", "alight"])


@pytest.mark.parametrize(
    ("kind", "weapon", "damage"),
    [
        ("tithe-ghost", "mace", 1),
        ("tithe-ghost", "arming-sword", 1),
        ("tithe-ghost", "javelin", 1),
        ("tithe-ghost", "torch", 3),
        ("tithe-ghost", "rowan-cudgel", 3),
        ("rune-reader", "mace", 6),
        ("rune-reader", "arming-sword", 3),
        ("lode-toad", "arming-sword", 1),
        ("lode-toad", "javelin", 1),
        ("lode-toad", "mace", 3),
        ("bell-weed", "mace", 2),
        ("bell-weed", "torch", 6),
        ("fire-eater", "torch", 1),
        ("grimoire", "torch", 6),
        ("gap-mite", "rowan-cudgel", 6),
    ],
)
def test_what_a_blow_of_3_does(kind, weapon, damage):
    scene = duel(weapon, kind)
    scene.do("attack ada g", attack=15, damage=3)
    assert lost(scene) == damage


@pytest.mark.parametrize(("kind", "damage"), [("tithe-ghost", 6), ("gap-mite", 12), ("firedamp", 12)])
def test_a_harmful_spell_counts_as_magic(kind, damage):
    scene = duel("tome-of-final-notice", kind, "A..g", stowed=["hagstone"])
    scene.do("cast ada ada-tome-of-final-notice g", cast=15, damage=dealing("final-notice", 6), casting_cost=1)
    assert lost(scene) == damage


@pytest.mark.parametrize(("kind", "presence"), [("tithe-ghost", 9), ("grimoire", 10)])
def test_the_ghost_and_the_grimoire_are_open_to_talk(kind, presence):
    scene = duel("mace", kind, stowed=["parrots-tongue"])
    scene.do(scene.game.legal("negotiate")[0].id, negotiate=2)
    assert scene.rolled("negotiate") == [presence]


def test_the_hedge_witch_roots_you_and_then_patches_up_a_friend():
    scene = arena("A...g.h", g=foe("hedge-witch"), h=foe("bell-weed", 20))
    suffer(scene, "bindweed", ward=2, dodge=19)
    assert scene.conditions() == ["rooted"]
    scene.set("h", kind="lode-toad", hp=12)
    suffer(scene, "greenwort", recovery=[3, 4])
    assert scene["h"].hp == 19


def test_the_rune_reader_puts_out_the_lights_and_then_holds_a_soul():
    scene = arena("AB..g", A=hero("Ada"), B=hero("Bo"), g=foe("rune-reader"))
    suffer(scene, "curfew", ward=[2, 19])
    assert [item.lit for who in ("ada", "bo") for item in scene[who].pack.hands] == [False, False]
    assert (scene.conditions(), scene.conditions("bo")) == (["shaken"], [])
    suffer(scene, "foreclose", ward=2)
    assert "stunned" in scene.conditions("bo")


def test_a_buried_heart_cannot_be_foreclosed():
    scene = duel("mace", "rune-reader", "A..g", pact=Pact("earth")).set("g", spent=("curfew",))
    suffer(scene, "foreclose")
    assert (scene.conditions(), scene.actor) == ([], "ada")


def test_the_apprentice_does_not_grease_her_own_square():
    scene = duel("mace", "apprentice").set("g", spent=("lucky-dip",))
    scene.do("end ada", dodge=19)
    assert scene["g"].spent == ("lucky-dip",)


def test_the_powder_monkey_blows_up_only_on_those_beside_it():
    scene = duel("mace", "powder-monkey", foe_hp=1)
    scene.do("attack ada g", attack=15, damage=[1, 5], resist=2)
    assert scene["ada"].hp == 3
    scene = duel("javelin", "powder-monkey", "A..g", foe_hp=1)
    scene.do("throw ada g ada-javelin", attack=15, damage=1)
    assert (scene["ada"].hp, scene["g"].standing) == (8, Standing.DEAD)


def test_the_lode_toad_rusts_metal_within_10_feet():
    ada, bo = hero("Ada", hands=["arming-sword"]), hero("Bo", hands=["arming-sword", "club"])
    scene = arena("AB.g", A=ada, B=bo, g=foe("lode-toad"))
    suffer(scene, "back-to-ore", ward=2)
    sound = [[item.kind for item in scene[who].pack if item.sound] for who in ("ada", "bo")]
    assert sound == [["arming-sword"], ["club"]]


def test_firedamp_is_unseen_and_makes_for_the_light():
    scene = arena("B.g.A", A=hero("Ada"), B=hero("Bo", hands=["mace"]), g=foe("firedamp"))
    scene.do("end ada")
    scene.do("end bo", dodge=[19, 19])
    assert (scene.rolled("dodge", "who"), scene.rolled("dodge", "edge")) == (["ada"], [-1])


def test_fire_does_double_to_firedamp_which_goes_up_with_a_bang():
    scene = duel("torch", "firedamp", foe_hp=6, stowed=["hagstone"])
    scene.do("attack ada g", attack=15, damage=[3, 4], resist=2)
    assert (scene["g"].standing, scene["ada"].hp) == (Standing.DEAD, 4)


def test_the_precentor_silences_and_then_throws_back_whoever_is_close():
    scene = duel("tome-of-wick", "precentor", "..Ag")
    suffer(scene, "hush", ward=[2, 2])
    assert "no voice" in scene.offer("cast ada ada-tome-of-wick").refusal
    scene.do("end ada", ward=[2, 2], casting_cost=1)
    assert (scene["ada"].at, scene.conditions()) == ((1, 2), ["mute", "muffled", "prone", "off-balance"])


def test_the_merrow_changes_places_with_a_hero_who_is_left_dazed():
    scene = arena("A..B...g", B=hero("Bo"), g=foe("merrow"))
    suffer(scene, "changeling", ward=2)
    assert (scene["g"].at, scene["bo"].at, scene.conditions("bo")) == ((4, 2), (8, 2), ["stunned", "exposed"])


def test_bell_weed_stays_put_and_reels_you_in():
    scene = duel("mace", "bell-weed", "A...g")
    scene.do("end ada", dodge=2, damage=1, resist=2)
    assert scene["g"].at == (5, 2)
    assert distance(scene["ada"].at, (5, 2)) < 4


@pytest.mark.parametrize(
    ("weapon", "dice", "damage"), [("arming-sword", {"recovery": 2, "dodge": [19, 19]}, 1), ("torch", {"damage": 1}, 8)]
)
def test_bell_weed_grows_back_unless_it_is_burnt(weapon, dice, damage):
    scene = duel(weapon, "bell-weed")
    scene.do("attack ada g", attack=15, damage=3)
    scene.do("end ada", **dice)
    assert lost(scene) == damage


def test_the_notary_has_your_weapon_out_of_your_hand():
    scene = duel("mace", "notary", "A..g")
    suffer(scene, "repossess", ward=2)
    assert scene.hands() == []


def test_the_notary_has_no_stomach_for_a_fight():
    scene = duel("mace", "notary", foe_hp=10)
    scene.do("attack ada g", attack=15, damage=6)
    scene.do("end ada", conviction=[3, 3])
    assert scene.rolled("conviction") == [5]
    assert not scene.happened(SpellBegun)


def test_the_fire_eater_makes_his_friends_blades_burn():
    scene = arena("Ah.g", A=hero("Ada", hands=["mace"], hp=20), g=foe("fire-eater"), h=foe("giant-rat"))
    scene.do("end ada", dodge=19)
    scene.do("answer allow", casting_cost=1)
    assert scene.conditions("h") == ["white-hot"]
    scene.set("g", conditions=IDLE).do("end ada", dodge=2, damage=[1, 1])
    assert scene.conditions() == ["burning"]


def test_a_hurt_fire_eater_dares_not_cast():
    scene = duel("mace", "fire-eater", foe_hp=3)
    scene.do("end ada", dodge=19)
    assert (scene["g"].spent, scene["g"].hp) == ((), 3)


def test_the_apprentice_greases_the_floor():
    scene = duel("mace", "apprentice", "A...g")
    suffer(scene, "dripping", ward=2, trap=2)
    assert (2, 2) in [trap.at for trap in scene.state.level.traps if trap.kind == "grease"]
    assert scene.conditions() == ["prone"]


def test_the_apprentice_casts_she_knows_not_what():
    scene = duel("mace", "apprentice", "A...g").set("g", spent=("dripping",))
    suffer(scene, "lucky-dip", ward=2, wild_spell=[4, 3], damage=dealing("final-notice", 6))
    assert (scene.conditions(), scene["ada"].hp) == (["jinxed"], 2)


def test_the_grimoire_hardens_its_covers_and_then_casts_to_kill():
    scene = duel("mace", "grimoire", "A..g", armor="heavy-armor")
    suffer(scene, "flint-hide")
    assert scene.conditions("g") == ["flint-skinned"]
    suffer(scene, "final-notice", ward=2, damage=dealing("final-notice", 6))
    assert scene["ada"].hp == 2


@pytest.mark.parametrize(("kind", "chance"), [("apprentice", 0.6), ("grimoire", 0.2 * 0.35)])
def test_spells_take_easily_on_the_apprentice_and_hardly_on_the_grimoire(kind, chance):
    scene = duel("tome-of-glass-jaw", kind, "A..g")
    assert scene.offer("cast ada ada-tome-of-glass-jaw g").chance == pytest.approx(chance)


def haunted(scene, standing=Standing.AWAY):
    level = scene.state.level
    double = evolve(foe("doppelganger", standing=standing), id="x", band="x")
    return edit(scene, bands={**level.bands, "x": Band("x", double=True)}, monsters={**level.monsters, "x": double})


def test_reactions_are_2_worse_while_the_doppelganger_lives():
    totals = []
    for standing in (Standing.DEAD, Standing.AWAY):
        scene = haunted(lair(ada=hero("Ada"), mood=None), standing)
        scene.do("step east", reaction=[4, 4])
        totals += scene.rolled("reaction", "total")
    assert totals[0] - totals[1] == 2


def test_the_doppelganger_follows_the_party_downstairs():
    scene = haunted(Scene("#####\n#<A>#\n#####", A=hero("Ada")))
    scene.do("down")
    assert {level.depth: "x" in level.monsters for level in scene.state.levels.values()} == {1: False, 2: True}


def test_the_gap_mite_flits_past_the_front_rank_and_bites_through_armor():
    ada, bo = hero("Ada", hands=["mace"], hp=12), hero("Bo", armor="heavy-armor")
    scene = arena("B.A.g", A=ada, B=bo, g=foe("gap-mite"))
    scene.do("end ada")
    scene.do("end bo", dodge=2, damage=3)
    assert (scene["ada"].hp, scene["bo"].hp) == (12, 5)
