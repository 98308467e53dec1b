"""Captives, the fallen, pursuit and defeat."""

import pytest

from greenhack_tui.model.creatures import Fluency, Orders, Standing
from greenhack_tui.model.items import Item
from greenhack_tui.model.terms import Outcome, Side, Situation
from tests.combat.cooling import cooled
from tests.scenario import Scene, arena, duel, foe, hero

LAIR = "###############\n#.......'AB..g#\n###############"
CANT = {"cant": Fluency.SPOKEN}


def lair(kind, drawing=LAIR, **cast):
    cast = {"A": hero("Ada"), "B": hero("Bo", standing=Standing.DOWN), "g": foe(kind), **cast}
    return Scene(drawing, rooms=[((9, 1), (5, 1))], lair=0, **cast).fight()


def captured(kind="grave-robber", **ada):
    scene = Scene("#####\n#Ag.#\n#####", A=hero("Ada", **ada), g=foe(kind, 1), mapped=False).fight()
    scene.start(scene.state.with_band("band", faction=next(iter(scene.game.content.factions))))
    scene.do("subdue ada g", attack=15, damage=1)
    return scene


def answers(scene):
    return [offer.id.split()[1] for offer in scene.game.legal("answer")]


def test_a_blow_to_subdue_has_no_penalty_and_is_not_for_the_mindless():
    assert duel().offer("subdue ada g").chance == 0.5
    assert duel(kind="bone-sentry").offer("subdue ada g") is None


@pytest.mark.parametrize(
    ("kind", "ada", "offered"),
    [
        ("grave-robber", {}, []),
        ("grave-robber", {"stowed": ["manacles"]}, ["bind", "release"]),
        ("grave-robber", {"languages": CANT}, ["ransom", "release"]),
        ("war-hound", {"stowed": ["manacles"]}, []),
        ("war-hound", {"stowed": ["heavy-chain"]}, ["bind", "release"]),
    ],
)
def test_what_can_be_done_with_a_captive(kind, ada, offered):
    assert [each for each in answers(captured(kind, **ada)) if each != "question"] == offered


def test_a_bound_captive_is_worth_what_was_quoted():
    scene = captured(stowed=["manacles"])
    assert scene.offer("answer bind").label.endswith("25 s")
    scene.do("answer bind")
    assert [(item.kind, item.value) for item in scene["ada"].pack if not item.lit] == [("captive", 25)]


@pytest.mark.parametrize(("roll", "silver"), [(11, 12), (10, 0)])
def test_a_ransom_is_soul_against_presence_and_takes_two_turns(roll, silver):
    scene = captured(languages=CANT)
    assert scene.offer("answer ransom").label.endswith("12 s")
    scene.do("answer ransom", ransom=roll)
    assert (scene["ada"].pack.coins.worth, scene.state.tally.turns, scene.state.march.weary) == (silver * 20, 2, False)


def test_a_captive_draws_the_map():
    cast = {"A": hero("Ada", languages=CANT), "g": foe("grave-robber", 1)}
    scene = Scene("#######\n#Ag#..#\n#######", mapped=False, **cast).fight()
    scene.do("subdue ada g", attack=11, damage=1)
    assert (5, 1) not in scene.state.level.mapped
    scene.do("answer question")
    assert (5, 1) in scene.state.level.mapped


def test_a_release_is_remembered_kindly():
    scene = captured(languages=CANT)
    scene.do("answer release")
    assert list(scene.state.standing.values()) == [1]


@pytest.mark.parametrize(("kind", "alive"), [("grave-robber", True), ("war-hound", False)])
def test_the_order_to_take_people_alive(kind, alive):
    scene = arena("Ag..h", A=hero("Ada", orders=Orders(mercy=True)), g=foe(kind, 1), h=foe("ghoul"))
    scene.do("attack ada g", attack=11, damage=1)
    assert scene["g"].standing is (Standing.DOWN if alive else Standing.DEAD)


def test_whoever_is_carried_out_lives_at_the_price_of_a_weapon():
    scene = lair("bone-sentry", A=hero("Ada", hands=["mace", "torch"]))
    scene.do("carry ada bo")
    assert (scene.hands(), bool(scene.offer("attack ada g").refusal)) == (["torch"], True)
    assert not scene.offer("flee ada").warning
    scene.do("flee ada")
    assert (scene.state.fight, scene["bo"].up, scene["bo"].hp, scene["ada"].carrying) == (None, True, 1, None)


def test_a_load_halves_speed_and_can_be_set_down():
    scene = arena("BA.........g", B=hero("Bo", standing=Standing.DOWN), g=foe("shrieker"))
    scene.do("carry ada bo")
    scene.do("close ada g")
    scene.do("carry ada down")
    assert (scene["ada"].at[0], scene["bo"].at[0], scene["ada"].carrying) == (4, 4, None)


def test_no_one_can_tend_a_friend_who_has_been_carried_away():
    scene = lair("bone-sentry", LAIR.replace("AB.", "ABC"), C=hero("Cy"))
    scene.do("carry ada bo")
    scene.do("flee ada")
    assert (scene.actor, scene.offer("revive cy bo")) == ("cy", None)


@pytest.mark.parametrize(("kind", "dc"), [("war-hound", 14), ("grave-robber", 11), ("drowned-monk", 10)])
def test_the_faster_the_pursuer_the_harder_the_race(kind, dc):
    scene = lair(kind, LAIR.replace("B", "."))
    scene.do("flee ada")
    scene.do("answer outrun", outrun=dc)
    assert (scene.rolled("outrun"), scene.state.situation) == ([dc], Situation.EXPLORING)


def test_a_party_that_is_caught_running_is_struck_before_it_can_run_again():
    scene = lair("war-hound", LAIR.replace("B", "."))
    scene.do("flee ada")
    scene.do("answer outrun", outrun=2, bearing=1, dodge=19)
    assert scene.state.fight.surprised == (Side.PARTY,) and scene.happened("dodge")


@pytest.mark.parametrize("kind", ["bone-sentry", "hill-giant", "dripstone"])
def test_guards_and_the_ponderous_give_no_chase(kind):
    scene = lair(kind, LAIR.replace("B", "."))
    scene.do("flee ada")
    assert scene.state.situation is Situation.EXPLORING


@pytest.mark.parametrize(
    ("answer", "dice", "turns", "won"),
    [("chase", {"pursue": 11}, 1, True), ("chase", {"pursue": 10}, 1, False), ("stay", {}, 0, False)],
)
def test_a_foe_that_runs_with_loot_can_be_run_down(answer, dice, turns, won):
    scene = arena("A.g...<", g=foe("grave-robber", 10, max_hp=20, carries=(Item("torc", "torc", value=120),)))
    scene.do("end ada", conviction=[6, 6])
    scene.do(f"answer {answer}", **dice)
    dropped = any(lying.item.id == "torc" for lying in scene.state.level.floor)
    assert (dropped, scene.state.tally.turns, scene.state.situation) == (won, turns, Situation.EXPLORING)


def beaten(kind, dice, hands=("mace", "dagger"), **more):
    """Bo is down already, and Ada falls to the first blow."""
    ada = hero("Ada", hp=1, hands=hands, stowed=["torc", "chalk"], silver=9)
    scene = lair(kind, LAIR.replace("AB..g", ".BAg."), A=ada)
    cooled(scene).do("end ada", dodge=2, damage=[1] * dice, deaths_door=2, **more)
    return scene


def test_people_rob_the_beaten_but_miss_a_dagger():
    scene = beaten("cutthroat", 1)
    assert (scene["ada"].hp, scene["bo"].up, scene["ada"].pack.coins.count) == (1, True, 0)
    assert sorted(item.kind for item in scene["ada"].pack) == ["chalk", "dagger"]
    assert sorted(item.kind for item in scene["g"].carries) == ["coins", "mace", "torc"]


def test_a_ransom_goes_on_the_debt_and_ends_at_the_camp():
    scene = lair("bailiff", LAIR.replace("AB..g", ".BAg."), A=hero("Ada", hp=1))
    cooled(scene).do("end ada", dodge=2, damage=1, deaths_door=2)
    assert (scene.state.situation, scene.state.debt.owed) == (Situation.CAMP, 1300)


def test_a_beast_eats_one_at_random_and_leaves_the_rest():
    scene = beaten("eel", 1, eaten=2)
    assert (scene.state.order, scene["ada"].hp, scene["ada"].pack.coins.silver) == (("ada",), 1, 9)


@pytest.mark.parametrize(("kind", "dice"), [("rattlebones", 1), ("berserk", 2)])
def test_horrors_and_the_berserk_kill_everyone(kind, dice):
    scene = beaten(kind, dice)
    assert (scene.state.order, scene.state.ending.outcome) == ((), Outcome.FALLEN)
