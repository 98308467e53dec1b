"""Marching order, picking places, doorways and doors."""

import pytest

from greenhack_tui.actions.cost import Danger
from greenhack_tui.events.combat import Attacked, FightEnded, TurnBegan
from greenhack_tui.events.doors import DoorBattered, DoorBroken
from greenhack_tui.events.encounters import Tried
from greenhack_tui.events.harm import Died
from greenhack_tui.events.magic import BandLulled
from greenhack_tui.model.creatures import Standing
from greenhack_tui.model.errors import Refusal
from greenhack_tui.model.ground import Fire
from greenhack_tui.model.places import DoorState
from greenhack_tui.model.terms import Side
from greenhack_tui.referee.combat import door_plans
from tests.scenario import Scene, arena, foe, hero, hireling

DOOR = (5, 3)
LAIR = """
    ##############
    ######.......#
    ######.......#
    #....'.......#
    ######.......#
    ######.......#
    ##############
"""
PERSON, BEAST = "grave-robber", "giant-rat"


def lair(party, foes, kind=PERSON, ada=("mace", "torch"), **cast):
    """The foes' lair, with a passage to its west. `party` and `foes` are squares."""
    rows = [list(row.strip()) for row in LAIR.strip().splitlines()]
    cast = {
        "A": hero("Ada", hands=ada),
        "B": hero("Bo", hands=["mace", "torch"], hp=12),
        "C": hero("Cy", hands=["mace"]),
        **{mark: foe(kind) for mark in "gh"},
        **cast,
    }
    marks = [*"ABC"[: len(party)], *"gh"[: len(foes)]]
    for x, mark in enumerate(marks, 6):
        rows[1][x] = mark
    scene = Scene("\n".join(map("".join, rows)), rooms=[((6, 1), (7, 5))], lair=0, **cast)
    for mark, at in zip(marks, [*party, *foes], strict=True):
        scene.set(cast[mark].id or mark, at=at)
    return scene


def at_the_door(**options):
    return lair([DOOR, (4, 3), (3, 3)], [(11, 3)], **options)


def squares(scene):
    return {each.id: each.at for each in scene.state.party}


def door(scene):
    return scene.state.level.layout.door_at.get(DOOR)


def test_a_hireling_can_march_second_but_never_comes_to_lead():
    scene = lair([(3, 3), (2, 3), (1, 3)], [], C=hireling("Cy", "laborer"))
    scene.do("order cy forward")
    scene.do("step east")
    assert squares(scene) == {"ada": (4, 3), "cy": (3, 3), "bo": (2, 3)}
    assert scene.offer("order cy forward") is None
    assert Died("ada", "old age").apply(scene.state).order == ("bo", "cy")


def test_a_plain_fight_moves_no_one():
    scene = at_the_door().meet()
    before = squares(scene)
    scene.do("fight")
    assert squares(scene) == before


def test_the_toughest_holds_the_doorway_and_the_rest_keep_their_order():
    scene = at_the_door().meet()
    scene.do("fight doorway")
    assert squares(scene) == {"bo": DOOR, "ada": (4, 3), "cy": (3, 3)}
    assert scene.state.fight


def test_spreading_out_leaves_no_two_together_and_rushing_closes_the_gap():
    scene = at_the_door().meet()
    scene.do("fight spread")
    a, b, c = squares(scene).values()
    assert all(max(abs(p[0] - q[0]), abs(p[1] - q[1])) > 1 for p, q in ((a, b), (a, c), (b, c)))
    scene = at_the_door().meet()
    scene.do("fight rush")
    assert {x for x, _ in squares(scene).values()} == {8}


def test_a_surprised_party_picks_no_places():
    scene = at_the_door().meet(surprised=(Side.PARTY,))
    assert [offer.id for offer in scene.game.legal("fight", "place")] == ["fight"]


def test_placing_by_hand_is_measured_from_where_the_leader_first_stood():
    scene = at_the_door().meet()
    scene.do("place ada", {"to": (8, 3)})
    with pytest.raises(Refusal, match="within 3 steps"):
        scene.do("place ada", {"to": (9, 3)})
    scene.do("place cy", {"to": (8, 3)})
    assert squares(scene) == {"ada": (3, 3), "bo": (4, 3), "cy": (8, 3)}


def test_only_the_foe_straight_ahead_reaches_one_in_a_doorway():
    scene = lair([DOOR], [(6, 3), (6, 2)]).fight()
    assert [each.id for each in scene.table.in_reach("ada")] == ["g"]
    assert scene.offer("attack ada h").refusal
    scene.do("end ada", dodge=15)
    assert [each.who for each in scene.happened(Attacked)] == ["g"]


def test_no_one_slips_past_a_jamb():
    scene = lair([DOOR], [(11, 3)]).fight()
    assert "jamb" in scene.offer("step northeast").refusal


@pytest.mark.parametrize(("faces", "front", "back"), [([2, 15], "bo", "ada"), ([2, 3], "ada", "bo")])
def test_a_swap_out_of_reach_calls_for_the_test_to_break_away_with_advantage(faces, front, back):
    scene = lair([DOOR, (4, 3)], [(6, 3)]).fight()
    assert scene.offer("swap ada bo").cost.actions == ("AGI",)
    scene.do("swap ada bo", break_away=faces)
    assert squares(scene) == {back: (4, 3), front: DOOR}


def test_shutting_out_beasts_ends_the_fight_and_they_recover_in_their_room():
    scene = lair([DOOR], [(11, 3)], BEAST).set("g", hp=3).fight()
    scene.do("shut ada 5 3")
    assert [each.why for each in scene.happened(FightEnded)] == ["shut-out"]
    assert (scene["ada"].at, scene["g"].hp, scene["g"].up, door(scene).state) == ((4, 3), 20, True, DoorState.SHUT)


def test_shutting_beasts_out_of_their_own_lair_does_not_win_it():
    scene = lair([(6, 3)], [(1, 3)], BEAST).fight()
    scene.do("shut ada 5 3")
    assert scene.state.fight
    while scene.state.fight:
        scene.do("end ada")
    assert scene["ada"].at[0] < DOOR[0] < scene["g"].at[0]


def test_shutting_a_door_on_a_fallen_friend_warns_and_does_not_end_the_fight():
    scene = lair([(4, 3), (8, 3)], [(11, 3)], BEAST).fight().set("bo", standing=Standing.DOWN, hp=0)
    assert "Bo" in scene.offer("shut ada 5 3").warning
    scene.do("shut ada 5 3")
    assert scene.state.fight


def test_a_person_opens_a_door_that_is_only_shut():
    scene = lair([(4, 3)], [(7, 3)]).fight()
    scene.do("shut ada 5 3")
    scene.do("end ada", dodge=15)
    assert (door(scene).state, scene["g"].at) == (DoorState.OPEN, DOOR)


def test_spiking_takes_stakes_in_hand():
    assert "in hand" in lair([(4, 3)], [(7, 3)]).fight().offer("spike ada 5 3").refusal


def test_a_spiked_door_holds_for_as_many_turns_as_was_said():
    scene = lair([(4, 3)], [(7, 3)], ada=("hammer-and-stakes", "torch")).fight()
    assert "4 turns" in scene.offer("spike ada 5 3").detail
    scene.do("spike ada 5 3")
    for _ in range(3):
        scene.do("end ada")
        assert scene.happened(DoorBattered)
    scene.do("end ada")
    assert scene.happened(DoorBroken) and door(scene) is None


def test_a_person_wedges_a_door_that_has_the_party_on_both_sides():
    scene = lair([(12, 5), (3, 3)], [(7, 2), (11, 4)]).fight()
    step = door_plans.opportunity(scene.table, "g")
    assert (step.at, step.shuts) == (DOOR, True)
    assert door_plans.opportunity(scene.set("bo", at=(12, 1)).table, "g") is None


def test_the_first_to_fall_back_leaves_the_doorway_for_the_last():
    scene = lair([(7, 3), (8, 3)], [(12, 3)]).fight()
    scene.do("fall-back ada")
    scene.do("end ada")
    scene.do("fall-back bo")
    assert squares(scene) == {"ada": (4, 3), "bo": DOOR}
    assert scene.state.fight


def test_an_approach_is_played_out_until_someone_can_act():
    scene = arena("A" + "." * 14 + "g", g=foe(PERSON))
    assert (scene.state.fight.round, scene.actor, scene["ada"].at) == (2, "ada", (1, 2))
    assert [each.who for each in scene.happened(TurnBegan)] == ["ada", "g", "ada"]


def test_a_hero_with_a_shot_is_asked_at_any_distance():
    scene = arena("A" + "." * 14 + "g", A=hero("Ada", hands=["sling"]), g=foe(PERSON))
    assert scene.state.fight.round == 1


def test_the_rating_counts_the_hp_that_the_party_has_now():
    scene = lair([DOOR, (4, 3), (3, 3)], [(11, 3), (11, 4)]).meet()
    assert scene.offer("fight").cost.danger is Danger.ROUTINE
    for who in ("ada", "bo", "cy"):
        scene.set(who, hp=1)
    assert scene.offer("fight").cost.danger is Danger.DEADLY


def burning(scene, at):
    scene.start(scene.state.with_fight(fires=(Fire(at, 9),)))
    return scene


def test_nothing_is_played_for_a_party_that_has_someone_in_a_fire():
    scene = lair([(7, 3), (7, 4), (7, 2)], [(8, 3)], g=foe(PERSON, 2)).fight()
    assert not scene.offer("finish").refusal
    burning(scene, (7, 4))
    assert "Fire is a danger" in scene.offer("finish").refusal
    assert "Fire is a danger" in scene.offer("auto ada").refusal


def test_a_fight_that_was_dangerous_is_not_finished_until_it_is_plainly_won():
    sturdy = {mark: hero(mark + "x", hands=["mace", "torch"], hp=12, STR=3, AGI=3) for mark in "ABC"}
    scene = lair([(7, 3), (7, 4), (7, 2)], [(8, 3), (12, 5)], g=foe(PERSON, 3), h=foe("ogre", 2), **sturdy).fight()
    scene.set("h", standing=Standing.DEAD, hp=0)
    assert scene.offer("finish").chance > 0.95 and scene.offer("finish").refusal
    assert not scene.set("g", hp=2).offer("finish").refusal


def test_a_hireling_who_rolls_well_steps_out_of_a_fire():
    scene = lair([(6, 1), (7, 4)], [(12, 1)], B=hireling("Bo", "laborer", hp=12), g=foe(PERSON)).fight()
    burning(scene, (7, 4)).start(scene.state.with_fight(acted=("g",)))
    scene.script.load(competence=[5, 5], damage=[1, 1])
    scene.game.do("end ada")
    assert scene["bo"].at != (7, 4)


@pytest.mark.parametrize("event", [Tried("band", "hail"), BandLulled("band", "sleeping")])
def test_talk_and_spells_give_no_second_move_before_a_fight(event):
    scene = at_the_door().meet()
    scene.do("place ada", {"to": (8, 3)})
    scene.start(event.apply(scene.state))
    with pytest.raises(Refusal, match="within 3 steps"):
        scene.do("place ada", {"to": (9, 3)})
