"""Which jobs a bot takes on the coast, and what it does at the end of a trip."""

import pytest

from greenhack_tui.bots.coast import jobs
from greenhack_tui.bots.coast.destinations import Destinations
from greenhack_tui.bots.sim import BOTS
from greenhack_tui.model.campaign import Job, Visit
from greenhack_tui.model.terms import Situation
from greenhack_tui.model.values import evolve
from tests.campaign.coast import Trip, haunt, town, traveller
from tests.campaign.test_plots import in_the_last_act
from tests.campaign.test_sites import at
from tests.campaign.test_towns import on_day, unscripted


def promised(kind, place):
    return Job(f"{kind}-old", kind, "", place, "league", 50, 1, 99)


def jobs_taken(*in_hand, away):
    """Lists the kinds of carrying that a bot with a wagon takes, for a town so many hexes off."""
    places = [town((0, 0)), town((away, 0), "fishing-village")]
    trip = Trip(["." * 9], places=places, mounts=("wagon", "mule"), jobs=in_hand)
    trip.with_coast(world=evolve(trip.coast.world, left_out=tuple(set(trip.game.content.jobs) - {"parcel", "freight"})))
    return {each.content for each in jobs.suitable(trip.game, Destinations(daring=0))}


def test_it_carries_what_pays_a_days_takings_or_is_on_its_way():
    assert jobs_taken(away=2) == set()
    assert jobs_taken(away=6) == {"freight"}
    assert jobs_taken(promised("brannocks-debt", "fishing-village"), away=2) == {"parcel", "freight"}


def test_it_goes_into_the_lair_that_it_came_for_though_it_is_short_of_torches():
    den = haunt((1, 0))
    trip = Trip(
        ["...."], party=[traveller(hp=40)], places=[town((0, 0)), den], visits={den.id: Visit(1, 500, held=True)}
    )
    voyager = BOTS["tactician"]("1")._voyager
    game = unscripted(on_day(trip, 2)).game
    next(voyager._go(game, trip.offer(f"journey {den.id} land")))
    trip.change(phase=Situation.WILDS).with_coast(at=den.at)
    assert next(trip.game.suggestions()).kind == "journey"
    assert next(voyager.wilds(trip.game)).kind == "visit"


def test_it_makes_for_the_last_place_before_a_job_that_is_nearly_due():
    trip = in_the_last_act("marl", traveller(silver=400, hp=40))
    den, world = haunt((3, 4)), trip.coast.world
    job = evolve(promised("bounty", den.id), due=110)
    trip.with_coast(world=evolve(world, places=(*world.places, den)), known=(*trip.coast.known, den.id), jobs=(job,))
    assert Destinations(daring=0).best_journey(trip.game).target == "house-of-mourning"


@pytest.mark.parametrize(
    ("lair", "job", "fights"),
    [("outlaw-camp", "founders-jaw", False), ("outlaw-camp", "bounty", True), ("wolf-den", "founders-jaw", True)],
)
def test_it_picks_no_fight_with_those_whom_a_job_forbids_it_to_kill(lair, job, fights):
    trip = at(haunt((0, 0), lair), jobs=(promised(job, lair),))
    trip.do("visit")
    kinds = [each.kind for each in BOTS["tactician"]("1").meet(trip.game)]
    assert ("back-off" not in kinds) == fights
