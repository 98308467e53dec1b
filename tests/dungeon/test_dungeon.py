"""Dungeon Turns, rest, doors, traps, secrets and long walks."""

import pytest

from greenhack_tui.model.items import Item, Wear
from greenhack_tui.model.places import DoorState, Lying, Trap
from greenhack_tui.model.terms import Pace, Situation
from tests.scenario import Scene, foe, hero

SNACK = ["ration-enlisted", "waterskin"]
HASTY = {"pace": Pace.HASTY}


def suite(row="<A.+...+...+...+...", **options):
    """Rooms three squares long, in a row."""
    wall, rooms = "#" * (len(row) + 2), [((x, 1), (3, 1)) for x in range(1, len(row), 4)]
    return Scene(f"{wall}\n#{row}#\n{wall}", **{"rooms": rooms, "mapped": False, "A": hero("Ada"), **options})


def walk(scene, squares):
    for _ in range(squares):
        scene.do("step east")


def test_a_room_explored_is_a_turn_with_a_roll_for_the_torch_and_one_for_company():
    scene = suite(level={"floor": (Lying(Item("rope", "rope-hemp"), (6, 1)),)})
    scene.do("explore")
    rolls = [roll.chance for why in ("torch", "encounter") for roll in scene.happened(why)]
    assert (scene.state.clock, rolls, scene.notes) == (600, [0.833333] * 2, ["stop-new-room"])


@pytest.mark.parametrize(
    ("options", "turns", "explored"), [({}, 4, 5), ({"march": HASTY}, 1, 1), ({"mapped": True}, 1, 5)]
)
def test_haste_and_mapped_rooms_are_four_to_a_turn(options, turns, explored):
    scene = suite(**options)
    walk(scene, 16)
    assert (scene.state.tally.turns, len(scene.state.level.explored)) == (turns, explored)


def test_in_the_dark_even_mapped_rooms_take_a_turn_each():
    scene = suite(mapped=True, A=hero("Ada", hands=[]))
    assert scene.offer("explore").refusal
    walk(scene, 16)
    assert scene.state.tally.turns == 4


def test_pushing_past_an_hour_costs_two_until_two_rests_in_a_row():
    scene = suite()
    for _ in range(6):
        scene.do("search", search=2)
    assert (scene.state.march.rest_due, scene.offer("search").chance) == (True, 0.3)
    for action in ("search", "rest", "search", "rest"):
        scene.do(action, search=[2] * (action == "search"))
        assert scene.offer("search").chance == 0.2
    scene.do("rest")
    assert scene.offer("search").chance == 0.3


def test_one_rest_in_time_is_enough():
    scene = suite(march={"rest_due": True})
    scene.do("rest")
    scene.do("search", search=2)
    assert not scene.state.march.weary


@pytest.mark.parametrize(
    ("stowed", "recovery", "hp"),
    [
        (SNACK, [3], 5),
        (SNACK, [6], 7),
        (["ration-officer", "waterskin"], [3], 6),
        (SNACK[:1], [], 2),
        (SNACK[1:], [], 2),
    ],
)
def test_a_rest_with_food_and_water_heals_a_d6(stowed, recovery, hp):
    scene = suite(A=hero("Ada", hp=2, max_hp=7, stowed=stowed))
    scene.do("rest", recovery=recovery)
    assert scene["ada"].hp == hp


def test_one_ration_and_one_skin_serve_everyone_and_are_rolled_once():
    scene = suite("BA.", A=hero("Ada", hp=1, max_hp=8, stowed=SNACK), B=hero("Bo", hp=1, max_hp=8, hands=[]))
    scene.do("rest", recovery=[2, 3], food=1, water=1)
    assert (scene["ada"].hp, scene["bo"].hp) == (3, 4)
    assert [(item.kind, item.empty) for item in scene["ada"].pack.stowed] == [("waterskin", True)]


@pytest.mark.parametrize(
    ("action", "dice", "state", "turns", "noise"),
    [
        ("force", {"force": 11}, DoorState.SHUT, 1, 2),
        ("force", {"force": 10}, DoorState.LOCKED, 1, 2),
        ("force", {"force": 20}, DoorState.SHUT, 0, 1),
        ("force", {"force": 1}, DoorState.LOCKED, 1, 3),
        ("pick", {"pick_lock": 10}, DoorState.SHUT, 1, 1),
        ("pick", {"pick_lock": 9}, DoorState.LOCKED, 1, 1),
    ],
)
def test_a_lock_is_dc_12_and_a_turn_a_try(action, dice, state, turns, noise):
    scene = suite("..A=...", A=hero("Ada", STR=1, AGI=2, stowed=["lockpicks"]))
    scene.do(f"{action} 4,1", **dice)
    door = scene.state.level.layout.doors[0]
    assert (door.state, scene.state.tally.turns, len(scene.happened("encounter"))) == (state, turns, noise)


def test_a_crowbar_gives_advantage_and_breaks_on_a_one():
    scene = suite("..A=...", A=hero("Ada", stowed=["crowbar"]))
    assert scene.offer("pick 4,1").refusal
    scene.do("force 4,1", force=[1, 1])
    assert scene["ada"].pack.stowed[0].wear is Wear.BROKEN


@pytest.mark.parametrize(
    ("kind", "march", "dice", "hp", "left"),
    [
        ("pit", {}, {"spot_trap": 15}, 8, [True]),
        ("pit", {}, {"spot_trap": 14, "trap": 12}, 8, []),
        ("pit", {}, {"spot_trap": 14, "trap": 11, "damage": 4}, 5, []),
        ("pit", HASTY, {"trap": 11, "damage": 4}, 5, []),
        ("spore-vent", HASTY, {"trap": 11, "damage": 4}, 4, []),
        ("bell-wire", HASTY, {"trap": 11, "encounter": 2}, 8, []),
    ],
)
def test_traps_are_spotted_with_care_and_sprung_in_haste(kind, march, dice, hp, left):
    scene = suite("A..", A=hero("Ada", armor="light-armor"), level={"traps": (Trap((3, 1), kind),)}, march=march)
    scene.do("step east", **dice)
    assert (scene["ada"].hp, [trap.found for trap in scene.state.level.traps]) == (hp, left)


def test_the_sluice_puts_out_the_torch_and_stops_the_walk():
    scene = suite("A..+...", level={"traps": (Trap((3, 1), "sluice"),)})
    scene.do("explore", spot_trap=2, trap=2)
    assert (scene["ada"].pack.hands[0].lit, scene.notes) == (False, ["stop-trap"])


@pytest.mark.parametrize(("roll", "state"), [(15, DoorState.SHUT), (14, DoorState.SECRET)])
def test_a_search_is_a_turn_and_a_presence_save(roll, state):
    scene = suite("A..S...")
    scene.do("search", search=roll)
    assert (scene.state.level.layout.doors[0].state, scene.state.tally.turns) == (state, 1)


@pytest.mark.parametrize(
    ("row", "options", "dice", "reason"),
    [
        ("A..=...", {}, {}, "stop-lock"),
        ("A..+...", {"march": {"turns_since_rest": 5}}, {}, "stop-rest"),
        ("A..+...", {"march": {"rest_due": True}}, {}, "stop-weary"),
        ("A..+...", {}, {"torch": 1}, "stop-light"),
        ("A..+..g", {"g": foe("ghoul"), "lair": 1}, {}, "stop-sounds"),
        ("A..+...", {"level": {"floor": (Lying(Item("torc", "torc"), (6, 1), True),)}}, {"notice": 15}, "stop-secret"),
    ],
)
def test_why_exploring_stops(row, options, dice, reason):
    scene = suite(row, **options)
    scene.do("explore", **dice)
    assert scene.notes == [reason]


def test_travel_arrives_and_home_leads_to_camp():
    scene = suite(mapped=True)
    scene.do("travel", {"to": [10, 1]})
    assert (scene["ada"].at, scene.notes) == ((10, 1), ["arrived"])
    scene.do("home")
    assert scene.state.situation is Situation.CAMP


def test_the_way_home_stops_when_the_last_torch_dies():
    scene = suite("<..'...'...'...'...'.A.", mapped=True)
    scene.do("home", torch=1)
    assert (scene.state.situation, scene.notes) == (Situation.EXPLORING, ["stop-light"])


def test_a_hasty_party_that_forgets_its_dead_ends_stops_going_round():
    drawing = """
        #################
        #..=.....'....###
        ##########..A.###
        ##########....###
        ###########'#####
        ###########.#####
        ###########.#####
        ###########=#####
        ###########..####
        #################
    """
    rooms = [((10, 1), (4, 3)), ((1, 1), (2, 1)), ((11, 8), (2, 1))]
    scene = Scene(drawing, rooms=rooms, mapped=False, march={"pace": Pace.HASTY}, A=hero("Ada"))
    for _ in range(3):
        if "stop-circles" not in scene.notes:
            scene.do("explore")
    assert "stop-circles" in scene.notes and scene.state.march.pace is Pace.CAUTIOUS
