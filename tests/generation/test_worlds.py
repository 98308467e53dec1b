"""Generated coasts hold what they should, and all of it can be got to."""

import os
import subprocess
import sys
from collections import Counter
from functools import cache
from itertools import pairwise

import pytest

from greenhack_tui.model.hexes import Ways, ring
from greenhack_tui.model.world import Sort
from greenhack_tui.referee.campaign import charting, leads, shipping
from greenhack_tui.referee.generation.coast_places import make_world
from greenhack_tui.rules.campaign import paths
from tests.campaign.coast import CONTENT, Trip, vessel

SEEDS = [f"coast-{number}" for number in range(25)]


@cache
def coast(seed):
    return make_world(CONTENT, seed)


def trip_on(world, at=None, **more):
    parts = {"places": world.places, "rivers": world.rivers, "roads": world.roads, "isles": world.isles}
    return Trip(world.rows, at or world.places[0].at, **parts, **more)


def reached(world, kind=None):
    """From the first town, as far as such a ship goes, and then on foot."""
    home = world.places[0].at
    table = trip_on(world, ship=vessel(kind, home) if kind else None).table

    def steps(node):
        at, afloat = node
        yield (at, False), 0
        yield from (((to, afloat), 1) for to in ring(at) if paths.seconds(table, at, paths.Leg(to, afloat)))

    return {at for at, _ in Ways((home, bool(kind)), steps).cost} & world.land


@pytest.mark.parametrize("seed", SEEDS)
def test_a_coast_has_all_its_places_and_the_richest_lie_over_the_water(seed):
    world = coast(seed)
    sorts = Counter(place.sort for place in world.places)
    assert sorts == {Sort.TOWN: 6, Sort.DUNGEON: 12, Sort.LAIR: 6, Sort.WRECK: 3, Sort.SHRINE: 5}
    assert len(world.place_at) == len(world.place) == len({place.name for place in world.places}) == 32
    assert world.place_at.keys() <= world.land and all(map(world.is_port, world.towns))
    dungeons = [place for place in world.places if place.sort is Sort.DUNGEON]
    hoards = sorted({(place.site.grade, place.site.hoard) for place in dungeons})
    assert [grade for grade, _ in hoards] == [1, 2, 3, 4, 5] and all(a[1] < b[1] for a, b in pairwise(hoards))
    assert {place.site.grade for place in dungeons if place.at not in world.isle_at} == {1, 2, 3}
    assert all(world.isle_at[place.at].far for place in dungeons if place.site.grade == 5)


@pytest.mark.parametrize("seed", SEEDS)
def test_roads_join_the_mainlands_towns_and_rivers_reach_the_sea(seed):
    world = coast(seed)
    joined = Ways(world.places[0].at, lambda at: ((to, 1) for to in ring(at) if to in world.paved)).cost
    assert world.towns.keys() & joined == world.towns.keys() - world.isle_at.keys() and world.paved <= world.land
    assert len(world.rivers) == 3
    for river in world.rivers:
        assert river[-1] in world.sea and set(river[:-1]) <= world.land
        assert all(to in ring(at) for at, to in pairwise(river))


@pytest.mark.parametrize("seed", SEEDS)
def test_feet_reach_the_mainland_a_boat_the_near_isles_and_a_karvi_the_far_ones(seed):
    world = coast(seed)
    assert reached(world) == world.land - world.isle_at.keys()
    assert reached(world, "boat") == world.land - {at for at, isle in world.isle_at.items() if isle.far}
    assert reached(world, "karvi") == world.land


@pytest.mark.parametrize(
    ("seed", "town", "kind"),
    [
        *((seed, "counting-town", None) for seed in SEEDS[:3]),
        *((seed, "mining-town", "boat") for seed in SEEDS[3:7]),
        (SEEDS[7], "abbey-town", "boat"),
        (SEEDS[8], "jarls-seat", "karvi"),
        (SEEDS[9], "free-port", "karvi"),
        (SEEDS[10], "counting-town", "knarr"),
        (SEEDS[11], "jarls-seat", "small-galley"),
    ],
)
def test_there_is_a_journey_to_whatever_is_rumoured_and_within_reach(seed, town, kind):
    world = coast(seed)
    at = world.place[town].at
    trip = trip_on(world, at, known=(), charted=frozenset({at}))
    table = trip.table
    if kind:
        shipping.take_over(table, vessel(kind, at), "bought")
    places = [place for place in world.places if place.at != at]
    for place in places:
        charting.learn(table, place, "rumoured")
    trip.start(table.state)
    offered = {offer.target for offer in trip.game.legal("journey")}
    assert offered == {place.id for place in places if leads.within_reach(table, place)}


def test_one_seed_is_one_world_however_strings_hash():
    code = (
        "from greenhack_tui.content_packs.loading import installed_content as content\n"
        "from greenhack_tui.referee.generation.coast_places import make_world\n"
        f"print([make_world(content(), seed) for seed in {SEEDS[:3]}])"
    )
    for hashing in ("1", "2"):
        env = {**os.environ, "PYTHONHASHSEED": hashing, "PYTHONIOENCODING": "utf-8"}
        made = subprocess.check_output([sys.executable, "-c", code], env=env, encoding="utf-8", timeout=60)
        assert made.strip() == repr([coast(seed) for seed in SEEDS[:3]])
    assert len({coast(seed).rows for seed in SEEDS}) == len(SEEDS)
