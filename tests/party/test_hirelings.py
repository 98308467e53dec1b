"""Hirelings: wages, competence, nerve and what each trade is good for."""

import pytest

from greenhack_tui.events.characters import HirelingLeft
from greenhack_tui.events.combat import Competence
from greenhack_tui.model.creatures import Condition, Standing
from greenhack_tui.model.items import Item, Wear
from greenhack_tui.model.terms import Outcome, Situation
from greenhack_tui.model.values import evolve
from greenhack_tui.rules.dungeon import doors, secrets
from greenhack_tui.rules.scenes import needs
from greenhack_tui.rules.sight import in_darkness
from tests.scenario import Scene, arena, foe, hero, hireling

CELL = "######\n#AB..#\n######"
LAIR = "###############\n#.......'AB..g#\n###############"
ROLLED = {"name": 1, "attribute": [2, 1, 1, 1, 1, 1, 1, 1], "starting_hp": [2, 2, 2]}
WAGES = {
    "laborer": 1,
    "scribe": 2,
    "archer": 3,
    "mason": 4,
    "man-at-arms": 6,
    "armorer": 8,
    "mounted-man-at-arms": 12,
    "master-builder": 15,
    "barber-surgeon": 25,
    "knight": 25,
}


def camp(**ada):
    return Scene("####\n#A.#\n####", A=hero("Ada", **{"silver": 60, **ada})).camp()


def hire(scene, kind):
    scene.do(f"hire {kind}", **ROLLED)
    return scene.state.party[-1]


def silver(scene):
    return sum(each.pack.coins.worth for each in scene.state.party) / 20


def lair(bo, ada=None, kind="bone-sentry", drawing=LAIR):
    return Scene(drawing, rooms=[((9, 1), (5, 1))], lair=0, A=ada or hero("Ada"), B=bo, g=foe(kind)).fight()


@pytest.mark.parametrize(("kind", "wage"), WAGES.items())
def test_a_day_underground_costs_twice_the_printed_wage_and_the_kit_comes_free(kind, wage):
    scene = camp()
    hired = hire(scene, kind)
    assert silver(scene) == 60 - 2 * wage
    assert sorted(item.kind for item in hired.pack) == sorted(scene.game.content.hirelings[kind].kit)
    assert all(
        scene.offer(f"sell {hired.id} {item.id}").refusal == f"That is {hired.name}'s own." for item in hired.pack
    )


def test_no_one_is_hired_on_credit():
    assert camp(silver=49).offer("hire knight").refusal == "That needs 50 s in coin, and the party has 49 s."


@pytest.mark.parametrize(("soul", "most"), [(-3, 1), (0, 2), (1, 3)])
def test_the_party_leads_two_plus_its_best_soul(soul, most):
    scene = camp(SOUL=soul)
    for _ in range(most):
        hire(scene, "laborer")
    assert scene.offer("hire laborer").refusal.startswith(f"The party can lead {most}")


@pytest.mark.parametrize(("purse", "left", "order", "stowed"), [(8, 0, ("ada", "bo"), []), (7, 7, ("ada",), ["chalk"])])
def test_wages_fall_due_at_dawn_and_the_unpaid_hand_back_their_load_at_the_camp(purse, left, order, stowed):
    scene = Scene(
        "######\n#BA.<#\n######", A=hero("Ada", silver=purse), B=hireling("Bo", "mason", hands=[], stowed=["chalk"])
    )
    scene.change(clock=24 * 3600).do("step east")
    assert (silver(scene), scene.state.order) == (left, ("ada", "bo"))
    scene.do("home")
    assert (silver(scene), scene.state.order, "chalk" in scene.stowed()) == (left, order, bool(stowed))


@pytest.mark.parametrize(
    ("faces", "how", "attacks", "hands"),
    [
        ([1, 1], "blunders", [], []),
        ([1, 2], "cowers", [], ["spear"]),
        ([1, 4], "cowers", [], ["spear"]),
        ([1, 5], "manages", [0], ["spear"]),
        ([4, 4], "manages", [0], ["spear"]),
        ([4, 5], "does-well", [0, 0], ["spear"]),
        ([5, 6], "does-well", [0, 0], ["spear"]),
        ([6, 6], "shines", [1, 1], ["spear"]),
    ],
)
def test_each_band_of_competence(faces, how, attacks, hands):
    scene = arena("A..Bg", B=hireling("Bo", "man-at-arms", hands=["spear"]), g=foe("shrieker"))
    scene.do("end ada", competence=faces, attack=[2] * (len(attacks) + sum(attacks)), dodge=12)
    assert scene.happened(Competence) == [Competence("bo", how)]
    assert (scene.rolled("attack", "edge"), scene.hands("bo"), scene.conditions("bo")) == (attacks, hands, [])


def test_a_command_adds_two_to_one_roll_of_competence():
    scene = arena("A..Bg", B=hireling("Bo", "man-at-arms", hands=["spear"]), g=foe("shrieker"))
    scene.do("command ada bo competence", command=12)
    scene.do("end ada", competence=[2, 2], attack=2, dodge=12)
    assert (scene.happened(Competence), scene.conditions("bo")) == ([Competence("bo", "manages")], [])


def test_what_was_dropped_in_a_blunder_is_picked_up():
    scene = arena("A..Bg", B=hireling("Bo", "man-at-arms", hands=["spear"]), g=foe("shrieker"))
    scene.do("end ada", competence=[1, 1], dodge=12)
    scene.do("end ada", competence=[3, 3], attack=7, damage=6, dodge=12)
    assert (scene.hands("bo"), scene["g"].hp) == (["spear"], 14)


def test_the_laborer_is_handed_the_torch():
    ada = hero("Ada", hands=["mace"], stowed=["torch", "tinderbox"])
    scene = Scene(CELL, A=ada, B=hireling("Bo", "laborer", hands=["club"]))
    scene.do("light")
    assert (scene.hands(), scene.hands("bo")) == (["mace"], ["club", "torch"])


@pytest.mark.parametrize(("nerve", "runs"), [([3, 3], False), ([3, 4], True)])
def test_a_cornered_laborer_may_run_with_the_torch_but_not_the_loot(nerve, runs):
    cast = {"A": hero("Ada", hands=["mace"]), "B": hireling("Bo", "laborer", stowed=["torc"]), "g": foe("shrieker")}
    scene = Scene("#######\n#A..Bg#\n#######", **cast).fight()
    scene.do("end ada", competence=[1, 2], nerve=nerve, dodge=[] if runs else [12])
    assert scene.happened(HirelingLeft) == [HirelingLeft("bo", "ran-with-light")] * runs
    assert [lying.item.kind for lying in scene.state.level.floor] == ["torc"] * runs
    assert in_darkness(scene.table) is runs


def test_a_hireling_who_is_held_cannot_run():
    bo = hireling("Bo", "laborer", conditions=(Condition("grappled", source="g"),))
    scene = arena("A..Bg", B=bo, g=foe("shrieker"))
    scene.do("end ada", competence=[1, 2], dodge=12)
    assert (scene.state.order, scene.happened("nerve")) == (("ada", "bo"), [])


def test_the_knight_is_seldom_foolish_and_never_runs():
    scene = arena("A..Bg", B=hireling("Bo", "knight", hands=["mace"], hp=1, max_hp=8), g=foe("shrieker"))
    scene.do("end ada", competence=[1, 1], nerve=[6, 6], dodge=12)
    assert (scene.state.order, scene.hands("bo")) == (("ada", "bo"), ["mace"])


def test_the_archer_shoots_from_behind_and_sometimes_into_you():
    scene = arena("B..Ag", B=hireling("Bo", "archer", hands=["shortbow"], stowed=["arrows"]), g=foe("shrieker"))
    scene.do("end ada", competence=[3, 3], attack=2, stray=4, damage=3, dodge=12)
    assert (scene["bo"].at, scene["ada"].hp) == ((1, 2), 5)


@pytest.mark.parametrize(("kind", "x"), [("man-at-arms", 5), ("laborer", 2)])
def test_only_fighters_go_looking_for_blows(kind, x):
    scene = arena("AB...g", B=hireling("Bo", kind, hands=["mace"]), g=foe("shrieker"))
    scene.do("end ada", competence=[3, 3], **({"attack": 2, "dodge": 12} if x == 5 else {}))
    assert scene["bo"].at[0] == x


def test_the_mounted_man_at_arms_is_a_veteran_who_guards_those_beside_him():
    scene = arena("BAg", B=hireling("Bo", "mounted-man-at-arms", hands=["polearm"]), g=foe("shrieker"))
    scene.do("end ada", competence=[1, 1], dodge=11)
    assert (scene.happened(Competence), scene.rolled("dodge")) == ([Competence("bo", "cowers")], [11])


def test_the_surgeon_gets_the_fallen_up_with_advantage():
    cast = {"B": hero("Bo", standing=Standing.DOWN), "C": hireling("Cy", "barber-surgeon"), "g": foe("shrieker")}
    scene = arena("AB.C....g", **cast)
    scene.do("end ada", competence=[3, 3], revive=[2, 12])
    assert (scene["bo"].up, scene["bo"].hp) == (True, 1)


def test_the_surgeon_adds_one_to_a_rest():
    ada = hero("Ada", hp=1, max_hp=8, stowed=["ration-enlisted", "waterskin"])
    scene = Scene(CELL, A=ada, B=hireling("Bo", "barber-surgeon", hands=[]))
    scene.do("rest", recovery=3)
    assert scene["ada"].hp == 5


def test_the_armorer_mends_with_advantage():
    scene = Scene(CELL, A=hero("Ada", stowed=[Item("sling", "sling", wear=Wear.BROKEN)]), B=hireling("Bo", "armorer"))
    scene.do("mend sling", mend=[2, 12])
    assert scene["ada"].pack.find("sling").sound


@pytest.mark.parametrize(
    ("kind", "force", "search", "reads"),
    [
        ("laborer", 0.45, 0.51, False),
        ("scribe", 0.45, 0.51, True),
        ("mason", 0.45, 0.657, False),
        ("armorer", 0.6975, 0.51, False),
        ("master-builder", 0.6975, 0.657, False),
    ],
)
def test_what_the_trades_bring_to_doors_searches_and_scripts(kind, force, search, reads):
    table = Scene(CELL, A=hero("Ada"), B=hireling("Bo", kind)).table
    assert (doors.forcing(table).chance, secrets.search_chance(table)) == (force, search)
    assert needs.hold(table, "reads:barrow") is reads


@pytest.mark.parametrize("conditions", [(), (Condition("prone"),)])
def test_hirelings_follow_the_last_hero_out(conditions):
    scene = lair(hireling("Bo", "laborer", conditions=conditions))
    scene.do("flee ada")
    assert (scene.state.situation, [each.up for each in scene.state.party]) == (Situation.EXPLORING, [True, True])
    assert scene.state.clock == 6


def test_a_hireling_can_win_the_fight_over_a_fallen_hero():
    scene = arena("gAB", A=hero("Ada", hp=1), B=hireling("Bo", "man-at-arms", hands=["mace"]), g=foe("shrieker", 1))
    scene.do("end ada g", dodge=2, damage=[1, 1], deaths_door=2, competence=[3, 3], attack=7)
    assert (scene.state.situation, scene["ada"].up, scene["ada"].hp) == (Situation.EXPLORING, True, 1)


def test_the_delve_ends_with_the_last_hero_though_a_hireling_stands():
    ada = evolve(hero("Ada", hp=1), strength_lost=5)
    scene = arena("gA..B", A=ada, B=hireling("Bo", "laborer"), g=foe("giant-rat"))
    scene.do("end ada g", dodge=2, damage=2, deaths_door=2)
    assert (scene.state.ending.outcome, scene["bo"].standing) == (Outcome.FALLEN, Standing.ROUTED)
