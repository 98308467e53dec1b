"""Clues at the ways on, where exploring stops, and directions."""

import pytest

from greenhack_tui.events.dungeon import RoomEntered
from greenhack_tui.game import Game
from greenhack_tui.model.items import COPPER_A_SILVER, Item
from greenhack_tui.model.places import Lying, Tile
from greenhack_tui.model.terms import Mood
from greenhack_tui.model.wayfinding import Sign
from greenhack_tui.referee.dungeon import ways
from greenhack_tui.referee.generation.level_contents import delve_site, generate_level
from greenhack_tui.rules.dungeon import clues, secrets
from greenhack_tui.rules.dungeon.clues import Ahead
from greenhack_tui.rules.inventory import money
from tests.combat.test_aftermath import CANT
from tests.scenario import Scene, foe, hero, run
from tests.tui.player import Player

CUP = Item("cup", "parcel", value=150)
CROSSING = """
    #################
    #######...#######
    #######...#######
    ########+########
    #<A+...+..#######
    #######...+...###
    #################
"""
ROOMS = [((1, 4), (2, 1)), ((4, 4), (3, 1)), ((8, 4), (2, 2)), ((7, 1), (3, 2)), ((11, 5), (3, 1))]


def crossing(*floor, skills=("scrounging",), hands=("torch",)):
    """An empty room, then one with two ways on: north and east."""
    ada = hero("Ada", skills=skills, hands=hands)
    return Scene(CROSSING, rooms=ROOMS, mapped=False, A=ada, level={"floor": floor})


def test_exploring_passes_an_empty_room_and_stops_where_the_clues_differ():
    scene = crossing(Lying(CUP, (13, 5)))
    scene.do("explore")
    assert (scene.state.level.entered, scene.notes[-1]) == ({0, 1, 2}, "stop-fork")
    assert len(scene.happened(RoomEntered)) == 2
    rich, bare = list(scene.game.suggestions())[:2]
    assert (rich.cautions, bare.cautions, rich.cost.turns) == ((Sign.RICHES,), (), 1)
    assert scene.game.view.chart.ways == {(8, 3): ("A", "nothing to tell"), (10, 5): ("B", "the ruts of a heavy chest")}


@pytest.mark.parametrize(("action", "first"), [("explore", 4), ("explore b", 4), ("explore a", 3)])
def test_a_way_is_taken_by_its_offer_and_the_advised_one_by_plain_explore(action, first):
    scene = crossing(Lying(CUP, (13, 5)))
    scene.do("explore")
    scene.do(action)
    assert scene.happened(RoomEntered)[0].number == first


def test_exploring_does_not_stop_between_ways_that_nothing_tells_apart():
    scene = crossing()
    scene.do("explore")
    assert "stop-fork" not in scene.notes and {3, 4} & scene.state.level.entered


def test_a_candle_shows_no_glint():
    scene = crossing(Lying(CUP, (13, 5)), hands=("candle-tallow",))
    assert not clues.read(scene.table, Ahead(scene.state.level.room(4))).signs


def test_a_held_space_does_not_choose_a_way(home):
    scene = crossing(Lying(CUP, (13, 5)))
    player = Player(home, scene.game, (80, 24))
    player.press("space")
    seq = scene.game.seq
    text = player.press("space").text
    assert "Let go of the key" in text and "B) " in text and scene.game.seq == seq


@pytest.mark.parametrize("skills", [(), ("scrounging", "weaving", "butchery", "stealth", "medicine")])
def test_no_sign_is_false(skills):
    content, seen = Game.open(None, "1").content, set()
    for seed in "1234":
        level = generate_level(content, seed, delve_site(content, seed), 1)
        scene = crossing(skills=skills)
        scene.start(scene.state.with_level(**{name: getattr(level, name) for name in _CONTENTS}))
        for room in level.plan.rooms:
            clue = clues.read(scene.table, Ahead(room))
            tenants = [each for each in level.monsters.values() if each.up and level.bands[each.band].lair == room.id]
            trapped = any(trap.at in room.squares for trap in level.traps)
            facts = {
                **{Sign(content.monsters[each.kind].nature): True for each in tenants},
                Sign.STRONGHOLD: any(level.bands[each.band].stronghold for each in tenants),
                Sign.SCRAPES: trapped,
                Sign.TRAP: trapped,
                Sign.TREASURE: clues.silver_in(level, room, hidden=True),
                Sign.RICHES: clues.silver_in(level, room, hidden=True) >= clues.RICH,
                Sign.CURIOSITY: any(room.holds(each.at) for each in (*level.features, level.shrine)),
                Sign.STAIRS: room.holds(level.plan.landmarks[Tile.STAIRS_DOWN]),
                Sign.SPRING: room.holds(level.plan.landmarks[Tile.SPRING]),
            }
            assert all(facts.get(sign) for sign in clue.signs), (seed, room, clue)
            assert clue.tracked in ("", *(each.kind for each in tenants if skills))
            seen.update(clue.signs)
    assert len(seen) > 4


_CONTENTS = ("layout", "traps", "floor", "bands", "monsters", "features", "shrine")


def test_two_doors_to_one_room_are_one_way():
    drawing = "#######\n#A.+..#\n#..#..#\n#..+..#\n#######"
    scene = Scene(drawing, rooms=[((1, 1), (2, 3)), ((4, 1), (2, 3))], mapped=False, A=hero("Ada"))
    assert len(ways.ways(scene.table)) == 1


@pytest.mark.parametrize(("action", "paid", "turns"), [("ask", 10, 0), ("ask favour", 0, 1)])
@pytest.mark.parametrize(("about", "shown", "unshown"), [("stairs", (1, 1), (13, 1)), ("spring", (13, 1), (1, 1))])
def test_directions_show_the_one_thing_asked_for_and_have_a_price(action, paid, turns, about, shown, unshown):
    drawing = "###############\n#>..+.Ag.+...{#\n###############"
    scene = Scene(drawing, mapped=False, A=hero("Ada", languages=CANT, silver=50), g=foe("grave-robber")).meet(
        Mood.INDIFFERENT
    )
    funds = money.funds(scene.table)
    scene.do(action, {"about": about}, honesty=6)
    assert shown in scene.state.level.mapped and unshown not in scene.state.level.mapped
    assert (funds - money.funds(scene.table), scene.state.tally.turns) == (paid * COPPER_A_SILVER, turns)


def test_a_survey_maps_only_what_is_close_by():
    wall = "#" * 32
    scene = Scene(f"{wall}\n#A{'.' * 29}#\n{wall}", mapped=False, A=hero("Ada"))
    run(scene, secrets.reveal_near, "ada")
    assert (19, 1) in scene.state.level.mapped and (21, 1) not in scene.state.level.mapped


def test_the_screens_ask_what_the_way_is_wanted_to(home):
    cast = {"A": hero("Ada", languages=CANT, silver=50), "g": foe("grave-robber")}
    scene = Scene("###############\n#>..+.Ag.+...{#\n###############", mapped=False, **cast).meet(Mood.WARM)
    player = Player(home, scene.game, (80, 24))
    assert "The way to what?" in player.press("q").text
    scene.script.load(honesty=1)
    player.press("down", "enter")
    assert (13, 1) in scene.state.level.mapped and (1, 1) not in scene.state.level.mapped
