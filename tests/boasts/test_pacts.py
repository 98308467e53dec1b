"""The five gods: their prices, gifts and vows, and Favor."""

import pytest

from greenhack_tui.events.boasts import ShrineSeen
from greenhack_tui.events.magic import MishapStruck
from greenhack_tui.model.creatures import Pact
from greenhack_tui.model.places import Lying, Shrine
from greenhack_tui.model.steps import Blow, Cast, CastingRoll
from greenhack_tui.model.terms import Mood, Pace, Situation
from greenhack_tui.model.values import evolve
from greenhack_tui.referee.advance import advance
from greenhack_tui.referee.generation import level_contents
from greenhack_tui.rules.magic import casting
from greenhack_tui.table.dice import seeded_dice
from tests.boasts.test_deeds import puzzling
from tests.combat import cooling
from tests.scenario import Scene, duel, hero
from tests.underground import (
    CONTENT,
    FLUENT,
    ROOM,
    band,
    chamber,
    drawn,
    edit,
    lair,
    met,
    silver,
    turns,
    ware,
    way,
)

PUZZLES = "boast ada puzzles dungeon"


def mage(god, favor=1, **more):
    return hero("Ada", pact=Pact(god, favor), **more)


def devotee(god, **more):
    return chamber(hero("Ada", devoted=(god,), **more))


def favor(scene):
    return scene["ada"].pact.favor


def kinds(scene):
    return sorted(item.kind for item in scene["ada"].pack)


def dedicated(ada, god="fire"):
    scene = puzzling(ada)
    scene.do("rest")
    scene.do(PUZZLES, {"bonus": "AGI", "god": god, "deadline": "hours"})
    return scene


def keep(scene):
    made = scene["ada"].boast
    scene.set("ada", boast=evolve(made, progress=made.goal - 1)).do(way("portcullis"), approach=19)
    return scene


def test_a_pact_takes_a_kept_boast_in_the_gods_interest():
    scene = dedicated(hero("Ada"))
    assert not scene.game.offers("pact")
    assert [each.id for each in keep(scene).camp().game.legal("pact")] == ["pact ada fire"]
    scene.do("pact ada fire")
    assert scene["ada"].pact == Pact("fire", 1)
    assert puzzling().camp().offer(PUZZLES).params["god"].options == ("none", "fire")


def test_a_pactmage_has_one_god():
    assert not chamber(mage("earth", devoted=("fire",))).camp().game.offers("pact")
    assert puzzling(mage("earth")).camp().offer(PUZZLES).params["god"].options == ("none",)


@pytest.mark.parametrize(("shrine", "heard"), [(None, False), ("earth", False), ("fire", True)])
def test_underground_a_god_hears_only_at_its_own_shrine(shrine, heard):
    scene = chamber(hero("Ada", devoted=("fire",)), shrine=shrine and Shrine(shrine, (8, 1)))
    assert bool(scene.game.legal("pact")) == heard


@pytest.mark.parametrize("seed", ["one", "two"])
def test_each_level_has_a_shrine_of_a_different_god_in_a_room(seed):
    levels = [
        level_contents.generate_level(CONTENT, seed, level_contents.delve_site(CONTENT, seed), depth)
        for depth in (1, 2, 3)
    ]
    assert len({each.shrine.god for each in levels}) == 3
    assert all(each.shrine.at in each.plan.room_at[each.shrine.at].inside for each in levels)


def test_a_shrine_is_seen_on_entering():
    level = {"shrine": Shrine("fire", (8, 1))}
    scene = Scene(drawn("#<..A+.....+....#"), rooms=[ROOM], mapped=False, level=level, A=hero("Ada"))
    assert ShrineSeen("fire") in scene.do("step east")


@pytest.mark.parametrize(("god", "lodged"), [("fire", True), ("earth", False)])
def test_their_own_gods_shrine_is_safe_lodging(god, lodged):
    scene = chamber(mage(god), shrine=Shrine("fire", (8, 1)))
    scene.do("rest")
    assert (not scene.happened("encounter"), bool(scene.offer("bivouac"))) == (lodged, lodged)


@pytest.mark.parametrize("god", CONTENT.gods)
@pytest.mark.parametrize("standing", [0, 1])
def test_a_contact_brings_something_to_one_in_favor(god, standing):
    scene = chamber(mage(god, standing))
    scene.do("home", **({"discount": [1, 1]} if god == "trade" else {}))
    assert kinds(scene) == sorted(["torch", *[CONTENT.gods[god].brings] * standing])


@pytest.mark.parametrize("god", CONTENT.gods)
@pytest.mark.parametrize(("standing", "count"), [(-5, 0), (-4, 1), (0, 1), (2, 3), (5, 6)])
def test_one_spell_is_innate_and_one_more_for_each_point_of_favor(god, standing, count):
    spells = {each.id.split()[2] for each in chamber(mage(god, standing)).game.offers("cast")}
    assert spells == set(CONTENT.gods[god].spells[:count]) and len(spells) == count


@pytest.mark.parametrize(("standing", "mind", "chance"), [(4, 0, 0.75), (1, 3, 0.6)])
def test_favor_takes_the_place_of_mind_even_when_it_is_lower(standing, mind, chance):
    scene = duel(row="A....g", pact=Pact("fire", standing), MIND=mind)
    assert scene.offer("cast ada wick").chance == pytest.approx(chance)


@pytest.mark.parametrize(("start", "end"), [(1, 2), (5, 5)])
def test_a_dedicated_boast_that_is_kept_earns_favor_up_to_five(start, end):
    assert favor(keep(dedicated(mage("fire", start)))) == end


@pytest.mark.parametrize(("attempted", "start", "end"), [(True, 1, 0), (False, 1, -2), (False, -4, -5)])
def test_a_dedicated_boast_that_is_lost_costs_favor_down_to_minus_five(attempted, start, end):
    scene = dedicated(mage("fire", start))
    made = evolve(scene["ada"].boast, attempted=attempted)
    scene.set("ada", boast=made).change(clock=made.deadline).do("rest")
    assert favor(scene) == end


def test_a_boast_dedicated_to_another_god_earns_no_favor():
    assert favor(keep(dedicated(hero("Ada")).set("ada", pact=Pact("earth")))) == 1


def test_one_offering_of_fifty_a_level_earns_favor():
    scene = chamber(mage("fire", level=2, silver=220)).camp()
    scene.do("offering ada")
    assert (favor(scene), silver(scene), scene.game.legal("offering")) == (2, 120, [])


def test_trade_takes_thirty_silver_and_2d10_per_cent_off_the_pedlars_prices():
    assert devotee("trade", silver=29).camp().offer("pact ada trade").refusal.startswith("That needs 30 s")
    scene = devotee("trade", silver=50).camp()
    scene.do("pact ada trade", discount=[10, 10])
    scene.do("buy ada crowbar")
    assert silver(scene) == 20 - CONTENT.items["crowbar"].price * 0.8


def test_trade_gives_advantage_on_reactions():
    scene = lair(ada=mage("trade"), mood=None)
    scene.do("step east", reaction=[1, 5, 5])
    assert band(scene).mood is Mood.WARM


@pytest.mark.parametrize(("action", "faces"), [("fight", {}), ("ambush", {"ambush": 19})])
@pytest.mark.parametrize(("mood", "left"), [(Mood.UNFRIENDLY, 0), (Mood.HOSTILE, 1)])
def test_trade_forbids_attacking_those_who_are_not_hostile(action, faces, mood, left):
    scene = lair(ada=mage("trade"), mood=mood, doing="dicing")
    scene.do("step east", foes_surprise=2)
    assert ("-1 Favor" in scene.offer(action).warning) == (not left)
    scene.do(action, **faces)
    assert favor(scene) == left


@pytest.mark.parametrize("coins", [0, 1])
def test_trade_forbids_a_dawn_with_no_coin(coins):
    scene = chamber(mage("trade", silver=coins, stowed=["tent"]))
    assert ("without a coin" in scene.offer("bivouac").warning) == (not coins)
    scene.do("bivouac")
    assert favor(scene) == coins
    assert ("without a coin" in scene.camp().offer("descend").warning) == (not coins)


def test_nature_takes_all_metal_but_coins_and_says_so_first():
    scene = devotee("nature", hands=["mace"], stowed=["club", "crowbar"], armor="medium-armor", silver=5).camp()
    assert CONTENT.items["crowbar"].name in scene.offer("pact ada nature").warning
    scene.do("pact ada nature")
    assert (kinds(scene), silver(scene)) == (["club", "ration-enlisted"], 5)


@pytest.mark.parametrize(
    "action", ["draw ada ada-dagger", "wear ada ada-medium-armor", "take ada lamp", "give bo bo-lantern ada"]
)
def test_nature_burns_whoever_takes_up_metal(action):
    ada, bo = mage("nature", hands=[], stowed=["dagger", "medium-armor"]), hero("Bo", hands=["lantern"])
    scene = chamber(ada, bo, floor=(Lying(ware("lantern", "lamp", lit=True), (7, 2)),))
    assert "2d6" in scene.offer(action).warning
    scene.do(action, damage=[2, 3])
    assert (scene["ada"].hp, favor(scene)) == (3, 0)


def test_metal_that_is_picked_up_in_a_fight_burns():
    scene = edit(duel("club", row="A...g", pact=Pact("nature")), floor=(Lying(ware("mace"), (1, 2)),))
    scene.do("take ada mace", damage=[2, 3])
    assert (scene["ada"].hp, favor(scene)) == (3, 0)


def test_metal_that_is_bought_is_stowed_and_at_the_camp_it_burns_but_fells_no_one():
    scene = chamber(mage("nature", hands=[], silver=50)).camp()
    scene.do("buy ada mace")
    assert (scene.stowed(), favor(scene)) == (["mace"], 1)
    scene.do(f"draw ada {scene['ada'].pack.stowed[0].id}", damage=[6, 6])
    assert (scene["ada"].hp, scene["ada"].up, favor(scene)) == (1, True, 0)


def test_no_one_hands_a_lantern_to_a_pactmage_of_nature_unasked():
    bo = hero("Bo", hands=["lantern", "mace"], stowed=["shield"], favoured=("bo-mace", "bo-shield"))
    scene = chamber(mage("nature", hands=[]), bo)
    scene.do("rest")
    assert scene.hands() == []


@pytest.mark.parametrize("kind", ["club", "quarterstaff", "sling", "shortbow", "spear", "javelin", "shield"])
def test_nature_allows_wood(kind):
    scene = chamber(mage("nature", hands=[], stowed=[kind])).camp()
    scene.do(f"draw ada ada-{kind}")
    assert (scene.hands(), scene["ada"].hp, favor(scene)) == ([kind], 8, 1)


@pytest.mark.parametrize(("action", "left"), [("succour", 2), ("back-off", 0), ("fight", 0)])
def test_nature_asks_help_for_a_beast_in_danger(action, left):
    scene = met("war-hound", ada=mage("nature"), doing="snared")
    assert bool(scene.offer(action).warning) == (not left)
    scene.do(action)
    assert favor(scene) == left


@pytest.mark.parametrize(
    ("kind", "mood", "left"), [("war-hound", Mood.WARM, 0), ("war-hound", Mood.HOSTILE, 1), ("deserter", Mood.WARM, 1)]
)
def test_nature_forbids_harming_a_peaceable_beast(kind, mood, left):
    scene = met(kind, ada=mage("nature"), mood=mood)
    scene.do("fight")
    assert favor(scene) == left


@pytest.mark.parametrize("god", ["nature", "earth"])
def test_nature_speaks_with_beasts_and_sees_through_illusions(god):
    scene = duel("club", "war-hound", pact=Pact(god))
    assert bool(scene.game.legal("negotiate")) == (god == "nature")
    ward = casting.resisting(scene.table, "ada", CONTENT.spells["final-notice"])
    assert ward.chance == pytest.approx(1 - 0.7**2 if god == "nature" else 0.3)


def test_fire_burns_the_oldest_thing():
    scene = devotee("fire", hands=[], stowed=[ware("chalk", "chalk-10"), ware("crowbar", "crowbar-9")]).camp()
    scene.do("pact ada fire")
    assert kinds(scene) == ["chalk", "torch"]


@pytest.mark.parametrize(("god", "hp"), [("fire", 6), ("earth", 5)])
def test_fire_halves_burns_rounding_up(god, hp):
    scene = cooling.duel(kind="corpse-candle", pact=Pact(god))
    scene.do("end ada", dodge=2, damage=3)
    assert scene["ada"].hp == hp


def test_fire_snuffs_and_lights_at_will():
    assert not chamber().game.offers("snuff")
    scene = chamber(mage("fire"))
    scene.do("snuff ada-torch")
    assert not scene["ada"].pack.hands[0].lit
    scene.do("light")
    assert (scene["ada"].pack.hands[0].lit, turns(scene)) == (True, 0)


def test_fire_is_taken_in_by_no_lie():
    scene = met(ada=mage("fire", languages=FLUENT), mapped=False)
    scene.do("ask", honesty=1)
    assert "saw-through" in scene.notes


@pytest.mark.parametrize("mind", [-3, 3])
def test_fire_forbids_a_lie_whoever_tells_it(mind):
    scene = met(ada=mage("fire", languages=FLUENT), bo=hero("Bo", MIND=mind, languages=FLUENT))
    assert "only the truth" in scene.offer("lie").warning
    scene.do("lie", lie=19)
    assert favor(scene) == 0


def test_earth_takes_a_shovel():
    assert devotee("earth").camp().offer("pact ada earth").refusal == "That takes a shovel."
    scene = devotee("earth", stowed=["shovel"]).camp()
    scene.do("pact ada earth")
    assert scene["ada"].pact == Pact("earth", 1)


@pytest.mark.parametrize("action", ["scrounge", "search"])
def test_earth_adds_favor_to_scrounging_and_searching(action):
    assert chamber(mage("earth", 3)).offer(action).chance == pytest.approx(chamber().offer(action).chance + 0.15)


@pytest.mark.parametrize(("god", "faces"), [("earth", {}), ("fire", {"ward": 19})])
def test_a_buried_heart_needs_no_save_for_its_soul(god, faces):
    scene = duel(kind="rune-reader", row="A...g", pact=Pact(god))
    scene.script.load(**faces)
    table = scene.table
    table.push(CastingRoll(Cast("g", "foreclose", target="ada")))
    advance(table)
    scene.script.check_spent()
    assert table.character("ada") == scene["ada"]


@pytest.mark.parametrize(("god", "faces", "lost"), [("earth", {}, 0), ("fire", {"resist": 2}, 1)])
def test_a_buried_heart_keeps_its_strength(god, faces, lost):
    scene = cooling.duel(kind="drowned-monk", pact=Pact(god))
    scene.do("end ada", dodge=2, damage=1, **faces)
    assert scene["ada"].strength_lost == lost


@pytest.mark.parametrize("seen", [True, False])
def test_earth_knows_the_way_out_over_unmapped_ground(seen):
    def astray(ada):
        room = chamber().state.level.plan.rooms[0]
        return chamber(ada, mapped=room.squares.union([(1, 2)] * seen))

    assert astray(hero("Ada")).offer("home").refusal
    scene = astray(mage("earth"))
    scene.do("home")
    assert scene.state.situation is Situation.CAMP


@pytest.mark.parametrize(("face", "mapped"), [(5, True), (4, False)])
def test_earth_keeps_its_bearings_in_haste_two_times_in_six(face, mapped):
    scene = Scene(drawn("#<..A+.....+....#"), rooms=[ROOM], mapped=False, march={"pace": Pace.HASTY}, A=mage("earth"))
    scene.do("step east", bearings=face)
    assert (0 in scene.state.level.explored) == mapped


def test_chaos_takes_its_mishap_underground_and_gives_a_choice_of_two():
    scene = devotee("chaos", stowed=["ration-enlisted"]).camp()
    scene.do("pact ada chaos")
    assert scene.conditions() == ["marked"]
    scene.do("descend", mishap_tens=[1, 2], mishap_units=[2, 2])
    assert [each.id for each in scene.game.legal("answer")] == ["answer 12", "answer 22"]
    scene.do("answer 12")
    assert (scene.state.level.withered, scene.conditions()) == (True, [])


@pytest.mark.parametrize("mishap", CONTENT.mishaps)
def test_any_mishap_can_be_the_price_at_the_shrine_of_chaos(mishap):
    def dice(seed, number, why):
        faces = {"mishap-tens": int(mishap[0]), "mishap-units": int(mishap[1])}
        return (lambda sides: faces[why]) if why in faces else seeded_dice(seed, number, why)

    scene = chamber(hero("Ada", devoted=("chaos",), hp=18), shrine=Shrine("chaos", (8, 1)))
    scene.game = type(scene.game)(scene.log, dice=dice)
    assert MishapStruck("ada", mishap) in scene.do("pact ada chaos")


@pytest.mark.parametrize(("last", "left"), [("elsewhere", 0), ("lucky-dip", 1)])
def test_chaos_forbids_the_same_spell_twice_running(last, left):
    scene = duel(row="A....g", pact=Pact("chaos"), last_spell=last)
    assert bool(scene.offer("cast ada elsewhere").warning) == (not left)
    scene.do("cast ada elsewhere", cast=2, casting_cost=1)
    assert favor(scene) == left


@pytest.mark.parametrize(("god", "hp"), [("earth", 4), ("fire", 7)])
def test_nothing_drinks_from_a_buried_heart(god, hp):
    scene = duel(kind="barrow-wight", pact=Pact(god)).set("g", hp=4, max_hp=12)
    table = scene.table
    blow = Blow("g", "ada", attack=[each.name for each in table.species("g").attacks].index("cold hand"))
    scene.script.load(dodge=2, damage=3)
    table.push(blow)
    advance(table)
    assert table.monster("g").hp == hp
