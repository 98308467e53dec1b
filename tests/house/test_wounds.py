from itertools import product

import pytest

from greenhack_tui.model.dice import D6
from greenhack_tui.model.setup import Setup
from greenhack_tui.rules import harm
from greenhack_tui.rules.combat import danger
from greenhack_tui.rules.house import wounds
from tests.house.ruled import ruled
from tests.scenario import Scene, hero, run


def state(scene):
    return scene["ada"].wounds, scene["ada"].stun, scene["ada"].hp


@pytest.mark.parametrize(
    ("armor", "arrows"),
    [
        pytest.param(1, [(4, 10, (2, 0)), (2, 9, (3, 0)), (1, 8, (4, 0)), (0, 0, (5, 0))], id="Spider"),
        pytest.param(2, [(5, 26, (0, 1)), (4, 18, (1, 1)), (3, 12, (2, 1)), (2, 10, (3, 1))], id="Dilbert"),
    ],
)
def test_a_volley_of_four_arrows(armor, arrows):
    injury = 0, 0
    for dice, soaked, after in arrows:
        assert wounds.soak_dice(3, armor, injury) == dice
        assert (injury := wounds.after_blow(injury, 25, soaked)) == after


def test_a_soaked_blow_stuns_and_another_wounds():
    scene = run(ruled("wounds"), harm.hurt, "ada", 2, "a rat", stamina=[6, 6, 6])
    assert (state(scene), scene.conditions()) == ((0, 1, 6), ["dazed"])
    assert state(run(scene, harm.hurt, "ada", 2, "a rat", stamina=[2, 2])) == (1, 1, 4)


def test_the_fallen_have_no_hp():
    scene = run(ruled("wounds"), harm.hurt, "ada", 3, "a rat", stamina=[1, 1, 1], deaths_door=2)
    assert (state(scene), scene["ada"].up) == ((2, 0, 0), False)


def test_a_failed_treatment_gives_nothing_to_one_who_clung_on():
    scene = run(ruled("wounds"), harm.hurt, "ada", 3, "a rat", stamina=[1, 1, 1], deaths_door=19)
    assert state(scene) == state(run(scene, harm.heal, "ada", 1, treat=2)) == (2, 0, 1)


@pytest.mark.parametrize(("face", "after"), [(2, (1, 0, 5)), (10, (0, 0, 8))])
def test_a_night_treats_a_wound_and_leaves_no_stun(face, after):
    scene = ruled("wounds").set("ada", wounds=1, stun=1, hp=4)
    assert state(run(scene, harm.heal_fully, "ada", treat=face)) == after


def test_wounds_never_show_more_than_stamina_can_hold():
    assert ruled("wounds").set("ada", wounds=4).game.view.party[0].health == "2 of 3 Wounds, 0 Stun"


def test_the_odds_of_falling_are_those_rolled():
    scene, fell = ruled("wounds").set("ada", wounds=2, hp=1), 0
    for damage, soak, door in product(range(1, 7), range(1, 7), range(1, 21)):
        scene.script.load(stamina=soak, deaths_door=door)
        harm.hurt(table := scene.table, "ada", damage, "a rat")
        fell += not table.character("ada").up
    shown = danger.chance_to_fall(scene.table, "ada", (danger.Threat(D6, 0, 1.0, 0.0),))
    assert shown == pytest.approx(fell / 720, abs=1e-5)


def test_a_rest_gives_the_odds_of_treatment():
    scene = Scene("####\n#A.#\n####", A=hero("Ada", stowed=["ration-enlisted", "waterskin"]), rules=["wounds"])
    scene.set("ada", wounds=1, hp=5)
    mended = 0
    for healing, face in product(range(1, 7), range(1, 21)):
        scene.script.load(treat=face)
        harm.heal(table := scene.table, "ada", healing)
        mended += not table.character("ada").wounds
    assert f"Treat Ada {mended / 120:.0%}." in scene.offer("rest").detail
    assert "regain d6 HP" in scene.change(setup=Setup()).offer("rest").detail


def test_a_spells_toll_is_a_stun():
    assert state(run(ruled("wounds"), harm.drain, "ada", 2))[:2] == (0, 1)
