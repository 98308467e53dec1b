"""Jobs that are someone's own: their stops, their scenes, and what is remembered of them."""

from collections import Counter

import pytest

from greenhack_tui.content_packs.checking import check_and_load
from greenhack_tui.events.combat import FightEnded
from greenhack_tui.events.scenes import FateMet
from greenhack_tui.model.content.campaign import Task
from greenhack_tui.model.creatures import Standing
from greenhack_tui.model.errors import ContentError
from greenhack_tui.model.story import Fate
from greenhack_tui.model.terms import Situation
from greenhack_tui.model.values import evolve
from greenhack_tui.referee.advance import advance
from greenhack_tui.referee.campaign import job_board, jobs, sites
from greenhack_tui.referee.scenes import job_stops
from greenhack_tui.rules.scenes import needs
from greenhack_tui.table.dice import seeded_dice
from greenhack_tui.table.table import Table
from tests.campaign.coast import CONTENT, Trip, dungeon, haunt, town, traveller, vessel
from tests.campaign.test_towns import on_day, silver

TOWNS = {kind: (x, 1) for x, kind in enumerate(CONTENT.markets)}
PLACES = [
    *(town(at, kind) for kind, at in TOWNS.items()),
    dungeon((2, 2)),
    haunt((4, 2)),
    haunt((6, 1), "trader-wreck"),
]
OWN = [key for key, kind in CONTENT.jobs.items() if kind.giver and not kind.town]


def lucky(seed, number, why):
    """Tests pass, and no scene comes by chance."""
    die = seeded_dice(seed, number, why)
    return lambda sides: sides - 1 if sides in (20, 100) else die(sides)


def play(trip, act=lambda table: None):
    table = Table(trip.state, trip.game.content, lucky)
    act(table)
    advance(table)
    trip.start(table.state)


def answer(trip, number):
    trip.game.do(f"answer {number}")


def shore(at):
    party = [traveller(silver=100, hp=90)]
    trip = Trip(["~" * 7, "." * 7, "." * 7], at, places=PLACES, party=party, ship=vessel("boat", at), mounts=("mule",))
    trip.script = lucky
    return trip.change(debt=evolve(trip.state.debt, instalments=()), languages_met=frozenset(CONTENT.languages))


def hired(kind):
    trip = shore(TOWNS[CONTENT.people[CONTENT.jobs[kind].giver].home])
    trip.with_coast(world=evolve(trip.coast.world, left_out=tuple(key for key in OWN if key != kind)))
    boards = (job_board.board(on_day(trip, day).table) for day in range(30, 200, 10))
    job = next(job for board in boards for job in board if job.kind == kind)
    table = trip.table
    jobs.take(table, job)
    trip.start(table.state)
    return trip


def job_of(trip):
    return trip.coast.jobs[0]


def go_to_the_stop(trip):
    job = job_of(trip)
    place, task = trip.coast.world.place[job.place], Task.VISIT if job.stage else CONTENT.jobs[job.kind].task
    at = (6, 0) if task is Task.SAIL else place.at
    trip.with_coast(at=at).change(phase=Situation.TOWN if at in trip.coast.world.towns else Situation.WILDS)
    if task in (Task.FIND, Task.SURVEY):
        play(trip, lambda table: sites.enter(table, place))
        level = trip.state.level
        trip.start(evolve(trip.state, waiting=()).with_level(monsters={}, explored=frozenset(range(8))))
        if task is Task.FIND:
            room = level.room(job.room)
            doorway = next(at for at in sorted(room.squares) if not room.holds(at) and at in level.plan.neighbours)
            trip.start(trip.state.with_level(entered=frozenset({room.id})))
            trip.set("ada", at=doorway)
    play(trip)


def win(trip):
    def end(table):
        table.emit(FightEnded("won", table.fight.band))
        table.stack.clear()

    for who in trip.state.level.monsters:
        trip.set(who, standing=Standing.ROUTED)
    trip.change(waiting=())
    play(trip, end)


def see_through(trip):
    """Takes the first choice in every scene, and wins every fight."""
    for _ in range(12):
        if trip.state.fight:
            win(trip)
        elif trip.state.situation is Situation.QUESTION:
            answer(trip, trip.game.legal("answer")[0].variant)
        elif not trip.coast.jobs:
            return
        elif trip.state.phase is Situation.EXPLORING:
            play(trip, sites.leave)
        elif job_of(trip).done:
            play(trip.with_coast(at=(0, 1)).change(phase=Situation.TOWN))
        else:
            go_to_the_stop(trip)


@pytest.mark.parametrize("kind", OWN)
def test_each_can_be_seen_through_and_is_remembered_and_not_offered_again(kind):
    trip = hired(kind)
    home, giver = trip.coast.at, CONTENT.jobs[kind].giver
    see_through(trip)
    assert needs.hold(trip.table, f"did:{kind}, not job:{kind}, regard:{giver} >= 2")
    assert [each.id for each in trip.table.party] == ["ada"]
    trip.with_coast(at=home)
    assert kind not in [job.kind for job in job_board.board(on_day(trip, 300).table)]


def test_an_escort_who_dies_fails_the_job_and_makes_an_enemy():
    trip = hired("wrens-place")
    assert needs.hold(trip.table, "with:wren-brannock")
    play(trip, lambda table: table.emit(FateMet("wren-brannock", "Wren", Fate.SLAIN)))
    assert needs.hold(trip.table, "failed:wrens-place, regard:old-brannock = -2")


def test_a_choice_that_fails_a_job_says_so_and_takes_its_load():
    trip = hired("eel-kegs")
    go_to_the_stop(trip)
    assert "the job fails" in trip.offer("answer 4").detail
    answer(trip, 4)
    assert (trip.coast.jobs, trip.coast.stored("baggage"), silver(trip)) == ((), [], 130)
    assert trip.state.story.regard == {"searcher-pike": 2, "mother-sloe": -2}


@pytest.mark.parametrize(("why", "fates"), [("ran", {}), ("won", {"black-ketil": Fate.SLAIN})])
def test_a_quarry_who_is_run_from_or_killed_is_not_taken(why, fates):
    trip = hired("take-ketil")
    trip.with_coast(jobs=(evolve(job_of(trip), fighting=True),))
    table = trip.change(story=evolve(trip.state.story, fates=fates)).table
    job_stops.after_a_fight(table, FightEnded(why, "band"))
    assert needs.hold(table, "failed:take-ketil")


@pytest.mark.parametrize(("kind", "fails"), [("grave-robber", True), ("giant-rat", False)])
def test_a_theft_is_spoilt_by_killing_what_speaks(kind, fails):
    trip = hired("founders-jaw")
    play(trip.with_coast(at=(2, 2)), lambda table: sites.enter(table, PLACES[6]))
    victim = next(iter(trip.state.level.monsters.values()))
    table = trip.set(victim.id, kind=kind, standing=Standing.DEAD).table
    job_stops.after_a_fight(table, FightEnded("won", victim.band))
    assert needs.hold(table, "failed:founders-jaw") == fails


def test_no_kind_is_more_than_a_fifth_of_those_offered_nor_emptying_more_than_a_tenth():
    offered = Counter(
        job.kind
        for trip in map(shore, TOWNS.values())
        for day in range(1, 150, 10)
        for job in job_board.board(on_day(trip, day).table)
    )
    assert max(offered.values()) * 5 <= offered.total()
    assert 0 < (offered["bounty"] + offered["storming"]) * 10 <= offered.total()


PACK = """
[people.ned]
name = "Ned"
home = "counting-town"
[jobs.owl]
text = "Ask after an owl at {place}"
task = "visit"
giver = "ned"
town = "counting-town"
fee = 30
scene = "owl"
[scenes.owl]
name = "The owl"
text = "It is out."
when = "job:owl"
choices = [{ label = "Wait" }, { label = "Give up", then.job = "failed" }]
"""


def test_a_pack_adds_a_job_and_is_told_of_a_scene_that_names_none(tmp_path):
    (tmp_path / "owl.toml").write_text(PACK)
    trip = shore((0, 1))
    trip.change(setup=evolve(trip.state.setup, brought=check_and_load([tmp_path], None)))
    assert trip.offer("job owl").cost.gain == 30
    (tmp_path / "owl.toml").write_text(PACK.replace('when = "job:owl"', ""))
    with pytest.raises(ContentError, match="about no job"):
        check_and_load([tmp_path], None)


def test_braces_in_a_packs_ransom_text_stay_as_they_are(tmp_path):
    (tmp_path / "ransom.toml").write_text('[jobs.ransom]\ntask = "ransom"\ntext = "Claim {place} {no questions}"')
    trip = shore((0, 1))
    table = trip.change(setup=evolve(trip.state.setup, brought=check_and_load([tmp_path], None))).table
    jobs.owed_for(table, vessel("karvi"))
    assert table.state.coast.jobs[0].text == "Claim the Tub {no questions}"
