"""There is always something worth doing next."""

import pytest

from greenhack_tui.events.travel import PlaceLearned
from greenhack_tui.model.campaign import Visit
from greenhack_tui.referee.campaign import job_board, leads, rumours
from tests.campaign.coast import CONTENT, dungeon, haunt, vessel
from tests.campaign.test_towns import in_town, on_day, silver
from tests.generation.test_worlds import SEEDS, coast, trip_on


def fresh(table):
    unseen = [place for place in leads.leads(table) if place.id not in table.state.coast.visits]
    return [place for place in unseen if leads.within_reach(table, place)]


@pytest.mark.parametrize(
    ("seed", "kind", "places"), [(SEEDS[0], None, 15), (SEEDS[1], "boat", 18), (SEEDS[2], "karvi", 21)]
)
def test_talk_keeps_three_leads_within_reach_until_there_are_no_more(seed, kind, places):
    world = coast(seed)
    trip = trip_on(world, known=(), ship=vessel(kind, world.places[0].at) if kind else None)
    for left in range(places, 0, -1):
        table = trip.table
        rumours.gossip(table)
        assert len(fresh(table)) == min(3, left)
        trip.start(table.state.with_coast(visits={**trip.coast.visits, fresh(table)[0].id: Visit(1)}))


@pytest.mark.parametrize("seed", SEEDS[:5])
def test_every_board_has_two_jobs_that_can_be_got_to_even_on_a_coast_picked_clean(seed):
    world = coast(seed)
    for town in world.towns.values():
        trip = trip_on(world, town.at, ship=vessel("boat", town.at))
        for day in (1, 10, 20):
            emptied = {place.id: Visit(day) for place in world.places}
            table = on_day(trip, day).with_coast(visits=emptied).table
            board = [job for job in job_board.board(table) if not CONTENT.jobs[job.kind].town]
            assert 2 <= len(board) <= 3 and all(leads.within_reach(table, world.place[job.place]) for job in board)


def test_a_round_buys_the_mildest_rumour_and_the_way_there():
    places = [dungeon((3, 2), "deep", 3), dungeon((0, 4))]
    trip = in_town(places=places, known=("counting-town",), charted=frozenset({(1, 1)}))
    trip.do("rumour")
    assert "Danger slight, loot about 650 s" in trip.happened(PlaceLearned)[0].text
    assert silver(trip) == 495 and not trip.offer("journey pit land").refusal
    trip.do("rumour")
    assert trip.offer("rumour").refusal == "You have heard it all."


@pytest.mark.parametrize(("days", "back", "lead"), [(9, 0, False), (10, 26, False), (75, 195, True), (500, 260, True)])
def test_treasure_comes_back_slowly_to_two_fifths(days, back, lead):
    pit = dungeon((0, 4))
    table = on_day(in_town(places=[pit], visits={"pit": Visit(1)}), 1 + days).table
    assert (leads.regrown(table, pit), leads.is_lead(table, pit)) == (back, lead)


def test_a_local_map_is_used_up_on_what_lies_within_three_hexes():
    trip = in_town(places=[haunt((1, 4))], known=("counting-town",), charted=frozenset({(1, 1)}))
    trip.do("buy ada map-local")
    assert "wolf-den" in trip.coast.known and "map-local" not in trip.stowed()
