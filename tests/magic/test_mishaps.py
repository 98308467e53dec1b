"""Every mishap, brought on by a natural 1. A test's name begins with its mishap's."""

import pytest

from greenhack_tui.events.magic import MishapStruck
from greenhack_tui.model.creatures import Condition, Pact, Standing
from greenhack_tui.model.terms import ROUND_SECONDS, Mood, Situation
from greenhack_tui.model.values import evolve
from greenhack_tui.rules.sight import flames
from greenhack_tui.rules.whereabouts import occupied
from tests.magic.tomes import IDLE, battle, cast, dealing, mage, meeting, next_round, servant, step_at
from tests.scenario import Scene, foe, hero
from tests.underground import CONTENT, ROOM, band, chamber, drawn, edit, met, silver

RATION = "ration-enlisted"


def fumble(scene, key, on="", **dice):
    cast(scene, on, cast=1, mishap_tens=key // 10, mishap_units=key % 10, **dice)
    assert [each.mishap for each in scene.happened(MishapStruck)] == [str(key)]
    return scene


def botched(key, row="A..gh", ada=None, who=None, **dice):
    """Glass Jaw, meant for `g`. In the usual row `g` is 15 feet away and `h` is 20."""
    return fumble(battle("glass-jaw", row, ada, **(who or {})), key, "g", **dice)


def hp(scene):
    return [scene[who].hp for who in ("ada", "g", "h")]


def rounds_of(scene, kind):
    """How many more of Ada's turns begin with it."""
    return [kind in next_round(scene).conditions() for _ in range(6)].count(True)


def any_dice(scene, face):
    """Every die from here on shows this face, or its highest, but those that are given."""

    def source(seed, number, why):
        scripted = scene.script(seed, number, why)
        return lambda sides: scripted(sides) if scene.script.faces.get(why) else min(face, sides)

    scene.game = type(scene.game)(scene.log, dice=source)
    return scene


def test_every_mishap_has_a_test():
    names = [each.name.lower().replace(" ", "_") for each in CONTENT.mishaps.values()]
    names += [f"deluge_of_{each}" for each in CONTENT.mishaps["14"].works[0].things]
    assert len(names) == 18 + 4
    assert [each for each in names if not any(name.startswith(f"test_{each}_") for name in globals())] == []


def test_rime_bites_everyone_within_fifteen_feet():
    assert hp(botched(11, damage=[2, 3])) == [17, 17, 20]


def test_blight_kills_every_plant_and_ends_scrounging():
    scene = battle("glass-jaw", "A..gh", g=foe("bell-weed"), h=foe("grave-robber", conditions=IDLE))
    wanderer = evolve(foe("shrieker", standing=Standing.AWAY), id="far")
    edit(scene, monsters={**scene.state.level.monsters, "far": wanderer})
    fumble(scene, 12, "g")
    assert [scene[who].standing for who in ("g", "far", "h")] == [Standing.DEAD, Standing.DEAD, Standing.UP]
    assert "dead" in scene.change(fight=None).set("h", standing=Standing.DEAD).offer("scrounge").refusal


def test_blight_costs_favor_with_nature():
    assert botched(12, ada={"pact": Pact("nature", 2), "hands": []})["ada"].pact.favor == 1


def test_resurrection_takes_the_rations_and_leather_that_are_not_caught():
    scene = botched(13, ada={"stowed": [RATION, RATION, "dagger"], "armor": "light-armor"}, catch=[11, 12, 11])
    assert (scene.stowed(), scene["ada"].pack.armor) == ([RATION, "dagger"], None)


def test_deluge_of_water_puts_out_the_lights():
    assert not botched(14, ada={"hands": ["torch"]}, deluge=1)["ada"].pack.find("ada-torch").lit


def test_deluge_of_oil_doubles_fire():
    scene = botched(14, deluge=2, duration=[1, 1, 1, 1])
    assert ["oiled" in scene.conditions(who) for who in ("ada", "g", "h")] == [True, True, False]
    scene.set("g", conditions=(*scene["g"].conditions, Condition("burning", 1)))
    assert next_round(scene, damage=3)["g"].hp == 14


def test_deluge_of_acid_eats_d6():
    assert hp(botched(14, deluge=3, damage=[6, 5])) == [13, 15, 20]


def test_deluge_of_slime_leaves_hard_going():
    assert botched(14, deluge=4).state.level.plan.rows[2] == "#~~~~.#"


@pytest.mark.parametrize("level", [1, 3])
def test_glare_scorches_and_blinds_for_a_round_a_level(level):
    scene = botched(15, ada={"level": level})
    assert (hp(scene), "blinded" in scene.conditions("g")) == ([18, 19, 20], True)
    assert rounds_of(scene, "blinded") == level


def test_rot_spoils_the_food_of_those_in_reach():
    others = {mark: hero(name, stowed=[RATION]) for mark, name in (("B", "Bo"), ("C", "Cy"))}
    scene = botched(16, "ABC.g", {"stowed": [RATION, "dagger", RATION]}, others)
    assert [scene.stowed(who) for who in ("ada", "bo", "cy")] == [["dagger"], [], [RATION]]


@pytest.mark.parametrize(("face", "victim"), [(1, "ada"), (2, "h")])
def test_wrong_address_puts_the_spell_on_someone_else(face, victim):
    scene = botched(21, stray_victim=face)
    assert [who for who in ("ada", "g", "h") if "jinxed" in scene.conditions(who)] == [victim]


def test_wrong_address_spares_the_foes_that_a_burst_was_meant_for():
    scene = fumble(battle("flashpan", "BA.g"), 21, stray_victim=2)
    assert [who for who in ("ada", "bo", "g") if "blinded" in scene.conditions(who)] == ["bo"]


def test_wrong_address_does_not_sway_a_band():
    scene = fumble(meeting("honest-face"), 21)
    assert (band(scene).mood, scene.notes) == (Mood.INDIFFERENT, ["fizzled"])


def test_lights_out_snuffs_every_flame():
    assert list(flames(botched(22, ada={"hands": ["torch"]}).table)) == []


def test_swallowed_word_stops_casting_for_d6_rounds():
    scene = botched(23, ada={"hands": ["tome-of-hush"]}, duration=4)
    assert scene.offer("cast ada ada-tome-of-hush").refusal == "Ada has no voice."
    assert rounds_of(scene, "mute") == 4
    assert scene.offer("cast ada ada-tome-of-hush").refusal is None


def test_musical_chairs_swaps_the_caster_with_a_random_foe():
    scene = botched(24, swap=2)
    assert [scene[who].at for who in ("ada", "g", "h")] == [(5, 2), (4, 2), (1, 2)]


def test_rummage_shuffles_the_pack():
    scene = botched(25, ada={"stowed": ["dagger", "torch", RATION]}, shuffle=[3, 1])
    assert scene.stowed() == [RATION, "dagger", "torch"]


def test_thunderclap_flattens_everyone_near_and_draws_company():
    scene = botched(26, encounter=1)
    assert ["prone" in scene.conditions(who) for who in ("ada", "g", "h")] == [True, True, False]
    assert scene.state.march.company


@pytest.mark.parametrize(("kind", "dodge"), [("grave-robber", [19, 19]), ("gap-mite", 19)])
def test_lodestone_hinders_dodging_only_metal(kind, dodge):
    scene = next_round(botched(31, "Ag", who={"g": foe(kind)}, duration=1), dodge=dodge)
    assert scene.rolled("dodge", "edge") == [-1 if kind == "grave-robber" else 0]


def test_lodestone_lasts_d3_rounds():
    assert rounds_of(botched(31, duration=2), "magnetic") == 2


def test_rust_breaks_all_the_casters_metal():
    scene = botched(32, ada={"stowed": ["dagger", "club"], "armor": "heavy-armor"})
    assert {item.kind for item in scene["ada"].pack if not item.sound} == {"mace", "dagger", "heavy-armor"}


def test_pig_stands_on_the_map_and_sells_at_the_camp():
    scene = fumble(meeting("wild-goose", mood=Mood.WARM), 33)
    pig = servant(scene)
    assert (pig.name, occupied(scene.table)[pig.at]) == ("Pig", pig.id)
    assert ("Pig", pig.at) in [(each.name, each.at) for each in scene.game.view.party]
    scene.do("back-off")
    scene.change(clock=10**5).set("g", standing=Standing.DEAD)
    edit(scene, layout=chamber().state.level.layout).do("home")
    assert scene.state.situation is Situation.CAMP
    scene.do(f"dismiss {pig.id}")
    assert (servant(scene), silver(scene)) == (None, 3)


def test_pig_keeps_out_of_a_fight():
    scene = next_round(botched(33), competence=[4, 4])
    assert (servant(scene).up, scene.rolled("competence", "who"), hp(scene)) == (
        True,
        [servant(scene).id],
        [19, 20, 20],
    )


def copied():
    """Ada is alone on the level with her double."""
    scene = fumble(meeting("wild-goose", mood=Mood.WARM), 34)
    scene.change(meeting=None).set("g", standing=Standing.DEAD)
    return scene, next(each for each in scene.state.level.monsters.values() if each.kind == "doppelganger")


def test_bad_copy_comes_back_with_the_casters_name_and_hp():
    scene, double = copied()
    assert (double.name, double.hp, double.up) == ("false Ada", 20, False)
    scene.change(march=evolve(scene.state.march, company=True)).do("step east", distance=[1, 1], bearing=1)
    assert [each.id for each in scene.table.foes] == [double.id]
    assert scene.state.level.bands[scene.state.meeting.band].mood is Mood.HOSTILE


@pytest.mark.parametrize(("standing", "place"), [(Standing.AWAY, "level-2"), (Standing.DEAD, "level-1")])
def test_bad_copy_follows_between_levels_until_slain(standing, place):
    scene, double = copied()
    stairs = Scene(drawn("#<...+.A>..+....#"), rooms=[ROOM], A=hero("Ada")).state.level.layout
    any_dice(edit(scene.set(double.id, standing=standing), layout=stairs), 6).do("down")
    assert scene.state.place == "level-2"
    assert [key for key, level in scene.state.levels.items() if double.id in level.monsters] == [place]


@pytest.mark.parametrize(("standing", "worse"), [(Standing.AWAY, 2), (Standing.DEAD, 0)])
def test_bad_copy_worsens_reactions_until_slain(standing, worse):
    def reaction(scene):
        scene.start(scene.state.with_band("band", mood=None))
        scene.change(meeting=None).set("g", standing=Standing.UP).do("step east", reaction=[4, 4])
        return scene.rolled("reaction", "total")[0]

    scene, double = copied()
    assert reaction(meeting("wild-goose")) - reaction(scene.set(double.id, standing=standing)) == worse


def haywire(row="A.g", **ada):
    return fumble(battle("final-notice", row, ada), 35, "g")


def test_haywire_fires_each_turn_at_anyone():
    scene = next_round(haywire(), stray_victim=2, damage=dealing("final-notice", 6), casting_cost=2)
    assert (scene["ada"].hp, scene["g"].hp) == (17, 14)
    next_round(scene, stray_victim=1, damage=dealing("final-notice", 6), casting_cost=3)
    assert (scene["ada"].hp, scene["g"].hp) == (8, 14)


def test_haywire_stops_when_its_caster_is_downed():
    scene = next_round(
        haywire("AB.g", hp=3), stray_victim=3, damage=dealing("final-notice", 6), casting_cost=2, deaths_door=2
    )
    assert (scene["ada"].standing, scene.conditions()) == (Standing.DOWN, [])


@pytest.mark.parametrize("hold", ["grappled", "webbed", "rooted"])
def test_haywire_stops_when_its_caster_is_held(hold):
    scene = haywire("Ag")
    next_round(scene.set("ada", conditions=(*scene["ada"].conditions, Condition(hold, source="g"))))
    assert (scene.conditions(), scene["ada"].hp) == ([hold], 19)


@pytest.mark.parametrize(("face", "left"), [(11, ["prone"]), (10, ["haywire"])])
def test_haywire_stops_when_its_caster_is_tackled(face, left):
    scene = haywire("AB.g")
    scene.do("end ada")
    scene.do("tackle bo ada", tackle=face)
    assert scene.conditions() == left


@pytest.mark.parametrize("face", [2, 3])
@pytest.mark.parametrize("spell", [key for key, each in CONTENT.spells.items() if "fight" in each.when])
def test_haywire_can_fire_any_spell_of_a_fight(spell, face):
    scene = battle("hush", "AB.g").set("ada", conditions=(Condition("haywire", 99),), last_spell=spell)
    next_round(any_dice(scene, face))
    assert spell in [getattr(event, "spell", None) for event in scene.events]
    assert scene.game.legal("end") or not scene.state.fight


def test_tear_brings_d3_mites_into_the_fight():
    scene = botched(36, numbers=2, monster_hp=[3, 4])
    assert [(each.kind, each.hp) for each in scene.table.foes[2:]] == [("gap-mite", 3), ("gap-mite", 4)]
    assert len(occupied(scene.table)) == 5


def test_tear_does_not_use_up_a_foes_trick():
    assert botched(36, numbers=1, monster_hp=3)["g"].tricks_used == 0


def test_tear_at_a_meeting_leaves_mites_to_come_later():
    scene = fumble(meeting("wild-goose"), 36, numbers=2, monster_hp=[3, 4])
    assert [each.id for each in scene.table.foes] == ["g"]
    scene.change(meeting=None).set("g", standing=Standing.DEAD).do("step east", distance=[1, 1], bearing=1)
    assert [each.kind for each in scene.table.foes] == ["gap-mite"] * 2


def ailments(scene):
    everyone = (*scene.state.party, *scene.state.level.monsters.values())
    return [condition.kind for each in everyone for condition in each.conditions]


EVERY_WAY = [(int(key), 2) for key in CONTENT.mishaps if key != "14"] + [(14, face) for face in (1, 2, 3, 4)]


@pytest.mark.parametrize(("key", "face"), EVERY_WAY)
def test_nothing_sticks_after_a_mishap_at_a_meeting(key, face):
    ada = mage("honest-face", stowed=[RATION, "dagger"])
    scene = met(ada=ada, bo=hero("Bo", hp=20), mood=Mood.WARM).set("g", at=(7, 2))
    fumble(any_dice(scene, face), key)
    any_dice(scene, 6).do("back-off")
    assert ailments(scene) == []


@pytest.mark.parametrize(("key", "face"), EVERY_WAY)
def test_nothing_sticks_after_a_mishap_in_peace(key, face):
    """Chaos takes the mishap that it is owed as the party comes down from the camp."""
    owing = {"pact": Pact("chaos", 0), "conditions": (Condition("marked", lasting=True),)}
    scene = chamber(mage("wick", stowed=[RATION, "dagger"], **owing), hero("Bo", hp=20)).camp()
    any_dice(scene, face).do("descend", mishap_tens=[key // 10] * 2, mishap_units=[key % 10] * 2)
    assert [each.mishap for each in scene.happened(MishapStruck)] == [str(key)]
    if not scene.state.meeting:
        step_at(scene, scene.state.clock + 13 * ROUND_SECONDS)
    assert ailments(scene) == []
