"""A bane or a tome that can be reached may be used before the first Round."""

import pytest

from greenhack_tui.model.terms import Side
from greenhack_tui.referee.advance import advance
from greenhack_tui.referee.combat import aftermath, fights
from tests.magic.tomes import dealing
from tests.scenario import Scene, foe, hero, run, totalling

THROW, KEEP = "answer ada-salt g", "answer keep-ready"


def opened(hands=("torch",), stowed=(), kind="rattlebones", surprised=(), **faces):
    scene = Scene("#######\n#A...g#\n#######", A=hero("Ada", hands=hands, stowed=stowed), g=foe(kind))
    return run(scene.meet(surprised=surprised), lambda table: (fights.open_fight(table), advance(table)), **faces)


def answers(scene):
    return [offer.id for offer in scene.game.legal() if offer.kind == "answer"]


@pytest.mark.parametrize("carried", [{"hands": ["torch", "salt"]}, {"stowed": ["salt", "chalk"]}])
def test_a_bane_in_hand_or_on_top_is_thrown_with_advantage_for_no_action(carried):
    scene = opened(**carried)
    assert answers(scene) == [THROW, KEEP] and scene.offer(THROW).chance == 1 - 0.25**2
    scene.do(THROW, bane=[2, 15], damage=totalling(scene.game.content.items["salt"].bane.damage, 7))
    assert (scene["g"].hp, scene.conditions("g"), "salt" in scene.hands() + scene.stowed()) == (13, ["stunned"], False)
    assert (scene.state.fight.round, scene.state.fight.turn) == (1, opened().state.fight.turn)


@pytest.mark.parametrize(("rolled", "hp", "kept"), [([1, 3], 13, False), ([1, 2], 20, True)])
def test_in_a_hard_fight_a_deeper_bane_is_thrown_if_one_search_reaches_it(rolled, hp, kept):
    scene = opened(stowed=["chalk", "salt"])
    assert scene.offer(THROW).chance == pytest.approx(33 / 36 * 0.6, abs=1e-5)
    throw = {} if kept else {"bane": 9, "damage": totalling(scene.game.content.items["salt"].bane.damage, 7)}
    scene.do(THROW, pack_search=rolled, **throw)
    assert (scene["g"].hp, "salt" in scene.stowed(), scene.state.fight.round) == (hp, kept, 1)


def test_what_is_dug_for_is_hurried_and_only_that_roll_suffers():
    scene = opened(stowed=["chalk", "salt"])
    scene.do(THROW, pack_search=[1, 3], bane=8)
    assert (scene.rolled("bane", "chance"), scene["g"].hp, scene.conditions()) == ([0.6], 20, [])


def test_a_named_person_cannot_be_opened_on():
    scene = Scene("#######\n#A...g#\n#######", A=hero("Ada", stowed=["salt"]), g=foe("rattlebones", person="aldgyth"))
    run(scene.meet(), lambda table: (fights.open_fight(table), advance(table)))
    assert (answers(scene), scene.state.fight.round) == ([], 1)


def test_a_party_that_is_up_with_no_hp_can_begin_a_fight():
    scene = Scene("#######\n#A...g#\n#######", A=hero("Ada", hp=0, max_hp=8, stowed=["salt"]), g=foe("rattlebones"))
    run(scene.meet(), lambda table: (fights.open_fight(table), advance(table)))
    assert answers(scene) == [THROW, KEEP]


def test_one_who_keeps_it_begins_the_fight_with_it():
    scene = opened(stowed=["salt"])
    scene.do(KEEP)
    assert (scene["g"].hp, scene.stowed(), scene.actor, answers(scene)) == (20, ["salt"], "ada", [])


@pytest.mark.parametrize(
    "options",
    [
        pytest.param({"stowed": [*["chalk"] * 10, "salt"]}, id="no search could reach it"),
        pytest.param({"stowed": ["salt"], "kind": "grave-robber"}, id="it is not this foe's bane"),
        pytest.param({"stowed": ["salt"], "surprised": (Side.PARTY,), "dodge": 15}, id="the party is surprised"),
    ],
)
def test_when_no_one_is_asked(options):
    scene = opened(**options)
    assert (answers(scene), scene.actor, scene.stowed()[-1]) == ([], "ada", "salt")


def test_a_fighting_tome_on_top_is_cast_with_advantage_for_no_action():
    scene = opened(stowed=["tome-of-final-notice"], kind="grave-robber")
    casting = "answer ada-tome-of-final-notice g"
    assert answers(scene) == [KEEP, casting], "one small foe is not worth the spell"
    scene.do(casting, cast=[2, 19], damage=dealing("final-notice", 9), casting_cost=1)
    assert (scene["g"].hp, scene["ada"].hp, scene.state.fight.turn) == (11, 7, opened().state.fight.turn)


def test_a_weapon_let_fall_for_a_tome_is_taken_up_after_the_fight_though_the_pack_is_full():
    scene = opened(hands=["polearm"], stowed=["tome-of-final-notice", *["chalk"] * 11], kind="grave-robber")
    scene.do("answer ada-tome-of-final-notice g", cast=[2, 19], damage=dealing("final-notice", 9), casting_cost=1)
    assert scene.hands() == ["tome-of-final-notice"] and "polearm" not in scene.stowed()
    run(scene, lambda table: aftermath.regroup(table, "won"))
    assert scene.hands() == ["polearm"] and "tome-of-final-notice" in scene.stowed()
