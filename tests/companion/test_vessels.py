"""Scrolls and runestones: writing them, and casting from them."""

import pytest

from greenhack_tui.events.magic import SpellBegun
from greenhack_tui.model.items import Wear
from tests.companion.telling import told
from tests.magic.tomes import IDLE, dealing
from tests.scenario import arena, duel, foe, hero
from tests.underground import chamber, ware

SCROLL, STONE, TOME = "scroll-of-greenwort", "runestone-of-greenwort", "tome-of-greenwort"
NOTICE = "scroll-of-final-notice"
HEAL = {"casting_cost": 1, "recovery": [2, 3]}


def hurt(name="Ada", **more):
    return hero(name, hp=5, max_hp=20, **more)


def fighting(kind=NOTICE, row="A.g", against="grave-robber", **ada):
    """A grave robber's Warding is 11."""
    return arena(row, A=hero("Ada", **{"hands": [kind], **ada}), g=foe(against, conditions=IDLE))


def scribe(*stowed):
    return chamber(hurt(stowed=stowed)).camp()


@pytest.mark.parametrize("kind", [SCROLL, STONE])
def test_in_peace_a_vessel_takes_no_roll_and_is_used_up(kind):
    scene, action = chamber(hurt(stowed=[kind])), f"cast ada ada-{kind} ada"
    assert (scene.offer(action).chance, str(scene.offer(action).cost)) == (None, "d3 HP")
    assert "Greenwort" in told(scene, action, **HEAL)
    assert (scene["ada"].hp, scene.stowed(), scene.game.offers("cast")) == (9, [], [])
    assert len(scene.happened("encounter")) == 1


def test_any_hero_may_cast_one_and_pays_for_it():
    scene = chamber(hurt(), hero("Bo", MIND=-3, stowed=[SCROLL]))
    scene.do(f"cast bo bo-{SCROLL} ada", **HEAL)
    assert (scene["ada"].hp, scene["bo"].hp, scene.stowed("bo")) == (10, 7, [])


def test_each_vessel_is_a_casting_besides_the_tomes():
    scene = chamber(hurt(stowed=[SCROLL, SCROLL, TOME]))
    for source in (SCROLL, TOME, f"{SCROLL}-2"):
        scene.do(f"cast ada ada-{source} ada", **HEAL)
    assert (scene["ada"].hp, scene.stowed()) == (17, [TOME])
    assert scene.offer(f"cast ada ada-{TOME}").refusal == "It has been cast today."


@pytest.mark.parametrize("kind", [NOTICE, "runestone-of-final-notice"])
@pytest.mark.parametrize(
    ("row", "mind", "faces", "chance"), [("A.g", 0, 11, 0.5), ("A.g", 2, 9, 0.6), ("Ag", 0, [11, 19], 0.25)]
)
def test_in_a_fight_it_is_a_mind_test_against_warding(kind, row, mind, faces, chance):
    scene, action = fighting(kind, row, MIND=mind), f"cast ada ada-{kind} g"
    assert (scene.offer(action).chance, str(scene.offer(action).cost)) == (chance, "MIND+d3 HP")
    scene.do(action, cast=faces, damage=dealing("final-notice", 6), casting_cost=2)
    assert (scene.rolled("cast", "chance"), scene["g"].hp, scene["ada"].hp, scene.hands()) == ([chance], 14, 6, [])


def test_a_failed_test_costs_the_hp_and_keeps_the_scroll():
    scene = fighting()
    scene.do(f"cast ada ada-{NOTICE} g", cast=10, casting_cost=2)
    assert (scene["g"].hp, scene["ada"].hp, scene.hands()) == (20, 6, [NOTICE])
    assert scene.offer(f"cast ada ada-{NOTICE} g").refusal is None


def test_a_mishap_uses_up_the_scroll():
    scene = fighting()
    scene.do(f"cast ada ada-{NOTICE} g", cast=1, mishap_tens=1, mishap_units=2, casting_cost=1)
    assert (scene["g"].hp, scene.hands()) == (20, [])


def test_a_counterspell_uses_up_the_scroll():
    scene = arena("A....g", A=hero("Ada", hands=[NOTICE]), g=foe("hedge-witch"))
    scene.do(f"cast ada ada-{NOTICE} g", counterspell=9, counter_mishap=2, casting_cost=[1, 1])
    assert (scene.happened(SpellBegun), scene.happened("cast")) == ([SpellBegun("ada", "final-notice")], [])
    assert (scene["ada"].hp, scene.hands()) == (7, [])


def test_in_a_fight_it_must_be_in_hand():
    scene = fighting(hands=[], stowed=[NOTICE])
    assert not scene.game.offers("cast")
    scene.do(f"search-pack ada ada-{NOTICE}", pack_search=[3, 3])
    assert scene.offer(f"cast ada ada-{NOTICE} g").chance == 0.5


@pytest.mark.parametrize(
    ("stowed", "damage", "faces", "sound"),
    [
        ([SCROLL], 3, 2, False),
        ([SCROLL], 3, 3, True),
        ([SCROLL], 2, [], True),
        ([STONE], 3, [], True),
        ([SCROLL, "explorers-kit"], 3, [], True),
    ],
)
def test_3_damage_breaks_an_unpadded_scroll_on_2_in_6_and_never_a_runestone(stowed, damage, faces, sound):
    scene = duel(kind="pit-boy", stowed=stowed)
    scene.do("end ada", dodge=2, damage=damage, fragile=faces)
    assert scene["ada"].pack.stowed[0].sound == sound


def test_a_broken_scroll_cannot_be_cast_until_it_is_mended():
    scene = chamber(hero("Ada", stowed=[ware("scroll-of-wick", "it", wear=Wear.BROKEN)]))
    assert scene.offer("cast ada it").refusal == "It is broken."
    assert scene.offer("mend it").chance == 0.45
    scene.do("mend it", mend=12)
    assert scene.offer("cast ada it").refusal is None


@pytest.mark.parametrize(("blank", "made"), [("scroll", SCROLL), ("runestone", STONE)])
def test_what_is_written_at_the_camp_can_be_cast_below(blank, made):
    scene = scribe(blank, "ritual-kit", TOME)
    scene.do(f"inscribe {blank} ada-{TOME}", usage=2)
    assert sorted(scene.stowed()) == sorted(["ritual-kit", TOME, made])
    below = chamber(hurt(stowed=scene["ada"].pack.stowed))
    [offer] = below.game.legal("cast")
    below.do(offer.id, **HEAL)
    assert (below["ada"].hp, below.stowed()) == (9, ["ritual-kit", TOME])


def test_a_spell_is_written_once_a_day_however_many_tomes_there_are():
    scene = scribe("scroll", "scroll", "ritual-kit", TOME, TOME, "tome-of-wick")
    scene.do(f"inscribe scroll ada-{TOME}-2")
    assert scene.offer(f"inscribe scroll ada-{TOME}").refusal == "That spell has been written once today."
    assert scene.offer("inscribe scroll ada-tome-of-wick").refusal is None


def test_writing_needs_a_ritual_kit_which_runs_out_on_a_1():
    scene = scribe("scroll", "scroll", "ritual-kit", TOME, "tome-of-wick")
    scene.do(f"inscribe scroll ada-{TOME}", usage=1)
    assert SCROLL in scene.stowed()
    assert scene.offer("inscribe scroll ada-tome-of-wick").refusal == "That needs a ritual kit."


def test_a_vessel_cannot_be_copied_and_nothing_is_written_below():
    assert not scribe("scroll", "ritual-kit", STONE).game.offers("inscribe")
    assert not chamber(hero("Ada", stowed=["scroll", "ritual-kit", TOME])).game.legal("inscribe")
