import pytest

from greenhack_tui.model.creatures import Standing
from greenhack_tui.model.terms import Attribute, Outcome
from tests.scenario import arena, duel, foe, hero


def struck(damage, roll, **ada):
    scene = arena(
        "BAg", A=hero("Ada", hp=1, hands=["mace"], **ada), B=hero("Bo", hands=["mace"]), g=foe("bone-sentry", 2)
    )
    scene.do("end ada g", dodge=2, damage=damage, deaths_door=roll)
    return scene


@pytest.mark.parametrize(
    ("damage", "roll", "ada", "standing", "hp", "strength"),
    [
        (1, 10, {}, Standing.UP, 1, 0),
        (1, 9, {}, Standing.DOWN, 0, 0),
        (4, 11, {"SOUL": 2}, Standing.UP, 1, 0),
        (4, 10, {"SOUL": 2}, Standing.DOWN, 0, -3),
        (4, 2, {"armor": "medium-armor"}, Standing.DOWN, 0, -1),
        (6, 20, {"SOUL": -5}, Standing.UP, 1, 0),
        (6, 2, {}, Standing.DOWN, 0, -5),
        (6, 2, {"STR": -1}, Standing.DEAD, 0, -6),
        (3, 2, {"strength_lost": 4}, Standing.DEAD, 0, -6),
    ],
)
def test_soul_against_ten_plus_the_excess(damage, roll, ada, standing, hp, strength):
    ada = struck(damage, roll, **ada)["ada"]
    assert (ada.standing, ada.hp, ada.attribute(Attribute.STRENGTH)) == (standing, hp, strength)


@pytest.mark.parametrize(("roll", "standing"), [(12, Standing.UP), (11, Standing.DOWN)])
def test_a_friend_can_get_the_fallen_up(roll, standing):
    scene = struck(1, 2)
    scene.do("revive bo ada", revive=roll)
    assert scene["ada"].standing is standing


def test_the_fallen_wake_after_a_win_with_their_strength_still_lost():
    scene = struck(3, 2)
    scene.do("attack bo g", dodge=12, attack=11, damage=2)
    assert (scene["ada"].up, scene["ada"].hp, scene["ada"].strength_lost) == (True, 1, 2)


def test_the_dead_leave_all_they_carried():
    scene = struck(6, 2, STR=-1, silver=7)
    spilled = [lying.item for lying in scene.state.level.floor if lying.at == (2, 2)]
    assert ([item.kind for item in spilled], spilled[1].coins.silver, scene.state.order) == (
        ["mace", "coins"],
        7,
        ("bo",),
    )


def test_the_delve_ends_when_no_one_is_standing():
    scene = duel(kind="bone-sentry", hp=1)
    scene.do("end ada", dodge=2, damage=1, deaths_door=2)
    assert scene.state.ending.outcome is Outcome.FALLEN


@pytest.mark.parametrize(("named", "killer"), [({}, "a bone sentry"), ({"person": "uncle-tibb"}, "Uncle Tibb")])
def test_a_person_who_kills_is_named_and_any_other_goes_by_its_kind(named, killer):
    scene = arena("BAg", A=hero("Ada", hp=1, STR=-1), B=hero("Bo"), g=foe("bone-sentry", 2))
    if named:
        scene.set("g", name="Uncle Tibb", **named)
    scene.do("end ada g", dodge=2, damage=6, deaths_door=2)
    assert scene["ada"].fate == f"killed by {killer} on level 1"
