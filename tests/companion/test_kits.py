"""What each kit does for its trade. Where there is a Bo, the kit is in his pack."""

import pytest

from greenhack_tui.model.campaign import Range
from greenhack_tui.model.creatures import Standing
from greenhack_tui.model.items import Wear
from greenhack_tui.model.places import DoorState, Trap
from greenhack_tui.model.setup import Setup
from greenhack_tui.model.terms import Pace
from tests.campaign.coast import PROVISIONS, Trip, traveller, vessel
from tests.campaign.test_debt import found
from tests.campaign.test_naval import battle
from tests.campaign.test_towns import in_town
from tests.companion.telling import told
from tests.dungeon.test_dungeon import suite
from tests.scenario import arena, foe, hero
from tests.underground import FLUENT, before, met, ware, way

# With Advantage, by the least face that succeeds.
TWICE = {10: 0.7975, 12: 0.6975, 13: 0.64, 15: 0.51}


def bo(kit, **more):
    return hero("Bo", **{"hands": [], "stowed": [kit], **more})


def equipped(kit):
    return [traveller(stowed=[*PROVISIONS, kit])]


def beside_the_fallen(**ada):
    fallen = hero("Cy", hp=0, max_hp=8, standing=Standing.DOWN)
    return arena("BA.g", A=hero("Ada", **ada), B=fallen, g=foe("grave-robber"))


@pytest.mark.parametrize(("face", "door"), [(10, DoorState.SHUT), (9, DoorState.LOCKED)])
def test_thieves_tools_pick_a_lock_with_advantage(face, door):
    scene = suite(".BA=...", A=hero("Ada", AGI=2), B=bo("thieves-tools"))
    assert scene.offer("pick 4,1").chance == TWICE[10]
    scene.do("pick 4,1", pick_lock=[2, face])
    assert (scene.rolled("pick-lock", "who"), scene.state.level.layout.doors[0].state) == (["ada"], door)


def test_thieves_tools_break_on_a_1_and_then_open_nothing():
    scene = suite(".BA=...", B=bo("thieves-tools"))
    scene.do("pick 4,1", pick_lock=[1, 1])
    assert scene["bo"].pack.stowed[0].wear is Wear.BROKEN
    assert not scene.game.legal("pick")


def test_thieves_tools_help_to_spot_a_trap():
    scene = suite("BA.", B=bo("thieves-tools"), level={"traps": (Trap((4, 1), "pit"),)})
    scene.do("step east", spot_trap=[2, 15])
    assert (scene.rolled("spot-trap", "chance"), scene.state.level.traps[0].found) == ([TWICE[15]], True)


@pytest.mark.parametrize(
    ("wear", "chance", "faces"), [(Wear.SOUND, TWICE[12], [2, 12] * 2), (Wear.BROKEN, 0.45, [12] * 2)]
)
def test_one_sound_climbing_kit_helps_everyone_to_climb(wear, chance, faces):
    scene = before("chasm", bo=bo(ware("climbing-kit", wear=wear)))
    assert scene.offer(way("chasm")).chance == pytest.approx(chance**2, abs=1e-6)
    scene.do(way("chasm"), approach=faces)
    assert (scene.rolled("approach", "chance"), scene["ada"].hp, scene["bo"].hp) == ([chance] * 2, 8, 8)


@pytest.mark.parametrize(("kind", "left"), [("climbing-kit", ["climbing-kit"]), ("rope-hemp", [])])
def test_a_climbing_kit_is_never_left_behind(kind, left):
    scene, action = before("chasm", hero("Ada", stowed=[kind])), way("chasm", "rope")
    assert (scene.game.content.items[kind].name.lower() in str(scene.offer(action).cost)) == (not left)
    scene.do(action)
    assert scene.stowed() == left


def test_a_climbing_kit_helps_with_boarding():
    trip = battle(range=Range.ALONGSIDE, party=equipped("climbing-kit"))
    assert trip.offer("board").chance == TWICE[12]
    trip.do("board", board=[2, 12])
    assert trip.rolled("board", "success") == [True]


@pytest.mark.parametrize(("face", "lost"), [(13, False), (12, True)])
def test_a_navigators_kit_is_advantage_and_2_on_finding_the_way(face, lost):
    trip = Trip(["....."] * 5, (2, 2), party=equipped("navigators-kit")).with_journey(astray=0, bearings=1)
    assert trip.offer("orient").chance == TWICE[13]
    trip.do("orient", orient=[2, face])
    assert trip.coast.journey.lost == lost


@pytest.mark.parametrize(("stowed", "mapped"), [(["navigators-kit"], True), ([], False)])
def test_a_navigators_kit_maps_a_room_that_is_hurried_through(stowed, mapped):
    scene = suite(A=hero("Ada", stowed=stowed), march={"pace": Pace.HASTY})
    scene.do("explore")
    assert ((7, 1) in scene.state.level.mapped, scene.happened("usage")) == (mapped, [])


@pytest.mark.parametrize(
    ("ground", "chance", "dice"), [("~", TWICE[12], {"fish": [2, 12]}), (".", 0.45, {"scrounge": 12})]
)
def test_fishing_gear_helps_only_at_sea(ground, chance, dice):
    trip = Trip([ground * 2] * 2, party=equipped("fishing-gear"), ship=vessel("boat") if ground == "~" else None)
    assert trip.offer("scrounge").chance == chance
    trip.do("scrounge", **dice)
    assert len(trip.stowed()) == len(PROVISIONS) + 2


def test_a_cooking_kit_makes_a_third_ration_of_hares():
    trip = Trip(["..", ".."], party=equipped("cooking-kit"))
    assert "3 rations" in told(trip, "hunt hare stalk", track=10, stalk=10, hunt_strike=[10, 10])
    assert len(trip.stowed()) == len(PROVISIONS) + 1 + 3


@pytest.mark.parametrize(("kit", "shelters"), [("explorers-kit", True), ("cooking-kit", False)])
def test_an_explorers_kit_is_shelter_for_the_whole_party(kit, shelters):
    assert bool(suite("BA.", B=bo(kit)).game.legal("bivouac")) == shelters


@pytest.mark.parametrize(
    ("face", "usage", "standing", "hands"),
    [(10, 2, Standing.UP, ["healers-kit"]), (9, 2, Standing.DOWN, ["healers-kit"]), (10, 1, Standing.UP, [])],
)
def test_a_healers_kit_is_advantage_and_2_and_has_a_usage_die(face, usage, standing, hands):
    scene = beside_the_fallen(hands=["healers-kit"])
    assert scene.offer("revive ada cy").chance == TWICE[10]
    scene.do("revive ada cy", revive=[2, face], usage=usage)
    assert (scene["cy"].standing, scene.hands()) == (standing, hands)


def test_in_a_fight_a_kit_in_the_pack_is_no_help():
    assert beside_the_fallen(stowed=["healers-kit"]).offer("revive ada cy").chance == 0.45


def test_a_disguise_kit_gives_advantage_on_a_lie():
    scene = met(ada=hero("Ada", languages=FLUENT), bo=bo("disguise-kit"))
    assert scene.offer("lie").chance == TWICE[12]
    scene.do("lie", lie=[2, 12])
    assert (scene.state.meeting, scene.state.fight) == (None, None)


@pytest.mark.parametrize(("usage", "kept"), [(2, True), (1, False)])
@pytest.mark.parametrize(
    ("action", "why", "face"), [("lie", "lie", 12), ("plead", "plea", 10), ("answer stall", "stall", 12)]
)
def test_a_disguise_kit_rolls_its_usage_die_whenever_it_helps(action, why, face, usage, kept):
    stowed = [*PROVISIONS, "disguise-kit"]
    scene = {
        "lie": lambda: met(ada=hero("Ada", languages=FLUENT, stowed=stowed)),
        "plea": lambda: in_town("counting-town", traveller(stowed=stowed)),
        "stall": lambda: found(stowed=stowed),
    }[why]()
    assert scene.offer(action).chance == TWICE[face]
    scene.do(action, usage=usage, **{why: [2, face]})
    assert (scene.rolled(why, "success"), "disguise-kit" in scene.stowed()) == ([True], kept)


@pytest.mark.parametrize(("usage", "kept"), [(2, True), (1, False)])
@pytest.mark.parametrize("kind", ["healers-kit", "bandages"])
def test_a_dressing_that_helps_to_treat_a_wound_rolls_its_usage_die(kind, usage, kept):
    scene = suite("BA.", A=hero("Ada", stowed=PROVISIONS), B=bo(kind)).change(setup=Setup(rules=("wounds",)))
    scene.set("ada", wounds=1, hp=5).do("rest", recovery=1, treat=[2, 14], usage=usage)
    assert (scene["ada"].wounds, scene.stowed("bo")) == (0, [kind] * kept)
