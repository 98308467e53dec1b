"""Each kind of job, kept and lapsed."""

import pytest

from greenhack_tui.events.towns import JobClosed, JobDone
from greenhack_tui.model.campaign import BAGGAGE, Visit
from greenhack_tui.model.creatures import Pact, Standing
from greenhack_tui.model.steps import Prize
from greenhack_tui.model.terms import Situation
from greenhack_tui.model.values import evolve
from greenhack_tui.model.world import Isle, Place, Sort
from greenhack_tui.referee.advance import advance
from greenhack_tui.referee.campaign import job_board, jobs, sightings, sites
from greenhack_tui.table.dice import seeded_dice
from greenhack_tui.table.table import Table
from tests.campaign.coast import CONTENT, Trip, dungeon, haunt, town, traveller, vessel
from tests.campaign.test_towns import on_day, silver

HOME, JARL, SHRINE = (1, 2), (1, 3), (0, 2)
PLACES = [
    town(HOME),
    town(JARL, "jarls-seat"),
    Place("shrine", Sort.SHRINE, "the shrine of Fire", SHRINE, god="fire"),
    dungeon((0, 4)),
    haunt((3, 4)),
    haunt((3, 2), "trader-wreck"),
    dungeon((0, 0), "keep", 2),
]
KINDS = [key for key, kind in CONTENT.jobs.items() if key != "ransom" and (kind.town or not kind.giver)]


def shore(at=HOME, **more):
    """The Jarl's seat is up a river, and the keep is on an isle. The debt is out of the way."""
    options = {"party": [traveller(silver=10, hp=90)], "mounts": ("mule", "mule"), **more}
    isles, rivers = [Isle("Hoy", ((0, 0),), False)], [(JARL, HOME, (1, 1))]
    trip = Trip([".~~~", "~~~~", "....", "....", "...."], at, places=PLACES, isles=isles, rivers=rivers, **options)
    return trip.change(debt=evolve(trip.state.debt, instalments=()), languages_met=frozenset({"jotun"}))


def posted(trip, kind):
    return next((job for job in job_board.board(trip.table) if job.kind == kind), None)


def hired(kind, **more):
    """On the first day that it is on the board."""
    trip = shore(JARL if kind == "commission" else HOME, **more)
    job = next(job for day in range(1, 200, 10) if (job := posted(on_day(trip, day), kind)))
    trip.do(f"job {job.id}")
    return trip, trip.coast.jobs[0]


def play(trip, act=lambda table: None):
    """With unscripted dice."""
    table = Table(trip.state, CONTENT, seeded_dice)
    act(table)
    advance(table)
    trip.start(table.state)
    trip.events = [event for event, _ in table.events]


def come_to(trip, at):
    trip.with_coast(at=at).change(phase=Situation.WILDS)
    play(trip)


def raid(trip, place, *, beaten):
    """Goes to its last level, and leaves with its bands beaten or untouched."""
    place = trip.coast.world.place[place]
    come_to(trip, place.at)
    table = Table(trip.state, CONTENT, seeded_dice)
    sites.enter(table, place)
    trip.start(table.state)
    for who in table.level.monsters if beaten else ():
        trip.set(who, standing=Standing.DEAD)
    play(trip, sites.leave)


@pytest.mark.parametrize(("kind", "pay"), [("parcel", 11), ("freight", 28)])
def test_a_load_is_paid_for_by_the_hex_when_it_is_handed_over(kind, pay):
    trip, _ = hired(kind)
    assert [item.kind for item in trip.coast.stored(BAGGAGE)] == [kind]
    trip.do("march south")
    assert (silver(trip), trip.coast.jobs, trip.coast.stored(BAGGAGE)) == (10 + pay, (), [])
    assert trip.state.standing == {"league": 1}


def test_a_load_that_is_left_behind_earns_nothing():
    trip, job = hired("parcel")
    trip.do(f"store stash {job.load}")
    trip.do("march south")
    assert (silver(trip), trip.coast.jobs) == (10, (job,))


def test_a_parcel_goes_in_a_pack_but_freight_needs_animals_or_a_hold():
    assert "parcel" in hired("parcel", mounts=())[0].stowed()
    trip, job = hired("freight")
    assert jobs.why_not_take(trip.table, job) == "That takes 20 slots, on animals or in a hold."


def test_a_candle_is_paid_for_in_the_next_town_and_pleases_the_shrines_own():
    trip, _ = hired("candle")
    trip.set("ada", pact=Pact("fire", -1))
    come_to(trip, SHRINE)
    assert (trip.coast.jobs[0].done, silver(trip), trip["ada"].pact.favor) == (True, 10, 0)
    come_to(on_day(trip, 300), JARL)
    assert (silver(trip), trip.state.standing) == (22, {"league": 1})


@pytest.mark.parametrize(("kind", "pay"), [("bounty", 80), ("storming", 130)])
def test_a_place_must_be_emptied_and_not_just_seen(kind, pay):
    trip, job = hired(kind)
    raid(trip, job.place, beaten=False)
    assert not trip.coast.jobs[0].done
    raid(trip, job.place, beaten=True)
    come_to(trip, HOME)
    assert (silver(trip), trip.coast.jobs) == (10 + pay, ())


def test_no_one_pays_for_emptying_what_is_empty():
    trip = shore()
    for day in range(1, 100, 10):
        on_day(trip, day).with_coast(visits={place.id: Visit(day) for place in PLACES})
        assert not posted(trip, "bounty") and not posted(trip, "storming")


def test_a_bounty_on_a_lair_that_was_emptied_long_ago_finds_new_tenants():
    trip = shore()
    for lair in ("wolf-den", "trader-wreck"):
        raid(trip, lair, beaten=True)
    trip.with_coast(at=HOME).change(phase=Situation.TOWN)
    trip.with_coast(visits={key: evolve(visit, left=0) for key, visit in trip.coast.visits.items()})
    job = next(job for day in range(31, 200, 10) if (job := posted(on_day(trip, day), "bounty")))
    trip.do(f"job {job.id}")
    raid(trip, job.place, beaten=False)
    assert trip.coast.jobs == (job,)


def test_the_jarl_pays_with_a_crewed_karvi_and_only_once():
    trip, job = hired("commission")
    assert job.place == "keep"
    come_to(trip.with_coast(visits={"keep": Visit(job.day)}), JARL)
    assert (trip.coast.ship.kind, trip.coast.ship.at, trip.coast.ship.crew) == ("karvi", JARL, 7)
    assert not posted(trip.with_coast(visits={}), "commission")


def test_pirates_are_found_off_the_wreck_and_paid_for_with_their_ships_ransom():
    trip, job = hired("pirate-hunt", ship=vessel("boat", HOME))
    table = Table(trip.with_coast(at=(3, 1), ship=vessel("boat", (3, 1))).state, CONTENT, seeded_dice)
    assert sightings.run_down_quarry(table)
    trip.start(table.state)
    play(trip, lambda table: table.push(Prize("ada")))
    trip.do("answer release")
    assert trip.happened(JobDone) == [JobDone(job)]
    play(trip, lambda table: jobs.owed_for(table, vessel("karvi")))
    come_to(trip, HOME)
    assert (silver(trip), trip.coast.jobs) == (1310, ())


@pytest.mark.parametrize("kind", KINDS)
def test_a_job_lapses_the_day_after_it_is_due_and_takes_its_load_and_a_point_of_standing(kind):
    trip, job = hired(kind)
    assert not posted(trip, kind)
    on_day(trip, job.due - 1).do("camp")
    assert trip.coast.jobs == (job,)
    trip.do("camp")
    assert trip.happened(JobClosed) == [JobClosed(job, "lapsed")]
    assert (trip.state.standing, trip.coast.stored(BAGGAGE), silver(trip)) == ({job.faction: -1}, [], 8)
    assert posted(trip, kind) or not CONTENT.jobs[kind].town


def test_work_that_is_finished_late_is_not_paid_for():
    trip, job = hired("parcel")
    come_to(on_day(trip, job.due + 1), JARL)
    assert (trip.happened(JobClosed), silver(trip)) == ([JobClosed(job, "lapsed")], 10)


def test_a_board_is_not_refilled_until_it_changes():
    trip = shore(mounts=("mule",) * 3)
    taken = 0
    while offers := trip.game.legal("job"):
        trip.do(offers[0].id)
        taken += 1
    assert taken == job_board.ON_THE_BOARD
