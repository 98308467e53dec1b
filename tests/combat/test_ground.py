"""Oil, fire, braziers, water, pits and thrown lights in a fight."""

import pytest

from greenhack_tui.events.combat import TurnLost
from greenhack_tui.model.creatures import Condition
from greenhack_tui.model.errors import Refusal
from greenhack_tui.model.grid import Flood, around
from greenhack_tui.model.ground import Fire
from greenhack_tui.model.places import Tile
from greenhack_tui.model.state import State
from greenhack_tui.model.steps import FoeKicksLight, FoeShoves, TipBrazier
from greenhack_tui.model.terms import Maneuver
from greenhack_tui.model.values import evolve
from greenhack_tui.referee.combat import ground_plans, ground_turns, monster_paths, monster_plans
from greenhack_tui.rules.combat import braziers, fire, ground, maneuvers, movement, turns
from greenhack_tui.rules.sight import is_lit, sees
from greenhack_tui.store import codec
from tests.scenario import Scene, foe, hero, run

OIL = "oil ada ada-lantern-oil"


def hall(*rows, hands=("torch", "lantern-oil"), oil=(), fires=(), **cast):
    """A fight in a room lit only by Ada, whose first square is (1, 1). Foes are grave robbers unless cast."""
    wall = "#" * (len(rows[0]) + 2)
    foes = {mark: foe("grave-robber") for mark in "gh" if mark in "".join(rows)}
    drawing = "\n".join([wall, *(f"#{row}#" for row in rows), wall])
    scene = Scene(drawing, **{"A": hero("Ada", hp=20, hands=hands), **foes, **cast}).fight()
    state = scene.state.with_level(layout=evolve(scene.state.level.layout, oil=frozenset(oil)))
    scene.start(state.with_fight(fires=tuple(Fire(at, 3) for at in fires)))
    return scene


def field(row, **options):
    return hall("." * len(row), row, "." * len(row), **options)


def test_burning_oil_burns_all_on_a_cross_of_squares_and_lights_them():
    scene = field("A..gh.")
    offer = scene.offer(f"{OIL} lit")
    assert offer.chance == 0.55 and {(4, 2), (5, 2)} <= offer.area()
    scene.do(offer.id, {"to": [4, 2]}, lob=10, damage=[3, 5])
    assert (scene["g"].hp, scene["h"].hp) == (17, 15)
    assert scene.game.view.chart.fire == {(4, 2), (3, 2), (5, 2), (4, 1), (4, 3)}
    assert "Fire, until Round 3" in scene.game.view.describe((4, 1))
    assert scene.happened("usage") and "one slick" in scene.offer(offer.id).refusal


def test_a_flask_that_misses_lands_ten_feet_off():
    scene = field("A..g...")
    scene.do(f"{OIL} lit", {"to": [4, 2]}, lob=9, scatter=2)
    assert (6, 2) in ground.burning(scene.table) and scene["g"].hp == 20


def test_oil_needs_a_flame_to_be_thrown_lit_and_a_square_in_range():
    assert "flame" in field("A.g", hands=["lantern-oil"]).offer(f"{OIL} lit").refusal
    with pytest.raises(Refusal, match="cannot be aimed"):
        field("Ag......").do(f"{OIL} lit", {"to": [8, 2]})


def test_unlit_oil_drenches_a_foe_and_a_tossed_torch_then_burns_it_double():
    scene = field("A..g.")
    scene.do(f"{OIL} unlit", {"to": [4, 2]}, lob=10)
    assert len(scene.game.view.chart.oil) == 5
    assert scene.offer("toss ada ada-torch").variant == "oil"
    scene.do("toss ada ada-torch", damage=4)
    assert scene["g"].hp == 12 and not ground.oiled(scene.table)


def test_fire_runs_along_oil_and_onto_cover_but_not_across_a_gap():
    scene = field("A..gn..", oil=[(2, 2), (3, 2), (4, 2), (7, 2)])
    scene.do("ignite ada", damage=2)
    assert ground.burning(scene.table) == {(2, 2), (3, 2), (4, 2), (5, 2)}
    assert scene.state.level.plan.tiles[5, 2] == Tile.RUBBLE and ground.oiled(scene.table) == {(7, 2)}


def test_oil_beside_a_brazier_catches_and_none_lies_on_water():
    scene = field("A.~g.&")
    scene.do(f"{OIL} unlit", {"to": [4, 2]}, lob=10, damage=1)
    assert ground.burning(scene.table) == {(4, 2), (5, 2), (4, 1), (4, 3)}


def test_a_burning_creature_lights_the_oil_that_it_steps_in_and_water_puts_it_out():
    alight = (Condition("burning", 2),)
    scene = field("A...g", oil=[(2, 2)]).set("ada", conditions=alight)
    scene.do("step east", damage=2)
    assert scene["ada"].hp == 18
    scene = field("A~..g").set("ada", conditions=alight)
    scene.do("step east")
    assert not scene.conditions()


def test_fire_burns_whoever_starts_a_turn_in_it_and_frees_the_webbed():
    scene = field("A..g", fires=[(4, 2)]).set("g", conditions=(Condition("webbed"),))
    run(scene, turns.begin_turn, "g", damage=6)
    assert scene["g"].hp == 14 and not scene.conditions("g")


@pytest.mark.parametrize(("round_", "alight"), [(3, True), (4, False)])
def test_fire_goes_out_after_its_last_round(round_, alight):
    scene = field("A..g", fires=[(3, 1)])
    scene.start(scene.state.with_fight(round=round_))
    assert bool(ground.burning(run(scene, turns.begin_turn, "g").table)) == alight


def test_fire_ends_with_the_fight_and_oil_stays():
    scene = field("A.g..", oil=[(5, 1)], g=foe("grave-robber", 1))
    scene.do(f"{OIL} lit", {"to": [3, 3]}, lob=20, damage=6)
    assert not scene.state.fight and not ground.burning(scene.table) and ground.oiled(scene.table) == {(5, 1)}


def test_fire_and_oil_survive_being_stored():
    state = field("A..g", fires=[(3, 1)], oil=[(2, 3)]).state
    assert codec.loads(codec.dumps(state), State) == state


def test_water_from_a_skin_puts_fire_out():
    scene = field("A....g", hands=["waterskin"], fires=[(2, 2), (3, 2), (6, 1)])
    scene.do("quench ada ada-waterskin")
    assert ground.burning(scene.table) == {(6, 1)}


def test_routes_go_round_fire_and_a_step_into_it_warns():
    scene = field("A....g", fires=[(2, 2), (3, 2), (3, 1)])
    assert not ground.burning(scene.table) & set(movement.route_beside(scene.table, (6, 2)))
    assert "fire" in scene.offer("step east").detail


@pytest.mark.parametrize(("fears", "crosses"), [("", True), ("fire", False)])
def test_a_wall_of_fire_bars_only_a_foe_that_fears_it(fears, crosses):
    scene = hall("A...g", fires=[(3, 1)])
    scene.start(scene.state.with_band("band", fears=fears))
    assert bool(movement.ways(scene.table, "g").route(lambda at: at == (2, 1))) == crosses


def test_of_two_ways_as_short_a_flood_takes_the_one_that_it_need_not_avoid():
    squares = {(x, y) for x in range(3) for y in range(2)}
    neighbours = {at: [near for near in around(at) if near in squares] for at in squares}
    for avoided, taken in (((1, 0), (1, 1)), ((1, 1), (1, 0))):
        assert Flood((0, 0), neighbours, lambda _: 1, {avoided}).route(lambda at: at == (2, 0)) == (taken, (2, 0))


def test_a_hero_walks_to_a_brazier_and_tips_it_on_the_foes_beyond():
    scene = field("A.&gh.")
    offer = scene.offer("tip ada 1")
    assert offer.target == "g" and "Burns" in offer.detail
    scene.do(offer.id, damage=[2, 4])
    assert (scene["g"].hp, scene["h"].hp, scene["ada"].hp) == (18, 16, 20)
    assert not scene.state.level.plan.braziers and len(scene.state.fight.turn.spent) == 2


@pytest.mark.parametrize("maneuver", [Maneuver.TRIP, Maneuver.SHOVE])
def test_a_foe_at_a_pits_edge_goes_in(maneuver):
    scene = run(hall(".:.", "Ag.", "..."), maneuvers.perform, "ada", "g", maneuver, damage=1)
    assert not scene["g"].up


@pytest.mark.parametrize(("maneuver", "at"), [(Maneuver.TRIP, (3, 2)), (Maneuver.SHOVE, (2, 2))])
def test_a_foe_put_in_the_water_loses_its_turn(maneuver, at):
    scene = run(field("Ag~.").set("g", at=at), maneuvers.perform, "ada", "g", maneuver)
    run(scene, turns.begin_turn, "g")
    assert scene.happened(TurnLost) == [TurnLost("g", "floundering")]


def test_a_shove_into_a_wall_a_friend_or_fire_hurts_and_its_offer_says_so():
    for scene, words, damage, hp in (
        (field("Ag"), "into the wall", [3], {"g": 17}),
        (field("Agh"), "into its friend", [3, 2], {"g": 17, "h": 18}),
        (field("Ag.", fires=[(3, 2)]), "into the flames", [4], {"g": 16}),
    ):
        assert words in scene.offer("maneuver ada g shove force").label
        run(scene, maneuvers.perform, "ada", "g", Maneuver.SHOVE, damage=damage)
        assert {who: scene[who].hp for who in hp} == hp


def test_a_tossed_torch_shows_what_is_in_the_dark_unless_it_lands_in_water():
    scene = field("A....~......g")
    assert not sees(scene.table, "ada", "g")
    scene.do("toss ada ada-torch")
    assert sees(scene.table, "ada", "g")
    scene = field("A....~......g")
    scene.do("toss ada ada-torch", {"to": [6, 2]})
    assert not is_lit(scene.table, (6, 2))


def test_dousing_hides_the_party_only_from_a_foe_without_darksight():
    scene = field("A..gh", h=foe("ghoul"))
    assert scene.offer("smother ada ada-torch").variant == "dark"
    scene.do("smother ada ada-torch")
    assert [len(ground_plans.found_in_the_dark(scene.table, who, [scene["ada"]])) for who in "gh"] == [0, 1]


def test_a_foe_that_goes_for_the_light_follows_a_thrown_one_and_puts_it_out():
    scene = field("A....g", g=foe("snuffer"))
    scene.do("toss ada ada-torch", {"to": [5, 1]})
    assert ground_plans.lure(scene.table, "g") == (5, 1)
    run(scene, ground_turns.kick_light, ground_plans.opportunity(scene.table, "g"))
    assert not is_lit(scene.table, (5, 1))


def test_a_foe_tips_a_brazier_on_a_hero_who_may_dodge_but_never_on_its_friend():
    scene = field(".A&g")
    step = ground_plans.opportunity(scene.table, "g")
    assert isinstance(step, TipBrazier)
    assert run(scene, braziers.tip, step, coals=2, damage=5)["ada"].hp == 15
    assert run(field(".A&g"), braziers.tip, step, coals=19)["ada"].hp == 20
    assert ground_plans.opportunity(hall("hA&g").table, "g") is None


def test_a_foe_shoves_a_hero_into_water_which_takes_her_flame():
    scene = field("~Ag")
    assert ground_plans.opportunity(scene.table, "g") == FoeShoves("g", "ada")
    run(scene, ground_turns.shove, FoeShoves("g", "ada"), barged=2)
    assert scene.conditions() == ["floundering"]
    assert not any(fire.is_flame(scene.table, item) for item in scene["ada"].pack.hands)


def test_a_foe_kicks_a_thrown_torch_into_the_oil_under_a_hero():
    scene = field("A...g", oil=[(1, 2)])
    scene.do("toss ada ada-torch", {"to": [4, 2]})
    step = ground_plans.opportunity(scene.table, "g")
    assert step == FoeKicksLight("g", "ada-torch", (1, 2))
    assert run(scene, ground_turns.kick_light, step, damage=3)["ada"].hp == 17


def test_a_foe_that_has_lost_the_party_in_the_dark_gropes_two_squares_a_turn():
    scene = field("A......g")
    scene.do("smother ada ada-torch")
    assert len(monster_plans.plan(scene.table, "g").path) == 2


def test_a_foe_walks_to_a_brazier_to_tip_it():
    assert isinstance(monster_plans.plan(field("A&...g").table, "g").opportunity, TipBrazier)


def test_a_foe_that_goes_for_the_light_walks_to_a_thrown_one():
    scene = field("A..g....", g=foe("snuffer"))
    scene.do("toss ada ada-torch", {"to": [7, 2]})
    assert monster_paths.choose_path(scene.table, "g")[-1][0] == 6
