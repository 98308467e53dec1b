import pytest

from greenhack_tui.content_packs.loading import installed_content
from greenhack_tui.events.harm import ConditionBegan
from greenhack_tui.game import Game
from greenhack_tui.model.places import Tile
from greenhack_tui.rules import sight
from greenhack_tui.rules.conditions import FLEEING
from greenhack_tui.rules.dungeon import breaking, light
from greenhack_tui.rules.inventory import gear
from greenhack_tui.rules.party import hirelings
from greenhack_tui.table.hooks import is_unpaid
from tests.companion.telling import told
from tests.scenario import Scene, arena, duel, foe, hero, hireling

CELLS = """
    #######
    #A#...#
    #######
    """
HALL = "\n".join(["#" * 30, "#" + "." * 14 + "A" + "." * 13 + "#", "#" * 30])


def test_three_feet_of_limestone_is_8_wounds_at_20_or_40_without_tools():
    wall = breaking.Barrier("wall", 20, 36)
    assert (wall.wounds, wall.difficulty(25), wall.difficulty(0), wall.difficulty(20)) == (8, 20, 40, 40)
    assert wall == breaking.WALL


def test_a_wall_needs_a_pick_and_the_edge_of_the_level_is_endless():
    scene = Scene(CELLS, A=hero("Ada"))
    assert scene.offer("breach east").refusal == "That needs a mining pick."
    assert scene.offer("breach west") is None


def test_a_breached_wall_can_be_walked_through():
    scene = Scene(CELLS, A=hero("Ada", STR=3, stowed=["mining-pick"]))
    scene.change(works={breaking.clock(scene.table, (2, 1)): 5})
    assert "gives way" in told(scene, "breach east", breach=[17] * 4)
    assert scene.state.level.plan.tiles[2, 1] == Tile.RUBBLE
    assert (3, 1) in dict(scene.state.level.layout.flood((1, 1)))


def test_breaking_stops_when_a_rest_is_due():
    scene = Scene(CELLS, A=hero("Ada", STR=3, stowed=["mining-pick"]), march={"turns_since_rest": 4})
    scene.script.load(breach=[5] * 40)
    scene.game.do("breach east")
    assert scene.state.march.rest_due
    assert scene.state.level.plan.tiles[2, 1] == Tile.WALL


def test_a_knife_of_plus_1_and_minus_2_is_a_tool_at_minus_1():
    dagger = installed_content().items["dagger"]
    assert (dagger.quality, gear.as_a_tool(dagger)) == ((1, -2), -1)
    check, weapon = breaking.means(Scene(CELLS, A=hero("Ada", stowed=["dagger"])).table, breaking.DOOR)
    assert (weapon.kind, check.bonus, check.target) == ("dagger", -1, 16)


def test_a_hood_dims_the_lantern_and_hides_the_party():
    scene = Scene(HALL, A=hero("Ada", hands=["hooded-lantern"]))
    assert sight.gives_away(scene.table)
    assert (20, 1) in sight.visible(scene.table)
    assert "hood" in told(scene, "hood ada-hooded-lantern")
    assert not sight.gives_away(scene.table)
    assert (20, 1) not in sight.visible(scene.table)


def test_a_bullseye_lights_the_way_ahead_only():
    seen = sight.visible(Scene(HALL, A=hero("Ada", hands=["bullseye-lantern"]), march={"facing": (1, 0)}).table)
    assert ((28, 1) in seen, (10, 1) in seen) == (True, False)


@pytest.mark.parametrize(("kind", "turns"), [("flare", 1), ("sun-rod", 48), ("foxfire", 144)])
def test_a_timed_light_lasts_just_so_long(kind, turns):
    table = Scene(HALL, A=hero("Ada", hands=[kind])).table
    for _ in range(turns):
        assert not table.character("ada").pack.hands[0].guttering
        light.burn(table)
    assert table.character("ada").pack.hands[0].guttering


@pytest.mark.parametrize(("kind", "kindles", "shows"), [("flare", 1, 1), ("sun-rod", 0, 1), ("foxfire", 0, 0)])
def test_a_cold_light_kindles_nothing_and_foxfire_is_not_seen(kind, kindles, shows):
    table = Scene(HALL, A=hero("Ada", hands=[kind])).table
    assert (sight.flame_to_hand(table, "ada"), sight.gives_away(table)) == (kindles, shows)


@pytest.mark.parametrize(("over", "flees"), [(0, False), (1, True)])
def test_a_leaders_fall_lowers_conviction_by_one_and_is_tested_on_2d6_in_each_followers_turn(over, flees):
    scene = arena("Ao.........ghi", o=foe("ogre", 1), **{mark: foe("grave-robber") for mark in "ghi"})
    lowered = scene.game.content.monsters["grave-robber"].conviction - 1
    scene.do("attack ada o", attack=19, damage=1)
    assert not scene.happened(ConditionBegan)
    scene.do("end ada", conviction=[1, lowered - 1 + over])
    assert scene.rolled("conviction")[0] == lowered + 1
    assert any(event.condition.kind == FLEEING for event in scene.happened(ConditionBegan)) == flees


def test_an_unpaid_hireling_will_not_join_a_fight():
    scene = arena("AB...g", B=hireling("Bo", "man-at-arms", paid_until=0, hands=["mace"]), g=foe("grave-robber"))
    scene.script.load(dodge=[19] * 3)
    scene.game.do("end ada")
    assert "not been paid" in " ".join(str(message) for message in scene.game.tell(list(scene.log.records())))


@pytest.mark.parametrize(("paid_until", "stays"), [(0, False), (1, True)])
def test_only_an_unpaid_hireling_defects(paid_until, stays):
    scene = Scene("####\n#AB#\n####", A=hero("Ada"), B=hireling("Bo", "laborer", paid_until=paid_until))
    scene.script.load(loyalty=[6, 6])
    hirelings.tempt(table := scene.table)
    assert ("bo" in table.state.order) == stays


def test_a_pick_is_swung_for_a_d6():
    scene = duel("mining-pick")
    told(scene, "attack ada g", attack=15, damage=5)
    assert [str(dice) for dice in scene.rolled("damage", "dice")] == ["d6"]


def test_a_mace_is_thrown_worse_than_a_javelin_and_worse_still_from_afar():
    chances = [
        duel(kind, row=row).offer(f"throw ada g ada-{kind}").chance
        for kind, row in (("javelin", "A.g"), ("mace", "A.g"), ("mace", "A....g"))
    ]
    assert chances[0] > chances[1] > chances[2]


def test_a_giants_weapon_hits_harder_than_its_pattern():
    content = installed_content()
    big = {key: kind for key, kind in content.monsters.items() if kind.sidearm and kind.stature > 0}
    assert big
    for key, kind in big.items():
        theirs, ours = content.items[f"{key}-{kind.sidearm}"], content.items[kind.sidearm]
        assert theirs.weapon.damage.sides > ours.weapon.damage.sides if theirs.weapon else theirs.size > ours.size


def test_a_hireling_paid_at_the_camp_is_not_thought_unpaid_below():
    scene = Scene("#####\n#AB<#\n#####", A=hero("Ada", silver=50), B=hireling("Bo", "laborer")).camp()
    scene.game = Game(scene.log)
    scene.game.do("descend")
    assert (scene.state.day, is_unpaid(scene.table, scene["bo"])) == (2, False)


def test_a_follower_with_conviction_to_spare_does_not_run_when_its_leader_falls():
    scene = arena("Ao.........g", o=foe("ogre", 1), g=foe("grave-robber", talked_down=-12))
    scene.do("attack ada o", attack=19, damage=1)
    scene.do("end ada")
    assert (scene.conditions("g"), scene.happened("conviction")) == ([], [])
