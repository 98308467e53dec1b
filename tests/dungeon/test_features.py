"""Obstacles, the features of rooms, traps and awkward treasure."""

import re

import pytest

from greenhack_tui.events.dungeon import ApproachTried, OmenSeen
from greenhack_tui.events.scenes import FlagSet
from greenhack_tui.model.content.scenes import Effects
from greenhack_tui.model.creatures import Fluency, Hire, Standing
from greenhack_tui.model.items import Wear
from greenhack_tui.model.needs import needs_in
from greenhack_tui.model.places import Band, Door, DoorState, Feature, Lying, Trap
from greenhack_tui.model.terms import Mood
from greenhack_tui.model.values import evolve
from greenhack_tui.rules.scenes.needs import flag_key
from tests.scenario import UNEVENTFUL, Scene, foe, hero, run
from tests.underground import (
    CONTENT,
    ROOM,
    TORC,
    band,
    before,
    chamber,
    drawn,
    edit,
    on_floor,
    silver,
    turns,
    ware,
    way,
)


def cleared(scene):
    return not scene.state.level.features


def asleep(scene, kind="lindworm"):
    beast = evolve(foe(kind), id="g", standing=Standing.DORMANT)
    features = (evolve(scene.state.level.features[0], sleeper="band"),)
    return edit(scene, features=features, bands={"band": Band("band", 0)}, monsters={"g": beast})


@pytest.mark.parametrize(
    ("kind", "needs", "lacking", "having", "refusal"),
    [
        (
            "chasm",
            "rope",
            {"stowed": [ware("rope-hemp", wear=Wear.BROKEN)]},
            {"stowed": ["grappling-hook"]},
            "the grappling hook or hemp rope",
        ),
        ("barred-door", "skill:carpentry", {}, {"skills": ("carpentry",)}, "the Carpentry skill"),
        (
            "warded-sill",
            "speaks:barrow",
            {"languages": {"barrow": Fluency.HALF}},
            {"languages": {"barrow": Fluency.SPOKEN}},
            "someone who speaks Barrow",
        ),
        (
            "barred-door",
            "reads:cant",
            {"languages": {"cant": Fluency.SPOKEN}},
            {"languages": {"cant": Fluency.WRITTEN}},
            "someone who reads Cant",
        ),
        (
            "boasting-stone",
            "reads:barrow",
            {"hire": Hire("laborer", 9)},
            {"hire": Hire("scribe", 9)},
            "someone who reads Barrow",
        ),
    ],
)
def test_anyone_in_the_party_may_have_what_an_approach_needs(kind, needs, lacking, having, refusal):
    assert before(kind, bo=hero("Bo", **lacking)).offer(way(kind, needs)).refusal == f"That needs {refusal}."
    scene = before(kind, bo=hero("Bo", **having))
    scene.do(way(kind, needs))
    assert cleared(scene)


def test_reading_and_burning_need_a_light():
    ada = hero("Ada", hands=[], stowed=["torch"], languages={"trade": Fluency.WRITTEN})
    scene = before("siege-ledger", ada)
    assert scene.offer(way("siege-ledger", "reads:trade")).refusal == "It is too dark for that."
    assert scene.offer(way("siege-ledger", "flame")).refusal == "That needs a lit torch."


@pytest.mark.parametrize(
    ("kind", "needs", "stowed", "cost", "left", "took"),
    [
        ("portcullis", "file", ["metal-file"], "2 Turns", ["metal-file"], 2),
        ("chasm", "ladder", ["ladder"], "ladder", [], 0),
        ("chasm", "rope", ["grappling-hook", "rope-hemp"], "1 Turn, hemp rope", ["grappling-hook"], 1),
        ("chasm", "rope", ["rope-hemp", "rope-silken"], "1 Turn", ["rope-hemp", "rope-silken"], 1),
        ("boasting-stone", "paper", ["book"], "1 Turn", ["book"], 1),
        ("puffballs", "water", ["waterskin"], "maybe water", ["waterskin"], 0),
    ],
)
def test_an_approach_costs_the_time_and_the_gear_that_it_says(kind, needs, stowed, cost, left, took):
    scene = before(kind, hero("Ada", stowed=stowed))
    assert str(scene.offer(way(kind, needs)).cost) == cost
    scene.do(way(kind, needs), usage=[1] * (needs == "water"))
    assert (scene.stowed(), turns(scene)) == (left, took)
    assert [item.empty for item in scene["ada"].pack.stowed] == [needs == "water"] * len(left)


def test_silver_is_paid_if_the_party_has_it():
    refusal = before("brass-footman", hero("Ada", silver=7)).offer("approach it 1").refusal
    assert refusal == "That needs 8 s in coin, and the party has 7 s."
    scene = before("brass-footman", hero("Ada", silver=9))
    scene.do("approach it 1")
    assert silver(scene) == 1 and cleared(scene)


@pytest.mark.parametrize(
    ("face", "done", "hp", "took"), [(20, True, 8, 0), (14, True, 8, 1), (13, False, 5, 1), (1, False, 2, 1)]
)
def test_a_loud_risk_is_quick_on_a_natural_20_and_hurts_double_on_a_1(face, done, hp, took):
    scene = before("portcullis")
    scene.do(way("portcullis"), approach=face, **({} if done else {"damage": 3}))
    assert (cleared(scene), scene["ada"].hp, turns(scene)) == (done, hp, took)
    assert (scene.conditions(), len(scene.happened("encounter"))) == (["lamed"] * (not done), took + 1)


def test_a_natural_20_spends_nothing():
    scene = before("acid-bath", hero("Ada", stowed=["chalk"]))
    scene.do(way("acid-bath", "chalk"), approach=20)
    assert scene.stowed() == ["chalk"] and cleared(scene)


def test_a_natural_1_breaks_the_tool_or_if_there_is_none_makes_a_noise():
    scene = before("flooded-passage", hero("Ada", stowed=["large-iron-hook"]))
    scene.do(way("flooded-passage", "hook"), approach=1)
    assert (scene["ada"].pack.stowed[0].wear, len(scene.happened("encounter"))) == (Wear.BROKEN, 1)
    scene = before("shift-board")
    scene.do(way("shift-board"), approach=1)
    assert len(scene.happened("encounter")) == 2 + 1


def test_one_try_means_one():
    scene = before("anchoress")
    scene.do(way("anchoress"), approach=12)
    assert scene.offer(way("anchoress")).refusal == "That has been tried."


@pytest.mark.parametrize(("kind", "needed"), [("chasm", 12), ("warded-sill", 17)])
def test_when_everyone_saves_all_get_through_and_only_those_who_fail_suffer(kind, needed):
    scene = before(kind, bo=hero("Bo"))
    assert scene.offer(way(kind)).chance == pytest.approx(((21 - needed) / 20) ** 2)
    scene.do(way(kind), approach=[needed, needed - 1], damage=2)
    assert (cleared(scene), scene["ada"].hp, scene["bo"].hp) == (True, 8, 6)


@pytest.mark.parametrize(("stowed", "lit"), [([], False), (["map-case"], True)])
def test_swimming_puts_out_the_light_unless_there_is_a_map_case(stowed, lit):
    scene = before("flooded-passage", hero("Ada", stowed=stowed))
    assert ("puts out the light" not in scene.offer(way("flooded-passage")).detail) == lit
    scene.do(way("flooded-passage"), approach=12)
    assert scene["ada"].pack.hands[0].lit == lit


def test_what_a_feature_holds_can_be_taken_only_once_it_is_won():
    scene = before("kings-horse", hero("Ada", skills=("horsemanship",)), holds=(TORC,))
    assert scene.offer("loot").refusal
    scene.do("approach it 1")
    scene.do("loot")
    assert (scene.stowed(), scene.offer("approach it 1")) == (["torc"], None)


def test_a_feature_may_heal_or_bless_everyone_or_map_the_level():
    scene = before("physic-cabinet", hero("Ada", hp=1, max_hp=12, skills=("medicine",)), hero("Bo", hp=1, max_hp=5))
    scene.do("approach it 1", recovery=[3, 4, 6, 6])
    assert (scene["ada"].hp, scene["bo"].hp) == (8, 5)
    scene = before("anchoress", hero("Ada", stowed=["bottle"]), hero("Bo"))
    scene.do(way("anchoress", "water"))
    assert scene.conditions() == scene.conditions("bo") == ["blessed"]
    scene = before("shift-board", hero("Ada", stowed=["compass"]))
    edit(scene, mapped=scene.state.level.plan.rooms[0].squares).do(way("shift-board", "compass"))
    assert scene.state.level.plan.neighbours.keys() <= scene.state.level.mapped


def test_a_sleeper_can_be_robbed_and_sleep_on():
    scene = asleep(before("ship-sleeper", holds=(TORC,)))
    scene.do(way("ship-sleeper"), approach=14)
    scene.do("loot")
    assert (scene.stowed(), scene["g"].standing) == (["torc"], Standing.DORMANT)


@pytest.mark.parametrize(("kind", "mood"), [("lindworm", Mood.UNFRIENDLY), ("brass-man", Mood.HOSTILE)])
def test_a_failure_wakes_a_sleeper_over_its_hoard_and_the_mindless_wake_hostile(kind, mood):
    scene = asleep(before("ship-sleeper", holds=(TORC,)), kind)
    scene.do(way("ship-sleeper"), approach=13)
    assert (scene.state.meeting.surprised, band(scene).mood, scene["g"].at) == ((), mood, (9, 2))
    assert on_floor(scene) == ["torc"] and cleared(scene)


def test_exploring_leads_to_an_obstacle_which_blocks_the_way_until_it_is_cleared():
    rows = drawn("#<A..........>..#")
    scene = Scene(rows, rooms=[ROOM], mapped=False, A=hero("Ada", stowed=["ladder"]))
    layout = evolve(scene.state.level.layout, doors=(Door((4, 2), DoorState.BLOCKED, -1),))
    edit(scene, layout=layout, features=(Feature("it", "chasm", (4, 2)),)).do("step west")
    assert scene.offer("approach it 1") is None
    scene.do("explore")
    assert (scene["ada"].at, scene.offer("step east").refusal) == ((3, 2), CONTENT.features["chasm"].text)
    assert scene.offer("explore").refusal == "All that is left lies beyond what bars the way here."
    scene.do(way("chasm", "ladder"))
    scene.do("explore")
    assert scene.state.level.entered == {0}


def equipped_for(needs):
    sort, _, name = needs.partition(":")
    if name:
        return {"skills": (name,)} if sort == "skill" else {"languages": {name: Fluency.WRITTEN}}
    return {"stowed": [ware(key) for key, kind in CONTENT.wares.items() if needs in kind.tags][:1]}


def ready_for(kind, approach, face):
    """Two sturdy heroes who have what the approach needs, and whose every d20 shows this face."""
    asked = [*needs_in(approach.needs), *needs_in(approach.when)]
    flags = [need.name for need in asked if need.sort == "flag" and not need.negated]
    wanted = approach.needs or approach.when
    gear = equipped_for("" if wanted.startswith("flag:") else wanted)
    scene = before(kind, hero("Ada", hp=40, silver=40, **gear), hero("Bo", hp=40), (TORC,))
    scene = asleep(scene) if CONTENT.features[kind].sleeper else scene
    if flags:
        run(scene, lambda table: [table.emit(FlagSet(flag_key(table, flag), 1)) for flag in flags])
    scene.game = type(scene.game)(
        scene.log, dice=lambda seed, n, why: lambda sides: face if sides == 20 else UNEVENTFUL.get(why, 2)
    )
    return scene


@pytest.mark.parametrize("kind", CONTENT.features)
def test_every_approach_can_be_taken_well_and_badly(kind):
    feature = CONTENT.features[kind]
    for index, approach in enumerate(feature.approaches):
        for face in (20, 19, 2, 1) if approach.failed else (19,):
            scene = ready_for(kind, approach, face)
            scene.do(next(each.id for each in scene.game.offers("approach") if each.number == index))
            (tried,), well = scene.happened(ApproachTried), face > 2
            told = re.escape(approach.done if well else approach.failed)
            assert re.fullmatch(re.sub(r"\\\{.+?\\\}", "[^{}]+", told), tried.text)
            effects = approach.as_choice.then if well or approach.everyone else approach.otherwise
            woken = feature.sleeper and not well
            if effects.go and feature.steps[effects.go].then != Effects():
                continue
            assert ("torc" in on_floor(scene)) == (effects.finish or woken), approach.label
            if effects.band or woken:
                assert scene.state.meeting or scene.state.fight, approach.label
                continue
            assert not scene.state.meeting
            hurt = any(each.hp < 40 for each in scene.state.party)
            assert effects.heal or hurt == bool(effects.hurt or (approach.hurts and not (well and approach.failed)))
            assert silver(scene) == 40 - approach.silver + effects.silver


def trapped(kind, ada=None):
    return chamber(ada, traps=(Trap((9, 2), kind),))


@pytest.mark.parametrize("kind", [key for key, trap in CONTENT.traps.items() if trap.omen])
def test_a_trap_gives_a_sign_at_the_door_but_not_to_the_hasty(kind):
    for hasty in (False, True):
        level = {"traps": (Trap((9, 2), kind),)}
        scene = Scene(drawn("#...A+.....+....#"), rooms=[ROOM], mapped=False, level=level, A=hero("Ada"))
        if hasty:
            scene.do("pace hasty")
        scene.do("step east")
        assert scene.happened(OmenSeen) == [OmenSeen(kind)] * (not hasty)
        assert not scene.state.level.traps[0].found


@pytest.mark.parametrize(
    ("kind", "needed", "hp", "conditions"),
    [("pit", 12, 5, []), ("spore-vent", 12, 4, ["sickened"]), ("curse-stone", 17, 8, ["cursed"])],
)
def test_a_trap_missed_by_presence_calls_for_its_own_save(kind, needed, hp, conditions):
    scene = trapped(kind, hero("Ada", armor="light-armor"))
    scene.do("step east", spot_trap=14, trap=needed)
    assert (scene["ada"].hp, scene.conditions()) == (8, [])
    scene = trapped(kind, hero("Ada", armor="light-armor"))
    scene.do("step east", spot_trap=14, trap=needed - 1, **({"damage": 4} if hp < 8 else {}))
    assert (scene["ada"].hp, scene.conditions()) == (hp, conditions)


def test_poison_is_resisted_with_physique_and_a_pit_jumped_with_dodging():
    for kind, strong in (("spore-vent", {"STR": 3}), ("pit", {"AGI": 3})):
        scene = trapped(kind, hero("Ada", **strong))
        scene.do("step east", spot_trap=14, trap=11)
        assert scene["ada"].hp == 8


@pytest.mark.parametrize(("face", "state"), [(14, DoorState.SECRET), (15, DoorState.SHUT)])
def test_presence_notices_a_secret_door(face, state):
    scene = Scene(drawn("#...A+.....S....#"), rooms=[ROOM], mapped=False, A=hero("Ada"))
    scene.do("step east", notice=face)
    assert scene.state.level.layout.door_at[11, 2].state is state


@pytest.mark.parametrize(("stowed", "lit"), [([], False), (["map-case"], True)])
def test_a_sluice_puts_out_the_light_unless_there_is_a_map_case(stowed, lit):
    scene = trapped("sluice", hero("Ada", stowed=stowed))
    scene.do("step east", spot_trap=14, trap=11)
    assert scene["ada"].pack.hands[0].lit == lit


@pytest.mark.parametrize(
    ("padding", "faces", "worth"),
    [
        ([], {"damage": 3, "fragile": 2}, 45),
        ([], {"damage": 3, "fragile": 3}, 90),
        ([], {"damage": 2}, 90),
        *(([ware(kind)], {"damage": 6}, 90) for kind in ("blanket", "box-small-iron", "chest-small-wooden")),
    ],
)
def test_a_hard_knock_may_halve_what_is_fragile_unless_it_is_padded(padding, faces, worth):
    scene = trapped("pit", hero("Ada", stowed=["astrolabe", *padding]))
    scene.do("step east", spot_trap=14, trap=11, **faces)
    assert scene["ada"].pack.stowed[0].worth == worth * 20


@pytest.mark.parametrize(("face", "conditions"), [(16, ["cursed"]), (17, [])])
def test_cursed_treasure_is_taken_only_on_purpose_and_calls_for_one_warding_save(face, conditions):
    scene = chamber(floor=(Lying(ware("black-pearl", value=130, cursed=True), (9, 2)),))
    assert scene.offer("loot").refusal and scene.offer("take ada black-pearl").chance == 0.2
    scene.do("take ada black-pearl", curse=face)
    scene.do("drop ada black-pearl")
    scene.do("take ada black-pearl")
    assert (scene.conditions(), scene.stowed()) == (conditions, ["black-pearl"])


def test_unwieldy_treasure_fills_both_hands_halves_speed_and_sells_in_full():
    scene = chamber(bo=hero("Bo", hands=[]), floor=(Lying(ware("throne", value=210), (9, 2)),))
    assert scene.offer("take ada throne").refusal == "Ada needs both hands free to carry it."
    scene.do("take bo throne")
    assert (scene.hands("bo"), scene.offer("stow bo throne").refusal) == (["throne"], "It is too unwieldy for a pack.")
    scene.start(scene.state.with_march(room=None))
    scene.do("step east")
    assert scene.state.march.quarters == 2
    scene.do("home")
    assert silver(scene) == 210
