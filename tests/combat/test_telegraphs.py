"""A foe commits a turn ahead, and what it commits to can be answered."""

import json
import random

import pytest

from greenhack_tui.events.combat import Attacked, Displaced, FightBegan, HelpFetched, Routed
from greenhack_tui.events.telegraphs import Committed, TelegraphEnded
from greenhack_tui.model.creatures import Condition, Standing
from greenhack_tui.model.places import Band, Trap
from greenhack_tui.model.steps import FoeUnleashes
from greenhack_tui.model.terms import Maneuver
from greenhack_tui.model.values import evolve
from greenhack_tui.referee.advance import advance
from greenhack_tui.referee.combat import monster_plans, monster_threats
from greenhack_tui.referee.combat.monster_plans import Intent
from greenhack_tui.rules.combat import maneuvers, telegraphs, turns
from greenhack_tui.rules.conditions import afflict
from greenhack_tui.rules.harm import hurt
from greenhack_tui.table.dice import seeded_dice
from greenhack_tui.table.table import Table
from greenhack_tui.views.data import as_data
from tests.scenario import Scene, foe, hero, run

HALL = """
    ##########
    #........#
    #........#
    #.A...g..#
    #........#
    #........#
    ##########
    """
PAIR = HALL.replace("#.A...g..#", "#BA...g..#")
DOOR = """
    ################
    #......#.......#
    #A...g.........#
    #.h....#.......#
    ################
    """
ROOMS = (((1, 1), (6, 3)), ((8, 1), (7, 3)))


def staged(drawing, shape, *, faces=None, ada=None, level=None, rooms=(), cast=None, speed=2, **telegraph):
    """A fight in which `g` has just committed, and it is Ada's turn. Unless given `speed`, it is too slow to attack."""
    listed = {"name": "trick", "warning": "gets ready", "shape": shape, **telegraph}
    if shape != "alarm":
        listed.setdefault("damage", "2d6")
    kind = {"telegraphs": [listed], "banes": ["salt"], "manner": "charge", "darksight": True, "conviction": 12}
    kind["speed"] = speed
    cast = {"A": hero("Ada", hp=12, hands=["mace", "torch"], **ada or {}), "g": foe("grave-robber"), **(cast or {})}
    scene = Scene(drawing, level=level, rooms=rooms, **cast)
    scene.change(setup=evolve(scene.state.setup, brought=json.dumps({"monsters": {"grave-robber": kind}})))
    return scene if faces == "unbegun" else scene.fight(**faces or {"initiative": 1})


def after(scene, rule, **faces):
    """Applies a rule, and plays on until the player is needed."""
    return run(scene, lambda table: (rule(table), advance(table)), **faces)


def end_turn(scene, **faces):
    return after(scene, turns.end_turn, **faces)


def endings(scene):
    return [event.why for event in scene.happened(TelegraphEnded)]


@pytest.mark.parametrize(("shape", "count"), [("blast", 9), ("line", 5), ("cone", 23)])
def test_from_out_of_reach_it_marks_squares_in_its_first_turn_and_strikes_no_blow(shape, count):
    scene = staged(HALL, shape)
    marked = telegraphs.marked(scene.table)
    assert scene["ada"].at in marked and len(marked) == count
    assert not scene.happened(Attacked)
    shown = as_data(scene.game.view)["foes"][0]
    assert (shown["intent"], shown["target"], shown["telegraph"]["damage"]) == ("unleash", "ada", 7)
    assert set(map(tuple, shown["telegraph"]["squares"])) == set(marked)


@pytest.mark.parametrize("shape", ["blast", "ring"])
def test_one_that_can_reach_a_hero_attacks_and_then_commits_in_one_turn(shape):
    scene = staged(HALL, shape, speed=6, faces={"initiative": 1, "dodge": 15})
    assert [type(event) for event in scene.happened((Attacked, Committed))] == [Attacked, Committed]
    marked = telegraphs.marked(scene.table)
    assert scene["ada"].at in marked and len(marked) == 8
    assert set(scene.game.view.foes[0].telegraph.squares) == set(marked)


@pytest.mark.parametrize(("save", "hp", "conditions"), [(2, 5, ["prone"]), (19, 8, [])])
def test_a_save_halves_the_damage_and_avoids_the_condition(save, hp, conditions):
    scene = end_turn(staged(HALL, "blast", condition="prone"), initiative=1, resist=save, damage=[3, 4])
    assert (scene["ada"].hp, scene.conditions()) == (hp, conditions)


def test_one_that_lands_on_no_hero_leaves_it_open_and_hurts_its_friend():
    scene = staged(
        HALL.replace("#........#\n    ####", "#.......h#\n    ####"),
        "blast",
        faces="unbegun",
        cast={"h": foe("giant-rat")},
    )
    scene.set("h", conditions=(Condition("stunned"),)).fight(initiative=1).set("ada", at=(4, 1)).set("h", at=(2, 3))
    end_turn(scene, initiative=1, resist=2, damage=[3, 4])
    assert (endings(scene), scene["h"].hp, scene.conditions("g")) == (["missed"], 13, ["open"])


def test_a_blast_is_aimed_to_spare_a_friend_in_reach_of_the_hero():
    scene = staged(HALL.replace("A.", "Ah"), "blast", faces="unbegun", cast={"h": foe("giant-rat")}).fight()
    squares = monster_plans.plan(scene.table, "g").commitment.squares
    assert scene["ada"].at in squares and scene["h"].at not in squares


def test_it_waits_for_a_hero_who_acted_before_it_committed():
    scene = staged(HALL, "blast", faces={"initiative": 6})
    end_turn(scene, initiative=1)
    assert (scene.state.fight.round, scene.actor, endings(scene)) == (2, "ada", [])
    end_turn(scene, resist=19, damage=[1, 1])
    assert endings(scene) == ["landed"]


@pytest.mark.parametrize("answer", ["prone", "blinded", "stunned", "netted", "shove", "salt"])
def test_an_answer_breaks_it_and_costs_it_a_turn(answer):
    rules = {
        "shove": lambda table: table.emit(Displaced("g", (7, 3), "thrown-back")),
        "salt": lambda table: hurt(table, "g", 1, "salt", deals="salt"),
    }
    scene = after(staged(HALL, "blast"), rules.get(answer, lambda table: afflict(table, "g", answer)))
    assert not telegraphs.marked(scene.table) and "open" in scene.conditions("g")
    assert scene.game.view.foes[0].intent is Intent.NOTHING


@pytest.mark.parametrize(("face", "ended"), [(15, ["bane"]), (2, [])])
def test_an_item_that_stops_it_breaks_it_only_if_it_hits(face, ended):
    ada = hero("Ada", hands=["iron-nails", "torch"])
    assert staged(HALL, "blast", cast={"A": ada}).offer("use ada ada-iron-nails g") is None
    scene = staged(HALL, "blast", cast={"A": ada}, stopped_by=["iron"])
    scene.do("use ada ada-iron-nails g", bane=face)
    assert (endings(scene), bool(telegraphs.marked(scene.table))) == (ended, not ended)
    assert (scene["g"].hp, scene.conditions("g")) == (20, ["open", "reeling"] if ended else [])


def test_a_foes_bane_breaks_it_and_does_its_own_harm_too():
    scene = staged(HALL, "blast", cast={"A": hero("Ada", hands=["salt", "torch"])})
    dice = scene.game.content.items["salt"].bane.damage
    scene.do("use ada ada-salt g", bane=15, damage=[1] * dice.count)
    assert endings(scene) == ["bane"] and not telegraphs.marked(scene.table)
    assert scene["g"].hp == 20 - dice.count - dice.bonus


def test_a_foe_shoved_onto_a_marked_square_takes_what_lands_there():
    cast = {"h": foe("giant-rat", conditions=(Condition("stunned"),))}
    drawing = HALL.replace("#........#\n    ####", "#.......h#\n    ####")
    scene = staged(drawing, "blast", faces="unbegun", cast=cast).fight(initiative=1)
    x, y = max(telegraphs.marked(scene.table))
    scene.set("h", at=(x + 1, y)).set("ada", at=(x + 2, y))
    assert "onto a marked square" in scene.offer("maneuver ada h shove force").label
    run(scene, maneuvers.perform, "ada", "h", Maneuver.SHOVE)
    assert telegraphs.victims(scene.table, telegraphs.committed(scene.table, "g")) == ["h"]
    end_turn(scene, initiative=1, resist=2, damage=[3, 4])
    assert (scene["h"].hp, scene["ada"].hp) == (13, 12)


def test_an_attack_with_a_windup_is_shown_as_a_commitment_that_follows_its_target():
    maul = {"name": "maul", "damage": "2d6", "windup": "heaves its maul up"}
    brought = json.dumps({"monsters": {"grave-robber": {"attacks": [maul], "telegraphs": []}}})
    scene = Scene(HALL.replace("A...g", "Ag..."), A=hero("Ada", hp=12), g=foe("grave-robber"))
    scene.change(setup=evolve(scene.state.setup, brought=brought)).fight()
    assert scene.game.view.foes[0].telegraph is None
    scene.do("end ada")
    shown = scene.game.view.foes[0].telegraph
    assert (shown.name, shown.damage, shown.aimed, shown.squares) == ("maul", 7, True, ((2, 3),))
    assert shown.text == "2d6 on its next turn. Get out of its reach, or trip or blind it."
    assert scene.set("ada", at=(2, 2)).game.view.foes[0].telegraph.squares == ((2, 2),)
    scene.do("end ada", dodge=2, damage=[3, 4])
    assert (scene["ada"].hp, scene.game.view.foes[0].telegraph) == (5, None)


@pytest.mark.parametrize(("shape", "broken"), [("chant", True), ("blast", False)])
def test_any_wound_breaks_only_a_chant(shape, broken):
    scene = after(staged(HALL, shape), lambda table: hurt(table, "g", 1, "Ada", deals="blunt"))
    assert bool(endings(scene)) == broken


def test_a_chant_calls_up_a_monster():
    scene = staged(HALL, "chant", damage=None, monster="giant-rat")
    run(scene, telegraphs_land, monster_hp=3)
    assert [each.kind for each in scene.table.foes] == ["grave-robber", "giant-rat"]


def telegraphs_land(table):
    table.push(FoeUnleashes("g"))
    advance(table)


def test_it_attacks_between_uses():
    scene = end_turn(staged(HALL, "blast"), initiative=1, resist=19, damage=[1, 1])
    shown = scene.set("g", at=(3, 3)).game.view.foes[0]
    assert (shown.intent, shown.scheme) == (Intent.ATTACK, "")
    end_turn(scene, initiative=1, dodge=15)
    assert not scene.happened(Committed) and scene.game.view.foes[0].scheme == "begin its trick"


def test_a_charge_that_misses_hits_the_wall():
    scene = end_turn(staged(HALL, "line").set("ada", at=(2, 1)), initiative=1, damage=4)
    assert (scene["g"].at, scene["g"].hp, scene.conditions("g")) == ((1, 3), 16, ["stunned", "open"])


def test_a_charge_that_misses_falls_into_a_pit():
    scene = end_turn(staged(HALL.replace(".A", ":A"), "line").set("ada", at=(2, 1)), initiative=1, damage=1)
    assert scene["g"].standing is Standing.DEAD


def test_caltrops_stop_a_charge_short():
    scene = staged(HALL, "line")
    scene.start(scene.state.with_level(traps=(Trap((4, 3), "caltrops", found=True, laid=True),)))
    assert list(telegraphs.marked(scene.table)) == [(5, 3), (4, 3)]
    end_turn(scene, initiative=1, trap=19)
    assert (scene["g"].at, scene["ada"].hp, scene.conditions("g")) == ((4, 3), 12, ["prone", "open"])


def test_risk_counts_a_telegraph_only_on_its_squares():
    table = staged(HALL, "blast").set("ada", hp=1).table
    assert monster_threats.risk(table, "ada") > 0.4
    assert monster_threats.risk_at(table, "ada", (1, 3)) == monster_threats.risk(table, "ada")
    assert monster_threats.risk_at(table, "ada", (4, 3)) == 0


def test_risk_elsewhere_counts_a_foe_only_within_its_reach():
    table = Scene(DOOR, A=hero("Ada", hp=2), g=foe("grave-robber"), h=foe("grave-robber")).fight().table
    assert monster_threats.risk_at(table, "ada", (1, 1)) == monster_threats.risk(table, "ada") > 0
    assert monster_threats.risk_at(table, "ada", (14, 3)) == 0


def test_an_alarm_is_run_to_a_way_out():
    cast = {"h": foe("giant-rat", conditions=(Condition("stunned"),))}
    scene = staged(DOOR, "alarm", faces="unbegun", rooms=ROOMS, cast=cast, speed=6)
    level, away = scene.state.level, evolve(foe("giant-rat"), id="r", band="rats", standing=Standing.AWAY)
    scene.start(
        scene.state.with_level(bands={**level.bands, "rats": Band("rats")}, monsters={**level.monsters, "r": away})
    )
    run(scene, lambda table: (table.emit(FightBegan("band", ("g", "h"))), advance(table)), initiative=1)
    shown = next(each for each in scene.game.view.foes if each.id == "g")
    assert shown.intent is Intent.FETCH_HELP and (7, 2) in shown.telegraph.squares
    end_turn(scene, initiative=1)
    assert scene.happened(HelpFetched) and scene["g"].at == shown.goes_to


def running(drawing=DOOR):
    scene = Scene(drawing.replace("h", "."), rooms=ROOMS, A=hero("Ada"), g=foe("grave-robber")).fight()
    return after(scene, lambda table: afflict(table, "g", "fleeing"))


def test_letting_the_last_runner_go_ends_the_fight():
    scene = running()
    assert [each.id for each in scene.game.offers("answer")] == ["answer let-go", "answer chase"]
    scene.do("answer let-go")
    assert not scene.state.fight


def test_a_chased_foe_crosses_the_squares_to_its_way_out():
    scene = running()
    scene.do("answer chase")
    end_turn(scene)
    assert scene["g"].at[0] >= 8 and [event.why for event in scene.happened(Routed)] == ["fled"]


def test_a_runner_whose_door_is_held_surrenders():
    scene = running(DOOR.replace("A...g...", "..g...A."))
    assert [event.why for event in scene.happened(Routed)] == ["surrendered"]


def dodging(seed, number, why):
    """Seeded dice, but for a plain dodge, which asks the player nothing."""
    return (lambda sides: 15) if why == "dodge" else seeded_dice(seed, number, why)


@pytest.mark.parametrize("seed", range(12))
def test_a_foe_goes_where_it_was_shown_to(seed):
    rng = random.Random(seed)
    shape = rng.choice(["blast", "ring", "line", "cone"])
    scene = staged(PAIR, shape, faces="unbegun", cast={"B": hero("Bo", hp=30)}, speed=6)
    squares = rng.sample(sorted(scene.state.level.layout.clear), 3)
    for who, at in zip(["ada", "bo", "g"], squares, strict=True):
        scene.set(who, at=at)
    table = Table(scene.fight().state, scene.game.content, dodging)
    foreseen = monster_plans.forecast(table)["g"]
    for _ in table.heroes:
        turns.end_turn(table)
        advance(table)
    commitment = next(event.commitment for event, _ in table.events if isinstance(event, Committed))
    assert commitment.origin == (foreseen.goes_to or squares[2])
    assert commitment.squares == foreseen.plan.commitment.squares


def test_the_view_names_the_telegraph_that_a_foe_will_begin():
    shown = staged(HALL, "cone", faces={"initiative": 6}).game.view.foes[0]
    assert (shown.intent, shown.scheme, shown.target) == (Intent.COMMIT, "begin its trick", "ada")


def test_foes_do_not_queue_at_a_held_doorway():
    drawing = """
        ############
        #...#......#
        #..A'g....h#
        #...#......#
        ############
        """
    scene = Scene(drawing, A=hero("Ada"), g=foe("grave-robber"), h=foe("grave-robber"))
    scene.set("ada", at=(4, 2)).fight()
    assert monster_plans.forecast(scene.table)["h"].goes_to[0] == 7
