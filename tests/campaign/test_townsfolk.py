"""The people of the coast: their content, calling on them, and the roles that cast them."""

import pytest

from greenhack_tui.content_packs import scene_checks
from greenhack_tui.content_packs.known_ids import known_ids
from greenhack_tui.front.journal import journal
from greenhack_tui.model.content.scenes import Scene
from greenhack_tui.model.story import Fate, Flag
from greenhack_tui.model.values import evolve
from greenhack_tui.referee.campaign import job_board
from greenhack_tui.referee.generation import decks
from greenhack_tui.referee.scenes import roles
from tests.campaign.coast import CONTENT, Trip, town, traveller
from tests.campaign.test_towns import on_day

PEOPLE = {key: each for key, each in CONTENT.people.items() if each.home}


def in_town(**regard):
    trip = Trip(
        ["...", "..."], places=[town((0, 0)), town((2, 1), "fishing-village")], party=[traveller(silver=200, hp=30)]
    )
    story = evolve(trip.state.story, regard={key.replace("_", "-"): each for key, each in regard.items()})
    return trip.change(story=story, debt=evolve(trip.state.debt, instalments=()))


def test_each_town_has_three_people_to_call_on_and_each_person_can_be_friend_or_enemy():
    for seed in "abcde":
        absent = decks.left_out(CONTENT, seed)
        present = [each for key, each in PEOPLE.items() if key not in absent]
        assert len(present) >= 24
        for market in CONTENT.markets:
            calls = [each.call for each in present if each.home == market]
            assert len(calls) == 3 and sum(call not in absent for call in calls) == 1
    grudges = [scene for key, scene in CONTENT.scenes.items() if key.startswith("grudge-")]
    for key, person in PEOPLE.items():
        assert person.want and person.as_friend and person.as_enemy
        assert any(f"regard:{key} <= -2" in scene.when for scene in grudges)


def test_the_people_and_their_jobs_pass_the_checks_that_a_pack_must():
    known = known_ids([])
    scenes = [key for key in CONTENT.scenes if key.startswith(("call-", "grudge-", "meet-")) or key.endswith("-again")]
    scenes += [key for key, scene in CONTENT.scenes.items() if "job:" in scene.when]
    entries = [("scenes", key) for key in scenes] + [("jobs", key) for key in CONTENT.jobs]
    entries += [("people", key) for key in PEOPLE]
    assert [(key, *each) for kind, key in entries for each in scene_checks.faults_in(kind, key, CONTENT, known)] == []
    outcomes = [
        effects
        for scene in map(CONTENT.scenes.get, scenes)
        for step in (scene, *scene.steps.values())
        for choice in step.choices
        for effects in (choice.then, choice.otherwise)
    ]
    assert {kind for each in outcomes for kind in each.give} - {*CONTENT.items} == set()
    assert {kind for each in outcomes for kind in (each.condition, *each.cure)} - {"", *CONTENT.conditions} == set()


@pytest.mark.parametrize(
    ("role", "player"),
    [("local, friend", "widow-tarn"), ("enemy", "mother-sloe"), ("local, enemy", None), ("friend, not local", None)],
)
def test_a_role_is_cast_by_home_and_regard(role, player):
    cast = roles.cast_for(in_town(widow_tarn=2, mother_sloe=-2).table, Scene("", "", cast={"it": role}))
    assert (cast and cast["it"]) == player


def test_only_those_who_live_here_and_are_alive_can_be_called_on():
    trip = in_town()
    trip.change(story=evolve(trip.state.story, fates={"searcher-pike": Fate.SLAIN}))
    assert [offer.content for offer in trip.game.legal("call")] == ["edwin-quill", "widow-tarn"]


def test_a_friend_does_a_favour_and_not_again_until_its_time():
    trip = in_town(edwin_quill=2)
    owed = trip.state.debt.owed
    for day, since, saved in ((1, None, 40), (2, 29, 40), (3, 30, 80)):
        flags = {"edwin-favour": Flag(1, day - since)} if since else {}
        trip.change(story=evolve(trip.state.story, flags={**trip.state.story.flags, **flags}))
        on_day(trip, day).do("call edwin-quill")
        ids = [offer.id for offer in trip.game.legal("answer")]
        trip.do("answer 2" if "answer 2" in ids else ids[-1])
        assert owed - trip.state.debt.owed == saved


def test_an_enemy_gives_no_work_until_amends_are_made():
    trip = in_town(edwin_quill=-2, searcher_pike=-2)
    assert {job.giver for job in job_board.board(trip.table)} == {"widow-tarn"}
    trip.do("call edwin-quill")
    trip.do(next(offer.id for offer in trip.game.legal("answer") if offer.cost.silver))
    assert "brannocks-debt" in [job.kind for job in job_board.board(trip.table)]


def test_the_journal_lists_those_who_have_been_met_with_where_and_how_they_stand():
    trip = in_town(mother_sloe=-2)
    trip.do("call widow-tarn")
    page = str(list(journal(trip.game.view)))
    assert "Widow Tarn" in page and "in Counting-Town. Wants her son Col home." in page
    assert "An enemy (-2). She has nephews." in page and "Edwin Quill" not in page
