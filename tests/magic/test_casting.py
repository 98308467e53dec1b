"""Casting and counterspelling, as the rulebook prints them."""

import pytest

from greenhack_tui.events.harm import Downed, Hurt
from greenhack_tui.events.magic import MishapStruck, SpellTookHold
from greenhack_tui.game import Game
from greenhack_tui.model.creatures import Condition, Pact, Standing
from greenhack_tui.model.errors import Refusal
from greenhack_tui.model.items import Wear
from greenhack_tui.model.terms import Attribute, Situation
from greenhack_tui.model.values import evolve
from greenhack_tui.store.log import Head
from greenhack_tui.store.save_file import SaveFile
from tests.scenario import arena, foe, hero
from tests.underground import chamber, ware

JAW = "cast ada ada-tome-of-glass-jaw"
WICK = "cast ada ada-tome-of-wick"
# Blight, which changes nothing in these fights.
BLIGHT = {"mishap_tens": 1, "mishap_units": 2}


def caster(spell="glass-jaw", kind="grave-robber", row="A..g", **ada):
    """A grave robber has Warding 11 and knows no magic. A notary has 3 HD and Warding 13, and counters."""
    return arena(row, A=hero("Ada", **{"hands": [f"tome-of-{spell}"], **ada}), g=foe(kind))


def held(scene):
    return [each.spell for each in scene.happened(SpellTookHold)]


def mishaps(scene):
    return [each.who for each in scene.happened(MishapStruck)]


def test_a_spell_takes_the_mind_action_and_d3_hp_through_any_armor():
    scene = caster(armor="heavy-armor")
    assert str(scene.offer(f"{JAW} g").cost) == "MIND+d3 HP"
    scene.do(f"{JAW} g", cast=11, casting_cost=3)
    assert (scene.conditions("g"), scene["ada"].hp) == (["jinxed"], 5)
    assert list(scene.state.fight.turn.spent) == [Attribute.MIND]


def test_the_spell_resolves_before_its_caster_faces_deaths_door():
    scene = arena("AB..g", A=hero("Ada", hands=["tome-of-glass-jaw"], hp=2), B=hero("Bo"), g=foe("grave-robber"))
    assert "Death's Door" in scene.offer(f"{JAW} g").detail
    events = scene.do(f"{JAW} g", cast=11, casting_cost=3, deaths_door=10)
    assert [type(each) for each in events if isinstance(each, (SpellTookHold, Hurt, Downed))] == [
        SpellTookHold,
        Hurt,
        Downed,
    ]
    assert (scene.conditions("g"), scene["ada"].standing) == (["jinxed"], Standing.DOWN)


def test_the_toll_does_not_undo_the_casters_own_invisibility():
    scene = caster("nobody")
    scene.do("cast ada ada-tome-of-nobody ada", cast=10, casting_cost=2)
    assert (scene.conditions(), scene["ada"].hp) == (["mantled", "invisible", "lurking"], 6)


def test_a_stowed_tome_serves_in_peace_but_not_in_a_fight():
    assert caster(hands=["mace"], stowed=["tome-of-wick"]).game.offers("cast") == []
    scene = chamber(hero("Ada", stowed=["tome-of-wick"]))
    scene.do(WICK, casting_cost=2)
    assert (scene.conditions(), scene["ada"].hp, scene.happened("cast")) == (["alight"], 6, [])


def test_in_peace_the_voice_calls_for_an_encounter_roll():
    scene = chamber(hero("Ada", stowed=["tome-of-wick"]))
    scene.do(WICK, casting_cost=1)
    assert len(scene.happened("encounter")) == 1


def test_in_a_fight_the_voice_warns_the_unaware_at_once():
    scene = caster("wick").set("g", conditions=(Condition("unaware"),))
    scene.do(WICK, cast=10, casting_cost=1)
    assert (scene.actor, scene.conditions("g")) == ("ada", [])


@pytest.mark.parametrize(("condition", "chance"), [("unaware", 0.55 * 0.35), ("asleep", 0.55), ("mute", 0.55)])
def test_a_foe_needs_to_be_awake_and_have_a_voice_to_counter(condition, chance):
    scene = caster("wick", "notary").set("g", conditions=(Condition(condition),))
    assert scene.offer(WICK).chance == pytest.approx(chance)


def test_there_is_no_casting_without_a_voice():
    scene = caster().set("ada", conditions=(Condition("mute"),))
    with pytest.raises(Refusal, match="no voice"):
        scene.do(JAW)


def test_a_broken_tome_is_refused_as_broken():
    scene = caster(hands=[ware("tome-of-wick", "tome", wear=Wear.BROKEN)])
    assert scene.offer("cast ada tome").refusal == "It is broken."


def test_each_tome_is_cast_once_a_day():
    scene = chamber(hero("Ada", stowed=["tome-of-wick", "tome-of-wick"]))
    scene.do(WICK, casting_cost=1)
    assert [each.refusal for each in scene.game.offers("cast")] == ["It has been cast today.", None]


def test_dawn_gives_back_tomes_and_innate_spells():
    scene = chamber(hero("Ada", stowed=["tome-of-wick", "ration-enlisted", "bottle", "tent"], pact=Pact("fire")))
    for action in (WICK, "cast ada wick"):
        scene.do(action, casting_cost=1)
        assert scene.offer(action).refusal == "It has been cast today."
    scene.do("bivouac")
    assert (scene.state.day, scene.offer(WICK).refusal, scene.offer("cast ada wick").refusal) == (2, None, None)


def test_a_failed_test_costs_hp_but_keeps_the_spell():
    scene = caster()
    scene.do(f"{JAW} g", cast=10, casting_cost=2)
    assert (held(scene), scene["ada"].hp) == ([], 6)
    scene.do(f"{JAW} g", cast=11, casting_cost=1)
    assert held(scene) == ["glass-jaw"]


def test_a_natural_1_is_a_mishap_and_spends_the_spell():
    scene = caster()
    scene.do(f"{JAW} g", cast=1, casting_cost=2, **BLIGHT)
    assert (held(scene), mishaps(scene), scene["ada"].hp) == ([], ["ada"], 6)
    assert scene.offer(JAW).refusal == "It has been cast today."


@pytest.mark.parametrize(
    ("spell", "kind", "target", "dc"),
    [
        ("wick", "grave-robber", "", 10),
        ("flint-hide", "grave-robber", " ada", 10),
        ("glass-jaw", "grave-robber", " g", 11),
        ("glass-jaw", "apprentice", " g", 9),
    ],
)
def test_the_odds_shown_are_the_share_of_faces_on_which_the_spell_holds(spell, kind, target, dc):
    action, worked = f"cast ada ada-tome-of-{spell}{target}", []
    for face in range(2, 21):
        scene = caster(spell, kind, MIND=2)
        shown = scene.offer(action).chance
        scene.do(action, cast=face, casting_cost=1)
        worked += [face] * len(held(scene))
    assert (worked, shown) == (list(range(dc - 2, 21)), len(worked) / 20)


@pytest.mark.parametrize(("face", "blind"), [(8, ""), (9, "h"), (11, "gh")])
def test_one_roll_is_compared_with_each_warding(face, blind):
    scene = arena("A.gh", A=hero("Ada", hands=["tome-of-flashpan"]), g=foe("grave-robber"), h=foe("apprentice"))
    scene.do("cast ada ada-tome-of-flashpan", cast=face, casting_cost=1)
    assert "".join(who for who in "gh" if "blinded" in scene.conditions(who)) == blind


def test_a_natural_20_beats_any_warding():
    scene = caster(kind="grimoire", MIND=-4).set("g", conditions=(Condition("mute"),))
    scene.do(f"{JAW} g", cast=20, casting_cost=1)
    assert held(scene) == ["glass-jaw"]


def test_a_foe_in_reach_imposes_disadvantage():
    scene = caster(row="Ag")
    assert scene.offer(f"{JAW} g").chance == 0.25
    scene.do(f"{JAW} g", cast=[19, 10], casting_cost=1)
    assert held(scene) == []


@pytest.mark.parametrize(
    ("spell", "mind", "favor", "bonus"),
    [("wick", 0, 3, 3), ("wick", 3, -2, -2), ("loaded-dice", 1, 3, 1), ("owl-eyes", 1, 3, 1)],
)
def test_favor_replaces_mind_only_for_the_gods_own_spells(spell, mind, favor, bonus):
    scene, action = caster(spell, MIND=mind, pact=Pact("fire", favor)), f"cast ada ada-tome-of-{spell}"
    assert scene.offer(action).chance == pytest.approx(0.55 + bonus / 20)
    scene.do(action, cast=2, casting_cost=1)
    assert scene.rolled("cast", "bonus") == [bonus]


@pytest.mark.parametrize(("favor", "known"), [(-5, 0), (-1, 1), (0, 1), (2, 3)])
def test_a_pactmage_needs_no_tome_for_one_spell_and_one_more_a_point_of_favor(favor, known):
    scene = caster(hands=["mace"], pact=Pact("fire", favor))
    assert [each.id.split()[2] for each in scene.game.offers("cast")] == ["wildfire", "wick", "flashpan"][:known]


def test_an_area_spell_cannot_be_aimed_into_rock():
    scene = caster("bindweed")
    with pytest.raises(Refusal, match="cannot be aimed"):
        scene.do("cast ada ada-tome-of-bindweed", {"to": [0, 0]})


def test_a_foe_counters_on_d20_plus_hd_against_10_plus_level_and_the_spell_is_spent():
    scene = caster(kind="notary", level=2)
    assert scene.offer(f"{JAW} g").chance == pytest.approx(0.4 * 0.4)
    scene.do(f"{JAW} g", counterspell=9, counter_mishap=2, casting_cost=[3, 1])
    assert (scene.rolled("counterspell"), held(scene), mishaps(scene)) == ([12], [], [])
    assert (scene["g"].hp, scene["ada"].hp, scene.offer(JAW).refusal) == (17, 7, "It has been cast today.")


def test_each_foe_that_knows_magic_tries_to_counter_and_pays_even_to_fail():
    scene = arena("A..gh", A=hero("Ada", hands=["tome-of-glass-jaw"]), g=foe("notary"), h=foe("notary"))
    assert scene.offer(f"{JAW} g").chance == pytest.approx(0.4 * 0.35**2)
    scene.do(f"{JAW} g", counterspell=[7, 7], counter_mishap=[2, 2], cast=13, casting_cost=[2, 3, 1])
    assert (scene["g"].hp, scene["h"].hp) == (18, 17)
    assert held(scene) == ["glass-jaw"]


def test_a_foes_counter_can_go_wrong_for_it():
    scene = caster(kind="notary")
    scene.do(f"{JAW} g", counterspell=8, counter_mishap=1, casting_cost=[1, 1], **BLIGHT)
    assert (held(scene), mishaps(scene)) == ([], ["g"])


def threatened(row="A..g", **ada):
    """A doppelganger, of 3 HD, has begun Glass Jaw on Ada."""
    scene = arena(row, A=hero("Ada", hands=["mace"], **ada), g=foe("doppelganger"), h=foe("doppelganger"))
    scene.do("end ada")
    assert scene.state.situation is Situation.QUESTION
    return scene


@pytest.mark.parametrize(("face", "conditions"), [(2, ["jinxed"]), (19, [])])
def test_a_spell_that_is_let_be_is_met_with_a_warding_save(face, conditions):
    scene = threatened()
    scene.do("answer allow", ward=face, casting_cost=2)
    assert (scene.conditions(), scene["ada"].hp, scene["g"].hp, scene["g"].spent) == (conditions, 8, 18, ("glass-jaw",))


def test_a_hero_counters_with_mind_against_10_plus_hd():
    scene = threatened(MIND=2)
    assert scene.offer("answer counter ada").chance == 0.5
    scene.do("answer counter ada", counterspell=11, counter_mishap=2, casting_cost=[3, 1])
    assert (held(scene), mishaps(scene), scene["ada"].hp, scene["g"].hp) == ([], [], 5, 19)
    assert scene["g"].spent == ("glass-jaw",)


def test_a_failed_counter_is_paid_for_and_the_save_still_comes():
    scene = threatened(MIND=2)
    scene.do("answer counter ada", counterspell=10, counter_mishap=6, ward=2, casting_cost=[3, 1])
    assert (scene.conditions(), scene["ada"].hp) == (["jinxed"], 5)


def test_a_1_in_6_mishap_leaves_the_spell_countered():
    scene = threatened()
    scene.do("answer counter ada", counterspell=13, counter_mishap=1, casting_cost=[1, 1], **BLIGHT)
    assert (held(scene), mishaps(scene)) == ([], ["ada"])


def test_a_natural_1_on_a_counter_is_a_single_mishap():
    scene = threatened()
    scene.do("answer counter ada", counterspell=1, ward=2, casting_cost=[1, 1], **BLIGHT)
    assert (held(scene), mishaps(scene)) == (["glass-jaw"], ["ada"])


@pytest.mark.parametrize(("mind", "favor", "chance"), [(0, 3, 0.55), (2, -1, 0.5)])
def test_a_pactmage_counters_with_the_better_of_mind_and_favor(mind, favor, chance):
    assert threatened(MIND=mind, pact=Pact("fire", favor)).offer("answer counter ada").chance == chance


def test_every_spell_of_a_round_may_be_countered():
    scene = threatened("A..gh")
    scene.do("answer counter ada", counterspell=13, counter_mishap=2, casting_cost=[1, 1])
    assert (scene.state.fight.round, bool(scene.offer("answer counter ada"))) == (1, True)


def test_each_who_hears_a_spell_has_one_try_at_it():
    scene = arena("AB..g", B=hero("Bo"), g=foe("doppelganger"))
    scene.do("wait")
    scene.do("answer counter ada", counterspell=2, counter_mishap=6, casting_cost=1)
    assert [each.id for each in scene.game.legal()] == ["answer counter bo", "answer allow"]
    scene.do("answer counter bo", counterspell=2, counter_mishap=6, casting_cost=[1, 1], ward=2)
    assert held(scene) == ["glass-jaw"]


def test_letting_one_spell_be_keeps_the_counter_for_the_next():
    scene = threatened("A..gh")
    scene.do("answer allow", ward=19, casting_cost=1)
    assert (scene.state.fight.round, scene.state.situation) == (1, Situation.QUESTION)


def test_any_hero_with_a_voice_may_counter_and_the_likeliest_comes_first():
    mute = evolve(hero("Cy", MIND=3), conditions=(Condition("mute"),))
    scene = arena("ABC..g", B=hero("Bo", MIND=2), C=mute, g=foe("doppelganger"))
    scene.do("end ada")
    scene.do("end bo")
    scene.do("end cy")
    assert [each.id for each in scene.game.legal("answer")] == [
        "answer counter bo",
        "answer allow",
        "answer counter ada",
    ]


def test_the_question_survives_a_reload(tmp_path):
    scene, path = threatened(), tmp_path / "counter.greenhack"
    asked = scene.game.view.question, [(each.id, each.chance) for each in scene.game.legal()]
    Game.open(path, "any").close()
    save = SaveFile(path)
    save.snapshot(Head(scene.state, save.head().seq))
    save.close()

    with Game(SaveFile(path), dice=scene.script) as game:
        assert (game.view.question, [(each.id, each.chance) for each in game.legal()]) == asked
        scene.script.load(counterspell=12, counter_mishap=2, ward=2, casting_cost=[3, 1])
        events = [record.event for record in game.do("answer counter ada")]
    scene.script.check_spent()
    assert SpellTookHold("g", "glass-jaw") in events
